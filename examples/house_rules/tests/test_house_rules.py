import munchkin_house_rules
import pytest

from munchkin_core import apply, check, legal_actions
from munchkin_core.actions import Accept, AskHelp, KickDoor, OfferTrade
from munchkin_core.cards import Item, Monster, Power
from munchkin_core.testing import Seat, check_set, scenario, settle

SETS = [munchkin_house_rules]


def test_the_set_passes_its_check():
    assert check_set(munchkin_house_rules, games=1, quick=True).notes == ()


@pytest.mark.parametrize(("level", "winners"), [(9, ()), (18, ()), (19, (0,))])
def test_the_game_goes_to_level_twenty(level, winners):
    state = scenario(Seat(level=level), Seat(), sets=SETS, doors=[Monster("rat")])
    state = settle(apply(state, KickDoor(0)))
    assert (state.players[0].level, state.winners) == (level + 1, winners)


@pytest.mark.parametrize(("level", "kicks"), [(10, 1), (11, 2)])
def test_above_level_ten_a_player_kicks_two_doors(level, kicks):
    state = scenario(Seat(level=level), Seat(), sets=SETS, doors=[Power(id) for id in "abc"])
    while KickDoor(0) in legal_actions(state, 0):
        state = apply(state, KickDoor(0))
    assert len(state.players[0].hand) == kicks


def test_nobody_may_offer_a_trade():
    state = scenario(Seat(in_play=[Item("hat")]), Seat(), sets=SETS)
    assert check(state, OfferTrade(0, 1, give=["hat"])).code == "forbidden"


def test_a_kill_with_a_helper_does_not_win():
    state = scenario(Seat(level=19), Seat(level=5), sets=SETS, doors=[Monster("ogre", level=20)])
    state = apply(apply(state, KickDoor(0)), AskHelp(0, 1))
    state = settle(apply(state, Accept(1)))
    assert "ogre" in state.doors.discard
    assert (state.players[0].level, state.winners) == (19, ())
