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
    """Something that happened to, or was done by, the player in ``seat``."""

    abstract = True
    template: ClassVar[str] = ""
    """Its sentence, which is filled with its fields."""
    cues: ClassVar[tuple[str, ...]] = ()
    """The clauses for the text of ``On``: one about "you", and one about a ``{player}``.

    In place of the second there may be two: about "another player", and about "any player".
    """
    reveals: ClassVar[bool] = False
    """Whether it gives a player new information, so that its action cannot be undone."""
    seat: SeatId

    def text(self) -> Text:
        """Return its sentence. Secret fields may have been reset to their defaults."""
        fields = attrs.asdict(self, recurse=False)
        for name, value in fields.items():
            if role_of(type(self), name, by_name=False) in (Role.SEAT, Role.CARD):
                fields[name] = as_placeholder(name, value)
        return Text(self.template, fields)

    def its_cards(self) -> tuple[str, ...]:
        """Return the cards that ``On`` calls "that card": by default, all in its public fields."""
        return tuple(
            [card for role, card in named_in(self, without=self.secret) if role in OF_CARDS]
        )

    def its_number(self) -> int:
        """Return the number that ``ThatMany`` reads.

        By default it is the field ``amount``, or else the number of its cards, or else 1.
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
    """Character creation is over, and ``seat`` goes first."""

    template = mark("The game begins, and {seat} goes first.")
    cues = (mark("you take the game's first turn"), mark("{player} takes the game's first turn"))


@frozen
class TurnStarted(PublicEvent):
    """A turn began."""

    template = mark("{seat} begins a turn.")
    cues = (mark("your turn begins"), mark("{player} begins a turn"))


@frozen
class DoorKicked(PublicEvent):
    """A door was kicked; ``card`` is ``None`` if no Door was left."""

    reveals = True
    cues = (mark("you kick a door"), mark("{player} kicks a door"))
    card: CardId | None

    def text(self) -> Text:
        if self.card is None:
            return say("{seat} kicks the door and finds nothing behind it.", seat=self.seat)
        return say("{seat} kicks the door and finds {card}.", seat=self.seat, card=self.card)


@frozen
class LookedForTrouble(PublicEvent):
    """A player chose to fight a monster from their hand."""

    template = mark("{seat} goes looking for trouble.")
    cues = (mark("you look for trouble"), mark("{player} looks for trouble"))


@frozen
class RoomLooted(PublicEvent):
    """A player looted the room."""

    template = mark("{seat} loots the room.")
    cues = (mark("you loot the room"), mark("{player} loots the room"))


@frozen
class Drew(Event):
    """A player drew cards face down.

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
    """Cards were turned up for all to see."""

    cues = (mark("you turn up cards"), mark("{player} turns up cards"))
    template = mark("{seat} turns up {cards}.")
    reveals = True
    cards: tuple[CardId, ...]


@frozen
class Reshuffled(PublicEvent):
    """A deck was refilled from its discards, during the turn of ``seat``."""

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
    """Face-up cards went to a player's hand."""

    cues = (mark("you take face-up cards"), mark("{player} takes face-up cards"))
    template = mark("{seat} takes {cards}.")
    cards: tuple[CardId, ...]


@frozen
class Gave(Event):
    """A card went face down from one hand to another. Only the two players see ``card``."""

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
    """Items went to the table of ``other``."""

    cues = (mark("you hand over items"), mark("{player} hands over items"))
    template = mark("{other} gets {cards} from {seat}.")
    other: SeatId
    cards: tuple[CardId, ...]


@frozen
class Played(PublicEvent):
    """A card was played or put down.

    ``put_down`` and ``ignored`` only make its text exact. Comparing events leaves them out.
    """

    cues = (mark("you play a card"), mark("{player} plays a card"))
    card: CardId
    target: TargetId = None
    put_down: bool = field(default=False, kw_only=True, eq=False)
    """Whether it is an item that was only put on the table."""
    ignored: bool = field(default=False, kw_only=True, eq=False)
    """Whether it was played for its bonus, and a rule makes that bonus count for nothing."""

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
    """A card's ability was used or triggered."""

    cues = (mark("you use a card's ability"), mark("{player} uses a card's ability"))
    template = mark("{card} takes effect for {seat}.")
    card: SourceId
    ability: str
    ignored: bool = field(default=False, kw_only=True, eq=False)
    """Whether it left a bonus on a player that does not count. Comparing events leaves it out."""

    def text(self) -> Text:
        if self.ignored:
            template = mark("{seat} uses {card}, but its bonus does not count.")
            return say(template, seat=self.seat, card=self.card)
        return super().text()


