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
    """Roll the die, and let the result decide which effect happens.

    In ``low``, ``high`` and ``then``, ``ThatMany()`` is the roll. Other cards can change the roll
    before it counts, with ``Before(Step.ROLL, ...)``. It cannot be a cost.

    Args:
        up_to: The highest roll that counts as low.
        low: The effect for a roll of ``up_to`` or less. With ``None``, nothing happens.
        high: The effect for a higher roll. With ``None``, nothing happens.
        then: An effect that happens on any roll, after ``low`` or ``high``.

    Example:
        .. example-card::

            cards.Instant(
                "mystery_mushroom",
                effect=fx.RollDie(
                    up_to=2,
                    low=fx.LoseLevels(1),
                    high=fx.Draw(count=2),
                ),
            )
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
    """Roll the die, and repeat an effect that many times.

    Prefer ``RollDie(then=Repeat(ThatMany(), effect))``, which does the same and can also do more
    with the roll.

    Args:
        effect: The effect to repeat.

    Example:
        .. example-card::

            cards.Trap(
                "hole_in_the_pocket",
                effect=fx.RollTimes(fx.DiscardAtRandom()),
            )
    """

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
    """Roll the die that was just rolled again.

    Use it in an answer to ``Step.ROLL``. The new roll replaces the old one, even if it is worse,
    and belongs to the same player. Other cards can answer the new roll, but the rule that caused it
    cannot.

    If no roll is waiting to count, it does nothing, and a player cannot choose it.

    Example:
        .. example-card::

            cards.Instant(
                "gust_of_wind",
                before=fx.Step.ROLL,
                who=fx.Who.EVERYONE,
                effect=fx.Reroll(),
            )
    """

    def run(self, ctx: Context, scope: Scope) -> None:
        if (seat := _roller(ctx, scope)) is not None:
            ctx.turn_die(scope, ctx.roll(seat))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return NOTHING_TO_DO if _roller(table, scope) is None else None

    def text(self) -> Sentences:
        return (Command("{do:roll|rolls|roll} that die again"),)


@frozen
class SetDie(Pick):
    """Turn the die that was just rolled to a face of your choice.

    Use it in an answer to ``Step.ROLL``. You answer its question with ``Choose`` and a word from
    ``"6"`` down to ``"1"``. Other cards can then answer the new face. For a face that the card
    decides, use ``Change(set_to=...)``.

    If no roll is waiting to count, it does nothing, and a player cannot choose it.

    Example:
        .. example-card::

            cards.Instant(
                "table_bump",
                before=fx.Step.ROLL,
                effect=fx.SetDie(),
            )
    """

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
