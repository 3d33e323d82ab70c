"""The moves of cards from place to place, which a frontend can animate."""

from attrs import frozen

from munchkin_core.model.building import quick
from munchkin_core.model.roles import CardId, SeatId
from munchkin_core.model.terms import Zone


@frozen(weakref_slot=False)
class Place:
    """Where a card lies."""

    zone: Zone
    seat: SeatId | None = None
    """Whose hand, table or peek it is."""
    pile: str | None = None
    """Whose draw pile or discards it is: ``"doors"``, ``"treasures"``, or a pile of a set."""


@quick
@frozen(weakref_slot=False)
class CardMove:
    """A card went from its ``source`` to its ``destination``."""

    card: CardId | None
    """The card, or ``None`` if the viewer did not see it."""
    source: Place
    destination: Place
    deck: str
    """The deck or pile that the card belongs to, which its back shows."""
    face_up: bool
    """Whether everyone saw the card."""
