"""The three races and the four classes, with Half-Breed and the Super Munchkin card."""

from functools import partial

import pytest

from munchkin_core import view
from munchkin_core.actions import Accept, AskHelp, Pass, Play, Sell, Use
from munchkin_core.bots import heuristic
from munchkin_core.cards import Item, Monster, Trap
from munchkin_core.effects import Against, Draw, LoseLevels, RollDie, RunBonus
from munchkin_core.events import Caught, Escaped, Sold
from munchkin_core.testing import Seat
from tests import table
from tests.ids import bare
from tests.table import OGRE, RAT, loot, lowest_escape

game, fight, helped = (
    partial(lay, home="fantasy") for lay in (table.game, table.fight, table.helped)
)

JUNK = loot(5, "junk")
GHOUL = Monster("ghoul", level=30, undead=True)
ANVILS = [Item(f"anvil{number}", big=True) for number in range(3)]
SPOON = Item("spoon")


def test_an_elf_escapes_on_a_4():
    assert lowest_escape(lambda dice: fight(Seat(in_play=["elf"]), dice=dice)) == 4


def test_an_elf_gains_a_level_for_helping_and_can_win_by_it():
    g = helped(Seat(level=2), Seat(level=9, in_play=["elf"])).settle()
    assert (g.levels[:2], g.winners) == ([3, 10], (1,))


def test_a_dwarf_carries_three_big_items_and_a_human_one():
    g = game(Seat(in_play=["dwarf"], hand=ANVILS)).do(*(Play(0, big.id) for big in ANVILS))
    assert g[0].in_play == ("dwarf", "anvil0", "anvil1", "anvil2")
    assert game(Seat(in_play=ANVILS[:1], hand=ANVILS[1:])).refusal(Play(0, "anvil1"))


def test_a_dwarf_keeps_6_cards():
    g = game(Seat(in_play=["dwarf"], hand=loot(8)), doors=table.blanks(2)).end_turn()
    assert g.hand_sizes[0] == 6


def test_a_halfling_sells_one_item_a_turn_for_double():
    wares = [Item("cup", gold=500), Item("jug", gold=600), Item("pin", gold=100)]
    g = game(Seat(in_play=["halfling"], hand=wares))
    assert g.copy().do(Sell(0, ["pin", "jug", "cup"])).seen(Sold)[0].gold == 1800
    assert g.do(Sell(0, ["cup"]))[0].level == 2
    g.refuses(Sell(0, ["jug"]), "too_little_gold")


@pytest.mark.parametrize(("second", "outcome"), [(5, Escaped), (4, Caught)])
def test_a_halfling_rolls_a_failed_run_once_more(second, outcome):
    g = fight(Seat(in_play=["halfling"], hand=JUNK), dice=[1, second]).run_once()
    g.do(Use(0, "halfling")).choose("junk1")
    assert g.legal(0, Use) == []
    assert g.seen(outcome) or g.settle().seen(outcome)
    assert g.hand_sizes[0] == 4


@pytest.mark.parametrize("identity", ["halfling", "wizard"])
def test_only_a_failed_run_is_answered(identity):
    seat = Seat(in_play=[identity], hand=JUNK)
    assert fight(seat, dice=[5]).run_once().seen(Escaped)
    gamble = Trap("gamble", effect=RollDie(3, low=LoseLevels()))
    g = game(seat, doors=[gamble], dice=[1]).kick().do(Pass(0))
    assert (g.prompt.kind, g.legal(0, Use)) == ("after_roll", [])


def test_a_warrior_wins_ties():
    assert fight(Seat(in_play=["warrior"]), monster=RAT).settle()[0].level == 2


def test_a_warrior_discards_up_to_3_cards_for_1_each():
    g = fight(Seat(in_play=["warrior"], hand=JUNK))
    for card in JUNK[:3]:
        g.do(Use(0, "warrior")).choose(card.id)
    assert g.sides == (4, 10)
    g.refuses(Use(0, "warrior"), "used_up")


@pytest.mark.parametrize(
    ("roll", "penalty", "paid", "outcome"),
    [
        (4, 0, 1, Escaped),
        (2, 0, 2, Caught),
        (2, 0, 3, Escaped),
        (1, 0, 3, Caught),
        (6, -3, 2, Escaped),
    ],
)
def test_a_wizard_adds_1_to_a_run_for_each_of_up_to_3_cards(roll, penalty, paid, outcome):
    hound = Monster("hound", level=10, rules=[RunBonus(penalty)] if penalty else [])
    g = fight(Seat(in_play=["wizard"], hand=JUNK), monster=hound, dice=[roll]).run_once()
    g.do(Use(0, "wizard", "fly")).choose(*(card.id for card in JUNK[:paid]))
    assert g.legal(0, Use) == []
    assert g.seen(outcome) or g.settle().seen(outcome)
    assert g.hand_sizes[0] == 5 - paid


def test_a_wizard_charms_a_monster_for_its_treasure_and_no_level():
    dragon = Monster("dragon", level=20, treasures=2)
    g = fight(Seat(in_play=["wizard"], hand=JUNK[:3]), monster=dragon, treasures=loot(2))
    g.settle(Use(0, "wizard", "charm"))
    assert (g.combat, g[0].level, g[0].hand) == (None, 1, ("t1", "t2"))


