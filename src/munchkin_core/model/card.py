"""The base class of all cards, and the traits that the game's rules read from a card."""

from collections.abc import Collection, Iterable
from typing import ClassVar

from attrs import Factory, field, frozen

from munchkin_core.model.actions import Play
from munchkin_core.model.activated import Ability, Activated
from munchkin_core.model.effect import Condition, Effect
from munchkin_core.model.events import Took
from munchkin_core.model.pieces import Piece, as_tuple
from munchkin_core.model.rule import Modifier
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Deck, Kind, Sex, Slot, Target, Zone
from munchkin_core.model.words import Refusal, Sentences, mark, name_from, refuse


def _as_set(words: Iterable[str]) -> frozenset[str]:
    """Turn a collection of words into a set. A lone string is left for a type check to refuse."""
    return frozenset(words) if isinstance(words, set | list | tuple) else words  # type: ignore[return-value]


@frozen(cache_hash=True)
class Limit:
    """How many cards of a sort a player may have: ``base``, plus the ``stat``.

    If ``base`` is ``None``, the player's level is used. ``full`` is the refusal's text for one
    ``{card}`` too many. With ``replaces``, a new card takes an old card's place instead of being
    refused. A player who is forced over the limit discards the extra cards, or with ``given_away``,
    gives them away.
    """

    stat: str
    full: str = field(default=mark("You have no room for {card}."), kw_only=True)
    base: int | None = field(default=1, kw_only=True)
    replaces: bool = field(default=False, kw_only=True)
    given_away: bool = field(default=False, kw_only=True)


@frozen(kw_only=True)
class Foe:
    """A card's traits as a monster. The fields are those of a ``Monster``."""

    level: int
    treasures: int = 1
    levels: int = 1
    bad_stuff: Effect | None = None
    rules: tuple[Modifier, ...] = ()
    undead: bool = False


@frozen(kw_only=True)
class Gear:
    """A card's traits as an item.

    An item that is not ``wearable`` is never equipped, and a ``fixed`` item is always equipped. An
    item that ``stacks`` takes up no room in its slot. Cheat lifts the ``slot``, identity and
    ``sex`` restrictions, but not ``requires``.
    """

    slot: Slot | str | None = None
    wearable: bool = True
    fixed: bool = False
    stacks: bool = False
    for_class: str | None = None
    not_class: str | None = None
    sex: Sex | None = None
    requires: Condition | None = None
    big: bool = False
    """Whether effects count it as a Big item. ``Traits.limit`` decides how many can be carried."""


@frozen(kw_only=True)
class Traits:
    """Everything that the game's rules know about a card."""

    deck: Deck | str = Deck.DOORS
    """One of the two decks, or a pile that a set declares."""
    kind: Kind | None = None
    """If ``keywords`` has a kind's value, such as ``"monster"``, it is of that kind."""
    keywords: frozenset[str] = field(default=frozenset(), converter=_as_set)
    """The words that effects use to select the card."""
    rules: tuple[Modifier, ...] = field(default=(), converter=as_tuple)
    """The rules that hold while it is in play (for an item: while it is equipped)."""
    bonus: int = 0
    gold: int = 0
    treasures: int = 0
    """The treasures that it adds to the reward for a monster that it enhances."""
    gear: Gear | None = None
    """Its traits as an item, if it is one."""
    foe: Foe | None = None
    """Its traits as a monster, if it can be fought."""
    limit: Limit | None = None
    """The limit on its holder's table that it counts against."""
    weight: int = 1
    """How much of its limit it takes up."""
    needs: Limit | None = None
    """It is discarded when its holder has no card under this limit."""
    response: Ability | None = None
    """Short for one of its ``answers``."""
    answers: tuple[Activated, ...] = field(default=(), converter=as_tuple)
    """The rules by which it is played as an answer, for example just before a Trap hits."""
    sort: str | None = None
    """If it is an identity, its sort, such as "class" or "race"."""
    grants: frozenset[str] = field(default=frozenset(), converter=_as_set)
    """The keywords that it gives to the card that it is attached to."""
    played_from_table: bool = False
    discardable: bool = False
    """Its holder may discard it at will."""
    sticky: bool = False
    """It cannot be discarded to pay a cost."""
    survives_death: bool = False
    spares_drawbacks: bool = False
    """If its holder has just one card under the limit that it ``needs``, that has no drawbacks."""
    lifts_limits: bool = False
    """The item that it is attached to needs no slot, class or sex, and counts against no limit."""

    def __attrs_post_init__(self) -> None:
        if self.kind is Kind.MONSTER and self.foe is None:
            raise ValueError("the traits of a monster need a foe")


