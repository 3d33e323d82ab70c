"""The events of a game: their fields, who may see them, and their text."""

from collections.abc import Mapping
from typing import ClassVar, Literal

import attrs
from attrs import field, frozen

from munchkin_core.model.pieces import ALL, Seen
from munchkin_core.model.roles import (
    OF_CARDS,
    CardId,
    Role,
    SeatId,
    SourceId,
    TargetId,
    named_in,
    role_of,
)
from munchkin_core.model.terms import MONSTERS, PLAYERS, Deck, Sex, Side
from munchkin_core.model.words import Text, as_placeholder, mark, say, say_n


@frozen
class Event(Seen):
    """The base class of events: something that happened to a player, or that a player did.

    To add an event, write a frozen attrs subclass with a ``template``. Say who sees its fields with
    ``public`` and ``secret``, and give it ``cues`` if ``On`` is to listen to it. Your set's code
    emits it with ``Context.emit``. List the class in ``munchkin_types`` if no card or table rule
    holds it.

    Give a field that holds a seat or a card the type ``SeatId`` or ``CardId``. The sentence then
    shows the name of the player or the card.

    Args:
        seat: The player whom the event is about. A trigger calls them "that player".

    Example:
        >>> from attrs import frozen
        >>> from munchkin_core import card_face, describe, view
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.effects import GainLevels, On
        >>> from munchkin_core.events import Event
        >>> from munchkin_core.extend import ALL, CardId, mark
        >>> from munchkin_core.testing import Seat, scenario
        >>> @frozen
        ... class Prayed(Event):
        ...     public = ALL
        ...     template = mark("{seat} prays to {idol}.")
        ...     cues = (mark("you pray"), mark("{player} prays"))
        ...     idol: CardId
        >>> beads = Item("beads", rules=[On(Prayed, GainLevels())])
        >>> state = scenario(Seat(in_play=[beads, Item("stone_owl")]), Seat())
        >>> describe(view(state, 1), Prayed(0, "stone_owl"))
        'Ann prays to Stone Owl.'
        >>> print(card_face(state.rulebook, "beads").text)
        Item.
        When you pray, go up a level.
        Worth no gold.
    """

    abstract = True
    template: ClassVar[str] = ""
    """The event's sentence, from ``mark()``. A field's name in braces is replaced by its value."""
    cues: ClassVar[tuple[str, ...]] = ()
    """The clauses that name the event in the text of ``On``, such as "you draw cards".

    Give one about "you", and one about a ``{player}``. In place of the second there may be two:
    about "another player", and about "any player".
    """
    reveals: ClassVar[bool] = False
    """Whether it gives a player new information, so that its action cannot be undone."""
    seat: SeatId

    def text(self) -> Text:
        """Return the event's sentence.

        By default it is ``template``, filled with the fields. Override it if the sentence depends
        on their values. A secret field has its default if the reader may not see it.

        Returns:
            The sentence, which ``describe()`` puts into the reader's language.
        """
        fields = attrs.asdict(self, recurse=False)
        for name, value in fields.items():
            if role_of(type(self), name, by_name=False) in (Role.SEAT, Role.CARD):
                fields[name] = as_placeholder(name, value)
        return Text(self.template, fields)

    def its_cards(self) -> tuple[str, ...]:
        """Return the cards that a trigger calls "that card" and "those cards".

        Returns:
            The ids of the cards. By default they are all the cards in the event's public fields.
        """
        return tuple(
            [card for role, card in named_in(self, without=self.secret) if role in OF_CARDS]
        )

    def its_number(self) -> int:
        """Return the number that ``ThatMany`` reads in a trigger.

        Returns:
            By default, the field ``amount``, or else the number of the event's cards, or else 1.
        """
        amount = getattr(self, "amount", None)
        return amount if isinstance(amount, int) else len(self.its_cards()) or 1


@frozen
class PublicEvent(Event):
    """An event that everyone sees in full."""

    abstract = True
    public = ALL


@frozen
class GameStarted(PublicEvent):
    """Character creation ended, and the game began.

    Args:
        seat: The player who goes first.

    .. example-event::

        GameStarted(0)
    """

    template = mark("The game begins, and {seat} goes first.")
    cues = (mark("you take the game's first turn"), mark("{player} takes the game's first turn"))


