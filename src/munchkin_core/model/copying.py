"""Building frozen values quickly, or not again.

A frozen attrs class sets each field through ``object.__setattr__``, which was a sixth of a
decision's cost. A mutable class with the same slots is filled in ten times as fast, and then
turned into the frozen one. This suits only slotted classes with no converters or validators.
"""

from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from typing import Any, TypeVar, cast

import attrs

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., object])


def reused(make: F) -> F:
    """Return a function that reuses the frozen values that it has lately made."""
    return cast(F, lru_cache(maxsize=4096)(make))


class _Twins(dict[type, tuple[Any, Callable[[object], tuple[Any, ...]]]]):
    """Each class's mutable twin, and a reader of its fields."""

    def __missing__(self, cls: type) -> tuple[Any, Callable[[object], tuple[Any, ...]]]:
        names = [field.name for field in attrs.fields(cls)]
        twin = attrs.make_class(cls.__name__, names, cls.__bases__, slots=True, weakref_slot=False)
        return self.setdefault(cls, (twin, attrgetter(*names)))


_TWINS = _Twins()


def build(cls: type[T], *fields: object) -> T:
    """Return ``cls(*fields)``."""
    value: T = _TWINS[cls][0](*fields)
    value.__class__ = cls
    return value


def replace(old: T, **changes: object) -> T:
    """Return ``attrs.evolve(old, **changes)``."""
    twin, read = _TWINS[type(old)]
    value: T = twin(*read(old))
    for name in changes:
        setattr(value, name, changes[name])
    value.__class__ = type(old)
    return value
