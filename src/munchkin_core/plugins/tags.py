"""The table of tags: the core's own classes, and those that a game's sets add."""

import importlib
import pkgutil
from functools import cache

from munchkin_core import cards, effects, model, rules
from munchkin_core.model.families import FAMILIES
from munchkin_core.model.pieces import Piece

Tags = tuple[tuple[str, type[Piece]], ...]


@cache
def core_types() -> dict[type[Piece], str]:
    """Return the core's classes that can be stored, with their tags."""
    found: dict[type[Piece], str] = {}
    for package in (model, rules, effects, cards):
        for info in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
            for value in vars(importlib.import_module(info.name)).values():
                if isinstance(value, type) and issubclass(value, FAMILIES) and not value.abstract:
                    found[value] = value.tag
    return found
