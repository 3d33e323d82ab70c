"""How much is tried for each card. A large set gets less, so that its check stays short."""

from typing import Final, NamedTuple

from munchkin_core.testing.dealing import HARD, Table
from munchkin_core.testing.playing import Care

_SUSPECT: Final = 8
"""A card with own code costs as much time as this many plain ones."""


class Effort(NamedTuple):
    """What one card gets: its kinds of table, and how they are played."""

    tables: tuple[Table, ...]
    turns: int
    """The most turns at a table, after the first hard ones."""
    is_brief: bool
    """Whether a table is left as soon as the card has acted."""
    care: Care


def effort_for(cards: int, suspects: int, *, is_suspect: bool) -> Effort:
    """Return the effort for one card in a set of ``cards``, some of which are ``suspects``."""
    load = cards + _SUSPECT * suspects
    if not is_suspect:
        return Effort((*HARD, Table.ANY), 1, True, Care(1 if load < 100 else 0.15))
    if load > 400:
        return Effort((*HARD, Table.ANY), 1, True, Care(0.1))
    rounds = 3 if load < 100 else 2 if load < 170 else 1
    care = Care(1, 100) if load < 100 else Care(0.3, 2 * rounds)
    return Effort((*HARD, *[Table.ANY] * 4) * rounds, 3, False, care)
