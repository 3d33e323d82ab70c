"""The bound on the work that cards can cause in one call of the engine.

Work is counted, not timed, so a game is the same on every machine. One unit is about one look at
a rule, a player or a few cards. Code that can be made to run long by a set's data calls ``spend``.
"""

from collections.abc import Sequence
from contextvars import ContextVar
from typing import Final

import attrs

from munchkin_core.model.errors import PluginError
from munchkin_core.model.pieces import Piece

MOST_WORK: Final = 200_000
MOST_STEPS: Final = 10_000
MOST_QUESTIONS: Final = 1_000
MOST_WAITING: Final = 50_000
"""The most parts that all pending effects and lasting rules may have together."""
CROWD: Final = 50
"""A list up to this long is too cheap to count."""


@attrs.define
class Allowance:
    """The ``units`` that one call may still spend, and the ``card`` that has spent some last."""

    units: int
    card: str | None = None


allowance: Final[ContextVar[Allowance | None]] = ContextVar("allowance", default=None)


class Endless(PluginError):
    """Some ``cards`` trigger each other without end."""

    problem = f"these set each other off without end ({MOST_STEPS} steps in one action)"

    def __init__(self, cards: Sequence[str]) -> None:
        super().__init__(tuple(cards))
        self.cards = tuple(cards)

    def __str__(self) -> str:
        if not self.cards:
            return "The cards in play need more work than the engine allows at once."
        sets = sorted({card.partition("/")[0] for card in self.cards})
        return f"Set {', '.join(map(repr, sets))}: {self.problem}: {', '.join(self.cards)}"


class TooMuchWork(Endless):
    """Some ``cards`` need more work than one call may do."""

    problem = "these need more work than the engine allows at once"


def spend(units: int, card: str | None = None) -> None:
    """Count work that a card causes. Raises ``TooMuchWork`` when the call has no more left."""
    if (left := allowance.get()) is not None:
        left.units -= units
        left.card = card or left.card
        if left.units < 0:
            raise TooMuchWork([left.card] if left.card else [])


def size_of(value: object, most: int = MOST_WAITING) -> int:
    """Return the number of parts in a value: pieces, entries of lists, and 100s of characters.

    It stops counting soon after ``most``.
    """
    size, unread = 0, [value]
    while unread and size <= most:
        part = unread.pop()
        if isinstance(part, str):
            size += len(part) // 100
        elif isinstance(part, tuple):
            size += sum(isinstance(entry, str) for entry in part)
            unread += part
        elif isinstance(part, Piece):
            size += 1
            unread += [getattr(part, field.name) for field in attrs.fields(type(part))]
    return size


def largest_part(value: object) -> int:
    """Return the size of the largest rule or effect in a card, or in a tuple of cards and rules."""
    if isinstance(value, tuple):
        return max(map(largest_part, value), default=0)
    if isinstance(value, Piece) and hasattr(value, "copies"):  # a card
        return largest_part(tuple(getattr(value, f.name) for f in attrs.fields(type(value))))
    return size_of(value) if isinstance(value, Piece) else 0
