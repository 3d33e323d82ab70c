"""Plain cards for this set's tests, and tables on which its ids need no prefix."""

from functools import partial

from munchkin_core.cards import Item, Monster, Slot
from munchkin_core.effects import LoseLevels
from tests import table

HOME = "super_munchkin"
BLEND = (HOME, "wild_west")

RAT = Monster("rat", level=1, treasures=1)
OGRE = Monster("ogre", level=10, treasures=3, bad_stuff=LoseLevels(1))
GIANT = Monster("giant", level=50, bad_stuff=LoseLevels(1))
NUKE = Item("nuke", bonus=30)
PIANO = Item("piano", big=True)
SWORDS = [Item(f"sword{n}", bonus=1, slot=Slot.ONE_HAND) for n in range(4)]
JUNK = ["canned_kapow", "passing_meteor", "angry_bystanders", "decaf_super_serum"]
STEED = "wild_west/getaway_pony"

game = partial(table.game, home=HOME)
fight = partial(table.fight, home=HOME, monster=OGRE)
helped = partial(table.helped, home=HOME, monster=OGRE)
