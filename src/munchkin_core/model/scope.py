"""The scope of an effect or a rule: the player and the card that it is about."""

from typing import Annotated

from attrs import field, frozen

from munchkin_core.model.building import quick
from munchkin_core.model.roles import CardId, Role, SeatId, SourceId


@quick
@frozen
class Scope:
    """The player and the card that an effect or a rule is about. Everyone sees it.

    ``seat`` is the "you" of the card's text, and ``card`` is the card that has the text (for a
    table rule, its set's name). ``other`` is the player who caused the effect, and ``target`` is
    the card or side that it is aimed at. ``paid`` holds the cards that the cost took.

    In an answer to an event or a step, ``target`` and ``amount`` are its card and its number, and
    ``those`` holds its cards if it has several.
    """

    seat: SeatId
    card: SourceId | None = None
    other: SeatId | None = None
    target: Annotated[str, Role.TARGET] | None = None
    amount: int = field(default=0, kw_only=True)
    paid: tuple[CardId, ...] = field(default=(), kw_only=True)
    those: tuple[SourceId, ...] = field(default=(), kw_only=True)

    def for_player(self, seat: int) -> "Scope":
        """Return the scope in which an effect of this one happens to another player."""
        return Scope(
            seat,
            self.card,
            self.seat,
            self.target,
            amount=self.amount,
            paid=self.paid,
            those=self.those,
        )
