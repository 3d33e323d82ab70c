"""A Hypothesis strategy for cards. It reads the public classes' fields, so it covers them all."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import cache
from types import NoneType
from typing import Any, Final, Literal, get_args, get_origin

import attrs
from hypothesis import strategies as st

from munchkin_core import actions, effects, events
from munchkin_core import cards as kinds
from munchkin_core.engine.setup import checked_sets
from munchkin_core.model.amount import Amount
from munchkin_core.model.annotations import hints, is_union
from munchkin_core.model.card import Card
from munchkin_core.model.events import Event
from munchkin_core.model.filters import Filter
from munchkin_core.model.pieces import Piece, walk
from munchkin_core.plugins.compiling import rulebook_for
from munchkin_core.plugins.linking import undeclared
from munchkin_core.plugins.validating import card_problems

_DEPTH: Final = 3
_FIXED: Final = ("id", "name", "flavor", "copies", "keywords", "pile", "todo")
_WANTED: Final = ("rules", "effect", "bad_stuff")
_RARE: Final = (
    "among",
    "only_cards",
    "only_players",
    "works_from",
    "before",
    "after",
    "at_once",
    "sort",
)
_KEYWORDS: Final = (
    "item", "monster", "class", "trap", "one_shot", "big", "headgear", "power", "undead", "door",
    "treasure", "sidekick", "origin", "attachment", "enhancer",
)  # fmt: skip
_WEIGHTS: Final[dict[type, int]] = {
    effects.On: 8,
    effects.Ability: 6,
    effects.Before: 6,
    effects.Prevent: 3,
    effects.Change: 3,
    kinds.Monster: 3,
    kinds.Trap: 3,
    kinds.Instant: 3,
    kinds.Item: 2,
}
_NUMBERS: Final = {
    "bonus": (1, 3, 5, -2, -5, 10),
    "by": (1, 2, -1, -2),
    "gold": (100, 400, 1000, 2500),
    "level": (2, 1, 5, 9, 14),
    "up_to": (3, 1, 5, 6),
    "treasures": (1, 0, 2, 4),
    "levels": (1, 2, 0),
    "times": (2, 1, -1, 0),
}


def _all_classes(base: type[Piece]) -> list[type[Piece]]:
    """Return the public classes of a family, the simplest first and the richest repeated."""
    public = [getattr(m, name) for m in (kinds, effects, actions, events) for name in m.__all__]
    found = [c for c in public if isinstance(c, type) and issubclass(c, base) and not c.abstract]
    found.sort(key=lambda cls: len(attrs.fields(cls)))
    return [cls for cls in found for _ in range(_WEIGHTS.get(cls, 1))]


_hints: Final[Callable[[type], dict[str, Any]]] = hints
_classes: Final[Callable[[type], list[type[Piece]]]] = cache(_all_classes)


class _CardBuilder:
    """Builds one card from the choices that Hypothesis makes."""

    def __init__(self, draw: st.DrawFn, words: Mapping[str, Sequence[str]]) -> None:
        self.draw, self.words, self.named = draw, words, 0

    def one_of(self, options: Sequence[Any]) -> Any:
        return options[self.draw(st.integers(0, len(options) - 1))]

    def piece(self, base: type[Piece], depth: int) -> Any:
        """Return a piece of a family, trying again until its class accepts the values."""
        while True:
            cls = self.one_of(_classes(base))
            needed = [f.name for f in attrs.fields(cls) if f.default is attrs.NOTHING]
            if depth >= _DEPTH and any(_nests(_hints(cls)[name]) for name in needed):
                continue
            for _ in range(4):
                try:
                    return _bounded(cls(**self._arguments(cls, depth)))
                except ValueError:
                    continue

    def _arguments(self, cls: type[Piece], depth: int) -> dict[str, Any]:
        given: dict[str, Any] = {}
        if issubclass(cls, Card):
            given["id"] = f"{cls.tag}_{self.one_of(range(100))}"
        elif "per_turn" in _hints(cls):
            self.named += 1
            given["name"] = f"ability_{self.named}"
        for field in attrs.fields(cls):
            name, hint = field.name, _hints(cls)[field.name]
            is_fixed = name in _FIXED and issubclass(cls, Card)
            if is_fixed or name in given or (name == "rules" and issubclass(cls, kinds.Instant)):
                continue
            odds = [False, True, True, True] if name in _WANTED else [False, False, True]
            if issubclass(cls, Filter | Amount) or name in _RARE:
                odds = [*[False] * 9, True]
            optional = field.default is not attrs.NOTHING
            if optional and ((depth >= _DEPTH and _nests(hint)) or not self.one_of(odds)):
                continue
            allowed = getattr(field.validator, "options", None)
            if name in cls.refs or allowed:
                given[name] = self.one_of(allowed or self.words["identity"])
            else:
                given[name] = self._value(name, hint, depth + 1)
        return given

    def _value(self, name: str, hint: Any, depth: int) -> Any:
        parts = [part for part in get_args(hint) if part is not NoneType]
        if is_union(hint):  # mostly the first, which is the plainest
            others = [part for part in parts[1:] if depth < _DEPTH or not _nests(part)]
            return self._value(name, self.one_of([*parts[:1] * 4, *others]), depth)
        if get_origin(hint) is Literal:
            return self.one_of(parts)
        if get_origin(hint) is tuple:
            return tuple(self._value(name, parts[0], depth) for _ in range(self.one_of((1, 2))))
        if get_origin(hint) is type:
            return self.one_of([c for c in _classes(parts[0]) if issubclass(c, Event)])
        if issubclass(hint, Piece):
            return self.piece(hint, depth)
        if issubclass(hint, Enum):
            return self.one_of(list(hint))
        if hint is int:
            return self.one_of(_NUMBERS.get(name, (1, 2, 3)))
        return self.one_of((True, False) if hint is bool else self.words.get(name, self.words[""]))


def _nests(hint: Any) -> bool:
    if get_origin(hint) is not None:
        return get_origin(hint) is not type and _nests(get_args(hint)[0])
    return isinstance(hint, type) and issubclass(hint, Piece)


def _bounded(piece: Piece) -> Piece:
    """Stop a forced trigger from repeating forever: cap it, or make it optional if it kills."""
    if not isinstance(piece, effects.On) or piece.optional:
        return piece
    if any(isinstance(part, effects.Death) for part in walk(piece)):
        return attrs.evolve(piece, may=True)
    return attrs.evolve(piece, per_turn=piece.per_turn or 2)


def cards(sets: Sequence[object] = ()) -> st.SearchStrategy[Card]:
    """Return a Hypothesis strategy for valid cards of every kind.

    The cards are made from all the built-in effects, conditions and rules, and are not balanced.
    Use them to test code that must work with any card, or in ``GameMachine.extra_cards``. Two
    cards may have the same id, so give a list of them ``unique_by=lambda card: card.id``.

    Args:
        sets: The sets whose identities, keywords, piles and stats the cards may name.

    Returns:
        A strategy that generates cards. They can go straight into a ``scenario()`` with those sets.

    Raises:
        SetupError: If a set is unknown.
        PluginError: If a set cannot be loaded.

    Example:
        >>> from hypothesis import given, settings
        >>> from munchkin_core.testing import Seat, cards, scenario
        >>> @settings(max_examples=2, derandomize=True, deadline=None)
        ... @given(cards())
        ... def test_any_card_can_be_held(card):
        ...     state = scenario(Seat(hand=[card]), Seat())
        ...     print(state.players[0].hand == (card.id,))
        >>> test_any_card_can_be_held()
        True
        True
    """
    book = rulebook_for(checked_sets(sets))
    known = book.contents.cards
    words = {
        "": [*_KEYWORDS, *dict.fromkeys(word for card in known for word in card.keywords)],
        "identity": [card.id for card in known if book.traits[card.id].sort] or ["absent/nobody"],
        "sort": ["style", "race", "class"],
        "pile": [str(deck) for deck in book.decks],
        "slot": [*book.slots] or ["headgear"],
        "stat": [*book.stats] or ["hand_limit"],
    }

    @st.composite
    def card(draw: st.DrawFn) -> Card:
        builder = _CardBuilder(draw, words)
        while True:
            made: Card = builder.piece(Card, 0)
            if not (
                any(card_problems(made, loose=True)) or any(undeclared([made], book.sets, [made]))
            ):
                return made

    return card()
