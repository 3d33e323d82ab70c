"""Conditions: when a rule holds or an effect happens."""

from functools import cache
from typing import Final

from attrs import evolve, field, frozen

from munchkin_core.effects.amounts import (
    not_chosen,
)
from munchkin_core.extend import (
    Amount,
    Cards,
    Condition,
    Players,
    Scope,
    Sentences,
    Sex,
    Stat,
    Table,
    Text,
    Who,
    find,
    has_identity,
    margin,
    mark,
    say,
    say_n,
    total,
    value_of,
    walk,
)


@cache
def in_use(keyword: str) -> Cards:
    """Return the filter that a bare keyword is short for: your cards with it that count."""
    return Cards(keyword=keyword, in_use=True)


@frozen
class HasClass(Condition):
    """You have this class, race or other identity. With ``drawback``, its drawbacks must count."""

    refs = ("card",)
    card: str
    drawback: bool = False

    def holds(self, table: Table, scope: Scope) -> bool:
        return has_identity(table, scope.seat, self.card, drawback=self.drawback)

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
    "race": mark("you have a race"),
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
        return len(find(in_use(self.keyword), table, scope)) >= self.count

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
        return all(table.players[seat].level <= level for seat in find(Who.OTHERS, table, scope))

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
        if table.combat is None:
            return False
        monsters = find(Cards(keyword=self.keyword), table, scope, table.combat.monsters)
        return len(monsters) >= self.count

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


_ONE_PLAYER: Final = (Who.YOU, Who.NEXT, Who.PREVIOUS, Who.CAUSE)


@frozen
class Exists(Condition):
    """A filter picks ``count`` or more cards or players.

    Raises ``ValueError`` if that would tell something about hidden cards.
    """

    of: Cards | Players
    count: int = 1

    def __attrs_post_init__(self) -> None:
        if isinstance(self.of, Cards) and self.of.is_secret:
            raise ValueError("a condition can look at hidden cards only by their backs")

    def holds(self, table: Table, scope: Scope) -> bool:
        return len(find(self.of, table, scope)) >= self.count

    def clause(self) -> Text:
        of = self.of
        if of == Players(Who.YOU, fighting=True):
            return say("you are in the fight")
        if isinstance(of, Players) and of.who in _ONE_PLAYER and self.count == 1:
            everyone = evolve(of, who=Who.EVERYONE).phrase()
            if of.who is Who.YOU:
                return say("you are one of these: {what}", what=everyone)
            return say("{who} is one of these: {what}", who=Players(of.who).phrase(), what=everyone)
        return say_n(
            "there are any {what}",
            "there are {n} or more {what}",
            self.count,
            what=self.of.phrase(),
        )


@frozen
class Compare(Condition):
    """An amount is ``at_least`` one number, ``at_most`` another, or both.

    Raises ``ValueError`` if neither is given.
    """

    amount: Amount = field(validator=not_chosen)
    at_least: int | Amount | None = field(default=None, kw_only=True, validator=not_chosen)
    at_most: int | Amount | None = field(default=None, kw_only=True, validator=not_chosen)

    def __attrs_post_init__(self) -> None:
        if self.at_least is None and self.at_most is None:
            raise ValueError("Compare needs at_least or at_most")

    def holds(self, table: Table, scope: Scope) -> bool:
        value = value_of(self.amount, table, scope)
        return (self.at_least is None or value >= value_of(self.at_least, table, scope)) and (
            self.at_most is None or value <= value_of(self.at_most, table, scope)
        )

    def clause(self) -> Text:
        least, most = (
            n.words() if isinstance(n, Amount) else n for n in (self.at_least, self.at_most)
        )
        if most is None:
            template = mark("{what} is at least {least}")
        elif least is None:
            template = mark("{what} is at most {most}")
        elif least == most:
            template = mark("{what} is exactly {least}")
        else:
            template = mark("{what} is from {least} to {most}")
        return say(template, what=self.amount.words(), least=least, most=most)


@frozen
class WouldTurn(Condition):
    """The side that this card is played for is losing, and would win with its bonus.

    A card that is played on a monster is for the monsters. ``bonus`` replaces the card's own.
    """

    bonus: int | None = None

    def holds(self, table: Table, scope: Scope) -> bool:
        if table.combat is None:
            return False
        known = table.rulebook.traits.get(scope.card or "")
        bonus = (known.bonus if known else 0) if self.bonus is None else self.bonus
        for_monsters = scope.target in ("monsters", *table.combat.monsters)
        wins_ties = any(total(table, seat, Stat.WINS_TIES) > 0 for seat in table.combat.seats)
        lead = margin(table) + wins_ties
        return (lead > 0) != (lead + (-bonus if for_monsters else bonus) > 0)

    def clause(self) -> Text:
        return say("this would turn the fight")


@frozen
class FromDoor(Condition):
    """That card, or else this one, was found by kicking the door, and not played from a hand."""

    def holds(self, table: Table, scope: Scope) -> bool:
        card = scope.target if scope.target in table.rulebook.cards else scope.card
        return card in find(Cards(which="found"), table, scope)

    def clause(self) -> Text:
        return say("it came from behind the door")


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
