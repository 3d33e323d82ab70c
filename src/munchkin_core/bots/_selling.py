"""The sales that cost the bots least."""

from collections.abc import Sequence
from math import fsum
from typing import Final, NamedTuple

from munchkin_core.actions import Action, Sell
from munchkin_core.bots._decision import Decision
from munchkin_core.bots._evaluation import levels_to_go
from munchkin_core.bots._prices import LEVEL
from munchkin_core.extend import LEVEL_PRICE

_DEAREST: Final = 2.0
"""No sale that is worth a look loses this many times the value of its levels."""
_LAST_LEVEL: Final = 1.8
"""A sale is worth this many times as much if the next kill would then win the game."""


class Sale(NamedTuple):
    """An ``action`` that buys some ``levels``, and the value that is ``lost`` with the items."""

    action: Sell
    levels: int
    lost: float


def _items(decision: Decision) -> dict[str, tuple[int, float]]:
    """Return the price and the value of each of the bot's items, with their attachments."""
    me, traits, prices, found = decision.me, decision.traits, decision.prices, {}
    for card in (*decision.view.hand, *me.in_play):
        if traits[card].gear:
            worth = prices.active if card in me.equipped else prices.held
            found[card] = (traits[card].gold, worth[card])
    for card, item in me.attached:
        if item in found:
            worth = prices.active if item in me.equipped else prices.held
            found[item] = (found[item][0] + traits[card].gold, found[item][1] + worth[card])
    return found


def sales(decision: Decision, actions: Sequence[Action]) -> list[Sale]:
    """Return the cheapest sale of one level, of two levels, and so on.

    The engine's own sale is among those looked at, as it knows the cards that raise a price.
    """
    if not (listed := next((action for action in actions if isinstance(action, Sell)), None)):
        return []
    items, most = _items(decision), LEVEL_PRICE * (decision.me.winning_level - decision.me.level)
    cheapest: dict[int, tuple[float, tuple[str, ...]]] = {0: (0.0, ())}
    for card, (gold, worth) in items.items():
        for total, (lost, cards) in list(cheapest.items()) if gold else ():
            total, lost = total + gold, lost + worth
            is_better = total not in cheapest or lost < cheapest[total][0]
            is_cheap = lost < _DEAREST * LEVEL * max(1, total // LEVEL_PRICE)
            if is_better and is_cheap and total < most:
                cheapest[total] = (lost, (*cards, card))
    best = {1: (fsum([items[card][1] for card in listed.cards]), listed.cards)}
    for total, sale in cheapest.items():
        if (levels := total // LEVEL_PRICE) and sale[0] < best.setdefault(levels, sale)[0]:
            best[levels] = sale
    return [Sale(Sell(listed.seat, cards), n, lost) for n, (lost, cards) in sorted(best.items())]


def good_sale(decision: Decision, actions: Sequence[Action]) -> Action | None:
    """Return a sale whose levels are worth more than its items."""
    for sale in sales(decision, actions):
        is_last = levels_to_go(decision.me) - sale.levels <= 1
        worth = LEVEL * sale.levels * (_LAST_LEVEL if is_last else 1)
        if sale.lost < worth and decision.allows(sale.action):
            return sale.action
    return None
