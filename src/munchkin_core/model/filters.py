"""Filters: values that pick cards or players. ``queries/finding.py`` applies them."""

from collections.abc import Iterator
from typing import Final, Literal

from attrs import evolve, field, frozen
from attrs.validators import ge, optional

from munchkin_core.model.amount import Amount
from munchkin_core.model.effect import Condition
from munchkin_core.model.pieces import Piece, as_tuple
from munchkin_core.model.terms import Deck, Kind, Sex, Slot, Who, Zone
from munchkin_core.model.words import Text, listing, mark, say, say_n

HIDDEN_ZONES: Final = frozenset({Zone.HAND, Zone.PEEK, Zone.DECK})

_WHO: Final = {
    Who.YOU: mark("you"),
    Who.OTHERS: mark("other players"),
    Who.EVERYONE: mark("players"),
    Who.NEXT: mark("the next player"),
    Who.PREVIOUS: mark("the previous player"),
    Who.LEADERS: mark("your highest-level rivals"),
    Who.LOWEST: mark("your lowest-level rivals"),
    Who.FIGHTERS: mark("players in the fight"),
    Who.CAUSE: mark("that player"),
}
_RANKS: Final = {
    "higher": (mark("of higher level than you"), mark("stronger than you")),
    "lower": (mark("of lower level than you"), mark("weaker than you")),
    "highest": (mark("those with the highest level"), mark("those with the highest strength")),
    "lowest": (mark("those with the lowest level"), mark("those with the lowest strength")),
}
_ORDERS: Final = {
    "reverse": mark("against the order of play"),
    "highest": mark("from the highest level down"),
    "lowest": mark("from the lowest level up"),
}
_WHICH: Final = {
    "this": mark("this card"),
    "that": mark("that card"),
    "those": mark("those cards"),
    "host": mark("the card that this is attached to"),
    "attached": mark("the cards attached to this"),
    "paid": mark("the cards that were paid"),
    "played": mark("cards played in this fight"),
    "found": mark("the card found behind the door"),
}
_ZONES: Final = {
    Zone.FIGHT: mark("in the fight"),
    Zone.SHARED: mark("in play for everyone"),
    Zone.ASIDE: mark("turned up"),
    Zone.PEEK: mark("that you are looking at"),
    Zone.DISCARD: mark("in the discards"),
    Zone.DECK: mark("in the deck"),
    Zone.OUT: mark("that are out of the game"),
}
_OWNED: Final = {
    Zone.HAND: (mark("in your hand"), mark("in a hand")),
    Zone.TABLE: (mark("on your table"), mark("on a table")),
}
_FLAGS: Final = {
    "big": (mark("small"), mark("Big")),
    "undead": (mark("not Undead"), mark("Undead")),
    "in_use": (mark("not in use"), mark("in use")),
    "attached": (mark("not attached"), mark("attached")),
}
_MEASURES: Final = {"bonus": mark("bonus"), "gold": mark("price"), "level": mark("level")}


@frozen
class Filter(Piece):
    """A value that picks cards or players."""

    abstract = True

    def phrase(self) -> Text:
        """Return the words for what it picks."""
        raise NotImplementedError


def _qualified(head: Text, details: list[Text]) -> Text:
    return say("{what} ({details})", what=head, details=listing(details)) if details else head


def _number(number: int | Amount) -> int | Text:
    return number if isinstance(number, int) else number.words()


