"""Selling items for levels. Each item's price is announced, so that a card can change it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Final

from attrs import frozen

from munchkin_core.model.actions import Sell
from munchkin_core.model.building import evolve
from munchkin_core.model.effect import Effect, Task
from munchkin_core.model.events import Sold
from munchkin_core.model.move import OUTSIDE_FIGHTS, Move
from munchkin_core.model.pieces import ALL
from munchkin_core.model.roles import CardId
from munchkin_core.model.scope import Scope
from munchkin_core.model.steps import Announced
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Step, Zone
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.queries.listeners import Moment, is_heard, listeners, seats_with_rules
from munchkin_core.queries.loadout import with_attachments
from munchkin_core.rules.abilities import is_used_up, rule_key
from munchkin_core.rules.decks import take
from munchkin_core.rules.items import items_refusal
from munchkin_core.rules.winning import gain_levels, gain_refusal

LEVEL_PRICE: Final = 1000
"""The gold that buys one level when a player sells items: 1000."""


def _prices(table: Table, seat: int, cards: Sequence[str]) -> dict[str, int]:
    """Return the printed price of each item with its attachments."""
    traits = table.rulebook.traits
    prices = {card: traits[card].gold for card in cards}
    for card in prices if table.players[seat].attached else ():
        prices[card] = sum([traits[part].gold for part in with_attachments(table, seat, [card])])
    return prices


def _dearest_first(prices: Mapping[str, int]) -> list[str]:
    return sorted(prices, key=prices.__getitem__, reverse=True)


def _price_changers(table: Table, seat: int) -> list[int]:
    """Return the players who may have a rule that changes the prices of a player's sale."""
    return seats_with_rules(table, Step.SELL, seat, seat) if is_heard(table, Step.SELL) else []


def sale_gold(table: Table, seat: int, cards: Sequence[str]) -> int:
    """Return the gold that a player would get for selling some items.

    Each item is worth its printed value plus that of its attachments. Then the rules that change a
    price are applied, to the most expensive item first. All the seller's own rules count, even
    optional ones and those in their hand. Another player's rule counts only if it is not optional
    and its card is not in a hand.

    It does not check that the sale is legal.

    Args:
        table: The game.
        seat: The seller.
        cards: The ids of the items, from the seller's hand or table.

    Returns:
        The gold for all the items. Each full ``LEVEL_PRICE`` of it buys one level.

    Raises:
        KeyError: If ``cards`` has an id that is not in the game.

    Example:
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.extend import LEVEL_PRICE, sale_gold
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(hand=[Item("hat", gold=400), Item("cane", gold=700)]), Seat())
        >>> gold = sale_gold(state, 0, ["hat", "cane"])
        >>> gold, gold // LEVEL_PRICE
        (1100, 1)
    """
    prices, seats = _prices(table, seat, cards), _price_changers(table, seat)
    uses: dict[str, int] = defaultdict(int)
    for card in _dearest_first(prices) if seats else ():
        moment = Moment(Step.SELL, seat, None, (card,))
        found = [one for holder in seats for one in listeners(table, holder, moment)]
        for one in sorted(found, key=lambda one: one.rule.optional):
            rule, scope = one.rule, evolve(one.scope, amount=prices[card])
            key = rule_key(table, scope, rule)
            if scope.seat != seat and (rule.optional or one.is_hidden):
                continue
            is_spent = uses[key] if one.is_played else is_used_up(table, scope, rule, uses[key])
            if not is_spent and rule.applies(table, scope):
                uses[key] += 1
                prices[card] = max(0, rule.effect.foresee_number(table, scope))
    return sum(prices.values())


