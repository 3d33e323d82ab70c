"""Each player's chance of winning, from a small network over the position between turns.

The network gives each player a score, and the chances are the softmax of the scores. Its weights
are fitted to games between heuristic bots by ``python -m tests.tools.fit_search``.
"""

import json
from functools import cache
from importlib.resources import files
from math import exp, fsum
from operator import mul

from munchkin_core import GameState
from munchkin_core.bots._features import features
from munchkin_core.bots._prices import Prices


@cache
def _weights() -> tuple[list[float], list[tuple[float, float, list[float]]]]:
    """Return the features' direct weights, and each hidden unit's weight, bias and inputs."""
    found = json.loads(files(__package__).joinpath("weights.json").read_text(encoding="ascii"))
    return found["direct"], [(weight, bias, rest) for weight, bias, *rest in found["units"]]


def _score(row: list[float]) -> float:
    direct, units = _weights()
    score = fsum(map(mul, direct, row))
    for weight, bias, inputs in units:
        if (level := bias + fsum(map(mul, inputs, row))) > 0:
            score += weight * level
    return score


def odds(state: GameState, seat: int, prices: Prices) -> float:
    """Return the chance that a seat wins the game."""
    if state.is_over:
        return float(seat in state.winners)
    scores = {at: _score(row) for at, row in features(state, prices).items()}
    top = max(scores.values())
    return exp(scores[seat] - top) / fsum([exp(score - top) for score in scores.values()])