@frozen
class Players(Filter):
    """Picks those living players of ``who`` that fit every other argument.

    Raises ``ValueError`` if ``having`` looks at hidden cards.
    """

    refs = ("of_class", "unless_class")
    who: Who = Who.OTHERS
    of_class: str | None = field(default=None, kw_only=True)
    """The id of a class, a race or another identity that they have."""
    unless_class: str | None = field(default=None, kw_only=True)
    """The id of an identity that they do not have."""
    sex: Sex | None = field(default=None, kw_only=True)
    fighting: bool | None = field(default=None, kw_only=True)
    """Whether they are in the fight."""
    having: "Cards | None" = field(default=None, kw_only=True)
    """Cards of which they have at least one."""
    when: Condition | None = field(default=None, kw_only=True)
    """A condition that holds with each of them as "you"."""
    rank: Literal["higher", "lower", "highest", "lowest"] | None = field(default=None, kw_only=True)
    """Only those higher or lower than you, or the highest or lowest of those who fit the rest."""
    by: Literal["level", "strength"] = field(default="level", kw_only=True)
    """What ``rank`` compares."""
    once_a: Literal["fight", "turn"] | None = field(default=None, kw_only=True)
    """Leaves out those on whom you have used this card, or a copy, in this fight or this turn."""
    order: Literal["play", "reverse", "highest", "lowest"] = field(default="play", kw_only=True)
    """In the order of play from you, against it, or by level. Ties go in the order of play."""

    def __attrs_post_init__(self) -> None:
        if isinstance(self.having, Cards) and self.having.is_secret:
            raise ValueError("players cannot be picked by their hidden cards")

    def _details(self) -> Iterator[Text]:
        if self.of_class:
            yield say("of the class {card}", card=self.of_class)
        if self.unless_class:
            yield say("not of the class {card}", card=self.unless_class)
        if self.sex:
            yield say("male") if self.sex is Sex.MALE else say("female")
        if self.fighting is not None:
            yield say("in the fight") if self.fighting else say("not in the fight")
        if self.having:
            yield say("who have {what}", what=self.having.phrase())
        if self.when:
            yield say("who can be told that {condition}", condition=self.when.clause())
        if self.rank:
            yield say(_RANKS[self.rank][self.by == "strength"])
        if self.once_a == "fight":
            yield say("each only once a fight")
        elif self.once_a:
            yield say("each only once a turn")
        if self.order in _ORDERS:
            yield say(_ORDERS[self.order])

    def phrase(self) -> Text:
        """Return the words for the players that it picks."""
        return _qualified(say(_WHO[self.who]), [*self._details()])


def _zones(given: Zone | tuple[Zone, ...]) -> Zone | tuple[Zone, ...]:
    return given if isinstance(given, Zone) else as_tuple(given)


