"""The events that happen only in a game whose cards cause them."""

from typing import Final, Literal

from attrs import frozen

from munchkin_core.model.events import Declined, PublicEvent
from munchkin_core.model.moments import cue_of
from munchkin_core.model.roles import CardId, SeatId, SourceId
from munchkin_core.model.terms import Step, Zone
from munchkin_core.model.words import Text, mark, say, say_n

_GRANTED: Final = {
    "this": mark("{seat} gets {amount:+} in this fight."),
    "next": mark("{seat} gets {amount:+} in their current or next fight."),
    "turn": mark("{seat} gets {amount:+} until the end of this turn."),
}
_MOVED: Final = {
    Zone.TABLE: mark("{seat} gets {cards} on the table."),
    Zone.SHARED: mark("{seat} puts {cards} into play for everyone."),
    Zone.DECK: mark("{seat} puts {cards} back into the deck."),
    Zone.OUT: mark("{seat} removes {cards} from the game."),
}


@frozen
class Moved(PublicEvent):
    """An effect moved cards to a table, to a deck, to the shared cards or out of the game.

    Other moves have their own events: ``Took`` or ``Gave`` to a hand, ``Discarded`` to the
    discards, and ``Handed`` from one player to another player's table.

    Args:
        seat: The player whom the effect is about. For cards that went from a hand to a deck, it is
            the player who held them.
        zone: Where the cards went: ``Zone.TABLE``, ``Zone.DECK``, ``Zone.SHARED`` or ``Zone.OUT``.
        count: The number of cards.
        cards: The cards. It is empty for everyone if they went face down from a hand to a deck.

    .. example-event::

        Moved(0, Zone.OUT, 1, ("hat",))
    """

    cues = (mark("you move cards by an effect"), mark("{player} moves cards by an effect"))
    reveals = True
    zone: Zone
    count: int
    cards: tuple[CardId, ...]

    def its_number(self) -> int:
        """Return ``count``."""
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
    """An effect attached a card to another card, or gave an item to a card to carry.

    The effects ``Attach`` and ``Carry`` emit it. An ``Attachment`` that a player plays has only
    ``Played``.

    Args:
        seat: The player whom the effect is about.
        card: The card that is attached or carried.
        host: The card that it lies on, or that carries it.

    .. example-event::

        Attached(0, "polish", "cane")
    """

    template = mark("{seat} puts {card} on {host}.")
    cues = (mark("you attach a card by an effect"), mark("{player} attaches a card by an effect"))
    card: CardId
    host: CardId


@frozen
class Cancelled(PublicEvent):
    """A step did not happen, because of a card or of an earlier ``Skip``.

    A card that stops a Trap, death, Bad Stuff or a loss emits ``Prevented`` instead. There is no
    event when a player's own card stops them from looting the room.

    Args:
        seat: The player whose step it was.
        step: The step.
        card: The card that cancelled the step, or the name of the set for a table rule. It is
            ``None`` after a ``Skip``, and for a played card that the answers to it made illegal.
        played: For ``Step.PLAY``, the card that was played and has no effect. Otherwise ``None``.

    .. example-event::

        Cancelled(0, Step.PLAY, "hat", "flask")
    """

    cues = (
        mark("you miss a step because of a card"),
        mark("{player} misses a step because of a card"),
    )
    step: Step
    card: SourceId | None = None
    played: CardId | None = None

    def text(self) -> Text:
        if self.step is Step.TURN_START:
            return say("{seat} misses a turn.", seat=self.seat)
        if self.played:
            template = mark("{card} cancels {item}, which {seat} played.")
            if self.card is None:
                template = mark("{item}, which {seat} played, has no effect.")
            return say(template, card=self.card, item=self.played, seat=self.seat)
        cue = cue_of(self.step, self.seat)
        if self.card is None:
            return say("This is skipped: {cue}.", cue=cue)
        return say("{card} cancels this: {cue}.", card=self.card, cue=cue)


@frozen
class HelpRefused(Declined):
    """A player declined a request for help.

    It is emitted only if a rule of the game listens to ``HelpRefused``. In any other game, the
    event is a plain ``Declined``.

    Args:
        seat: The player who declined.
        other: The fighter who asked.

    .. example-event::

        HelpRefused(1, 0)
    """

    template = mark("{seat} refuses to help {other}.")
    cues = (mark("you refuse to help"), mark("{player} refuses to help"))
    other: SeatId


