"""Super Munchkin: 168 cards of capes, Powers and Origins."""

from importlib.resources import files
from importlib.resources.abc import Traversable

from munchkin_core import SetInfo, Wording, hookimpl
from munchkin_core.cards import Card
from munchkin_core.effects import LootIfUnpursued
from munchkin_core.extend import Modifier
from munchkin_sets.super_munchkin.classes import CLASSES, SUPER_MUNCHKIN
from munchkin_sets.super_munchkin.enhancers import ENHANCERS
from munchkin_sets.super_munchkin.item_enhancers import ITEM_ENHANCERS
from munchkin_sets.super_munchkin.items import ITEMS
from munchkin_sets.super_munchkin.level_ups import LEVEL_UPS
from munchkin_sets.super_munchkin.monsters import MONSTERS
from munchkin_sets.super_munchkin.one_shots import ONE_SHOTS
from munchkin_sets.super_munchkin.origins import ORIGINS
from munchkin_sets.super_munchkin.other_doors import OTHER_DOORS
from munchkin_sets.super_munchkin.other_treasures import OTHER_TREASURES
from munchkin_sets.super_munchkin.powers import POWERS
from munchkin_sets.super_munchkin.sidekicks import SIDEKICKS
from munchkin_sets.super_munchkin.traps import TRAPS

TABLE_RULES = (LootIfUnpursued(),)

_WORDINGS = (
    Wording(keyword="bow", noun="Bow; Bows"),
    Wording(keyword="cape", noun="Cape; Capes"),
    Wording(keyword="gadget", noun="Gadget; Gadgets"),
    Wording(keyword="robot", noun="Robot; Robots"),
)


@hookimpl
def munchkin_set() -> SetInfo:
    """Name the set, which deals two cards from each deck."""
    return SetInfo(name="super_munchkin", version=1, deal=2, wordings=_WORDINGS)


@hookimpl
def munchkin_cards() -> list[Card]:
    """Return all the cards but the classes and the Powers."""
    doors = [*MONSTERS, SUPER_MUNCHKIN, *ORIGINS, *TRAPS, *ENHANCERS, *SIDEKICKS, *OTHER_DOORS]
    return [*doors, *ITEMS, *ITEM_ENHANCERS, *ONE_SHOTS, *LEVEL_UPS, *OTHER_TREASURES]


@hookimpl
def munchkin_classes() -> list[Card]:
    """Return Mystic, Exotic, Techno and Mutant."""
    return [*CLASSES]


@hookimpl
def munchkin_powers() -> list[Card]:
    """Return the Powers."""
    return [*POWERS]


@hookimpl
def munchkin_rules() -> list[Modifier]:
    """Let everyone loot the room after monsters that would not pursue."""
    return [*TABLE_RULES]


@hookimpl
def munchkin_translations() -> Traversable:
    """Return the folder of the set's catalogs."""
    return files(__package__) / "locale"
