"""Who sits where: turn order, and the players that a card's words pick out."""

from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Who


def around(table: Table, first: int) -> tuple[int, ...]:
    """Return every seat in turn order, starting at ``first``."""
    seats = tuple(range(len(table.players)))
    if table.course.backwards:
        return seats[first::-1] + seats[:first:-1]
    return seats[first:] + seats[:first]


def rivals(table: Table, seat: int) -> list[int]:
    """Return the other living players, starting with the next."""
    players = table.players
    return [other for other in around(table, seat)[1:] if players[other].alive]


def lowest(table: Table, seats: list[int]) -> list[int]:
    """Return those of the seats with the lowest level."""
    bottom = min((table.players[seat].level for seat in seats), default=0)
    return [seat for seat in seats if table.players[seat].level == bottom]


def fighting(table: Table, seat: int) -> bool:
    """Return whether a player is the fighter or the helper."""
    combat = table.combat
    return combat is not None and (seat == combat.fighter or seat == combat.helper)


def select(table: Table, scope: Scope, who: Who) -> list[int]:
    """Return the living players that ``who`` means, in turn order from the scope's own."""
    others = rivals(table, scope.seat)
    living = [scope.seat, *others] if table.players[scope.seat].alive else others
    match who:
        case Who.YOU:
            return [seat for seat in living if seat == scope.seat]
        case Who.OTHERS:
            return others
        case Who.EVERYONE:
            return living
        case Who.NEXT:
            return others[:1]
        case Who.PREVIOUS:
            return others[-1:]
        case Who.LEADERS:
            top = max((table.players[seat].level for seat in others), default=0)
            return [seat for seat in others if table.players[seat].level == top]
        case Who.LOWEST:
            return lowest(table, others)
        case Who.FIGHTERS:
            return [seat for seat in living if fighting(table, seat)]
        case Who.CAUSE:
            return [seat for seat in living if seat == scope.other]


def first_present(table: Table, start: int) -> int:
    """Return the first seat, from ``start`` on, whose player has not left the game."""
    return next(seat for seat in around(table, start) if not table.players[seat].left)


def next_present(table: Table, seat: int) -> int:
    """Return the first seat after ``seat`` whose player has not left the game."""
    return first_present(table, around(table, seat)[1 % len(table.players)])