@frozen
class TurnStarted(PublicEvent):
    """A player's turn began.

    A turn that is skipped has a ``Cancelled`` instead.

    Args:
        seat: The player whose turn it is.

    .. example-event::

        TurnStarted(0)
    """

    template = mark("{seat} begins a turn.")
    cues = (mark("your turn begins"), mark("{player} begins a turn"))


@frozen
class DoorKicked(PublicEvent):
    """A player kicked the door, and turned up a Door card.

    The card's own events follow, such as ``MonsterAppeared``, ``TrapHit`` or ``Took``. If a rule
    makes the player turn up several cards, each has its own event.

    Args:
        seat: The player who kicked the door.
        card: The card behind the door, or ``None`` if no Door was left.

    .. example-event::

        DoorKicked(0, "ogre")
    """

    reveals = True
    cues = (mark("you kick a door"), mark("{player} kicks a door"))
    card: CardId | None

    def text(self) -> Text:
        if self.card is None:
            return say("{seat} kicks the door and finds nothing behind it.", seat=self.seat)
        return say("{seat} kicks the door and finds {card}.", seat=self.seat, card=self.card)


@frozen
class LookedForTrouble(PublicEvent):
    """A player chose to fight a monster from their hand.

    ``MonsterAppeared`` follows, and names the monster.

    Args:
        seat: The player who looked for trouble.

    .. example-event::

        LookedForTrouble(0)
    """

    template = mark("{seat} goes looking for trouble.")
    cues = (mark("you look for trouble"), mark("{player} looks for trouble"))


@frozen
class RoomLooted(PublicEvent):
    """A player chose to loot the room.

    The draw follows as ``Drew``, unless a card cancels or replaces it, or no card is left.

    Args:
        seat: The player who loots.

    .. example-event::

        RoomLooted(0)
    """

    template = mark("{seat} loots the room.")
    cues = (mark("you loot the room"), mark("{player} loots the room"))


@frozen
class Drew(Event):
    """A player drew cards face down.

    A deal is a draw too. Cards that reach a hand face up have ``Took`` instead.

    Args:
        seat: The player who drew.
        deck: The deck, or the name of a set's own pile.
        count: The number of cards.
        cards: The cards. It is empty for everyone else.

    .. example-event::

        Drew(0, Deck.TREASURES, 2, ("hat", "cane"))
    """

    cues = (mark("you draw cards face down"), mark("{player} draws cards face down"))
    public = ("seat", "deck", "count")
    secret: ClassVar[Mapping[str, tuple[str, ...]]] = {"cards": ("seat",)}
    reveals = True
    deck: Deck | str
    count: int
    cards: tuple[CardId, ...] = ()

    def its_number(self) -> int:
        """Return ``count``."""
        return self.count

    def text(self) -> Text:
        seat, n = self.seat, self.count
        if self.cards:
            return say("{seat} draws {cards}.", seat=seat, cards=self.cards)
        if self.deck is Deck.DOORS:
            return say_n("{seat} draws a Door.", "{seat} draws {n} Doors.", n, seat=seat)
        if self.deck is Deck.TREASURES:
            return say_n("{seat} draws a Treasure.", "{seat} draws {n} Treasures.", n, seat=seat)
        return say_n(
            "{seat} draws a card from the {keyword} pile.",
            "{seat} draws {n} cards from the {keyword} pile.", n, seat=seat, keyword=self.deck,
        )  # fmt: skip


@frozen
class Revealed(PublicEvent):
    """Cards were turned face up for everyone to see.

    This happens to the treasure of a fight with a helper, to the cards of a dead player, and to
    cards that an effect turns up. ``Took`` follows for those that a player takes into their hand.

    Args:
        seat: The fighter, the dead player, or the player whom the effect is about.
        cards: The cards.

    .. example-event::

        Revealed(0, ("hat", "cane"))
    """

    cues = (mark("you turn up cards"), mark("{player} turns up cards"))
    template = mark("{seat} turns up {cards}.")
    reveals = True
    cards: tuple[CardId, ...]


