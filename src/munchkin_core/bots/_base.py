"""What a bot is, and the simplest one."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from munchkin_core import MunchkinError, View
from munchkin_core.actions import Action

Bot: TypeAlias = Callable[[View], Action]
"""A player: it is shown its seat's view, and returns a legal action."""


def acting_seat(view: View) -> int:
    """Return the view's seat, or raise ``MunchkinError`` if it has nothing to do."""
    if view.seat is None or not view.legal_actions:
        raise MunchkinError(f"A bot needs the view of a seat that can act, not {view!r}.")
    return view.seat


def random(seed: int | str | None = None) -> Bot:
    """Return a bot that picks evenly among the listed actions.

    Like every bot, it raises ``MunchkinError`` for a view with no legal action.
    """
    luck = Random(seed)

    def bot(view: View) -> Action:
        acting_seat(view)
        return luck.choice(view.legal_actions)

    return bot
