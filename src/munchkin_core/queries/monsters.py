"""The fight, its monsters, and the enhancers on them."""

from typing import cast

from munchkin_core.model.card import Foe
from munchkin_core.model.state import Combat
from munchkin_core.model.table import Table


def fight_of(table: Table) -> Combat:
    """Return the fight. The caller must know that there is one."""
    assert table.combat is not None
    return table.combat


def open_fight(table: Table) -> Combat | None:
    """Return the fight, if there is one that has not been decided."""
    return table.combat if table.combat and not table.combat.outcome else None


def original(fight: Combat, monster: str) -> str:
    """Return the card that a twin copies. Any other monster is its own original."""
    return dict(fight.twins).get(monster, monster) if fight.twins else monster


def monster_traits(table: Table, monster: str) -> Foe:
    """Return the level, rewards and rules of a monster in the fight."""
    return cast(Foe, table.rulebook.traits[original(fight_of(table), monster)].foe)


def enhancers_of(fight: Combat, monster: str) -> list[str]:
    """Return the enhancers on a monster, which it shares with its twins."""
    links = fight.enhancers
    return [card for card, host in links if host == original(fight, monster)] if links else []
