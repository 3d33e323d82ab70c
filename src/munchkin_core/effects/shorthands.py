"""The rules that ``Gear.fixed`` and ``Stat.LOOT_UNPURSUED`` are short for.

The engine adds them to every game. Unlike a card's rules, they emit no event of their own.
"""

from collections.abc import Iterator

from attrs import frozen

from munchkin_core.actions import Action, Unequip
from munchkin_core.events import Event, FightDecided, Handed
from munchkin_core.extend import (
    ALL,
    CardId,
    Context,
    Effect,
    Refusal,
    Scope,
    Stat,
    Table,
    Veto,
    chasers,
    refuse,
    total,
)


def _is_fixed(table: Table, card: str) -> bool:
    return bool((gear := table.rulebook.traits[card].gear) and gear.fixed)


@frozen
class StaysOn(Veto):
    """A fixed item cannot be unequipped."""

    abstract = True  # it is never stored

    def refusal(self, table: Table, scope: Scope, action: Action) -> Refusal | None:
        if isinstance(action, Unequip) and _is_fixed(table, action.card):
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


def after(table: Table, event: Event) -> Iterator[tuple[Scope, Effect]]:
    """Yield the effects that follow an event by these rules."""
    if isinstance(event, Handed) and table.combat and event.other in table.combat.seats:
        for card in event.cards:
            if _is_fixed(table, card):
                yield Scope(event.other), PutOn(card)
    is_lost = isinstance(event, FightDecided) and event.players <= event.monsters
    if is_lost and total(table, event.seat, Stat.LOOT_UNPURSUED) > 0:
        yield Scope(event.seat), LootIfLetGo()
