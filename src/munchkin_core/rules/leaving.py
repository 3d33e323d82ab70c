"""Leaving the game, which a player may do at any moment."""

from munchkin_core.model.events import Left
from munchkin_core.model.table import Context
from munchkin_core.rules.death import LootBody
from munchkin_core.rules.decks import discard
from munchkin_core.rules.winning import end_game, winners_so_far


def leave(ctx: Context, seat: int) -> None:
    """Empty a seat. A question to that player gets its default answer. The last player wins."""
    player = ctx.players[seat]
    unasked = [
        t for t in ctx.pending[:-1] if isinstance(t.effect, LootBody) and t.scope.seat == seat
    ]
    ctx.revise(pending=tuple(task for task in ctx.pending if task not in unasked))
    ctx.emit(Left(seat))
    ctx.update(seat, carried=())
    attachments = [card for card, _ in player.attached]
    discard(ctx, seat, [*attachments, *player.in_play, *player.hand, *player.peek])
    ctx.update(seat, alive=False, left=True, lasting=(), owed_deal=False)
    present = [other for other, player in enumerate(ctx.players) if not player.left]
    if len(present) <= 1:
        end_game(ctx, winners_so_far(ctx) or present or [seat])
