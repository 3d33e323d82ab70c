import vote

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
    Choose,
    Leave,
    Play,
)
from munchkin_core.testing import Seat, check_set, scenario

SETS = [vote]
MAP = "vote/who_ate_the_map"


def after_votes(*votes):
    """Return the game after some pairs of a voter and their choice."""
    state = scenario(Seat(level=3, hand=[MAP]), Seat(level=3), Seat(level=3), sets=SETS)
    state = apply(state, Play(0, MAP))
    for voter, choice in votes:
        state = apply(state, Choose(voter, choice))
    return state


def levels(state):
    return [player.level for player in state.players]


def test_everyone_is_asked_at_once_and_votes_once_for_another_player():
    assert waiting_on(after_votes()) == (0, 1, 2)
    assert check(after_votes(), Choose(1, 1))
    assert check(after_votes((2, 0)), Choose(2, 1))


def test_a_vote_is_secret_until_all_are_in():
    first, second = after_votes((2, 0)), after_votes((2, 1))
    assert waiting_on(first) == waiting_on(second) == (0, 1)
    assert all(view(first, seat) == view(second, seat) for seat in (0, 1, None))


def test_the_votes_are_then_shown_even_after_a_save():
    state = loads(dumps(after_votes((2, 1), (0, 1))), plugins=SETS)
    seen = view(apply(state, Choose(1, 0)), None)
    lines = [describe(seen, event) for event in seen.events]
    assert lines == [
        "Ann voted for Bo.",
        "Bo voted for Ann.",
        "Cy voted for Bo.",
        "Bo drops to level 2.",
    ]


def test_a_tie_hits_everyone_in_it():
    assert levels(after_votes((0, 1), (1, 2), (2, 0))) == [2, 2, 2]


def test_the_vote_does_not_wait_for_a_player_who_has_left():
    assert levels(apply(after_votes((0, 1), (1, 2)), Leave(2))) == [3, 2, 3]


def test_the_set_passes_its_check():
    assert check_set(vote, games=0, quick=True).name == "vote"
