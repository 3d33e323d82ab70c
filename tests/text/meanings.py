"""What a card does, in a form that is equal for cards that only spell it differently."""

import attrs
from attrs import evolve

from munchkin_core import cards
from munchkin_core import effects as fx
from munchkin_core.extend import Card


def meaning(value):
    """Return a value with each of its parts in its plainest spelling."""
    if isinstance(value, tuple):
        return tuple(map(meaning, value))
    if not attrs.has(type(value)):
        return value
    parts = {f.name: meaning(getattr(value, f.name)) for f in attrs.fields(type(value))}
    return (type(value).__name__, *sorted(parts.items()))
