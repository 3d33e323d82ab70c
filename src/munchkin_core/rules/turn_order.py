"""The order of turns: who plays next, and how a turn begins and ends."""

from attrs import frozen

from munchkin_core.model.building import evolve
from munchkin_core.model.card_events import OrderChanged
from munchkin_core.model.events import Revived, TurnStarted
from munchkin_core.model.scope import Scope
from munchkin_core.model.steps import Announced
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Deck, Phase, Step
from munchkin_core.queries.seats import next_present
from munchkin_core.rules.characters import expire
from munchkin_core.rules.decks import deal, draw_for


@frozen
class Beginning(Announced):
    """A player's turn begins. The dead come back, and the player gets a new hand if owed one."""

    step = Step.TURN_START
    always = True
    skipped: int = 0
    """The number of turns that were skipped just before. A whole round is the most."""

    def can_cancel(self, table: Table, scope: Scope) -> bool:
        return self.skipped < len(table.players)

    def cancelled(self, ctx: Context, scope: Scope) -> None:
        if ctx.course.resume_after is None:
            ctx.revise(course=evolve(ctx.course, resume_after=scope.seat))
        next_turn(ctx, self.skipped + 1)

    def run(self, ctx: Context, scope: Scope) -> None:
        seat = scope.seat
        if ctx.players[seat].left:
            self.cancelled(ctx, scope)
            return
        if ctx.course.resume_after == seat:
            ctx.revise(course=evolve(ctx.course, resume_after=None))
        ctx.revise(turn=seat, turns=ctx.turns + 1, phase=Phase.DOOR, marks=())
        for other, player in enumerate(ctx.players):
            if any(left.span == "turn" for left in player.lasting):
                expire(ctx, other, ("turn",))
            if not (player.alive or player.left):
                ctx.update(other, alive=True)
                ctx.emit(Revived(other))
        if ctx.combat:  # an answer to this step has started a fight
            ctx.revise(phase=Phase.COMBAT)
        ctx.emit(TurnStarted(seat))
        owed_deal = ctx.players[seat].owed_deal
        ctx.update(seat, received=(), owed_deal=False)
        if owed_deal:
            deal(ctx, seat)
        listen_at_door(ctx)


def listen_at_door(ctx: Context) -> None:
    """If that option is on, the turn's player draws a Door face down before kicking."""
    if ctx.options.listen_at_door:
        draw_for(ctx, Scope(ctx.turn), Deck.DOORS, 1)


@frozen
class Ending(Announced):
    """A player's turn ends."""

    step = Step.TURN_END
    always = True

    def run(self, ctx: Context, scope: Scope) -> None:
        if ctx.combat is None:  # an answer to this step may have started a fight
            next_turn(ctx)


def next_turn(ctx: Context, skipped: int = 0) -> None:
    """Announce the next turn: an extra one if any is owed, and otherwise the next player's."""
    course = ctx.course
    last = ctx.turn if course.resume_after is None else course.resume_after
    extra = tuple(seat for seat in course.extra_turns if not ctx.players[seat].left)
    seat = extra[0] if extra else next_present(ctx, last)
    if course.extra_turns or course.resume_after is not None:
        resume_after = last if extra else seat
        ctx.revise(course=evolve(course, extra_turns=extra[1:], resume_after=resume_after))
    ctx.announce(Scope(seat), Beginning(skipped))


def play_next(ctx: Context, seat: int, *, extra: bool) -> None:
    """Give a player the next turn. After an ``extra`` one, play goes on where it was."""
    course = evolve(ctx.course, extra_turns=(seat, *ctx.course.extra_turns))
    ctx.revise(course=course if extra else evolve(course, resume_after=seat))
    ctx.emit(OrderChanged(seat, reversed=False))


def reverse_order(ctx: Context, seat: int) -> None:
    """Make play go in the other direction."""
    ctx.revise(course=evolve(ctx.course, backwards=not ctx.course.backwards))
    ctx.emit(OrderChanged(seat, reversed=True))
