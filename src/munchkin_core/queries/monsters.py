"""The fight, its monsters, and the enhancers on them."""

from typing import cast

from munchkin_core.model.card import Foe
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import Combat
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Kind


def fight_of(table: Table) -> Combat:
    """Return the fight. The caller must know that there is one."""
    assert table.combat is not None
    return table.combat


def open_fight(table: Table) -> Combat | None:
    """Return the fight, if there is one that has not been decided."""
    return table.combat if table.combat and not table.combat.outcome else None


def original(fight: Combat, monster: str) -> str:
    """Return the card that a twin copies. Any other monster is its own original."""
    return dict(fight.twins).get(monster, monster)


def monster_traits(table: Table, monster: str) -> Foe:
    """Return the level, rewards and rules of a monster in the fight."""
    return cast(Foe, table.rulebook.traits[original(fight_of(table), monster)].foe)


def enhancers_of(fight: Combat, monster: str) -> list[str]:
    """Return the enhancers on a monster, which it shares with its twins."""
    return [card for card, host in fight.enhancers if host == original(fight, monster)]


def monster_meant(table: Table, scope: Scope) -> str | None:
    """Return the monster that an effect is aimed at, or that its own card is or lies on."""
    fight = fight_of(table)
    for card in (scope.target, scope.card):
        if card in fight.monsters:
            return card
    return next((m for m in fight.monsters if scope.card in enhancers_of(fight, m)), None)


def monsters_in_hand(table: Table, seat: int) -> list[str]:
    """Return the monsters that a player holds."""
    traits = table.rulebook.traits
    return [card for card in table.players[seat].hand if traits[card].kind is Kind.MONSTER]
