"""Selling items for levels."""

from collections.abc import Iterable, Sequence
from typing import Final

from munchkin_core.model.actions import Action, Sell
from munchkin_core.model.events import Sold
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Zone
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.rules.kit import Kit
from munchkin_core.rules.move import OUTSIDE_FIGHTS, Move, not_held, repeated
from munchkin_core.rules.winning import gain_levels, gain_refusal

LEVEL_PRICE: Final = 1000


def worth(table: Table, seat: int, cards: Sequence[str]) -> int:
    """Return the gold of a player's items, with their attachments."""
    traits = table.rulebook.traits
    attachments = [card for card, item in table.players[seat].attached if item in cards]
    return sum([traits[card].gold for card in (*cards, *attachments)])


def items_refusal(table: Table, cards: Sequence[str], held: Sequence[str]) -> Refusal | None:
    """Refuse cards that are not all different items from among those ``held``."""
    for card in cards:
        if card not in held:
            return not_held(card)
        if table.rulebook.traits[card].gear is None:
            return refuse("not_an_item", "{card} is not an item.", card=card)
    return repeated(cards)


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


def _cheapest_sale(table: Table, seat: int, kit: Kit) -> Iterable[Action]:
    """List one sale: a level's worth of what the player would miss least."""
    player, traits = table.players[seat], table.rulebook.traits
    gold = kit.gold
    for card in player.hand:
        gold += traits[card].gold
    if gold < LEVEL_PRICE:
        return ()
    ranked = sorted(
        [
            (card in player.equipped, known.bonus / gold, card, gold)
            for card in player.hand + player.in_play
            if (known := traits[card]).gear
            and (gold := worth(table, seat, [card]) if player.attached else known.gold)
        ]
    )
    chosen, gold = {}, 0
    for _, _, card, price in ranked:
        if gold < LEVEL_PRICE:
            chosen[card] = price
            gold += price
    for card, price in reversed([*chosen.items()]):
        if gold - price >= LEVEL_PRICE:
            gold -= chosen.pop(card)
    if gold < LEVEL_PRICE or gain_refusal(table, seat, gold // LEVEL_PRICE):
        return ()
    return (Sell(seat, tuple(chosen)),)


MOVES: Final = (Move(Sell, _refusal, _sell, _cheapest_sale, phases=OUTSIDE_FIGHTS, own_turn=True),)
