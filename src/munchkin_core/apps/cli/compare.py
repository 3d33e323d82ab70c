"""``munchkin compare``: play two versions of a set or of one card, and tell what changed."""

import argparse
import sys
import tomllib

from munchkin_core import Amendment, SetupError
from munchkin_core.apps.cli.arguments import SET_HELP, resolve_sets
from munchkin_core.apps.cli.clusters import add_workers, workers
from munchkin_core.apps.cli.games import add_games
from munchkin_core.apps.cli.running import cores, playing
from munchkin_core.model.words import quote
from munchkin_core.plugins.compiling import gather
from munchkin_core.simulation import compare


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.epilog = (
        "For two versions of a set: munchkin compare old.toml new.toml. For one card: munchkin "
        "compare wild_west --card eleven_gallon_hat --change bonus=30. The status is 1 if a game "
        "crashed."
    )
    add = parser.add_argument
    add("old", metavar="OLD", help=SET_HELP)
    add("new", metavar="NEW", nargs="?", help="its new version, or a set that amends it")
    add(
        "--card", metavar="ID",
        help="the card to put into play in every game (default: the one that differs)",
    )  # fmt: skip
    add(
        "--change", nargs="+", action="extend", metavar="KEY=VALUE",
        help="in place of NEW: new values for that card, such as bonus=30",
    )  # fmt: skip
    add("--blend", nargs="+", default=[], metavar="SET", help="other sets to play with in both")
    add_games(parser, "how many of each version")
    add_workers(parser, "one for each core")


def _value(text: str) -> object:
    """Read a value as TOML does, or else as a bare word."""
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except ValueError:
        return text


def _amendment(args: argparse.Namespace) -> Amendment:
    if args.card is None:
        raise SetupError("--change needs --card, which names the card to change.")
    changes = {}
    for change in args.change:
        key, is_pair, value = change.partition("=")
        if not is_pair or key in ("card", "add_rules", "self"):
            raise SetupError(
                f"--change takes a card's key and value, as in bonus=30, not {quote(change)}."
            )
        changes[key] = _value(value)
    return Amendment(args.card, **changes)  # type: ignore[arg-type]


def _versions(args: argparse.Namespace) -> tuple[list[object], list[object] | Amendment]:
    if (args.new is None) == (args.change is None):
        raise SetupError("Name either a new version of the set, or a --card and its --change.")
    old, *blend = resolve_sets([args.old, *args.blend])
    if args.change:
        return [old, *blend], _amendment(args)
    (new,) = resolve_sets([args.new])
    amends = gather([old])[0].info.name in gather([new])[0].info.requires
    return [old, *blend], [*[old] * amends, new, *blend]


def run(args: argparse.Namespace) -> int:
    """Play both versions, and print what changed."""
    before, after = _versions(args)
    with playing(args.games) as progress, workers(args, cores()) as (executor, jobs):
        result = compare(
            before, after, card=args.card, games=args.games, bots=args.bots, players=args.players,
            seed=args.seed, max_turns=args.max_turns, jobs=jobs, executor=executor,
            progress=lambda done: progress.count(done, args.games),
        )  # fmt: skip
    print(result)
    if result.crashed:
        print(result.first_crash, file=sys.stderr)
    return 1 if result.crashed else 0
