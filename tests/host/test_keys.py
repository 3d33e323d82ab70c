"""The keys of buttons."""

import random
import re
from itertools import combinations

import pytest

from munchkin_core import IllegalAction, Options, apply, dumps, loads, view, waiting_on
from munchkin_core.actions import Equip, Give, Pass, Play, Unequip
from munchkin_core.cards import Item, OneShot
from munchkin_core.host import action_for, present
from munchkin_core.testing import Seat
from tests.storage.games import decisions, fresh
from tests.table import FLASK, OGRE, PIT, RAT, at_end, fight

HAT = Item("hat", bonus=1)


def keys(state, seat):
    return {choice.action: choice.key for choice in present(view(state, seat)).choices}


def code(state, key, seat):
    with pytest.raises(IllegalAction) as raised:
        action_for(state, key, seat=seat)
    assert str(raised.value)
    return raised.value.code


def test_each_key_is_short_and_gives_its_action_until_the_next_question():
    old = None
    for state, _ in decisions(fresh(4), 4, 90):
        seat = waiting_on(state)[0]
        found = keys(state, seat)
        assert len(set(found.values())) == len(found)
        assert all(re.fullmatch(r"[0-9a-f.]{1,64}", key) for key in found.values())
        action, key = [*found.items()][state.revision % len(found)]
        assert action_for(state, key, seat=seat) == action
        if old and old[0] != state.since:
            assert code(state, *old[1:]) == "stale"
        old = state.since, key, seat


def test_a_key_holds_while_others_pass_or_change_their_gear_and_after_a_save():
    g = fight(Seat(hand=[FLASK]), Seat(in_play=[HAT]))
    before = keys(g.state, 0)
    state = loads(dumps(g.do(Pass(2), Unequip(1, "hat")).state))
    assert {action_for(state, key, seat=0): key for key in before.values()} == before


def test_a_key_works_once_and_for_its_own_seat():
    g = fight(Seat(hand=[FLASK]), Seat(hand=[PIT]))
    key = keys(g.state, 1)[Pass(1)]
    assert code(g.state, key, 2) == "stale"
    assert code(g.do(Pass(1)).state, key, 1) == "stale"


def test_a_key_does_not_slide_to_the_next_card_of_the_hand():
    state = fresh(7)
    play, key = next(pair for pair in keys(state, 0).items() if isinstance(pair[0], Play))
    assert code(apply(state, play), key, 0) == "stale"


def test_a_key_from_before_an_undo_is_refused_whatever_is_played_instead():
    rng = random.Random(0)
    for state, action in decisions(fresh(5), 5, 60):
        other = action and rng.choice(view(state, action.seat).legal_actions)
        if other and other != action:
            undone = apply(state, action)
            seat = waiting_on(undone)[0]
            key = rng.choice([*keys(undone, seat).values()])
            assert code(state, key, seat) == code(apply(state, other), key, seat) == "stale"


def test_a_key_tells_two_targets_apart_even_if_the_table_ends_the_same():
    state = fight(Seat(), Seat(hand=[PIT])).state
    one, other = (apply(apply(state, Play(1, "pit", seat)), Pass(seat)) for seat in (0, 2))
    assert one.players == other.players
    assert code(other, keys(one, 1)[Pass(1)], 1) == "stale"


def test_a_key_tells_two_face_down_gifts_apart():
    hand = [OGRE, RAT, PIT]
    g = at_end(Seat(level=3, hand=hand), options=Options(hand_limit=1))
    ends = [apply(g.state, Give(0, card.id, 1)) for card in hand]
    for one, other in combinations(ends, 2):
        assert {code(other, key, 0) for key in keys(one, 0).values()} == {"stale"}


def test_a_key_does_not_depend_on_which_card_is_in_the_hand():
    cards = [FLASK, OneShot("vial", bonus=9)]
    tables = [
        fight(Seat(), Seat(hand=[own], in_play=[HAT]), Seat(hand=[other])).do(Unequip(1, "hat"))
        for own, other in (cards, cards[::-1])
    ]
    one, other = (keys(g.state, 1) for g in tables)
    assert Equip(1, "hat") in one and Play(1, "flask", "monsters") in one
    assert [*one.values()] == [*other.values()]


@pytest.mark.parametrize(
    "key", ["", "pass", None, 5, b"0.a.b", "9" * 5000, "٣.0123456789." + "0" * 16]
)
def test_what_is_no_key_is_malformed(key):
    assert code(fresh(0), key, 0) == "malformed"


@pytest.mark.parametrize("seat", [9, None, "0"])
def test_a_key_needs_a_seat_of_the_game(seat):
    state = fresh(0)
    assert code(state, keys(state, 0)[Pass(0)], seat) == "unknown_seat"