@frozen
class Reshuffled(PublicEvent):
    """A deck had too few cards for a draw, and was refilled with its shuffled discards.

    Args:
        seat: The player whose turn it is. Another player may be the one who draws.
        deck: The deck, or the name of a set's own pile.

    .. example-event::

        Reshuffled(0, Deck.DOORS)
    """

    cues = (
        mark("a deck is refilled on your turn"),
        mark("{player} has the turn while a deck is refilled"),
    )
    reveals = True
    deck: Deck | str

    def text(self) -> Text:
        if self.deck is Deck.DOORS:
            return say("The discarded Doors are shuffled into a new deck.")
        if self.deck is Deck.TREASURES:
            return say("The discarded Treasures are shuffled into a new deck.")
        return say("The discards of the {keyword} pile are shuffled into it.", keyword=self.deck)


@frozen
class Took(PublicEvent):
    """A player took face-up cards into their hand.

    Examples are a card behind a kicked door, a share of treasure, and a card of a dead player.
    Unlike ``Drew``, it shows the cards to everyone.

    Args:
        seat: The player who took the cards.
        cards: The cards.

    .. example-event::

        Took(0, ("hat",))
    """

    cues = (mark("you take face-up cards"), mark("{player} takes face-up cards"))
    template = mark("{seat} takes {cards}.")
    cards: tuple[CardId, ...]


@frozen
class Gave(Event):
    """A card went face down from one player's hand to another's.

    The cause is charity or an effect. Cards that go to another player's table have ``Handed``
    instead.

    Args:
        seat: The player who lost the card, by choice or not.
        other: The player who got the card.
        deck: The deck that the card belongs to, or the name of a set's own pile.
        card: The card. It is ``None`` for everyone but those two players.

    .. example-event::

        Gave(0, 1, Deck.TREASURES, "hat")
    """

    cues = (
        mark("you give up a card to another hand"),
        mark("{player} gives up a card to another hand"),
    )
    public = ("seat", "other", "deck")
    secret: ClassVar[Mapping[str, tuple[str, ...]]] = {"card": ("seat", "other")}
    reveals = True
    other: SeatId
    deck: Deck | str
    card: CardId | None = None

    def text(self) -> Text:
        if self.card is not None:
            template = mark("{other} gets {card} from the hand of {seat}.")
        elif self.deck is Deck.DOORS:
            template = mark("{other} gets a Door from the hand of {seat}.")
        elif self.deck is Deck.TREASURES:
            template = mark("{other} gets a Treasure from the hand of {seat}.")
        else:
            template = mark("{other} gets a card from the hand of {seat}.")
        return say(template, seat=self.seat, other=self.other, card=self.card)


@frozen
class Handed(PublicEvent):
    """Cards went from one player to another player's table.

    They are usually items: from a trade, as payment for help, or because of a limit or an effect. A
    trade has one event for each player who gives something. A card that goes from hand to hand has
    ``Gave`` instead.

    Args:
        seat: The player who lost the cards, by choice or not.
        other: The player who got the cards.
        cards: The cards.

    .. example-event::

        Handed(0, 1, ("hat",))
    """

    cues = (mark("you hand over items"), mark("{player} hands over items"))
    template = mark("{other} gets {cards} from {seat}.")
    other: SeatId
    cards: tuple[CardId, ...]


@frozen
class Played(PublicEvent):
    """A player played a card, or put it down.

    The event comes before the card takes effect, so another card may still cancel it. ``put_down``
    and ``ignored`` only make the sentence exact. They are left out when events are compared.

    Args:
        seat: The player who played the card.
        card: The card.
        target: A seat, a card id, ``"players"`` or ``"monsters"``. It is ``None`` if the card has
            no target, or if the player aimed it at their own seat.
        put_down: Whether the card is an item that was only put on the table.
        ignored: Whether the card was played for its bonus, and a rule stops that bonus from
            counting.

    .. example-event::

        Played(1, "flask", "monsters")
    """

    cues = (mark("you play a card"), mark("{player} plays a card"))
    card: CardId
    target: TargetId = None
    put_down: bool = field(default=False, kw_only=True, eq=False)
    ignored: bool = field(default=False, kw_only=True, eq=False)

    def text(self) -> Text:
        seat, card, target = self.seat, self.card, self.target
        if self.put_down:
            return say("{seat} puts {card} on the table.", seat=seat, card=card)
        if self.ignored:
            return say("{seat} plays {card}, but its bonus does not count.", seat=seat, card=card)
        if target is None:
            return say("{seat} plays {card}.", seat=seat, card=card)
        if target == PLAYERS:
            return say("{seat} plays {card} for the players.", seat=seat, card=card)
        if target == MONSTERS:
            return say("{seat} plays {card} for the monsters.", seat=seat, card=card)
        if isinstance(target, int):
            return say("{seat} plays {card} on {other}.", seat=seat, card=card, other=target)
        return say("{seat} plays {card} on {item}.", seat=seat, card=card, item=target)


