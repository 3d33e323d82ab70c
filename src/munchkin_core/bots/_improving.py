"""The heuristic bot outside fights: the cards that it plays, and those that it gives away."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from munchkin_core.actions import (
    Action,
    Discard,
    Equip,
    Give,
    Play,
    Unequip,
    Use,
)
from munchkin_core.bots._decision import Decision, Plan
from munchkin_core.bots._evaluation import levels_to_go
from munchkin_core.bots._prices import LEVEL, STRENGTH
from munchkin_core.extend import CustomAction, Kind

_WORTHWHILE: Final = 0.005
_NEVER_TRIED: Final = (Kind.LEVEL_UP, Kind.TRAP)
_FIRST_THREAT: Final = 3
"""Nobody below this level is worth an attack, unless they are about to win."""


def plain_improvement(decision: Decision, actions: Sequence[Action]) -> Action | None:
    """Return the best of the plays that are good by their cards' traits alone."""
    best, most = None, 0.0
    for action in actions:
        if isinstance(action, (Play, Equip)) and (gain := _plain_gain(decision, action)) > most:
            best, most = action, gain
    return best


def _plain_gain(decision: Decision, action: Play | Equip) -> float:
    card, prices = action.card, decision.prices
    known, strength = decision.traits[card], prices.strength[card]
    if isinstance(action, Equip):
        return strength
    if known.kind is Kind.ATTACHMENT:
        return strength if action.target in decision.me.equipped and known.bonus > 0 else 0
    if action.aim is not None:
        return 0
    if known.kind is Kind.LEVEL_UP:
        return LEVEL / STRENGTH
    if card in prices.stays_in_play and strength > 0:
        return 0 if known.limit and known.limit.replaces and _its_like(decision, card) else strength
    is_stored = card in prices.kept_for_later or (card in prices.stays_in_play and known.gold)
    return _WORTHWHILE if is_stored and decision.surplus > 0 and card in decision.view.hand else 0


def _its_like(decision: Decision, card: str) -> list[str]:
    """Return the bot's cards that count against the same limit as a card, or that raise it."""
    limit, traits = decision.traits[card].limit, decision.traits
    return [c for c in decision.me.in_play if limit in (traits[c].limit, traits[c].needs)]


def _may_improve_on(decision: Decision, card: str) -> bool:
    """Return whether a card may be better than those that it would replace, or fit beside them."""
    strength, others = decision.prices.strength, _its_like(decision, card)
    return any(strength[c] < strength[card] or decision.traits[c].needs for c in others)


def best_plan(decision: Decision, plans: Iterable[Plan]) -> Plan:
    """Try some plans, and return the best. Over the hand limit, using a card saves another."""
    seen, best, best_gain = decision.view, Plan(), _WORTHWHILE
    saved = 0.1 + min([decision.prices.held[c] for c in seen.hand]) if decision.surplus > 0 else 0
    for plan in plans:
        if found := decision.trial(plan):
            state, after = found
            gain = after.score - decision.current.score
            gain += saved * (len(state.players[decision.seat].hand) < len(seen.hand))
            if gain > best_gain:
                best, best_gain = plan, gain
    return best


def _leader(decision: Decision) -> int | None:
    """Return the rival who is nearest to winning, once somebody is worth an attack."""
    ranks = [
        (levels_to_go(player), -player.strength, at)
        for at, player in enumerate(decision.view.players)
        if at != decision.seat and player.alive
        if player.level >= _FIRST_THREAT or levels_to_go(player) == 1
    ]
    return min(ranks)[2] if ranks else None


def plays(decision: Decision, actions: Sequence[Action]) -> Iterator[Plan]:
    """Yield the single actions that are worth a trial. No rival but the leader is a target."""
    prices = decision.prices
    for action in actions:
        if isinstance(action, Play):
            card, aim = action.card, action.aim
            if decision.traits[card].kind in _NEVER_TRIED:
                continue
            if isinstance(aim, int):
                is_promising = aim == _leader(decision) and prices.strength[card] <= 0
            elif aim is None and card in prices.stays_in_play:
                is_promising = _may_improve_on(decision, card)
            else:
                is_promising = aim is not None or card not in prices.kept_for_later
            if is_promising:
                yield (action,)
        elif isinstance(action, (Use, CustomAction)) or (
            isinstance(action, (Discard, Unequip)) and prices.strength[action.card] < 0
        ):
            yield (action,)


def charity(decision: Decision, actions: Sequence[Action]) -> Action | None:
    """Return the action that gives away the least valuable card, if charity is due."""
    gifts = [action for action in actions if isinstance(action, Give)]
    return min(gifts, key=lambda gift: decision.prices.held[gift.card], default=None)


def spare_trap(decision: Decision, actions: Sequence[Action]) -> Action | None:
    """Return a Trap for the leader, if it would otherwise go as charity."""
    if decision.surplus <= 0 or (leader := _leader(decision)) is None:
        return None
    held, hand = decision.prices.held, decision.view.hand
    worst = min([held[card] for card in hand])
    traps = [c for c in hand if decision.traits[c].kind is Kind.TRAP and held[c] <= worst + 0.1]
    return next((p for c in traps if (p := Play(decision.seat, c, leader)) in actions), None)
