"""Effects on a character: levels, sex, life and victory."""

import sys

from attrs import field, frozen
from attrs.validators import ge

from munchkin_core.model.effect import Effect
from munchkin_core.model.events import SexChanged
from munchkin_core.model.pieces import ALL
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Sex
from munchkin_core.model.words import Refusal, Sentences, say, say_n
from munchkin_core.rules import winning
from munchkin_core.rules.death import threaten
from munchkin_core.rules.winning import GivesLevels


@frozen
class GainLevels(GivesLevels):
    """Go up in level. You stop one below the winning level, unless ``can_win`` is set.

    Raises ``ValueError`` for a count below 1.
    """

    public = ALL
    count: int = field(default=1, validator=ge(1))
    can_win: bool = field(default=False, kw_only=True)

    def winning_levels(self) -> int:
        return self.count if self.can_win else 0

    def _wins(self, table: Table, seat: int) -> bool:
        return winning.would_win_by_card(table, seat, self.winning_levels())

    def run(self, ctx: Context, scope: Scope) -> None:
        wins = self._wins(ctx, scope.seat)
        winning.gain_levels(ctx, scope.seat, self.count, wins=wins)
        if wins:
            winning.win(ctx, scope.seat)

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        if self._wins(table, scope.seat):
            return None
        return winning.gain_refusal(table, scope.seat, self.count)

    def text(self) -> Sentences:
        text = (say_n("Go up a level.", "Go up {n} levels.", self.count),)
        return (*text, say("This can win the game.")) if self.can_win else text


@frozen
class LoseLevels(Effect):
    """Go down in level, never below 1.

    Raises ``ValueError`` for a count below 1.
    """

    public = ALL
    spends = "levels"
    count: int = field(default=1, validator=ge(1))

    def run(self, ctx: Context, scope: Scope) -> None:
        winning.lose_levels(ctx, scope.seat, self.count)

    def payable(self, table: Table, scope: Scope) -> bool:
        return table.players[scope.seat].level > self.count

    def text(self) -> Sentences:
        return (say_n("Lose a level.", "Lose {n} levels.", self.count),)


@frozen
class DropToLowest(Effect):
    """Go down to the level of the lowest living player."""

    avoidable = True

    def run(self, ctx: Context, scope: Scope) -> None:
        bottom = min(player.level for player in ctx.players if player.alive)
        winning.lose_levels(ctx, scope.seat, ctx.players[scope.seat].level - bottom)

    def text(self) -> Sentences:
        return (say("Drop to the level of the lowest player."),)


@frozen
class ChangeSex(Effect):
    """Become the other sex."""

    def run(self, ctx: Context, scope: Scope) -> None:
        sex = Sex.FEMALE if ctx.players[scope.seat].sex is Sex.MALE else Sex.MALE
        ctx.update(scope.seat, sex=sex)
        ctx.emit(SexChanged(scope.seat, sex))

    def text(self) -> Sentences:
        return (say("Your character changes sex."),)


@frozen
class Death(Effect):
    """Die. The other players loot your body."""

    def run(self, ctx: Context, scope: Scope) -> None:
        threaten(ctx, scope)

    def text(self) -> Sentences:
        return (say("You die."),)


@frozen
class Win(GivesLevels):
    """Win the game, at any level."""

    def winning_levels(self) -> int:
        return sys.maxsize

    def run(self, ctx: Context, scope: Scope) -> None:
        if not winning.has_forced_kill(ctx, scope.seat):
            winning.win(ctx, scope.seat)

    def text(self) -> Sentences:
        return (say("You win the game."),)
