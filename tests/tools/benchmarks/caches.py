"""What each cache and faster spelling gains: ``python -m tests.tools.benchmarks.caches``.

The caches of rulebooks are timed on a new game of both sets, and those of play on whole games.
"""

import time
import timeit
from contextlib import ExitStack, contextmanager, nullcontext
from contextvars import ContextVar
from unittest.mock import patch

from munchkin_core import dumps, loads
from munchkin_core.cards import Item
from munchkin_core.engine import legality, reducer, triggers
from munchkin_core.model import building
from munchkin_core.plugins import compiling
from munchkin_core.queries import listeners, steady
from munchkin_core.rules import answers, selling
from munchkin_core.storage import envelope, rulebooks, saves, sets
from munchkin_core.testing import Seat, scenario
from tests.storage.games import fresh
from tests.tools.benchmarks import games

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


@contextmanager
def without_loadouts(book):
    with patch.object(book, "loadout_cache", None):
        yield


@contextmanager
def without_steady(book):
    with patch.object(steady, "allowance", ContextVar("none", default=None)):
        yield


@contextmanager
def without_last_listing(book):
    with patch.object(reducer, "_was_listed", lambda state, action: False):
        yield


@contextmanager
def without_quick(book):
    with ExitStack() as stack:
        for cls in building._open_copies:
            stack.enter_context(patch.object(cls, "__init__", cls.__init__.__wrapped__))
        stack.enter_context(patch.dict(building._open_copies, clear=True))
        yield


def every_seat(table, heard, about, first):
    """The plain ``seats_with_rules``: everyone who could hear, whatever cards they have."""
    seats = [(seat, table.players[seat]) for seat in listeners.around(table, first)]
    return [seat for seat, player in seats if (not player.left if seat == about else player.alive)]


@contextmanager
def without_early_exits(book):
    with ExitStack() as stack:
        stack.enter_context(patch.object(legality, "has_repeats", lambda table: True))
        stack.enter_context(patch.object(selling, "is_heard", lambda table, heard: True))
        for module in (answers, selling, triggers):
            stack.enter_context(patch.object(module, "seats_with_rules", every_seat))
        yield


PLAIN_PLAY = [
    without_loadouts,
    without_steady,
    without_last_listing,
    without_quick,
    without_early_exits,
]
"""For each shortcut of play, a context in which a rulebook's games do without it."""


def time_play(plain, play, rounds=30):
    """Return how many times as long some games take in a ``plain`` context."""
    spent = [0.0, 0.0]
    for seed in range(rounds):
        state = fresh(seed)
        for at, context in enumerate((nullcontext, plain)):
            state.rulebook.loadout_cache.clear()
            with context(state.rulebook):
                began = time.process_time()
                play(state, seed)
                spent[at] += time.process_time() - began
    return spent[1] / spent[0]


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
    for plain in PLAIN_PLAY:
        random, bots = (time_play(plain, play) for play in (games.play, games.play_with_bots))
        print(f"{plain.__name__}: random games take {random:.2f} times as long, bots' {bots:.2f}")


if __name__ == "__main__":
    main()
