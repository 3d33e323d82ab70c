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
from munchkin_core.testing import laws, moves
from munchkin_core.testing.machine import LAWS
from munchkin_core.testing.tables import any_options
from tests.example_plugins import MECHANICS

SETS = ("wild_west", "super_munchkin", *MECHANICS)
MOST_ACTIONS = 5000


def play(seed, most=MOST_ACTIONS):
    """Play one game, and return its last step. Raises the error of a broken law."""
    rng = Random(seed)
    first = new_game(NAMES[: rng.randint(2, 6)], sets=SETS, seed=seed, options=any_options(rng))
    step = laws.Step(MECHANICS, first, [], first, first, list(first.events))
    while not step.after.is_over and len(step.actions) < most:
        state = step.after
        leaves = rng.random() < 0.0003
        action = (
            Leave(rng.randrange(len(state.players))) if leaves else moves.random_action(state, rng)
        )
        if after := laws.checked_apply(state, action):
            step.actions.append(action)
            step.log.extend(after.events)
            step = laws.Step(MECHANICS, first, step.actions, state, after, step.log)
            for law, share in LAWS.items():
                if after.is_over or (law is not laws.a_replay_agrees and rng.random() < share):
                    law(step)
    return step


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
