import turn_order

from munchkin_core import (
    Options,
    apply,
    dumps,
    loads,
)
from munchkin_core.actions import (
    EndTurn,
    KickDoor,
    LootRoom,
    Play,
)
from munchkin_core.cards import CharacterClass
from munchkin_core.testing import Seat, check_set, scenario, settle

SETS = [turn_order]
COFFEE, SOFA, MAP = (
    "turn_order/ninth_coffee",
    "turn_order/very_soft_sofa",
    "turn_order/upside_down_map",
)
JUNK = [CharacterClass(f"job_{number}") for number in range(10)]


def table(*doors, hand=()):
    return scenario(
        Seat(hand=hand),
        Seat(),
        Seat(),
        sets=SETS,
        doors=[*doors, *JUNK],
        options=Options(hand_limit=10),
    )


def next_turns(state, count):
    """Play quiet turns, with a save in each, and return the seats whose turns begin."""
    seats = []
    for _ in range(count):
        state = loads(dumps(state), plugins=SETS)
        for action in (KickDoor, LootRoom, EndTurn):
            state = settle(apply(state, action(state.turn)))
        seats.append(state.turn)
    return seats


def test_play_goes_on_as_usual_after_an_extra_turn():
    assert next_turns(apply(table(hand=[COFFEE]), Play(0, COFFEE)), 4) == [0, 1, 2, 0]


def test_a_player_misses_only_one_turn():
    assert next_turns(settle(apply(table(hand=[SOFA]), Play(0, SOFA, 1))), 3) == [2, 0, 1]


def test_play_goes_in_the_other_direction():
    assert next_turns(table(MAP), 3) == [2, 1, 0]


def test_the_map_acts_when_it_is_drawn_face_down_too():
    assert next_turns(table(CharacterClass("baker"), MAP), 2) == [2, 1]


def test_the_set_passes_its_check():
    assert check_set(turn_order, games=0, quick=True).name == "turn_order"
