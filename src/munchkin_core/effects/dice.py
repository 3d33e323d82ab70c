"""Effects that roll the die, or change a roll."""

from collections.abc import Sequence
from typing import Final

from attrs import field, frozen

from munchkin_core.effects.wording import NOTHING_TO_DO, grouped
from munchkin_core.events import DieTurned
from munchkin_core.extend import (
    ALL,
    Context,
    Effect,
    Option,
    Pick,
    Refusal,
    Scope,
    Sentences,
    Step,
    Table,
    Text,
    mark,
    reword,
    say,
    upcoming,
)

_ON_FACE: Final = mark("On a {face}: {then}")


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
        text = [say("Roll the die.")]
        if self.low:
            low = _ON_FACE if self.up_to == 1 else mark("On {face} or less: {then}")
            text.append(say(low, face=self.up_to, then=grouped(self.low)))
        if self.high:
            high = _ON_FACE if self.up_to == 5 else mark("On {face} or more: {then}")
            text.append(say(high, face=self.up_to + 1, then=grouped(self.high)))
        if self.then:
            then = self.then.text()
            text += [say("On any roll: {then}", then=then)] if self.low or self.high else then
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
        return (
            say("Roll the die, and do this that many times: {then}", then=grouped(self.effect)),
        )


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
        return (say("Roll again."),)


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
        return (say("Turn the die to any face."),)