@frozen
class FighterChanged(PublicEvent):
    """A player took over another player's fight.

    Any helper is released first, and everyone must pass again.

    Args:
        seat: The new fighter.
        other: The old fighter.

    .. example-event::

        FighterChanged(1, 0)
    """

    template = mark("{seat} takes over the fight from {other}.")
    cues = (mark("you take over a fight"), mark("{player} takes over a fight"))
    other: SeatId


@frozen
class Slain(PublicEvent):
    """A card killed a monster outright, before the fight was decided.

    The effect ``Kill`` emits it. ``Killed`` and the monster's rewards follow only if the whole
    fight is won.

    Args:
        seat: The fighter, even if another player's card killed the monster.
        monster: The monster.

    .. example-event::

        Slain(0, "ogre")
    """

    template = mark("{monster} is killed outright.")
    cues = (mark("you kill a monster outright"), mark("{player} kills a monster outright"))
    monster: CardId


@frozen
class OrderChanged(PublicEvent):
    """An effect gave a player the next turn, or reversed the order of play.

    Args:
        seat: The player who gets the next turn. With ``reversed``, it is the player whom the effect
            is about.
        reversed: Whether the direction of play changed.

    .. example-event::

        OrderChanged(1, reversed=False)
    """

    cues = (mark("you change the order of play"), mark("{player} changes the order of play"))
    reversed: bool

    def text(self) -> Text:
        if self.reversed:
            return say("Play now goes in the other direction.")
        return say("{seat} will take the next turn.", seat=self.seat)


@frozen
class StatChanged(PublicEvent):
    """An effect changed one of a set's own stats for a player.

    ``ChangeStat`` emits it. A rule such as ``Adjust`` changes a stat without an event.

    Args:
        seat: The player whose stat changed.
        stat: The stat's name, as in its ``StatInfo``.
        amount: The change. It is negative for a loss, and never 0.
        value: The stat's new value.

    .. example-event::

        StatChanged(0, "fame", amount=2, value=3)
    """

    cues = (mark("you have a stat changed"), mark("{player} has a stat changed"))
    stat: str
    amount: int
    value: int

    def text(self) -> Text:
        return say(
            "{seat} now has {keyword} {value}.", seat=self.seat, keyword=self.stat, value=self.value
        )


@frozen
class Granted(PublicEvent):
    """A player got a bonus or a penalty that lasts for a fight or a turn.

    ``ThisFight``, ``NextFight`` and ``ThisTurn`` emit it if they have a ``bonus``, unless that is
    positive and adds nothing at that moment. A bonus for a whole side is ``Boosted``.

    Args:
        seat: The player who got it.
        span: How long it lasts: for ``"this"`` fight, for the player's current or ``"next"``
            fight, or for this ``"turn"``.
        amount: The change in strength. It is negative for a penalty, and never 0.

    .. example-event::

        Granted(0, "this", -2)
    """

    cues = (
        mark("you get a bonus or a penalty for a while"),
        mark("{player} gets a bonus or a penalty for a while"),
    )
    span: Literal["this", "next", "turn"]
    amount: int

    def text(self) -> Text:
        return say(_GRANTED[self.span], seat=self.seat, amount=self.amount)


@frozen
class LoopStopped(PublicEvent):
    """Cards triggered each other without end, so an action was applied without their triggers.

    This lets the game go on after a player's default action or a ``Leave``. For any other action,
    such a loop raises ``PluginError``. The event also marks cards that needed too much work, or
    asked 1,000 questions in a row.

    It is the last event of its action. A trigger on this event has no effect.

    Args:
        seat: The player who took the action.
        cards: The cards that were taking effect. For a table rule, it has the name of the set.

    .. example-event::

        LoopStopped(0, ("hat", "cane"))
    """

    template = mark("{cards} would trigger without end, so no card takes effect.")
    cues = (mark("you start an endless loop"), mark("{player} starts an endless loop"))
    cards: tuple[SourceId, ...]
