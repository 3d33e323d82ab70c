"""The cache of what follows from a player's loadout, when no rule's code has a say in it."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from munchkin_core.model.table import Table
from munchkin_core.model.work import allowance
from munchkin_core.queries.loadout import loadout_of

T = TypeVar("T")


def steady(query: Callable[[Table, int], T]) -> Callable[[Table, int], T]:
    """Cache a query that reads only a player's loadout, the ``facts`` below and the rules in force.

    A rule or a condition that is not local may read anything else, but running it always costs
    work. So a result is kept only if it cost none, and the work that is counted is the same with
    the cache as without it. Games of bots run 1.5 times as fast with it
    (``tests/tools/benchmarks/caches.py``).
    """

    @wraps(query)
    def cached(table: Table, seat: int) -> T:
        player, fight = table.players[seat], table.combat
        foes = fight and (fight.fighter, fight.helper, fight.monsters, fight.enhancers, fight.twins)
        facts = (
            seat, player.level, player.sex, player.counters, player.lasting,
            table.options, table.shared, foes,
        )  # fmt: skip
        results = loadout_of(table, seat).results
        key = query if foes is None else cached  # one result for fights, and one for the rest
        if (last := results.get(key)) and last[0] == facts:
            return last[1]  # type: ignore[no-any-return]
        left = allowance.get()
        units = left and left.units
        result = query(table, seat)
        if left and left.units == units:
            results[key] = (facts, result)
        return result

    return cached