@frozen
class Used(PublicEvent):
    """A card's ability was used or triggered.

    It comes before the cost and the effect of an ``Ability``, an ``On`` or a ``Before``. A rule
    that nobody chose has no event if it changes nothing, unless it works from a hand.

    Args:
        seat: The player who has the rule.
        card: The card that has the rule. For a table rule, it is the name of the set.
        ability: The rule's ``name``, or else the tag of its effect.
        ignored: Whether it left a bonus on a player, and that bonus does not count. It is left out
            when events are compared.

    .. example-event::

        Used(0, "bard", "sing")
    """

    cues = (mark("you use a card's ability"), mark("{player} uses a card's ability"))
    template = mark("{card} takes effect for {seat}.")
    card: SourceId
    ability: str
    ignored: bool = field(default=False, kw_only=True, eq=False)

    def text(self) -> Text:
        if self.ignored:
            template = mark("{seat} uses {card}, but its bonus does not count.")
            return say(template, seat=self.seat, card=self.card)
        return super().text()


@frozen
class Equipped(PublicEvent):
    """An item was equipped, by its player's choice or when it came to their table.

    Args:
        seat: The player who has the item.
        card: The item.

    .. example-event::

        Equipped(0, "hat")
    """

    cues = (mark("you equip an item"), mark("{player} equips an item"))
    template = mark("{seat} equips {card}.")
    card: CardId


@frozen
class Unequipped(PublicEvent):
    """An item was unequipped, and stayed on its player's table.

    The player chose this, went over a limit, or became unable to use the item. An item that leaves
    the table has no such event.

    Args:
        seat: The player who has the item.
        card: The item.

    .. example-event::

        Unequipped(0, "hat")
    """

    cues = (mark("you unequip an item"), mark("{player} unequips an item"))
    template = mark("{seat} unequips {card}.")
    card: CardId


@frozen
class Discarded(PublicEvent):
    """A player's cards went to the discards, by choice or not.

    There is no such event for items that are sold, for a played card that has taken effect, for the
    cards of a finished fight, or for the cards of a dead player that nobody takes.

    Args:
        seat: The player who had the cards. If nobody had them, it is the player whom the effect is
            about.
        cards: The cards.

    .. example-event::

        Discarded(0, ("hat", "cane"))
    """

    cues = (mark("you discard cards"), mark("{player} discards cards"))
    template = mark("{seat} discards {cards}.")
    cards: tuple[CardId, ...]


@frozen
class Sold(PublicEvent):
    """A player sold items.

    The items go to the discards, and the levels follow as ``LevelsGained``.

    Args:
        seat: The player who sold the items.
        cards: The items.
        gold: Their total price, with their attachments and any changes that cards made.

    .. example-event::

        Sold(0, ("hat", "cane"), 1100)
    """

    cues = (mark("you sell items"), mark("{player} sells items"))
    cards: tuple[CardId, ...]
    gold: int

    def its_number(self) -> int:
        """Return ``gold``."""
        return self.gold

    def text(self) -> Text:
        return say_n(
            "{seat} sells {cards} for {n} gold.", "{seat} sells {cards} for {n} gold.",
            self.gold, seat=self.seat, cards=self.cards,
        )  # fmt: skip


