"""The kinds of card."""

from munchkin_core.cards.aims import Aim
from munchkin_core.cards.characters import CharacterClass, Origin, Power, Sidekick, SuperMunchkin
from munchkin_core.cards.items import Cheat, Item, ItemEnhancer
from munchkin_core.cards.monsters import Enhancer, Monster, Twin, WanderingMonster
from munchkin_core.cards.one_time import CancelTrap, Friendly, Instant, LevelUp, OneShot
from munchkin_core.cards.traps import Trap
from munchkin_core.model.card import Card
from munchkin_core.model.terms import Slot

__all__ = [
    "Aim",
    "CancelTrap",
    "Card",
    "CharacterClass",
    "Cheat",
    "Enhancer",
    "Friendly",
    "Instant",
    "Item",
    "ItemEnhancer",
    "LevelUp",
    "Monster",
    "OneShot",
    "Origin",
    "Power",
    "Sidekick",
    "Slot",
    "SuperMunchkin",
    "Trap",
    "Twin",
    "WanderingMonster",
]
