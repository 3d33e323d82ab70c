"""Traps."""

from collections.abc import Iterable

from attrs import frozen

from munchkin_core.cards.aims import Aim, aim_refusal, aimed_scope
from munchkin_core.model.actions import Play
from munchkin_core.model.card import Card, Traits
from munchkin_core.model.effect import Effect
from munchkin_core.model.refusals import NOT_YET
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Kind, Phase, Target
from munchkin_core.model.words import Refusal, Sentences, say
from munchkin_core.rules.traps import set_off


@frozen(kw_only=True)
class Trap(Card):
    """Hits the player who finds it behind the door, or its target. With ``rules``, it lasts."""

    effect: Effect | None = None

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
        return NOT_YET if table.phase is Phase.SETUP else aim_refusal(table, play, Aim.PLAYER)

    def play(self, ctx: Context, play: Play) -> None:
        set_off(ctx, aimed_scope(play), self.effect)

    def kicked(self, ctx: Context, seat: int, card: str) -> None:
        set_off(ctx, Scope(seat, card), self.effect)

    def sentences(self) -> Sentences:
        text = (say("Trap."), *(self.effect.text() if self.effect else ()))
        return (*text, say("It stays on your table until it is lifted.")) if self.rules else text
