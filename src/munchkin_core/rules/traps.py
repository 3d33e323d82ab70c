"""Traps: the victim is asked, the Trap hits, and then it is discarded unless it lasts."""

from attrs import frozen

from munchkin_core.model.effect import Effect
from munchkin_core.model.events import TrapHit
from munchkin_core.model.scope import Scope
from munchkin_core.model.steps import Announced
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Kind, Step, Zone
from munchkin_core.rules.decks import ClearAway


@frozen
class Spring(Announced):
    """A Trap hits. If it has rules, it stays on its victim's table."""

    step = Step.TRAP
    always = True
    effect: Effect | None

    def is_always_asked(self, table: Table, scope: Scope) -> bool:
        return True

    def run(self, ctx: Context, scope: Scope) -> None:
        card = str(scope.card)
        if ctx.rulebook.traits[card].rules:
            ctx.move(card, Zone.TABLE, scope.seat)
        ctx.emit(TrapHit(scope.seat, card))
        ctx.then(scope, self.effect)


def spring(ctx: Context, scope: Scope, effect: Effect | None) -> None:
    """Aim the scope's card, a Trap that lies aside, at the scope's player."""
    ctx.announce(scope, Spring(effect))
    ctx.then(scope, ClearAway((str(scope.card),)))


def discard_if_spent(ctx: Context, seat: int, card: str | None) -> None:
    """Discard a Trap from a player's table if it has no rule left, for a fight or otherwise."""
    player, traits = ctx.players[seat], ctx.rulebook.traits
    if card not in player.in_play or traits[card].kind is not Kind.TRAP:
        return
    if not traits[card].rules and all(left.card != card for left in player.lasting):
        ctx.move(card, Zone.DISCARD)
