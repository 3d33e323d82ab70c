"""The rules that ``Gear.fixed`` and ``Stat.LOOT_UNPURSUED`` are short for.

The engine adds them to every game. Unlike a card's rules, they emit no event of their own.
"""

from collections.abc import Iterator

from attrs import frozen

from munchkin_core.actions import Action, Unequip
from munchkin_core.events import FightDecided, Handed
from munchkin_core.extend import (
    ALL,
    CardId,
    Context,
    Effect,
    Refusal,
    Scope,
    Stat,
    Table,
    chasers,
    refuse,
    total,
)


def stays_on(table: Table, action: Action) -> Refusal | None:
    """Veto the unequipping of a fixed item."""
    if isinstance(action, Unequip) and action.card in table.rulebook.fixed:
        return refuse("always_equipped", "{card} cannot be unequipped.", card=action.card)
    return None


@frozen
class PutOn(Effect):
    """A fixed item is equipped when it is received, even in a fight."""

    public = ALL
    card: CardId

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.equip(scope.seat, self.card)


@frozen
class LootIfLetGo(Effect):
    """After a lost fight, the fighter may loot the room if no monster pursues them."""

    def run(self, ctx: Context, scope: Scope) -> None:
        if not chasers(ctx, scope.seat, pursuing=True):
            ctx.allow_looting()


def after(table: Table, event: Handed | FightDecided) -> Iterator[tuple[Scope, Effect]]:
    """Yield the effects that follow an event by these rules."""
    if isinstance(event, FightDecided):
        if event.players <= event.monsters and total(table, event.seat, Stat.LOOT_UNPURSUED) > 0:
            yield Scope(event.seat), LootIfLetGo()
    elif table.combat and event.other in table.combat.seats:
        for card in event.cards:
            if card in table.rulebook.fixed:
                yield Scope(event.other), PutOn(card)