@frozen
class LevelsGained(PublicEvent):
    """A player went up in level.

    Args:
        seat: The player who went up.
        amount: The number of levels that they really gained. It is at least 1.
        level: Their new level.

    .. example-event::

        LevelsGained(0, 2, 5)
    """

    template = mark("{seat} goes up to level {level}.")
    cues = (mark("you go up in level"), mark("{player} goes up in level"))
    amount: int
    level: int


@frozen
class LevelsLost(PublicEvent):
    """A player went down in level.

    A player who is already at level 1 has ``LostNothing`` instead.

    Args:
        seat: The player who went down.
        amount: The number of levels that they really lost. It is at least 1.
        level: Their new level.

    .. example-event::

        LevelsLost(0, 1, 4)
    """

    template = mark("{seat} drops to level {level}.")
    cues = (mark("you go down in level"), mark("{player} goes down in level"))
    amount: int
    level: int


@frozen
class LostNothing(PublicEvent):
    """An effect tried to take cards or levels from a player, and there were none to take.

    Args:
        seat: The player who lost nothing.
        wanted: Whether the effect tried to take ``"cards"`` or ``"levels"``.

    .. example-event::

        LostNothing(0, "cards")
    """

    cues = (mark("you have nothing to lose"), mark("{player} has nothing to lose"))
    wanted: Literal["cards", "levels"]

    def text(self) -> Text:
        if self.wanted == "levels":
            return say("{seat} can drop no lower.", seat=self.seat)
        return say("{seat} has nothing of that kind to lose.", seat=self.seat)


@frozen
class SexChanged(PublicEvent):
    """A player's character changed sex.

    Args:
        seat: The player whose character changed.
        sex: The character's new sex.

    .. example-event::

        SexChanged(0, Sex.MALE)
    """

    cues = (mark("you change sex"), mark("{player} changes sex"))
    sex: Sex

    def text(self) -> Text:
        if self.sex is Sex.MALE:
            return say("{seat} is now male.", seat=self.seat)
        return say("{seat} is now female.", seat=self.seat)


@frozen
class MonsterAppeared(PublicEvent):
    """A monster started a fight, or joined one.

    Args:
        seat: The fighter, even if another player brought the monster in.
        monster: The monster.
        joined: Whether the fight had already begun.

    .. example-event::

        MonsterAppeared(0, "ogre", joined=False)
    """

    cues = (mark("a monster comes at you"), mark("a monster comes at {player}"))
    monster: CardId
    joined: bool

    def text(self) -> Text:
        if self.joined:
            return say("{monster} joins the fight.", monster=self.monster)
        return say("{seat} must fight {monster}.", seat=self.seat, monster=self.monster)


@frozen
class MonsterLeft(PublicEvent):
    """A monster left a fight without being killed.

    It gives no levels. A monster that a card kills has ``Slain`` instead.

    Args:
        seat: The fighter, even if another player's card removed the monster.
        monster: The monster.
        friendly: Whether the monster became friendly. If all the monsters do, the fighter may still
            loot the room.

    .. example-event::

        MonsterLeft(0, "ogre", friendly=True)
    """

    cues = (
        mark("you are rid of a monster without killing it"),
        mark("{player} is rid of a monster without killing it"),
    )
    monster: CardId
    friendly: bool

    def text(self) -> Text:
        if self.friendly:
            return say("{monster} turns friendly.", monster=self.monster)
        return say("{monster} leaves the fight.", monster=self.monster)


@frozen
class Boosted(PublicEvent):
    """A ``Boost`` effect gave one side a bonus for this fight.

    Args:
        seat: The player whom the effect is about. The bonus belongs to them.
        side: ``"players"`` or ``"monsters"``.
        amount: The bonus. A penalty is negative.
        ignored: Whether a rule stops the bonus from counting. It is left out when events are
            compared.

    .. example-event::

        Boosted(0, "players", 3)
    """

    cues = (
        mark("you give a side a bonus by an effect"),
        mark("{player} gives a side a bonus by an effect"),
    )
    side: Side | str
    amount: int
    ignored: bool = field(default=False, kw_only=True, eq=False)

    def text(self) -> Text:
        if self.ignored:
            return say("The bonus of {amount:+} does not count in this fight.", amount=self.amount)
        if not self.amount:
            return say("The bonus adds nothing.")
        if self.side == PLAYERS:
            return say("The players get {amount:+}.", amount=self.amount)
        return say("The monsters get {amount:+}.", amount=self.amount)


