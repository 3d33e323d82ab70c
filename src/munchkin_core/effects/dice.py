"""Effects that roll the die, or change a roll."""

from collections.abc import Sequence
from typing import Final

from attrs import field, frozen

from munchkin_core.effects.wording import NOTHING_TO_DO
from munchkin_core.events import DieTurned
from munchkin_core.extend import (
    ALL,
    Command,
    Context,
    Effect,
    Option,
    Phrase,
    Pick,
    Refusal,
    Scope,
    Sentences,
    Statement,
    Step,
    Table,
    Text,
    as_clause,
    as_command,
    in_order,
    mark,
    reword,
    say,
    upcoming,
)

_ON_FACE: Final = mark("on a {face}, {then}")


@frozen
class RollDie(Effect):
    """Roll the die: ``low`` happens on ``up_to`` or less, and ``high`` on more.

    After that, ``then`` happens on any roll. In all three, ``ThatMany()`` is the roll.
    """

    public = ALL
    avoidable = True
    up_to: int = 0
    low: Effect | None = None
    high: Effect | None = None
    then: Effect | None = field(default=None, kw_only=True)

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.roll_for(scope, ByRoll(self))

    def text(self) -> Sentences:
        text: list[Text] = [Command("{do:roll|rolls|roll} the die")]
        if self.low:
            low = _ON_FACE if self.up_to == 1 else mark("on {face} or less, {then}")
            text.append(Statement(low, face=self.up_to, then=as_clause(self.low.text())))
        if self.high:
            high = _ON_FACE if self.up_to == 5 else mark("on {face} or more, {then}")
            text.append(Statement(high, face=self.up_to + 1, then=as_clause(self.high.text())))
        if self.then and text[1:]:
            text.append(Statement("on any roll, {then}", then=as_clause(self.then.text())))
        elif self.then:
            text = [*in_order([(text[0],), self.then.text()])]
        return reword(tuple(text), {"that number": mark("the roll")})


@frozen
class RollTimes(Effect):
    """Roll the die, and repeat an effect that many times."""

    public = ALL
    avoidable = True
    effect: Effect

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.roll_for(scope, ByRoll(self))

    def text(self) -> Sentences:
        each = as_command(self.effect.text(), is_last=False)
        text = Command("{do:roll|rolls|roll} the die, and {then} that many times", then=each)
        what = each.args.get("what")
        if isinstance(what, Phrase) and what.args.get("count") == 1 and "then" not in each.args:
            many = Phrase("that many {noun:pl}", noun=what.args["noun"])
            each = each._replace(args={**each.args, "what": many})
            text = Command("{do:roll|rolls|roll} the die and {then}", then=each)
        return reword((text,), {"that number": mark("the roll")})


@frozen
class ByRoll(Effect):
    """Apply the result of a ``RollDie`` or a ``RollTimes``, which is the scope's ``amount``."""

    public = ALL
    roll: Effect

    def run(self, ctx: Context, scope: Scope) -> None:
        roll, face = self.roll, scope.amount
        if isinstance(roll, RollDie):
            ctx.then(scope, roll.low if face <= roll.up_to else roll.high, roll.then)
        elif isinstance(roll, RollTimes):
            ctx.then(scope, *[roll.effect] * min(face, 6))


def _roller(table: Table, scope: Scope) -> int | None:
    """Return the seat whose roll is being answered, if one is."""
    step = upcoming(table, scope)
    return step.seat if step and step.step is Step.ROLL else None


@frozen
class Reroll(Effect):
    """The die that was just rolled is rolled again."""

    def run(self, ctx: Context, scope: Scope) -> None:
        if (seat := _roller(ctx, scope)) is not None:
            ctx.turn_die(scope, ctx.roll(seat))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return NOTHING_TO_DO if _roller(table, scope) is None else None

    def text(self) -> Sentences:
        return (Command("{do:roll|rolls|roll} that die again"),)


@frozen
class SetDie(Pick):
    """Turn the die that was just rolled to a face of your choice: a word from "6" down to "1"."""

    kind = "die_face"

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return () if _roller(table, scope) is None else tuple("654321")

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.emit(DieTurned(scope.seat, int(option)))
        ctx.turn_die(scope, int(option))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return NOTHING_TO_DO if _roller(table, scope) is None else None

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Choose a face for the die.")
        return say("{seat} must choose a face for the die.", seat=scope.seat, to_you=to_you)

    def text(self) -> Sentences:
        return (Command("{do:turn|turns|turn} the die to any face"),)
