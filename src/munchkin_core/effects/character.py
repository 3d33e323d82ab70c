"""Effects on a character: levels, stats, sex, life and victory."""

import sys

from attrs import field, frozen

from munchkin_core.effects.amounts import (
    Counted,
    a_count,
    for_each,
    least_of,
    not_chosen,
)
from munchkin_core.effects.wording import LEVEL, LOSE
from munchkin_core.extend import (
    ALL,
    Amount,
    Command,
    Context,
    Effect,
    Refusal,
    Scope,
    Sentences,
    Stat,
    Table,
    counted,
    gain_refusal,
    mark,
    stat_of,
    value_of,
)


@frozen
class GainLevels(Counted):
    """Go up in level.

    You stop one level below the winning level, unless ``can_win`` is set. Other cards can answer
    the gain with ``Before(Step.GAIN_LEVELS, ...)``.

    Args:
        count: The number of levels.
        can_win: Whether these levels can win the game, as a kill can.

    Raises:
        ValueError: If ``count`` is a number below 1.

    Example:
        .. example-card::

            cards.Instant(
                "night_class",
                effect=fx.GainLevels(2),
            )
    """

    gives_levels = True
    count: int | Amount = field(default=1, validator=a_count)
    can_win: bool = field(default=False, kw_only=True)

    def winning_levels(self, table: Table, scope: Scope) -> int:
        return value_of(self.count, table, scope) if self.can_win else 0

    def run_for(self, ctx: Context, scope: Scope, count: int) -> None:
        ctx.gain_levels(scope, count, can_win=self.can_win)

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        count = max(1, least_of(self.count, table, scope))
        return gain_refusal(table, scope.seat, count, can_win=self.can_win)

    def text(self) -> Sentences:
        template = mark("{do:go|goes|go} up {what}")
        if self.can_win:
            template = mark("{do:go|goes|go} up {what} (this can win the game)")
        return for_each(self.count, lambda n: Command(template, what=counted(LEVEL, n)))


@frozen
class LoseLevels(Counted):
    """Go down in level, never below 1.

    Raises ``ValueError`` for a count below 1.
    """

    spends = "levels"
    count: int | Amount = field(default=1, validator=a_count)

    def most(self, table: Table, scope: Scope) -> int:
        return table.players[scope.seat].level - 1

    def run_for(self, ctx: Context, scope: Scope, count: int) -> None:
        ctx.lose_levels(scope, count)

    def payable(self, table: Table, scope: Scope) -> bool:
        return table.players[scope.seat].level > least_of(self.count, table, scope)

    def text(self) -> Sentences:
        return for_each(self.count, lambda n: Command(LOSE, what=counted(LEVEL, n)))


@frozen
class DropToLowest(Effect):
    """Go down to the level of the lowest living player."""

    avoidable = True

    def run(self, ctx: Context, scope: Scope) -> None:
        bottom = min(player.level for player in ctx.players if player.alive)
        ctx.lose_levels(scope, ctx.players[scope.seat].level - bottom)

    def text(self) -> Sentences:
        return (Command("{do:drop|drops|drop} to the level of the lowest player"),)


@frozen
class ChangeStat(Effect):
    """Change a stat that a set declares, for the rest of the game. It never falls below 0.

    With a negative number it can be a cost. Raises ``ValueError`` for one of the core's stats.
    """

    public = ALL
    stat: str = field()
    by: int | Amount = field(default=1, validator=not_chosen)

    @stat.validator
    def _check_stat(self, _: object, stat: str) -> None:
        if stat in tuple(Stat):
            raise ValueError(f"ChangeStat takes a stat that a set declares, not {stat}")

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.change_stat(scope.seat, self.stat, value_of(self.by, ctx, scope))

    def payable(self, table: Table, scope: Scope) -> bool:
        return stat_of(table, scope.seat, self.stat) + value_of(self.by, table, scope) >= 0

    def text(self) -> Sentences:
        by = self.by
        if isinstance(by, int) and by < 0:
            return (Command("{do:lose|loses|lose} {n} {keyword}", keyword=self.stat, n=-by),)
        template = mark("{do:gain|gains|gain} {n} {keyword}")
        return for_each(by, lambda n: Command(template, keyword=self.stat, n=n))


@frozen
class ChangeSex(Effect):
    """Become the other sex."""

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.change_sex(scope.seat)

    def text(self) -> Sentences:
        return (Command("{do:change|changes|change} sex"),)


@frozen
class Death(Effect):
    """Die. The other players loot your body."""

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.die(scope)

    def text(self) -> Sentences:
        return (Command("{do:you die|dies|die|die}"),)


@frozen
class Win(Effect):
    """Win the game, at any level."""

    gives_levels = True

    def winning_levels(self, table: Table, scope: Scope) -> int:
        return sys.maxsize

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.win(scope.seat)

    def text(self) -> Sentences:
        return (Command("{do:you win|wins|win|win} the game"),)