@frozen(kw_only=True)
class Cards(Filter):
    """Picks the cards that fit every argument.

    It looks in ``zone``, or at the cards that ``which`` names. With neither it looks at your table,
    unless it narrows the cards of an event, a step or an effect: then it looks at those.
    """

    refs = ("card",)
    zone: Zone | tuple[Zone, ...] = field(default=(), converter=_zones)
    """Where to look: one zone, or several in order. A pile is read from its top."""
    owner: Who | Players | None = None
    """Whose hand or table to look at; by default, yours."""
    which: (
        Literal["this", "that", "those", "host", "attached", "paid", "played", "found"] | None
    ) = None
    """Cards that are picked by their role. "this" has the effect, and "host" is what it is attached
    to; "attached" are attached to it. "that" is the target, or the card of the step or the event,
    and "those" are all the event's cards. "paid" were taken by the cost, and "played" were played
    in this fight. "found" was behind the door in this turn, and has not been played since."""
    pile: str | None = None
    """The deck that they belong to: "doors", "treasures", or a pile that a set declares."""
    card: str | None = None
    """The id that they are copies of."""
    kind: Kind | None = None
    keyword: str | None = None
    item: bool | None = None
    """Whether they are items of any kind, one-shots included."""
    slot: Slot | str | None = None
    big: bool | None = None
    """Only Big items, or only small ones."""
    undead: bool | None = None
    in_use: bool | None = None
    """Whether they count for their holder: an item counts while it is equipped."""
    attached: bool | None = None
    """Whether they are attached to another card."""
    either: "tuple[Cards, ...]" = field(default=(), converter=as_tuple)
    """They must also fit at least one of these."""
    unless: "Cards | None" = None
    """They must not fit this."""
    by: Literal["bonus", "gold", "level"] = "bonus"
    """What the next three compare. A bonus and a price include attachments, and a bonus the card's
    rules. A level is a monster's level or a Power's rank."""
    at_least: int | Amount | None = None
    at_most: int | Amount | None = None
    rank: Literal["highest", "lowest"] | None = None
    """Only the highest or the lowest of the cards that fit the rest."""
    top: int | None = field(default=None, validator=optional(ge(1)))
    """Only this many of the cards that fit the rest, the first ones."""

    @property
    def zones(self) -> tuple[Zone, ...]:
        """The zones that ``zone`` names."""
        return self.zone if isinstance(self.zone, tuple) else (self.zone,)

    @property
    def is_hidden(self) -> bool:
        """Whether it picks cards whose faces not everyone sees."""
        return self.which is None and not HIDDEN_ZONES.isdisjoint(self.zones)

    @property
    def is_secret(self) -> bool:
        """Whether even the number of cards that it picks is unknown to some player."""
        if any(part and part.is_secret for part in (*self.either, self.unless)):
            return True
        by_backs = evolve(self, zone=(), owner=None, pile=None, top=None) == Cards()
        return self.is_hidden and not by_backs

    def _head(self) -> Text:
        if self.which:
            return say(_WHICH[self.which])
        if self.card:
            return say("copies of {card}", card=self.card)
        if self.kind is Kind.MONSTER:
            return say("monsters")
        if self.kind:
            return say("{keyword} cards", keyword=self.kind.value)
        return say("items") if self.item or self.slot or self.big is not None else say("cards")

    def _places(self) -> Iterator[Text]:
        is_own = self.owner in (None, Who.YOU)
        for zone in self.zones or ((Zone.TABLE,) if self.owner else ()):
            if zone is Zone.DECK and self._own_pile:
                yield say("in the {keyword} pile", keyword=self._own_pile)
            else:
                yield say(_OWNED[zone][not is_own] if zone in _OWNED else _ZONES[zone])

    @property
    def _own_pile(self) -> str | None:
        return None if self.pile in tuple(Deck) else self.pile

    def _details(self) -> Iterator[Text]:
        if self.owner not in (None, Who.YOU, Who.EVERYONE):
            owners = self.owner if isinstance(self.owner, Players) else Players(self.owner)
            yield say("held by {who}", who=owners.phrase())
        if self.pile in tuple(Deck):
            yield say("Doors") if self.pile == Deck.DOORS else say("Treasures")
        if self.which and self.card:
            yield say("copies of {card}", card=self.card)
        kind = self.kind if self.which or self.card else None
        for word in (
            None if Zone.DECK in self.zones else self._own_pile,
            kind,
            self.keyword,
            self.slot,
        ):
            if word:
                yield say("{keyword}", keyword=str(word))
        if self.item is not None and not (self.item and self._head() == say("items")):
            yield say("items") if self.item else say("not items")
        for name, forms in _FLAGS.items():
            if (wanted := getattr(self, name)) is not None:
                yield say(forms[wanted])
        if self.either:
            yield say("any of: {what}", what=listing([part.phrase() for part in self.either]))
        if self.unless:
            yield say("except {what}", what=self.unless.phrase())
        yield from self._bounds()

    def _bounds(self) -> Iterator[Text]:
        measure = say(_MEASURES[self.by])
        if self.at_least is not None:
            yield say("{measure} of at least {what}", measure=measure, what=_number(self.at_least))
        if self.at_most is not None:
            yield say("{measure} of at most {what}", measure=measure, what=_number(self.at_most))
        if self.rank == "highest":
            yield say("with the highest {measure}", measure=measure)
        elif self.rank:
            yield say("with the lowest {measure}", measure=measure)
        if self.top:
            yield say_n("only the top one", "only the top {n}", self.top)

    def phrase(self) -> Text:
        """Return the words for the cards that it picks."""
        head = self._head()
        if places := [*self._places()]:
            head = say("{what} {where}", what=head, where=listing(places))
        return _qualified(head, [*self._details()])