def _refusal(table: Table, sale: Sell) -> Refusal | None:
    player = table.players[sale.seat]
    if refusal := items_refusal(table, sale.cards, player.hand + player.in_play):
        return refusal
    gold = sale_gold(table, sale.seat, sale.cards)
    if gold < LEVEL_PRICE:
        return refuse(
            "too_little_gold", "A level costs {price} gold, and that is only {gold}.",
            price=LEVEL_PRICE, gold=gold,
        )  # fmt: skip
    return gain_refusal(table, sale.seat, gold // LEVEL_PRICE)


@frozen
class Selling(Announced):
    """The scope's card is added to the pending ``Sale``, at a price."""

    step = Step.SELL
    number_field = "gold"
    gold: int

    def run(self, ctx: Context, scope: Scope) -> None:
        pending = list(ctx.pending)
        for at, task in enumerate(pending):
            if isinstance(sale := task.effect, Sale):
                prices = (*sale.prices, (str(scope.card), self.gold))
                pending[at] = Task(evolve(sale, prices=prices), task.scope)
        ctx.revise(pending=tuple(pending))


@frozen
class Sale(Effect):
    """Sell those of the ``cards`` that have got a price. It is called off if it buys no level.

    Cards from the seller's hand lie aside until then, and go back if they are not sold.
    """

    public = ALL
    cards: tuple[CardId, ...]
    prices: tuple[tuple[CardId, int], ...] = ()

    def run(self, ctx: Context, scope: Scope) -> None:
        seat, prices = scope.seat, dict(self.prices)
        held = (*ctx.players[seat].in_play, *ctx.aside)
        sold = tuple(card for card in self.cards if card in prices and card in held)
        if (gold := sum(prices[card] for card in sold)) >= LEVEL_PRICE:
            for card in sold:
                ctx.move(card, Zone.DISCARD)
            ctx.emit(Sold(seat, sold, gold))
            gain_levels(ctx, scope, gold // LEVEL_PRICE)
        take(ctx, seat, [card for card in self.cards if card in ctx.aside])


def _sell(ctx: Context, sale: Sell) -> None:
    seat, prices = sale.seat, _prices(ctx, sale.seat, sale.cards)
    for card in sale.cards:
        if card in ctx.players[seat].hand:
            ctx.move(card, Zone.ASIDE)
    if not (is_heard(ctx, Step.SELL) or ctx.course.skips):
        Sale(sale.cards, tuple(prices.items())).run(ctx, Scope(seat))
        return
    ctx.revise(pending=(*ctx.pending, Task(Sale(sale.cards), Scope(seat))))
    for card in _dearest_first(prices):
        ctx.announce(Scope(seat, card), Selling(prices[card]))


def _sales(table: Table, seat: int) -> list[Sell]:
    """Return the cheapest sale, unless all the gold that a player has is clearly too little."""
    player, traits, gold = table.players[seat], table.rulebook.traits, 0
    for card in (*player.hand, *player.in_play, *dict(player.attached)):
        gold += traits[card].gold
    is_possible = gold >= LEVEL_PRICE or _price_changers(table, seat)
    return [cheapest_sale(table, seat)] if is_possible else []


def cheapest_sale(table: Table, seat: int, must_sell: str | None = None) -> Sell:
    """Return a sale of a level's worth of the items that the player would miss least.

    If all their items together are worth less than a level, the sale is not legal.
    """
    player, traits = table.players[seat], table.rulebook.traits
    prices = _prices(table, seat, [c for c in player.hand + player.in_play if traits[c].gear])
    ranked = sorted(
        [
            (card in player.equipped, traits[card].bonus / price, card)
            for card, price in prices.items()
            if price and card != must_sell
        ]
    )
    prices_change = _price_changers(table, seat)

    def buys_a_level(cards: Sequence[str]) -> bool:
        printed = sum(map(prices.__getitem__, cards))
        return (sale_gold(table, seat, cards) if prices_change else printed) >= LEVEL_PRICE

    chosen = [must_sell] if must_sell else []
    for _, _, card in ranked:
        if chosen and buys_a_level(chosen):
            break
        chosen.append(card)
    for card in chosen[::-1]:
        if card != must_sell and buys_a_level([other for other in chosen if other != card]):
            chosen.remove(card)
    return Sell(seat, tuple(chosen))


SELL: Final = Move(
    action=Sell,
    candidates=_sales,
    refusal=_refusal,
    perform=_sell,
    phases=OUTSIDE_FIGHTS,
    own_turn_only=True,
)
