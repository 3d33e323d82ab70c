"""The heuristic bot in an open fight: win its own, and make a rival lose if it is worth it."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from munchkin_core.actions import Action, AskHelp, Discard, Play, Use
from munchkin_core.bots._decision import Decision
from munchkin_core.bots._evaluation import Evaluation
from munchkin_core.bots._prices import TREASURE
from munchkin_core.extend import CustomAction, Kind

_WORTHWHILE: Final = 0.05

Trial = tuple[Action, Evaluation]


def fight_move(decision: Decision, actions: Sequence[Action]) -> Action | None:
    """Return the action to take in the fight, or ``None`` to pass."""
    fight, standing = decision.view.combat, decision.view.standing
    assert fight is not None and standing is not None
    winning, in_fight = standing.players > standing.monsters, decision.seat in fight.seats
    if winning == in_fight:
        return None
    trials = decision.trials(a for a in actions if may_matter(decision, a, in_fight))
    if not in_fight:
        return _worthwhile_move(decision, trials, -1)[0] or _block_victory(decision, trials)
    move, cost = _worthwhile_move(decision, trials, +1)
    if move and cost <= TREASURE:
        return move
    own_boost = sum(swing for _, swing, _ in best_swings(decision, trials, +1)) if trials else 0
    return _help_request(decision, actions, 0 if move else own_boost) or move


def unlisted_help_requests(decision: Decision) -> list[Action]:
    """Return requests for help that are not listed: for half and for 3/4 of the treasures."""
    listed, standing = decision.view.legal_actions, decision.view.standing
    assert standing is not None
    return [
        AskHelp(decision.seat, ask.helper, ceil(part * standing.treasures))
        for ask in listed
        if isinstance(ask, AskHelp) and not ask.treasures
        for part in (0.5, 0.75)
    ]


def may_matter(decision: Decision, action: Action, in_fight: bool) -> bool:
    """Return whether an action could change the fight in this player's favour."""
    fight = decision.view.combat
    assert fight is not None
    if isinstance(action, Discard):
        return in_fight and decision.traits[action.card].kind is Kind.CLASS
    if not isinstance(action, Play):
        return isinstance(action, Use | CustomAction)
    card_traits, target = decision.traits[action.card], action.aim
    if isinstance(target, int):
        return not in_fight and target in fight.seats and card_traits.kind is not Kind.LEVEL_UP
    if target in ("players", "monsters"):
        return card_traits.bonus <= 0 or (target == "players") == in_fight
    if target is None and (
        card_traits.gear or card_traits.limit or card_traits.kind is Kind.LEVEL_UP
    ):
        return in_fight or (card_traits.played_from_table and not card_traits.bonus)
    return target is not None or card_traits.kind is not Kind.TRAP


def best_swings(
    decision: Decision, trials: list[Trial], direction: int
) -> list[tuple[Action, int, float]]:
    """Return ``(action, swing, cost)`` for each card's best action, lowest cost per point first.

    The swing is how far the action moves the fight's margin in ``direction``: +1 for the players,
    or -1 for the monsters.
    """
    current, best = decision.current, dict[object, tuple[Action, int, float]]()
    for action, after in trials:
        if after.margin is None or current.margin is None:
            continue
        swing, card = direction * (after.margin - current.margin), getattr(action, "card", action)
        if swing > (best[card][1] if card in best else 0):
            best[card] = (
                action,
                swing,
                current.won - after.won if direction > 0 else current.lost - after.lost,
            )
    return sorted(best.values(), key=lambda entry: entry[2] / entry[1])


def _worthwhile_move(
    decision: Decision, trials: list[Trial], direction: int
) -> tuple[Action | None, float]:
    """Return a move that is worth playing, alone or as the first of several, and the cost."""
    if not trials:
        return None, 0
    current = decision.current
    action, after = max(trials, key=lambda trial: trial[1].score)
    if after.score > current.score + _WORTHWHILE:
        return action, current.won - after.won
    assert current.margin is not None
    needed, spent = (1 - current.margin if direction > 0 else current.margin), 0.0
    swings = best_swings(decision, trials, direction)
    for _, swing, cost in swings:
        needed, spent = needed - swing, spent + cost
        if needed <= 0:
            pays = spent < 0.8 * direction * (current.won - current.lost)
            return (swings[0][0] if pays else None), spent
    return None, 0


def _block_victory(decision: Decision, trials: list[Trial]) -> Action | None:
    """Play any card against a fight that would win a rival the game.

    The card may not be enough, but other players may add theirs.
    """
    swings = best_swings(decision, trials, -1) if trials and decision.current.wins_game else []
    return swings[0][0] if swings else None


def _help_request(decision: Decision, actions: Sequence[Action], own_boost: int) -> Action | None:
    """Ask a strong enough player for help.

    Prefer a helper who wins the fight with no extra cards, then a low price, then a low level.
    """
    players, standing = decision.view.players, decision.view.standing
    assert standing is not None
    shortfall = standing.monsters - standing.players
    requests = [
        action
        for action in actions
        if isinstance(action, AskHelp)
        and players[action.helper].strength + own_boost > shortfall
        and 2 * action.treasures >= standing.treasures
    ]
    if decision.me.level + standing.levels >= decision.me.winning_level:
        requests = [ask for ask in requests if ask.treasures == standing.treasures]
    requests.sort(
        key=lambda ask: (
            players[ask.helper].strength <= shortfall,
            ask.treasures,
            players[ask.helper].level,
        ),
    )
    return next(filter(decision.allows, requests), None)
