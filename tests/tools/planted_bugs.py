"""Plant ten bugs, one at a time in a copy of src, and see which the kit alone finds.

    python tests/tools/planted_bugs.py [SEED] [NAME ...]

The kit is a bare ``GameMachine`` over both sets, under Hypothesis's default settings. A bug counts
as found only if the test that the kit prints fails too, and passes or is refused without the bug.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import munchkin_core

BUGS = {
    "players_win_ties": ("rules/fights.py", "if players > monsters:", "if players >= monsters:"),
    "a_sale_can_reach_level_10": (
        "rules/selling.py",
        "    return gain_refusal(table, sale.seat, gold // LEVEL_PRICE)\n",
        "    return gain_refusal(table, sale.seat, 1)\n",
        "gain_levels(ctx, scope, gold // LEVEL_PRICE)",
        "gain_levels(ctx, scope, gold // LEVEL_PRICE, can_win=True)",
    ),
    "attachments_vanish_with_their_item": (
        "engine/places.py",
        "self.note((attachment,), source, self._put(attachment, Zone.DISCARD))",
        "pass",
    ),
    "a_card_does_not_reopen_the_fight": (
        "engine/reducer.py",
        "if draft.combat and is_change:",
        "if draft.combat and is_change and not draft.passed:",
    ),
    "an_item_can_be_sold_twice": ("rules/items.py", "return repeated(cards)", "return None"),
    "charity_is_shown_to_all": (
        "model/events.py",
        '    public = ("seat", "other", "deck")\n'
        '    secret: ClassVar[Mapping[str, tuple[str, ...]]] = {"card": ("seat", "other")}\n',
        "    public = ALL\n",
    ),
    "powers_outlast_lost_levels": (
        "rules/limits.py",
        "or not (load := overload(ctx, seat)):",
        "or not (load := overload(ctx, seat)) or ctx.players[seat].level < before.level:",
    ),
    "a_roll_of_4_escapes": ("rules/running_away.py", "face >= _roll", "face + 1 >= _roll"),
    "the_shares_are_swapped": (
        "rules/rewards.py",
        "Share(cards, len(cards) - share)",
        "Share(cards, share)",
    ),
    "a_fight_waits_for_the_dead": (
        "rules/who_may_act.py",
        "p.alive and seat not in table.passed",
        "not p.left and seat not in table.passed",
    ),
}
"""Each bug's file, and pairs of what is there and what takes its place."""

MACHINE = """
from munchkin_core.testing import GameMachine

class Both(GameMachine):
    sets = ["wild_west", "super_munchkin"]
"""

SEARCH = """
import sys, hypothesis
try:
    hypothesis.seed(int(sys.argv[1]))(Both).TestCase().runTest()
except Exception as error:
    print(*getattr(error, "__notes__", [repr(error)])[:2], sep="\\n")
"""


def python(src, code, *args):
    command = [sys.executable, "-B", "-c", MACHINE + code, *args]
    env = {**os.environ, "PYTHONPATH": str(src)}
    return subprocess.run(command, env=env, cwd=src, capture_output=True, text=True)


def plant(src, file, *changes):
    path = src / "munchkin_core" / file
    text = path.read_text(encoding="utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        if text.count(old) != 1:
            sys.exit(f"{file} has {text.count(old)} places for this bug, not one: {old!r}")
        text = text.replace(old, new)
    path.write_text(text, encoding="utf-8")


def hunt(sound, faulty, seed):
    """Return the law that was broken and the story's length, or None."""
    search = python(faulty, SEARCH, seed)
    found = re.search(r"This game breaks (\w+) in (\d+) action", search.stdout)
    if not found:
        if search.stdout or search.returncode:
            sys.exit(f"The kit itself failed:\n{search.stdout}{search.stderr}")
        return None
    test = re.search(r"^def test_.*?\n(?=\S|\Z)", search.stdout, re.M | re.S)[0]
    test += f"\ntest_{found[1]}()"
    without = python(sound, test)
    if not python(faulty, test).returncode or (
        without.returncode and "IllegalAction" not in without.stderr
    ):
        sys.exit(f"This story does not show the bug:\n{search.stdout}{without.stderr}")
    return found[1], int(found[2])


def main(seed="0", *names):
    lengths = []
    with tempfile.TemporaryDirectory() as folder:
        sound = Path(folder, "sound")
        shutil.copytree(Path(munchkin_core.__file__).parents[1], sound)
        for name in names or BUGS:
            faulty = shutil.copytree(sound, Path(folder, name))
            plant(faulty, *BUGS[name])
            if found := hunt(sound, faulty, seed):
                lengths.append(found[1])
            print(f"{name:36}", "{} in {}".format(*found) if found else "MISSED", flush=True)
    print(f"Found {len(lengths)} of {len(names or BUGS)}; actions per story: {sorted(lengths)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
