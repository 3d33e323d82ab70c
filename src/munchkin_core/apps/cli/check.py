"""``munchkin check``: test sets, and report every problem found."""

import argparse
import sys
import time
from contextlib import closing
from functools import partial
from typing import Final

from munchkin_core import PluginError
from munchkin_core.apps.cli.arguments import SET_HELP, at_least, resolve_sets
from munchkin_core.testing.set_checks import check_set

_STAGES: Final = {"cards": "Cards tried", "loops": "Loops tried", "games": "Games played"}
_QUIET_SECONDS: Final = 10


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.epilog = (
        "Each card is read, and then tried at hard tables and at random ones, among plain filler "
        "cards. Cards and pairs of cards are repeated in search of a gain without bound, and whole "
        "games are played. Each problem comes with a short story and a test to paste. A note is "
        "what may be a slip, and may be meant. Progress goes to standard error. "
        "The status is 0 if every set passes, 1 if one fails, and 2 if one cannot be found or its "
        "file cannot be loaded. In a test, call munchkin_core.testing.check_set."
    )
    parser.add_argument("sets", nargs="+", metavar="SET", help=SET_HELP)
    parser.add_argument(
        "--blend", nargs="+", default=[], metavar="SET", help="other sets that its cards need"
    )
    parser.add_argument(
        "--seed", type=int, default=0, help="the same seed repeats a problem (default: 0)"
    )
    parser.add_argument(
        "--games", type=at_least(0), default=2, metavar="N", help="whole games (default: 2)"
    )
    parser.add_argument(
        "--quick", action="store_true", help="leave out the hard tables and most pairs of cards"
    )


class _Progress:
    """Shows how far a check has come: on one line in a terminal, and otherwise on a few."""

    def __init__(self) -> None:
        self._is_terminal, self._width = sys.stderr.isatty(), 0
        self._last = time.monotonic()

    def __call__(self, stage: str, done: int, total: int) -> None:
        line = f"{_STAGES[stage]}: {done} of {total}"
        if self._is_terminal:
            print(f"\r{line:{self._width}}", end="", file=sys.stderr, flush=True)
            self._width = len(line)
        elif time.monotonic() - self._last > _QUIET_SECONDS:
            print(line, file=sys.stderr, flush=True)
            self._last = time.monotonic()

    def close(self) -> None:
        """Wipe the line."""
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)


def run(args: argparse.Namespace) -> int:
    """Check each set in turn."""
    status, blend = 0, resolve_sets(args.blend)
    check = partial(check_set, blend=blend, seed=args.seed, games=args.games, quick=args.quick)
    for plugin in resolve_sets(args.sets):
        try:
            with closing(_Progress()) as progress:
                report = check(plugin, progress=progress)
            print(report, flush=True)
        except PluginError as error:
            print(error, flush=True)
            status = 1
    return status
