"""The errors that a lobby shows have stable codes and translations."""

import pickle
import re

import pytest

from munchkin_core import Options, PileInfo, SetInfo, SetupError, describe, new_game
from munchkin_core.actions import KickDoor
from munchkin_core.apps.cli import main
from munchkin_core.extend import say
from tests.plugins.planting import plugin

TWO = ["Ann", "Bo"]


def error_of(players=TWO, **arguments):
    with pytest.raises(SetupError) as caught:
        new_game(players, **arguments)
    return caught.value


def with_pile(name):
    return plugin(set=SetInfo(name, piles=[PileInfo("maps")]))


@pytest.mark.parametrize(
    ("code", "arguments"),
    [
        ("bad_name", {"players": ["Ann", " "]}),
        ("bad_name", {"players": ["Ann", "{x}" * 40]}),
        ("repeated_name", {"players": ["Ann", "Ann"]}),
        ("too_few_players", {"players": ["Ann"]}),
        ("too_many_players", {"players": list("abcdefg")}),
        ("too_many_players", {"players": list("abcdefghijklm")}),
        ("bad_option", {"options": Options(winning_level=1)}),
        ("bad_option", {"options": Options(winning_level="ten")}),
        ("bad_option", {"options": Options(first_player=2)}),
        ("bad_option", {"options": Options(sexes=["male"])}),
        ("no_sets", {"sets": []}),
        ("unknown_set", {"sets": ["nothing"]}),
        ("repeated_set", {"sets": ["wild_west", "wild_west"]}),
        ("missing_set", {"sets": [plugin(set=SetInfo("bog", requires=["wild_west"]))]}),
        ("sets_clash", {"sets": [with_pile("bog"), with_pile("fen")]}),
        ("unknown_left_out", {"options": Options(left_out=["nothing"])}),
    ],
)
def test_an_error_has_a_code_and_both_languages(code, arguments):
    error = pickle.loads(pickle.dumps(error_of(**arguments)))
    assert error.code == error.refusal.code == code
    assert error.args == (str(error),) == (error.refusal.message,) == (describe(None, error),)
    assert re.match("[А-Я]", describe(None, error.refusal, "ru"))


def test_the_words():
    error = error_of(["Ann"])
    assert str(error) == "This game seats 2 to 6 players, not 1."
    assert describe(None, error, "ru") == "Игроков должно быть от 2 до 6, а не 1."


def test_a_plain_message_still_works():
    error = pickle.loads(pickle.dumps(SetupError("No {table}.")))
    assert (error.code, error.args) == ("bad_setup", ("No {table}.",))
    assert str(error) == describe(None, error, "ru") == "No {table}."
    assert str(SetupError()) == ""


def test_a_text_needs_no_view():
    assert describe(None, say("Kick the door"), "ru") == "Вышибить дверь"


@pytest.mark.parametrize("thing", [KickDoor(0), "wild_west/dude", say("{seat} passes.", seat=0)])
def test_anything_about_a_game_needs_a_view(thing):
    with pytest.raises(TypeError, match="a view is needed"):
        describe(None, thing)


@pytest.mark.parametrize(
    ("lang", "words"),
    [("ru", "Игроков не может быть больше 12."), ("?", "No game seats more than 12 players.")],
)
def test_a_command_uses_its_language(capsys, lang, words):
    assert main(["demo", "--players", "13", "--lang", lang]) == 2
    assert capsys.readouterr().err == f"munchkin demo: {words}\n"
