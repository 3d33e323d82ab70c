"""Effects that get a player out of trouble: escapes, second chances and cancellations."""

from collections.abc import Sequence
from typing import Final

from attrs import evolve, field, frozen

from munchkin_core.effects.flow import nothing_to_do
from munchkin_core.model.effect import Effect, Pick
from munchkin_core.model.events import DieTurned, Prevented
from munchkin_core.model.pieces import ALL
from munchkin_core.model.rule import PREVENTED
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Option
from munchkin_core.model.words import Refusal, Sentences, Text, mark, refuse, say
from munchkin_core.queries.monsters import fight_of
from munchkin_core.rules.answers import prevent
from munchkin_core.rules.dice import Roll, turn_die
from munchkin_core.rules.running_away import chasers, escapable, escape
from munchkin_core.rules.turn import Loot

CERTAIN_ESCAPE: Final = mark("This works even if a monster allows no escape.")


def _monsters_escaped(table: Table, seat: int, certain: bool) -> list[str]:
    """Return the monsters that an escape gets a player away from."""
    return chasers(table, seat) if certain else escapable(table, seat)


def _escape_refusal(table: Table, seat: int, certain: bool = False) -> Refusal | None:
    if _monsters_escaped(table, seat, certain):
        return None
    if chasers(table, seat):
        return refuse("no_escape", "There is no escape from this fight.")
    return nothing_to_do()


@frozen
class Escape(Effect):
    """Escape every monster that allows it, or with ``certain``, every monster.

    With ``partner``, you may let the other player in the fight escape too.
    """

    public = ALL
    partner: bool = field(default=False, kw_only=True)
    certain: bool = field(default=False, kw_only=True)

    def run(self, ctx: Context, scope: Scope) -> None:
        for monster in _monsters_escaped(ctx, scope.seat, self.certain):
            escape(ctx, scope.seat, monster)
        if self.partner and ctx.combat and scope.seat in ctx.combat.seats:
            for other in ctx.combat.seats:
                if other != scope.seat:
                    ctx.then(Scope(scope.seat, scope.card, other), BringAlong(self.certain))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return _escape_refusal(table, scope.seat, self.certain)

    def text(self) -> Sentences:
        text: Sentences = (say("Escape from every monster without a roll."),)
        if self.certain:
            text += (say(CERTAIN_ESCAPE),)
        if not self.partner:
            return text
        return (*text, say("You decide whether the other player in the fight escapes too."))


@frozen
class BringAlong(Pick):
    """Decide, with "yes" or "no", whether the scope's other player escapes too."""

    public = ALL
    certain: bool = False

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        other = scope.other
        if other is None or not table.players[other].alive:
            return ()
        return ("yes", "no") if _monsters_escaped(table, other, self.certain) else ()

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        if option == "yes" and scope.other is not None:
            ctx.then(Scope(scope.other, scope.card), Escape(certain=self.certain))

    def label(self, word: str) -> Sentences:
        if word == "yes":
            return (say("Take the other player along"),)
        return (say("Leave the other player behind"),)

    def prompt(self, scope: Scope) -> Text:
        return say(
            "{seat} decides whether {other} escapes too.", seat=scope.seat, other=scope.other
        )


@frozen
class BoostRun(Effect):
    """A bonus to the roll that you are about to make to run away."""

    public = ALL
    bonus: int

    def run(self, ctx: Context, scope: Scope) -> None:
        if chasers(ctx, scope.seat) and (fight := fight_of(ctx)).runs[0][0] == scope.seat:
            ctx.revise(combat=evolve(fight, run_bonus=fight.run_bonus + self.bonus))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return _escape_refusal(table, scope.seat)

    def text(self) -> Sentences:
        return (say("Add {bonus:+} to that roll.", bonus=self.bonus),)


def _has_rolled(table: Table, seat: int) -> bool:
    return any(isinstance(task.effect, Roll) and task.scope.seat == seat for task in table.pending)


@frozen
class Reroll(Effect):
    """Roll your die again."""

    def run(self, ctx: Context, scope: Scope) -> None:
        if _has_rolled(ctx, scope.seat):
            turn_die(ctx, scope.seat, ctx.roll(scope.seat))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return None if _has_rolled(table, scope.seat) else nothing_to_do()

    def text(self) -> Sentences:
        return (say("Roll again."),)


@frozen
class SetDie(Pick):
    """Turn your die to the face that you choose: a word from "6" down to "1"."""

    kind = "die_face"

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return tuple("654321") if _has_rolled(table, scope.seat) else ()

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.emit(DieTurned(scope.seat, int(option)))
        turn_die(ctx, scope.seat, int(option))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return None if _has_rolled(table, scope.seat) else nothing_to_do()

    def prompt(self, scope: Scope) -> Text:
        return say("{seat} must choose a face for the die.", seat=scope.seat)

    def text(self) -> Sentences:
        return (say("Turn the die to any face."),)


@frozen
class Prevent(Effect):
    """Cancel the thing that is about to happen: a Trap, your death, or your draw for looting."""

    def run(self, ctx: Context, scope: Scope) -> None:
        dropped = prevent(ctx, scope.seat)
        if dropped and not isinstance(dropped, Loot):
            ctx.emit(Prevented(scope.seat, str(scope.card)))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        for task in table.pending:
            if task.effect.preventable and task.scope.seat == scope.seat:
                return None
        return nothing_to_do()

    def text(self) -> Sentences:
        return (say(PREVENTED),)
