"""Plain cards and sets to lay on a table. Tests import them from ``tests.table``."""

from attrs import frozen

from munchkin_core import SetInfo, hookimpl
from munchkin_core.cards import (
    Card,
    CharacterClass,
    Item,
    Monster,
    OneShot,
    SuperMunchkin,
    Trap,
    WanderingMonster,
)
from munchkin_core.effects import Death, LoseLevels
from munchkin_core.extend import Zone, say

OGRE = Monster("ogre", level=10, bad_stuff=LoseLevels(1))
RAT = Monster("rat", level=1)
PIT = Trap("pit", effect=LoseLevels(1))
DOOM = Trap("doom", effect=Death())
NUGGET = Item("nugget", gold=1000)
FLASK = OneShot("flask", bonus=3, gold=100)
WITCH = CharacterClass("witch")
MONK = CharacterClass("monk")
SUPER = SuperMunchkin("super")


def loot(count, prefix="t"):
    """Return plain Treasures: t1, t2 and so on."""
    return [Item(f"{prefix}{number}") for number in range(1, count + 1)]


def blanks(count):
    """Return Doors that do nothing by themselves: d1, d2 and so on."""
    return [WanderingMonster(f"d{number}") for number in range(1, count + 1)]


@frozen(kw_only=True)
class Place(Card):
    """A card whose rules hold for everyone, until the next place takes over."""

    def refusal(self, table, play):
        return None if play.aim is None else super().refusal(table, play)

    def play(self, ctx, play):
        for old in ctx.shared:
            ctx.move(old, Zone.DISCARD)
        ctx.move(play.card, Zone.SHARED)

    def sentences(self):
        return (say("Its rules hold for everyone."),)


class House:
    """A set of cards and table rules, given in place."""

    def __init__(self, *rules, cards=(), types=(), name="house", amendments=(), **info):
        self.info = SetInfo(name, **info)
        self.rules, self.cards, self.types, self.amendments = rules, cards, types, amendments

    @hookimpl
    def munchkin_set(self):
        return self.info

    @hookimpl
    def munchkin_cards(self):
        return self.cards

    @hookimpl
    def munchkin_rules(self):
        return self.rules

    @hookimpl
    def munchkin_types(self):
        return self.types

    @hookimpl
    def munchkin_amendments(self):
        return self.amendments


def plain_set(name="plain", deal=None):
    """Return a set of sixty rats and sixty coins."""
    cards = [Monster("rat", copies=60), Item("coin", gold=100, copies=60)]
    return House(cards=cards, name=name, deal=deal)
