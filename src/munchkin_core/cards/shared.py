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
    """A card that lies between the players, and whose rules hold for everyone.

    It comes into play when it is behind a kicked door, or when you play it on your turn outside a
    fight. ``MoveCards`` can also bring it to ``Zone.SHARED``. It stays until an effect moves it,
    and several can be in play at once.

    For a rule that holds all game with no card, use ``munchkin_rules``.

    Example:
        .. example-card::

            cards.SharedCard(
                "thick_fog",
                rules=[fx.RunBonus(1)],
            )
    """

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        return timing_refusal(table, play.seat, Timing.OWN_TURN) or aimless(play)

    def play(self, ctx: Context, play: Play) -> None:
        self.kicked(ctx, play.seat, play.card)

    def kicked(self, ctx: Context, seat: int, card: str) -> None:
        ctx.send(Scope(seat, card), [card], Zone.SHARED)

    def sentences(self) -> Sentences:
        return (say("While this card is in play, its rules hold for everyone."),)
