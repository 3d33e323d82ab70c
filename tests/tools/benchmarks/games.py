"""Timed games, written with the first release's names only, so that it can run this file too."""

import json
import random
import sys
import time

from munchkin_core import apply, legal_actions, new_game, view, waiting_on
from munchkin_core.bots import heuristic

PLAYERS = ["Ann", "Bo", "Cy", "Di"]
CAP = 20_000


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


def play_with_bots(state, seed):
    """Return the decisions of a game of heuristic bots, and the seconds in view, bot and apply."""
    bots, clock = [heuristic(4 * seed + seat) for seat in range(4)], time.process_time
    decisions, seconds = 0, [0.0, 0.0, 0.0]
    while not state.is_over and decisions < CAP:
        began, seen = clock(), view(state, seat := waiting_on(state)[0])
        shown, action = clock(), bots[seat](seen)
        chosen, state = clock(), apply(state, action)
        parts = (shown - began, chosen - shown, clock() - chosen)
        decisions, seconds = decisions + 1, [a + b for a, b in zip(seconds, parts, strict=True)]
    return decisions, *seconds


def timed(kind, sets, seed):
    """Return the numbers of a "random" or a "heuristic" game, and then its seconds with set-up."""
    began, game = time.process_time(), play if kind == "random" else play_with_bots
    return *game(new_game(PLAYERS, sets=sets, seed=seed), seed), time.process_time() - began


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(timed(*json.loads(line))), flush=True)
