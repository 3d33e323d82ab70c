"""Games with generated cards that once broke a law."""

import pytest

from munchkin_core.actions import KickDoor, Pass, Play
from munchkin_core.cards import Monster, Trap
from munchkin_core.effects import NextFight, WinningLevel
from munchkin_core.testing import GameMachine, Seat, scenario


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
