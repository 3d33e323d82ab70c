"""The search bot: it tries sensible moves in sampled games, and picks the most likely to win."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Final

from munchkin_core import GameState, Phase, SetupError, View, sample_state
from munchkin_core.actions import (
    Action,
    EndTurn,
    Give,
    KickDoor,
    LookForTrouble,
    LootRoom,
    Pass,
    Play,
    RunAway,
    Sell,
    Use,
)
from munchkin_core.bots._answering import free_rescue
from munchkin_core.bots._base import Bot
from munchkin_core.bots._chance_to_win import odds
from munchkin_core.bots._decision import Decision
from munchkin_core.bots._fighting import ends_game, is_going_wrong, richer_fights
from munchkin_core.bots._helping import requests
from munchkin_core.bots._heuristic import PHASES, HeuristicPolicy, advancing_move
from munchkin_core.bots._playouts import best_by_playouts
from munchkin_core.bots._selling import sales
from munchkin_core.bots._swings import Swings
from munchkin_core.extend import CustomAction, Kind

_MOST_MOVES: Final = 6
_MOST_TRIED: Final = 30
_SAMPLES: Final = 4
_WORTHWHILE: Final = 0.002
"""The least gain in the chance of winning for which the bot plays a card outside a fight."""
_SEARCHED_ACTIONS: Final = (Sell, KickDoor, LookForTrouble, LootRoom, Give, EndTurn)
"""Outside a fight, the bot searches only if the heuristics suggest one of these, or a Trap."""


def _fight_moves(
    decision: Decision, actions: Sequence[Action], policy: HeuristicPolicy
) -> Iterator[Action]:
    """Yield the actions that are worth trying in a fight."""
    seen = decision.view
    assert seen.combat is not None and seen.standing is not None
    in_fight = decision.seat in seen.combat.seats
    yield from (action for action in actions if isinstance(action, Pass))
    if not is_going_wrong(decision):
        yield from richer_fights(decision, actions) if in_fight else ()
        return
    swings = Swings(decision, actions)
    swings.try_the_rest(decision)
    yield from swings.cheapest(swings.needed)[1][:1]
    asked: set[int] = set()
    for ask in requests(decision):
        is_enough = seen.players[ask.helper].strength + swings.reach >= swings.needed
        if (
            is_enough
            and ask.helper not in asked
            and ask not in policy.spent
            and decision.allows(ask)
        ):
            asked.add(ask.helper)
            yield ask
    yield from [swings.way_out.action] if swings.way_out else ()
    is_piling_on = ends_game(decision) and (not in_fight or swings.reach >= swings.needed)
    for swing in sorted(swings.by_card.values(), key=lambda swing: swing.cost):
        if swing.points >= swings.needed or is_piling_on:
            yield swing.action


def _gains(decision: Decision, moves: Sequence[Action]) -> dict[Action, float]:
    """Return each move's immediate effect on the chance of winning, outside a fight."""
    gains = dict.fromkeys(moves[:_MOST_TRIED], 0.0)
    for _ in range(_SAMPLES if moves else 0):
        sample = decision.new_sample()
        before = odds(sample, decision.seat, decision.prices)
        for move in gains:
            state = decision.after((move,), sample)
            after = odds(state, decision.seat, decision.prices) if state and not state.combat else 0
            gains[move] += (after - before) / _SAMPLES
    return gains


def _is_free_play(decision: Decision, action: Action) -> bool:
    """Return whether an action uses a card in a way that the heuristics may have passed over."""
    if not isinstance(action, Play):
        return isinstance(action, (Use, CustomAction))
    if decision.traits[action.card].kind is Kind.TRAP:
        return action.aim is not None
    return action.card not in decision.prices.kept_for_later


def _moves_outside_fight(
    decision: Decision, actions: Sequence[Action], suggested: Action
) -> list[Action]:
    """Return a play or a sale that raises the odds, or else the actions that continue the turn."""
    moves = [sale.action for sale in sales(decision, actions)]
    gifts = [action for action in actions if isinstance(action, Give)]
    gains = _gains(decision, [*moves, *(a for a in actions if _is_free_play(decision, a))])
    least = _WORTHWHILE
    if gifts:
        losses = _gains(decision, gifts)
        least = losses[gift := max(losses, key=losses.__getitem__)]
    if gains and gains[best := max(gains, key=gains.__getitem__)] > least:
        return [best]
    if gifts:
        return [gift]
    fights = [action for action in actions if isinstance(action, LookForTrouble)]
    return [suggested] * (suggested in fights) + [advancing_move(decision), *fights]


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
        if free_rescue(decision, moves):
            return suggested
        moves += [*actions[:1], *(move for move in actions if not isinstance(move, RunAway))]
    elif seen.combat:
        moves += _fight_moves(decision, actions, policy)
    elif isinstance(suggested, _SEARCHED_ACTIONS) or (
        isinstance(suggested, Play) and decision.traits[suggested.card].kind is Kind.TRAP
    ):
        moves = _moves_outside_fight(decision, actions, suggested)
    start = policy.copy()
    if seen.prompt.offer:
        start.remember(seen.prompt.offer)
    return best_by_playouts(decision, list(dict.fromkeys(moves))[:_MOST_MOVES], start, budget)


def search(seed: int | str | None = None, budget: int = 1600) -> Bot:
    """Make a bot that looks ahead, and picks the action with the best chance of winning.

    It plays a few sensible actions out in games from ``sample_state()``, with the heuristic bot in
    every seat. It is stronger and slower than ``heuristic()``. Make one for each seat of each game.

    The default budget is quick. With ``budget=4000`` the bot looks at more games, and takes about
    0.1 s for a choice on average. A hard choice can take a few seconds.

    Args:
        seed: The seed of the bot's guesses about hidden cards and dice. With ``None``, they
            differ from run to run.
        budget: The number of simulated actions after which the bot starts no more trial games
            for one decision. It is not a time limit, so the bot plays the same on any machine.

    Returns:
        A new bot. It raises ``MunchkinError`` for a view with no legal action.

    Raises:
        SetupError: If ``budget`` is not a whole number of 0 or more.

    Example:
        Ann is losing 3 to 4, and the bot plays her flask.

        >>> from munchkin_core import apply, view
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.bots import search
        >>> from munchkin_core.cards import Monster, OneShot
        >>> from munchkin_core.testing import Seat, scenario
        >>> ann = Seat(level=3, hand=[OneShot("flask", bonus=3)])
        >>> state = scenario(ann, Seat(), doors=[Monster("ogre", level=4)])
        >>> bot = search(seed=1, budget=4000)
        >>> bot(view(apply(state, KickDoor(0)), 0)).card
        'flask'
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
