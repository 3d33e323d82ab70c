"""Pieces: frozen values that have a tag. Also who sees their fields, and how to visit them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Final

import attrs

ALL: Final = ("*",)
"""As a class's ``public``: everyone sees every field that ``secret`` does not list."""


@attrs.frozen
class Piece:
    """A value that is stored under a stable ``tag``."""

    tag: ClassVar[str] = "piece"
    """Its name in saves and in messages; by default, the class's name in snake case."""
    refs: ClassVar[tuple[str, ...]] = ()
    """The fields that hold card ids. An id with no prefix means a card of the same set."""
    brings_monsters: ClassVar[bool] = False
    """Whether it can add a monster to a fight that has none left. Assumed of a set's own code."""
    abstract: ClassVar[bool] = True
    """Set it to ``True`` in a base class that is never stored itself. It is not inherited."""

    def __init_subclass__(cls) -> None:
        if "tag" not in vars(cls):
            cls.tag = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", cls.__name__).lower()
        cls.abstract = vars(cls).get("abstract", False)


@attrs.frozen
class Seen(Piece):
    """A value that players may see only in part."""

    abstract = True
    public: ClassVar[tuple[str, ...]] = ()
    """The fields that everyone sees, or ``ALL``."""
    secret: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """Maps each secret field to the fields that name the seats allowed to see it.

    Other seats get the field's default. For example, ``{"cards": ("seat",)}``. In an effect,
    ``"seat"`` and ``"other"`` refer to the fields of its scope.
    """


@attrs.frozen
class Data(Piece):
    """A plugin's saved data. It is public, and a game holds one value of each class."""

    abstract = True


def as_tuple(value: Sequence[Any]) -> tuple[Any, ...]:
    """Turn a sequence into a tuple.

    Strings and other values are left for a type check to refuse.
    """
    if type(value) is tuple or (isinstance(value, Sequence) and not isinstance(value, str | bytes)):
        return tuple(value)
    return value  # type: ignore[return-value]


def walk(value: object) -> Iterator[Piece]:
    """Yield every piece within a value, outermost first."""
    if isinstance(value, tuple):
        for part in value:
            yield from walk(part)
    elif isinstance(value, Piece):
        yield value
        for field in attrs.fields(type(value)):
            if isinstance(part := getattr(value, field.name), (tuple, Piece)):
                yield from walk(part)


def words_in(value: object) -> Iterator[str]:
    """Yield every string in a value, such as the ids of cards."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from words_in(part)
    elif attrs.has(cls := type(value)):
        for field in attrs.fields(cls):
            yield from words_in(getattr(value, field.name))
