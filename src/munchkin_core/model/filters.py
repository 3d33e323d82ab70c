"""Filters: values that pick cards or players. ``queries/finding.py`` applies them."""

from typing import Final, Literal

from attrs import evolve, field, fields, frozen
from attrs.validators import ge, optional

from munchkin_core.model.amount import Amount
from munchkin_core.model.effect import Condition
from munchkin_core.model.filter_words import cards_phrase, players_phrase
from munchkin_core.model.pieces import Piece, as_tuple
from munchkin_core.model.terms import Kind, Sex, Slot, Who, Zone
from munchkin_core.model.words import Text

HIDDEN_ZONES: Final = frozenset({Zone.HAND, Zone.PEEK, Zone.DECK})


@frozen(repr=False)
class Filter(Piece):
    """A value that picks cards or players."""

    abstract = True

    def __repr__(self) -> str:
        given = (f.name for f in fields(type(self)) if getattr(self, f.name) != f.default)
        return f"{type(self).__name__}({', '.join(f'{n}={getattr(self, n)!r}' for n in given)})"

    def phrase(self) -> Text:
        """Return the words for what it picks."""
        raise NotImplementedError


@frozen(repr=False)
class Players(Filter):
    """A filter that picks the living players who fit all its arguments.

    ``Players()`` is all your rivals. An argument that is ``None`` leaves nobody out. Give the
    filter to an effect such as ``Each`` or ``PickRival``, or to ``Count`` or ``Exists``. In your
    own code, ``find()`` applies it.

    Args:
        who: The group to pick from.
        of_class: The id of a class, a race or another identity that they have.
        unless_class: The id of an identity that they do not have.
        sex: The sex of their character.
        fighting: Whether they are in the fight, as the fighter or the helper.
        having: Cards of which they have at least one. The filter is applied with each player as
            "you", so by default it looks at their table.
        when: A condition that holds with each of them as "you".
        rank: ``"higher"`` and ``"lower"`` keep those who are above or below you. ``"highest"`` and
            ``"lowest"`` keep the top or the bottom of those who fit the other arguments, with all
            who are tied.
        by: The number that ``rank`` compares.
        once_a: Leaves out those on whom you have used this card, or a copy, in this fight or in
            this turn.
        order: The order of the result. ``"play"`` is the order of play from you, and ``"reverse"``
            goes the other way from you. ``"highest"`` and ``"lowest"`` say which level comes first,
            and ties go in the order of play.

    Raises:
        ValueError: If ``having`` tests the faces of hidden cards, such as those in a hand.

    Example:
        .. example-card::

            cards.Instant(
                "tall_poppy_tax",
                effect=fx.Each(
                    fx.Players(rank="higher"),
                    fx.DiscardCards(1),
                ),
            )
    """

    refs = ("of_class", "unless_class")
    who: Who = Who.OTHERS
    of_class: str | None = field(default=None, kw_only=True)
    unless_class: str | None = field(default=None, kw_only=True)
    sex: Sex | None = field(default=None, kw_only=True)
    fighting: bool | None = field(default=None, kw_only=True)
    having: "Cards | None" = field(default=None, kw_only=True)
    when: Condition | None = field(default=None, kw_only=True)
    rank: Literal["higher", "lower", "highest", "lowest"] | None = field(default=None, kw_only=True)
    by: Literal["level", "strength"] = field(default="level", kw_only=True)
    once_a: Literal["fight", "turn"] | None = field(default=None, kw_only=True)
    order: Literal["play", "reverse", "highest", "lowest"] = field(default="play", kw_only=True)

    def __attrs_post_init__(self) -> None:
        if isinstance(self.having, Cards) and self.having.is_secret:
            raise ValueError("players cannot be picked by their hidden cards")

    def phrase(self) -> Text:
        """Return the words for the players that it picks, for use in your own rules text.

        Returns:
            A noun phrase with no number. ``counted()`` gives it one.
        """
        return players_phrase(self)


