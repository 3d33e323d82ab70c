"""Plain cards for this set's tests, and tables on which its ids need no prefix."""

from functools import partial

from munchkin_core.cards import Item, Monster, Slot
from munchkin_core.effects import Death, LoseLevels
from tests import table

HOME = "wild_west"

RAT = Monster("rat", level=1)
OGRE = Monster("ogre", level=30, treasures=2, bad_stuff=LoseLevels())
GHOUL = Monster("ghoul", level=30, undead=True)
REAPER = Monster("reaper", level=30, bad_stuff=Death())
AXE = Item("axe", bonus=50)
HAT = Item("hat", bonus=1, gold=300, slot=Slot.HEADGEAR)
VEST = Item("vest", bonus=2, gold=400, slot=Slot.ARMOR)
BOOTS = Item("boots", bonus=3, gold=500, slot=Slot.FOOTGEAR)
KNIFE = Item("knife", bonus=4, gold=600, slot=Slot.ONE_HAND)
ANVIL = Item("anvil", big=True)
JUNK = tuple(Item(f"junk{number}") for number in range(7))

game = partial(table.game, home=HOME)
fight = partial(table.fight, home=HOME, monster=OGRE)
helped = partial(table.helped, home=HOME, monster=OGRE)
