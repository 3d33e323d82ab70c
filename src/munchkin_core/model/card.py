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
    """A limit on how many cards of one sort a player may have on their table.

    A new kind of card gives it as the ``limit`` of its ``Traits``. A player cannot choose to go
    over a limit. If the game puts them over it, they choose which cards to discard.

    Args:
        stat: A ``Stat``, or a word of your own. Cards whose limits have the same ``stat`` are
            counted together. Rules that add to this stat raise the limit.
        full: The text of the refusal for one card too many. ``{card}`` stands for the card's name.
        base: The limit before any rule adds to it. ``None`` means the player's level.
        replaces: Whether a new card takes the place of an old one, instead of being refused.
        given_away: Whether a player who is over the limit gives the extra cards away, as with Big
            items. Each goes to the lowest-level rival who has room and is not fighting. If there is
            no such rival, it is discarded.

    Example:
        >>> from attrs import evolve, frozen
        >>> from munchkin_core import check
        >>> from munchkin_core.actions import Play
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.extend import Limit
        >>> from munchkin_core.testing import Seat, scenario
        >>> @frozen(kw_only=True)
        ... class Pet(Item):
        ...     def traits(self):
        ...         return evolve(super().traits(), limit=Limit("pets"))
        >>> state = scenario(Seat(in_play=[Pet("cat")], hand=[Pet("dog")]), Seat())
        >>> check(state, Play(0, "dog")).message
        'You have no room for Dog.'
    """

    stat: str
    full: str = field(default=mark("You have no room for {card}."), kw_only=True)
    base: int | None = field(default=1, kw_only=True)
    replaces: bool = field(default=False, kw_only=True)
    given_away: bool = field(default=False, kw_only=True)


@frozen(kw_only=True)
class Foe:
    """The traits that a card has as a monster.

    Any card can be fought if its ``Traits`` have a ``foe``. For an ordinary monster, use
    ``Monster``, which builds its own ``Foe``.

    Args:
        level: Its strength before any bonus.
        treasures: The number of Treasures that a kill gives.
        levels: The number of levels that a kill gives the fighter.
        bad_stuff: The effect on a player whom it catches. With ``None``, nothing happens.
        rules: The rules that hold for the players who fight it.
        undead: Whether it is Undead.
    """

    level: int
    treasures: int = 1
    levels: int = 1
    bad_stuff: Effect | None = None
    rules: tuple[Modifier, ...] = ()
    undead: bool = False


