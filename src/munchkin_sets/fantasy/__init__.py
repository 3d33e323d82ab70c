"""Fantasy: 168 cards, with three races, four classes and Curses.

The set defines no class of its own. Every card is made from the public vocabulary.
"""

from importlib.resources import files
from importlib.resources.abc import Traversable

from munchkin_core import SetInfo, hookimpl
from munchkin_core.cards import Card
from munchkin_sets.fantasy.big_monsters import BIG_MONSTERS
from munchkin_sets.fantasy.curses import CURSES
from munchkin_sets.fantasy.doors import ENHANCERS, OTHER_DOORS
from munchkin_sets.fantasy.identities import IDENTITIES
from munchkin_sets.fantasy.items import ITEMS
from munchkin_sets.fantasy.monsters import MONSTERS
from munchkin_sets.fantasy.one_shots import ONE_SHOTS
from munchkin_sets.fantasy.treasures import LEVEL_UPS, OTHER_TREASURES
from munchkin_sets.fantasy.wordings import WORDINGS

__all__: list[str] = []


@hookimpl
def munchkin_set() -> SetInfo:
    """Name the set, which deals four cards from each deck."""
    return SetInfo(name="fantasy", version=1, deal=4, wordings=WORDINGS)


@hookimpl
def munchkin_cards() -> list[Card]:
    """Return every card."""
    doors = [*MONSTERS, *BIG_MONSTERS, *IDENTITIES, *CURSES, *ENHANCERS, *OTHER_DOORS]
    return [*doors, *ITEMS, *ONE_SHOTS, *LEVEL_UPS, *OTHER_TREASURES]


@hookimpl
def munchkin_translations() -> Traversable:
    """Return the folder of the set's catalogs."""
    return files(__package__) / "locale"
