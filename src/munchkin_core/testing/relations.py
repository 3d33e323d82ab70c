"""What can be told about a card without playing it: what it names, and whose code it runs."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Final

import attrs

from munchkin_core.model.card import Card
from munchkin_core.model.filters import Cards
from munchkin_core.model.pieces import walk
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.plugins.tags import core_types
from munchkin_core.plugins.validating import references
from munchkin_core.testing.memory import reach_of

_KEYWORD_FIELDS: Final = ("keyword", "per", "on", "slot")
_MOST_NAMED: Final = 20


def base_id(card: str) -> str:
    """Return the id that all copies of a card share."""
    return card.partition("#")[0]


def is_own(value: object) -> bool:
    """Return whether a piece is of a set's own class."""
    return type(value) not in core_types()


def has_own_code(value: object) -> bool:
    """Return whether a value contains a piece of a set's own class."""
    return any(map(is_own, walk(value)))


def keywords(value: object) -> list[str]:
    """Return the keywords by which a card or a rule selects cards."""
    words = (getattr(piece, name, None) for piece in walk(value) for name in _KEYWORD_FIELDS)
    return list(dict.fromkeys(str(word) for word in words if isinstance(word, str)))


def named_by(value: object) -> list[str]:
    """Return the ids and the keywords that a card names, as many as one table can show."""
    kinds = [str(piece.kind) for piece in walk(value) if isinstance(piece, Cards) and piece.kind]
    return list(dict.fromkeys((*references(value), *keywords(value), *kinds)))[:_MOST_NAMED]


def renamed(value: Any, names: Mapping[str, str]) -> Any:
    """Return a value with other ids for some cards."""
    if isinstance(value, tuple):
        return tuple([renamed(part, names) for part in value])
    if attrs.has(cls := type(value)) and not isinstance(value, Card):
        parts = {f.alias: renamed(getattr(value, f.name), names) for f in attrs.fields(cls)}
        return attrs.evolve(value, **parts)
    return names.get(value, value) if isinstance(value, str) else value


@lru_cache(maxsize=16)
def suspects(book: Rulebook) -> frozenset[str]:
    """Return the cards and the sets' names whose rules run own code or look at hidden cards.

    A card that own code names by its id is one too.
    """

    def is_suspect(value: object) -> bool:
        return any(is_own(p) or (isinstance(p, Cards) and p.is_hidden) for p in walk(value))

    ids = {card.id for card in book.contents.cards if is_suspect(card)}
    ids.update(reach_of(book).words())
    sets = [name for name, rule in book.contents.rules if is_suspect(rule)]
    return frozenset((*(card for card in book.cards if base_id(card) in ids), *sets))
