"""What the tests of ``munchkin play`` share: a keyboard that follows a script, and some tables."""

import io
import re

from munchkin_core import apply, records
from munchkin_core.actions import (
    KickDoor,
)
from munchkin_core.apps.cli import main
from munchkin_core.cards import Item, Monster, OneShot
from munchkin_core.effects import Adjust, Stat
from munchkin_core.testing import Seat, scenario

OGRE = Monster("ogre", level=10, treasures=3)
AXE, HAT, RING = (Item(name, bonus=1, gold=600) for name in ("axe", "hat", "ring"))
FLASK = OneShot("flask", bonus=3)
WIPE = "\x1b[3J"


def plain(screen):
    return re.sub(r"\x1b\[[\d;]*m", "", screen)


class Keyboard:
    """Runs the command in an empty folder, and keeps what it printed before each question.

    A key such as "<Kick" types the number of the entry that starts so. A function is called for
    its key, and an exception class is raised.
    """

    def __init__(self, monkeypatch, capsys, folder):
        self.monkeypatch, self.capsys = monkeypatch, capsys
        self.screens = []
        self.stdin = io.StringIO()
        monkeypatch.chdir(folder)
        monkeypatch.setenv("HOME", str(folder))
        monkeypatch.setenv("TERM", "xterm")
        self.resize(160, 60, is_terminal=False)

    def resize(self, columns, lines, *, is_terminal=True):
        self.monkeypatch.setenv("COLUMNS", str(columns))
        self.monkeypatch.setenv("LINES", str(lines))
        self.monkeypatch.setenv("TTY_COMPATIBLE", str(int(is_terminal)))

    def __call__(self, *keys, state=None, args=(), status=0):
        printed, script, self.screens = [], iter(keys), []

        def typed(prompt):
            printed.append(self.capsys.readouterr().out)
            self.screens.append(plain(printed[-1]))
            key = next(script, EOFError)
            if isinstance(key, type):
                raise key
            if callable(key):
                return key()
            if key.startswith("<"):
                numbers = re.findall(rf"(?m)(?:^| ) ?(\d+) {re.escape(key[1:])}", self.screens[-1])
                assert numbers, f"no entry {key} in:\n{self.screens[-1]}"
                return numbers[-1]
            return key

        self.monkeypatch.setattr("builtins.input", typed)
        self.monkeypatch.setattr("sys.stdin", self.stdin)
        if state:
            records.save("game.json", state)
            args = ("--resume", "game.json", *args)
        assert main(["play", *args]) == status
        return "".join((*printed, *self.capsys.readouterr()))


def saved():
    return records.load("game.json")


def against_a_bot(ann=None, bot=None, **table):
    return scenario(Seat(**ann or {}), Seat(name="Max-bot", **bot or {}), **table)


def bots_fight(**ann):
    bot = Seat(name="Max-bot", level=9, in_play=[Item("club", bonus=9)])
    return apply(scenario(bot, Seat(name="Ann", **ann), doors=[OGRE]), KickDoor(0))


def wordy(count):
    rules = [Adjust(stat, 1) for stat in (Stat.TREASURES, Stat.HELPER_LEVELS, Stat.EARLY_WIN)]
    return [Item(f"thing_{n}", bonus=1, gold=100 + n, rules=rules) for n in range(count)]
