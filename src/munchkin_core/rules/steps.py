"""Which step of a turn comes next, worked out from what its player has done."""

from typing import Final

from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Phase, Stat
from munchkin_core.rules.standing import total

KICKED: Final = "kicked"
MET_MONSTER: Final = "met"
NO_LOOT: Final = "no_loot"
IN_ROOM: Final = "room"


def note(ctx: Context, deed: str) -> None:
    """Remember, for this turn, what its player has done."""
    ctx.revise(marks=(*ctx.marks, (ctx.turn, deed)))


def noted(table: Table, deed: str) -> bool:
    """Say whether the turn's player has done something."""
    return (table.turn, deed) in table.marks


def next_step(table: Table) -> Phase:
    """Return the step that the turn is at, outside a fight."""
    kicks = table.marks.count((table.turn, KICKED))
    if not noted(table, IN_ROOM) and kicks < max(1, 1 + total(table, table.turn, Stat.KICKS)):
        return Phase.DOOR
    return Phase.END if noted(table, NO_LOOT) else Phase.ROOM
