import counterspell
import pytest

from munchkin_core import (
    apply,
    check,
    describe,
    dumps,
    loads,
    view,
    waiting_on,
)
from munchkin_core.actions import (
    Pass,
    Play,
)
from munchkin_core.cards import CharacterClass, Item, LevelUp, Trap
from munchkin_core.effects import Death
from munchkin_core.testing import Seat, check_set, scenario, settle

SETS = [counterspell]
ACTUALLY, FORM, SNEEZE = (
    "counterspell/well_actually",
    "counterspell/wrong_form",
    "counterspell/loud_sneeze",
)
NAP, CLUB = LevelUp("nap"), Item("club", bonus=3)


@pytest.mark.parametrize("card", [NAP, CLUB, CharacterClass("baker"), Trap("pit", effect=Death())])
def test_any_card_is_cancelled_and_discarded(card):
    state = scenario(Seat(hand=[card]), Seat(hand=[FORM]), sets=SETS)
    state = settle(apply(apply(state, Play(0, card.id)), Play(1, FORM)))
    ann = state.players[0]
    assert (ann.level, ann.alive, ann.in_play, ann.hand) == (1, True, (), ())
    assert {*state.doors.discard, *state.treasures.discard} == {card.id, FORM}


def test_the_log_names_the_card_that_is_cancelled():
    state = scenario(Seat(hand=[NAP]), Seat(hand=[FORM]), sets=SETS)
    seen = view(apply(apply(state, Play(0, "nap")), Play(1, FORM)), None)
    assert "Wrong Form cancels Nap, which Ann played." in [describe(seen, e) for e in seen.events]


def test_a_second_one_cancels_the_first_even_after_a_save():
    state = scenario(Seat(hand=[NAP, SNEEZE]), Seat(hand=[FORM]), sets=SETS)
    state = apply(apply(state, Play(0, "nap")), Play(1, FORM))
    state = settle(apply(loads(dumps(state), plugins=SETS), Play(0, SNEEZE)))
    assert state.players[0].level == 2
    assert set(state.treasures.discard) == {"nap", FORM, SNEEZE}


def test_a_third_one_cancels_the_second():
    state = scenario(Seat(hand=[NAP, SNEEZE]), Seat(hand=[FORM, ACTUALLY]), sets=SETS)
    for action in (Play(0, "nap"), Play(1, FORM), Play(0, SNEEZE), Play(1, ACTUALLY)):
        state = apply(state, action)
    assert settle(state).players[0].level == 1


def test_it_cannot_be_played_by_itself():
    assert check(scenario(Seat(hand=[FORM]), Seat(), sets=SETS), Play(0, FORM))


def test_nobody_learns_whether_a_hand_has_one():
    def after_a_nap(bo, cy):
        state = scenario(Seat(hand=[NAP]), Seat(hand=[bo]), Seat(hand=[cy]), sets=SETS)
        return apply(state, Play(0, "nap"))

    first, second = after_a_nap(FORM, CLUB), after_a_nap(CLUB, FORM)
    for asked in (1, 2):
        assert waiting_on(first) == waiting_on(second) == (asked,)
        first, second = apply(first, Pass(asked)), apply(second, Pass(asked))
        assert all(view(first, seat) == view(second, seat) for seat in (0, None))
    assert first.players[0].level == 2


def test_the_set_passes_its_check():
    assert check_set(counterspell, games=0, quick=True).name == "counterspell"
