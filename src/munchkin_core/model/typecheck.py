"""Checks values against their annotations. The checks are exact: ``True`` is not an ``int``."""

from collections.abc import Callable, Sequence
from functools import cache
from types import NoneType
from typing import Any, Literal, get_args, get_origin

import attrs

from munchkin_core.model.annotations import hints as hints
from munchkin_core.model.annotations import is_union, item_type
from munchkin_core.model.words import quote

Check = Callable[[Any], bool]


@cache
def field_checks(cls: type) -> tuple[tuple[str, Check], ...]:
    """Return the name of each field of an attrs class, with a check for its value."""
    return tuple((name, _check(hint)) for name, hint in hints(cls).items())


def mistyped(value: object) -> str | None:
    """Describe the first field of an attrs instance that has the wrong type, or return ``None``."""
    cls: type = type(value)
    for name, check in field_checks(cls):
        if not check(part := getattr(value, name)):
            hint = hints(cls)[name]
            return (
                f"{cls.__name__}.{name} must be {_name(hint)}, {_describe_wrong_value(part, hint)}"
            )
    return None


def _describe_wrong_value(part: object, hint: Any) -> str:
    """Describe the wrong value, or the wrong item of a tuple. Give advice for common mistakes."""
    if type(part) is tuple and (item := item_type(hint)):
        fits = _check(item)
        part = next(one for one in part if not fits(one))
        if isinstance(part, list | tuple):
            return "not a list within a list; drop the brackets"
        if not isinstance(part, type):
            return f"and {quote(part)} is none"
    if isinstance(part, type) and attrs.has(part):
        return f"not the class {part.__name__}; write {part.__name__}()"
    return f"not {quote(part)}"


def _name(hint: Any) -> str:
    """Return the words for a type in an error message."""
    origin, args = get_origin(hint), get_args(hint)
    if is_union(hint):
        return " or ".join(map(_name, args))
    if item := item_type(hint):
        return f"a sequence of {_name(item)}"
    if origin is tuple:
        return f"({', '.join(map(_name, args))})"
    if origin is type:
        return f"a kind of {_name(args[0])}"
    if origin is Literal:
        return " or ".join(map(repr, args))
    return "None" if hint is NoneType else getattr(hint, "__name__", str(hint))


def _check(hint: Any) -> Check:
    """Return a function that tells whether a value has a type."""
    origin, args = get_origin(hint), get_args(hint)
    if is_union(hint):
        if all(arg in (int, str, bool, NoneType) for arg in args):
            return lambda value: type(value) in args
        either = [_check(arg) for arg in args]
        return lambda value: any(check(value) for check in either)
    if item := item_type(hint):
        each = _check(item)
        if origin is Sequence:
            return lambda value: isinstance(value, Sequence) and all(map(each, value))
        return lambda value: type(value) is tuple and all(map(each, value))
    if origin is tuple:
        parts = [_check(arg) for arg in args]
        return lambda value: (
            type(value) is tuple
            and len(value) == len(parts)
            and all(check(part) for check, part in zip(parts, value, strict=True))
        )
    if origin is type:
        return lambda value: isinstance(value, type) and issubclass(value, args[0])
    if origin is Literal:
        return lambda value: any(
            (isinstance(value, str) or type(value) is type(arg)) and value == arg for arg in args
        )
    if hint is int:
        return lambda value: type(value) is int
    if hint is Any:
        return lambda value: True
    return lambda value: isinstance(value, origin or hint)
