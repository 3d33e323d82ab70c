"""Effects that make another effect happen to other players."""

from collections.abc import Sequence
from typing import Final

from attrs import field, frozen

from munchkin_core.effects.wording import NOTHING_TO_DO, grouped
from munchkin_core.extend import (
    ALL,
    Context,
    Effect,
    Option,
    Pick,
    Players,
    Refusal,
    Scope,
    Sentences,
    Table,
    Text,
    Who,
    find,
    has_identity,
    mark,
    say,
)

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


def note_target(ctx: Context, scope: Scope, picked: object, seat: int) -> None:
    """Note that a player was picked, if the filter that picked them counts that."""
    if isinstance(picked, Players) and picked.once_a:
        ctx.note_target(scope, seat)


@frozen
class Each(Effect):
    """An effect happens to each player of ``who`` in turn, except those of ``unless_class``.

    In the effect, you are ``Who.CAUSE``. ``Players`` can give the order.
    """

    public = ALL
    refs = ("unless_class",)
    always = True
    who: Who | Players
    effect: Effect
    unless_class: str | None = field(default=None, kw_only=True)

    def run(self, ctx: Context, scope: Scope) -> None:
        for seat in find(self.who, ctx, scope):
            if not (self.unless_class and has_identity(ctx, seat, self.unless_class)):
                note_target(ctx, scope, self.who, seat)
                ctx.then(scope.for_player(seat), self.effect)

    def text(self) -> Sentences:
        then = grouped(self.effect)
        if isinstance(self.who, Players):
            text = (
                say(
                    "Take these in turn: {who}. Each does this: {then}",
                    who=self.who.phrase(),
                    then=then,
                ),
            )
        else:
            text = (say(_EACH[self.who], then=then),)
        if self.unless_class is None:
            return text
        return (*text, say("Players of the class {card} are left out.", card=self.unless_class))


@frozen
class PickRival(Pick):
    """You choose another player, or one ``among`` some players, and the effect happens to them."""

    public = ALL
    effect: Effect
    among: Players | None = field(default=None, kw_only=True)

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return find(self.among or Who.OTHERS, table, scope)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        note_target(ctx, scope, self.among, int(option))
        ctx.then(scope.for_player(int(option)), self.effect)

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return None if self.options(table, scope) else NOTHING_TO_DO

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Choose a player for {card}.", card=scope.card)
        return say(
            "{seat} must choose a player for {card}.",
            seat=scope.seat, card=scope.card, to_you=to_you,
        )  # fmt: skip

    def text(self) -> Sentences:
        then = grouped(self.effect)
        if self.among is None:
            return (say("Choose another player, who does this: {then}", then=then),)
        who = self.among.phrase()
        return (say("Choose one of these: {who}. They do this: {then}", who=who, then=then),)
