"""What is wrong with data that does not fit its type, and where."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, Final

import attrs

from munchkin_core.model.annotations import hints
from munchkin_core.model.words import quote
from munchkin_core.plugins.suggesting import Hints

_MOST_ERRORS: Final = 21


class CodecError(ValueError):
    """The data does not fit its type. ``path`` has the keys and indexes that lead to it.

    ``others`` holds the further errors in the same data, if the codec looks for them.
    """

    def __init__(self, problem: str) -> None:
        super().__init__(problem)
        self.problem = problem
        self.path: list[str | int] = []
        self.others: list[CodecError] = []

    def __str__(self) -> str:
        steps = "".join(f"[{at}]" if isinstance(at, int) else f".{at}" for at in self.path)
        return f"{steps.lstrip('.')}: {self.problem}" if steps else self.problem


def unknown(what: str, name: object, known: Iterable[str]) -> CodecError:
    """Return the error for a name that is not in ``known``. It suggests the closest known name."""
    known = list(known)
    advice = Hints(known)(name) if isinstance(name, str) else ""
    if not advice and 0 < len(known) <= 25:
        advice = f"; expected one of {', '.join(known)}"
    return CodecError(f"unknown {what} {quote(name)}{advice}")


def failure_of(cause: Exception) -> CodecError:
    """Return the error for an exception from a validator, or from one of cattrs's own hooks."""
    return CodecError(str(cause.args[0] if cause.args else cause)[:200])


def key_errors(data: dict[Any, Any], cls: type) -> Iterator[CodecError]:
    """Yield the unknown keys, and then the missing ones that are not among them misspelt."""
    known, meant = hints(cls), set()
    for key in data:
        if key not in known:
            yield unknown("key", key, known)
            meant.add(Hints(known).closest(str(key)))
    for field in attrs.fields(cls) if meant or len(data) < len(known) else ():
        is_required = field.init and field.default is attrs.NOTHING
        if is_required and field.name not in data and field.name not in meant:
            yield CodecError(f"the key {field.name!r} is missing")


def joined(errors: Iterable[CodecError]) -> CodecError:
    """Return the first of some errors, with a screenful of the rest as its ``others``."""
    found = islice((each for error in errors for each in (error, *error.others)), _MOST_ERRORS)
    first, *others = {str(error): error for error in found}.values()
    for error in others:
        error.others = []
    first.others = others
    return first
