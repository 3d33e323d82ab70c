"""Conditions: when a rule holds or an effect happens."""

from typing import Final

from attrs import frozen

from munchkin_core.model.effect import Condition
from munchkin_core.model.pieces import walk
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Sex
from munchkin_core.model.words import Sentences, Text, mark, say, say_n
from munchkin_core.queries.loadout import count_cards, has_class
from munchkin_core.queries.monsters import original
from munchkin_core.queries.seats import rivals


@frozen
class HasClass(Condition):
    """You have this class. With ``drawback``, false if Super Munchkin lifts its drawbacks."""

    refs = ("card",)
    card: str
    drawback: bool = False

    def holds(self, table: Table, scope: Scope) -> bool:
        return has_class(table, scope.seat, self.card, drawback=self.drawback)

    def clause(self) -> Text:
        return say("your class is {card}", card=self.card)


@frozen
class IsSex(Condition):
    """Your character is of this sex."""

    sex: Sex

    def holds(self, table: Table, scope: Scope) -> bool:
        return table.players[scope.seat].sex is self.sex

    def clause(self) -> Text:
        return say("you are male") if self.sex is Sex.MALE else say("you are female")


@frozen
class LevelAtLeast(Condition):
    """Your level is this or higher."""

    level: int

    def holds(self, table: Table, scope: Scope) -> bool:
        return table.players[scope.seat].level >= self.level

    def clause(self) -> Text:
        return say("your level is {level} or more", level=self.level)


_HAS: Final = {
    "class": mark("you have a class"),
    "power": mark("you have a Power"),
    "origin": mark("you have an Origin"),
    "sidekick": mark("you have a Sidekick"),
    "trap": mark("a lasting Trap is on you"),
    "item": mark("you have any item equipped"),
    "big": mark("you have a Big item equipped"),
    "headgear": mark("you wear Headgear"),
    "armor": mark("you wear Armor"),
    "footgear": mark("you wear Footgear"),
    "handheld": mark("you hold an item"),
}


@frozen
class Has(Condition):
    """You have ``count`` or more cards with this keyword in play; items must be equipped."""

    keyword: str
    count: int = 1

    def holds(self, table: Table, scope: Scope) -> bool:
        return count_cards(table, scope.seat, self.keyword) >= self.count

    def clause(self) -> Text:
        if self.count == 1 and self.keyword in _HAS:
            return say(_HAS[self.keyword])
        return say_n(
            "you are using at least one {keyword} card",
            "you are using {n} or more {keyword} cards",
            self.count,
            keyword=self.keyword,
        )


@frozen
class HandAtLeast(Condition):
    """You hold this many cards or more."""

    count: int

    def holds(self, table: Table, scope: Scope) -> bool:
        return len(table.players[scope.seat].hand) >= self.count

    def clause(self) -> Text:
        return say_n("you hold any cards", "you hold {n} or more cards", self.count)


@frozen
class Leading(Condition):
    """No living player has a higher level than yours."""

    def holds(self, table: Table, scope: Scope) -> bool:
        level = table.players[scope.seat].level
        return all(table.players[seat].level <= level for seat in rivals(table, scope.seat))

    def clause(self) -> Text:
        return say("nobody has a higher level than you")


@frozen
class Helping(Condition):
    """You are the helper in a fight."""

    def holds(self, table: Table, scope: Scope) -> bool:
        return table.combat is not None and table.combat.helper == scope.seat

    def clause(self) -> Text:
        return say("you are the helper")


@frozen
class Alone(Condition):
    """You have no helper, and you are not a helper."""

    def holds(self, table: Table, scope: Scope) -> bool:
        fight = table.combat
        return fight is None or fight.helper is None or scope.seat not in fight.seats

    def clause(self) -> Text:
        return say("you fight alone")


@frozen
class Facing(Condition):
    """The fight has ``count`` or more monsters with this keyword."""

    keyword: str = "monster"
    count: int = 1

    def holds(self, table: Table, scope: Scope) -> bool:
        fight, traits = table.combat, table.rulebook.traits
        if fight is None:
            return False
        matches = [
            self.keyword == "monster" or self.keyword in traits[original(fight, monster)].keywords
            for monster in fight.monsters
        ]
        return sum(matches) >= self.count

    def clause(self) -> Text:
        if self.keyword == "monster":
            return say_n(
                "a monster is in the fight", "{n} or more monsters are in the fight", self.count
            )
        return say_n(
            "any {keyword} monster is in the fight",
            "{n} or more {keyword} monsters are in the fight",
            self.count,
            keyword=self.keyword,
        )


@frozen
class TrapTakesItems(Condition):
    """The Trap that is about to hit you is one that can take items."""

    def holds(self, table: Table, scope: Scope) -> bool:
        trap = table.rulebook.cards.get(scope.target or "")
        return any(getattr(piece, "takes_items", False) for piece in walk(trap))

    def clause(self) -> Text:
        return say("the Trap would take items")


@frozen
class Not(Condition):
    """The opposite of a condition."""

    condition: Condition

    def holds(self, table: Table, scope: Scope) -> bool:
        return not self.condition.holds(table, scope)

    def clause(self) -> Text:
        return say("it is not so that {condition}", condition=self.condition.clause())

    def governs(self, then: Sentences) -> Text:
        return say("Unless {condition}: {then}", condition=self.condition.clause(), then=then)


@frozen
class _Pair(Condition):
    abstract = True
    first: Condition
    second: Condition


@frozen
class Both(_Pair):
    """Two conditions hold."""

    def holds(self, table: Table, scope: Scope) -> bool:
        return self.first.holds(table, scope) and self.second.holds(table, scope)

    def clause(self) -> Text:
        return say("{first} and {second}", first=self.first.clause(), second=self.second.clause())


@frozen
class Either(_Pair):
    """At least one of two conditions holds."""

    def holds(self, table: Table, scope: Scope) -> bool:
        return self.first.holds(table, scope) or self.second.holds(table, scope)

    def clause(self) -> Text:
        return say("{first} or {second}", first=self.first.clause(), second=self.second.clause())
