"""Dice: a roll is announced, so that a card or an ability can change it before it counts."""

from typing import Self

from attrs import field, frozen

from munchkin_core.model.building import evolve
from munchkin_core.model.effect import Effect
from munchkin_core.model.scope import Scope
from munchkin_core.model.steps import Announced
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Step


def on_the_die(number: int) -> int:
    """Return the face that is nearest to a number."""
    return max(1, min(number, 6))


@frozen
class Roll(Announced):
    """A roll that has not counted yet. Unless it has succeeded, its player is always asked."""

    abstract = True
    step = Step.ROLL
    number_field = "face"
    face: int
    """The face that is up now, without any bonus to running away."""
    final: bool = field(default=False, kw_only=True)
    """Whether this face has been announced."""
    spent: tuple[str, ...] = field(default=(), kw_only=True)
    """The keys of the rules that have replaced an earlier face."""

    def good_enough(self, table: Table, scope: Scope) -> bool:
        """Return whether the roll has already succeeded."""
        return False

    def count(self, ctx: Context, scope: Scope) -> None:
        """Apply the result of the roll."""
        raise NotImplementedError

    def with_number(self, number: int) -> Self:
        return evolve(self, face=on_the_die(number))

    def ignored_rules(self) -> tuple[str, ...]:
        return self.spent

    def is_always_asked(self, table: Table, scope: Scope) -> bool:
        return not self.good_enough(table, scope)

    def takes_timings(self, table: Table, scope: Scope) -> bool:
        return not self.good_enough(table, scope)

    def run(self, ctx: Context, scope: Scope) -> None:
        if self.final:
            self.count(ctx, scope)
        else:
            ctx.announce(scope, evolve(self, final=True))


@frozen
class DieRolled(Roll):
    """A roll for an effect, its ``cause``, which gets the face as its scope's ``amount``."""

    cause: Effect

    def count(self, ctx: Context, scope: Scope) -> None:
        ctx.then(evolve(scope, amount=self.face), self.cause)


def roll_for(ctx: Context, scope: Scope, effect: Effect) -> None:
    """Roll the die for an effect."""
    ctx.then(scope, DieRolled(ctx.roll(scope.seat), effect))
