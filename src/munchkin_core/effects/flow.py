"""Effects that combine others: in order, on a condition, by choice, by the die, or for others."""

from collections.abc import Sequence
from typing import Final

from attrs import field, frozen

from munchkin_core.model.effect import Condition, Effect, Pick
from munchkin_core.model.pieces import ALL, as_tuple
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Option, Who
from munchkin_core.model.words import Refusal, Sentences, Text, in_order, mark, refuse, say
from munchkin_core.queries.loadout import has_class
from munchkin_core.queries.seats import select
from munchkin_core.rules.dice import Roll

_ON_FACE: Final = mark("On a {face}: {then}")
_NOTHING: Final = (say("Nothing happens."),)


def _text(effect: Effect | None) -> Sentences:
    return effect.text() if effect else _NOTHING


def _grouped(effect: Effect | None) -> Sentences:
    """Return an effect's text, in brackets if it has several sentences."""
    text = _text(effect)
    return text if len(text) == 1 else (say("({then})", then=text),)


@frozen(init=False)
class Do(Effect):
    """Several effects, in order: ``Do(LoseLevels(1), LoseItem())``."""

    public = ALL
    always = True
    effects: tuple[Effect, ...]

    def __init__(self, *parts: Effect, effects: Sequence[Effect] = ()) -> None:
        object.__setattr__(self, "effects", parts or as_tuple(effects))

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.then(scope, *self.effects)

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return next(filter(None, (part.refusal(table, scope) for part in self.effects)), None)

    def payable(self, table: Table, scope: Scope) -> bool:
        return all(part.payable(table, scope) for part in self.effects)

    def text(self) -> Sentences:
        return in_order(part.text() for part in self.effects) or _NOTHING


@frozen
class If(Effect):
    """One effect if a condition holds, and ``otherwise`` another."""

    public = ALL
    always = True
    condition: Condition
    then: Effect
    otherwise: Effect | None = None

    def _branch(self, table: Table, scope: Scope) -> Effect | None:
        return self.then if self.condition.holds(table, scope) else self.otherwise

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.then(scope, self._branch(ctx, scope))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        branch = self._branch(table, scope)
        return branch.refusal(table, scope) if branch else None

    def payable(self, table: Table, scope: Scope) -> bool:
        branch = self._branch(table, scope)
        return branch is None or branch.payable(table, scope)

    def text(self) -> Sentences:
        text = (self.condition.governs(_grouped(self.then)),)
        if self.otherwise is None:
            return text
        return (*text, say("Otherwise: {then}", then=_grouped(self.otherwise)))


@frozen(init=False)
class _Menu(Pick):
    """A choice among effects. Each option is its effect's tag, numbered if two share one."""

    abstract = True
    public = ALL
    avoidable = True
    effects: tuple[Effect, ...]

    def __init__(self, *parts: Effect, effects: Sequence[Effect] = ()) -> None:
        object.__setattr__(self, "effects", parts or as_tuple(effects))

    def menu(self) -> dict[str, Effect]:
        tags = [effect.tag for effect in self.effects]
        return {
            tag if tags.count(tag) == 1 else f"{tag}_{at}": effect
            for at, (tag, effect) in enumerate(zip(tags, self.effects, strict=True), 1)
        }

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return list(self.menu())

    def label(self, word: str) -> Sentences:
        return _text(self.menu()[word]) if word in self.menu() else super().label(word)

    def _listed(self) -> Sentences:
        parts = enumerate(self.effects, 1)
        return tuple(say("({number}) {then}", number=at, then=_grouped(part)) for at, part in parts)

    def prompt(self, scope: Scope) -> Text:
        return say("{seat} must choose what {card} does.", seat=scope.seat, card=scope.card)


@frozen(init=False)
class VictimChooses(_Menu):
    """You choose one of the effects. You may pick one that costs you nothing."""

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.then(scope, self.menu()[str(option)])

    def text(self) -> Sentences:
        return (say("Choose one: {options}", options=self._listed()),)


@frozen(init=False)
class RivalChooses(_Menu):
    """The next living player chooses which of the effects happens to you."""

    def is_open(self, table: Table, scope: Scope) -> bool:
        return False

    def run(self, ctx: Context, scope: Scope) -> None:
        chooser = next(iter(select(ctx, scope, Who.NEXT)), scope.seat)
        ctx.then(Scope(chooser, scope.card, scope.seat, scope.target), ChooseFor(*self.effects))

    def text(self) -> Sentences:
        return (say("The next player chooses one for you: {options}", options=self._listed()),)


