"""Finds the problems in a set's definitions, without playing a game."""

import re
from collections.abc import Iterator
from typing import Final

import attrs

from munchkin_core.model.actions import Action, CustomAction
from munchkin_core.model.activated import Activated
from munchkin_core.model.card import Card, Traits
from munchkin_core.model.filters import Filter
from munchkin_core.model.pieces import ALL, Piece, Seen, walk
from munchkin_core.model.rule import Modifier
from munchkin_core.model.typecheck import mistyped
from munchkin_core.model.words import quote
from munchkin_core.plugins.blame import describe_error
from munchkin_core.plugins.linking import undeclared
from munchkin_core.plugins.reading import SetDefinition
from munchkin_core.plugins.suggesting import Hints
from munchkin_core.plugins.tags import core_types

MOST_COPIES: Final = 1000
TWICE: Final = "the id is used twice"
_DEEPEST_FILTER: Final = 6
_ID: Final = r"\w[\w' .-]{0,99}"


def problems(definition: SetDefinition) -> Iterator[str]:
    """Yield each problem in a set's definitions, prefixed with its card or "table rule"."""
    for source, problem in faults(definition):
        if isinstance(source, Card):
            yield f"card {quote(source.id)}: {problem}"
        else:
            yield f"table rule: {problem}" if isinstance(source, Modifier) else problem


def faults(definition: SetDefinition) -> Iterator[tuple[Piece | type[Piece], str]]:
    """Yield each faulty card, table rule or class of a set, with a description of its fault."""
    name = definition.info.name
    own: set[str] = set()
    for card in definition.cards:
        if isinstance(card.id, str):
            if card.id in own:
                yield card, TWICE
            own.add(card.id)
    valid: list[Piece] = []
    for part in (*definition.cards, *definition.rules):
        found = _card_problems(part, False) if isinstance(part, Card) else _piece_problems(part)
        yield from ((part, problem) for problem in found)
        valid += [] if found else [part]
    if not definition.info.requires:  # otherwise only the whole game can tell
        cards = [part for part in valid if isinstance(part, Card)]
        yield from undeclared(valid, [definition.info], cards)
    hints = Hints(own)
    for source in (*definition.cards, *definition.rules):
        for ref in references(source):
            bare = ref.removeprefix(f"{name}/")
            if "/" not in bare and bare not in own:
                hint = hints(bare)
                yield source, f"it refers to {quote(ref)}, which is not a card of this set{hint}"
    for cls in definition.types:
        yield from ((cls, problem) for problem in _class_problems(cls))


def references(value: object) -> list[str]:
    """Return the card ids that a card or a rule names."""
    named = (getattr(piece, field, None) for piece in walk(value) for field in piece.refs)
    refs = (ref for part in named for ref in (part if isinstance(part, tuple) else (part,)))
    return list(dict.fromkeys(ref for ref in refs if isinstance(ref, str)))


def card_problems(card: Card, *, loose: bool = False) -> Iterator[str]:
    """Yield the problems of one card. With ``loose``, its id may have a prefix."""
    return (f"card {quote(card.id)}: {problem}" for problem in _card_problems(card, loose))


def _card_problems(card: Card, loose: bool) -> list[str]:
    if found := _piece_problems(card):
        return found
    if not re.fullmatch(f"([\\w-]+/)?{_ID}" if loose else _ID, card.id):
        found.append("an id is up to 100 letters, digits, _ and -, with no prefix")
    if card.id in ("players", "monsters") and loose:
        found.append("that id is the name of a side")
    if not 1 <= card.copies <= MOST_COPIES:
        found.append(f"copies must be from 1 to {MOST_COPIES}")
    try:
        traits, written = card.traits(), set(map(id, card.rules))
        if not isinstance(traits, Traits):
            found.append("its traits method must return Traits")
        elif problem := mistyped(traits):
            found.append(problem)
        elif added := tuple(rule for rule in traits.rules if id(rule) not in written):
            found += _piece_problems(added)
    except Exception as error:
        found.append(str(error) if isinstance(error, ValueError) else describe_error(error))
    rules = {piece for piece in walk(card) if isinstance(piece, Activated) and piece.optional}
    if len({rule.label for rule in rules}) < len(rules):
        found.append("two of its abilities have one name; give each a name")
    return found


def _piece_problems(value: Piece | tuple[Piece, ...]) -> list[str]:
    found = []
    for piece in walk(value):
        if problem := mistyped(piece):
            found.append(problem)
        if type(piece) not in core_types():
            found += list(_class_problems(type(piece))) or _use_problems(piece)
    if _filters_deep(value) > _DEEPEST_FILTER:  # their text and their work grow exponentially
        found.append(f"it has filters within filters more than {_DEEPEST_FILTER} deep")
    return list(dict.fromkeys(found))


def _filters_deep(value: object) -> int:
    if isinstance(value, Piece):
        fields = tuple([getattr(value, field.name) for field in attrs.fields(type(value))])
        return isinstance(value, Filter) + _filters_deep(fields)
    if isinstance(value, tuple):
        return max([_filters_deep(p) for p in value if isinstance(p, tuple | Piece)], default=0)
    return 0


def _use_problems(piece: Piece) -> list[str]:
    """Check that a value of a set's own class has the hash and the topic that compiling needs."""
    name = type(piece).__name__
    try:
        hash(piece)
    except TypeError:
        return [f"{name} holds something that can change; use tuples, text and whole numbers"]
    try:
        if isinstance(piece, Modifier) and not isinstance(piece.topic, str | type):
            return [f"{name}.topic must be a Stat or a word of your own"]
    except NotImplementedError:
        return [f"{name} needs a topic, which says what it changes"]
    except Exception as error:
        return [f"{name}.topic raised {describe_error(error)}"]
    return []


def _class_problems(cls: type[Piece]) -> Iterator[str]:
    name = cls.__name__
    if cls.abstract:
        yield f"{name} is a base; use one of its subclasses"
    elif "__attrs_attrs__" not in vars(cls) or cls.__hash__ is None:
        yield f"{name} must be decorated with attrs.frozen"
    elif issubclass(cls, Action) and not issubclass(cls, CustomAction):
        yield f"{name} must be a subclass of CustomAction"
    elif issubclass(cls, Seen):
        for field in attrs.fields(cls):
            if field.name in cls.secret:
                if field.default is attrs.NOTHING:
                    yield f"{name}.{field.name} is secret, so it needs a default for others to see"
            elif cls.public != ALL and field.name not in cls.public:
                yield (
                    f"{name} must declare who sees {field.name!r}: "
                    "add 'public = ALL', or list it in 'secret'"
                )