def test_a_wizard_needs_3_cards_to_charm():
    assert fight(Seat(in_play=["wizard"], hand=JUNK[:2])).legal(0, Use) == []


def test_a_thief_stabs_each_player_in_a_fight_once():
    g = helped(Seat(level=4), Seat(level=5), Seat(in_play=["thief"], hand=JUNK))
    stab = Use(2, "thief", "backstab")
    assert g.do(stab).choose("junk1", 1).sides == (7, 10)
    assert g.told[-1] == "Bo gets -2 in this fight."
    assert g.do(stab).choose("junk2").sides == (5, 10)
    assert g.refusal(stab)


@pytest.mark.parametrize(("roll", "level", "loot"), [(4, 3, ("spoon",)), (3, 2, ())])
def test_a_thief_steals_a_small_item_on_a_4_or_loses_a_level(roll, level, loot):
    thief = Seat(level=3, in_play=["thief"], hand=JUNK[:1])
    g = game(Seat(in_play=[SPOON, ANVILS[0]]), thief, dice=[roll]).settle(Use(1, "thief", "steal"))
    assert (g[1].level, g[1].in_play, g[1].hand) == (level, ("thief", *loot), ())


def test_a_thief_steals_only_if_neither_player_is_in_the_fight():
    thief, owner = Seat(in_play=["thief"], hand=JUNK), Seat(in_play=[SPOON])
    assert fight(thief, owner).refusal(Use(0, "thief", "steal"))
    assert fight(owner, thief).refusal(Use(1, "thief", "steal"))
    assert not fight(Seat(), thief, owner).refusal(Use(1, "thief", "steal"))


def test_a_thief_cannot_try_for_a_big_item():
    g = game(Seat(in_play=["thief"], hand=JUNK), Seat(in_play=ANVILS[:1]))
    assert g.legal(0, Use) == []


def test_a_cleric_takes_the_top_door_discard_and_only_then_discards():
    cleric = Seat(in_play=["cleric"], hand=[GHOUL, SPOON])
    g = game(cleric, doors=[OGRE], discards=[RAT]).kick()
    g.do(Use(0, "cleric", "resurrect")).choose("ghoul")
    assert (g.combat.monsters, g[0].hand, g.doors.discard) == (("rat",), ("spoon",), ("ghoul",))


def test_a_cleric_takes_the_top_treasure_discard_after_a_fight_with_help():
    cleric = Seat(level=5, in_play=["cleric"], hand=JUNK[:1])
    g = fight(cleric, Seat(level=6), treasures=loot(1), discards=[SPOON])
    g.do(Pass(0), AskHelp(0, 1), Accept(1), Pass(0), Pass(1), Pass(2))
    g.do(Use(0, "cleric", "resurrect")).choose("junk1")
    assert (g[0].hand, g.treasures.discard) == (("spoon",), ("junk1",))


def test_a_cleric_is_not_asked_with_an_empty_hand_or_for_a_face_down_draw():
    assert fight(Seat(in_play=["cleric"]), discards=[RAT]).combat.monsters == ("ogre",)
    gift = Trap("gift", effect=Draw())
    g = game(Seat(in_play=["cleric"], hand=[gift]), treasures=loot(1), discards=[SPOON])
    assert g.do(Play(0, "gift", 0), Pass(0))[0].hand == ("t1",)


def test_a_cleric_discards_up_to_3_cards_for_3_each_against_the_undead():
    cleric, turn = Seat(in_play=["cleric"], hand=JUNK), Use(0, "cleric", "turn_undead")
    g = fight(cleric, monster=GHOUL).do(Pass(0))
    for card in JUNK[:3]:
        g.do(turn).choose(card.id)
    assert g.sides == (10, 30)
    g.refuses(turn, "used_up")
    assert fight(cleric).do(Pass(0)).refusal(turn)


@pytest.mark.parametrize(
    ("card", "first", "second"),
    [("half_breed", "elf", "dwarf"), ("super_munchkin", "thief", "wizard")],
)
def test_a_second_identity_needs_its_card_and_one_alone_has_no_drawbacks(card, first, second):
    assert game(Seat(in_play=[first], hand=[second])).do(Play(0, second))[0].in_play == (second,)
    g = game(Seat(in_play=[first, card], hand=[second])).do(Play(0, second))
    assert g[0].in_play == (first, card, second)
    bully = Monster("bully", level=10, rules=[Against(f"fantasy/{first}", bonus=4)])
    tables = ([first], [first, card], [first, card, second])
    assert [fight(Seat(in_play=own), monster=bully).sides[1] for own in tables] == [14, 10, 14]


@pytest.mark.parametrize(("roll", "kept"), [(4, 4), (3, 3), (1, 5)])
def test_the_bot_pays_for_a_wizards_flight_just_what_it_takes(roll, kept):
    seat, bot = Seat(level=6, in_play=["wizard"], hand=JUNK), heuristic()
    doom = Monster("doom", level=30, bad_stuff=LoseLevels(4))
    g = fight(seat, monster=doom, dice=[roll]).run_once()
    while g.combat:
        g.do(bare(bot(view(g.state, 0)), "fantasy"))
    assert g.hand_sizes[0] == kept