@frozen
class Equipped(PublicEvent):
    """An item was equipped, by choice or when it came to the table."""

    cues = (mark("you equip an item"), mark("{player} equips an item"))
    template = mark("{seat} equips {card}.")
    card: CardId


@frozen
class Unequipped(PublicEvent):
    """An item was unequipped, by choice or not."""

    cues = (mark("you unequip an item"), mark("{player} unequips an item"))
    template = mark("{seat} unequips {card}.")
    card: CardId


@frozen
class Discarded(PublicEvent):
    """A player's cards went to the discard piles, by choice or not."""

    cues = (mark("you discard cards"), mark("{player} discards cards"))
    template = mark("{seat} discards {cards}.")
    cards: tuple[CardId, ...]


@frozen
class Sold(PublicEvent):
    """Items were sold."""

    cues = (mark("you sell items"), mark("{player} sells items"))
    cards: tuple[CardId, ...]
    gold: int

    def its_number(self) -> int:
        return self.gold

    def text(self) -> Text:
        return say_n(
            "{seat} sells {cards} for {n} gold.", "{seat} sells {cards} for {n} gold.",
            self.gold, seat=self.seat, cards=self.cards,
        )  # fmt: skip


@frozen
class LevelsGained(PublicEvent):
    """A player went up by ``amount``, to ``level``."""

    template = mark("{seat} goes up to level {level}.")
    cues = (mark("you go up in level"), mark("{player} goes up in level"))
    amount: int
    level: int


@frozen
class LevelsLost(PublicEvent):
    """A player went down by ``amount``, to ``level``."""

    template = mark("{seat} drops to level {level}.")
    cues = (mark("you go down in level"), mark("{player} goes down in level"))
    amount: int
    level: int


@frozen
class LostNothing(PublicEvent):
    """An effect tried to take cards or levels from a player, and there were none to take."""

    cues = (mark("you have nothing to lose"), mark("{player} has nothing to lose"))
    wanted: Literal["cards", "levels"]

    def text(self) -> Text:
        if self.wanted == "levels":
            return say("{seat} can drop no lower.", seat=self.seat)
        return say("{seat} has nothing of that kind to lose.", seat=self.seat)


@frozen
class SexChanged(PublicEvent):
    """A character changed sex."""

    cues = (mark("you change sex"), mark("{player} changes sex"))
    sex: Sex

    def text(self) -> Text:
        if self.sex is Sex.MALE:
            return say("{seat} is now male.", seat=self.seat)
        return say("{seat} is now female.", seat=self.seat)


@frozen
class MonsterAppeared(PublicEvent):
    """A monster started a fight with ``seat``, or ``joined`` their fight."""

    cues = (mark("a monster comes at you"), mark("a monster comes at {player}"))
    monster: CardId
    joined: bool

    def text(self) -> Text:
        if self.joined:
            return say("{monster} joins the fight.", monster=self.monster)
        return say("{seat} must fight {monster}.", seat=self.seat, monster=self.monster)


@frozen
class MonsterLeft(PublicEvent):
    """A monster left the fight of ``seat`` without being killed."""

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
    """An effect gave one side a bonus for this fight."""

    cues = (
        mark("you give a side a bonus by an effect"),
        mark("{player} gives a side a bonus by an effect"),
    )
    side: Side | str
    amount: int
    ignored: bool = field(default=False, kw_only=True, eq=False)
    """Whether a rule makes the bonus count for nothing. Comparing events leaves it out."""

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
    """The fighter asked ``other`` for help."""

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
    """A trade was offered to ``other``."""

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
    """An offer was declined."""

    cues = (mark("you decline an offer"), mark("{player} declines an offer"))
    template = mark("{seat} declines.")


@frozen
class HelperJoined(PublicEvent):
    """A player joined the fight of ``other``."""

    cues = (mark("you join a fight as the helper"), mark("{player} joins a fight as the helper"))
    other: SeatId
    compelled: bool

    def text(self) -> Text:
        if self.compelled:
            return say("{seat} is forced to help {other}.", seat=self.seat, other=self.other)
        return say("{seat} agrees to help {other}.", seat=self.seat, other=self.other)


@frozen
class HelperReleased(PublicEvent):
    """A helper was removed from an open fight."""

    cues = (mark("you stop helping"), mark("{player} stops helping"))
    template = mark("{seat} is no longer helping.")


@frozen
class Passed(PublicEvent):
    """A player passed."""

    cues = (mark("you pass"), mark("{player} passes"))
    template = mark("{seat} passes.")


