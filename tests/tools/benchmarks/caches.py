"""What each cache of rulebooks gains: ``python -m tests.tools.benchmarks.caches``.

Each call is timed with a cache and without it, on a new game of both sets.
"""

import time
import timeit
from unittest.mock import patch

from munchkin_core import dumps, loads
from munchkin_core.cards import Item
from munchkin_core.plugins import compiling
from munchkin_core.storage import envelope, rulebooks, saves, sets
from munchkin_core.testing import Seat, scenario
from tests.storage.games import fresh

PLAIN = [
    ("loads", envelope, "_contents", lambda text: (envelope._parsed(text), {})),
    ("loads", rulebooks, "_compiled", rulebooks._compiled.__wrapped__),
    ("loads", sets, "_read_installed", sets._read_installed.__wrapped__),
    ("dumps", envelope, "_rulebook_too_deep", envelope._too_deep),
    ("dumps", saves, "rulebook_json", rulebooks.rulebook_json.__wrapped__),
    ("new_game", compiling, "_installed_rulebook", compiling._installed_rulebook.__wrapped__),
    ("scenario", compiling, "_checked_contents", compiling._checked_contents.__wrapped__),
    ("scenario", compiling, "_classes_used", compiling._classes_used.__wrapped__),
]
"""For each cache: the call that it serves, where it is, and the plain way."""


def calls():
    state = fresh(1)
    text = dumps(state)
    return {
        "loads": lambda: loads(text),
        "dumps": lambda: dumps(state),
        "new_game": lambda: fresh(1),
        "scenario": lambda: scenario(
            Seat(hand=[Item("hat")]), Seat(), sets=["wild_west", "super_munchkin"]
        ),
    }


def seconds(call):
    return min(timeit.repeat(call, timer=time.process_time, number=5, repeat=3))


def main():
    for name, module, cache, plain in PLAIN:
        call = calls()[name]
        cached = seconds(call)
        with patch.object(module, cache, plain):
            print(f"{name} is {seconds(call) / cached:.1f} times as fast with {cache}")


if __name__ == "__main__":
    main()
