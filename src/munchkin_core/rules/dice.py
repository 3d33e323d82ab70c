"""Dice: a roll can be changed by a card or an ability before it counts."""

from attrs import evolve, field, frozen

from munchkin_core.model.effect import Effect, Task
from munchkin_core.model.pieces import ALL
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Timing
from munchkin_core.rules.answers import Respond


@frozen
class Roll(Effect):
    """A roll that has not counted yet. Unless it has succeeded, the player may first change it."""

    abstract = True
    public = ALL
    face: int
    """The face that is up now, without any bonus. A card that changes the die overwrites it."""
    final: bool = field(default=False, kw_only=True)
    """Whether the player has had the chance to change this face."""

    def good_enough(self, table: Table, scope: Scope) -> bool:
        """Return whether the roll has already succeeded, so that the player need not be asked."""
        return False

    def count(self, ctx: Context, scope: Scope) -> None:
        """Apply the result of the roll."""
        raise NotImplementedError

    def run(self, ctx: Context, scope: Scope) -> None:
        if self.final or self.good_enough(ctx, scope):
            self.count(ctx, scope)
        else:
            ctx.then(scope, Respond(Timing.AFTER_ROLL), evolve(self, final=True))


def turn_die(ctx: Context, seat: int, face: int) -> None:
    """Give a player's pending roll another face."""
    pending = list(ctx.pending)
    for at in reversed(range(len(pending))):
        roll, scope = pending[at].effect, pending[at].scope
        if isinstance(roll, Roll) and scope.seat == seat:
            pending[at] = Task(evolve(roll, face=face, final=False), scope)
            ctx.revise(pending=tuple(pending))
            return
