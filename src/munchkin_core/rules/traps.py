"""Traps: the victim is asked, the Trap hits, and then it is discarded unless it lasts."""

from attrs import frozen

from munchkin_core.model.effect import Effect
from munchkin_core.model.events import TrapHit
from munchkin_core.model.pieces import ALL
from munchkin_core.model.table import Context, Scope
from munchkin_core.model.terms import Timing, Zone
from munchkin_core.rules.abilities import Respond
from munchkin_core.rules.decks import ClearAway


@frozen
class Spring(Effect):
    """A Trap hits. One with standing rules stays on its victim's table."""

    public = ALL
    always = True
    preventable = True
    effect: Effect | None

    def run(self, ctx: Context, scope: Scope) -> None:
        card = str(scope.card)
        if ctx.rulebook.traits[card].rules:
            ctx.move(card, Zone.TABLE, scope.seat)
        ctx.emit(TrapHit(scope.seat, card))
        ctx.then(scope, self.effect)


def set_off(ctx: Context, scope: Scope, effect: Effect | None) -> None:
    """Aim the scope's card, a Trap that lies aside, at the scope's player."""
    ctx.then(scope, Respond(Timing.BEFORE_TRAP), Spring(effect), ClearAway((str(scope.card),)))
