"""The hooks. Each is called once, when a rulebook is compiled, and only the first is required.

Sets are read in the order of their names, and each set's hooks in the order of this file.
"""

from collections.abc import Iterable
from importlib.resources.abc import Traversable
from os import PathLike
from typing import Any

import pluggy

from munchkin_core.model.card import Card
from munchkin_core.model.rule import Modifier
from munchkin_core.model.rulebook import SetInfo
from munchkin_core.plugins.amendment import Amendment

PROJECT = "munchkin"

hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)
"""Marks a function as one of a set's hooks."""


@hookspec
def munchkin_set() -> SetInfo:
    """Return the set's name and version."""
    raise NotImplementedError


@hookspec
def munchkin_cards() -> Iterable[Card]:
    """Return the set's cards."""
    raise NotImplementedError


@hookspec
def munchkin_classes() -> Iterable[Card]:
    """Return the set's character classes."""
    raise NotImplementedError


@hookspec
def munchkin_powers() -> Iterable[Card]:
    """Return the set's Powers."""
    raise NotImplementedError


@hookspec
def munchkin_rules() -> Iterable[Modifier]:
    """Return rules that hold for every player, as if each had a card with them."""
    raise NotImplementedError


@hookspec
def munchkin_amendments() -> Iterable[Amendment]:
    """Return changes to the cards of the sets that this set requires."""
    raise NotImplementedError


@hookspec
def munchkin_types() -> Iterable[type]:
    """Return the set's own actions, events, data and effects that no card or rule holds."""
    raise NotImplementedError


@hookspec
def munchkin_translations() -> str | PathLike[str] | Traversable:
    """Return the folder that holds ``LANG/LC_MESSAGES/munchkin.mo``.

    In a package, return ``importlib.resources.files(__package__) / "locale"``. The folder may be
    inside a zip file.
    """
    raise NotImplementedError


@hookspec
def munchkin_migrate(data: dict[str, Any], version: int) -> dict[str, Any]:
    """Convert a stored value of one of the set's own types from ``version`` to the next version.

    Unlike the other hooks, it is called while a save or a record is loaded.
    """
    raise NotImplementedError
