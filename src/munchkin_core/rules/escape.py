"""Running away: the fighter and then the helper, from each monster, on a 5 or more."""

from collections.abc import Sequence
from typing import Final

from attrs import frozen

from munchkin_core.model.actions import Action, RunAway
from munchkin_core.model.copying import replace, reused
from munchkin_core.model.effect import Question
from munchkin_core.model.events import Caught, Escaped, Ran
from munchkin_core.model.table import Context, Scope, Table, scope_of
from munchkin_core.model.terms import Stat, Timing
from munchkin_core.model.words import Refusal, Text, say
from munchkin_core.rules.abilities import respond, response_refusal, responses
from munchkin_core.rules.pending import Roll
from munchkin_core.rules.standing import amounts, enhancers_of, fight_of, foe_of, total

ESCAPES_ON: Final = 5
_run_away = reused(RunAway)


def chasers(table: Table, seat: int) -> list[str]:
    """Return the monsters that a player has yet to run from."""
    runs = table.combat.runs if table.combat else ()
    return [monster for runner, monster in runs if runner == seat]


def escapable(table: Table, seat: int) -> list[str]:
    """Return those of a player's chasers that allow an escape."""
    return [m for m in chasers(table, seat) if total(table, seat, Stat.NO_ESCAPE, m) <= 0]


def pursues(table: Table, seat: int, monster: str) -> bool:
    """Say whether a monster gives chase. If it allows no escape, only its own word stops it."""
    stoppers = [
        card for card, amount in amounts(table, seat, Stat.NO_PURSUIT, monster) if amount > 0
    ]
    if stoppers and total(table, seat, Stat.NO_ESCAPE, monster) > 0:
        return not {monster, *enhancers_of(fight_of(table), monster)}.intersection(stoppers)
    return not stoppers


def _needed(table: Table, seat: int, monster: str | None) -> int:
    return ESCAPES_ON - fight_of(table).run_bonus - total(table, seat, Stat.RUN, monster)


def _finish(ctx: Context, seat: int, monster: str) -> None:
    combat = fight_of(ctx)
    runs = tuple(run for run in combat.runs if run != (seat, monster))
    ctx.revise(combat=replace(combat, runs=runs, run_bonus=0))


def escape(ctx: Context, seat: int, monster: str, *, pursued: bool = True) -> None:
    """Let a player get away from a monster."""
    _finish(ctx, seat, monster)
    ctx.emit(Escaped(seat, monster, pursued))


def _catch(ctx: Context, seat: int, monster: str) -> None:
    _finish(ctx, seat, monster)
    ctx.emit(Caught(seat, monster))
    ctx.then(scope_of(seat, monster), foe_of(ctx, monster).bad_stuff)


@frozen
class Run(Question):
    """Run from a monster of one's choice, or first use something that helps."""

    kind = "run"

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        runs = [_run_away(scope.seat, monster) for monster in chasers(table, scope.seat)]
        return [*runs, *responses(table, scope, Timing.BEFORE_RUN)]

    def explain(self, table: Table, scope: Scope, action: Action) -> Refusal | None:
        return response_refusal(table, scope, Timing.BEFORE_RUN, action)

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        seat = scope.seat
        if not isinstance(action, RunAway):
            respond(ctx, scope, Timing.BEFORE_RUN, action)
        elif not pursues(ctx, seat, action.monster):
            escape(ctx, seat, action.monster, pursued=False)
        elif action.monster not in escapable(ctx, seat):
            _catch(ctx, seat, action.monster)
        else:
            ctx.emit(Ran(seat, action.monster, max(1, _needed(ctx, seat, action.monster))))
            ctx.then(scope_of(seat, action.monster), RunRoll(ctx.roll(seat)))

    def run(self, ctx: Context, scope: Scope) -> None:
        """One who has left runs no more."""

    def prompt(self, scope: Scope) -> Text:
        return say("{seat} must run away.", seat=scope.seat)


@frozen
class RunRoll(Roll):
    """A roll to run from the scope's card."""

    def good_enough(self, table: Table, scope: Scope) -> bool:
        return self.face >= _needed(table, scope.seat, scope.card)

    def count(self, ctx: Context, scope: Scope) -> None:
        if scope.card in chasers(ctx, scope.seat):
            outcome = escape if self.good_enough(ctx, scope) else _catch
            outcome(ctx, scope.seat, scope.card)


def next_run(ctx: Context) -> bool:
    """Ask the next living player who has to run, and say whether there is one."""
    combat = fight_of(ctx)
    runs = tuple(run for run in combat.runs if ctx.players[run[0]].alive)
    if runs != combat.runs:
        ctx.revise(combat=replace(combat, runs=runs, run_bonus=0))
    if runs:
        ctx.then(scope_of(runs[0][0]), Run())
    return bool(runs)
