"""A faster spelling for making and copying the frozen values that every action makes.

attrs sets each field of a frozen value through a call. Here a value is filled in as an instance of
an open subclass, and then gets its own class. Random games run 1.1 times as fast this way
(``tests/tools/benchmarks/caches.py``).
"""

from collections.abc import Callable
from functools import update_wrapper
from typing import Any, Final, TypeVar

import attrs

T = TypeVar("T")

_SOURCE: Final = """
def __init__(self, {parameters}):
    if type(self) is not cls:
        return plain(self, {passed})
    set_class(self, open_class)
    {filling}
    self.__class__ = cls

def open_copy(old):
    self = new(open_class)
    {copying}
    return self
"""

_open_copies: Final[dict[type, Callable[[Any], Any]]] = {}


def quick(cls: type[T]) -> type[T]:
    """Speed up a frozen attrs class that has no converter, validator or factory."""
    fields, plain = attrs.fields(cls), cls.__init__  # type: ignore[arg-type]
    assert not any(f.converter or f.validator or hasattr(f.default, "factory") for f in fields)
    unlocked = {"__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    names: dict[str, Any] = {
        "cls": cls,
        "plain": plain,
        "open_class": type(cls.__name__, (cls,), {"__slots__": (), **unlocked}),
        "set_class": vars(object)["__class__"].__set__,
        "new": object.__new__,
    }
    by_place, by_name = ([f.alias for f in fields if f.kw_only is kw] for kw in (False, True))
    source = _SOURCE.format(
        parameters=", ".join([*by_place, *["*"] * bool(by_name), *by_name]),
        passed=", ".join(f"{f.alias}={f.alias}" for f in fields),
        filling="; ".join(f"self.{f.name} = {f.alias}" for f in fields),
        copying="; ".join(f"self.{f.name} = old.{f.name}" for f in fields),
    )
    exec(compile(source, f"<quick {cls.__name__}>", "exec"), names)
    init = update_wrapper(names["__init__"], plain)
    init.__defaults__, init.__kwdefaults__ = plain.__defaults__, plain.__kwdefaults__  # type: ignore[attr-defined]
    cls.__init__ = init  # type: ignore[method-assign]
    _open_copies[cls] = names["open_copy"]
    return cls


def evolve(value: T, /, **changes: object) -> T:
    """Return a copy of an attrs value with some fields changed, as ``attrs.evolve`` does."""
    if (open_copy := _open_copies.get(type(value))) is None:
        return attrs.evolve(value, **changes)  # type: ignore[misc]
    copy = open_copy(value)
    for name in changes:
        setattr(copy, name, changes[name])
    copy.__class__ = type(value)
    return copy  # type: ignore[no-any-return]
