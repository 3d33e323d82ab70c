"""Pieces: frozen values that have a tag. Also who sees their fields, and how to visit them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Final

import attrs

ALL: Final = ("*",)
"""The value of ``public`` that lets everyone see every field that ``secret`` does not list.

Write ``public = ALL`` in the body of your own ``Effect`` or ``Event`` that has fields.
"""


@attrs.frozen
class Piece:
    """A value that is stored under a stable ``tag``."""

    tag: ClassVar[str] = "piece"
    """The class's name in saves and in messages; by default, its Python name in snake case.

    The tag of a set's own class gets the set's name as a prefix. Set the tag yourself to keep saves
    readable when you rename the class.
    """
    refs: ClassVar[tuple[str, ...]] = ()
    """The names of the fields in which a card's definition refers to other cards by id.

    An id with no prefix means a card of the same set, and gets that set's prefix.
    """
    brings_monsters: ClassVar[bool] = False
    """Whether it can add a monster to a fight that has none left.

    You need not set it: the engine assumes that a set's own cards, effects and actions can.
    """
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
    """The names of the fields that everyone sees, or ``ALL``.

    Each field of your class must be covered by ``public`` or listed in ``secret``.
    """
    secret: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """Maps each secret field to the fields that name the seats allowed to see it.

    Other seats get the field's default, so the field must have one. For example, ``{"cards":
    ("seat",)}``. In an effect, ``"seat"`` and ``"other"`` refer to the fields of its ``Scope``.
    """


@attrs.frozen
class Data(Piece):
    """The base class for values that a set remembers during a game.

    Give your subclass its fields. Write a value with ``Context.store``, and read it from
    ``Table.data``. A game holds at most one value of each class, and none at the start. Every
    player sees the data, so keep no secret in it.

    List the class in ``munchkin_types()``, so that the game can be saved.

    Example:
        >>> from attrs import frozen
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import Play
        >>> from munchkin_core.cards import Instant
        >>> from munchkin_core.extend import Command, Data, Effect
        >>> from munchkin_core.testing import Seat, scenario
        >>> @frozen
        ... class Bell(Data):
        ...     rings: int
        >>> @frozen
        ... class Ring(Effect):
        ...     def run(self, ctx, scope):
        ...         bell = next((one for one in ctx.data if isinstance(one, Bell)), Bell(0))
        ...         ctx.store(Bell(bell.rings + 1))
        ...     def text(self):
        ...         return (Command("{do:ring|rings|ring} the bell"),)
        >>> hand = [Instant("ding", effect=Ring()), Instant("dong", effect=Ring())]
        >>> state = apply(scenario(Seat(hand=hand), Seat()), Play(0, "ding"))
        >>> apply(state, Play(0, "dong")).data
        (Bell(rings=2),)
    """

    abstract = True


def as_tuple(value: Sequence[Any]) -> tuple[Any, ...]:
    """Turn a list or another sequence into a tuple.

    Use it as the converter of a field in your own class. Authors can then pass a list, and the
    value is still hashable.

    Args:
        value: The sequence.

    Returns:
        A tuple of its items. A string, ``bytes`` or a value that is not a sequence is returned
        unchanged, so that the engine's type check can refuse it.

    Example:
        >>> from attrs import field, frozen
        >>> from munchkin_core.extend import Data, as_tuple
        >>> @frozen
        ... class Visited(Data):
        ...     towns: tuple[str, ...] = field(converter=as_tuple)
        >>> Visited(["dodge", "tombstone"])
        Visited(towns=('dodge', 'tombstone'))
    """
    if type(value) is tuple or (isinstance(value, Sequence) and not isinstance(value, str | bytes)):
        return tuple(value)
    return value  # type: ignore[return-value]


def walk(value: object) -> Iterator[Piece]:
    """Go through a card, a rule or an effect, and all the parts within it.

    Use it to find out whether a card has some kind of effect, however deeply it is nested.

    Args:
        value: A card, a rule, an effect or another such part, or a tuple of them. A list is not
            searched.

    Returns:
        An iterator over the cards, rules, effects, conditions, filters and amounts. Each comes
        before the parts in its fields. Numbers and strings are left out.

    Example:
        >>> from munchkin_core.cards import Trap
        >>> from munchkin_core.effects import Do, Draw, LoseLevels
        >>> from munchkin_core.extend import walk
        >>> trap = Trap("pit", effect=Do(LoseLevels(2), Draw()))
        >>> [type(part).__name__ for part in walk(trap)]
        ['Trap', 'Do', 'LoseLevels', 'Draw']
    """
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
