"""``munchkin check``: test sets, and report every problem found."""

import argparse

from munchkin_core import PluginError
from munchkin_core.apps.cli.arguments import SET_HELP, at_least, resolve_sets
from munchkin_core.testing.set_checks import check_set


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.epilog = (
        "Ids and references must resolve, and each card must have text and survive a save. Random "
        "tables are laid for each card until it has been played or met, among plain filler cards, "
        "and then whole games are played. A note is what may be a slip, and may be meant. "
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


def run(args: argparse.Namespace) -> int:
    """Check each set in turn."""
    status, blend = 0, resolve_sets(args.blend)
    for plugin in resolve_sets(args.sets):
        try:
            print(check_set(plugin, blend=blend, seed=args.seed, games=args.games), flush=True)
        except PluginError as error:
            print(error, flush=True)
            status = 1
    return status
