"""The search bot: it tries sensible moves in sampled games, and picks the most likely to win."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import Final

from munchkin_core import GameState, Phase, SetupError, View, apply, check, sample_state
from munchkin_core.actions import (
    Accept,
    Action,
    AskHelp,
    EndTurn,
    Give,
    KickDoor,
    LookForTrouble,
    LootRoom,
    Pass,
    RunAway,
    Sell,
)
from munchkin_core.bots._base import Bot
from munchkin_core.bots._chance_to_win import odds
from munchkin_core.bots._decision import Decision
from munchkin_core.bots._fighting import best_swings, may_matter
from munchkin_core.bots._heuristic import (
    PHASES,
    HeuristicPolicy,
    advancing_move,
    look_for_trouble_move,
)
from munchkin_core.bots._improving import plays, sales
from munchkin_core.bots._playouts import best_by_playouts, step

_MOST_MOVES: Final = 6
_MOST_SHARE: Final = 8
_SAMPLES: Final = 3
_SEARCHED_ACTIONS: Final = (Sell, KickDoor, LookForTrouble, LootRoom, Give, EndTurn)
"""Outside a fight, the bot searches only if the heuristics suggest one of these actions."""


def _fight_moves(
    decision: Decision, actions: Sequence[Action], policy: HeuristicPolicy
) -> Iterator[Action]:
    """Yield the actions worth trying in a fight, if the side that this player wants is losing."""
    fight, standing = decision.view.combat, decision.view.standing
    assert fight is not None and standing is not None
    in_fight = decision.seat in fight.seats
    if in_fight == (standing.players > standing.monsters):
        return
    yield from (action for action in actions if isinstance(action, Pass))
    trials = decision.trials(action for action in actions if may_matter(decision, action, in_fight))
    swings = best_swings(decision, trials, 1 if in_fight else -1) if trials else []
    shortfall = standing.monsters - standing.players - sum(swing for _, swing, _ in swings)
    for helper in dict.fromkeys(ask.helper for ask in actions if isinstance(ask, AskHelp)):
        if decision.view.players[helper].strength > shortfall:
            shares = range(min(standing.treasures, _MOST_SHARE) + 1)
            offers = policy.without_repeats(
                [AskHelp(decision.seat, helper, share) for share in shares]
            )
            yield from _first_accepted(decision, offers)
    yield from (action for action, after in trials if after.margin is None)
    yield from (action for action, _, _ in swings)


def _first_accepted(decision: Decision, offers: Sequence[Action]) -> list[Action]:
    """Return a list with the first offer that a heuristic bot would accept, or an empty list."""
    for offer in offers:
        if check(decision.sample, offer) or not (asked := apply(decision.sample, offer)).question:
            continue
        answer, steps = step(asked, HeuristicPolicy())
        decision.steps += steps
        if isinstance(answer, Accept):
            return [offer]
    return []


def _gains(decision: Decision, moves: Sequence[Action]) -> dict[Action, float]:
    """Return each move's immediate effect on the chance of winning, outside a fight."""
    gains = dict.fromkeys(moves, 0.0)
    for _ in range(_SAMPLES if moves else 0):
        sample = decision.new_sample()
        before = odds(sample, decision.seat, decision.prices)
        for move in gains:
            state = decision.after(move, sample=sample)
            after = odds(state, decision.seat, decision.prices) if state and not state.combat else 0
            gains[move] += after - before
    return gains


def _moves_outside_fight(decision: Decision, policy: HeuristicPolicy) -> list[Action]:
    """Return a play or a sale that raises the odds, or else the actions that continue the turn."""
    actions = policy.without_repeats(decision.view.legal_actions)
    plans = [*plays(decision, actions, everyone=True), *sales(decision, actions)]
    gains = _gains(decision, policy.without_repeats([plan[0] for plan in plans]))
    if max(gains.values(), default=0) <= 0:
        gains = _gains(decision, [action for action in actions if isinstance(action, Give)])
    if gains:
        return [max(gains, key=gains.__getitem__)]
    fights = [action for action in actions if isinstance(action, LookForTrouble)]
    # Do not compare looting with a safe fight. The model gives a high value to a monster in
    # hand, so the bot would never play it.
    return [look_for_trouble_move(decision, fights) or advancing_move(decision), *fights]


def _playout_policy(decision: Decision, policy: HeuristicPolicy) -> HeuristicPolicy:
    """Return a copy of the policy for playouts.

    If a request for help is pending, the copy treats all lower offers as already made.
    """
    copied, offer = policy.copy(), decision.view.prompt and decision.view.prompt.offer
    if offer:
        copied.remember(offer)
    if isinstance(offer, AskHelp):
        for helper, share in product(range(len(decision.view.players)), range(_MOST_SHARE)):
            if share < offer.treasures:
                copied.remember(AskHelp(offer.seat, helper, share))
    return copied


def _choose(decision: Decision, policy: HeuristicPolicy, budget: int) -> Action:
    seen, suggested = decision.view, policy.suggest(decision)
    assert seen.prompt is not None
    if (
        policy.is_turn_too_long
        or decision.seat not in seen.prompt.seats
        or seen.phase is Phase.SETUP
    ):
        return suggested
    actions, moves = policy.without_repeats(seen.legal_actions), [suggested]
    if seen.prompt.kind not in PHASES:
        moves += actions[:1] + [move for move in actions if not isinstance(move, RunAway)]
    elif seen.combat:
        moves += _fight_moves(decision, actions, policy)
    elif isinstance(suggested, _SEARCHED_ACTIONS):
        moves = _moves_outside_fight(decision, policy)
    return best_by_playouts(
        decision,
        list(dict.fromkeys(moves))[:_MOST_MOVES],
        _playout_policy(decision, policy),
        budget,
    )


def search(seed: int | str | None = None, budget: int = 1600) -> Bot:
    """Return a bot that plays its moves out in games from ``sample_state``.

    ``budget`` is the number of steps (simulated actions) after which the bot starts no more
    playouts for one decision. It is not a time limit, so the bot plays the same on any machine.
    Raises ``SetupError`` if ``budget`` is not a whole number of 0 or more.
    """
    if type(budget) is not int or budget < 0:
        raise SetupError(f"budget must be a whole number of steps, 0 or more, not {budget!r}.")
    rng, policy = Random(seed), HeuristicPolicy()

    def bot(view: View) -> Action:
        def new_sample() -> GameState:
            return sample_state(view, rng.getrandbits(64))

        action = _choose(Decision(view, new_sample), policy, budget)
        policy.remember(action)
        return action

    return bot
