"""The chat bot example, played through its messages alone."""

import contextlib
import functools
import itertools
import sqlite3
import subprocess
import sys

import pytest

from examples.chat_bot import bot
from munchkin_core import Options, bots, new_game, view
from munchkin_core.host import present
from munchkin_core.records import loads_pieces
from tests.example_plugins import EXAMPLES, MECHANICS

(DUNGEONS,) = [plugin for plugin in MECHANICS if plugin.__name__ == "dungeons"]


@pytest.fixture
def send(tmp_path, monkeypatch):
    """Return a function that sends one message, over a connection of its own."""
    short = functools.partial(new_game, seed=1, options=Options(winning_level=4))
    seeds = itertools.count()
    monkeypatch.setattr(bot, "new_game", short)
    monkeypatch.setattr(bot, "heuristic", lambda: bots.heuristic(next(seeds)))

    def send(text, user="Ann", sets=("fantasy",), lang="en"):
        with contextlib.closing(sqlite3.connect(tmp_path / "chat.sqlite")) as db:
            answer = bot.handle(db, user, text, sets, lang)
            rows = db.execute("SELECT piece FROM pieces WHERE user = ? ORDER BY id", [user])
            return *answer, [piece for (piece,) in rows]

    return send


@pytest.mark.parametrize(
    ("sets", "lang", "end"),
    [(["fantasy"], "ru", "побеждает"), (["wild_west", DUNGEONS], "en", " wins ")],
)
def test_a_whole_game_is_played_by_buttons(send, sets, lang, end):
    person = bots.heuristic(0)
    text, buttons, pieces = send("/new", sets=sets, lang=lang)
    while buttons:
        assert max(len(key.encode()) for _, key in buttons) <= 64
        seen = view(loads_pieces(pieces, plugins=[DUNGEONS]).state, 0)
        actions, wanted = [choice.action for choice in present(seen).choices], person(seen)
        _, key = buttons[actions.index(wanted) if wanted in actions else 0]
        text, buttons, pieces = send(key, sets=sets, lang=lang)
    assert end in text.splitlines()[-1]
    assert sum("rulebook" in piece for piece in pieces) == 1
    assert [name for name, _ in seen.piles] == ["dungeons"] * (DUNGEONS in sets)


def test_an_old_button_anothers_button_and_nonsense_change_nothing(send):
    old = send("/look")[1][0][1]
    _, buttons, pieces = send(old)
    send("/new", user="Bo")
    for text, words in ((old, "moved on"), ("hello", "not one of")):
        answer, _, later = send(text)
        assert (words in answer, later) == (True, pieces)
    assert "moved on" in send(buttons[0][1], user="Bo")[0]
    assert send("/look")[1:] == (buttons, pieces)


def test_a_new_game_that_cannot_start_keeps_the_old_one(send):
    pieces = send("/new")[2]
    answer, _, later = send("/new", sets=["no_such_set"])
    assert ("no_such_set" in answer, later) == (True, pieces)


def test_the_console_goes_on_with_its_game(tmp_path):
    def run(typed):
        command = [sys.executable, "-m", "examples.chat_bot", "Ann", "--db", tmp_path / "db"]
        done = subprocess.run(
            command, input=typed, cwd=EXAMPLES.parent, capture_output=True, encoding="utf-8"
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    first, second = run("1\n"), run("")
    assert "[1] " in second and first.endswith(second)
    assert (tmp_path / "db").stat().st_mode & 0o077 == 0


def test_it_is_under_80_lines():
    files = (EXAMPLES / "chat_bot").glob("*.py")
    assert sum(len(file.read_text(encoding="utf-8").splitlines()) for file in files) < 80
