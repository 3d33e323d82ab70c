"""The cost of decisions and games: ``python -m tests.tools.benchmarks.speed [ROUNDS]``.

A decision is: list the legal actions, pick one at random, and apply it, with the earlier state
intact. It is measured beside python-chess and the first release. Times are CPU times. The
contestants take turns, a game at a time, so that a busy machine slows them alike, and set-up is
timed but not counted.
"""

import gc
import random
import subprocess
import sys
import time
import tracemalloc
from functools import partial

import attrs
import chess

from munchkin_core import Options, new_game
from munchkin_core.effects import CannotWin
from tests.plugins.planting import plugin
from tests.tools.benchmarks import games, released
from tests.tools.benchmarks.games import PLAYERS, play, play_with_bots, timed

OLD_SETS = ["wild_west", "super_munchkin"]
SETS = [*OLD_SETS, "fantasy"]


def chess_games(seed):
    decisions, real, began = 0, 0, time.process_time()
    for game in range(4):
        choose, board = random.Random(4 * seed + game).choice, chess.Board()
        while board.halfmove_clock < 150 and not board.is_insufficient_material():
            moves = list(board.legal_moves)
            if not moves:
                break
            board = board.copy(stack=False)
            board.push(choose(moves))
            decisions += 1
            real += len(moves) > 1
    return decisions, real, time.process_time() - began


def race(contestants, rounds):
    """Return the mean of each number that each contestant gives for a seed, after one warm-up."""
    for game in contestants.values():
        game(rounds)
    played = [[game(seed) for game in contestants.values()] for seed in range(rounds)]
    return {
        name: [sum(column) / rounds for column in zip(*rows, strict=True)]
        for name, rows in zip(contestants, zip(*played, strict=True), strict=True)
    }


def contestants(kind, release):
    now = {name: partial(timed, kind, [name]) for name in SETS}

    def then(name, seed):
        return release([kind, [name], seed])

    return now | {f"{name}, release": partial(then, name) for name in OLD_SETS}


def random_games(rounds, release):
    means = race({"python-chess": chess_games, **contestants("random", release)}, rounds)
    rates = {name: (every / spent, real / spent) for name, (every, real, spent) in means.items()}
    peer, peer_real = rates["python-chess"]
    print(f"{'':24}{'decisions/s':>12}{'x chess':>9}{'unforced/s':>12}{'x chess':>9}")
    for name, (every, real) in rates.items():
        print(f"{name:24}{every:12,.0f}{every / peer:9.2f}{real:12,.0f}{real / peer_real:9.2f}")


def heuristic_games(rounds, release):
    means = race(contestants("heuristic", release), rounds)
    print(
        f"{'ms a game':24}{'all':>7}{'view':>7}{'bot':>7}{'apply':>7}{'decisions':>11}  x release"
    )
    for name, (decisions, *parts, whole) in means.items():
        times = "".join(f"{1000 * seconds:7.0f}" for seconds in (whole, *parts))
        ratio = f"{whole / means[f'{name}, release'][-1]:11.2f}" if name in OLD_SETS else ""
        print(f"{name:24}{times}{decisions:11.0f}{ratio}")


def scaling(rounds):
    """Print what a decision, a view and a bot's move cost in larger games of Wild West."""
    cards = dict.fromkeys(new_game(PLAYERS, sets=["wild_west"]).rulebook.cards.values())
    copies = [attrs.evolve(c, id=c.id.partition("/")[2], copies=9 * c.copies) for c in cards]
    tables = {
        "usual": ([], Options()),
        "to level 200": ([], Options(winning_level=200)),
        "ten times the cards": ([plugin(*copies, name="extra")], Options()),
        "nobody can win": ([plugin(name="extra", rules=[CannotWin()])], Options()),
    }

    def both_games(sets, options, seed):
        state = new_game(PLAYERS, sets=["wild_west", *sets], options=options, seed=seed)
        began, (decisions, _) = time.process_time(), play(state, seed, cap=games.CAP)
        return decisions, time.process_time() - began, *play_with_bots(state, seed)[:3]

    for name in ("usual", "ten times the cards"):  # the bots price a rulebook's cards only once
        both_games(*tables[name], -1)
    means = race({name: partial(both_games, *table) for name, table in tables.items()}, rounds)
    costs = {name: (t / n, view / m, bot / m) for name, (n, t, m, view, bot) in means.items()}
    print(
        f"{'x usual':24}{'decision':>9}{'view':>9}{'bot':>9}{'random length':>15}{'bot length':>12}"
    )
    for name, row in costs.items():
        ratios = "".join(f"{a / b:9.2f}" for a, b in zip(row, costs["usual"], strict=True))
        lengths = [means[name][at] / means["usual"][at] for at in (0, 2)]
        print(f"{name:24}{ratios}{lengths[0]:15.1f}{lengths[1]:12.1f}")


def bytes_per_state(name):
    """Return the heap that each kept state takes, the engine's caches included."""
    kept = []
    new_game(PLAYERS, sets=[name]).rulebook.loadout_cache.clear()
    gc.collect()
    tracemalloc.start()
    for seed in range(100, 105):
        play(new_game(PLAYERS, sets=[name], seed=seed), seed, keep=kept)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size // len(kept)


def start_ms():
    code = (
        "import time; start = time.process_time(); import munchkin_core; "
        "munchkin_core.new_game(['Ann', 'Bo', 'Cy']); print(time.process_time() - start)"
    )
    return 1000 * min(float(subprocess.check_output([sys.executable, "-c", code])) for _ in "123")


def main(rounds=40):
    release = released.Process(games.__file__)
    random_games(rounds, release)
    heuristic_games(3 * rounds, release)
    scaling(max(1, rounds // 4))
    for name in SETS:
        print(f"bytes for each kept state, {name}: {bytes_per_state(name)}")
    print(f"import and first game: {start_ms():.0f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
