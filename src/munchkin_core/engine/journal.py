"""The notes that a draft keeps of the cards that it moves, and the moves that they add up to."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from munchkin_core.model.card_moves import CardMove, Place
from munchkin_core.model.events import Event
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Zone
from munchkin_core.queries.places import is_face_up


@cache
def place(zone: Zone, seat: int | None, pile: str | None) -> Place:
    """Return the one value for a place. States share the places, which keeps them small."""
    return Place(zone, seat, pile)


ASIDE: Final = place(Zone.ASIDE, None, None)

Note = tuple[str, Place, Place, int]
"""A card, its source, its destination, and the number of events that the action had caused."""

_HIDDEN: Final = (Zone.HAND, Zone.PEEK, Zone.DECK)


def _is_open(table: Table, where: Place) -> bool:
    return where.zone not in _HIDDEN or (where.pile is not None and is_face_up(table, where.pile))


def moves_of(table: Table, notes: Sequence[Note], events: Sequence[Event]) -> tuple[CardMove, ...]:
    """Return the moves of one action, in order.

    The engine lays a card aside on its way, even a face-down one, so those two steps are one move.
    No other steps are joined: that would tell that two face-down cards were the same one.

    A card that goes between hidden places is face up if an event names it on its way.
    """
    legs: list[tuple[Note, Note]] = []
    waiting: dict[str, int] = {}
    for note in notes:
        card, source, destination, _ = note
        at = waiting.pop(card, None) if source is ASIDE else None
        if at is None:
            at = len(legs)
            legs.append((note, note))
        else:
            legs[at] = (legs[at][0], note)
        if destination is ASIDE:
            waiting[card] = at
    moves, traits = [], table.rulebook.traits
    for (card, source, _, start), (_, _, destination, end) in legs:
        if source is not destination:
            face_up = _is_open(table, source) or _is_open(table, destination)
            for event in () if face_up else events[start : end + 1]:
                face_up = face_up or card in Event.its_cards(event)
            moves.append(CardMove(card, source, destination, str(traits[card].deck), face_up))
    return tuple(moves)
