"""The scope of an effect or a rule: the player and the card that it is about."""

from typing import Annotated

from attrs import field, frozen

from munchkin_core.model.building import quick
from munchkin_core.model.roles import CardId, Role, SeatId, SourceId


@quick
@frozen
class Scope:
    """The player and the card that an effect or a rule is about.

    The engine passes a scope to the methods of your effects, conditions and rules. Usually you pass
    it on unchanged. Build one yourself where you get none, as in ``CustomAction.perform``. Everyone
    sees a scope, so keep no secret in it.

    Args:
        seat: The player who is the "you" of the card's text. For a Trap, that is the victim.
        card: The id of the card that has the text. For a table rule, it is the name of the set.
            ``None`` means that there is no card.
        other: The player who caused the effect, or ``None``. It can be the same as ``seat``. In an
            answer to another player's event or step, it is that player.
        target: The card or the side that the effect is aimed at, or ``None``. In an answer to an
            event or a step, it is the card of that event or step.
        amount: The number of the event, the step or the roll that the effect follows. After a cost
            in levels, it is the number of levels paid. ``ThatMany`` reads it.
        paid: The cards that the cost took.
        those: The cards of the event or the step, if it has several. Otherwise it is empty.
    """

    seat: SeatId
    card: SourceId | None = None
    other: SeatId | None = None
    target: Annotated[str, Role.TARGET] | None = None
    amount: int = field(default=0, kw_only=True)
    paid: tuple[CardId, ...] = field(default=(), kw_only=True)
    those: tuple[SourceId, ...] = field(default=(), kw_only=True)

    def for_player(self, seat: int) -> "Scope":
        """Return the scope in which an effect of this one happens to another player.

        Args:
            seat: The player to whom the effect happens.

        Returns:
            A copy with the new ``seat``, whose ``other`` is this scope's player.

        Example:
            >>> from munchkin_core.extend import Scope
            >>> scope = Scope(0, "stink_bomb").for_player(2)
            >>> scope.seat, scope.card, scope.other
            (2, 'stink_bomb', 0)
        """
        return Scope(
            seat,
            self.card,
            self.seat,
            self.target,
            amount=self.amount,
            paid=self.paid,
            those=self.those,
        )
