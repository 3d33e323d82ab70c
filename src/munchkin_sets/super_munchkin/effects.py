"""The one effect that this set adds to the vocabulary."""

from collections.abc import Sequence

from attrs import frozen

from munchkin_core import Refusal
from munchkin_core.effects import FightAtLevel, ThisFight
from munchkin_core.events import Discarded
from munchkin_core.extend import (
    Command,
    Context,
    Kind,
    Option,
    Pick,
    Scope,
    Sentences,
    Table,
    Text,
    Zone,
    mark,
    refuse,
    say,
)


@frozen
class Impersonate(Pick):
    """Discard a monster from your hand, and fight with its level in place of your own."""

    kind = "discard"

    def _levels(self, table: Table, seat: int) -> dict[str, int]:
        traits = table.rulebook.traits
        return {
            card: monster.level
            for card in table.players[seat].hand
            if traits[card].kind is Kind.MONSTER and (monster := traits[card].foe)
        }

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return list(self._levels(table, scope.seat))

    def is_open(self, table: Table, scope: Scope) -> bool:
        """Ask any player who holds cards, so that nobody learns how many of them are monsters."""
        return bool(table.players[scope.seat].hand)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        monster = str(option)
        level = self._levels(ctx, scope.seat)[monster]
        ctx.move(monster, Zone.DISCARD)
        ctx.emit(Discarded(scope.seat, (monster,)))
        ctx.then(scope, ThisFight(rules=[FightAtLevel(level)]))

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        if self.options(table, scope):
            return None
        return refuse("cannot_pay", "You have no monster in your hand to impersonate.")

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Choose a monster to impersonate.")
        return say("{seat} must choose a monster to impersonate.", seat=scope.seat, to_you=to_you)

    def text(self) -> Sentences:
        template = mark(
            "{do:discard|discards|discard} a monster from {you:your|their} hand to fight with its"
            " level in place of {you:your|their} own"
        )
        return (Command(template),)
