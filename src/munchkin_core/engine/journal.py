"""The notes that a draft keeps of the cards that it moves, and the moves that they add up to."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from munchkin_core.model.card_moves import CardMove, Place
from munchkin_core.model.events import Event
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Zone
from munchkin_core.queries.places import is_face_up

place: Final = lru_cache(maxsize=1024)(Place)
"""Returns a place. States share the places, which keeps them small."""

ASIDE: Final = place(Zone.ASIDE)


class Note(NamedTuple):
    """One step of a card, and the number of ``events`` that the action had caused by then."""

    card: str
    source: Place
    destination: Place
    events: int


def _is_open(table: Table, where: Place) -> bool:
    if where.zone is Zone.DECK:
        return is_face_up(table, str(where.pile))
    return where.zone not in (Zone.HAND, Zone.PEEK)


def moves_of(table: Table, notes: Sequence[Note], events: Sequence[Event]) -> tuple[CardMove, ...]:
    """Return the moves of one action, in order.

    The engine lays a card aside on its way, even a face-down one, so those two steps are one move.
    No other steps are joined: that would tell that two face-down cards were the same one.

    A card that goes between hidden places is face up if an event names it on its way.
    """
    legs: list[tuple[Note, Note]] = []
    waiting: dict[str, int] = {}
    for note in notes:
        at = waiting.pop(note.card, None) if note.source.zone is Zone.ASIDE else None
        if at is None:
            at = len(legs)
            legs.append((note, note))
        legs[at] = (legs[at][0], note)
        if note.destination.zone is Zone.ASIDE:
            waiting[note.card] = at
    moves, traits = [], table.rulebook.traits
    for (card, source, _, start), (_, _, destination, end) in legs:
        if source != destination:
            face_up = (
                _is_open(table, source)
                or _is_open(table, destination)
                or any(card in Event.its_cards(event) for event in events[start : end + 1])
            )
            moves.append(CardMove(card, source, destination, str(traits[card].deck), face_up))
    return tuple(moves)
