"""Running away: the fighter and then the helper, from each monster, on a 5 or more."""

from collections.abc import Sequence
from typing import Final

from attrs import frozen

from munchkin_core.model.actions import Action, RunAway
from munchkin_core.model.activated import Ability
from munchkin_core.model.building import evolve
from munchkin_core.model.effect import Effect
from munchkin_core.model.events import Caught, Escaped, Ran
from munchkin_core.model.scope import Scope
from munchkin_core.model.steps import Announced
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Stat, Step
from munchkin_core.model.words import Text, say
from munchkin_core.queries.listeners import Listener, Moment, listeners
from munchkin_core.queries.monsters import enhancers_of, fight_of, monster_traits
from munchkin_core.queries.rules_in_force import amounts, rules_for, total
from munchkin_core.rules.answers import Answerable
from munchkin_core.rules.dice import Roll

ESCAPES_ON: Final = 5


def chasers(
    table: Table, seat: int, *, escapable: bool = False, pursuing: bool = False
) -> list[str]:
    """Return the monsters that a player still has to run from.

    Args:
        table: The game.
        seat: The player.
        escapable: Whether to leave out the monsters that allow no escape.
        pursuing: Whether to leave out the monsters that do not pursue the player.

    Returns:
        The ids of the monsters. The list is empty unless the player has lost the current fight.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.extend import chasers
        >>> from munchkin_core.testing import Seat, scenario, settle
        >>> state = apply(scenario(Seat(), Seat(), doors=[Monster("ogre", level=4)]), KickDoor(0))
        >>> chasers(state, 0), chasers(settle(state), 0)
        ([], ['ogre'])
    """
    runs = table.combat.runs if table.combat else ()
    monsters = [
        m for runner, m in runs if runner == seat and (not pursuing or pursues(table, seat, m))
    ]
    return [m for m in monsters if not escapable or total(table, seat, Stat.NO_ESCAPE, m) <= 0]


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
    runs = tuple((seat, monster) for seat in fight.seats for monster in fight.monsters)
    ctx.revise(combat=evolve(fight, outcome="lost", runs=runs))


def _roll_to_escape(table: Table, seat: int, monster: str | None) -> int:
    """Return the lowest roll that escapes. The law ``a_five_escapes`` works it out again."""
    return ESCAPES_ON - fight_of(table).run_bonus - total(table, seat, Stat.RUN, monster)


def escape_roll(table: Table, seat: int, monster: str) -> int | None:
    """Return the lowest face of the die with which a player would escape a monster.

    The face is 5, unless a bonus to running away or to all rolls changes it. The fight does not
    have to be lost yet.

    Args:
        table: The game.
        seat: The fighter or the helper.
        monster: The id of a monster in the fight.

    Returns:
        The face, which is above 6 if no roll is enough. It is 0 if the monster does not pursue the
        player, and ``None`` if it catches them without a roll.

    Raises:
        ValueError: If the monster is not in a fight.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.cards import Item, Monster
        >>> from munchkin_core.effects import RunBonus
        >>> from munchkin_core.extend import escape_roll
        >>> from munchkin_core.testing import Seat, scenario
        >>> skates = Item("skates", rules=[RunBonus(2)])
        >>> state = scenario(Seat(in_play=[skates]), Seat(), doors=[Monster("ogre", level=4)])
        >>> escape_roll(apply(state, KickDoor(0)), 0, "ogre")
        3
    """
    if not (table.combat and monster in table.combat.monsters):
        raise ValueError(f"{monster!r} is not a monster of the fight")
    if not pursues(table, seat, monster):
        return 0
    if total(table, seat, Stat.NO_ESCAPE, monster) > 0:
        return None
    needs = _roll_to_escape(table, seat, monster)
    return max(1, needs - total(table, seat, Stat.ROLL) if 1 < needs <= 6 else needs)


def _finish(ctx: Context, seat: int, monster: str) -> None:
    fight = fight_of(ctx)
    runs = tuple(run for run in fight.runs if run != (seat, monster))
    ctx.revise(combat=evolve(fight, runs=runs, run_bonus=0))


@frozen
class Escaping(Announced):
    """A player gets away from the scope's card, a monster that pursues them."""

    step = Step.ESCAPE

    def run(self, ctx: Context, scope: Scope) -> None:
        if scope.card in chasers(ctx, scope.seat):
            _finish(ctx, scope.seat, scope.card)
            ctx.emit(Escaped(scope.seat, scope.card))


def escape(ctx: Context, seat: int, monster: str) -> None:
    """Announce that a player gets away from a monster."""
    ctx.announce(Scope(seat, monster), Escaping())


@frozen
class Suffering(Announced):
    """The Bad Stuff of the scope's card happens to a player."""

    step = Step.BAD_STUFF
    effect: Effect

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.then(scope, self.effect)


def _catch(ctx: Context, seat: int, monster: str) -> None:
    _finish(ctx, seat, monster)
    ctx.emit(Caught(seat, monster))
    if bad_stuff := monster_traits(ctx, monster).bad_stuff:
        ctx.announce(Scope(seat, monster), Suffering(bad_stuff))


@frozen
class Run(Answerable):
    """The player runs from a monster of their choice, or first uses something that helps."""

    kind = "run"

    def choices(self, table: Table, scope: Scope) -> list[Listener]:
        found = listeners(table, scope.seat, Moment(Step.RUN, scope.seat))
        return [one for one in found if isinstance(one.rule, Ability)]

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        runs = [RunAway(scope.seat, monster) for monster in chasers(table, scope.seat)]
        return [*runs, *super().answers(table, scope)]

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        if isinstance(action, RunAway):
            ctx.announce(Scope(scope.seat, action.monster), Running())
        else:
            super().answer(ctx, scope, action)

    def run(self, ctx: Context, scope: Scope) -> None:
        """A player who has left does not run."""

    def prompt(self, scope: Scope) -> Text:
        to_you = say("You must run away.")
        return say("{seat} must run away.", seat=scope.seat, to_you=to_you)


@frozen
class Running(Announced):
    """A player runs from the scope's card."""

    step = Step.RUN

    def takes_timings(self, table: Table, scope: Scope) -> bool:
        """Return false: ``Run`` has offered those, before the player chose a monster."""
        return False

    def run(self, ctx: Context, scope: Scope) -> None:
        seat, monster = scope.seat, str(scope.card)
        if monster not in chasers(ctx, seat):
            return
        if (needs := escape_roll(ctx, seat, monster)) == 0:
            _finish(ctx, seat, monster)
            ctx.emit(Escaped(seat, monster, pursued=False))
        elif needs is None:
            _catch(ctx, seat, monster)
        else:
            ctx.emit(Ran(seat, monster, needs))
            ctx.then(scope, RunRoll(ctx.roll(seat)))


@frozen
class RunRoll(Roll):
    """A roll to run from the scope's card."""

    def good_enough(self, table: Table, scope: Scope) -> bool:
        return table.combat is None or self.face >= _roll_to_escape(table, scope.seat, scope.card)

    def is_failed_run(self, table: Table, scope: Scope) -> bool:
        return not self.good_enough(table, scope)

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
