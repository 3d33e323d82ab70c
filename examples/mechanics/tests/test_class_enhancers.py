import class_enhancers
import pytest

from munchkin_core import (
    apply,
    check,
    dumps,
    loads,
    strength,
    view,
)
from munchkin_core.actions import (
    Discard,
    Play,
)
from munchkin_core.bots import heuristic
from munchkin_core.cards import CharacterClass, Item
from munchkin_core.testing import Seat, check_set, scenario

SETS = [class_enhancers]
CERTIFIED = "class_enhancers/certified"
BAKER, PLUMBER = CharacterClass("baker"), CharacterClass("plumber")


def certified_baker():
    state = scenario(Seat(in_play=[BAKER], hand=[CERTIFIED, PLUMBER]), Seat(), sets=SETS)
    return loads(dumps(apply(state, Play(0, CERTIFIED, "baker"))), plugins=SETS)


def test_it_counts_and_everyone_sees_it_attached():
    seen = view(certified_baker(), 1).players[0]
    assert (seen.attached, seen.strength) == (((CERTIFIED, "baker"),), 1 + 2)


def test_it_goes_only_on_a_class_of_your_own():
    ann = Seat(in_play=[Item("club")], hand=[CERTIFIED])
    state = scenario(ann, Seat(in_play=[BAKER]), sets=SETS)
    for target in ("club", "baker", None):
        assert check(state, Play(0, CERTIFIED, target)).code == "bad_target"


@pytest.mark.parametrize("action", [Discard(0, "baker"), Play(0, "plumber")])
def test_it_is_lost_with_the_class(action):
    state = apply(certified_baker(), action)
    assert (set(state.doors.discard), strength(state, 0)) == ({"baker", CERTIFIED}, 1)


def test_a_bonus_can_grow_with_the_level():
    state = scenario(
        Seat(level=7, in_play=[BAKER, "class_enhancers/senior_vice"]), Seat(), sets=SETS
    )
    assert strength(state, 0) == 7 + 2


def test_a_bot_attaches_each_card():
    for card in (CERTIFIED, "class_enhancers/semi_retired", "class_enhancers/senior_vice"):
        state = scenario(Seat(level=7, in_play=[BAKER], hand=[card]), Seat(), sets=SETS)
        assert heuristic(0)(view(state, 0)) == Play(0, card, "baker")


def test_the_set_passes_its_check():
    assert check_set(class_enhancers, games=0, quick=True).name == "class_enhancers"
