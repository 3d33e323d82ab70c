"""The kinds of card."""

from munchkin_core.cards.aims import Aim
from munchkin_core.cards.attachments import Attachment, Cheat, ItemEnhancer
from munchkin_core.cards.characters import Origin, Power, Sidekick
from munchkin_core.cards.identities import CharacterClass, HalfBreed, Identity, Race, SuperMunchkin
from munchkin_core.cards.items import Item
from munchkin_core.cards.monsters import Enhancer, Monster, Twin, WanderingMonster
from munchkin_core.cards.one_time import CancelTrap, Friendly, Instant, LevelUp, OneShot
from munchkin_core.cards.shared import SharedCard
from munchkin_core.cards.traps import Trap
from munchkin_core.extend import Card, Slot

__all__ = [
    "Aim",
    "Attachment",
    "CancelTrap",
    "Card",
    "CharacterClass",
    "Cheat",
    "Enhancer",
    "Friendly",
    "HalfBreed",
    "Identity",
    "Instant",
    "Item",
    "ItemEnhancer",
    "LevelUp",
    "Monster",
    "OneShot",
    "Origin",
    "Power",
    "Race",
    "SharedCard",
    "Sidekick",
    "Slot",
    "SuperMunchkin",
    "Trap",
    "Twin",
    "WanderingMonster",
]
