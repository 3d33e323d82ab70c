"""How well the bots play, and how fair the sets are.

``python -m tests.tools.benchmarks.bots WHAT``.

    heuristic  one heuristic bot against three random ones
    released   one heuristic bot against three of the first release, which cannot play Fantasy
    search     one search bot against three heuristic ones, and its CPU time for a choice
    balance    four heuristic bots: game lengths, the effects of classes and races, and the advice

Each plays ``--games`` games in each set, with the seats rotated. The bots were tuned on games that
``simulate`` did not deal, so no seed here is one of those. Intervals are 95% ones.
"""

import argparse
import statistics
import time

from munchkin_core.bots import search
from munchkin_core.simulation import Rate, card_effects, simulate
from munchkin_core.simulation._tally import Of
from tests.tools.benchmarks import released

SETS = {
    "wild_west": ["wild_west"],
    "super_munchkin": ["super_munchkin"],
    "blend": ["wild_west", "super_munchkin"],
    "fantasy": ["fantasy"],
}
LONG_GAME = 200


def runs(args, bots):
    """Yield each table's name and summary. No two tables share a seed."""
    for name in args.sets:
        seed = args.seed + list(SETS).index(name)
        report = args.reports and f"{args.reports}/{name}.html"
        yield (
            name,
            simulate(
                games=args.games,
                sets=SETS[name],
                bots=bots,
                seed=seed,
                report=report,
                jobs=args.jobs,
            ),
        )


def duel(args, bots):
    """Print how often the first bot wins. A capped or crashed game counts as lost."""
    hits = tries = 0
    for name, summary in runs(args, bots):
        rate = summary.wins_by_bot()[summary.bots[0]]
        hits, tries = hits + rate.hits, tries + rate.tries
        print(f"{name}: {rate}; {summary.capped} capped, {summary.crashed} crashed", flush=True)
    print(f"in all: {Rate(hits, tries)}")


def heuristic_duel(args):
    duel(args, ["heuristic", "random", "random", "random"])


def released_duel(args):
    duel(args, ["heuristic", *[released.bots().heuristic] * 3])


def search_duel(args):
    seconds = []

    def timed_search(seed):
        bot = search(seed, args.budget)

        def timed(seen):
            began = time.process_time()
            action = bot(seen)
            if len(seen.legal_actions) > 1:
                seconds.append(time.process_time() - began)
            return action

        return timed

    duel(args, [timed_search, "heuristic", "heuristic", "heuristic"])
    cuts = statistics.quantiles(seconds, n=100)
    print(
        f"CPU seconds for each of {len(seconds)} choices among several actions: "
        f"mean {statistics.fmean(seconds):.3f}, median {cuts[49]:.3f}, "
        f"90th percentile {cuts[89]:.3f}, 99th {cuts[98]:.3f}, most {max(seconds):.3f}"
    )


def balance(args):
    for name, summary in runs(args, ["heuristic"]):
        turns, effects = list(summary.lengths.elements()), card_effects(summary)
        print(f"{name}: {summary.capped} capped, {summary.crashed} crashed")
        print(f"  ended within {LONG_GAME} turns: {summary.ended_within(LONG_GAME)}")
        print(f"  turns: median {statistics.median_low(turns)}, most {max(turns)}")
        print(f"  never used: {', '.join(summary.never_played()) or 'none'}")
        counts = summary._counts
        for part, whole in (
            (Of.WON, Of.FIGHTS),
            (Of.CLOSE, Of.FIGHTS),
            (Of.STOPPED, Of.LAST_FIGHTS),
        ):
            print(f"  {whole}, {part}: {Rate(counts[part, None], counts[whole, None])}")
        print(f"  deaths in a game: {counts[Of.DEATHS, None] / summary.games:.2f}")
        for point in summary.advice():
            print(f"  advice: {point}")
        for each in effects:
            sort = summary.rulebook.traits[each.card].sort
            if sort or each.finding:
                print(
                    f"  {sort or 'card'} {each.card}: {100 * each.effect:+.1f} "
                    f"({100 * each.low:+.1f} to {100 * each.high:+.1f}){' finding' * each.finding}",
                    flush=True,
                )


COMMANDS = {  # what to run, the games in each set, and the seed
    "heuristic": (heuristic_duel, 200, 1000),
    "released": (released_duel, 1000, 4000),
    "search": (search_duel, 300, 2000),
    "balance": (balance, 2800, 3000),
}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(required=True, metavar="WHAT")
    for name, (run, games, seed) in COMMANDS.items():
        command, sets = commands.add_parser(name), ["wild_west", "super_munchkin"]
        sets += [] if run is released_duel else ["fantasy"]
        command.add_argument("--games", type=int, default=games)
        command.add_argument("--seed", type=int, default=seed)
        command.add_argument("--sets", nargs="+", choices=SETS, default=sets)
        command.set_defaults(run=run, reports=None, jobs=1)
        if run is search_duel:  # it has no --jobs, because its clock is in this process
            command.add_argument("--budget", type=int, default=4000)
        else:
            command.add_argument("--jobs", type=int, default=1)
        if run is balance:
            command.add_argument("--reports", metavar="FOLDER", help="write the reports there")
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
