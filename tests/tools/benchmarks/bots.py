"""How well the bots play, and how fair the sets are.

``python tests/tools/benchmarks/bots.py WHAT``.

    heuristic  one heuristic bot against three random ones
    search     one search bot against three heuristic ones, and its CPU time for a choice
    balance    four heuristic bots: game lengths, the effects of classes and races, and unused cards
    fit        the search bot's weights, to paste into ``munchkin_core/bots/_chance_to_win.py``

Each plays ``--games`` games in each set and in the blend, with the seats rotated. The bots were
tuned on seeds below 1000, so measure with others. Intervals are 95% ones.
"""

import argparse
import statistics
import time

import numpy as np
from scipy.special import softmax

from munchkin_core import apply, new_game, view, waiting_on
from munchkin_core.bots import heuristic, search
from munchkin_core.bots._chance_to_win import Features, features, is_settled
from munchkin_core.bots._prices import prices_of
from munchkin_core.simulation import Rate, card_effects, simulate

PLAYERS = ["Ann", "Bo", "Cy", "Di"]
SETS = {
    "wild_west": ["wild_west"],
    "super_munchkin": ["super_munchkin"],
    "blend": ["wild_west", "super_munchkin"],
    "fantasy": ["fantasy"],
}
LONG_GAME = 200
ROUNDS = 15
TRACE = 0.95
"""Lambda: how much of a position's target is the next one's target, and not its estimate."""


def runs(args, bots):
    """Yield each table's name and summary. No two tables share a seed."""
    for name in args.sets:
        seed = args.seed + list(SETS).index(name)
        report = args.reports and f"{args.reports}/{name}.html"
        yield name, simulate(games=args.games, sets=SETS[name], bots=bots, seed=seed, report=report)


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


def search_duel(args):
    seconds = []

    def timed_search(seed):
        bot = search(seed)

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
        for each in effects:
            sort = summary.rulebook.traits[each.card].sort
            if sort or each.finding:
                print(
                    f"  {sort or 'card'} {each.card}: {100 * each.effect:+.1f} "
                    f"({100 * each.low:+.1f} to {100 * each.high:+.1f}){' finding' * each.finding}",
                    flush=True,
                )


def settled_states(sets, seed):
    """Return a game's first settled state in each phase of each turn, and its winners."""
    state, states = new_game(PLAYERS, sets=sets, seed=seed), {}
    bots = [heuristic(f"{seed}/{seat}") for seat in range(len(PLAYERS))]
    while not state.is_over and state.turns <= LONG_GAME:
        if is_settled(state):
            states.setdefault((state.turns, state.phase), state)
        seat = waiting_on(state)[0]
        state = apply(state, bots[seat](view(state, seat)))
    return list(states.values()), state.winners


def counted(states, winners):
    """Return a game as arrays: features by position and seat, and each seat's share of the win."""
    prices, seats = prices_of(states[0].rulebook), range(len(PLAYERS))
    rows = [list(features(state, prices).values()) for state in states]
    return np.array(rows, float), np.array([(seat in winners) / len(winners) for seat in seats])


def fitted(games):
    """Return the weights by TD(lambda), which needs far fewer games than the winners alone.

    Each round takes new targets, and one of Newton's steps towards them.
    """
    positions = np.concatenate([rows for rows, _ in games])
    flat, weights = positions.reshape(-1, positions.shape[2]), np.zeros(positions.shape[2])
    for _ in range(ROUNDS):
        chances = softmax(positions @ weights, axis=1)
        targets, at = np.empty_like(chances), len(chances)
        for rows, target in reversed(games):
            for _ in rows:
                at -= 1
                targets[at] = target
                target = TRACE * target + (1 - TRACE) * chances[at]
        means = np.einsum("ns,nsf->nf", chances, positions)
        curvature = (flat * chances.reshape(-1, 1)).T @ flat - means.T @ means
        weights += np.linalg.lstsq(curvature, flat.T @ (targets - chances).ravel())[0]
    return weights


def fit(args):
    played = (
        settled_states(SETS[name], f"{args.seed}/{name}/{game}")
        for name in args.sets
        for game in range(args.games)
    )
    weights = fitted([counted(states, winners) for states, winners in played if winners])
    for name, weight in zip(Features._fields, weights, strict=True):
        print(f"    {name}={weight:.3f},")


COMMANDS = {  # what to run, the games in each set, and the seed
    "heuristic": (heuristic_duel, 200, 1000),
    "search": (search_duel, 100, 2000),
    "balance": (balance, 2800, 3000),
    "fit": (fit, 400, 0),
}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(required=True, metavar="WHAT")
    for name, (run, games, seed) in COMMANDS.items():
        command = commands.add_parser(name)
        command.add_argument("--games", type=int, default=games)
        command.add_argument("--seed", type=int, default=seed)
        command.add_argument("--sets", nargs="+", choices=SETS, default=list(SETS))
        command.set_defaults(run=run, reports=None)
        if run is balance:
            command.add_argument("--reports", metavar="FOLDER", help="write the reports there")
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
