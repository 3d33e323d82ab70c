"""The cost of a decision, beside python-chess: ``python -m tests.tools.benchmarks.speed [ROUNDS]``.

A decision is: list the legal actions, pick one at random, and apply it, with the earlier state
intact. Times are CPU times. The contestants take turns, a game at a time, so that a busy machine
slows them alike, and set-up is timed but not counted.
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

from munchkin_core import Options, apply, legal_actions, new_game, waiting_on
from munchkin_core.effects import CannotWin
from tests.plugins.planting import plugin

PLAYERS = ["Ann", "Bo", "Cy", "Di"]
CAP = 20_000
SETS = {
    "wild_west": ["wild_west"],
    "super_munchkin": ["super_munchkin"],
    "blend": ["wild_west", "super_munchkin"],
}


def play(state, seed, cap=CAP, keep=None):
    """Return the decisions of a random game, and those of them with more than one action."""
    choose, decisions, real = random.Random(seed).choice, 0, 0
    while not state.is_over and decisions < cap:
        actions = legal_actions(state, waiting_on(state)[0])
        state = apply(state, choose(actions))
        decisions += 1
        real += len(actions) > 1
        if keep is not None:
            keep.append(state)
    return decisions, real


def munchkin_game(sets, seed):
    return play(new_game(PLAYERS, sets=sets, seed=seed), seed)


def chess_games(seed):
    decisions = real = 0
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
    return decisions, real


def race(games, rounds):
    """Return each contestant's decisions a second: all and unforced, and its decisions a round."""
    totals = {name: [0, 0, 0.0] for name in games}
    for game in games.values():
        game(rounds)
    for seed in range(rounds):
        for name, game in games.items():
            start = time.process_time()
            counts = (*game(seed), time.process_time() - start)
            totals[name] = [sum(pair) for pair in zip(totals[name], counts, strict=True)]
    return {
        name: (every / spent, real / spent, every / rounds)
        for name, (every, real, spent) in totals.items()
    }


def scaling(rounds):
    """Return what a decision costs in larger games of Wild West, against the usual game."""
    cards = dict.fromkeys(new_game(PLAYERS, sets=["wild_west"]).rulebook.cards.values())
    copies = [attrs.evolve(c, id=c.id.partition("/")[2], copies=9 * c.copies) for c in cards]
    endless = plugin(name="extra", rules=[CannotWin()])
    games = {
        "usual": ([], Options()),
        "ten times as long (to level 200)": ([], Options(winning_level=200)),
        "ten times the cards": ([plugin(*copies, name="extra")], Options()),
        "nobody can win, so the tables fill up": ([endless], Options()),
        "without the cache of loadouts": ([], Options(), False),
    }

    def prepared(sets, options, cached=True):
        start = partial(new_game, PLAYERS, sets=["wild_west", *sets], options=options)
        states = [start(seed=seed) for seed in range(rounds + 1)]
        if not cached:
            states = [attrs.evolve(state, rulebook=state.rulebook.uncached) for state in states]
        return lambda seed: play(states[seed], seed)

    rates = race({name: prepared(*game) for name, game in games.items()}, rounds)
    usual = rates["usual"][0]
    return {name: (usual / rate, length) for name, (rate, _, length) in rates.items()}


def bytes_per_state(sets):
    """Return the heap that each kept state takes, the engine's caches included."""
    kept = []
    gc.collect()
    tracemalloc.start()
    for seed in range(100, 105):
        play(new_game(PLAYERS, sets=sets, seed=seed), seed, keep=kept)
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
    games = {name: partial(munchkin_game, sets) for name, sets in SETS.items()}
    rates = race({"python-chess": chess_games, **games}, rounds)
    peer, peer_real, _ = rates["python-chess"]
    print(f"{'':16}{'decisions/s':>12}{'x chess':>9}{'unforced/s':>12}{'x chess':>9}")
    for name, (every, real, _) in rates.items():
        print(f"{name:16}{every:12,.0f}{every / peer:9.2f}{real:12,.0f}{real / peer_real:9.2f}")
    for name, (ratio, length) in scaling(max(1, rounds // 4)).items():
        print(f"cost of a decision, {name}: {ratio:.2f} ({length:,.0f} decisions a game)")
    for name, sets in SETS.items():
        print(f"bytes for each kept state, {name}: {bytes_per_state(sets)}")
    print(f"import and first game: {start_ms():.0f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
