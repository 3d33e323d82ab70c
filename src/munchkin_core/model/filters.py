"""Filters: values that pick cards or players. ``queries/finding.py`` applies them."""

from typing import Final, Literal

from attrs import evolve, field, frozen
from attrs.validators import ge, optional

from munchkin_core.model.amount import Amount
from munchkin_core.model.effect import Condition
from munchkin_core.model.filter_words import cards_phrase, players_phrase
from munchkin_core.model.pieces import Piece, as_tuple
from munchkin_core.model.terms import Kind, Sex, Slot, Who, Zone
from munchkin_core.model.words import Text

HIDDEN_ZONES: Final = frozenset({Zone.HAND, Zone.PEEK, Zone.DECK})


@frozen
class Filter(Piece):
    """A value that picks cards or players."""

    abstract = True

    def phrase(self) -> Text:
        """Return the words for what it picks."""
        raise NotImplementedError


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

    def phrase(self) -> Text:
        """Return the noun phrase for the players that it picks. ``counted`` gives it a number."""
        return players_phrase(self)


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
        return (*dict.fromkeys(self.zone),) if isinstance(self.zone, tuple) else (self.zone,)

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

    def phrase(self, *, taken: bool = False) -> Text:
        """Return the noun phrase for the cards that it picks. ``counted`` gives it a number.

        With ``taken``, their place is told as "from your hand", and not as "in your hand".
        """
        return cards_phrase(self, taken=taken)
