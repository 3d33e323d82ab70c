"""Costs: paying one, and telling the effect that follows what was paid."""

from attrs import frozen

from munchkin_core.model.building import evolve
from munchkin_core.model.effect import Effect, Task
from munchkin_core.model.events import Discarded, LevelsLost
from munchkin_core.model.pieces import ALL
from munchkin_core.model.roles import SeatId
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table


@frozen
class AfterPaying(Effect):
    """An effect that waits for ``payer`` to pay its cost. Its scope collects what they pay."""

    public = ALL
    always = True
    payer: SeatId
    effect: Effect | None
    is_cost: bool = True
    """Whether the losses cannot be intercepted."""
    levels: int = 0

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.then(evolve(scope, amount=self.levels) if self.levels else scope, self.effect)


def pay(
    ctx: Context,
    scope: Scope,
    cost: Effect | None,
    effect: Effect | None,
    on: Scope | None = None,
    *,
    announce: bool = False,
) -> None:
    """Queue a cost in one scope, and then an effect in that scope or ``on`` another."""
    if cost is None:
        ctx.then(on or scope, effect)
    else:
        ctx.then(scope, cost._as_cost())
        ctx.then(evolve(on or scope, paid=()), AfterPaying(scope.seat, effect, not announce))


def is_paying(table: Table, scope: Scope) -> bool:
    """Return whether the effect that has this scope is a cost."""
    return any(
        isinstance(task.effect, AfterPaying)
        and task.effect.is_cost
        and (task.effect.payer, task.scope.card) == (scope.seat, scope.card)
        for task in table.pending
    )


def note_payment(ctx: Context, event: Discarded | LevelsLost) -> None:
    """Count a player's loss towards the cost that they are paying, if there is one."""
    pending = list(ctx.pending)
    for at in reversed(range(len(pending))):
        waiting, scope = pending[at].effect, pending[at].scope
        if isinstance(waiting, AfterPaying) and waiting.payer == event.seat:
            if isinstance(event, Discarded):
                pending[at] = Task(waiting, evolve(scope, paid=scope.paid + event.cards))
            else:
                pending[at] = Task(evolve(waiting, levels=waiting.levels + event.amount), scope)
            ctx.revise(pending=tuple(pending))
            return
