"""Offers: a trade or a request for help, which the other player accepts or declines."""

from collections.abc import Sequence

from attrs import frozen

from munchkin_core.model.actions import Accept, Action, Decline
from munchkin_core.model.effect import Question
from munchkin_core.model.events import Declined
from munchkin_core.model.pieces import ALL
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.words import Refusal


@frozen
class Offer(Question):
    """A ``deal`` that awaits an answer. It is void if either side leaves."""

    abstract = True
    public = ALL
    deal: Action

    def obstacle(self, table: Table) -> Refusal | None:
        """Return the reason why the deal cannot be accepted, if there is one."""
        raise NotImplementedError

    def carry_out(self, ctx: Context) -> None:
        """Carry the deal out."""
        raise NotImplementedError

    def declined(self, table: Table, seat: int) -> Declined:
        """Return the event of its being declined."""
        return Declined(seat)

    def is_open(self, table: Table, scope: Scope) -> bool:
        return table.players[self.deal.seat].alive

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        if self.obstacle(table):
            return (Decline(scope.seat),)
        return (Decline(scope.seat), Accept(scope.seat))

    def explain(self, table: Table, scope: Scope, action: Action) -> Refusal | None:
        return self.obstacle(table) if isinstance(action, Accept) else None

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        if isinstance(action, Accept):
            self.carry_out(ctx)
        else:
            ctx.emit(self.declined(ctx, scope.seat))

    def run(self, ctx: Context, scope: Scope) -> None:
        """Do nothing: the offer is void."""
