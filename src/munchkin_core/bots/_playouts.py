"""Playouts: trying a move in sampled games, with heuristic bots in every seat."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import fmean
from typing import Final

from munchkin_core import GameState, apply, view, waiting_on
from munchkin_core.actions import Action
from munchkin_core.bots._chance_to_win import odds
from munchkin_core.bots._decision import Decision
from munchkin_core.bots._features import is_settled
from munchkin_core.bots._heuristic import HeuristicPolicy

_MOST_PLAYOUT_ACTIONS: Final = 150
_FEWEST_SAMPLES: Final = 3
_DROP_THRESHOLD: Final = 2.0
"""A move is dropped when it is this many standard errors behind the best move."""
_SWITCH_THRESHOLD: Final = 0.5
"""A move is chosen over the first move only if it is this many standard errors better."""


def step(state: GameState, policy: HeuristicPolicy) -> tuple[Action, int]:
    """Return the heuristic action of the next player to act, and the number of steps used."""
    decision = Decision(view(state, waiting_on(state)[0]), lambda: state)
    action = policy.suggest(decision)
    policy.remember(action)
    return action, 1 + decision.steps


def _play_out(
    decision: Decision, sample: GameState, move: Action, start_policy: HeuristicPolicy
) -> float:
    """Play until the fight or the question is over, and return the seat's chance of winning."""
    policy, state = start_policy.copy(), apply(sample, move)
    policy.remember(move)
    decision.steps += 1
    for _ in range(_MOST_PLAYOUT_ACTIONS):
        if state.is_over or is_settled(state):
            break
        action, steps = step(state, policy)
        state = apply(state, action)
        decision.steps += steps
    return odds(state, decision.seat, decision.prices)


def _advantage(results: Sequence[float], others: Sequence[float]) -> tuple[float, float]:
    """Return one move's mean advantage over another in the same samples, and its standard error."""
    gaps = [result - other for result, other in zip(results, others, strict=False)]
    mean = fmean(gaps)
    spread = fsum([(gap - mean) ** 2 for gap in gaps])
    return mean, sqrt(spread / len(gaps) / (len(gaps) - 1)) if len(gaps) > 1 else abs(mean)


def _contenders(results: dict[Action, list[float]]) -> dict[Action, list[float]]:
    """Filter out the moves that are clearly worse than the best one."""
    best = max(results.values(), key=fmean)
    advantages = {move: _advantage(found, best) for move, found in results.items()}
    return {
        move: results[move]
        for move, (mean, error) in advantages.items()
        if results[move] is best or mean + _DROP_THRESHOLD * error > 0
    }


def best_by_playouts(
    decision: Decision, moves: Sequence[Action], start_policy: HeuristicPolicy, budget: int
) -> Action:
    """Return the best of the moves, or the earliest if none is clearly better.

    All moves are tried in the same samples, and clearly worse moves are dropped along the way.
    """
    results: dict[Action, list[float]] = {move: [] for move in moves}
    sample_count = 0
    while len(results) > 1 and decision.steps < budget:
        sample, sample_count = decision.new_sample(), sample_count + 1
        for move, found in results.items():
            if decision.steps < budget:
                found.append(_play_out(decision, sample, move, start_policy))
        if sample_count >= _FEWEST_SAMPLES and decision.steps < budget:
            results = _contenders(results)
    first = next(iter(results))

    def cautious_advantage(move: Action) -> float:
        mean, error = _advantage(results[move], results[first])
        return mean - _SWITCH_THRESHOLD * error

    return max((move for move in results if results[move]), key=cautious_advantage, default=first)
