"""The ``Bot`` type, and the random bot."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from munchkin_core import MunchkinError, View
from munchkin_core.actions import Action

Bot: TypeAlias = Callable[[View], Action]
"""A function that takes a seat's view and returns a legal action."""


def acting_seat(view: View) -> int:
    """Return the view's seat. Raises ``MunchkinError`` if the view has no legal action."""
    if view.seat is None or not view.legal_actions:
        raise MunchkinError(f"A bot needs the view of a seat that can act, not {view!r}.")
    return view.seat


def random(seed: int | str | None = None) -> Bot:
    """Return a bot that picks one of the listed actions at random, each with equal chance.

    Like every bot, it raises ``MunchkinError`` for a view with no legal action.
    """
    rng = Random(seed)

    def bot(view: View) -> Action:
        acting_seat(view)
        return rng.choice(view.legal_actions)

    return bot
