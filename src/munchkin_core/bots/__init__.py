"""Bots: each is called with a ``View`` and returns an action, so it cannot cheat.

They are seeded, know no set by name, and play any plugin's cards. Make one for each seat of each
game, and call it when the game waits on that seat.
"""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Final

from munchkin_core.bots._base import Bot, random
from munchkin_core.bots._heuristic import heuristic
from munchkin_core.bots._search import search

BOTS: Final[Mapping[str, Callable[[int], Bot]]] = MappingProxyType(
    {"random": random, "heuristic": heuristic, "search": search}
)
"""The makers of bots by name. Each takes a seed."""

__all__ = ["BOTS", "Bot", "heuristic", "random", "search"]
