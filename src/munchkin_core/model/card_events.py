"""The events that happen only in a game whose cards cause them."""

from typing import Final

from attrs import frozen

from munchkin_core.model.events import Declined, PublicEvent
from munchkin_core.model.moments import cue_of
from munchkin_core.model.roles import CardId, SeatId, SourceId
from munchkin_core.model.terms import Step, Zone
from munchkin_core.model.words import Text, mark, say, say_n

_MOVED: Final = {
    Zone.TABLE: mark("{seat} gets {cards} on the table."),
    Zone.SHARED: mark("{seat} puts {cards} into play for everyone."),
    Zone.DECK: mark("{seat} puts {cards} back into the deck."),
    Zone.OUT: mark("{seat} removes {cards} from the game."),
}


@frozen
class Moved(PublicEvent):
    """An effect moved ``count`` cards to a table, a deck, the shared cards or out of the game.

    ``cards`` leaves out those that went face down from a hand to a deck.
    """

    cues = (mark("you move cards by an effect"), mark("{player} moves cards by an effect"))
    reveals = True
    zone: Zone
    count: int
    cards: tuple[CardId, ...]

    def its_number(self) -> int:
        return self.count

    def text(self) -> Text:
        if len(self.cards) == self.count and self.zone in _MOVED:
            return say(_MOVED[self.zone], seat=self.seat, cards=self.cards)
        return say_n(
            "{seat} puts a card back into the deck.", "{seat} puts {n} cards back into the deck.",
            self.count, seat=self.seat,
        )  # fmt: skip


@frozen
class Attached(PublicEvent):
    """An effect attached ``card`` to ``host``, or gave it to ``host`` to carry."""

    template = mark("{seat} puts {card} on {host}.")
    cues = (mark("you attach a card by an effect"), mark("{player} attaches a card by an effect"))
    card: CardId
    host: CardId


@frozen
class Cancelled(PublicEvent):
    """A ``step`` of the player did not happen, because of ``card`` or of an earlier ``Skip``."""

    cues = (
        mark("you miss a step because of a card"),
        mark("{player} misses a step because of a card"),
    )
    step: Step
    card: SourceId | None = None

    def text(self) -> Text:
        if self.step is Step.TURN_START:
            return say("{seat} misses a turn.", seat=self.seat)
        cue = cue_of(self.step, self.seat)
        if self.card is None:
            return say("This is skipped: {cue}.", cue=cue)
        return say("{card} cancels this: {cue}.", card=self.card, cue=cue)


@frozen
class HelpRefused(Declined):
    """A player declined to help ``other``. If no card listens for this, it is a ``Declined``."""

    template = mark("{seat} refuses to help {other}.")
    cues = (mark("you refuse to help"), mark("{player} refuses to help"))
    other: SeatId


@frozen
class FighterChanged(PublicEvent):
    """A player took over the fight of ``other``."""

    template = mark("{seat} takes over the fight from {other}.")
    cues = (mark("you take over a fight"), mark("{player} takes over a fight"))
    other: SeatId


@frozen
class Slain(PublicEvent):
    """A monster was killed outright. ``Killed`` follows if the whole fight is won."""

    template = mark("{monster} is killed outright.")
    cues = (mark("you kill a monster outright"), mark("{player} kills a monster outright"))
    monster: CardId


@frozen
class OrderChanged(PublicEvent):
    """A player got the next turn, or with ``reversed``, turned the order of play round."""

    cues = (mark("you change the order of play"), mark("{player} changes the order of play"))
    reversed: bool

    def text(self) -> Text:
        if self.reversed:
            return say("Play now goes in the other direction.")
        return say("{seat} will take the next turn.", seat=self.seat)


@frozen
class StatChanged(PublicEvent):
    """One of a set's own stats changed for a player by ``amount``, to ``value``."""

    cues = (mark("you have a stat changed"), mark("{player} has a stat changed"))
    stat: str
    amount: int
    value: int

    def text(self) -> Text:
        return say(
            "{seat} now has {keyword} {value}.", seat=self.seat, keyword=self.stat, value=self.value
        )


@frozen
class LoopStopped(PublicEvent):
    """``cards`` triggered each other without end after a player's default action.

    The action was then applied with no triggers, so that the game can go on.
    """

    template = mark("{cards} would trigger without end, so no card takes effect.")
    cues = (mark("you start an endless loop"), mark("{player} starts an endless loop"))
    cards: tuple[SourceId, ...]
