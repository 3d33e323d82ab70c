"""Setting up: the deal, and the start of the game once everyone has made a character."""

from munchkin_core.model.events import GameStarted
from munchkin_core.model.table import Context
from munchkin_core.model.terms import Phase
from munchkin_core.queries.seats import first_present
from munchkin_core.rules.decks import deal
from munchkin_core.rules.turn import begin_turn


def deal_to_everyone(ctx: Context) -> None:
    """Give each player a starting hand."""
    for seat in range(len(ctx.players)):
        deal(ctx, seat)


def start_game(ctx: Context) -> None:
    """End character creation, and begin the first turn."""
    ctx.revise(turn=first_present(ctx, ctx.turn), phase=Phase.DOOR, passed=())
    ctx.emit(GameStarted(ctx.turn))
    begin_turn(ctx, ctx.turn)
