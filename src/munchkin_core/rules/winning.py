"""Winning: gaining and losing levels. The last level needs a kill, or a card that can win."""

from collections.abc import Iterable
from typing import Final, Literal

from attrs import frozen

from munchkin_core.model.effect import Effect, Task
from munchkin_core.model.events import LevelsGained, LevelsLost, LostNothing, Won
from munchkin_core.model.pieces import ALL, walk
from munchkin_core.model.scope import Scope
from munchkin_core.model.steps import Announced
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Phase, Stat, Step, Zone
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.queries.numbers import winning_level, winning_level_by_kill
from munchkin_core.queries.rules_in_force import total
from munchkin_core.rules.costs import is_paying

_NEEDS_KILL: Final = refuse("needs_kill", "The winning level can only be gained by a kill.")


def has_forced_kill(table: Table, seat: int) -> bool:
    """Return whether a player is being rewarded for a kill with forced help. That never wins."""
    fight = table.combat
    return bool(fight and fight.outcome == "won" and fight.compelled and seat == fight.fighter)


def would_win(table: Table, seat: int, levels: int) -> bool:
    """Return whether a kill that gives ``levels`` levels would win a player the game."""
    if levels <= 0 or total(table, seat, Stat.NO_WIN) > 0 or has_forced_kill(table, seat):
        return False
    return table.players[seat].level + levels >= winning_level_by_kill(table, seat)


def would_win_by_card(table: Table, seat: int, levels: int, earlier: int = 0) -> bool:
    """Return whether levels from a card that can win would win, after some ``earlier`` ones."""
    reached = table.players[seat].level + earlier + levels >= winning_level(table, seat)
    return levels > 0 and reached and would_win(table, seat, earlier + levels)


def gain_refusal(table: Table, seat: int, levels: int, *, can_win: bool = False) -> Refusal | None:
    """Check whether a player may choose to gain some levels without a kill.

    The winning level needs a kill, so a player may not play a card or make a sale that would
    reach it.

    Args:
        table: The game.
        seat: The player who would gain the levels.
        levels: The number of levels.
        can_win: Whether these levels are allowed to win the game. They are still refused if the
            player cannot win, for example because of ``CannotWin``.

    Returns:
        ``None`` if they may. Otherwise a refusal with the code ``needs_kill``.

    Example:
        >>> from munchkin_core.extend import gain_refusal
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(level=9), Seat())
        >>> gain_refusal(state, 0, 1).code
        'needs_kill'
        >>> print(gain_refusal(state, 0, 1, can_win=True))
        None
    """
    if can_win and would_win_by_card(table, seat, levels):
        return None
    return _NEEDS_KILL if table.players[seat].level + levels >= winning_level(table, seat) else None


@frozen
class Gaining(Announced):
    """A player goes up in level. They stop below the winning level, unless the source can win."""

    step = Step.GAIN_LEVELS
    number_field = "count"
    gives_levels = True
    count: int
    wins_by: Literal["kill", "card"] | None = None

    def run(self, ctx: Context, scope: Scope) -> None:
        seat, before = scope.seat, ctx.players[scope.seat].level
        would = would_win if self.wins_by == "kill" else would_win_by_card
        wins = self.wins_by is not None and would(ctx, seat, self.count)
        after = min(before + self.count, winning_level(ctx, seat) - (not wins))
        if after > before:
            ctx.update(seat, level=after)
            ctx.emit(LevelsGained(seat, after - before, after))
        if wins:
            win(ctx, seat)


def gain_levels(ctx: Context, scope: Scope, count: int, *, can_win: bool = False) -> None:
    """Announce that the scope's player gains levels from a card or a sale."""
    if count > 0:
        ctx.announce(scope, Gaining(count, "card" if can_win else None))


@frozen
class Dropping(Announced):
    """A player goes down in level, never below 1."""

    step = Step.LOSE_LEVELS
    number_field = "count"
    count: int

    def run(self, ctx: Context, scope: Scope) -> None:
        seat, before = scope.seat, ctx.players[scope.seat].level
        after = max(before - self.count, 1)
        if after < before:
            ctx.update(seat, level=after)
            ctx.emit(LevelsLost(seat, before - after, after))
        elif before == 1:
            ctx.emit(LostNothing(seat, "levels"))


def lose_levels(ctx: Context, scope: Scope, count: int) -> None:
    """Make the scope's player lose levels. That is announced, unless it is a cost."""
    if count <= 0 or ctx.players[scope.seat].level == 1:
        ctx.emit(LostNothing(scope.seat, "levels"))
    elif is_paying(ctx, scope):
        Dropping(count).run(ctx, scope)
    else:
        ctx.announce(scope, Dropping(count))


def win(ctx: Context, seat: int) -> None:
    """Make a player a winner. The game ends once the levels that are still to come are given."""
    if not has_forced_kill(ctx, seat):
        ctx.then(Scope(seat), Victory())


@frozen
class Victory(Effect):
    """The scope's player has won, and others may still win with them.

    First it drops the pending effects that give no levels, and moves itself behind the rest.
    When it comes up again, as ``final``, it ends the game.
    """

    public = ALL
    always = True
    gives_levels = True
    final: bool = False

    def run(self, ctx: Context, scope: Scope) -> None:
        if self.final:
            end_game(ctx, [scope.seat, *winners_so_far(ctx)])
            return
        pending = ctx.pending
        if not winners_so_far(ctx):
            pending = [task for task in pending if _may_give_levels(ctx, task.effect)]
        ctx.revise(pending=(Task(Victory(final=True), scope), *pending))


def _may_give_levels(table: Table, effect: Effect) -> bool:
    """Return whether an effect could give a level. A set's own effect always could."""
    return any(
        part.gives_levels or type(part) in table.rulebook.plugin_classes
        for part in walk(effect)
        if isinstance(part, Effect)
    )


def winners_so_far(table: Table) -> list[int]:
    """Return the players who have won a game that has not ended yet."""
    return [task.scope.seat for task in table.pending if task.effect == Victory(final=True)]


def end_game(ctx: Context, seats: Iterable[int]) -> None:
    """End the game. With shared victory, the helper in the winning fight wins too."""
    winners, fight = set(seats), ctx.combat
    if fight:
        if ctx.options.shared_victory and fight.outcome == "won" and fight.fighter in winners:
            winners.update(seat for seat in fight.seats if not ctx.players[seat].left)
        for card in fight.cards:
            ctx.move(card, Zone.DISCARD)
    ctx.revise(winners=tuple(sorted(winners)), phase=Phase.OVER, combat=None, passed=())
    for seat in sorted(winners):
        ctx.emit(Won(seat, ctx.players[seat].level))
