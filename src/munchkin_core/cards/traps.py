"""Traps."""

from collections.abc import Iterable

from attrs import frozen

from munchkin_core.actions import Play
from munchkin_core.cards.aims import Aim, aim_refusal, aimed_scope
from munchkin_core.effects.others import note_target
from munchkin_core.extend import (
    Card,
    Context,
    Effect,
    Kind,
    Players,
    Refusal,
    Scope,
    Sentences,
    Statement,
    Table,
    Target,
    Text,
    Timing,
    Traits,
    counted,
    mark,
    say,
    timing_refusal,
)


@frozen(kw_only=True)
class Trap(Card):
    """A Door card that harms the player who finds it, or the player it is played on.

    It hits at once when it is behind a kicked door. From a hand, you may play it at any time on any
    living player. The victim is always asked first, so that they can cancel it. A Curse is a Trap
    under another name: see ``Wording``.

    Args:
        effect: The effect on the victim, or ``None`` for a Trap that has only ``rules``.
        among: The players that it can be played on. ``None`` allows all. It does not protect a
            player who finds the Trap behind a door.
        rules: The rules that hold for the victim. With any, the Trap lasts: it stays on the
            victim's table, even if they die, until a card such as ``CancelTrap`` removes it.

    Example:
        .. example-card::

            cards.Trap(
                "greased_stairs",
                effect=fx.LoseLevels(1),
            )
    """

    effect: Effect | None = None
    among: Players | None = None

    def traits(self) -> Traits:
        return Traits(
            kind=Kind.TRAP,
            keywords=frozenset({"trap"}),
            rules=self.rules,
            sticky=True,
            survives_death=True,
        )

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        return range(len(table.players))

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        refusal = timing_refusal(table, play.seat, Timing.ANY)
        return refusal or aim_refusal(table, play, Aim.PLAYER, self.among)

    def play(self, ctx: Context, play: Play) -> None:
        note_target(ctx, Scope(play.seat, play.card), self.among, aimed_scope(play).seat)
        ctx.spring(aimed_scope(play), self.effect)

    def kicked(self, ctx: Context, seat: int, card: str) -> None:
        ctx.spring(Scope(seat, card), self.effect)

    def sentences(self) -> Sentences:
        text: list[Text] = [Statement("{trap:sg}")]
        if self.among:
            template = mark("whoever plays it must aim it at {who:they}")
            text.append(Statement(template, who=counted(self.among.phrase())))
        text += self.effect.text() if self.effect else ()
        return (
            (*text, say("This card stays on your table until it is lifted."))
            if self.rules
            else (*text,)
        )
