"""Bots. A bot is called with a ``View`` and returns an action, so it cannot cheat.

Bots are seeded, do not depend on any particular set, and can play any plugin's cards. Create one
bot for each seat of each game, and call it when the game waits on that seat.
"""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Final

from munchkin_core.bots._base import Bot, random
from munchkin_core.bots._heuristic import heuristic
from munchkin_core.bots._ranking import rank
from munchkin_core.bots._search import search

BOTS: Final[Mapping[str, Callable[[int], Bot]]] = MappingProxyType(
    {"random": random, "heuristic": heuristic, "search": search}
)
"""Maps each built-in bot's name to a function that takes a seed and returns the bot.

The names are ``"random"``, ``"heuristic"`` and ``"search"``. ``simulate()`` and ``compare()``
accept them. The mapping is read-only.
"""

__all__ = ["BOTS", "Bot", "heuristic", "random", "rank", "search"]
