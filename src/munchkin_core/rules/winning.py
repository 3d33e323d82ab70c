"""Levels, and winning: only a kill gives the last level, or a card that says that it can."""

from collections.abc import Iterable
from typing import Final

from munchkin_core.model.events import LevelsGained, LevelsLost, LostNothing, Won
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Phase, Stat, Zone
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.rules.standing import total

_NEEDS_KILL: Final = refuse("needs_kill", "The winning level can only be gained by a kill.")


def winning_level(table: Table, seat: int) -> int:
    """Return the level at which a player wins."""
    return table.options.winning_level + total(table, seat, Stat.WINNING_LEVEL)


def would_win(table: Table, seat: int, levels: int) -> bool:
    """Say whether a kill worth so many levels would win a player the game."""
    needed = winning_level(table, seat) - total(table, seat, Stat.EARLY_WIN)
    reached = levels > 0 and table.players[seat].level + levels >= needed
    return reached and total(table, seat, Stat.NO_WIN) <= 0


def gain_refusal(table: Table, seat: int, levels: int) -> Refusal | None:
    """Refuse a chosen gain that would give the winning level."""
    return _NEEDS_KILL if table.players[seat].level + levels >= winning_level(table, seat) else None


def gain_levels(ctx: Context, seat: int, levels: int, *, wins: bool) -> None:
    """Raise a player's level, stopping short of the winning level unless this ``wins``."""
    before = ctx.players[seat].level
    after = min(before + levels, winning_level(ctx, seat) - (not wins))
    if after > before:
        ctx.update(seat, level=after)
        ctx.emit(LevelsGained(seat, after - before, after))


def lose_levels(ctx: Context, seat: int, levels: int) -> None:
    """Lower a player's level, never below 1."""
    before = ctx.players[seat].level
    after = max(before - levels, 1)
    if after < before:
        ctx.update(seat, level=after)
        ctx.emit(LevelsLost(seat, before - after, after))
    else:
        ctx.emit(LostNothing(seat, "levels"))


def win(ctx: Context, seats: Iterable[int]) -> None:
    """End the game."""
    winners = tuple(sorted(set(seats)))
    for card in ctx.combat.cards if ctx.combat else ():
        ctx.move(card, Zone.DISCARD)
    ctx.revise(winners=winners, phase=Phase.OVER, combat=None, passed=())
    for seat in winners:
        ctx.emit(Won(seat, ctx.players[seat].level))
