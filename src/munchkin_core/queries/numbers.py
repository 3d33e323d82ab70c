"""The full value of a player's stat, their winning level, and the margin of a fight."""

from typing import Final

from munchkin_core.model.table import Table
from munchkin_core.model.terms import Stat
from munchkin_core.queries.rules_in_force import own_stat, total
from munchkin_core.queries.strength import add_up, fight_lines, fight_strength, strength_of

_CORE_STATS: Final = frozenset(Stat)


def stat_of(table: Table, seat: int, stat: str) -> int:
    """Return the full value of a player's stat.

    ``total()`` returns only the amount that rules add. To use the value on a card, write the
    amount ``StatOf``.

    Args:
        table: The game.
        seat: The player.
        stat: ``Stat.STRENGTH``, ``Stat.MONSTER_STRENGTH``, ``Stat.HAND_LIMIT``, or the name of a
            stat or a slot that a set declares.

    Returns:
        For ``STRENGTH``, the strength that the player has in the fight, or would have in their
        next one. For ``MONSTER_STRENGTH``, the strength of all the monsters in the fight, or 0 if
        there is no fight. For the other stats, the base value with every change, and at least 0.

    Raises:
        ValueError: If ``stat`` is any other ``Stat``. Use ``total()`` or ``limits_of()`` for those.

    Example:
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.extend import Stat, stat_of
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(level=3, in_play=[Item("cane", bonus=2)]), Seat())
        >>> stat_of(state, 0, Stat.STRENGTH)
        5
    """
    if stat == Stat.STRENGTH:
        return strength_of(table, seat)
    if stat == Stat.MONSTER_STRENGTH:
        return fight_strength(table)[1] if table.combat else 0
    if stat == Stat.HAND_LIMIT:
        return max(0, table.options.hand_limit + total(table, seat, stat))
    if stat in _CORE_STATS:
        raise ValueError(f"stat_of does not read {str(stat)!r}; use total or limits_of")
    return own_stat(table, seat, stat)


def margin(table: Table) -> int:
    """Return the players' strength minus the monsters' strength in the fight.

    To use this number on a card, write the amount ``Margin``.

    Args:
        table: The game.

    Returns:
        The difference, which is negative if the monsters are stronger. A tie is 0, even if the
        players win ties. It is also 0 if there is no fight.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.extend import margin
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(level=3), Seat(), doors=[Monster("ogre", level=5)])
        >>> margin(apply(state, KickDoor(0)))
        -2
    """
    players, monsters = fight_lines(table, break_ties=False) if table.combat else ((), ())
    return add_up(players) - add_up(monsters)


def winning_level(table: Table, seat: int) -> int:
    """Return the level that a player can reach only by winning."""
    return table.options.winning_level + total(table, seat, Stat.WINNING_LEVEL)


def winning_level_by_kill(table: Table, seat: int) -> int:
    """Return the level that a kill must bring a player to, to win them the game."""
    return winning_level(table, seat) - total(table, seat, Stat.EARLY_WIN)
