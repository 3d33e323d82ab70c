"""Plays whole random games of both sets with all the mechanics, under every law of the machine.

    python -m tests.tools.whole_games 1000 [FIRST_SEED]

Each law is checked after the same share of actions as in ``GameMachine``, and all at the end.
"""

import sys
from collections import Counter
from random import Random

from munchkin_core import new_game
from munchkin_core.actions import Leave
from munchkin_core.engine.setup import NAMES
from munchkin_core.testing.laws import LAWS, purity
from munchkin_core.testing.moves import random_action
from munchkin_core.testing.playing import Game
from munchkin_core.testing.tables import any_options
from tests.example_plugins import MECHANICS

SETS = ("wild_west", "super_munchkin", *MECHANICS)
MOST_ACTIONS = 5000


def _without_replays(laws):
    return [law for law in laws if law not in (purity.a_replay_agrees, purity.copies_are_alike)]


def play(seed, most=MOST_ACTIONS):
    """Play one game, and return its last step. Raises the error of a broken law."""
    rng = Random(seed)
    first = new_game(NAMES[: rng.randint(2, 6)], sets=SETS, seed=seed, options=any_options(rng))
    game = Game(first)
    while not game.state.is_over and len(game.actions) < most:
        state, leaves = game.state, rng.random() < 0.0003
        action = Leave(rng.randrange(len(state.players))) if leaves else random_action(state, rng)
        if game.take(action):
            game.check(LAWS if game.state.is_over else _without_replays(game.due(rng)))
    return game.step


def main(games, first=0):
    counts = Counter()
    for seed in range(first, first + games):
        try:
            step = play(seed)
        except Exception as error:
            print(f"seed {seed}: {error!r} {getattr(error, '__notes__', '')}", flush=True)
            counts["broken"] += 1
        else:
            counts["finished" if step.after.is_over else "capped"] += 1
            counts["actions"] += len(step.actions)
    print(dict(counts))
    return int(counts["broken"] > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
