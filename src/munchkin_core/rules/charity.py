"""Charity: cards over the hand limit go to the lowest-level living player."""

from collections.abc import Iterable
from typing import Final

from munchkin_core.model.actions import Action, Give
from munchkin_core.model.marks import Deed, count_marks, mark_turn
from munchkin_core.model.move import Move
from munchkin_core.model.refusals import not_held
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Stat
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.queries.numbers import stat_of
from munchkin_core.queries.seats import rivals
from munchkin_core.rules.decks import discard, hand_over


def surplus(table: Table, seat: int) -> int:
    """Return by how many cards a player's hand is over its limit."""
    return len(table.players[seat].hand) - stat_of(table, seat, Stat.HAND_LIMIT)


def _receivers(table: Table, seat: int) -> list[int]:
    """Return the lowest players below the giver who have had the fewest cards this turn."""
    players = table.players
    lower = [other for other in rivals(table, seat) if players[other].level < players[seat].level]
    if len(lower) < 2:
        return lower
    ranks = [(players[s].level, count_marks(table.marks, s, Deed.GOT_CHARITY)) for s in lower]
    return [other for other, rank in zip(lower, ranks, strict=True) if rank == min(ranks)]


def _giver_refusal(table: Table, seat: int) -> Refusal | None:
    if surplus(table, seat) > 0:
        return None
    return refuse("within_limit", "Your hand is within its limit, so there is no charity.")


def _refusal(table: Table, gift: Give) -> Refusal | None:
    if gift.card not in table.players[gift.seat].hand:
        return not_held(gift.card)
    receivers = _receivers(table, gift.seat)
    if receivers and gift.to not in receivers:
        return refuse("wrong_receiver", "This card must go to one of: {seats}.", seats=receivers)
    if not receivers and gift.to is not None:
        return refuse("wrong_receiver", "Nobody is lower than you, so discard the card instead.")
    return None


def _perform(ctx: Context, gift: Give) -> None:
    if gift.to is None:
        discard(ctx, gift.seat, [gift.card])
    else:
        mark_turn(ctx, gift.to, Deed.GOT_CHARITY)
        hand_over(ctx, gift.seat, gift.to, gift.card)


def _gifts(table: Table, seat: int) -> Iterable[Action]:
    receivers: list[int | None] = [*_receivers(table, seat)] or [None]
    return [Give(seat, card, to) for card in table.players[seat].hand for to in receivers]


GIVE: Final = Move(
    action=Give,
    candidates=_gifts,
    seat_refusal=_giver_refusal,
    refusal=_refusal,
    perform=_perform,
    own_turn_only=True,
)
