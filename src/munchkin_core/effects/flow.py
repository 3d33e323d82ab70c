"""Effects that combine others: in order, on a condition, by choice, repeated, or at a price."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

from attrs import evolve, field, frozen

from munchkin_core.effects.amounts import (
    Counted,
    a_count,
    each_counted,
)
from munchkin_core.effects.conditions import Has
from munchkin_core.effects.wording import NOTHING
from munchkin_core.extend import (
    ALL,
    Amount,
    Command,
    Condition,
    Context,
    Effect,
    Option,
    Pick,
    Players,
    Refusal,
    Scope,
    Sentences,
    Statement,
    Table,
    Text,
    Who,
    as_clause,
    as_command,
    as_tuple,
    counted,
    find,
    in_order,
    mark,
    noun,
    say,
)


@frozen(init=False)
class Do(Effect):
    """Make several effects happen, in order.

    Each effect finishes, with its questions and all that it triggers, before the next one begins. A
    player can choose a ``Do`` only if each part could be chosen at that moment, before any part has
    happened. As a cost, each part must be payable.

    Args:
        *parts: The effects, as in ``Do(LoseLevels(1), LoseItem())``.
        effects: The same effects as one sequence, which is how TOML writes them. It is ignored if
            ``parts`` are given.

    Example:
        .. example-card::

            cards.Trap(
                "slippery_stairs",
                effect=fx.Do(fx.LoseLevels(1), fx.LoseItem()),
            )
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

    def _as_cost(self) -> Effect:
        return evolve(self, effects=tuple(part._as_cost() for part in self.effects))

    def foresee_number(self, table: Table, scope: Scope) -> int:
        for part in self.effects:
            scope = evolve(scope, amount=part.foresee_number(table, scope))
        return scope.amount

    def text(self) -> Sentences:
        return in_order(part.text() for part in self.effects)


@frozen
class If(Effect):
    """Make one effect happen if a condition holds, and another if it does not.

    The condition is tested when this effect happens. To make a rule depend on a condition, give the
    rule a ``when``.

    Args:
        condition: The condition to test.
        then: The effect that happens if it holds.
        otherwise: The effect that happens if it does not hold. With ``None``, nothing happens.

    Example:
        .. example-card::

            cards.Trap(
                "low_ceiling",
                effect=fx.If(
                    fx.Leading(),
                    fx.LoseLevels(2),
                    otherwise=fx.DiscardCards(1),
                ),
            )
    """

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

    def _as_cost(self) -> Effect:
        otherwise = self.otherwise and self.otherwise._as_cost()
        return evolve(self, then=self.then._as_cost(), otherwise=otherwise)

    def foresee_number(self, table: Table, scope: Scope) -> int:
        branch = self._branch(table, scope)
        return branch.foresee_number(table, scope) if branch else scope.amount

    def text(self) -> Sentences:
        then = self.then.text()
        is_implied = len(then) == 1 and self.condition == Has(then[0].args.get("takes", ""))
        if self.otherwise is None:
            return then if is_implied else (self.condition.governs(then),)
        otherwise = as_clause(self.otherwise.text())
        if is_implied:
            return then[0], Statement("if {you:you|they} have none, {then}", then=otherwise)
        if len(then) == 1 and "condition" in then[0].args:  # so that "otherwise" has one "if"
            then = (as_command(then, is_last=False),)
        return self.condition.governs(then), Statement("otherwise, {then}", then=otherwise)


def _any_of(options: Sequence[Text]) -> Text:
    if len(options) == 1:
        return options[0]
    half = len(options) // 2  # in halves, so that a long list does not nest deeply
    first, rest = _any_of(options[:half]), _any_of(options[half:])
    return Command("{first}, or {then:linked}", first=first, then=rest)


@frozen(init=False)
class _Menu(Pick):
    """A choice among effects. Each option is its effect's tag, numbered if two share one.

    Args:
        *parts: The effects to choose from. The first is the default answer.
        effects: The same effects as one sequence, which is how TOML writes them. It is ignored if
            ``parts`` are given.
    """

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
        return list(self._by_option)

    def label(self, word: str) -> Sentences:
        return self._by_option[word].text() if word in self._by_option else super().label(word)

    def _choice(self) -> Text:
        """Return the options as one command."""
        options = [as_command(part.text(), is_last=False) for part in self.effects]
        if len(options) < 2:
            return (*options, *NOTHING)[0]
        return Command("either {then:linked}", then=_any_of(options))

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Choose what {card} does.", card=scope.card)
        return say(
            "{seat} must choose what {card} does.", seat=scope.seat, card=scope.card, to_you=to_you
        )


@frozen(init=False)
class VictimChooses(_Menu):
    """Choose which one of several effects happens to you.

    You may pick one that costs you nothing, such as losing an item when you have none. For that
    reason it cannot be a cost. To force a payment where one is possible, use ``Pay``.

    You answer with ``Choose`` and the effect's tag, such as ``"lose_levels"``. If two effects have
    the same tag, each gets its position too, as in ``"draw_2"``.

    Example:
        .. example-card::

            cards.Monster(
                "toll_goblin",
                level=3,
                bad_stuff=fx.VictimChooses(
                    fx.LoseLevels(1), fx.LoseItem()
                ),
            )
    """

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.then(scope, self._by_option[str(option)])

    def text(self) -> Sentences:
        return (self._choice(),)


