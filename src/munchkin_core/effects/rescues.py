"""Effects that get a player out of trouble: escapes, second chances and cancellations."""

from collections.abc import Sequence

from attrs import field, frozen

from munchkin_core.effects.flow import nothing_to_do
from munchkin_core.model.copying import replace
from munchkin_core.model.effect import Effect, Pick
from munchkin_core.model.events import DieTurned, Prevented
from munchkin_core.model.pieces import ALL
from munchkin_core.model.rule import PREVENTED
from munchkin_core.model.table import Context, Scope, Table
from munchkin_core.model.terms import Option
from munchkin_core.model.words import Refusal, Sentences, Text, refuse, say
from munchkin_core.rules.escape import chasers, escapable, escape
from munchkin_core.rules.pending import Roll, prevent, turn_die
from munchkin_core.rules.standing import fight_of
from munchkin_core.rules.turn import Loot


def _escape_refusal(table: Table, seat: int) -> Refusal | None:
    if escapable(table, seat):
        return None
    if chasers(table, seat):
        return refuse("no_escape", "There is no escape from this fight.")
    return nothing_to_do()


@frozen
class Escape(Effect):
    """Escape every monster that allows it. With ``partner``, you may let the other player too."""

    public = ALL
    partner: bool = field(default=False, kw_only=True)

    def run(self, ctx: Context, scope: Scope) -> None:
        for monster in escapable(ctx, scope.seat):
            escape(ctx, scope.seat, monster)
        if self.partner and ctx.combat and scope.seat in ctx.combat.seats:
            for other in ctx.combat.seats:
                if other != scope.seat:
                    ctx.then(Scope(scope.seat, scope.card, other), BringAlong())

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return _escape_refusal(table, scope.seat)

    def text(self) -> Sentences:
        text = (say("Escape from every monster without a roll."),)
        if not self.partner:
            return text
        return (*text, say("You decide whether the other player in the fight escapes too."))


@frozen
class BringAlong(Pick):
    """Decide, with "yes" or "no", whether the scope's other player escapes too."""

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        other = scope.other
        in_need = other is not None and table.players[other].alive and escapable(table, other)
        return ("yes", "no") if in_need else ()

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        if option == "yes" and scope.other is not None:
            ctx.then(Scope(scope.other, scope.card), Escape())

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
        if chasers(ctx, scope.seat) and (combat := fight_of(ctx)).runs[0][0] == scope.seat:
            ctx.revise(combat=replace(combat, run_bonus=combat.run_bonus + self.bonus))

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
    """Stop what you were asked about: a Trap, your death, or the usual looting of the room."""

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
