"""Setting up: the deal, and the start of the game once everyone has made a character."""

from attrs import frozen

from munchkin_core.model.events import GameStarted
from munchkin_core.model.scope import Scope
from munchkin_core.model.steps import Announced
from munchkin_core.model.table import Context
from munchkin_core.model.terms import Phase, Step
from munchkin_core.queries.seats import first_present
from munchkin_core.rules.decks import deal
from munchkin_core.rules.turn_order import Beginning


@frozen
class Dealing(Announced):
    """Give each player a starting hand."""

    step = Step.SET_UP
    always = True
    hands: bool = True
    """False at a table that a tool has laid out, where only the sets' own set-up is wanted."""

    def run(self, ctx: Context, scope: Scope) -> None:
        for seat, player in enumerate(ctx.players):
            if player.alive and self.hands:
                deal(ctx, seat)


def start_game(ctx: Context) -> None:
    """End character creation, and begin the first turn."""
    ctx.revise(turn=first_present(ctx, ctx.turn), phase=Phase.DOOR, passed=())
    ctx.emit(GameStarted(ctx.turn))
    ctx.announce(Scope(ctx.turn), Beginning())
