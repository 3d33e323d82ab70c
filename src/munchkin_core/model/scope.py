"""The scope of an effect or a rule: the player and the card that it is about."""

from typing import Annotated

from attrs import frozen

from munchkin_core.model.roles import Role, SeatId, SourceId


@frozen
class Scope:
    """The player and the card that an effect or a rule is about. Everyone sees it.

    ``seat`` is the "you" of the card's text, and ``card`` is the card that has the text (for a
    table rule, its set's name). ``other`` is the player who caused the effect, and ``target`` is
    the card or side that it is aimed at.
    """

    seat: SeatId
    card: SourceId | None = None
    other: SeatId | None = None
    target: Annotated[str, Role.TARGET] | None = None