@frozen(kw_only=True)
class Gear:
    """The traits that a card has as an item.

    The game's rules take any card for an item if its ``Traits`` have a ``gear``. For an ordinary
    item, use ``Item``, which builds its own ``Gear``. A ``Cheat`` lifts ``slot``, ``for_class``,
    ``not_class`` and ``sex``, but not ``requires``.

    Args:
        slot: A ``Slot``, or the name of a slot that a set declares. With ``None``, it takes up no
            room.
        wearable: Whether it can be equipped. A one-shot cannot.
        fixed: Whether it is always equipped. Its player cannot unequip it.
        stacks: Whether it takes up no room in its slot.
        for_class: The id of the class, race or other identity that a player needs to equip it.
        not_class: The id of a class, race or other identity whose players cannot equip it.
        sex: The sex that a player needs to equip it. ``None`` allows both.
        requires: A condition that must hold while it is equipped.
        big: Whether effects count it as a Big item. The ``limit`` of its ``Traits`` decides how
            many a player can have.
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


@frozen(kw_only=True)
class Traits:
    """Everything that the game's rules know about a card.

    The rules do not look at a card's class. So a new kind of card says what it is by returning its
    traits from ``Card.traits``. To read the traits of a card in a game, use ``Rulebook.traits``.

    Args:
        deck: One of the two decks, or the name of a pile that a set declares. A card's own ``pile``
            replaces it.
        kind: What the rules take the card for. If ``keywords`` has the value of a kind, such as
            ``"trap"``, the card is of that kind. Otherwise ``None`` means that it has no kind.
        keywords: The words by which filters pick the card.
        rules: The rules that hold while it is in play. For an item, they hold while it is equipped.
        bonus: The strength that it adds to its player while it counts, or to the monster that it is
            attached to.
        gold: Its price in a sale. An attachment adds this to the price of its item.
        treasures: The Treasures that it adds to the reward for a monster that it is attached to.
        gear: Its traits as an item, or ``None`` if it is not an item.
        foe: Its traits as a monster, or ``None`` if it cannot be fought.
        limit: The limit that it counts against on a player's table, or ``None``.
        weight: How much of that limit it takes up. For a Power, this is its rank.
        needs: A limit under which its player must have some card. When they have none, this card is
            discarded.
        response: A short way to give one of its ``answers``.
        answers: The rules by which it is played as an answer, for example just before a Trap hits.
        sort: The sort of an identity, such as ``"class"`` or ``"race"``. It is ``None`` for other
            cards.
        grants: The keywords that it gives to the card that it is attached to.
        played_from_table: Whether it can be played from its player's table, as well as from their
            hand.
        discardable: Whether its player may discard it from their table at will, with ``Discard``.
        sticky: Whether it cannot be discarded to pay a cost. A ``DiscardCards`` that names its kind
            can still take it.
        survives_death: Whether it stays on the table of a player who dies.
        spares_drawbacks: Whether it removes drawbacks, as ``SuperMunchkin`` does. If its player has
            exactly one card under the limit that it ``needs``, that card has no drawbacks.
        lifts_limits: Whether it frees the item that it is attached to, as ``Cheat`` does. That item
            needs no slot, identity or sex, and counts against no limit.

    Raises:
        ValueError: If ``kind`` is ``Kind.MONSTER`` and there is no ``foe``.

    Example:
        >>> from munchkin_core.cards import Item, Slot
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(hand=[Item("hat", slot=Slot.HEADGEAR, gold=200)]), Seat())
        >>> traits = state.rulebook.traits["hat"]
        >>> traits.kind, traits.gold, sorted(traits.keywords)
        (<Kind.ITEM: 'item'>, 200, ['headgear', 'item', 'small', 'treasure'])
    """

    deck: Deck | str = Deck.DOORS
    kind: Kind | None = None
    keywords: frozenset[str] = field(default=frozenset(), converter=_as_set)
    rules: tuple[Modifier, ...] = field(default=(), converter=as_tuple)
    bonus: int = 0
    gold: int = 0
    treasures: int = 0
    gear: Gear | None = None
    foe: Foe | None = None
    limit: Limit | None = None
    weight: int = 1
    needs: Limit | None = None
    response: Ability | None = None
    answers: tuple[Activated, ...] = field(default=(), converter=as_tuple)
    sort: str | None = None
    grants: frozenset[str] = field(default=frozenset(), converter=_as_set)
    played_from_table: bool = False
    discardable: bool = False
    sticky: bool = False
    survives_death: bool = False
    spares_drawbacks: bool = False
    lifts_limits: bool = False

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
    """The base class of every kind of card.

    A card is a frozen definition, which all its copies share. Every kind takes the arguments below.
    An argument of the wrong type causes a ``PluginError`` when the set is read.

    Most cards need no new kind. If yours does, subclass the nearest kind, and override the methods
    that differ. A direct subclass of ``Card`` writes ``Card.traits``, ``Card.refusal``,
    ``Card.play`` and ``Card.sentences``. Decorate it with ``attrs.frozen``.

    Args:
        id: Its id within its set, such as ``"ogre"``. Write it without a prefix: the engine adds
            the set's name, as in ``"my_set/ogre"``.
        name: The name that players see. By default it is made from the id: "Mad Hatter" for
            ``"mad_hatter"``.
        flavor: A line of text that has no effect on the game.
        copies: The number of copies in the game, from 1 to 1000. The second copy's id ends in
            ``#2``, and so on.
        keywords: Words by which filters pick the card, besides those of its kind. All sets share
            these words. They never change the card's kind.
        rules: The rules that hold while it is in play. For a monster, they hold while it is fought.
        pile: The name of the deck or pile that it belongs to. ``None`` means the deck of its kind.
        todo: Rules in prose that are still to be written as effects. The game does not follow them,
            and the card's text does not show them. ``munchkin check`` lists each card that has
            some.

    Example:
        A chest is a new kind of Treasure. You open it on your own turn, to draw cards.

        >>> from attrs import frozen
        >>> from munchkin_core import apply, card_face, check
        >>> from munchkin_core.actions import Play
        >>> from munchkin_core.cards import Card, Item
        >>> from munchkin_core.effects import Draw
        >>> from munchkin_core.extend import Deck, Scope, Timing, Traits
        >>> from munchkin_core.extend import refuse, say, timing_refusal
        >>> from munchkin_core.testing import Seat, scenario
        >>> @frozen(kw_only=True)
        ... class Chest(Card):
        ...     size: int = 1
        ...
        ...     def traits(self):
        ...         return Traits(deck=Deck.TREASURES, keywords={"chest"})
        ...
        ...     def refusal(self, table, play):
        ...         if play.aim is not None:
        ...             return refuse("bad_target", "{card} takes no target.", card=play.card)
        ...         return timing_refusal(table, play.seat, Timing.OWN_TURN)
        ...
        ...     def play(self, ctx, play):
        ...         ctx.then(Scope(play.seat, play.card), Draw(count=self.size))
        ...
        ...     def sentences(self):
        ...         return (say("Chest: open it on your turn."), *Draw(count=self.size).text())
        >>> state = scenario(
        ...     Seat(hand=[Chest("trunk", size=2)]),
        ...     Seat(hand=[Chest("box")]),
        ...     treasures=[Item("hat"), Item("cane")],
        ... )
        >>> print(card_face(state.rulebook, "trunk").text)
        Chest: open it on your turn. Draw 2 Treasures.
        >>> check(state, Play(1, "box")).code
        'not_your_turn'
        >>> apply(state, Play(0, "trunk")).players[0].hand
        ('hat', 'cane')
    """

    abstract = True
    sees_answers: ClassVar[bool] = False
    """Whether ``Card.refusal`` and ``Card.play`` are also called when the card is played as an
    answer. They are called after the answer's own rule. A question is pending then, which never
    happens at an open moment."""
    name: str = Factory(lambda self: name_from(str(self.id)), takes_self=True)
    flavor: str = ""
    copies: int = 1
    keywords: tuple[str, ...] = field(default=(), converter=as_tuple)
    rules: tuple[Modifier, ...] = field(default=(), converter=as_tuple)
    pile: str | None = None
    todo: str = ""

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        cls.__repr__ = _short_repr  # type: ignore[method-assign,assignment]

    def traits(self) -> Traits:
        """Tell the game's rules what this card is.

        The engine adds the card's own ``keywords``, and a keyword for its deck. It does not add the
        card's ``rules``, so pass those on if your kind uses them.

        Returns:
            The traits. By default, those of a Door card that has only its ``rules``.
        """
        return Traits(rules=self.rules)

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        """List the targets that this card might be played on.

        ``legal_actions()`` makes one ``Play`` for each target, and leaves out those that
        ``Card.refusal`` refuses. So the list may have illegal targets, but it must have every legal
        one.

        Args:
            table: The game, to read.
            seat: The player who holds the card.

        Returns:
            The targets. By default there is only ``None``, which is a play with no target.
        """
        return (None,)

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        """Decide whether the card may be played at this open moment.

        The engine has checked that the player holds the card. Check the timing and the target here,
        including a target that ``Card.targets`` does not list. The result may depend only on facts
        that the player can see.

        Args:
            table: The game, to read.
            play: The action, with its seat, the id of this copy, and its target.

        Returns:
            The reason why the play is not legal, or ``None`` if it is legal. By default, every play
            is refused.
        """
        return refuse("not_playable", "{card} cannot be played now.", card=play.card)

    def play(self, ctx: Context, play: Play) -> None:
        """Make a legal play of this card happen.

        The card has left its player's hand, and lies in ``Zone.ASIDE``. It is discarded afterwards,
        unless you move it. This method is not called if another card cancels the play.

        Args:
            ctx: The game, with the methods that change it.
            play: The action, with its seat, the id of this copy, and its target.
        """
        raise NotImplementedError

    def kicked(self, ctx: Context, seat: int, card: str) -> None:
        """Resolve the card when a player finds it behind a kicked door.

        By default, the player takes it into their hand.

        Args:
            ctx: The game, with the methods that change it.
            seat: The player who kicked the door.
            card: The id of this copy. It lies in ``Zone.ASIDE``.
        """
        ctx.move(card, Zone.HAND, seat)
        ctx.emit(Took(seat, (card,)))

    def sentences(self) -> Sentences:
        """Write the first part of the card's text, which describes its kind.

        The text of the card's ``rules`` follows it, and then ``Card.closing``.

        Returns:
            The sentences, such as "Monster, level 4."
        """
        raise NotImplementedError

    def closing(self) -> Sentences:
        """Write the last part of the card's text, which follows its ``rules``.

        Returns:
            The sentences, such as "Worth 400 gold." By default there are none.
        """
        return ()

    def _repr_html_(self) -> str:
        from munchkin_core.apps.html import card_html

        return card_html(self)


def _short_repr(card: Card) -> str:
    return f"<{type(card).__name__} {card.id!r}>"
