"""Marks: a count of what each seat has done in this turn, or in this fight."""

from enum import StrEnum

from munchkin_core.model.building import evolve
from munchkin_core.model.roles import SeatId
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context
from munchkin_core.model.work import CROWD, spend

Mark = tuple[SeatId, str]
"""A seat, and one thing that it did: a ``Deed``, or the key of a capped ability or action."""


class Deed(StrEnum):
    """The things that the game's rules count. The values are stored in saves."""

    KICKED_DOOR = "kicked"
    MET_MONSTER = "met"
    ENTERED_ROOM = "room"
    """The player has looked for trouble or looted the room, so they kick no more doors."""
    FINISHED_ROOM = "no_loot"
    """The player has looted the room, or a fight has used up that step."""
    GOT_CHARITY = "charity"
    OFFERED_TRADE = "trade"
    WAS_ASKED_FOR_HELP = "help"
    FOUND = "*found"
    """Followed by a card's id: the player found it behind the door, and it has not been played."""
    CANCELLED = "*cancelled"
    """Followed by a step's name: a card has cancelled that step of the player."""


def count_marks(marks: tuple[Mark, ...], seat: int, deed: str) -> int:
    """Return how many times a seat has done something."""
    if len(marks) > CROWD:
        spend(len(marks) // 100)
    return marks.count((seat, deed))


def mark_turn(ctx: Context, seat: int, deed: str) -> None:
    """Count one more thing that a seat has done in this turn."""
    ctx.revise(marks=(*ctx.marks, (seat, str(deed))))


def mark_fight(ctx: Context, seat: int, deed: str) -> None:
    """Count one more thing that a seat has done in this fight, if there is a fight."""
    if fight := ctx.combat:
        ctx.revise(combat=evolve(fight, marks=(*fight.marks, (seat, str(deed)))))


def target_key(scope: Scope) -> str:
    """Return the key of the mark that a player gets when the scope's card is used on them."""
    return f"{str(scope.card).partition('#')[0]}>{scope.seat}"


def note_target(ctx: Context, scope: Scope, seat: int) -> None:
    """Note that the scope's card was used on a player, in this turn and in this fight."""
    mark_turn(ctx, seat, target_key(scope))
    mark_fight(ctx, seat, target_key(scope))


def forget_found(ctx: Context, card: str) -> None:
    """Note that a card now comes from a hand, even if it was found behind the door."""
    ctx.revise(marks=tuple(mark for mark in ctx.marks if mark[1] != Deed.FOUND + card))