@frozen(init=False)
class ChooseFor(_Menu):
    """Choose which effect happens to the scope's other player."""

    def is_open(self, table: Table, scope: Scope) -> bool:
        victim_here = scope.other is not None and table.players[scope.other].alive
        return victim_here and super().is_open(table, scope)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        assert scope.other is not None
        ctx.then(Scope(scope.other, scope.card, scope.seat, scope.target), self.menu()[str(option)])

    def prompt(self, scope: Scope) -> Text:
        return say(
            "{seat} must choose what {card} does to {other}.",
            seat=scope.seat, card=scope.card, other=scope.other,
        )  # fmt: skip


@frozen
class May(Pick):
    """You choose, with "yes" or "no", whether an effect happens."""

    public = ALL
    avoidable = True
    effect: Effect

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return ("no", "yes")

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        if option == "yes":
            ctx.then(scope, self.effect)

    def label(self, word: str) -> Sentences:
        return self.effect.text() if word == "yes" else _NOTHING

    def text(self) -> Sentences:
        return (say("You may do this: {then}", then=_grouped(self.effect)),)


_EACH: Final = {
    Who.YOU: mark("You do this: {then}"),
    Who.OTHERS: mark("Each other player does this: {then}"),
    Who.EVERYONE: mark("Every player does this: {then}"),
    Who.NEXT: mark("The next player does this: {then}"),
    Who.PREVIOUS: mark("The previous player does this: {then}"),
    Who.LEADERS: mark("Each of your highest-level rivals does this: {then}"),
    Who.LOWEST: mark("Each of your lowest-level rivals does this: {then}"),
    Who.FIGHTERS: mark("Each player in the fight does this: {then}"),
    Who.CAUSE: mark("The player who brought this about does this: {then}"),
}


@frozen
class Each(Effect):
    """An effect happens to each player of ``who`` in turn, except those of ``unless_class``."""

    public = ALL
    refs = ("unless_class",)
    always = True
    who: Who
    effect: Effect
    unless_class: str | None = field(default=None, kw_only=True)

    def run(self, ctx: Context, scope: Scope) -> None:
        for seat in select(ctx, scope, self.who):
            if not (self.unless_class and has_class(ctx, seat, self.unless_class)):
                ctx.then(Scope(seat, scope.card, scope.seat, scope.target), self.effect)

    def text(self) -> Sentences:
        text = (say(_EACH[self.who], then=_grouped(self.effect)),)
        if self.unless_class is None:
            return text
        return (*text, say("Players of the class {card} are left out.", card=self.unless_class))


@frozen
class PickRival(Pick):
    """You choose another player, and the effect happens to them."""

    public = ALL
    effect: Effect

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return select(table, scope, Who.OTHERS)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.then(Scope(int(option), scope.card, scope.seat, scope.target), self.effect)

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return None if self.options(table, scope) else nothing_to_do()

    def prompt(self, scope: Scope) -> Text:
        return say("{seat} must choose a player for {card}.", seat=scope.seat, card=scope.card)

    def text(self) -> Sentences:
        return (say("Choose another player, who does this: {then}", then=_grouped(self.effect)),)


def nothing_to_do() -> Refusal:
    """Refuse an effect that has nothing to act on."""
    return refuse("no_effect", "There is nothing for that to act on now.")


@frozen
class RollDie(Effect):
    """Roll the die: ``low`` happens on ``up_to`` or less, and ``high`` on more."""

    public = ALL
    avoidable = True
    up_to: int
    low: Effect | None = None
    high: Effect | None = None

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.then(scope, DieRolled(ctx.roll(scope.seat), self))

    def text(self) -> Sentences:
        text = [say("Roll the die.")]
        if self.low:
            low = _ON_FACE if self.up_to == 1 else mark("On {face} or less: {then}")
            text.append(say(low, face=self.up_to, then=_grouped(self.low)))
        if self.high:
            high = _ON_FACE if self.up_to == 5 else mark("On {face} or more: {then}")
            text.append(say(high, face=self.up_to + 1, then=_grouped(self.high)))
        return tuple(text)


@frozen
class RollTimes(Effect):
    """Roll the die, and repeat an effect that many times."""

    public = ALL
    avoidable = True
    effect: Effect

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.then(scope, DieRolled(ctx.roll(scope.seat), self))

    def text(self) -> Sentences:
        return (
            say("Roll the die, and do this that many times: {then}", then=_grouped(self.effect)),
        )


@frozen
class DieRolled(Roll):
    """The roll of a ``RollDie`` or a ``RollTimes``."""

    cause: Effect

    def count(self, ctx: Context, scope: Scope) -> None:
        cause = self.cause
        if isinstance(cause, RollDie):
            ctx.then(scope, cause.low if self.face <= cause.up_to else cause.high)
        elif isinstance(cause, RollTimes):
            ctx.then(scope, *[cause.effect] * self.face)
