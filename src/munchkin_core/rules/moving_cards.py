"""Moving cards by an effect: from any place to any other, with the event that fits."""

from collections.abc import Sequence

from attrs import field, frozen

from munchkin_core.model.card_events import Moved
from munchkin_core.model.events import Revealed
from munchkin_core.model.roles import CardId, SeatId
from munchkin_core.model.scope import Scope
from munchkin_core.model.steps import Announced
from munchkin_core.model.table import Context
from munchkin_core.model.terms import Step, Zone
from munchkin_core.queries.listeners import is_heard
from munchkin_core.queries.places import hidden_holder, table_holder
from munchkin_core.rules.costs import is_paying
from munchkin_core.rules.decks import discard, hand_over, take
from munchkin_core.rules.items import equip_if_possible, transfer


@frozen
class Losing(Announced):
    """The scope's player loses a card from their table. It goes to a ``zone`` of ``receiver``."""

    step = Step.LOSE_CARD
    always = True
    card: CardId
    zone: Zone
    receiver: SeatId
    under: bool = field(default=False, kw_only=True)

    def its_card(self, scope: Scope) -> str | None:
        return self.card

    def run(self, ctx: Context, scope: Scope) -> None:
        if table_holder(ctx, self.card) == scope.seat:
            _move(ctx, self.receiver, [self.card], self.zone, self.under)


def send(
    ctx: Context, scope: Scope, cards: Sequence[str], zone: Zone, *, under: bool = False
) -> None:
    """Move cards to a zone of the scope's player, and announce each loss from a table."""
    zone, losers = Zone(zone), {}
    if is_heard(ctx, Step.LOSE_CARD) and not is_paying(ctx, scope):
        for card in cards:
            seat = table_holder(ctx, card)
            if seat is not None and (seat, zone) != (scope.seat, Zone.TABLE):
                losers[card] = seat
    _move(ctx, scope.seat, [card for card in cards if card not in losers], zone, under)
    for card, seat in losers.items():
        about = scope if seat == scope.seat else scope.for_player(seat)
        ctx.announce(about, Losing(card, zone, scope.seat, under=under))


def _move(ctx: Context, seat: int, cards: Sequence[str], zone: Zone, under: bool) -> None:
    """Move cards, with one event for each player whom they come from."""
    groups: dict[tuple[int | None, int | None], list[str]] = {}
    for card in cards:
        on_table, in_hand = table_holder(ctx, card), hidden_holder(ctx, card)
        if zone is Zone.DISCARD and in_hand is not None:  # one event for both hand and table
            on_table, in_hand = in_hand, None
        groups.setdefault((on_table, in_hand), []).append(card)
    for (on_table, in_hand), group in groups.items():
        holder = in_hand if on_table is None else on_table
        if zone is Zone.DISCARD:
            discard(ctx, seat if holder is None else holder, group)
        elif zone is Zone.HAND and in_hand is None:
            take(ctx, seat, group)
        elif zone is Zone.TABLE and holder not in (None, seat):
            transfer(ctx, holder, seat, group)
        else:
            _move_singly(ctx, seat, group, zone, in_hand, under)


def _move_singly(
    ctx: Context, seat: int, cards: list[str], zone: Zone, in_hand: int | None, under: bool
) -> None:
    for card in cards:
        if zone is Zone.HAND and in_hand not in (None, seat):
            hand_over(ctx, in_hand, seat, card)
        elif zone is Zone.FIGHT and ctx.rulebook.traits[card].foe:
            ctx.bring_in(seat, card)
        else:
            ctx.move(card, zone, seat, under=under)
    if zone is Zone.ASIDE:
        ctx.emit(Revealed(seat, tuple(cards)))
    elif zone is Zone.DECK and in_hand is not None:
        ctx.emit(Moved(in_hand, zone, len(cards), ()))
    elif zone in (Zone.TABLE, Zone.SHARED, Zone.DECK, Zone.OUT):
        ctx.emit(Moved(seat, zone, len(cards), tuple(cards)))
    for card in cards if zone is Zone.TABLE else ():
        equip_if_possible(ctx, seat, card)
