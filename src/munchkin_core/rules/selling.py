"""Selling items for levels."""

from collections.abc import Sequence
from typing import Final

from munchkin_core.model.actions import Sell
from munchkin_core.model.events import Sold
from munchkin_core.model.move import OUTSIDE_FIGHTS, Move
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Zone
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.queries.loadout import with_attachments
from munchkin_core.rules.items import items_refusal
from munchkin_core.rules.winning import gain_levels, gain_refusal

LEVEL_PRICE: Final = 1000


def worth(table: Table, seat: int, cards: Sequence[str]) -> int:
    """Return the gold of a player's items, with their attachments."""
    return sum(table.rulebook.traits[card].gold for card in with_attachments(table, seat, cards))


def _refusal(table: Table, sale: Sell) -> Refusal | None:
    player = table.players[sale.seat]
    if refusal := items_refusal(table, sale.cards, player.hand + player.in_play):
        return refusal
    gold = worth(table, sale.seat, sale.cards)
    if gold < LEVEL_PRICE:
        return refuse(
            "too_little_gold", "A level costs {price} gold, and that is only {gold}.",
            price=LEVEL_PRICE, gold=gold,
        )  # fmt: skip
    return gain_refusal(table, sale.seat, gold // LEVEL_PRICE)


def _sell(ctx: Context, sale: Sell) -> None:
    gold = worth(ctx, sale.seat, sale.cards)
    for card in sale.cards:
        ctx.move(card, Zone.DISCARD)
    ctx.emit(Sold(sale.seat, sale.cards, gold))
    gain_levels(ctx, sale.seat, gold // LEVEL_PRICE, wins=False)


def cheapest_sale(table: Table, seat: int, must_sell: str | None = None) -> Sell:
    """Return a sale of a level's worth of the items that the player would miss least.

    If all their items together are worth less than a level, the sale is not legal.
    """
    player, traits = table.players[seat], table.rulebook.traits
    items = [card for card in player.hand + player.in_play if traits[card].gear]
    prices = {card: worth(table, seat, [card]) for card in items}
    ranked = sorted(
        (card for card in items if prices[card] and card != must_sell),
        key=lambda card: (card in player.equipped, traits[card].bonus / prices[card], card),
    )
    chosen = [must_sell] if must_sell else []
    gold = worth(table, seat, chosen)
    for card in ranked:
        if gold < LEVEL_PRICE:
            chosen.append(card)
            gold += prices[card]
    for card in chosen[::-1]:
        if card != must_sell and gold - prices[card] >= LEVEL_PRICE:
            chosen.remove(card)
            gold -= prices[card]
    return Sell(seat, chosen)


SELL: Final = Move(
    action=Sell,
    candidates=lambda table, seat: [cheapest_sale(table, seat)],
    refusal=_refusal,
    perform=_sell,
    phases=OUTSIDE_FIGHTS,
    own_turn_only=True,
)
