"""Trading items between two players who are not in a fight."""

from collections.abc import Iterable
from typing import Final

from attrs import frozen

from munchkin_core.model.actions import Action, OfferTrade
from munchkin_core.model.copying import reused
from munchkin_core.model.events import TradeOffered
from munchkin_core.model.table import Context, Scope, Table, scope_of
from munchkin_core.model.terms import Zone
from munchkin_core.model.words import Refusal, Text, refuse
from munchkin_core.rules.kit import Kit, kit_of
from munchkin_core.rules.limits import room_refusal, transfer
from munchkin_core.rules.move import Move, absent, repeated
from munchkin_core.rules.offers import Offer
from munchkin_core.rules.seats import around, fighting
from munchkin_core.rules.selling import items_refusal

_OFFERED: Final = "trade"
_NO_MORE: Final = refuse("too_many_offers", "You have made all your trade offers for this turn.")
_offer = reused(OfferTrade)


def _announce(deal: OfferTrade) -> TradeOffered:
    return TradeOffered(deal.seat, deal.to, deal.give, deal.take)


@frozen
class TradeOffer(Offer):
    """An offer of trade."""

    kind = "trade"
    deal: OfferTrade

    def obstacle(self, table: Table) -> Refusal | None:
        return room_refusal(table, self.deal.to, self.deal.give, self.deal.take)

    def strike(self, ctx: Context) -> None:
        deal = self.deal
        for card in deal.take:  # out first, so that what he gets can be equipped in their place
            ctx.move(card, Zone.TABLE, deal.seat)
        transfer(ctx, deal.seat, deal.to, deal.give)
        transfer(ctx, deal.to, deal.seat, deal.take)

    def prompt(self, scope: Scope) -> Text:
        return _announce(self.deal).text()


def _offerer_refusal(table: Table, seat: int) -> Refusal | None:
    return _NO_MORE if table.marks.count((seat, _OFFERED)) >= table.options.trade_offers else None


def _refusal(table: Table, deal: OfferTrade) -> Refusal | None:
    if refusal := _offerer_refusal(table, deal.seat) or absent(table, deal.to):
        return refusal
    if deal.to == deal.seat:
        return refuse("bad_target", "Pick another player for that.")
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
    ctx.revise(marks=(*ctx.marks, (deal.seat, _OFFERED)))
    ctx.emit(_announce(deal))
    ctx.then(scope_of(deal.to), TradeOffer(deal))


def _one_swap(table: Table, seat: int, kit: Kit) -> Iterable[Action]:
    """List one trade: an unused item for the next player's who has room, or else as a gift."""
    if not _offerer_refusal(table, seat):
        give = kit.spare[:1]
        for other in around(table, seat)[1:]:
            if table.players[other].alive and not fighting(table, other):
                take = kit_of(table, other).spare[:1]
                if not (
                    room_refusal(table, seat, take, give) or room_refusal(table, other, give, take)
                ):
                    return (_offer(seat, other, give, take),)
    return ()


MOVES: Final = (
    Move(OfferTrade, _refusal, _make_offer, _one_swap, needs="spare", onlookers=True, quiet=True),
)
