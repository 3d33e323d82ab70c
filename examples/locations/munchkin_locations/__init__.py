"""Locations: a shared card changes the rules for everyone, until somebody travels on."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from munchkin_core import SetInfo, hookimpl
from munchkin_core.actions import Sell
from munchkin_core.cards import Card
from munchkin_core.effects import Adjust, Deck, Draw, Forbid, MonsterBonus, On, RunBonus, Stat

from .travel import Arrived, Journey, Location, Travel, Travelled, WellTravelled

__all__ = ["Arrived", "Journey", "Location", "Travel", "Travelled", "WellTravelled"]


@hookimpl
def munchkin_set() -> SetInfo:
    return SetInfo(name="locations", version=2)


@hookimpl
def munchkin_cards() -> list[Card]:
    return [
        Location("tar_pits", rules=[RunBonus(-1)], flavor="Everyone who visits stays."),
        Location("dragon_nursery", rules=[MonsterBonus(3), Adjust(Stat.TREASURES, 1)]),
        Location("closed_market", rules=[Forbid(Sell)]),
        Location("crossroads", rules=[On(Arrived, Draw(Deck.DOORS))]),
        Location("old_campfire", rules=[WellTravelled()]),
    ]


@hookimpl
def munchkin_types() -> list[type]:
    return [Travel, Arrived, Travelled, Journey]


@hookimpl
def munchkin_translations() -> Traversable:
    return files(__package__) / "locale"


@hookimpl
def munchkin_migrate(data: dict[str, Any], version: int) -> dict[str, Any]:
    """Upgrade a save. Version 1 stored the ``last`` place; version 2 stores all ``visited``."""
    if version == 1 and data["type"] == "locations/journey":
        data = dict(data)
        last = data.pop("last")
        data["visited"] = [last] if last else []
    return data
