"""Gives the ids within a set's cards and rules the set's name as their prefix."""

from typing import Any

import attrs

from munchkin_core.model.pieces import Piece


def _full_id(ref: Any, name: str) -> Any:
    if isinstance(ref, tuple):
        return tuple(_full_id(part, name) for part in ref)
    return f"{name}/{ref}" if isinstance(ref, str) and "/" not in ref else ref


def qualify(value: Any, name: str, **changes: object) -> Any:
    """Add the set's prefix to each id within a value that has no prefix."""
    if isinstance(value, tuple):
        return tuple(qualify(part, name) for part in value)
    if not isinstance(value, Piece):
        return value
    for field in attrs.fields(type(value)):
        part = getattr(value, field.name)
        if field.name in value.refs and part:
            changes[field.name] = _full_id(part, name)
        elif part and isinstance(part, tuple | Piece) and (full := qualify(part, name)) != part:
            changes[field.name] = full
    return attrs.evolve(value, **changes) if changes else value