@frozen
class HelpAsked(PublicEvent):
    """The fighter asked another player for help.

    The answer is ``HelperJoined`` or ``Declined``.

    Args:
        seat: The fighter.
        other: The player who was asked.
        treasures: The number of the fight's treasures that the helper would get.
        items: The items that the helper would get at once.
        picks_first: Whether the helper would pick their treasures before the fighter.

    .. example-event::

        HelpAsked(0, 1, treasures=2, items=("hat",), picks_first=True)
    """

    cues = (mark("you ask for help"), mark("{player} asks for help"))
    other: SeatId
    treasures: int
    items: tuple[CardId, ...]
    picks_first: bool

    def text(self) -> Text:
        return say(
            "{seat} asks {other} for help. {terms}",
            seat=self.seat,
            other=self.other,
            terms=help_terms(self.treasures, self.items, self.picks_first),
        )


def help_terms(treasures: int, items: tuple[str, ...], picks_first: bool) -> tuple[Text, ...]:
    """Return the sentences that describe an offer to a helper."""
    terms = []
    if treasures:
        terms.append(
            say_n(
                "The helper would get {n} treasure.",
                "The helper would get {n} treasures.",
                treasures,
            )
        )
        if picks_first:
            terms.append(say("The helper would pick first."))
    if items:
        terms.append(say("Paid at once: {items}.", items=items))
    return tuple(terms) or (say("Nothing is offered in return."),)


@frozen
class TradeOffered(PublicEvent):
    """A player offered a trade to another player.

    The answer is ``Handed`` or ``Declined``.

    Args:
        seat: The player who made the offer.
        other: The player who must answer.
        give: The items that ``seat`` would give.
        take: The items that ``seat`` would get.

    .. example-event::

        TradeOffered(0, 1, give=("hat",), take=("cane",))
    """

    cues = (mark("you offer a trade"), mark("{player} offers a trade"))
    other: SeatId
    give: tuple[CardId, ...]
    take: tuple[CardId, ...]

    def text(self) -> Text:
        if not self.take:
            template = mark("{seat} offers {other} a gift: {cards}.")
        elif not self.give:
            template = mark("{seat} asks {other} for a gift: {items}.")
        else:
            template = mark("{seat} offers {other} a trade: {cards} for {items}.")
        return say(template, seat=self.seat, other=self.other, cards=self.give, items=self.take)


@frozen
class Declined(PublicEvent):
    """A player declined a trade or a request for help.

    To listen only to requests for help, use its subclass ``HelpRefused``.

    Args:
        seat: The player who declined.

    .. example-event::

        Declined(1)
    """

    cues = (mark("you decline an offer"), mark("{player} declines an offer"))
    template = mark("{seat} declines.")


@frozen
class HelperJoined(PublicEvent):
    """A player joined a fight as the helper.

    Args:
        seat: The helper.
        other: The fighter.
        compelled: Whether a card forced the player to help.

    .. example-event::

        HelperJoined(1, 0, compelled=False)
    """

    cues = (mark("you join a fight as the helper"), mark("{player} joins a fight as the helper"))
    other: SeatId
    compelled: bool

    def text(self) -> Text:
        if self.compelled:
            return say("{seat} is forced to help {other}.", seat=self.seat, other=self.other)
        return say("{seat} agrees to help {other}.", seat=self.seat, other=self.other)


@frozen
class HelperReleased(PublicEvent):
    """The helper was taken out of a fight that was not yet decided.

    This happens if the helper dies or leaves, if another player takes the fight over, or if the
    helper was forced and the kill would win the fighter the game. The helper loses their share of
    the treasure.

    Args:
        seat: The player who was the helper.

    .. example-event::

        HelperReleased(1)
    """

    cues = (mark("you stop helping"), mark("{player} stops helping"))
    template = mark("{seat} is no longer helping.")


@frozen
class Passed(PublicEvent):
    """A player passed in a fight, or finished making their character.

    A ``Pass`` that answers a question has no event.

    Args:
        seat: The player who passed.

    .. example-event::

        Passed(1)
    """

    cues = (mark("you pass"), mark("{player} passes"))
    template = mark("{seat} passes.")


