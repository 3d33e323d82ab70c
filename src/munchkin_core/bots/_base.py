"""The ``Bot`` type, and the random bot."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from munchkin_core import MunchkinError, View
from munchkin_core.actions import Action

Bot: TypeAlias = Callable[[View], Action]
"""The type of a bot: a function that takes a seat's ``View`` and returns a legal action.

A bot gets only a view, so it cannot cheat. Make one bot for each seat of each game. Call it when
the game waits for that seat, or let ``advance()`` do that. The built-in bots raise
``MunchkinError`` for a view with no legal action.
"""


def acting_seat(view: View) -> int:
    """Return the view's seat. Raises ``MunchkinError`` if the view has no legal action."""
    if view.seat is None or not view.legal_actions:
        raise MunchkinError(f"A bot needs the view of a seat that can act, not {view!r}.")
    return view.seat


def random(seed: int | str | None = None) -> Bot:
    """Make a bot that picks one of the listed actions at random, each with equal chance.

    Use it as a weak opponent, or to reach odd positions in a test.

    Args:
        seed: The seed of the bot's choices. With ``None``, they differ from run to run.

    Returns:
        A new bot. It raises ``MunchkinError`` for a view with no legal action.

    Example:
        >>> from munchkin_core import new_game, view
        >>> from munchkin_core.bots import random
        >>> seen = view(new_game(["Ann", "Bo", "Cy"], seed=1), 0)
        >>> bot = random(seed=1)
        >>> bot(seen) in seen.legal_actions
        True
    """
    rng = Random(seed)

    def bot(view: View) -> Action:
        acting_seat(view)
        return rng.choice(view.legal_actions)

    return bot
