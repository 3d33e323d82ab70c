"""``munchkin simulate``: play many games between bots, and write a CSV file and a report."""

import argparse
import sys

from munchkin_core.apps.cli.arguments import add_sets, resolve_sets
from munchkin_core.apps.cli.clusters import add_workers, workers
from munchkin_core.apps.cli.games import add_games
from munchkin_core.apps.cli.running import playing
from munchkin_core.model.words import printable
from munchkin_core.simulation import Summary, simulate


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add = parser.add_argument
    add_sets(parser)
    add_games(parser, "how many")
    add("--out", metavar="FILE.csv", help="write one row for each game")
    add("--report", metavar="FILE.html", help="write the balance report (the 'report' extra)")
    add_workers(parser, "1")


def _print_summary(summary: Summary) -> None:
    print(
        f"Games: {summary.games}, of which {summary.won} won, {summary.capped} capped "
        f"and {summary.crashed} crashed."
    )
    if summary.won:
        mean = sum(turns * games for turns, games in summary.lengths.items()) / summary.won
        print(f"Turns in a won game: {mean:.1f} on average, and {max(summary.lengths)} at most.")
    if len(rates := summary.wins_by_bot()) > 1:
        for name, rate in rates.items():
            print(f"Won by {name}: {rate}")
    for point in summary.advice():
        print(printable(point))


def run(args: argparse.Namespace) -> int:
    """Play the games. The status is 1 if any crashed."""
    sets = resolve_sets(args.sets)
    with playing(args.games) as progress, workers(args, 1) as (executor, jobs):
        summary = simulate(
            games=args.games, sets=sets, bots=args.bots, players=args.players, seed=args.seed,
            max_turns=args.max_turns, jobs=jobs, executor=executor, out=args.out,
            report=args.report, progress=lambda so_far: progress.count(so_far.games, args.games),
        )  # fmt: skip
    _print_summary(summary)
    if summary.crashed:
        where = f"see {args.out}" if args.out else "run it again with --out FILE.csv"
        print(summary.first_crash, file=sys.stderr)
        print(f"For each crashed game's seed and error, {where}.", file=sys.stderr)
    return 1 if summary.crashed else 0
