import pytest
import seals

from munchkin_core import (
    apply,
    dumps,
    loads,
    new_game,
    strength,
    view,
)
from munchkin_core.actions import (
    KickDoor,
    Play,
)
from munchkin_core.cards import Item
from munchkin_core.testing import Seat, check_set, scenario, settle

SETS = [seals]
BUTTON, MONDAY, TRUMPETS = "seals/do_not_press", "seals/endless_monday", "seals/loud_trumpets"
OTHERS = ["rain_of_socks", "seas_of_soup", "plague_of_forms", "closing_down_sale", "tilted_world"]
FIVE = [f"seals/{name}" for name in OTHERS]


def test_a_game_starts_with_seven_closed_seals():
    seen = view(new_game(["Ann", "Bo", "Cy"], sets=["wild_west", seals], seed=1), None)
    assert (dict(seen.piles)["seals"].draw, seen.shared) == (7, ())


def test_only_the_newest_seal_holds_and_it_holds_for_everyone():
    piles = {"seals": [TRUMPETS, MONDAY]}
    state = scenario(Seat(hand=[BUTTON]), Seat(), sets=SETS, piles=piles)
    state = settle(apply(state, Play(0, BUTTON, 1)))
    assert (state.shared, strength(state, 0), strength(state, 1)) == ((TRUMPETS,), 2, 2)

    state = scenario(
        Seat(), Seat(), sets=SETS, doors=[BUTTON], piles={"seals": [MONDAY]}, shared=[TRUMPETS]
    )
    state = settle(loads(dumps(apply(state, KickDoor(0))), plugins=SETS))
    assert (state.shared, strength(state, 0), strength(state, 1)) == ((MONDAY,), 1, 1)


def test_killing_the_intern_opens_a_seal():
    state = scenario(Seat(level=5), Seat(), sets=SETS, doors=["seals/intern_of_doom"])
    assert len(settle(apply(state, KickDoor(0))).shared) == 1


def test_the_sixth_seal_does_not_end_the_game():
    state = scenario(Seat(), Seat(), sets=SETS, doors=[BUTTON], discards=FIVE[1:], shared=FIVE[:1])
    assert not settle(apply(state, KickDoor(0))).is_over


@pytest.mark.parametrize(("bonus", "winners"), [(5, (1,)), (4, (0, 1)), (3, (0,))])
def test_the_seventh_seal_gives_the_game_to_the_highest_strength(bonus, winners):
    seats = Seat(level=5), Seat(in_play=[Item("club", bonus=bonus)]), Seat()
    state = scenario(*seats, sets=SETS, doors=[BUTTON], discards=FIVE, shared=[MONDAY])
    state = loads(dumps(state), plugins=SETS)
    assert settle(apply(state, KickDoor(0))).winners == winners


def test_the_set_passes_its_check():
    assert check_set(seals, games=0, quick=True).name == "seals"
