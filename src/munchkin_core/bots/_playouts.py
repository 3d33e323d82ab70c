"""Playing a move out in imagined games, with heuristic bots in every seat."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, pstdev
from typing import Final

from munchkin_core import GameState, apply, view, waiting_on
from munchkin_core.actions import Action
from munchkin_core.bots._heuristic import Heuristic
from munchkin_core.bots._moment import Moment
from munchkin_core.bots._odds import is_settled, odds

_LONGEST: Final = 150
_FEWEST_DEALS: Final = 3
_CLEARLY: Final = 2.0
"""The standard errors by which a move must trail the best to drop out."""
_CAUTION: Final = 0.5
"""The standard errors by which a move must beat the first."""


def step(state: GameState, mind: Heuristic) -> tuple[Action, int]:
    """Return the awaited player's move by the rules of thumb, and the steps that it took."""
    moment = Moment(view(state, waiting_on(state)[0]), lambda: state)
    action = mind.suggest(moment)
    mind.note(action)
    return action, 1 + moment.steps


def _play_out(moment: Moment, world: GameState, move: Action, memory: Heuristic) -> float:
    """Return the seat's odds when the fight or the question is over."""
    mind, state = memory.copy(), apply(world, move)
    mind.note(move)
    moment.steps += 1
    for _ in range(_LONGEST):
        if state.is_over or is_settled(state):
            break
        action, steps = step(state, mind)
        state = apply(state, action)
        moment.steps += steps
    return odds(state, moment.seat, moment.prices)


def _edge(results: Sequence[float], others: Sequence[float]) -> tuple[float, float]:
    """Return by how much one move beat another in the same deals, and the standard error."""
    gaps = [result - other for result, other in zip(results, others, strict=False)]
    mean = fmean(gaps)
    return mean, pstdev(gaps) / sqrt(len(gaps) - 1) if len(gaps) > 1 else abs(mean)


def _contenders(results: dict[Action, list[float]]) -> dict[Action, list[float]]:
    """Leave out the moves that are clearly behind the best one."""
    best = max(results.values(), key=fmean)
    edges = {move: _edge(found, best) for move, found in results.items()}
    return {
        move: results[move]
        for move, (mean, error) in edges.items()
        if results[move] is best or mean + _CLEARLY * error > 0
    }


def race(moment: Moment, moves: Sequence[Action], memory: Heuristic, budget: int) -> Action:
    """Return the best of some moves, or the earliest if none is clearly better.

    All are tried in the same deals, and those that fall behind drop out.
    """
    results: dict[Action, list[float]] = {move: [] for move in moves}
    deals = 0
    while len(results) > 1 and moment.steps < budget:
        world, deals = moment.imagine(), deals + 1
        for move, found in results.items():
            if moment.steps < budget:
                found.append(_play_out(moment, world, move, memory))
        if deals >= _FEWEST_DEALS and moment.steps < budget:
            results = _contenders(results)
    first = next(iter(results))

    def merit(move: Action) -> float:
        mean, error = _edge(results[move], results[first])
        return mean - _CAUTION * error

    return max((move for move in results if results[move]), key=merit, default=first)
