"""Interception: a step is announced, and then cards may change, replace or cancel it.

``answers.py`` finds those cards and asks their holders.
"""

from typing import Final

from attrs import frozen

from munchkin_core.model.building import evolve
from munchkin_core.model.card_events import Cancelled
from munchkin_core.model.effect import Effect, Task
from munchkin_core.model.events import DieTurned, Prevented
from munchkin_core.model.marks import Deed, mark_turn
from munchkin_core.model.pieces import ALL
from munchkin_core.model.scope import Scope
from munchkin_core.model.steps import MOVABLE, RETURNING, Announced
from munchkin_core.model.table import Context
from munchkin_core.model.terms import Step
from munchkin_core.queries.listeners import can_cancel, is_heard, moment_of_step, step_within_reach
from munchkin_core.rules.answers import AtMoment, chances_to_answer, rules_at_work
from munchkin_core.rules.decks import Drawing
from munchkin_core.rules.dice import Roll

_HARMS: Final = frozenset({Step.TRAP, Step.DEATH, Step.BAD_STUFF, Step.LOSE_LEVELS, Step.LOSE_CARD})


@frozen
class Announce(Effect):
    """Announce a step. If nobody could answer it, it happens at once."""

    public = ALL
    always = True
    step: Announced

    def run(self, ctx: Context, scope: Scope) -> None:
        step = self.step
        if not (step.always or ctx.players[scope.seat].alive):
            return
        if ctx.course.skips and _is_skipped(ctx, step, scope):
            return
        if is_heard(ctx, step.step) or step.is_always_asked(ctx, scope):
            before, moment = ctx.pending, moment_of_step(step, scope)
            ctx.revise(pending=(*before, Task(step, scope)))
            tasks = chances_to_answer(ctx, moment, evolve(scope, card=step.its_card(scope)))
            ctx.revise(pending=before)
            for task in tasks:
                ctx.then(task.scope, task.effect)
            if tasks:
                ctx.then(scope, step)
                return
        step.happen_at_once(ctx, scope)


def _is_skipped(ctx: Context, step: Announced, scope: Scope) -> bool:
    """Cancel a step that its player has to miss. Return whether it was one."""
    skips = list(ctx.course.skips)
    if (scope.seat, step.step) not in skips or not can_cancel(ctx, step, scope):
        return False
    skips.remove((scope.seat, step.step))
    ctx.revise(course=evolve(ctx.course, skips=tuple(skips)))
    ctx.emit(_cancelled(step, scope, None))
    _go_on_without(ctx, step, scope)
    return True


def skip(ctx: Context, seat: int, step: Step) -> None:
    """Cancel a step of a player the next time that it is announced."""
    ctx.revise(course=evolve(ctx.course, skips=(*ctx.course.skips, (seat, Step(step)))))


def _go_on_without(ctx: Context, step: Announced, scope: Scope) -> None:
    if step.step in RETURNING:
        mark_turn(ctx, scope.seat, Deed.CANCELLED + step.step)
    step.cancelled(ctx, scope)


def _withdraw(ctx: Context, at: int, *instead: Task) -> None:
    """Take a pending step away, with the chances to answer it."""
    above = (
        task
        for task in ctx.pending[at + 1 :]
        if not (isinstance(task.effect, AtMoment) and isinstance(task.effect.topic, Step))
    )
    ctx.revise(pending=(*ctx.pending[:at], *instead, *above))


def _cancelled(step: Announced, about: Scope, by: str | None) -> Cancelled:
    return Cancelled(about.seat, step.step, by, about.card if step.step is Step.PLAY else None)


def prevent(ctx: Context, scope: Scope) -> None:
    """Cancel the upcoming step, or a later effect on the scope's player that is ``preventable``."""
    found, card = step_within_reach(ctx, scope), str(scope.card)
    for at in reversed(range(found[0] if found else 0, len(ctx.pending))):
        if ctx.pending[at].effect.preventable and ctx.pending[at].scope.seat == scope.seat:
            ctx.revise(pending=(*ctx.pending[:at], *ctx.pending[at + 1 :]))
            ctx.emit(Prevented(scope.seat, card))
            return
    if found is None or not can_cancel(ctx, found[1], found[2]):
        return
    at, step, about = found
    _withdraw(ctx, at)
    if step.step in _HARMS:
        ctx.emit(Prevented(about.seat, card))
    elif step.step is not Step.LOOT or about.seat != scope.seat:
        ctx.emit(_cancelled(step, about, scope.card))
    _go_on_without(ctx, step, about)


def change_step(
    ctx: Context,
    scope: Scope,
    *,
    number: int | None = None,
    seat: int | None = None,
    from_discards: bool = False,
    then: Effect | None = None,
) -> None:
    """Change the upcoming step. One that goes to another player is announced again, for them."""
    if (found := step_within_reach(ctx, scope)) is None:
        return
    at, before, about = found
    if then:
        ctx.revise(pending=(*ctx.pending[:at], Task(then, scope), *ctx.pending[at:]))
        at += 1
    step = before if number is None or before.its_number() is None else before.with_number(number)
    if from_discards and isinstance(step, Drawing):
        step = evolve(step, from_discards=True)
    if isinstance(step, Roll) and step != before:
        ctx.emit(DieTurned(scope.seat, step.face))
    if seat is not None and seat != about.seat and step.step in MOVABLE:
        _withdraw(ctx, at)
        ctx.announce(about.for_player(seat), step)
    else:
        ctx.revise(pending=(*ctx.pending[:at], Task(step, about), *ctx.pending[at + 1 :]))


def turn_die(ctx: Context, scope: Scope, face: int) -> None:
    """Give the upcoming roll a new face. It is announced again, but not to the rule at work."""
    if (found := step_within_reach(ctx, scope)) and isinstance(roll := found[1], Roll):
        spent = tuple(dict.fromkeys((*roll.spent, *rules_at_work(ctx))))
        _withdraw(ctx, found[0], Task(evolve(roll, face=face, final=False, spent=spent), found[2]))
