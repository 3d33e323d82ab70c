"""Effects that help a player to run away."""

from collections.abc import Sequence

from attrs import field, frozen

from munchkin_core.effects.amounts import (
    for_each,
    not_chosen,
)
from munchkin_core.effects.wording import (
    NOTHING_TO_DO,
    choosing_a_monster,
    one_of,
)
from munchkin_core.extend import (
    ALL,
    Amount,
    Cards,
    Command,
    Context,
    Effect,
    Kind,
    Option,
    Phrase,
    Pick,
    Refusal,
    Scope,
    Sentences,
    Stat,
    Table,
    Text,
    Timing,
    chasers,
    counted,
    find,
    mark,
    refuse,
    say,
    value_of,
)


def _escape_refusal(table: Table, seat: int, certain: bool = False) -> Refusal | None:
    if chasers(table, seat, escapable=not certain):
        return None
    if chasers(table, seat):
        return refuse("no_escape", "There is no escape from this fight.")
    return NOTHING_TO_DO


@frozen
class Escape(Effect):
    """Escape from the monsters of a lost fight, without a roll.

    By default you escape every monster that you still have to run from, except those that allow no
    escape. Other cards can answer each escape with ``Before(Step.ESCAPE, ...)``.

    If there is no such monster, as before the fight is lost, you escape nothing, and an ability or
    an ``Instant`` with this effect is refused. As a cost, it always counts as paid.

    Args:
        partner: Whether you may let the other player in the fight escape too, on the same terms.
            You are asked.
        certain: Whether you also escape monsters that allow no escape, as with ``NoEscape``.
        among: The monsters that you can escape. With ``None``, you can escape any of them.
        one: Whether you escape only one monster, of your choice.

    Example:
        .. example-card::

            cards.OneShot(
                "pocket_trapdoor",
                gold=300,
                before=fx.Step.RUN,
                effect=fx.Escape(partner=True),
            )
    """

    public = ALL
    partner: bool = field(default=False, kw_only=True)
    certain: bool = field(default=False, kw_only=True)
    among: Cards | None = field(default=None, kw_only=True)
    one: bool = field(default=False, kw_only=True)

    def monsters(self, table: Table, scope: Scope) -> list[str]:
        """Return the monsters that it can get the player away from."""
        monsters = chasers(table, scope.seat, escapable=not self.certain)
        return find(self.among, table, scope, monsters) if self.among else monsters

    def run(self, ctx: Context, scope: Scope) -> None:
        if self.one:
            ctx.then(scope, EscapeOne(self))
        for monster in () if self.one else self.monsters(ctx, scope):
            ctx.escape(scope.seat, monster)
        if self.partner and ctx.combat and scope.seat in ctx.combat.seats:
            for other in ctx.combat.seats:
                if other != scope.seat:
                    along = BringAlong(self.certain, self.among, self.one)
                    ctx.then(Scope(scope.seat, scope.card, other), along)

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        refusal = _escape_refusal(table, scope.seat, self.certain)
        return refusal or (None if self.monsters(table, scope) else NOTHING_TO_DO)

    def text(self) -> Sentences:
        what = one_of("", Cards(kind=Kind.MONSTER), self.among)
        what = counted(what, "one" if self.one else "all")
        if self.among == Cards(which="this"):
            what = Phrase("this monster")
        text = Command("{do:escape|escapes|escape} from {what} without a roll", what=what)
        if self.certain:
            text = Command("{then}, even if there is no escape", then=text, is_remark=True)
        elif self.among != Cards(which="this"):
            text = Command("{then}, unless there is no escape", then=text, is_remark=True)
        if self.partner:
            template = mark("{then} ({you:you|they} may take the other player in the fight along)")
            text = Command(template, then=text, is_remark=True)
        return (text,)


@frozen
class EscapeOne(Pick):
    """Choose the one monster that an ``escape`` gets you away from."""

    public = ALL
    escape: Escape

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return self.escape.monsters(table, scope)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.escape(scope.seat, str(option))

    def prompt(self, scope: Scope) -> Text:
        return choosing_a_monster(scope)


@frozen
class BringAlong(Pick):
    """Decide, with "yes" or "no", whether the scope's other player escapes too."""

    public = ALL
    certain: bool = False
    among: Cards | None = None
    one: bool = False

    def _escape(self) -> Escape:
        return Escape(certain=self.certain, among=self.among, one=self.one)

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        other = scope.other
        if other is None or not table.players[other].alive:
            return ()
        return ("yes", "no") if self._escape().monsters(table, Scope(other, scope.card)) else ()

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        if option == "yes" and scope.other is not None:
            ctx.then(Scope(scope.other, scope.card), self._escape())

    def label(self, word: str) -> Sentences:
        if word == "yes":
            return (say("Take the other player along"),)
        return (say("Leave the other player behind"),)

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Decide whether {other} escapes too.", other=scope.other)
        return say(
            "{seat} decides whether {other} escapes too.",
            seat=scope.seat, other=scope.other, to_you=to_you,
        )  # fmt: skip


@frozen
class BoostRun(Effect):
    """Get a bonus on the roll that you are about to make to run away.

    It counts for running from one monster, and is then gone. ``RunBonus`` is different: it is a
    rule that holds for every such roll while its card is in play.

    If you are not the player who runs next, nothing happens. An ability or an ``Instant`` with this
    effect is refused unless you have to run from a monster that allows an escape. As a cost, it
    always counts as paid.

    Args:
        bonus: The number to add to the roll. A negative number is a penalty.

    Raises:
        ValueError: If ``bonus`` is ``AnyNumber``.

    Example:
        .. example-card::

            cards.OneShot(
                "bag_of_marbles",
                gold=100,
                before=fx.Step.RUN,
                effect=fx.BoostRun(2),
            )
    """

    public = ALL
    bonus: int | Amount = field(validator=not_chosen)

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.boost(scope, Stat.RUN, value_of(self.bonus, ctx, scope))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return _escape_refusal(table, scope.seat)

    def text(self) -> Sentences:
        def gets(bonus: int | Amount) -> Text:
            gain, what = Phrase("{bonus:+}", bonus=bonus), Phrase("the roll to run away")
            return Command(
                "{do:get|gets|get} {bonus:+} on {what}",
                bonus=bonus,
                what=what,
                gain=(Timing.BEFORE_RUN, gain),
            )

        return for_each(self.bonus, gets)
