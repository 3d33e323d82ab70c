"""Compiles sets into a rulebook: prefixes the ids, checks the cards, and tags the sets' classes."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import attrs

from munchkin_core.model.card import Card
from munchkin_core.model.errors import PluginError, SetupError
from munchkin_core.model.families import family
from munchkin_core.model.pieces import Piece, walk
from munchkin_core.model.rulebook import Contents, Rulebook, rulebook_of
from munchkin_core.model.words import quote, refuse
from munchkin_core.plugins.amending import check_amendments, with_amendments
from munchkin_core.plugins.discovery import find
from munchkin_core.plugins.ids import qualify
from munchkin_core.plugins.linking import (
    check_together,
    required_by,
    required_first,
    undeclared,
)
from munchkin_core.plugins.reading import SetDefinition, read
from munchkin_core.plugins.tags import Tags, core_types
from munchkin_core.plugins.validating import card_problems, problems


def compile_sets(
    sets: Sequence[object], *, loose: Sequence[Card] = (), left_out: Sequence[str] = ()
) -> Rulebook:
    """Return the rulebook for some sets, each given as an installed name or a plugin.

    ``loose`` holds extra cards that belong to no set.
    """
    definitions = linked(gather(sets))
    parts = [contents_of(definition) for definition in definitions]
    if problems := [problem for card in loose for problem in card_problems(card, loose=True)]:
        raise SetupError("; ".join(problems))
    cards = [*with_amendments([c for part in parts for c in part.cards], definitions), *loose]
    ids = {card.id for card in cards}
    if len(ids) < len(cards):
        twice = next(card.id for card in loose if sum(c.id == card.id for c in cards) > 1)
        raise SetupError(f"Two different cards have the id {twice!r}.")
    for name in left_out:
        if name not in ids:
            raise SetupError(
                refuse(
                    "unknown_left_out",
                    "{name} cannot be left out: this game has no card of that id.",
                    name=quote(name),
                )
            )
    ids.difference_update(left_out)
    contents = Contents(
        sets=tuple(definition.info for definition in definitions),
        cards=tuple(card for card in cards if card.id in ids),
        rules=tuple(rule for part in parts for rule in part.rules),
        types=own_types(definitions, loose),
        locales=tuple(locale for part in parts for locale in part.locales),
    )
    unchecked: Sequence[Piece] = loose
    if any(info.requires for info in contents.sets):
        unchecked = (*cards, *(rule for _, rule in contents.rules))
    for part, problem in undeclared(unchecked, contents.sets, cards):
        where = f"Card {part.id!r}" if isinstance(part, Card) else "A table rule"
        raise SetupError(f"{where}: {problem}")
    return rulebook_of(contents)


def linked(definitions: Sequence[SetDefinition]) -> list[SetDefinition]:
    """Check that sets fit together, and finish reading the set files that need the others."""
    check_together([definition.info for definition in definitions])
    done = {definition.info.name: definition for definition in definitions}
    for definition in required_first(definitions):
        if definition.finish:
            required = [done[name] for name in sorted(required_by(definition, definitions))]
            cards = {f"{o.info.name}/{card.id}": card for o in required for card in o.cards}
            done[definition.info.name] = read(definition.finish(own_types(required), cards))
    check_amendments(list(done.values()))
    return list(done.values())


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
    ``new_game`` about 4 times as fast (``tests/tools/benchmarks/caches.py``).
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
    return _checked_contents(_SameSet(definition))


@attrs.frozen
class _SameSet:
    """Equal for a set that gave the very same objects again.

    Equal objects are not enough: ``True`` equals ``1``, but only one of them is a valid bonus.
    """

    definition: SetDefinition = attrs.field(eq=False)
    key: tuple[object, ...] = attrs.field(init=False)

    @key.default
    def _identities(self) -> tuple[object, ...]:
        given = self.definition
        return given.info, given.locale, *map(id, (*given.cards, *given.rules, *given.types))


@lru_cache(maxsize=64)
def _checked_contents(same: _SameSet) -> Contents:
    """Check a set, and prefix its ids.

    The cache makes a ``scenario`` with a card of its own about 16 times as fast
    (``tests/tools/benchmarks/caches.py``).
    """
    definition = same.definition
    name = definition.info.name
    if found := list(problems(definition)):
        raise PluginError(f"Set {name!r}: " + "; ".join(found))
    return Contents(
        sets=(definition.info,),
        cards=tuple(qualify(card, name, id=f"{name}/{card.id}") for card in definition.cards),
        rules=tuple((name, qualify(rule, name)) for rule in definition.rules),
        locales=(definition.locale,) if definition.locale else (),
    )


def _classes_in(values: tuple[object, ...]) -> Iterator[type[Piece]]:
    for piece in walk(values):
        yield type(piece)
        for field in attrs.fields(type(piece)):
            if isinstance(part := getattr(piece, field.name), type) and issubclass(part, Piece):
                yield part


@lru_cache(maxsize=64)
def _classes_used(same: _SameSet) -> tuple[type[Piece], ...]:
    """Return the classes in a set's cards and rules.

    The cache makes a ``scenario`` with a card of its own about twice as fast.
    """
    return tuple(dict.fromkeys(_classes_in((same.definition.cards, same.definition.rules))))


def own_types(definitions: Sequence[SetDefinition], loose: Sequence[Card] = ()) -> Tags:
    """Return the sets' own classes under prefixed tags.

    A class that two sets use has a tag from each, and is written under the first. A set does not
    claim the classes of a set that it requires.
    """
    claims = [(f"{o.info.name}/", cls) for o in definitions for cls in o.types]
    for definition in definitions:
        changes = tuple((a.add_rules, a.changes) for a in definition.amendments)
        used = (*_classes_used(_SameSet(definition)), *_classes_in(changes))
        claims += [(f"{definition.info.name}/", cls) for cls in used]
    for definition in required_first(definitions):
        required = [f"{name}/" for name in required_by(definition, definitions)]
        theirs = {cls for prefix, cls in claims if prefix in required}
        own = f"{definition.info.name}/"
        claims = [(prefix, cls) for prefix, cls in claims if prefix != own or cls not in theirs]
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
