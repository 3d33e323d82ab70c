"""Plain cards for this set's tests, and tables on which its ids need no prefix."""

from functools import partial

from munchkin_core.actions import Pass
from munchkin_core.cards import Item, Monster, Slot
from munchkin_core.effects import LoseLevels
from tests import table
from tests.ids import full

HOME = "fantasy"

RAT = Monster("rat", level=1)
OGRE = Monster("ogre", level=10, bad_stuff=LoseLevels())
GHOUL = Monster("ghoul", level=1, undead=True)
AXE = Item("axe", bonus=50)
HAT = Item("hat", bonus=1, gold=300, slot=Slot.HEADGEAR)
VEST = Item("vest", bonus=2, gold=400, slot=Slot.ARMOR)
BOOTS = Item("boots", bonus=3, gold=700, slot=Slot.FOOTGEAR)
KNIFE = Item("knife", bonus=4, gold=600, slot=Slot.ONE_HAND)
ANVIL = Item("anvil", big=True)
JUNK = table.loot(5, "junk")


def game(*seats, discards=(), **layout):
    """Return a scenario with cards to draw: the Doors d1 to d4, and the Treasures t1 to t6."""
    layout["doors"] = [*layout.get("doors", ()), *table.blanks(4)]
    layout.setdefault("players", 2)
    layout.setdefault("treasures", table.loot(6))
    return table.game(*seats, home=HOME, discards=full(discards, HOME), **layout)


def fight(*seats, monster=OGRE, **layout):
    """Return a scenario in which seat 0 has just kicked the door on a monster."""
    return game(*seats, doors=[monster], **layout).kick()


helped = partial(table.helped, home=HOME, monster=OGRE, players=2)


def reaches(g, action):
    """Have players pass until an action is listed, and return whether it ever was."""
    while action not in g.legal(action.seat):
        if not (seats := [seat for seat in g.waiting if Pass(seat) in g.legal(seat)]):
            return False
        g.do(Pass(seats[0]))
    return True


def answer(g, action):
    """Take an action at its first chance."""
    assert reaches(g, action), f"{action} was never listed"
    return g.do(action)
