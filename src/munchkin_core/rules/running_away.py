"""Running away: the fighter and then the helper, from each monster, on a 5 or more."""

from collections.abc import Iterable, Sequence
from typing import Final

from attrs import evolve, frozen

from munchkin_core.model.actions import Action, RunAway
from munchkin_core.model.events import Caught, Escaped, Ran
from munchkin_core.model.move import QuestionWithMoves
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Stat, Timing
from munchkin_core.model.words import Text, say
from munchkin_core.queries.monsters import enhancers_of, fight_of, monster_traits
from munchkin_core.queries.rules_in_force import amounts, rules_for, total
from munchkin_core.rules.answers import answer_candidates
from munchkin_core.rules.dice import Roll

ESCAPES_ON: Final = 5


def chasers(table: Table, seat: int) -> list[str]:
    """Return the monsters that a player has yet to run from."""
    runs = table.combat.runs if table.combat else ()
    return [monster for runner, monster in runs if runner == seat]


def escapable(table: Table, seat: int) -> list[str]:
    """Return the monsters that a player must still run from and that allow an escape."""
    return [m for m in chasers(table, seat) if total(table, seat, Stat.NO_ESCAPE, m) <= 0]


def pursues(table: Table, seat: int, monster: str) -> bool:
    """Return whether a monster chases a player.

    If the monster allows no escape, only its own rules and its enhancers can stop the chase.
    """
    rules = rules_for(table, seat, Stat.NO_PURSUIT, monster)
    stoppers = {held.card for held, amount in amounts(table, seat, rules, monster) if amount > 0}
    if total(table, seat, Stat.NO_ESCAPE, monster) > 0:
        stoppers &= {monster, *enhancers_of(fight_of(table), monster)}
    return not stoppers


def lose_fight(ctx: Context) -> None:
    """Mark the fight as lost: each player in it has to run from each monster."""
    fight = fight_of(ctx)
    may_loot = total(ctx, fight.fighter, Stat.LOOT_UNPURSUED) > 0 and not any(
        pursues(ctx, fight.fighter, monster) for monster in fight.monsters
    )
    runs = tuple((seat, monster) for seat in fight.seats for monster in fight.monsters)
    ctx.revise(combat=evolve(fight, outcome="lost", runs=runs, may_loot=may_loot))


def _roll_to_escape(table: Table, seat: int, monster: str | None) -> int:
    """Return the lowest roll that escapes. The law ``a_five_escapes`` works it out again."""
    return ESCAPES_ON - fight_of(table).run_bonus - total(table, seat, Stat.RUN, monster)


def _finish(ctx: Context, seat: int, monster: str) -> None:
    fight = fight_of(ctx)
    runs = tuple(run for run in fight.runs if run != (seat, monster))
    ctx.revise(combat=evolve(fight, runs=runs, run_bonus=0))


def escape(ctx: Context, seat: int, monster: str, *, pursued: bool = True) -> None:
    """Let a player get away from a monster."""
    _finish(ctx, seat, monster)
    ctx.emit(Escaped(seat, monster, pursued))


def _catch(ctx: Context, seat: int, monster: str) -> None:
    _finish(ctx, seat, monster)
    ctx.emit(Caught(seat, monster))
    ctx.then(Scope(seat, monster), monster_traits(ctx, monster).bad_stuff)


@frozen
class Run(QuestionWithMoves):
    """The player runs from a monster of their choice, or first uses something that helps."""

    kind = "run"

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        return [RunAway(scope.seat, monster) for monster in chasers(table, scope.seat)]

    def move_candidates(self, table: Table, scope: Scope) -> Iterable[Action]:
        return answer_candidates(table, scope.seat, Timing.BEFORE_RUN)

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        assert isinstance(action, RunAway)
        seat = scope.seat
        if not pursues(ctx, seat, action.monster):
            escape(ctx, seat, action.monster, pursued=False)
        elif action.monster not in escapable(ctx, seat):
            _catch(ctx, seat, action.monster)
        else:
            ctx.emit(Ran(seat, action.monster, max(1, _roll_to_escape(ctx, seat, action.monster))))
            ctx.then(Scope(seat, action.monster), RunRoll(ctx.roll(seat)))

    def run(self, ctx: Context, scope: Scope) -> None:
        """A player who has left does not run."""

    def prompt(self, scope: Scope) -> Text:
        return say("{seat} must run away.", seat=scope.seat)


@frozen
class RunRoll(Roll):
    """A roll to run from the scope's card."""

    def good_enough(self, table: Table, scope: Scope) -> bool:
        return self.face >= _roll_to_escape(table, scope.seat, scope.card)

    def count(self, ctx: Context, scope: Scope) -> None:
        if scope.card in chasers(ctx, scope.seat):
            outcome = escape if self.good_enough(ctx, scope) else _catch
            outcome(ctx, scope.seat, scope.card)


def _runs_of_the_living(table: Table) -> tuple[tuple[int, str], ...]:
    return tuple(run for run in fight_of(table).runs if table.players[run[0]].alive)


def someone_must_run(table: Table) -> bool:
    """Return whether a living player still has a monster to run from."""
    return bool(_runs_of_the_living(table))


def ask_runner(ctx: Context) -> None:
    """Ask the next living player who has to run. The dead run no further."""
    fight, runs = fight_of(ctx), _runs_of_the_living(ctx)
    if runs != fight.runs:
        ctx.revise(combat=evolve(fight, runs=runs, run_bonus=0))
    ctx.then(Scope(runs[0][0]), Run())
