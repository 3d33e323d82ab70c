"""Effects that combine others: in order, on a condition, by choice, repeated, or at a price."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

from attrs import evolve, field, frozen

from munchkin_core.effects.amounts import (
    Counted,
    a_count,
)
from munchkin_core.effects.wording import NOTHING, grouped, in_order
from munchkin_core.extend import (
    ALL,
    Amount,
    Condition,
    Context,
    Effect,
    Option,
    Pick,
    Refusal,
    Scope,
    Sentences,
    Table,
    Text,
    Who,
    as_tuple,
    find,
    say,
    say_n,
)


@frozen(init=False)
class Do(Effect):
    """Several effects, in order: ``Do(LoseLevels(1), LoseItem())``.

    A player can choose it only if each part could be chosen now, before any has happened.
    """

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

    def foresee_number(self, table: Table, scope: Scope) -> int:
        for part in self.effects:
            scope = evolve(scope, amount=part.foresee_number(table, scope))
        return scope.amount

    def text(self) -> Sentences:
        return in_order(part.text() for part in self.effects) or NOTHING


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

    def foresee_number(self, table: Table, scope: Scope) -> int:
        branch = self._branch(table, scope)
        return branch.foresee_number(table, scope) if branch else scope.amount

    def text(self) -> Sentences:
        text = (self.condition.governs(grouped(self.then)),)
        if self.otherwise is None:
            return text
        return (*text, say("Otherwise: {then}", then=grouped(self.otherwise)))


@frozen(init=False)
class _Menu(Pick):
    """A choice among effects. Each option is its effect's tag, numbered if two share one."""

    abstract = True
    public = ALL
    avoidable = True
    effects: tuple[Effect, ...]

    def __init__(self, *parts: Effect, effects: Sequence[Effect] = ()) -> None:
        object.__setattr__(self, "effects", parts or as_tuple(effects))

    @cached_property
    def _by_option(self) -> Mapping[str, Effect]:
        counts = Counter(effect.tag for effect in self.effects)
        return {
            effect.tag if counts[effect.tag] == 1 else f"{effect.tag}_{at}": effect
            for at, effect in enumerate(self.effects, 1)
        }

    def menu(self) -> dict[str, Effect]:
        return dict(self._by_option)

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return list(self.menu())

    def label(self, word: str) -> Sentences:
        return self._by_option[word].text() if word in self._by_option else super().label(word)

    def _listed(self) -> Sentences:
        parts = enumerate(self.effects, 1)
        return tuple(say("({number}) {then}", number=at, then=grouped(part)) for at, part in parts)

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Choose what {card} does.", card=scope.card)
        return say(
            "{seat} must choose what {card} does.", seat=scope.seat, card=scope.card, to_you=to_you
        )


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
        chooser = next(iter(find(Who.NEXT, ctx, scope)), scope.seat)
        ctx.then(scope.for_player(chooser), ChooseFor(*self.effects))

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
        ctx.then(scope.for_player(scope.other), self.menu()[str(option)])

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Choose what {card} does to {other}.", card=scope.card, other=scope.other)
        return say(
            "{seat} must choose what {card} does to {other}.",
            seat=scope.seat, card=scope.card, other=scope.other, to_you=to_you,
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
        return self.effect.text() if word == "yes" else NOTHING

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Choose what {card} does.", card=scope.card)
        return say(
            "{seat} must choose what {card} does.", seat=scope.seat, card=scope.card, to_you=to_you
        )

    def text(self) -> Sentences:
        return (say("You may do this: {then}", then=grouped(self.effect)),)


@frozen
class Repeat(Counted):
    """An effect happens ``count`` times, and at most 100.

    Raises ``ValueError`` for a count below 1.
    """

    avoidable = True
    count: int | Amount = field(validator=a_count)
    effect: Effect

    def run_for(self, ctx: Context, scope: Scope, count: int) -> None:
        ctx.then(scope, *[self.effect] * min(count, 100))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return self.effect.refusal(table, scope)

    def text(self) -> Sentences:
        then = grouped(self.effect)
        return (say_n("Do this once: {then}", "Do this {n} times: {then}", self.count, then=then),)


@frozen
class Pay(Effect):
    """If you can pay a ``cost`` in full you must, and ``then`` happens; if not, ``otherwise``.

    In ``then``, ``Paid`` and ``Cards(which="paid")`` tell what was lost. Unlike the cost of an
    ability, these losses are announced, so a rule can prevent them.
    """

    public = ALL
    avoidable = True
    cost: Effect
    then: Effect | None = None
    otherwise: Effect | None = None

    def run(self, ctx: Context, scope: Scope) -> None:
        if self.cost.payable(ctx, scope):
            ctx.pay(scope, self.cost, self.then, announce=True)
        else:
            ctx.then(scope, self.otherwise)

    def text(self) -> Sentences:
        text = [say("If you can, you must pay: {then}", then=grouped(self.cost))]
        if self.then:
            text.append(say("If you paid: {then}", then=grouped(self.then)))
        if self.otherwise:
            text.append(say("If you cannot: {then}", then=grouped(self.otherwise)))
        return tuple(text)
