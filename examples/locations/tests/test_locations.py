import munchkin_locations
import pytest
from attrs import evolve, frozen
from munchkin_locations import Arrived, Journey, Travel, Travelled

from munchkin_core import (
    SetInfo,
    apply,
    check,
    describe,
    dumps,
    hookimpl,
    loads,
    parse_action,
    strength,
    view,
)
from munchkin_core.actions import EndTurn, KickDoor, LootRoom, Play, Sell
from munchkin_core.cards import Item
from munchkin_core.extend import Data
from munchkin_core.testing import Seat, check_set, scenario

SETS = [munchkin_locations]
MARKET, CAMPFIRE = "locations/closed_market", "locations/old_campfire"


def at_the_market():
    """Ann has kicked the market open and ended her turn, and Bo has something to sell."""
    bo = Seat(in_play=[Item("gem", gold=1000)], hand=[CAMPFIRE])
    state = scenario(Seat(), bo, sets=SETS, doors=[MARKET, "locations/tar_pits"])
    for action in (KickDoor(0), LootRoom(0), EndTurn(0)):
        state = apply(state, action)
    return state


def test_the_set_passes_its_check():
    assert check_set(munchkin_locations, games=1, quick=True).notes == ()


def test_a_location_binds_everyone_until_somebody_travels_on():
    state = at_the_market()
    assert check(state, Sell(1, ["gem"])).code == "forbidden"
    state = apply(state, Travel(1))
    assert state.events == (Travelled(1, MARKET),)
    assert check(state, Sell(1, ["gem"])) is None


def test_travel_is_for_your_own_turn_and_not_the_turn_of_arrival():
    state = at_the_market()
    assert check(state, Travel(0)).code == "cannot_travel"
    assert check(apply(state, Play(1, CAMPFIRE)), Travel(1)).code == "just_arrived"
    assert check(apply(state, Travel(1)), Travel(1)).code == "no_location"


def test_a_new_location_replaces_the_old_and_the_journey_remembers_both():
    state = apply(at_the_market(), Play(1, CAMPFIRE))
    assert (state.shared, state.doors.discard) == ((CAMPFIRE,), (MARKET,))
    assert strength(state, 0) == strength(state, 1) == 1 + 2


def test_arriving_sets_off_the_crossroads():
    state = scenario(Seat(), Seat(), sets=SETS, doors=["locations/crossroads", MARKET])
    assert apply(state, KickDoor(0)).players[0].hand == (MARKET,)


def test_the_action_can_be_sent_as_data():
    assert parse_action(at_the_market(), {"type": "locations/travel"}, seat=1) == Travel(1)


def test_it_speaks_russian():
    seen = view(at_the_market(), 1)
    assert describe(seen, Travel(1), "ru") == "Отправиться дальше"
    assert describe(seen, Arrived(0, MARKET), "ru") == (
        "Ann приводит отряд в новое место: «Закрытый рынок»."
    )


@frozen
class OldJourney(Data):
    tag = "journey"
    last: str | None = None
    arrived: int = 0


class VersionOne:
    """The set as it was when a journey remembered only its last place."""

    @hookimpl
    def munchkin_set(self):
        return SetInfo("locations", version=1)

    @hookimpl
    def munchkin_cards(self):
        return munchkin_locations.munchkin_cards()

    @hookimpl
    def munchkin_types(self):
        return [Travel, Arrived, Travelled, OldJourney]


@pytest.mark.parametrize(("last", "visited"), [(MARKET, (MARKET,)), (None, ())])
def test_a_save_from_version_one_is_migrated(last, visited):
    old = scenario(Seat(hand=[CAMPFIRE]), Seat(), sets=[VersionOne()])
    state = loads(dumps(evolve(old, data=(OldJourney(last, arrived=1),))), plugins=SETS)
    assert state.data == (Journey(visited, arrived=1),)
    assert state.rulebook.sets == (SetInfo("locations", version=2),)
    assert apply(state, Play(0, CAMPFIRE)).data == (Journey((*visited, CAMPFIRE), arrived=1),)
