"""How much is tried for each card. A large set gets less, so that its check stays short."""

from itertools import cycle, islice
from typing import Final, NamedTuple

from munchkin_core.testing.dealing import HARD, Table
from munchkin_core.testing.playing import Care

_ROUND: Final = (*HARD, *[Table.ANY] * 3, Table.LONG)
_FEWEST: Final = len(HARD) + 1
_MOST: Final = 3 * len(_ROUND)
_TABLES: Final = 200
"""The long tables that the suspect cards share. Each card of the set takes one from them."""
_MANY_SUSPECTS: Final = 30


class Effort(NamedTuple):
    """What one card gets: its kinds of table, and how they are played."""

    tables: tuple[Table, ...]
    turns: int
    """The most turns at a table, after the first hard ones."""
    is_brief: bool
    """Whether a table is left as soon as the card has acted."""
    care: Care
    sorts: int = 0
    """The most further tables, at each of which all the players have one sort of card."""


class Size(NamedTuple):
    """A set has ``cards``, some of which are ``suspects``, and is tried with ``others`` sets."""

    cards: int
    suspects: int
    others: int
    quick: bool

    @property
    def pairs(self) -> int:
        """The most cards and pairs of cards to repeat."""
        return 20 if self.quick else 1000 * (1 + self.others)

    def effort(self, *, is_suspect: bool) -> Effort:
        """Return the effort for one card."""
        if self.quick:
            return Effort((Table.ANY,) * (4 if is_suspect else 1), 1, True, Care(0.1))
        if not is_suspect or self.suspects > _MANY_SUSPECTS:
            return Effort(_ROUND[:_FEWEST], 1, True, Care(0.5 if self.cards < 50 else 0.15))
        count = (_TABLES - self.cards) // max(1, self.suspects)
        care = Care(0.5, 8) if count >= _MOST else Care(0.3, 4 if count > _FEWEST else 2)
        tables = tuple(islice(cycle(_ROUND), max(_FEWEST, min(count, _MOST))))
        return Effort(tables, 3, False, care, len(tables) - _FEWEST)
