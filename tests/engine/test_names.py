"""Players can see each name, and tell any two apart."""

import pytest
from attrs import evolve

from munchkin_core import SetupError, dumps, loads, new_game
from munchkin_core.records import Record, dumps_record, loads_record

INVISIBLE = ["\u200b", " \u2060 ", "\ufeff", "\u3164", "\u2800", "\xad", "\ufe0f", "\U000e0041"]
ALIKE = [
    ("Zoë", "Zoe\u0308"),
    ("Алёна", "Але\u0308на"),
    ("Ann", "A\u200bnn"),
    ("Ann", "Ａｎｎ"),
    ("Ann Lee", "Ann\xa0 Lee"),
    ("한", "\u1112\u1161\u11ab"),
    ("Zoë", "Zoe\u034f\u0308"),
]


@pytest.mark.parametrize("name", INVISIBLE, ids=ascii)
def test_an_invisible_name_is_refused(name):
    with pytest.raises(SetupError) as caught:
        new_game(["Ann", name])
    assert caught.value.code == "bad_name"


@pytest.mark.parametrize("names", ALIKE, ids=ascii)
def test_two_spellings_of_one_name_are_refused(names):
    with pytest.raises(SetupError) as caught:
        new_game(names)
    assert caught.value.code == "repeated_name"


@pytest.mark.parametrize("names", [("Zoe", "Zoe\u0308"), ("👩\u200d🚀", "❤\ufe0f"), ("Bo", "bo")])
def test_other_names_are_kept_as_they_are_given(names):
    assert tuple(player.name for player in new_game(names).players) == names


@pytest.mark.parametrize("names", [("Ann", INVISIBLE[0]), ALIKE[0]], ids=ascii)
def test_a_game_that_was_saved_with_such_names_opens(names):
    state = new_game(["Cy", "Di"])
    players = [evolve(player, name=name) for player, name in zip(state.players, names, strict=True)]
    state = evolve(state, players=tuple(players))
    assert loads(dumps(state)) == state
    assert loads_record(dumps_record(Record(state))).state == state
