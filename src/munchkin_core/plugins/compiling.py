"""Compiles sets into a rulebook: prefixes the ids, checks the cards, and tags the sets' classes."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import attrs

from munchkin_core.model.card import Card
from munchkin_core.model.errors import PluginError, SetupError
from munchkin_core.model.families import family
from munchkin_core.model.pieces import Piece, walk
from munchkin_core.model.rulebook import Contents, Rulebook, rulebook_of
from munchkin_core.model.words import quote
from munchkin_core.plugins.discovery import find
from munchkin_core.plugins.reading import SetDefinition, read
from munchkin_core.plugins.tags import Tags, core_types
from munchkin_core.plugins.validating import card_problems, problems


def compile_sets(
    sets: Sequence[object], *, loose: Sequence[Card] = (), left_out: Sequence[str] = ()
) -> Rulebook:
    """Return the rulebook for some sets, each given as an installed name or a plugin.

    ``loose`` holds extra cards that belong to no set.
    """
    definitions = gather(sets)
    parts = [contents_of(definition) for definition in definitions]
    if problems := [problem for card in loose for problem in card_problems(card, loose=True)]:
        raise SetupError("; ".join(problems))
    cards = [*(card for part in parts for card in part.cards), *loose]
    ids = {card.id for card in cards}
    if len(ids) < len(cards):
        twice = next(card.id for card in loose if sum(c.id == card.id for c in cards) > 1)
        raise SetupError(f"Two different cards have the id {twice!r}.")
    for name in left_out:
        if name not in ids:
            raise SetupError(f"{quote(name)} cannot be left out: this game has no card of that id.")
    contents = Contents(
        sets=tuple(definition.info for definition in definitions),
        cards=tuple(card for card in cards if card.id not in left_out),
        rules=tuple(rule for part in parts for rule in part.rules),
        types=own_types(definitions, loose),
        locales=tuple(locale for part in parts for locale in part.locales),
    )
    return rulebook_of(contents)


def rulebook_for(sets: Sequence[object], left_out: tuple[str, ...] = ()) -> Rulebook:
    """Like :func:`compile_sets`, but the result is cached if all the sets are given by name."""
    if all(isinstance(name, str) for name in sets):
        return _installed_rulebook(tuple(sets), tuple(sys.path), left_out)
    return compile_sets(sets, left_out=left_out)


@lru_cache(maxsize=32)
def _installed_rulebook(
    names: tuple[str, ...], search_path: tuple[str, ...], left_out: tuple[str, ...]
) -> Rulebook:
    """Compile installed sets.

    ``search_path`` decides which are found, so it is in the cache key. The cache makes
    ``new_game`` about 60 times as fast (``tests/tools/benchmarks/caches.py``).
    """
    return compile_sets(names, left_out=left_out)


def gather(sets: Iterable[object]) -> list[SetDefinition]:
    """Read sets, and return them in the order of their names."""
    found: dict[str, SetDefinition] = {}
    for given in sets:
        definition = read(find(given), given) if isinstance(given, str) else read(given)
        name = definition.info.name
        if name in found:
            raise PluginError(
                f"Two sets are called {name!r}: {found[name].source} and {definition.source}."
            )
        found[name] = definition
    return [found[name] for name in sorted(found)]


def contents_of(definition: SetDefinition) -> Contents:
    """Return one set's cards and rules under their full ids.

    Raises one ``PluginError`` that lists all the set's problems.
    """
    name = definition.info.name
    if found := list(problems(definition)):
        raise PluginError(f"Set {name!r}: " + "; ".join(found))
    return Contents(
        sets=(definition.info,),
        cards=tuple(_qualify(card, name, id=f"{name}/{card.id}") for card in definition.cards),
        rules=tuple((name, _qualify(rule, name)) for rule in definition.rules),
        locales=(definition.locale,) if definition.locale else (),
    )


def _full_id(ref: Any, name: str) -> Any:
    if isinstance(ref, tuple):
        return tuple(_full_id(part, name) for part in ref)
    return f"{name}/{ref}" if isinstance(ref, str) and "/" not in ref else ref


def _qualify(value: Any, name: str, **changes: object) -> Any:
    """Add the set's prefix to each id within a value that has no prefix."""
    if isinstance(value, tuple):
        return tuple(_qualify(part, name) for part in value)
    if not isinstance(value, Piece):
        return value
    for field in attrs.fields(type(value)):
        part = getattr(value, field.name)
        if field.name in value.refs and part:
            changes[field.name] = _full_id(part, name)
        elif part and isinstance(part, tuple | Piece) and (full := _qualify(part, name)) != part:
            changes[field.name] = full
    return attrs.evolve(value, **changes) if changes else value


def _classes_in(values: tuple[Piece, ...]) -> Iterator[type[Piece]]:
    for piece in walk(values):
        yield type(piece)
        for field in attrs.fields(type(piece)):
            if isinstance(part := getattr(piece, field.name), type) and issubclass(part, Piece):
                yield part


def own_types(definitions: Sequence[SetDefinition], loose: Sequence[Card] = ()) -> Tags:
    """Return the sets' own classes under prefixed tags.

    A class that two sets use has a tag from each, and is written under the first.
    """
    claims = [(f"{o.info.name}/", cls) for o in definitions for cls in o.types]
    for definition in definitions:
        claims += [
            (f"{definition.info.name}/", c)
            for c in _classes_in(definition.cards + definition.rules)
        ]
    claims += [("local/", cls) for cls in _classes_in(tuple(loose))]
    tags: dict[tuple[str, type], type[Piece]] = {}
    for prefix, cls in dict.fromkeys(claims):
        if cls in core_types() or (prefix == "local/" and cls in tags.values()):
            continue
        other = tags.setdefault((prefix + cls.tag, family(cls)), cls)
        if other is not cls:
            raise PluginError(
                f"Set {prefix[:-1]!r}: two classes have the tag {cls.tag!r}: "
                f"{other.__module__}.{other.__name__} and {cls.__module__}.{cls.__name__}"
            )
    return tuple((tag, cls) for (tag, _), cls in tags.items())
