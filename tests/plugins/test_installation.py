"""The game's configuration decides, not the installation."""

import sys

import pytest

from munchkin_core import PluginError, SetupError, dumps, loads, new_game
from tests.plugins.planting import source

PLAYERS = ["Ann", "Bo", "Cy"]
FEN = source("fen", "Monster('newt', copies=20)", "Item('reed', copies=20)")
MOOR = source("moor", "Monster('crow', copies=20)", "Item('peat', copies=20)")
BROKEN = "x = 1\nimport a_module_that_is_not_there\n"


def test_the_order_of_installing_and_of_naming_changes_nothing(install, monkeypatch):
    saves, path = set(), list(sys.path)
    for order in ([("fen", FEN), ("moor", MOOR)], [("moor", MOOR), ("ruin", BROKEN), ("fen", FEN)]):
        monkeypatch.setattr(sys, "path", list(path))
        for name, text in order:
            install(name, text, f"planted_{name}_{len(order)}")
        for sets in (["fen", "moor"], ["moor", "fen"]):
            saves.add(dumps(new_game(PLAYERS, sets=sets, seed=3)))
    assert len(saves) == 1


def test_a_set_that_the_game_does_not_use_is_never_imported(install):
    install("fen", FEN)
    install("moor", MOOR)
    install("ruin", BROKEN)
    state = new_game(PLAYERS, sets=["fen"], seed=1)
    assert loads(dumps(state)) == state
    assert "planted_moor" not in sys.modules


@pytest.mark.parametrize(
    ("text", "cause", "said"),
    [
        (BROKEN, ModuleNotFoundError, r"a_module_that_is_not_there.*planted_ruin.py, line 2"),
        ("def (", SyntaxError, "planted_ruin.py, line 1"),
        ("raise SystemExit(3)", SystemExit, "SystemExit: 3"),
    ],
)
def test_a_failing_import_names_the_set_and_keeps_the_cause(install, text, cause, said):
    install("ruin", text)
    with pytest.raises(PluginError, match=f"Set 'ruin' cannot be imported: .*{said}") as caught:
        new_game(PLAYERS, sets=["ruin"])
    assert type(caught.value.__cause__) is cause


def test_two_installed_sets_of_one_name_are_both_named(install):
    install("fen", FEN, "first_fen")
    install("fen", FEN, "second_fen")
    with pytest.raises(PluginError, match=r"called 'fen': first-fen .* and second-fen"):
        new_game(PLAYERS, sets=["fen"])
    assert new_game(PLAYERS, sets=["wild_west"]).revision == 0


def test_a_set_must_be_installed_under_its_own_name(install):
    install("marsh", FEN)
    with pytest.raises(PluginError, match="Set 'fen': it is installed as 'marsh'"):
        new_game(PLAYERS, sets=["marsh"])


def test_an_unknown_name_lists_what_is_installed(install):
    install("fen", FEN)
    with pytest.raises(SetupError, match=r"no set called 'fem'. Installed: .*fen.*wild_west"):
        new_game(PLAYERS, sets=["fem"])


def test_the_list_of_sets_says_why_one_fails_and_goes_on(install, munchkin):
    install("fen", FEN)
    install("ruin", BROKEN)
    install("twice", source("twice", "Item('a')", "Item('a')"))
    status, out = munchkin("sets")
    lines = {line.split()[0]: line for line in out.splitlines()}
    assert status == 0
    assert "version 1, 40 cards  [planted-fen 1.0]" in lines["fen"]
    assert "fails to load" in lines["ruin"] and "a_module_that_is_not_there" in lines["ruin"]
    assert "card 'a': the id is used twice" in lines["twice"]
    assert "168 cards" in lines["wild_west"]