@frozen
class FightDecided(PublicEvent):
    """Everyone has passed, with the sides at these strengths."""

    cues = (mark("you win or lose a fight"), mark("{player} wins or loses a fight"))
    players: int
    monsters: int

    def its_number(self) -> int:
        return self.players - self.monsters

    def text(self) -> Text:
        if self.players > self.monsters:
            template = mark("{seat} wins the fight, {players} to {monsters}.")
        else:
            template = mark("{seat} loses the fight, {players} to {monsters}.")
        return say(template, seat=self.seat, players=self.players, monsters=self.monsters)


@frozen
class Killed(PublicEvent):
    """The fighter killed a monster."""

    template = mark("{seat} kills {monster}.")
    cues = (mark("you kill a monster"), mark("{player} kills a monster"))
    monster: CardId


@frozen
class HelpedKill(PublicEvent):
    """The helper helped to kill a monster."""

    template = mark("{seat} helps to kill {monster}.")
    cues = (mark("you help to kill a monster"), mark("{player} helps to kill a monster"))
    monster: CardId


@frozen
class FightEnded(PublicEvent):
    """The fight of ``seat`` was cleared away."""

    cues = (mark("you have finished a fight"), mark("{player} has finished a fight"))
    template = mark("The fight is over.")


@frozen
class Ran(PublicEvent):
    """A player is about to roll to run from a monster, and ``needs`` that face or more."""

    cues = (mark("you roll to run away"), mark("{player} rolls to run away"))
    template = mark("{seat} runs from {monster}, and needs to roll {needs} or more.")
    monster: CardId
    needs: int


@frozen
class Rolled(PublicEvent):
    """The die was rolled."""

    cues = (mark("you roll the die"), mark("{player} rolls the die"))
    template = mark("{seat} rolls a {face}.")
    reveals = True
    face: int

    def its_number(self) -> int:
        return self.face


@frozen
class DieTurned(PublicEvent):
    """A card turned a player's die to another ``face``."""

    cues = (mark("you turn the die"), mark("{player} turns the die"))
    template = mark("{seat} turns the die to {face}.")
    face: int

    def its_number(self) -> int:
        return self.face


@frozen
class Escaped(PublicEvent):
    """A player got away from a monster. ``pursued`` is false if the monster did not chase them."""

    cues = (mark("you escape a monster"), mark("{player} escapes a monster"))
    monster: CardId
    pursued: bool = True

    def text(self) -> Text:
        if self.pursued:
            return say("{seat} escapes from {monster}.", seat=self.seat, monster=self.monster)
        return say("{monster} does not pursue {seat}.", seat=self.seat, monster=self.monster)


@frozen
class Caught(PublicEvent):
    """A monster caught a player. Its Bad Stuff follows."""

    template = mark("{seat} is caught by {monster}.")
    cues = (mark("a monster catches you"), mark("a monster catches {player}"))
    monster: CardId


@frozen
class TrapHit(PublicEvent):
    """A Trap took effect."""

    template = mark("{card} hits {seat}.")
    cues = (mark("{trap:a} hits you"), mark("{trap:a} hits {player}"))
    card: CardId
    harmless: bool = field(default=False, kw_only=True, eq=False)
    """Whether it changed nothing and asked nobody. Comparing events leaves it out."""

    def text(self) -> Text:
        if self.harmless:
            return say("{card} hits {seat}, but has no effect.", seat=self.seat, card=self.card)
        return super().text()


@frozen
class Prevented(PublicEvent):
    """A player avoided a Trap, death or another loss, thanks to ``card``."""

    cues = (mark("you are saved by a card"), mark("{player} is saved by a card"))
    template = mark("{seat} is saved by {card}.")
    card: SourceId


@frozen
class Died(PublicEvent):
    """A character died."""

    template = mark("{seat} has died.")
    cues = (mark("you die"), mark("{player} dies"))


@frozen
class Revived(PublicEvent):
    """A dead character came back."""

    cues = (mark("you come back from the dead"), mark("{player} comes back from the dead"))
    template = mark("{seat} is back from the dead.")


@frozen
class Left(PublicEvent):
    """A player left the game."""

    cues = (mark("you leave the game"), mark("{player} leaves the game"))
    template = mark("{seat} has left the game.")


@frozen
class Won(PublicEvent):
    """A player won the game, at ``level``."""

    cues = (mark("you win the game"), mark("{player} wins the game"))
    template = mark("{seat} wins at level {level}!")
    level: int