@frozen
class FightDecided(PublicEvent):
    """Everyone passed, and the strengths of the two sides decided the fight.

    The players win if ``players`` is greater than ``monsters``, and ``Killed`` follows. Otherwise
    they must run away. A fight with no monster left ends without this event.

    Args:
        seat: The fighter.
        players: The players' strength. A card that wins a tie counts as +1.
        monsters: The monsters' strength.

    .. example-event::

        FightDecided(0, players=7, monsters=4)
    """

    cues = (mark("you win or lose a fight"), mark("{player} wins or loses a fight"))
    players: int
    monsters: int

    def its_number(self) -> int:
        """Return ``players`` minus ``monsters``."""
        return self.players - self.monsters

    def text(self) -> Text:
        if self.players > self.monsters:
            template = mark("{seat} wins the fight, {players} to {monsters}.")
        else:
            template = mark("{seat} loses the fight, {players} to {monsters}.")
        return say(template, seat=self.seat, players=self.players, monsters=self.monsters)


@frozen
class Killed(PublicEvent):
    """The fighter won the fight, and killed a monster.

    Each monster has one event, before the levels and the treasure are given. That includes a
    monster that was ``Slain`` earlier by the effect ``Kill``. The helper has ``HelpedKill``
    instead.

    Args:
        seat: The fighter.
        monster: The monster.

    .. example-event::

        Killed(0, "ogre")
    """

    template = mark("{seat} kills {monster}.")
    cues = (mark("you kill a monster"), mark("{player} kills a monster"))
    monster: CardId


@frozen
class HelpedKill(PublicEvent):
    """The helper helped to kill a monster.

    It follows each ``Killed`` of a fight that has a helper.

    Args:
        seat: The helper.
        monster: The monster.

    .. example-event::

        HelpedKill(1, "ogre")
    """

    template = mark("{seat} helps to kill {monster}.")
    cues = (mark("you help to kill a monster"), mark("{player} helps to kill a monster"))
    monster: CardId


@frozen
class FightEnded(PublicEvent):
    """A fight ended, and its cards were discarded.

    It comes after the rewards or the running away, and also when a fight is called off. A fight
    during which the game ends has no such event. ``FightDecided`` is the earlier moment at which
    the fight is won or lost.

    Args:
        seat: The fighter.

    .. example-event::

        FightEnded(0)
    """

    cues = (mark("you have finished a fight"), mark("{player} has finished a fight"))
    template = mark("The fight is over.")


@frozen
class Ran(PublicEvent):
    """A player is about to roll the die to run away from a monster.

    ``Rolled`` follows, and then ``Escaped`` or ``Caught``. There is no roll, and no such event, if
    the monster does not pursue the player or allows no escape.

    Args:
        seat: The player who runs: the fighter or the helper.
        monster: The monster.
        needs: The lowest face that escapes, with the player's bonuses counted. It is above 6 if no
            roll is enough.

    .. example-event::

        Ran(0, "ogre", needs=5)
    """

    cues = (mark("you roll to run away"), mark("{player} rolls to run away"))
    template = mark("{seat} runs from {monster}, and needs to roll {needs} or more.")
    monster: CardId
    needs: int


@frozen
class Rolled(PublicEvent):
    """A player rolled the die.

    Cards may still change the result. A new roll is another ``Rolled``, and any other change is a
    ``DieTurned``.

    Args:
        seat: The player who rolled.
        face: The face that came up, from 1 to 6, without any bonus.

    .. example-event::

        Rolled(0, 4)
    """

    cues = (mark("you roll the die"), mark("{player} rolls the die"))
    template = mark("{seat} rolls a {face}.")
    reveals = True
    face: int

    def its_number(self) -> int:
        """Return ``face``."""
        return self.face


@frozen
class DieTurned(PublicEvent):
    """A card changed the result of a roll without rolling again.

    Args:
        seat: The player who changed the roll. Another player may have made it.
        face: The new face, from 1 to 6.

    .. example-event::

        DieTurned(0, 6)
    """

    cues = (mark("you turn the die"), mark("{player} turns the die"))
    template = mark("{seat} turns the die to {face}.")
    face: int

    def its_number(self) -> int:
        """Return ``face``."""
        return self.face