def all_rules(known: Traits) -> tuple[Modifier, ...]:
    """Return the rules that a card has on a table, and then those that it has as a monster."""
    return (*known.rules, *(known.foe.rules if known.foe else ()))


def is_big(gear: Gear, gained: Collection[str]) -> bool:
    """Return whether an item is Big, given the keywords that its attachments give it."""
    return "small" not in gained and (gear.big or "big" in gained)


@frozen
class _Identified(Piece):
    abstract = True
    id: str


@frozen(kw_only=True, repr=False)
class Card(_Identified):
    """A card's definition. A kind of card is a subclass, which knows how it is played.

    Every kind takes these arguments. Write the ``id`` without a prefix, such as ``"ogre"``: the
    set's name is added as the prefix. An argument of the wrong type is a ``PluginError`` when the
    set is read.
    """

    abstract = True
    sees_answers: ClassVar[bool] = False
    """Whether ``refusal`` and ``play`` are called for an answer too, after its rule. A question is
    pending then, which it never is at an open moment."""
    name: str = Factory(lambda self: name_from(str(self.id)), takes_self=True)
    """By default, made from the id: "Mad Hatter" for ``"mad_hatter"``."""
    flavor: str = ""
    """A line of text that has no effect."""
    copies: int = 1
    """From 1 to 1000. The second copy's id ends in ``#2``, and so on."""
    keywords: tuple[str, ...] = field(default=(), converter=as_tuple)
    """Words that effects use to select cards, added to those of its kind. All sets share them."""
    rules: tuple[Modifier, ...] = field(default=(), converter=as_tuple)
    """The rules that hold while it is in play; for a monster, while it is fought."""
    pile: str | None = None
    """The pile that it belongs to, if that is not the deck of its kind."""
    todo: str = ""
    """Rules in prose that are still to be written as effects. The game does not follow them and
    the card's text does not show them. ``munchkin check`` lists each card that has some."""

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        cls.__repr__ = _short_repr  # type: ignore[method-assign,assignment]

    def traits(self) -> Traits:
        """Return the card's traits.

        The engine adds its ``keywords``, and a keyword for its deck.
        """
        return Traits(rules=self.rules)

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        """Return the targets to list. Those that ``refusal`` refuses are left out."""
        return (None,)

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        """Return the reason why this play is not legal at this open moment, or ``None``."""
        return refuse("not_playable", "{card} cannot be played now.", card=play.card)

    def play(self, ctx: Context, play: Play) -> None:
        """Resolve a legal play. The card lies aside, and is discarded unless it is moved."""
        raise NotImplementedError

    def kicked(self, ctx: Context, seat: int, card: str) -> None:
        """Resolve the card when it is behind a kicked door. By default, the player takes it."""
        ctx.move(card, Zone.HAND, seat)
        ctx.emit(Took(seat, (card,)))

    def sentences(self) -> Sentences:
        """Return the text before its ``rules``, which describes its kind."""
        raise NotImplementedError

    def closing(self) -> Sentences:
        """Return the text after its ``rules``."""
        return ()

    def _repr_html_(self) -> str:
        from munchkin_core.apps.html import card_html

        return card_html(self)


def _short_repr(card: Card) -> str:
    return f"<{type(card).__name__} {card.id!r}>"
