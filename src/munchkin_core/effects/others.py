"""Effects that make another effect happen to other players."""

from collections.abc import Sequence
from typing import Final

from attrs import evolve, field, frozen

from munchkin_core.effects.wording import NOTHING_TO_DO, choosing_a_player
from munchkin_core.extend import (
    ALL,
    Context,
    Effect,
    Option,
    Phrase,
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
    counted,
    done_by,
    find,
    has_identity,
    noun,
)

_ONCE: Final = {
    "fight": Statement("{you:you|they} can choose each player only once a fight"),
    "turn": Statement("{you:you|they} can choose each player only once a turn"),
}


def note_target(ctx: Context, scope: Scope, picked: object, seat: int) -> None:
    """Note that a player was picked, if the filter that picked them counts that."""
    if isinstance(picked, Players) and picked.once_a:
        ctx.note_target(scope, seat)


@frozen
class Each(Effect):
    """Make an effect happen to each of several players, one after another.

    The players are picked once, before the effect happens to any of them. If there are none,
    nothing happens. In the effect, "you" is each of those players, and ``Who.CAUSE`` is the player
    who was "you" outside it. To choose one player, use ``PickRival``.

    Args:
        who: The players, in the order of play from you. A ``Players`` filter can give another
            order.
        effect: The effect that happens to each of them.
        unless_class: The id of a class, a race or another identity whose players are left out. If
            ``who`` is a ``Who``, prefer ``Players(who, unless_class=...)``, which does the same. If
            it is a filter with a ``rank``, the two differ: the filter leaves these players out
            before it ranks, and this argument does so afterwards.

    Example:
        .. example-card::

            cards.Instant(
                "round_of_drinks",
                effect=fx.Each(fx.Who.EVERYONE, fx.Draw()),
            )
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
        picked = self.who if isinstance(self.who, Players) else Players(self.who)
        text = self.effect.text()
        if self.unless_class and picked.unless_class is None and picked.rank is None:
            who = evolve(picked, unless_class=self.unless_class).phrase()
        elif self.unless_class:
            each, left_out = counted(picked.phrase(), "each"), noun(card=self.unless_class)
            who = Phrase("{noun} (but no {what:sg})", noun=each, what=left_out, definite=True)
        else:
            who = picked.phrase()
        told = done_by(counted(who, "each"), text)
        if (picked, self.unless_class) == (Players(Who.CAUSE), None):
            back = Statement("{then:back}", then=as_clause(text))
            return (Statement("{turned:{then}|{back}|{then}}", then=told, back=back),)
        if (picked, self.unless_class) == (Players(Who.YOU), None):
            return (Statement("for {you:yourself|themselves}, {then}", then=as_clause(text)),)
        return (told,)


@frozen
class PickRival(Pick):
    """Choose a player, and make an effect happen to them.

    In the effect, "you" is the chosen player, and ``Who.CAUSE`` is the player who chose. If only
    one player fits, nobody is asked. If none fits, nothing happens, and a card or an ability with
    this effect cannot be used.

    Args:
        effect: The effect that happens to the chosen player.
        among: The players to choose from. ``None`` means all your rivals. With
            ``Players(Who.EVERYONE)`` you may also choose yourself.

    Example:
        .. example-card::

            cards.Instant(
                "nasty_rumour",
                effect=fx.PickRival(
                    fx.LoseLevels(1),
                    among=fx.Players(rank="higher"),
                ),
            )
    """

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
        return choosing_a_player(scope)

    def text(self) -> Sentences:
        once_a = self.among.once_a if self.among and not self.among.rank else None
        among = evolve(self.among, once_a=None) if self.among and once_a else self.among
        who = counted((among or Players()).phrase())
        chosen = Phrase("{noun} of {you:your|their} choice", noun=who)
        if among not in (None, Players(), Players(Who.EVERYONE)):
            chosen = Phrase("{noun}, whom {you:you|they} choose,", noun=who)
        told = done_by(chosen, self.effect.text())
        return (told, _ONCE[once_a]) if once_a else (told,)
