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

    You stop one level below the winning level, unless ``can_win`` is set. An ability or an
    ``Instant`` whose levels would be cut short in this way is refused. Other cards can answer the
    gain with ``Before(Step.GAIN_LEVELS, ...)``. As a cost, it always counts as paid.

    Args:
        count: The number of levels. With ``AnyNumber``, you choose it.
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

    If you are already at level 1, the event is ``LostNothing``. Other cards can answer the loss
    with ``Before(Step.LOSE_LEVELS, ...)``, unless it is the cost of an ability or a card. As a
    cost, it can be paid only if your level is higher than ``count``.

    Args:
        count: The number of levels. With ``AnyNumber``, you choose it.

    Raises:
        ValueError: If ``count`` is a number below 1.

    Example:
        .. example-card::

            cards.Monster(
                "tax_troll",
                level=8,
                bad_stuff=fx.LoseLevels(2),
            )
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
    """Go down to the level of the lowest living player.

    If nobody is lower than you, you keep your level, and the event is ``LostNothing``. Other cards
    can answer the loss as they answer ``LoseLevels``. It cannot be the cost of an ability or a
    card, because it may cost nothing.

    Example:
        .. example-card::

            cards.Trap(
                "back_of_the_queue",
                effect=fx.DropToLowest(),
            )
    """

    avoidable = True

    def run(self, ctx: Context, scope: Scope) -> None:
        bottom = min(player.level for player in ctx.players if player.alive)
        ctx.lose_levels(scope, ctx.players[scope.seat].level - bottom)

    def text(self) -> Sentences:
        return (Command("{do:drop|drops|drop} to the level of the lowest player"),)


@frozen
class ChangeStat(Effect):
    """Change a stat that a set declares, for the rest of the game.

    The stat never falls below 0. The change stays when the card leaves play. For a change that
    holds only while a card is in play, use the rule ``Adjust``.

    With a negative ``by`` it is useful as a cost, which can be paid only if you have at least that
    much of the stat.

    Args:
        stat: The name of the stat, as in its ``StatInfo``.
        by: The number to add. A negative number lowers the stat.

    Raises:
        ValueError: If ``stat`` is a value of ``Stat``, or if ``by`` is ``AnyNumber``.

    Example:
        .. example-card::

            [
                SetInfo("my_set", stats=[StatInfo("luck")]),
                cards.Instant(
                    "found_penny",
                    effect=fx.ChangeStat("luck", 2),
                ),
            ]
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
    """Change your character to the other sex.

    The change stays when the card leaves play. ``IsSex`` tests a character's sex. As a cost, it can
    always be paid.

    Example:
        .. example-card::

            cards.Trap("odd_mirror", effect=fx.ChangeSex())
    """

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.change_sex(scope.seat)

    def text(self) -> Sentences:
        return (Command("{do:change|changes|change} sex"),)


@frozen
class Death(Effect):
    """Die, and let the other players loot your body.

    You keep your level, your identities and the cards that allow more of them, your Powers, your
    Origin and the lasting Traps on you, with their attachments. Your other cards, from table and
    hand, are laid out face up. Each rival chooses one of them, from the highest level down, and the
    rest are discarded. You come back when the next turn begins.

    It does nothing to a player who is already dead. Other cards can answer it with
    ``Before(Step.DEATH, ...)``. As a cost, it always counts as paid.

    Example:
        .. example-card::

            cards.Monster(
                "landlord_dragon",
                level=18,
                treasures=4,
                bad_stuff=fx.Death(),
            )
    """

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.die(scope)

    def text(self) -> Sentences:
        return (Command("{do:you die|dies|die|die}"),)


@frozen
class Win(Effect):
    """Win the game, at any level.

    ``CannotWin`` does not stop it, because that rule only keeps you from the winning level. It does
    nothing if you are dead, or while you get the rewards of a kill with forced help. As a cost, it
    always counts as paid.

    ``check_set()`` adds a note to its report for a card that can win the game without a kill.

    Example:
        .. example-card::

            cards.Monster(
                "owner_of_the_dungeon",
                level=20,
                rules=[fx.On(events.Killed, fx.Win())],
            )
    """

    gives_levels = True

    def winning_levels(self, table: Table, scope: Scope) -> int:
        return sys.maxsize

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.win(scope.seat)

    def text(self) -> Sentences:
        return (Command("{do:you win|wins|win|win} the game"),)
