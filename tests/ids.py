"""Bare card ids: "dude" for "wild_west/dude", in a test whose home set is "wild_west"."""

from functools import cache

import attrs

from munchkin_core import Options, Rulebook
from munchkin_core.cards import Card
from munchkin_core.extend import Effect, Modifier
from munchkin_core.testing import Seat, scenario

_DEFINITIONS = (Card, Effect, Modifier, Options, Rulebook)
"""Values that define a game. The ids in them are never changed."""


@cache
def _full_ids(home):
    cards = scenario(Seat(), sets=[home]).rulebook.cards
    return {card.removeprefix(f"{home}/"): card for card in cards}


@cache
def _bare_ids(home):
    return {card: short for short, card in _full_ids(home).items()}


def _renamed(value, ids):
    """Return a value with each string in it replaced from ``ids``, or itself if none is there."""
    if type(value) is str:
        return ids.get(value, value)
    if type(value) in (list, tuple):
        parts = type(value)(_renamed(part, ids) for part in value)
        return value if parts == value else parts
    if attrs.has(type(value)) and not isinstance(value, _DEFINITIONS):
        old = {f.alias: getattr(value, f.name) for f in attrs.fields(type(value)) if f.init}
        new = {name: _renamed(part, ids) for name, part in old.items()}
        return value if new == old else type(value)(**new)
    return value


def full(value, home):
    """Add the prefix to each id of the home set in a string, a seat, an action and so on.

    Other strings stay as they are. With ``home=None``, nothing changes.
    """
    return _renamed(value, _full_ids(home)) if home else value


def bare(value, home):
    """Drop the prefix from each id of the home set. This is the reverse of ``full``."""
    return _renamed(value, _bare_ids(home)) if home else value
