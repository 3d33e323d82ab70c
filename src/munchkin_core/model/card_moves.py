"""The moves of cards from place to place, which a frontend can animate."""

from attrs import frozen

from munchkin_core.model.building import quick
from munchkin_core.model.roles import CardId, SeatId
from munchkin_core.model.terms import Zone


@frozen(weakref_slot=False)
class Place:
    """A place where a card can lie, such as one player's hand or the Door discards.

    It is the source or the destination of a ``CardMove``.
    """

    zone: Zone
    """The kind of place."""
    seat: SeatId | None = None
    """The player whose hand, table or peek it is. It is ``None`` for the other zones."""
    pile: str | None = None
    """The pile whose draw pile or discards it is. It is ``None`` for the other zones.

    It is ``"doors"``, ``"treasures"``, or the name of a pile that a set declares.
    """


@quick
@frozen(weakref_slot=False)
class CardMove:
    """The move of one card from one place to another, which a frontend can animate.

    ``View.moves`` has the moves of the last action. One action can move the same card several
    times. Events say why things happened, and moves say only where the cards went.

    Example:
        >>> from munchkin_core import apply, view
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(), Seat(), doors=[Monster("ogre", level=4)])
        >>> for move in view(apply(state, KickDoor(0)), 1).moves:
        ...     print(move.card, move.source.zone, move.destination.zone)
        ogre deck fight
    """

    card: CardId | None
    """The card's id, or ``None`` in the view of a seat that did not see the card.

    A seat sees a card that is ``face_up``, and a card that leaves or reaches its own hand or peek.
    """
    source: Place
    """The place that the card came from."""
    destination: Place
    """The place that the card went to."""
    deck: str
    """The deck or pile that the card belongs to. Use it to draw the back of a hidden card."""
    face_up: bool
    """Whether everyone saw the card."""
