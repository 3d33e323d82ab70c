"""Cards whose rules hold for the whole table."""

from attrs import frozen

from munchkin_core.actions import Play
from munchkin_core.cards.aims import aimless
from munchkin_core.extend import (
    Card,
    Context,
    Refusal,
    Scope,
    Sentences,
    Table,
    Timing,
    Zone,
    say,
    timing_refusal,
)


@frozen(kw_only=True)
class SharedCard(Card):
    """A card that lies between the players. Its ``rules`` hold for everyone while it is there.

    It comes into play when it is behind a kicked door, when it is played on your turn outside a
    fight, or by ``MoveCards(..., Zone.SHARED)``. It stays until an effect moves it.
    """

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        return timing_refusal(table, play.seat, Timing.OWN_TURN) or aimless(play)

    def play(self, ctx: Context, play: Play) -> None:
        self.kicked(ctx, play.seat, play.card)

    def kicked(self, ctx: Context, seat: int, card: str) -> None:
        ctx.send(Scope(seat, card), [card], Zone.SHARED)

    def sentences(self) -> Sentences:
        return (say("While this card is in play, its rules hold for everyone."),)
