"""Finds the places outside the game where a set's code can keep something, and watches them."""

import itertools
import random
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from contextlib import suppress
from functools import lru_cache, partial
from types import CellType, CodeType, FunctionType, ModuleType, SimpleNamespace
from typing import Any, Final, NamedTuple

import attrs

from munchkin_core.model.pieces import Piece, walk
from munchkin_core.model.rulebook import Rulebook

_LIBRARIES: Final = frozenset(
    ("attr", "attrs", "cattrs", "pluggy", "munchkin_core", "hypothesis", *sys.stdlib_module_names)
)
_MOST_PLACES: Final = 20_000
_NOTHING: Final = object()


class Place(NamedTuple):
    """Something that code can change: its name, how to ``read`` it, and how to ``write`` it."""

    name: str
    read: Callable[[], object]
    write: Callable[[Any], object] | None


def _is_of_a_set(module: object) -> bool:
    return isinstance(module, str) and module.partition(".")[0] not in _LIBRARIES


def codes_in(code: CodeType) -> Iterator[CodeType]:
    """Yield a function's code, and that of the functions and comprehensions within it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


class Reach:
    """The ``functions`` of some classes and of all that they call, and the ``places`` they use."""

    def __init__(self, roots: Iterable[object]) -> None:
        self.places: list[Place] = []
        self.functions: list[FunctionType] = []
        self._seen: set[object] = set()
        self._unread = deque((type(root).__name__, root) for root in roots)
        while self._unread and len(self.places) < _MOST_PLACES:
            name, value = self._unread.popleft()
            if id(value) not in self._seen:
                self._seen.add(id(value))
                self._read(name, value)

    def words(self, leaving_out: str = "") -> Iterator[str]:
        """Yield the strings that the functions hold or read, except the one ``leaving_out``."""
        for function in self.functions:
            for code in codes_in(function.__code__) if function.__name__ != leaving_out else ():
                values = (*code.co_consts, *map(function.__globals__.get, code.co_names))
                yield from (value for value in values if isinstance(value, str))

    def _read(self, name: str, value: Any) -> None:
        if isinstance(value, FunctionType):
            self._read_function(value)
        elif isinstance(value, property | classmethod | staticmethod):
            self._unread.append(
                (name, getattr(value, "fget", None) or getattr(value, "__func__", 0))
            )
        elif isinstance(value, type):
            self._read_class(value)
        elif isinstance(value, list | set | deque | bytearray | MutableMapping):
            is_mapping = isinstance(value, MutableMapping)
            copy = partial(dict if is_mapping else set if isinstance(value, set) else list, value)
            self.places.append(Place(name, copy, partial(_refill, value)))
            parts = value.values() if isinstance(value, MutableMapping) else value
            self._unread += [(name, part) for part in parts]
        elif isinstance(value, tuple | frozenset):
            self._unread += [(name, part) for part in value]
        elif isinstance(value, random.Random) and not isinstance(value, random.SystemRandom):
            self.places.append(Place(name, value.getstate, value.setstate))
        elif isinstance(value, itertools.count):
            self.places.append(Place(name, partial(repr, value), None))
        elif isinstance(value, SimpleNamespace) or _is_of_a_set(type(value).__module__):
            self._read_object(name, value)

    def _read_function(self, function: FunctionType) -> None:
        names = function.__globals__
        if not _is_of_a_set(names.get("__name__")) or function.__code__.co_filename.startswith(
            "<attrs"
        ):
            return
        self.functions.append(function)
        used = dict.fromkeys(n for code in codes_in(function.__code__) for n in code.co_names)
        modules = [vars(m) for n in used if isinstance(m := names.get(n), ModuleType)]
        for space in (names, *(m for m in modules if _is_of_a_set(m.get("__name__")))):
            for name in used:
                if (id(space), name) not in self._seen:
                    self._seen.add((id(space), name))
                    read = partial(space.get, name, _NOTHING)
                    self.places.append(Place(name, read, partial(_rebind, space, name)))
                    self._unread.append((name, space.get(name)))
        for name, cell in zip(
            function.__code__.co_freevars, function.__closure__ or (), strict=True
        ):
            write = partial(setattr, cell, "cell_contents")
            self.places.append(Place(name, partial(_contents, cell), write))
            self._unread.append((name, _contents(cell)))
        defaults = (*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values())
        self._unread += [(f"a default argument of {function.__name__}", d) for d in defaults]

    def _read_class(self, cls: type) -> None:
        if not _is_of_a_set(cls.__module__):
            return
        name = f"an attribute of {cls.__name__}"
        self.places.append(Place(name, partial(_attributes, cls), partial(_set_all, cls)))
        self._unread += [(f"{cls.__name__}.{key}", part) for key, part in _attributes(cls).items()]
        self._unread += [(name, base) for base in cls.__bases__]

    def _read_object(self, name: str, value: object) -> None:
        self.places.append(Place(name, partial(_attributes, value), partial(_set_all, value)))
        self._unread += [(f"{name}.{key}", part) for key, part in _attributes(value).items()]
        self._unread.append((name, type(value)))


def _contents(cell: CellType) -> object:
    try:
        return cell.cell_contents
    except ValueError:
        return _NOTHING


def _attributes(owner: object) -> dict[str, object]:
    found = {k: v for k, v in getattr(owner, "__dict__", {}).items() if not k.startswith("__")}
    if attrs.has(cls := type(owner)):
        found |= {field.name: getattr(owner, field.name, None) for field in attrs.fields(cls)}
    return {name: part for name, part in found.items() if not name.startswith("_attrs_")}


def _set_all(owner: Any, old: dict[str, object]) -> None:
    base: Any = type if isinstance(owner, type) else object
    for name, part in _attributes(owner).items():
        if name not in old:
            base.__delattr__(owner, name)
        elif part is not old[name]:
            base.__setattr__(owner, name, old[name])


def _rebind(space: dict[str, object], name: str, old: object) -> None:
    if old is _NOTHING:
        del space[name]
    else:
        space[name] = old


def _refill(container: Any, old: Any) -> None:
    container.clear()
    if isinstance(container, MutableMapping):
        for key, part in old.items():
            container[key] = part
    else:
        (container.update if isinstance(container, set) else container.extend)(old)


def reach_of(book: Rulebook) -> Reach:
    """Return all that the sets' own code can reach."""
    return _reach_of(book, book.plugin_classes)


@lru_cache(maxsize=16)
def _reach_of(book: Rulebook, classes: frozenset[type[Piece]]) -> Reach:
    """The classes are in the key, because equal rulebooks may have different ones."""
    pieces = walk((book.contents.cards, book.contents.rules))
    ordered = (cls for _, cls in book.contents.types)
    return Reach((*ordered, *(piece for piece in pieces if type(piece) in classes)))


class Memory:
    """What the sets' own code keeps outside the game, as it was when this was made."""

    def __init__(self, book: Rulebook) -> None:
        self._places = reach_of(book).places
        self._held = [place.read() for place in self._places]

    def restore(self) -> list[str]:
        """Put back what has changed, where that can be done, and return its names."""
        changed = []
        for place, old in zip(self._places, self._held, strict=True):
            if (now := place.read()) is not old and now != old:
                changed.append(place.name)
                with suppress(Exception):
                    if place.write:
                        place.write(old)
        return changed
