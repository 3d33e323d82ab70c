"""Effects that leave rules on a player for the length of a fight or a turn."""

from typing import ClassVar, Final, Literal

from attrs import field, frozen

from munchkin_core.effects.amounts import (
    not_chosen,
)
from munchkin_core.effects.card_rules import Bonus
from munchkin_core.effects.wording import NOTHING
from munchkin_core.events import Granted
from munchkin_core.extend import (
    ALL,
    Amount,
    Command,
    Context,
    Effect,
    Modifier,
    Phrase,
    Refusal,
    Scope,
    Sentences,
    Stat,
    Statement,
    Table,
    Text,
    Timing,
    as_clause,
    as_tuple,
    listed,
    mark,
    reword,
    stat_of,
    timing_refusal,
    value_of,
)

_IN_FIGHT: Final = {
    "{you:your|their} level counts as {n} in a fight": mark("{you:your|their} level counts as {n}")
}


@frozen
class _ForAWhile(Effect):
    """An effect that leaves a bonus and rules on a player for a time.

    Args:
        bonus: The strength that you gain. A negative number is a penalty. An amount is read once,
            when the effect happens.
        rules: The rules that hold for you during that time.
    """

    abstract = True
    public = ALL
    span: ClassVar[Literal["this", "next", "turn"]]
    during: ClassVar[Text]
    bonus: int | Amount = field(default=0, validator=not_chosen)
    rules: tuple[Modifier, ...] = field(default=(), converter=as_tuple, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if isinstance(self.rules, tuple) and any(getattr(r, "everyone", False) for r in self.rules):
            raise ValueError("a rule that is left on one player cannot bind everyone")

    def _with_bonus(self, bonus: int | Amount) -> tuple[Modifier, ...]:
        return (Bonus(bonus), *self.rules) if bonus else self.rules

    def run(self, ctx: Context, scope: Scope) -> None:
        bonus, seat = value_of(self.bonus, ctx, scope), scope.seat
        had, strength = ctx.players[seat].lasting, bonus > 0 and stat_of(ctx, seat, Stat.STRENGTH)
        ctx.grant(scope, self._with_bonus(bonus), self.span)
        is_ignored = bonus > 0 and strength == stat_of(ctx, seat, Stat.STRENGTH)
        if bonus and ctx.players[seat].lasting != had and not is_ignored:
            ctx.emit(Granted(seat, self.span, bonus))

    def text(self) -> Sentences:
        texts = [rule.text() for rule in self._with_bonus(self.bonus)]
        return self._told(texts if self.span == "turn" else [reword(t, _IN_FIGHT) for t in texts])

    def _told(self, texts: list[Sentences]) -> Sentences:
        when = self.during
        firsts = [text[0] for text in texts if len(text) == 1 and isinstance(text[0], Statement)]
        if not texts:
            return NOTHING
        if len(firsts) == len(texts) and all("lasting_gain" in first.args for first in firsts):
            gains = listed([first.args["lasting_gain"] for first in firsts])
            return (Command("{do:get|gets|get} {what} {when}", what=gains, when=when),)
        if len(texts) == 1 == len(texts[0]):
            rules = as_clause(texts[0])
        elif len(firsts) == len(texts) and not any(
            first.args.keys() & {"then", "lasting_gain"} for first in firsts
        ):
            rules = listed(firsts)
        elif len(firsts) == len(texts) == 2:
            return (*self._told(texts[:1]), *self._told(texts[1:]))
        else:
            quoted = listed([Phrase("“{then}”", then=text) for text in texts])
            rules = Statement("this holds: {what}", what=quoted)
        return (Statement("{when}, {then:elsewhere}", when=when, then=rules),)


@frozen
class NextFight(_ForAWhile):
    """Get a bonus or rules for your next fight, or for the undecided fight that you are in.

    They hold only during that fight, whether you are the fighter or the helper. They wait for it
    for any number of turns. ``ThisFight`` does not wait.

    A Trap with this effect lies on your table until that fight ends. If the Trap is removed sooner,
    its bonus and rules go with it. As a cost, the effect always counts as paid.

    Raises:
        ValueError: If a rule has ``everyone`` set, or if ``bonus`` is ``AnyNumber``.

    Example:
        .. example-card::

            cards.Trap(
                "bad_reputation",
                effect=fx.NextFight(-2, rules=[fx.NoHelp()]),
            )
    """

    span = "next"
    during = Phrase("in {you:your|their} current or next fight")


@frozen
class ThisFight(_ForAWhile):
    """Get a bonus or rules until the end of the fight that you are in.

    They hold while you run away too. They belong to you, whereas a ``Boost`` belongs to a side and
    stays if you leave the fight.

    If you are neither the fighter nor the helper, nothing happens: ``NextFight`` waits for a fight.
    An ability or an ``Instant`` with this effect is refused unless you are in an undecided fight.
    As a cost, it always counts as paid.

    Raises:
        ValueError: If a rule has ``everyone`` set, or if ``bonus`` is ``AnyNumber``.

    Example:
        .. example-card::

            cards.Instant(
                "reckless_charge",
                timing=fx.Timing.OWN_FIGHT,
                effect=fx.ThisFight(5, rules=[fx.RunBonus(-2)]),
            )
    """

    span = "this"
    during = Phrase("in this fight")

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return timing_refusal(table, scope.seat, Timing.OWN_FIGHT)


@frozen
class ThisTurn(_ForAWhile):
    """Get a bonus or rules until the current turn ends.

    The current turn may be another player's. It needs no fight, and the bonus counts in each of
    your fights in that turn. As a cost, it always counts as paid.

    Raises:
        ValueError: If a rule has ``everyone`` set, or if ``bonus`` is ``AnyNumber``.

    Example:
        .. example-card::

            cards.Instant(
                "strong_coffee",
                effect=fx.ThisTurn(2, rules=[fx.RunBonus(1)]),
            )
    """

    span = "turn"
    during = Phrase("until the end of this turn")