@frozen
class Escaped(PublicEvent):
    """A player got away from a monster, by a roll or without one.

    Args:
        seat: The player who got away: the fighter or the helper.
        monster: The monster.
        pursued: Whether the monster chased the player.

    .. example-event::

        Escaped(0, "ogre")
    """

    cues = (mark("you escape a monster"), mark("{player} escapes a monster"))
    monster: CardId
    pursued: bool = True

    def text(self) -> Text:
        if self.pursued:
            return say("{seat} escapes from {monster}.", seat=self.seat, monster=self.monster)
        return say("{monster} does not pursue {seat}.", seat=self.seat, monster=self.monster)


@frozen
class Caught(PublicEvent):
    """A monster caught a player who was running away.

    The monster's Bad Stuff follows, unless a card prevents it.

    Args:
        seat: The player who was caught: the fighter or the helper.
        monster: The monster.

    .. example-event::

        Caught(0, "ogre")
    """

    template = mark("{seat} is caught by {monster}.")
    cues = (mark("a monster catches you"), mark("a monster catches {player}"))
    monster: CardId


@frozen
class TrapHit(PublicEvent):
    """A Trap hit a player.

    The events of its effect follow. A Trap that a card stops has ``Prevented`` instead.

    Args:
        seat: The victim, and not the player who played the Trap.
        card: The Trap.
        harmless: Whether it changed nothing and asked nobody a question. It is left out when events
            are compared.

    .. example-event::

        TrapHit(0, "pit")
    """

    template = mark("{card} hits {seat}.")
    cues = (mark("{trap:a} hits you"), mark("{trap:a} hits {player}"))
    card: CardId
    harmless: bool = field(default=False, kw_only=True, eq=False)

    def text(self) -> Text:
        if self.harmless:
            return say("{card} hits {seat}, but has no effect.", seat=self.seat, card=self.card)
        return super().text()


@frozen
class Prevented(PublicEvent):
    """A card saved a player from a Trap, death, Bad Stuff, or the loss of levels or a card.

    It is also the event for a stopped effect that is ``preventable``. Any other step that a card
    stops has ``Cancelled`` instead.

    Args:
        seat: The player who was saved.
        card: The card that saved them. For a table rule, it is the name of the set.

    .. example-event::

        Prevented(0, "hat")
    """

    cues = (mark("you are saved by a card"), mark("{player} is saved by a card"))
    template = mark("{seat} is saved by {card}.")
    card: SourceId


@frozen
class Died(PublicEvent):
    """A player's character died.

    ``Revealed`` follows with the cards that they lose, if there are any. The player stays in the
    game, and is ``Revived`` when the next turn begins.

    Args:
        seat: The player who died.

    .. example-event::

        Died(0)
    """

    template = mark("{seat} has died.")
    cues = (mark("you die"), mark("{player} dies"))


@frozen
class Revived(PublicEvent):
    """A dead character came back to life.

    This happens when any player's turn begins, just before ``TurnStarted``. The player gets a new
    hand when their own turn begins.

    Args:
        seat: The player who came back.

    .. example-event::

        Revived(0)
    """

    cues = (mark("you come back from the dead"), mark("{player} comes back from the dead"))
    template = mark("{seat} is back from the dead.")


@frozen
class Left(PublicEvent):
    """A player left the game, by the action ``Leave``.

    ``Discarded`` follows if they had any cards.

    Args:
        seat: The player who left.

    .. example-event::

        Left(2)
    """

    cues = (mark("you leave the game"), mark("{player} leaves the game"))
    template = mark("{seat} has left the game.")


@frozen
class Won(PublicEvent):
    """A player won the game.

    If several players win together, each has an event. The game is then over, so a trigger on this
    event has no effect.

    Args:
        seat: The winner.
        level: The winner's level. It can be below the winning level, as when all the others have
            left.

    .. example-event::

        Won(0, 10)
    """

    cues = (mark("you win the game"), mark("{player} wins the game"))
    template = mark("{seat} wins at level {level}!")
    level: int
