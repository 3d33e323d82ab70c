"""How much of each limit a player may take up, and which limit they are over."""

from itertools import islice

from munchkin_core.model.card import Limit
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Kind
from munchkin_core.queries.loadout import Load, loadout_of
from munchkin_core.queries.rules_in_force import own_stat, total


def capacity(table: Table, seat: int, limit: Limit) -> int:
    """Return how much of a limit a player may take up."""
    if limit.stat in table.rulebook.slots:
        return own_stat(table, seat, limit.stat)
    base = table.players[seat].level if limit.base is None else limit.base
    return max(0, base + total(table, seat, limit.stat))


def load_of(table: Table, seat: int, limit: Limit) -> Load:
    """Return the player's cards that count against a limit."""
    return loadout_of(table, seat).loads.get(limit.stat) or Load(limit, (), 0, False)


def limits_of(table: Table, seat: int) -> dict[str, tuple[int, int]]:
    """Return how much of each limit a player uses, and how much they may use.

    It has each limit that one of the player's cards counts against, including the slots of
    equipped items. It also has the limit on Powers, if the game has any. It does not have the hand
    limit: use ``stat_of()`` for that.

    Args:
        table: The game.
        seat: The player.

    Returns:
        A dictionary that maps each limit's stat to a pair: the amount used, and the amount
        allowed.

    Example:
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.extend import Slot, Stat, limits_of
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(in_play=[Item("cane", slot=Slot.ONE_HAND)]), Seat())
        >>> limits_of(state, 0)[Stat.HANDS]
        (1, 2)
        >>> Stat.HEADGEAR in limits_of(state, 0)
        False
    """
    loads = loadout_of(table, seat).loads
    ranked = (known.limit for known in table.rulebook.traits.values() if known.kind is Kind.POWER)
    limits = [*islice(filter(None, ranked), 1), *(load.limit for load in loads.values())]
    return {
        limit.stat: (load_of(table, seat, limit).weight, capacity(table, seat, limit))
        for limit in limits
    }


def overload(table: Table, seat: int) -> Load | None:
    """Return the player's first load that is over its limit."""
    for load in loadout_of(table, seat).loads.values():
        if load.weight > capacity(table, seat, load.limit):
            return load
    return None
