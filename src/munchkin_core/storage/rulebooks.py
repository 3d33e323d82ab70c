"""Stores a whole rulebook: its sets, every card's definition and the table rules."""

import json
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final

from attrs import evolve, field, frozen

from munchkin_core.model.card import Card
from munchkin_core.model.english import English
from munchkin_core.model.errors import LoadError
from munchkin_core.model.families import family
from munchkin_core.model.pieces import walk
from munchkin_core.model.rendering import render
from munchkin_core.model.rule import Modifier
from munchkin_core.model.rulebook import Contents, Rulebook, SetInfo, rulebook_of
from munchkin_core.model.words import quote
from munchkin_core.plugins.compiling import own_types
from munchkin_core.plugins.linking import check_together, undeclared
from munchkin_core.plugins.reading import SetDefinition
from munchkin_core.plugins.validating import card_problems
from munchkin_core.storage.codec import Codec
from munchkin_core.storage.codec_errors import CodecError
from munchkin_core.storage.envelope import Document, canonical, require_loadable
from munchkin_core.storage.game_codecs import codec_for, codec_with
from munchkin_core.storage.sets import locate, migrated
from munchkin_core.text.describing import card_face

MOST_CARDS: Final = 20_000
"""The maximum number of cards in a saved game, copies included."""


@frozen
class _Stored:
    sets: tuple[SetInfo, ...]
    cards: tuple[Card, ...]
    rules: tuple[tuple[str, Modifier], ...]


@frozen
class _Source:
    """A stored rulebook, its sets' current versions, and classes for a scenario's own cards."""

    text: str
    found: tuple[SetDefinition, ...] = field(hash=False)
    extra_classes: tuple[Any, ...]


@lru_cache(maxsize=32)
def rulebook_json(book: Rulebook) -> str:
    """Return a rulebook as canonical JSON. Raises ``MunchkinError`` if it would not load.

    The cache makes ``dumps`` about 30 times as fast (``tests/tools/benchmarks/caches.py``).
    """
    contents = book.contents
    stored = _Stored(contents.sets, contents.cards, contents.rules)
    text = canonical(codec_for(book).unstructure(stored))
    try:
        _check(stored)
        _check_texts(book)
    except LoadError as error:
        require_loadable(str(error).removesuffix("."))
    return text


def read_part(codec: Codec, data: object, hint: Any, *path: str) -> Any:
    """Read a part of a document as a type. Raises ``LoadError``, with the path to the fault."""
    try:
        return codec.structure(data, hint)
    except CodecError as error:
        error.path[:0] = path
        raise LoadError(f"The saved game cannot be read: {error}") from error


def open_rulebook(document: Document, plugins: Sequence[object]) -> tuple[Rulebook, dict[str, Any]]:
    """Return a document's rulebook, and its other parts at the sets' current versions."""
    parts = document.parts.copy()
    stored = parts.pop("rulebook")
    if not isinstance(stored, dict):
        raise LoadError(f"The saved game's rulebook must be an object, not {quote(stored)}.")
    saved = read_part(codec_with(()), stored.get("sets"), tuple[SetInfo, ...], "rulebook", "sets")
    found, extra_classes = locate(saved, plugins)
    text = document.rulebook
    if (converted := migrated(stored, saved, found)) is not stored:
        text = canonical(converted)
    book = _compiled(_Source(text, tuple(evolve(o, migrate=None) for o in found), extra_classes))
    return book, migrated(parts, saved, found)


@lru_cache(maxsize=32)
def _compiled(source: _Source) -> Rulebook:
    """Compile stored definitions against the sets' current classes.

    The cache makes ``loads`` about 25 times as fast (``tests/tools/benchmarks/caches.py``).
    """
    found = source.found
    local = {(cls.tag, family(cls)): cls for cls in reversed(source.extra_classes)}
    tags: Any = (*own_types(found), *((f"local/{tag}", cls) for (tag, _), cls in local.items()))
    stored = read_part(codec_with(tags), json.loads(source.text), _Stored, "rulebook")
    _check(stored)
    sets = zip(stored.sets, found, strict=True)
    book = rulebook_of(
        Contents(
            sets=tuple(evolve(then, version=now.info.version) for then, now in sets),
            cards=stored.cards,
            rules=stored.rules,
            types=own_types(found, stored.cards),
            locales=tuple(definition.locale for definition in found if definition.locale),
        )
    )
    _check_texts(book)
    return book


def _check(stored: _Stored) -> None:
    for card in stored.cards:
        for problem in card_problems(card, loose=True):
            raise LoadError(f"The saved game has a faulty {problem}.")
    check_together(stored.sets)
    parts = (*stored.cards, *(rule for _, rule in stored.rules))
    for _, problem in undeclared(parts, stored.sets, stored.cards):
        raise LoadError(f"The saved game has a card or a rule with an {problem.partition(';')[0]}.")
    for card_id, count in Counter(card.id for card in stored.cards).items():
        if count > 1:
            raise LoadError(f"The saved game defines the card {card_id!r} twice.")
    if sum(card.copies for card in stored.cards) > MOST_CARDS:
        raise LoadError(f"The saved game has too many cards: the limit is {MOST_CARDS:,}.")
    for name, _ in stored.rules:
        if all(name != info.name for info in stored.sets):
            raise LoadError(f"A table rule comes from {quote(name)}, which is no set of the game.")


def _check_texts(book: Rulebook) -> None:
    """Raise ``LoadError`` if a card or a table rule has no rules text.

    The engine's internal effects have no text, so this finds a card that uses one.
    """
    parts: list[tuple[str, Card | Modifier]] = [(card.id, card) for card in book.contents.cards]
    for source, part in (*parts, *book.contents.rules):
        if any(type(piece) in book.plugin_classes for piece in walk(part)):
            continue  # the save must still load if a set's own class has no text
        try:
            if isinstance(part, Card):
                card_face(book, source)
            else:
                render(part.text(), English((), book))
        except Exception as error:
            raise LoadError(f"The rules of {source!r} make no sense: {quote(error)}.") from error
