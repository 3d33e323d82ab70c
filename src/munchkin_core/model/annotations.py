"""Turns the annotations of attrs classes into plain types.

One type can be written in many ways. The codec, the type checks and the schemas all get their
types from this module, so they need to know only one way. For example, if ``Count`` is
``NewType("Count", int)``, then ``Final[Optional["Count"]]`` becomes ``int | None``.
"""

import operator
import sys
from collections.abc import Sequence
from functools import cache, reduce
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Final,
    ForwardRef,
    Literal,
    NewType,
    TypeVar,
    Union,
    get_args,
    get_origin,
)

import attrs

from munchkin_core.model.errors import PluginError


@cache
def annotations(cls: type) -> dict[str, Any]:
    """Return the type of each field of an attrs class. ``Annotated`` is the only wrapper kept.

    Raises ``PluginError`` if an annotation has an unknown name or an alias that contains itself.
    """
    owners = {
        field.name: base
        for base in reversed(cls.__mro__)
        for field in vars(base).get("__attrs_attrs__", ())
        if not field.inherited
    }
    found = {}
    for field in attrs.fields(cls):
        try:
            found[field.name] = _resolve(field.type or Any, owners[field.name], metadata=True)
        except (NameError, RecursionError) as error:
            why = error if isinstance(error, NameError) else "a type alias contains itself"
            where = f"{cls.__name__}.{field.name}"
            raise PluginError(f"The annotation of {where} cannot be used: {why}") from error
    return found


@cache
def hints(cls: type) -> dict[str, Any]:
    """Return the plain type of each field of an attrs class, with no wrapper at any depth."""
    return {name: _resolve(hint, cls, metadata=False) for name, hint in annotations(cls).items()}


def is_union(hint: Any) -> bool:
    """Return whether a type is a union. ``Literal[1] | None`` is one, but not a ``UnionType``."""
    return get_origin(hint) in (Union, UnionType)


def item_type(hint: Any) -> Any:
    """Return ``X`` for ``tuple[X, ...]`` or ``Sequence[X]``, and ``None`` for other types."""
    args = get_args(hint)
    return args[0] if args[1:] == (...,) or get_origin(hint) is Sequence else None


def _resolve(hint: Any, owner: Any, *, metadata: bool) -> Any:
    """Remove the wrappers from a type. ``owner`` is the class or alias where it was written."""

    def inner(part: Any) -> Any:
        return _resolve(part, owner, metadata=metadata)

    origin, args = get_origin(hint) or hint, get_args(hint)
    if isinstance(hint, str | ForwardRef):
        return inner(_evaluate(hint, owner))
    if isinstance(hint, NewType):
        return inner(hint.__supertype__)
    if isinstance(hint, TypeVar):
        return inner(hint.__bound__ or Any)
    if type(origin).__name__ == "TypeAliasType":  # from typing or from typing_extensions
        return _resolve(_alias_value(origin, [*map(inner, args)]), origin, metadata=metadata)
    if origin is Final:
        return inner(args[0]) if args else Any
    if origin is Annotated:
        return Annotated[inner(args[0]), *args[1:]] if metadata else inner(args[0])
    if is_union(hint):
        return reduce(operator.or_, map(inner, args))
    if origin is Literal:
        return hint
    if origin in (tuple, Sequence) and not hasattr(hint, "__args__"):
        return tuple[Any, ...] if origin is tuple else Sequence[Any]
    if hasattr(hint, "__args__") and not attrs.has(origin):
        return origin[tuple(map(inner, args))]
    return NoneType if hint is None else origin


def _evaluate(hint: str | ForwardRef, owner: Any) -> Any:
    """Evaluate one string annotation.

    ``typing.get_type_hints`` would evaluate the whole class, and fail on any ``ClassVar`` whose
    type is imported only for type checkers.
    """
    module = getattr(sys.modules.get(owner.__module__), "__dict__", {})
    names = {**getattr(owner, "__dict__", {}), **module, owner.__name__: owner}
    return eval(hint if isinstance(hint, str) else hint.__forward_arg__, names)


def _alias_value(alias: Any, args: list[Any]) -> Any:
    """Return the right side of ``type X[T] = ...``, with ``args`` in place of its parameters."""
    value, given = alias.__value__, dict(zip(alias.__type_params__, args, strict=False))
    if given and (used := getattr(value, "__parameters__", ())):
        return value[tuple(given.get(parameter, Any) for parameter in used)]
    return given.get(value, value) if isinstance(value, TypeVar) else value