@frozen(init=False)
class RivalChooses(_Menu):
    """Let the next living player choose which one of several effects happens to you.

    If no other player is alive, you choose. The options are named as in ``VictimChooses``. In the
    chosen effect, ``Who.CAUSE`` is the player who chose. It cannot be a cost.

    Example:
        .. example-card::

            cards.Trap(
                "kangaroo_court",
                effect=fx.RivalChooses(
                    fx.LoseLevels(1), fx.DiscardHand()
                ),
            )
    """

    def is_open(self, table: Table, scope: Scope) -> bool:
        return False

    def run(self, ctx: Context, scope: Scope) -> None:
        chooser = next(iter(find(Who.NEXT, ctx, scope)), scope.seat)
        ctx.then(scope.for_player(chooser), ChooseFor(*self.effects))

    def text(self) -> Sentences:
        template = mark("{then}, as {who} chooses")
        return (Statement(template, then=self._choice(), who=Players(Who.NEXT).phrase()),)


@frozen(init=False)
class ChooseFor(_Menu):
    """Choose which effect happens to the scope's other player."""

    def is_open(self, table: Table, scope: Scope) -> bool:
        victim_here = scope.other is not None and table.players[scope.other].alive
        return victim_here and super().is_open(table, scope)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        assert scope.other is not None
        ctx.then(scope.for_player(scope.other), self._by_option[str(option)])

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Choose what {card} does to {other}.", card=scope.card, other=scope.other)
        return say(
            "{seat} must choose what {card} does to {other}.",
            seat=scope.seat, card=scope.card, other=scope.other, to_you=to_you,
        )  # fmt: skip


@frozen
class May(Pick):
    """Choose whether an effect happens.

    You answer with ``Choose`` and ``"yes"`` or ``"no"``. The default answer is ``"no"``. It cannot
    be a cost. To make a whole ``On`` or ``Before`` rule optional, give it ``may=True``.

    Args:
        effect: The effect that happens if you say yes.

    Example:
        .. example-card::

            cards.Instant(
                "costume_party",
                effect=fx.Do(fx.Draw(), fx.May(fx.ChangeSex())),
            )
    """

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
        template = mark("{do:you may|may|choose whether to} {then:to}")
        return (Command(template, then=as_command(self.effect.text()), is_optional=True),)


@frozen
class Repeat(Counted):
    """Make an effect happen several times.

    It cannot be a cost.

    Args:
        count: The number of times. An amount is read once, before the first time. With 0 or less
            nothing happens, and more than 100 counts as 100. With ``AnyNumber``, you choose the
            number first.
        effect: The effect to repeat.

    Raises:
        ValueError: If ``count`` is a number below 1.

    Example:
        .. example-card::

            cards.Trap(
                "three_loose_steps",
                effect=fx.Repeat(
                    3, fx.RollDie(up_to=1, low=fx.LoseItem())
                ),
            )
    """

    avoidable = True
    count: int | Amount = field(validator=a_count)
    effect: Effect

    def run_for(self, ctx: Context, scope: Scope, count: int) -> None:
        ctx.then(scope, *[self.effect] * min(count, 100))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return self.effect.refusal(table, scope)

    def text(self) -> Sentences:
        count, text = self.count, self.effect.text()
        if (each := each_counted(count)) and isinstance(count, Amount) and count.times == 1:
            return (Statement("once for {what}, {then}", what=each, then=as_clause(text)),)
        times = counted(noun("time; times"), "one" if count == 1 else count)
        return (Command("{then} {times}", times=times, then=as_command(text, is_last=False)),)


@frozen
class Pay(Effect):
    """Pay a cost if you can pay it in full, or else suffer another effect.

    You have no choice: if you can pay, you must. Unlike the cost of an ability, these losses are
    announced, so a rule can prevent them. ``then`` still happens after that. ``Pay`` cannot itself
    be a cost.

    Args:
        cost: The effect to pay, such as ``LoseGold(500)``.
        then: The effect that happens after the payment. In it, ``Paid`` and ``Cards(which="paid")``
            tell which cards were lost. With ``None``, nothing more happens.
        otherwise: The effect that happens if you cannot pay in full. You then pay nothing. With
            ``None``, nothing happens.

    Example:
        .. example-card::

            cards.Trap(
                "parking_fine",
                effect=fx.Pay(
                    fx.LoseGold(500), otherwise=fx.LoseLevels(1)
                ),
            )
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
        cost = as_command(self.cost.text(), is_last=False)
        text: list[Text] = [Command("{then} if {you:you|they} can", then=cost)]
        paid = self.then.text() if self.then else ()
        if paid:
            text.append(Statement("once that is paid, {then}", then=as_clause(paid)))
        if self.otherwise:
            otherwise = as_clause(self.otherwise.text())
            at = 1 if paid[1:] or (paid and "then" in paid[0].args) else len(text)  # near its cost
            text.insert(at, Statement("if {you:you|they} cannot, {then}", then=otherwise))
        return tuple(text)
