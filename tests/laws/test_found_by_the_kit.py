"""Games that once broke a law."""

import pytest

from munchkin_core import dumps, loads
from munchkin_core.actions import KickDoor, Pass, Play, Unequip, Use
from munchkin_core.cards import Item, Monster, Trap
from munchkin_core.effects import LoseAll, NextFight, WinningLevel
from munchkin_core.model.rulebook import rulebook_of
from munchkin_core.model.terms import Kind
from munchkin_core.testing import FILLER, GameMachine, Seat, replay, scenario


def test_items_that_come_from_the_hand_are_no_gain_without_bound():
    badge = "wild_west/mail_order_marshals_badge"
    items = ["check_filler/armor", "check_filler/one_hand"]
    seat = Seat(in_play=["fantasy/overqualified_mule", badge], hand=items)
    state = scenario(seat, Seat(), sets=[FILLER, "fantasy", "wild_west"])
    assert badge not in replay(state, Unequip(0, badge)).players[0].equipped


def test_a_save_that_drops_an_enum_from_a_field_of_text_gives_an_equal_game():
    state = scenario(Seat(hand=[Trap("aunt", effect=LoseAll(Kind.CLASS))]), Seat())
    rulebook_of.cache_clear()
    assert loads(dumps(state)) == state


def test_a_monster_may_raise_the_winning_level_for_its_fight():
    state = scenario(Seat(level=9), Seat(), doors=[Monster("m", rules=[WinningLevel(14)])])
    state = GameMachine.replay(state, KickDoor(0), Pass(0), Pass(1))
    assert (state.players[0].level, state.winners) == (10, ())


@pytest.mark.parametrize("level", [9, 14])
def test_a_next_fight_rule_may_move_the_winning_level(level):
    curse = Trap("curse", effect=NextFight(rules=[WinningLevel(level)]))
    state = scenario(Seat(level=9, hand=[curse]), Seat(), doors=[Monster("m")])
    state = GameMachine.replay(state, Play(0, "curse"), Pass(0), KickDoor(0), Pass(0), Pass(1))
    assert state.winners == ((0,) if level == 9 else ())


@pytest.mark.parametrize("dice", [[6] * 12, [1] * 12])
def test_a_lucky_thief_is_not_a_loop(dice):
    rich = Seat(in_play=[Item(f"ring{at}", bonus=1) for at in range(20)])
    thief = Seat(in_play=["fantasy/thief"], hand=[Item(f"cup{at}") for at in range(20)])
    state = scenario(rich, thief, sets=["fantasy"], dice=dice)
    assert replay(state, Use(1, "fantasy/thief", "steal")).question == "discard"
