"""Wild West: 168 cards, with four classes and Steeds."""

from importlib.resources import files
from importlib.resources.abc import Traversable

from munchkin_core import SetInfo, hookimpl
from munchkin_core.cards import Card
from munchkin_sets.wild_west.big_monsters import BIG_MONSTERS
from munchkin_sets.wild_west.classes import CLASSES
from munchkin_sets.wild_west.doors import ENHANCERS, OTHER_DOORS, SIDEKICKS
from munchkin_sets.wild_west.items import ITEM_ENHANCERS, ITEMS
from munchkin_sets.wild_west.monsters import MONSTERS
from munchkin_sets.wild_west.steeds import STEEDS, MeetSteed
from munchkin_sets.wild_west.tracking import FollowTracks
from munchkin_sets.wild_west.traps import TRAPS
from munchkin_sets.wild_west.treasures import LEVEL_UPS, ONE_SHOTS, OTHER_TREASURES
from munchkin_sets.wild_west.wordings import WORDINGS

__all__: list[str] = []


@hookimpl
def munchkin_set() -> SetInfo:
    """Name the set, which deals four cards from each deck."""
    return SetInfo(name="wild_west", version=1, deal=4, wordings=WORDINGS)


@hookimpl
def munchkin_cards() -> list[Card]:
    """Return every card but the classes."""
    doors = [*MONSTERS, *BIG_MONSTERS, *TRAPS, *ENHANCERS, *STEEDS, *SIDEKICKS, *OTHER_DOORS]
    return [*doors, *ITEMS, *ITEM_ENHANCERS, *ONE_SHOTS, *LEVEL_UPS, *OTHER_TREASURES]


@hookimpl
def munchkin_classes() -> list[Card]:
    """Return the four classes."""
    return list(CLASSES)


@hookimpl
def munchkin_types() -> list[type]:
    """Return the questions that a saved game can wait at but that are not part of any card."""
    return [MeetSteed, FollowTracks]


@hookimpl
def munchkin_translations() -> Traversable:
    """Return the folder of the set's catalogs."""
    return files(__package__) / "locale"
