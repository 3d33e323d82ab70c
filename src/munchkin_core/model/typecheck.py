"""Exact checks of values against their annotations: ``True`` is no seat, and "3" no level."""

import types
from collections.abc import Callable
from functools import cache
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import attrs

from munchkin_core.model.words import quote

Check = Callable[[Any], bool]


@cache
def hints(cls: type) -> dict[str, Any]:
    """Return the annotation of each field of an attrs class."""
    fields = attrs.fields(cls)
    found = {field.name: field.type for field in fields}
    if any(
        hint is None or "'" in repr(get_args(hint)) or type(hint) is str for hint in found.values()
    ):
        resolved = get_type_hints(cls)
        found = {field.name: resolved.get(field.name, Any) for field in fields}
    return found


@cache
def field_checks(cls: type) -> tuple[tuple[str, Check], ...]:
    """Return a check for each field of an attrs class."""
    return tuple((name, _check(hint)) for name, hint in hints(cls).items())


def mistyped(value: object) -> str | None:
    """Say which field of an attrs value is of the wrong type, if one is."""
    cls: type = type(value)
    for name, check in field_checks(cls):
        if not check(part := getattr(value, name)):
            hint = hints(cls)[name]
            return f"{cls.__name__}.{name} must be {_name(hint)}, {_culprit(part, hint)}"
    return None


def _culprit(part: object, hint: Any) -> str:
    """Name the wrong value, or the wrong one among several, and the usual slips."""
    if type(part) is tuple and get_args(hint)[1:] == (...,):
        fits = _check(get_args(hint)[0])
        part = next(one for one in part if not fits(one))
        if isinstance(part, list | tuple):
            return "not a list within a list; drop the brackets"
        if not isinstance(part, type):
            return f"and {quote(part)} is none"
    if isinstance(part, type) and attrs.has(part):
        return f"not the class {part.__name__}; write {part.__name__}()"
    return f"not {quote(part)}"


def _name(hint: Any) -> str:
    if get_origin(hint) in (Union, types.UnionType):
        return " or ".join(map(_name, get_args(hint)))
    if get_origin(hint) is tuple:
        return f"a sequence of {_name(get_args(hint)[0])}"
    if get_origin(hint) is type:
        return f"a kind of {_name(get_args(hint)[0])}"
    if get_origin(hint) is Literal:
        return " or ".join(map(repr, get_args(hint)))
    return "None" if hint is types.NoneType else getattr(hint, "__name__", str(hint))


def _check(hint: Any) -> Check:
    origin, args = get_origin(hint), get_args(hint)
    if origin in (Union, types.UnionType):
        if all(arg in (int, str, bool, types.NoneType) for arg in args):
            return lambda value: type(value) in args
        either = [_check(arg) for arg in args]
        return lambda value: any(check(value) for check in either)
    if origin is tuple and args[-1] is ...:
        each = _check(args[0])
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
        return lambda value: isinstance(value, str) and value in args
    if hint is int:
        return lambda value: type(value) is int
    if hint is Any:
        return lambda value: True
    return lambda value: isinstance(value, origin or hint)
