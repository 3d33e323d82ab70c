"""The heuristic bot uses these cards when that is clearly right, and keeps them when it is not."""

from munchkin_core.actions import Play, Use
from munchkin_core.cards import Item, Monster
from munchkin_core.effects import Death
from munchkin_core.testing import Seat
from tests.mechanics.classics import fight, game
from tests.table import DOOM, RAT, blanks, loot

DRAGON = Monster("dragon", level=20, bad_stuff=Death())
GEAR = [Item(name, bonus=3, gold=300) for name in ("sword", "shield", "helmet")]
"""Enough to make death a clear loss, although the dead are dealt new cards."""


def test_it_sells_an_item_that_buys_a_level_only_at_double_price():
    g = game(Seat(in_play=["haggler", Item("vase", gold=500)]), doors=blanks(2))
    g.bots_finish_turn()
    assert g[0].level == 2


def test_it_takes_a_weak_monster_from_the_discards():
    g = game(Seat(level=3, in_play=["ragpicker"]), discards=[RAT]).kick()
    assert g.bot_move(0) == Use(0, "ragpicker")


def test_it_leaves_a_deadly_monster_in_the_discards():
    g = game(Seat(level=3, in_play=["ragpicker", *GEAR]), discards=[DRAGON]).kick()
    assert g.bot_move(0) != Use(0, "ragpicker")


def test_it_hands_over_a_deadly_fight():
    g = fight(Seat(level=3, in_play=GEAR, hand=["after_you"]), monster=DRAGON, dice=[6])
    assert Play(0, "after_you") in g.bots_finish_turn()


def test_it_keeps_a_fight_that_it_is_winning():
    g = fight(Seat(level=3, hand=["after_you"]), monster=RAT, treasures=loot(1))
    g.bots_finish_turn()
    assert g.levels == [4, 1, 1]


def test_it_doubles_its_strength_to_win():
    g = fight(Seat(level=6, hand=["shadow_boxer"]), treasures=loot(1))
    g.bots_finish_turn()
    assert g[0].level == 7


def test_it_has_the_porter_carry_an_item_that_it_could_not_use():
    g = game(Seat(hand=["porter", "red_cap"]), doors=blanks(2))
    g.bots_finish_turn()
    assert g.strength() == 3


def test_it_cancels_a_deadly_trap_on_itself():
    g = game(Seat(in_play=GEAR, hand=["spare_fuse"]), doors=[DOOM, *blanks(1)]).kick()
    assert Play(0, "spare_fuse") in g.bots_finish_turn()


def test_it_does_not_cancel_a_trap_on_the_leader():
    g = game(Seat(level=8, in_play=GEAR), Seat(hand=["spare_fuse"]), doors=["high_shelf"])
    assert g.kick().pass_until(Play(1, "spare_fuse"))
    assert g.bot_move(1) != Play(1, "spare_fuse")


def test_it_makes_the_leader_run_again_from_a_deadly_monster():
    leader = Seat(level=9, in_play=GEAR)
    g = fight(leader, Seat(hand=["banana_skin"]), monster=DRAGON, dice=[6]).run_once()
    assert g.pass_until(Play(1, "banana_skin"))
    assert g.bot_move(1) == Play(1, "banana_skin")


def test_it_gets_itself_out_of_a_deadly_fight():
    g = fight(Seat(in_play=GEAR, hand=["fire_drill"]), monster=DRAGON, dice=[1])
    assert Play(0, "fire_drill") in g.bots_finish_turn()
    assert g[0].alive


def test_it_kills_outright_a_monster_that_it_cannot_beat():
    g = fight(Seat(hand=["falling_piano"]), monster=DRAGON, treasures=loot(1))
    g.bots_finish_turn()
    assert g[0].level == 2


def test_it_gives_up_an_item_to_escape_death():
    g = fight(Seat(in_play=[*GEAR, "throwing_stick"]), monster=DRAGON, dice=[1])
    assert Use(0, "throwing_stick") in g.bots_finish_turn()
    assert g[0].alive
