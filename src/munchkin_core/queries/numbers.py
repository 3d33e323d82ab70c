"""The full value of a player's stat, their winning level, and the margin of a fight."""

from munchkin_core.model.table import Table
from munchkin_core.model.terms import Stat
from munchkin_core.queries.rules_in_force import own_stat, total
from munchkin_core.queries.strength import add_up, fight_lines, fight_strength, strength_of


def stat_of(table: Table, seat: int, stat: str) -> int:
    """Return the full value of a stat, where ``total`` returns only what rules add to it.

    It takes ``STRENGTH``, ``HAND_LIMIT``, a stat or a slot that a set declares, and
    ``MONSTER_STRENGTH``, which is that of all the monsters in the fight.
    """
    if stat == Stat.STRENGTH:
        return strength_of(table, seat)
    if stat == Stat.MONSTER_STRENGTH:
        return fight_strength(table)[1] if table.combat else 0
    if stat == Stat.HAND_LIMIT:
        return max(0, table.options.hand_limit + total(table, seat, stat))
    return own_stat(table, seat, stat)


def margin(table: Table) -> int:
    """Return the players' strength minus the monsters', or 0 if there is no fight.

    A tie is 0, even if the players win ties.
    """
    players, monsters = fight_lines(table, break_ties=False) if table.combat else ((), ())
    return add_up(players) - add_up(monsters)


def winning_level(table: Table, seat: int) -> int:
    """Return the level that a player can reach only by winning."""
    return table.options.winning_level + total(table, seat, Stat.WINNING_LEVEL)


def winning_level_by_kill(table: Table, seat: int) -> int:
    """Return the level that a kill must bring a player to, to win them the game."""
    return winning_level(table, seat) - total(table, seat, Stat.EARLY_WIN)
