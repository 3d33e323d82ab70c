"""Effects that leave rules on a player for the length of a fight."""

from attrs import field, frozen

from munchkin_core.effects.card_rules import Bonus
from munchkin_core.model.effect import Effect
from munchkin_core.model.pieces import ALL, as_tuple
from munchkin_core.model.refusals import NOT_IN_FIGHT
from munchkin_core.model.rule import Modifier
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import Lasting
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Kind, Zone
from munchkin_core.model.words import Refusal, Sentences, in_order, say
from munchkin_core.queries.monsters import open_fight
from munchkin_core.queries.seats import fighting


@frozen
class _ForAFight(Effect):
    abstract = True
    public = ALL
    bonus: int = 0
    rules: tuple[Modifier, ...] = field(default=(), converter=as_tuple, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if isinstance(self.rules, tuple) and any(getattr(r, "everyone", False) for r in self.rules):
            raise ValueError("a rule that is left on one player cannot bind everyone")

    def _all_rules(self) -> tuple[Modifier, ...]:
        return (Bonus(self.bonus), *self.rules) if self.bonus else self.rules

    def _leave(self, ctx: Context, seat: int, lasting: Lasting) -> None:
        ctx.update(seat, lasting=(*ctx.players[seat].lasting, lasting))

    def _rules_text(self) -> Sentences:
        return in_order(rule.text() for rule in self._all_rules())


@frozen
class NextFight(_ForAFight):
    """A ``bonus`` and ``rules`` for your next fight, or the open one that you are in.

    The rules hold only during that fight. A Trap with this effect lies on your table until then.

    Raises ``ValueError`` for a rule that has ``everyone`` set.
    """

    def run(self, ctx: Context, scope: Scope) -> None:
        seat, card = scope.seat, scope.card
        if card in ctx.aside and ctx.rulebook.traits[card].kind is Kind.TRAP:
            ctx.move(card, Zone.TABLE, seat)
        decided = fighting(ctx, seat) and not open_fight(ctx)
        self._leave(ctx, seat, Lasting(card, self._all_rules(), "later" if decided else "next"))

    def text(self) -> Sentences:
        return (say("In your next fight: {then}", then=self._rules_text()),)


@frozen
class ThisFight(_ForAFight):
    """A ``bonus`` and ``rules`` until the end of the fight that you are in.

    Raises ``ValueError`` for a rule that has ``everyone`` set.
    """

    def run(self, ctx: Context, scope: Scope) -> None:
        if fighting(ctx, scope.seat):
            self._leave(ctx, scope.seat, Lasting(scope.card, self._all_rules(), "this"))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return None if fighting(table, scope.seat) else NOT_IN_FIGHT

    def text(self) -> Sentences:
        return (say("In this fight: {then}", then=self._rules_text()),)
