"""Which fields hold seats, and which hold cards. A field's type says so."""

from collections.abc import Iterator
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
"""The type of a field that holds a seat. The engine checks it, and names the player in text."""

CardId = Annotated[str, Role.CARD]
"""The type of a field that holds the id of a card in the game. The engine checks and names it."""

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


def _values(hint: Any, value: object) -> Iterator[tuple[Role, Any]]:
    args = get_args(hint)
    if get_origin(hint) is Annotated:
        role = next((part for part in args if isinstance(part, Role)), None)
        if role is None:
            yield from _values(args[0], value)
        elif isinstance(value, _HELD.get(role, (int, str))):
            yield role, value
    elif is_union(hint):
        for option in args:
            yield from _values(option, value)
    elif isinstance(value, tuple):
        item = item_type(hint)
        for part, one in zip((item,) * len(value) if item else args, value, strict=False):
            yield from _values(part, one)


def named_in(value: object, *, by_name: bool = True) -> Iterator[tuple[Role, Any]]:
    """Yield each seat and card in the fields of an attrs value, with its role.

    With ``by_name``, a field whose type has no role gets one from its name, such as ``card``.
    """
    cls: type = type(value)
    for name, hint in _typed_fields(cls, by_name).items():
        yield from _values(hint, getattr(value, name))


def cards_in(value: object) -> list[str]:
    """Return the cards that a value names. Its target does not count."""
    return [card for role, card in named_in(value) if role in (Role.CARD, Role.SOURCE)]


def targets_in(value: object) -> list[int | str]:
    """Return the targets that a value names."""
    return [target for role, target in named_in(value) if role is Role.TARGET]
