"""What an offer of trade and a request for help share: the other side accepts or declines."""

from collections.abc import Sequence

from attrs import frozen

from munchkin_core.model.actions import Accept, Action, Decline
from munchkin_core.model.copying import reused
from munchkin_core.model.effect import Question
from munchkin_core.model.events import Declined
from munchkin_core.model.pieces import ALL
from munchkin_core.model.table import Context, Scope, Table
from munchkin_core.model.words import Refusal

_accept, _decline = reused(Accept), reused(Decline)


@frozen
class Offer(Question):
    """A ``deal`` that awaits an answer. It lapses if either side leaves."""

    abstract = True
    public = ALL
    deal: Action

    def obstacle(self, table: Table) -> Refusal | None:
        """Say why the deal cannot be accepted."""
        raise NotImplementedError

    def strike(self, ctx: Context) -> None:
        """Carry the deal out."""
        raise NotImplementedError

    def is_open(self, table: Table, scope: Scope) -> bool:
        return table.players[self.deal.seat].alive

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        if self.obstacle(table):
            return (_decline(scope.seat),)
        return (_decline(scope.seat), _accept(scope.seat))

    def explain(self, table: Table, scope: Scope, action: Action) -> Refusal | None:
        return self.obstacle(table) if isinstance(action, Accept) else None

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        if isinstance(action, Accept):
            self.strike(ctx)
        else:
            ctx.emit(Declined(scope.seat))

    def run(self, ctx: Context, scope: Scope) -> None:
        """Lapse."""
