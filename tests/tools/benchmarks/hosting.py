"""What hosting costs: ``python -m tests.tools.benchmarks.hosting [GAMES]``.

Random four-player games of both sets are played, and at states all through them a view is sent
and the game is saved and loaded. Times are CPU times. Each is also given in decisions (list the
legal actions, pick one at random, apply it), timed on the same games in the same run.
"""

import random
import statistics
import sys
import time

from munchkin_core import apply, dumps, legal_actions, loads, to_data, view, waiting_on
from munchkin_core.records import Record, dumps_record, loads_record
from tests.storage.games import fresh, played

CAP = 20_000
VIEW_EVERY, SAVE_EVERY = 10, 50


def timed(work, *args):
    """Return what a call gives, and the milliseconds that it takes."""
    start = time.process_time()
    result = work(*args)
    return result, 1000 * (time.process_time() - start)


def play(state, seed, cap=CAP):
    """Return the states and the actions of a random game."""
    choose, states, actions = random.Random(seed).choice, [state], []
    while not state.is_over and len(actions) < cap:
        actions.append(choose(legal_actions(state, waiting_on(state)[0])))
        states.append(state := apply(state, actions[-1]))
    return states, actions


def send(state):
    return to_data(view(state, (*waiting_on(state), None)[0]))


def round_trip(state):
    return loads(dumps(state))


def states_cost(games):
    """Print the cost of a view and of a save, and return the usual length of a game."""
    warm = play(fresh(games), games)[0]
    for state in warm[::SAVE_EVERY]:
        send(round_trip(state))
    lengths, playing, views, saves = [], 0, [], []
    for seed in range(games):
        (states, actions), spent = timed(play, fresh(seed), seed)
        playing += spent
        lengths.append(len(actions))
        views += [timed(send, state)[1] for state in states[::VIEW_EVERY]]
        saves += [timed(round_trip, state)[1] for state in states[::SAVE_EVERY]]
    decision = playing / sum(lengths)
    print(f"a decision: {1000 * decision:.0f} us ({sum(lengths):,} in {games} games)")
    for name, times, target in (("view + to_data", views, 1), ("dumps + loads", saves, 10)):
        mean, slow = statistics.fmean(times), statistics.quantiles(times, n=100)[-1]
        print(
            f"{name}: {mean:.2f} ms, or {mean / decision:.0f} decisions; 99th percentile "
            f"{slow:.2f} ms; target {target} ms ({len(times):,} states)"
        )
    print(f"a save: {len(dumps(warm[-1])):,} characters")
    return round(statistics.median(lengths))


def record(state, actions):
    game = Record(state)
    for action in actions:
        game = game.apply(action)
    return game


def record_costs(state, actions):
    """Return the least that each use of a record takes in three tries, and its size."""
    tries = []
    for _ in range(3):
        costs = {}
        _, costs["playing alone"] = timed(played, state, *actions)
        game, costs["recording"] = timed(record, state, actions)
        text, costs["dumps_record"] = timed(dumps_record, game)
        loaded, costs["loads_record"] = timed(loads_record, text)
        _, costs["log"] = timed(loaded.log, 0)
        _, costs["replay"] = timed(loaded.replay)
        tries.append(costs)
    return {name: min(costs[name] for costs in tries) for name in tries[0]}, len(text)


def records_cost(usual):
    """Print the cost of a record of the usual length, and of the same game ten times as long."""
    start = fresh(0, winning_level=10_000)
    _, actions = play(start, 0, 10 * usual)
    (short, small), (long, large) = (record_costs(start, actions[:n]) for n in (usual, None))
    print(f"{'a record of':14}{usual:>12,}{len(actions):>12,} actions")
    print(f"{'characters':14}{small:12,}{large:12,}{large / small:7.1f} times")
    for name, cost in short.items():
        print(f"{name:14}{cost:9.1f} ms{long[name]:9.1f} ms{long[name] / cost:7.1f} times")


def main(games=10):
    records_cost(states_cost(games))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
