"""``munchkin check``: test sets, and report every problem found."""

import argparse
from contextlib import closing
from functools import partial
from typing import Final

from munchkin_core import PluginError
from munchkin_core.apps.cli.arguments import SET_HELP, at_least, resolve_sets
from munchkin_core.apps.cli.running import Progress
from munchkin_core.testing.set_checks import check_set

_STAGES: Final = {"cards": "Cards tried", "loops": "Loops tried", "games": "Games played"}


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


def _show(progress: Progress, stage: str, done: int, total: int) -> None:
    progress.show(f"{_STAGES[stage]}: {done} of {total}")


def run(args: argparse.Namespace) -> int:
    """Check each set in turn."""
    status, blend = 0, resolve_sets(args.blend)
    check = partial(check_set, blend=blend, seed=args.seed, games=args.games, quick=args.quick)
    for plugin in resolve_sets(args.sets):
        try:
            with closing(Progress()) as progress:
                report = check(plugin, progress=partial(_show, progress))
            print(report, flush=True)
        except PluginError as error:
            print(error, flush=True)
            status = 1
    return status
