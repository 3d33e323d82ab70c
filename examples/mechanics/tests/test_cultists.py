import cultists
import pytest

from munchkin_core import (
    apply,
    check,
    dumps,
    loads,
    strength,
)
from munchkin_core.actions import (
    Discard,
    KickDoor,
    Leave,
    Play,
)
from munchkin_core.cards import CharacterClass, LevelUp, Trap
from munchkin_core.effects import Death, DiscardCards, From
from munchkin_core.testing import Seat, check_set, scenario, settle

SETS = [cultists]
CULTIST, PICNIC = "cultists/cultist", "cultists/very_friendly_picnic"
BAKER = CharacterClass("baker")
COPIES = [CULTIST, *(f"{CULTIST}#{number}" for number in range(2, 7))]


def cultist(level=1, hand=()):
    return Seat(level=level, in_play=[CULTIST], hand=hand)


def test_a_cultist_is_stronger_for_each_other_cultist():
    state = scenario(cultist(), cultist(), cultist(), Seat(), sets=SETS)
    assert [strength(state, seat) for seat in range(4)] == [3, 3, 3, 1]


def test_the_class_is_not_discarded_or_replaced():
    state = scenario(cultist(hand=[BAKER]), Seat(), sets=SETS)
    assert check(state, Discard(0, CULTIST)).code == "cannot_discard"
    assert check(state, Play(0, "baker")).code == "forbidden"


def test_the_class_does_not_pay_a_cost():
    state = scenario(cultist(hand=[LevelUp("bribe", cost=DiscardCards())]), Seat(), sets=SETS)
    assert check(state, Play(0, "bribe")).code == "cannot_pay"


def test_a_trap_does_not_take_the_class():
    amnesia = Trap("amnesia", effect=DiscardCards(keyword="class", source=From.TABLE))
    state = scenario(cultist(), Seat(), sets=SETS, doors=[amnesia])
    assert settle(apply(state, KickDoor(0))).players[0].in_play == (CULTIST,)


@pytest.mark.parametrize("place", ["discards", "deck", "hand"])
def test_the_trap_fetches_a_cultist_from_wherever_one_lies(place):
    rival = Seat(hand=COPIES if place == "hand" else [])
    discards = [CULTIST] if place == "discards" else []
    state = scenario(Seat(in_play=[BAKER]), rival, sets=SETS, doors=[PICNIC], discards=discards)
    state = settle(loads(dumps(apply(state, KickDoor(0))), plugins=SETS))
    (card,) = state.players[0].in_play
    assert card in (discards or COPIES)
    assert set(state.doors.discard) == {"baker", PICNIC}


def test_when_all_are_cultists_the_highest_level_wins_and_ties_share():
    state = scenario(Seat(level=2, hand=[CULTIST]), cultist(5), cultist(5), sets=SETS)
    state = loads(dumps(state), plugins=SETS)
    assert apply(state, Play(0, CULTIST)).winners == (1, 2)


@pytest.mark.parametrize("hand", [[], COPIES[1:]])
def test_the_trap_can_convert_the_last_player(hand):
    state = scenario(Seat(level=3), cultist(hand=hand), sets=SETS, doors=[PICNIC])
    assert settle(apply(state, KickDoor(0))).winners == (0,)


def test_a_dead_player_still_counts_but_one_who_has_left_does_not():
    first = Seat(level=2, hand=[CULTIST, Trap("anvil", effect=Death())])
    state = scenario(first, cultist(), Seat(), sets=SETS)
    state = apply(settle(apply(state, Play(0, "anvil", 2))), Play(0, CULTIST))
    assert not state.is_over
    assert apply(state, Leave(2)).winners == (0,)


def test_the_set_passes_its_check():
    assert check_set(cultists, games=0, quick=True).name == "cultists"
