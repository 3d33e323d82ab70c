"""Which fields hold seats, and which hold cards. A field's type says so."""

from collections.abc import Callable, Container, Iterator
from enum import Enum
from functools import cache
from types import NoneType
from typing import Annotated, Any, Final, get_args, get_origin

from munchkin_core.model.annotations import annotations, is_union, item_type
from munchkin_core.model.terms import Option, Target


class Role(Enum):
    """The meaning of a whole number or a string in a field."""

    SEAT = "seat"
    CARD = "card"
    SOURCE = "source"
    """Where a rule comes from: a card, or the name of the set that has it as a table rule."""
    TARGET = "target"
    """A seat, a card or a side."""
    OPTION = "option"
    """A seat, a card or any word."""


SeatId = Annotated[int, Role.SEAT]
"""The type of a field that holds a seat. Its values are plain ``int``.

Use it in your own actions, events, effects and data. The engine then checks in actions and saves
that the seat exists, and an event's text shows the player's name.
"""

CardId = Annotated[str, Role.CARD]
"""The type of a field that holds the id of a card in the game. Its values are plain ``str``.

Use it in your own actions, events, effects and data. The engine then checks in actions and saves
that the card exists, and an event's text shows the card's name.
"""

SourceId = Annotated[str, Role.SOURCE]
TargetId = Annotated[Target, Role.TARGET]
OptionId = Annotated[Option, Role.OPTION]

_BY_NAME: Final = {
    **dict.fromkeys(("to", "helper", "other"), SeatId),
    **dict.fromkeys(("card", "monster"), CardId),
    **dict.fromkeys(("cards", "items", "give", "take"), tuple[CardId, ...]),
    "target": TargetId,
}
"""The types that are assumed for a field of a set's own class, if its type has no role."""

OF_CARDS: Final = (Role.CARD, Role.SOURCE)
_HELD: Final = {Role.SEAT: (int,), Role.CARD: (str,), Role.SOURCE: (str,)}


def _roles_in(hint: Any) -> Iterator[Role]:
    for part in get_args(hint):
        yield from (part,) if isinstance(part, Role) else _roles_in(part)


def _leaves(hint: Any) -> set[Any]:
    """Return the innermost types of a type: ``{str}`` for ``tuple[CardId, ...]``."""
    parts = get_args(hint)[:1] if get_origin(hint) is Annotated else get_args(hint)
    if not parts:
        return {hint} - {..., NoneType}
    return {leaf for part in parts for leaf in _leaves(part)}


@cache
def _typed_fields(cls: type, by_name: bool) -> dict[str, Any]:
    """Return the type of each field that holds seats or cards."""
    found = {}
    for name, hint in annotations(cls).items():
        if name in getattr(cls, "refs", ()):  # it may name a card of a set that is not in the game
            continue
        if any(_roles_in(hint)):
            found[name] = hint
        elif by_name and name in _BY_NAME and _leaves(hint) & {*_leaves(_BY_NAME[name]), Any}:
            found[name] = _BY_NAME[name]
    return found


def role_of(cls: type, name: str, *, by_name: bool = True) -> Role | None:
    """Return the role of a field's values, if they have one."""
    return next(_roles_in(_typed_fields(cls, by_name).get(name)), None)


_Found = list[tuple[Role, Any]]
_Reader = Callable[[Any, _Found], None]


def _reader(hint: Any) -> _Reader:
    """Return a function that adds the seats and cards in a value of some type to a list."""
    args = get_args(hint)
    if get_origin(hint) is Annotated:
        if (role := next((part for part in args if isinstance(part, Role)), None)) is None:
            return _reader(args[0])
        held = _HELD.get(role, (int, str))
        return lambda value, found: found.append((role, value)) if isinstance(value, held) else None
    item, is_either = item_type(hint), is_union(hint)
    parts = [_reader(part) for part in ((item,) if item else args)]

    def read(value: object, found: _Found) -> None:
        if is_either:
            for part in parts:
                part(value, found)
        elif isinstance(value, tuple):
            for part, one in zip(parts * len(value) if item else parts, value, strict=False):
                part(one, found)

    return read


@cache
def _readers(cls: type, by_name: bool) -> tuple[tuple[str, _Reader], ...]:
    return tuple((name, _reader(hint)) for name, hint in _typed_fields(cls, by_name).items())


def named_in(value: object, *, by_name: bool = True, without: Container[str] = ()) -> _Found:
    """Return each seat and card in the fields of an attrs value, with its role.

    With ``by_name``, a field whose type has no role gets one from its name, such as ``card``.
    """
    cls: type = type(value)
    found: _Found = []
    for name, read in _readers(cls, by_name):
        if name not in without:
            read(getattr(value, name), found)
    return found


def cards_in(value: object) -> list[str]:
    """Return the ids of the cards that an action or an event names.

    A field counts if its type has ``CardId`` in it. A field of plain strings counts if it is called
    ``card``, ``cards``, ``monster``, ``items``, ``give`` or ``take``. The ``target`` of an action
    does not count. Values that are nested in the fields, such as effects, are not searched: use
    ``walk()`` to reach those.

    Args:
        value: An action, an event or another instance of an attrs class.

    Returns:
        The ids, in the order of the fields. Where a field names a table rule, the list has the name
        of its set.

    Example:
        >>> from munchkin_core.actions import Play, Sell
        >>> from munchkin_core.extend import cards_in
        >>> cards_in(Sell(0, ("hat", "cane")))
        ['hat', 'cane']
        >>> cards_in(Play(0, "huge", "ogre"))
        ['huge']
    """
    return [card for role, card in named_in(value) if role in OF_CARDS]


def targets_in(value: object) -> list[int | str]:
    """Return the targets that a value names."""
    return [target for role, target in named_in(value) if role is Role.TARGET]
