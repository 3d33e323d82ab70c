"""Effects that leave rules on a player for the length of a fight or a turn."""

from typing import ClassVar, Literal

from attrs import field, frozen

from munchkin_core.effects.amounts import (
    not_chosen,
)
from munchkin_core.effects.card_rules import Bonus
from munchkin_core.effects.wording import NOTHING, in_order
from munchkin_core.extend import (
    ALL,
    Amount,
    Context,
    Effect,
    Modifier,
    Refusal,
    Scope,
    Sentences,
    Table,
    Timing,
    as_tuple,
    say,
    timing_refusal,
    value_of,
)


@frozen
class _ForAWhile(Effect):
    abstract = True
    public = ALL
    span: ClassVar[Literal["this", "next", "turn"]]
    bonus: int | Amount = field(default=0, validator=not_chosen)
    rules: tuple[Modifier, ...] = field(default=(), converter=as_tuple, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if isinstance(self.rules, tuple) and any(getattr(r, "everyone", False) for r in self.rules):
            raise ValueError("a rule that is left on one player cannot bind everyone")

    def _with_bonus(self, bonus: int | Amount) -> tuple[Modifier, ...]:
        return (Bonus(bonus), *self.rules) if bonus else self.rules

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.grant(scope, self._with_bonus(value_of(self.bonus, ctx, scope)), self.span)

    def _rules_text(self) -> Sentences:
        return in_order(rule.text() for rule in self._with_bonus(self.bonus)) or NOTHING


@frozen
class NextFight(_ForAWhile):
    """A ``bonus`` and ``rules`` for your next fight, or the open one that you are in.

    The rules hold only during that fight. A Trap with this effect lies on your table until then.

    Raises ``ValueError`` for a rule that has ``everyone`` set.
    """

    span = "next"

    def text(self) -> Sentences:
        return (say("In your next fight: {then}", then=self._rules_text()),)


@frozen
class ThisFight(_ForAWhile):
    """A ``bonus`` and ``rules`` until the end of the fight that you are in.

    Raises ``ValueError`` for a rule that has ``everyone`` set.
    """

    span = "this"

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return timing_refusal(table, scope.seat, Timing.OWN_FIGHT)

    def text(self) -> Sentences:
        return (say("In this fight: {then}", then=self._rules_text()),)


@frozen
class ThisTurn(_ForAWhile):
    """A ``bonus`` and ``rules`` until the current turn ends. It may be another player's turn.

    Raises ``ValueError`` for a rule that has ``everyone`` set.
    """

    span = "turn"

    def text(self) -> Sentences:
        return (say("Until the end of this turn: {then}", then=self._rules_text()),)