def _zones(given: Zone | tuple[Zone, ...]) -> Zone | tuple[Zone, ...]:
    return given if isinstance(given, Zone) else as_tuple(given)


@frozen(kw_only=True, repr=False)
class Cards(Filter):
    """A filter that picks the cards that fit all its arguments.

    It looks in ``zone``, or at the cards that ``which`` names. With neither it looks at your table,
    unless it narrows the cards of an event, a step or an effect: then it looks at those. An
    argument that is ``None`` or empty leaves no card out.

    A condition or an amount can count the hidden cards of a hand or a deck, but cannot test their
    faces. In your own code, ``find()`` applies the filter.

    Args:
        zone: Where to look: one zone, or several in order. A pile is read from its top.
        owner: Whose hand, table or ``Zone.PEEK`` to look at. ``None`` means yours.
        which: Picks cards by their role. ``"this"`` is the card that has the effect or the rule.
            ``"host"`` is the card that it is attached to, and ``"attached"`` are the cards that are
            attached to it. ``"that"`` is the target, or the card of the step or the event, and
            ``"those"`` are all the event's cards. ``"paid"`` were taken by the cost, and
            ``"played"`` were played in this fight. ``"found"`` was behind the door in this turn,
            and has not been played from a hand after that.
        pile: The deck that they belong to: ``"doors"``, ``"treasures"``, or a pile that a set
            declares.
        card: The id of the card that they are copies of.
        kind: Their kind, as the game's rules see it. Any card that is being fought counts as a
            monster.
        keyword: A keyword that they have. One that an attachment or an enhancer adds counts too.
        item: Whether they are items of any kind, one-shots included.
        slot: The slot that they are made for: a ``Slot``, or a slot that a set declares.
        big: ``True`` picks only Big items, and ``False`` only small items.
        undead: Whether they are Undead.
        in_use: Whether they count for their holder. An item counts while it is equipped, and any
            other card while it is on a table.
        attached: Whether they are attached to another card.
        either: More filters, of which they must fit at least one.
        unless: A filter that they must not fit.
        by: The number that ``at_least``, ``at_most`` and ``rank`` compare. A bonus and a price
            include the card's attachments, and a bonus also includes its rules. A level is a
            monster's level or a Power's rank, and is 0 for other cards.
        at_least: The lowest value of ``by`` that fits.
        at_most: The highest value of ``by`` that fits.
        rank: Keeps only the highest or the lowest of the cards that fit the arguments above, with
            all that are tied.
        top: Keeps only the first so many of the cards that fit all the other arguments.

    Raises:
        ValueError: If ``top`` is below 1.

    Example:
        .. example-card::

            cards.Trap(
                "greedy_magpie",
                effect=fx.LoseItem(
                    among=fx.Cards(
                        big=False, by="gold", at_least=400
                    ),
                ),
            )
    """

    refs = ("card",)
    zone: Zone | tuple[Zone, ...] = field(default=(), converter=_zones)
    owner: Who | Players | None = None
    which: (
        Literal["this", "that", "those", "host", "attached", "paid", "played", "found"] | None
    ) = None
    pile: str | None = None
    card: str | None = None
    kind: Kind | None = None
    keyword: str | None = None
    item: bool | None = None
    slot: Slot | str | None = None
    big: bool | None = None
    undead: bool | None = None
    in_use: bool | None = None
    attached: bool | None = None
    either: "tuple[Cards, ...]" = field(default=(), converter=as_tuple)
    unless: "Cards | None" = None
    by: Literal["bonus", "gold", "level"] = "bonus"
    at_least: int | Amount | None = None
    at_most: int | Amount | None = None
    rank: Literal["highest", "lowest"] | None = None
    top: int | None = field(default=None, validator=optional(ge(1)))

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
        """Return the words for the cards that it picks, for use in your own rules text.

        Args:
            taken: Whether the cards are taken from their place. The words are then "from your
                hand", and not "in your hand".

        Returns:
            A noun phrase with no number. ``counted()`` gives it one.
        """
        return cards_phrase(self, taken=taken)
