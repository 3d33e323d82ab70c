"""Trading items between two players who are not in a fight."""

from collections.abc import Iterable
from typing import Final

from attrs import frozen

from munchkin_core.model.actions import Action, OfferTrade
from munchkin_core.model.events import TradeOffered
from munchkin_core.model.marks import Deed, count_marks, mark_turn
from munchkin_core.model.move import Move
from munchkin_core.model.refusals import NOT_YOURSELF, absent, repeated
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Zone
from munchkin_core.model.words import Refusal, Text, refuse
from munchkin_core.queries.loadout import spare_items
from munchkin_core.queries.seats import fighting, rivals
from munchkin_core.rules.items import items_refusal, transfer
from munchkin_core.rules.limits import room_refusal
from munchkin_core.rules.offers import Offer

_NO_MORE: Final = refuse("too_many_offers", "You have made all your trade offers for this turn.")


def _announce(deal: OfferTrade) -> TradeOffered:
    return TradeOffered(deal.seat, deal.to, deal.give, deal.take)


@frozen
class TradeOffer(Offer):
    """An offer of trade."""

    kind = "trade"
    deal: OfferTrade

    def obstacle(self, table: Table) -> Refusal | None:
        return room_refusal(table, self.deal.to, self.deal.give, self.deal.take)

    def carry_out(self, ctx: Context) -> None:
        deal = self.deal
        for card in deal.take:  # these go first, to free their slots for the new items
            ctx.move(card, Zone.TABLE, deal.seat)
        transfer(ctx, deal.seat, deal.to, deal.give)
        transfer(ctx, deal.to, deal.seat, deal.take)

    def prompt(self, scope: Scope) -> Text:
        return _announce(self.deal).text()


def _offerer_refusal(table: Table, seat: int) -> Refusal | None:
    """Return why a player may offer no trade at all now."""
    offers = count_marks(table.marks, seat, Deed.OFFERED_TRADE)
    return _NO_MORE if offers >= table.options.trade_offers else None


def _refusal(table: Table, deal: OfferTrade) -> Refusal | None:
    """Return why this trade may not be offered. ``obstacle`` says why it cannot be accepted."""
    if refusal := absent(table, deal.to):
        return refusal
    if deal.to == deal.seat:
        return NOT_YOURSELF
    if fighting(table, deal.to):
        return refuse("in_fight", "{other} cannot trade during a fight.", other=deal.to)
    if not deal.give and not deal.take:
        return refuse("empty_trade", "Name at least one item to give or to take.")
    theirs = table.players[deal.to].in_play
    for card in deal.take:
        if card not in theirs:
            return refuse(
                "not_their_card", "{other} has no {card} on the table.", other=deal.to, card=card
            )
    return (
        repeated(deal.give + deal.take)
        or items_refusal(table, deal.give, table.players[deal.seat].in_play)
        or items_refusal(table, deal.take, theirs)
        or room_refusal(table, deal.seat, deal.take, deal.give)
    )


def _make_offer(ctx: Context, deal: OfferTrade) -> None:
    mark_turn(ctx, deal.seat, Deed.OFFERED_TRADE)
    ctx.emit(_announce(deal))
    ctx.then(Scope(deal.to), TradeOffer(deal))


def _sample_trade(table: Table, seat: int) -> Iterable[Action]:
    """Return one legal trade of an unequipped item with the nearest rival who can accept it.

    It asks for one of the rival's unequipped items, or is a gift if they have none.
    """
    give = spare_items(table, seat)[:1]
    for other in rivals(table, seat) if give else ():
        deal = OfferTrade(seat, other, give, spare_items(table, other)[:1])
        if not (_refusal(table, deal) or TradeOffer(deal).obstacle(table)):
            return [deal]
    return []


OFFER_TRADE: Final = Move(
    action=OfferTrade,
    candidates=_sample_trade,
    seat_refusal=_offerer_refusal,
    refusal=_refusal,
    perform=_make_offer,
    not_while_fighting=True,
    changes_fight=False,
)
