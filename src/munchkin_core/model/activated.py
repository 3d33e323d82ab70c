"""Rules that make an effect happen: abilities, triggers, and rules that intercept a step."""

from collections.abc import Sequence
from typing import Final

from attrs import field, frozen

from munchkin_core.model import events, steps
from munchkin_core.model.effect import Effect, check_cost
from munchkin_core.model.events import Event
from munchkin_core.model.filters import Cards, Players
from munchkin_core.model.rule import ABILITY, Modifier, Topic
from munchkin_core.model.terms import ANSWERED_STEPS, Step, Timing, Who, Zone
from munchkin_core.model.words import Sentences, Text, mark, reword, say, say_n

Heard = Step | type[Event]
"""What a rule can answer: a step before it happens, or an event after it has."""

_WHERE: Final = {
    Zone.HAND: mark("While this card is in your hand: {then}"),
    Zone.TABLE: mark("While this card is on your table, equipped or not: {then}"),
    Zone.DISCARD: mark("While this card is in the discards: {then}"),
}
_TIMING_TEXT: Final = {
    Timing.ANY: mark("Use at any time: {then}"),
    Timing.OWN_TURN: mark("Use on your turn, outside a fight: {then}"),
    Timing.ANY_FIGHT: mark("Use in any fight: {then}"),
    Timing.OWN_FIGHT: mark("Use in a fight that you are in: {then}"),
    Timing.BEFORE_RUN: mark("Use before you roll to run away: {then}"),
    Timing.AFTER_ROLL: mark("Use after you roll the die: {then}"),
    Timing.BEFORE_TRAP: mark("Use when a Trap is about to hit you: {then}"),
    Timing.BEFORE_DEATH: mark("Use when you would die: {then}"),
    Timing.BEFORE_LOOTING: mark("Use when you would loot the room: {then}"),
}
_NUMBERS: Final[dict[Heard, str]] = {
    **dict[Heard, str](steps.NUMBERS.items()),
    events.LevelsGained: steps.NUMBERS[Step.GAIN_LEVELS],
    events.LevelsLost: steps.NUMBERS[Step.LOSE_LEVELS],
    events.Drew: steps.NUMBERS[Step.DRAW],
    events.Rolled: steps.NUMBERS[Step.ROLL],
    events.Sold: mark("the gold of the sale"),
    events.Discarded: mark("the number of cards discarded"),
    events.Boosted: mark("the size of that bonus"),
    events.FightDecided: mark("the players' strength minus the monsters'"),
}
_PREVENTED: Final = {
    Step.TURN_START: mark("That turn is skipped."),
    Step.PLAY: mark("That card has no effect, and is discarded."),
    Step.LOOT: mark("Skip the usual draw."),
    Step.FIGHT: mark("The fight stays open."),
    Step.TRAP: mark("The Trap does not hit."),
    Step.BAD_STUFF: mark("The Bad Stuff does not happen."),
    Step.LOSE_CARD: mark("That card is not lost."),
    Step.ESCAPE: mark("The escape fails, and the run is made again."),
}
_PREVENTED_FOR_YOU: Final = {
    Step.TRAP: mark("The Trap does not hit you."),
    Step.DEATH: mark("You do not die."),
}


def topic_of(heard: Heard) -> Topic:
    """Return the topic of the rules that answer a step or an event."""
    return f"*{heard.value}" if isinstance(heard, Step) else heard


def cue_of(heard: Heard, player: Who | int) -> Text:
    """Return the clause for a step or an event of you, the others, everyone, or one seat."""
    cues: Sequence[str] = steps.CUES[heard] if isinstance(heard, Step) else heard.cues
    if not cues:
        cues = (mark("{event} happens to you"), mark("{event} happens to {player}"))
    template = cues[0 if player is Who.YOU else 1 if player is Who.OTHERS else -1]
    if isinstance(player, int):
        who = say("{other}", other=player)
    else:
        who = say("another player") if player is Who.OTHERS else say("any player")
    name = heard.value if isinstance(heard, Step) else heard.tag
    return say(template, player=who, event=say("{keyword}", keyword=name))


def _wordings(heard: Heard | None, *, is_own: bool) -> dict[str, str]:
    """Return a moment's own words for its number, and for cancelling it, by the general ones."""
    templates = {}
    if number := heard and _NUMBERS.get(heard):
        templates["that number"] = number
    if not is_own:
        templates["The player who brought this about does this: {then}"] = mark(
            "That player does this: {then}"
        )
    if isinstance(heard, Step):
        templates["That does not happen."] = (
            is_own and _PREVENTED_FOR_YOU.get(heard)
        ) or _PREVENTED.get(heard, "That does not happen.")
    return templates


@frozen(kw_only=True)
class Activated(Modifier):
    """A rule that makes an effect happen. It may have a ``cost``, and a cap on its uses."""

    abstract = True
    effect: Effect
    cost: Effect | None = field(default=None, validator=check_cost)
    """The effect that is paid first. If it cannot be paid in full, the use is refused."""
    name: str | None = None
    """Its name in ``Use``, if its card has several abilities; by default, its effect's tag."""
    per_turn: int | None = None
    """The maximum number of uses in one turn."""
    per_fight: int | None = None
    """The maximum number of uses in one fight."""
    works_from: Zone | None = field(default=None)
    """Where its card must lie, if not in play: in your ``HAND``, on your ``TABLE`` even if it is
    not equipped, or in the ``DISCARD`` pile, where it works for everyone."""

    @works_from.validator
    def _check_zone(self, _: object, zone: Zone | None) -> None:
        if zone is not None and zone not in _WHERE:
            raise ValueError(f"a rule works from the hand, the table or the discards, not {zone!r}")

    @property
    def label(self) -> str:
        """Its name in ``Use``: ``name``, or else its effect's tag."""
        return self.name or self.effect.tag

    @property
    def optional(self) -> bool:
        """Whether its holder decides to use it."""
        return True

    @property
    def heard(self) -> Heard | None:
        """The step or the event that it answers, if any."""
        return None

    def body(self) -> Sentences:
        """Return the text of its cost, its effect and its caps."""
        text = self.effect.text()
        if self.cost is not None:
            text = (say("Pay: {cost} Then: {then}", cost=self.cost.text(), then=text),)
        if self.per_turn is not None:
            text += (say_n("At most once a turn.", "At most {n} times a turn.", self.per_turn),)
        if self.per_fight is not None:
            text += (say_n("At most once a fight.", "At most {n} times a fight.", self.per_fight),)
        wordings = _wordings(self.heard, is_own=getattr(self, "who", Who.YOU) is Who.YOU)
        if self.works_from:
            wordings["Bring it into the fight."] = mark("Bring this card into the fight.")
        return reword(text, wordings)

    def _placed(self, *text: Text) -> Sentences:
        return (say(_WHERE[self.works_from], then=text),) if self.works_from else text


@frozen
class Ability(Activated):
    """Something that the card's holder may do, with ``Use``, at the given ``timing``.

    Raises ``ValueError`` for a cost that may cost nothing, such as a choice or a roll, or that asks
    twice for cards or twice for levels.
    """

    effect: Effect
    timing: Timing = field(default=Timing.ANY, kw_only=True)

    @property
    def topic(self) -> Topic:
        return ABILITY

    @property
    def heard(self) -> Heard | None:
        return ANSWERED_STEPS.get(self.timing)

    def sentences(self) -> Sentences:
        return self._placed(say(_TIMING_TEXT[self.timing], then=self.body()))


@frozen(kw_only=True)
class Listening(Activated):
    """A rule that answers a step or an event of ``who``: you, the others or everyone."""

    abstract = True
    refs = ("unless_class",)
    who: Who = field(default=Who.YOU)
    may: bool = False
    """Whether its holder is asked. With a cost, they always are."""
    unless_class: str | None = None
    """Players of this class, race or other identity do not trigger it."""
    only_players: Players | None = None
    """Only these players trigger it."""
    only_cards: Cards | None = None
    """It applies only if the step or the event is about one of these cards."""

    @who.validator
    def _check_who(self, _: object, who: Who) -> None:
        if who not in (Who.YOU, Who.OTHERS, Who.EVERYONE):
            name = type(self).__name__
            raise ValueError(f"{name} listens to you, others or everyone, not to {who!r}")

    @property
    def heard(self) -> Heard:
        raise NotImplementedError

    @property
    def topic(self) -> Topic:
        return topic_of(self.heard)

    @property
    def optional(self) -> bool:
        return self.may or self.cost is not None

    def cue(self) -> Text:
        """Return the clause that says when it applies, such as "you would die"."""
        return cue_of(self.heard, self.who)

    def restrictions(self) -> Sentences:
        """Return the sentences about the players and the cards that count."""
        text = []
        if self.unless_class:
            text.append(say("Players of the class {card} are left out.", card=self.unless_class))
        for only in filter(None, (self.only_players, self.only_cards)):
            text.append(say("This is only about {what}.", what=only.phrase()))
        return tuple(text)

    def sentences(self) -> Sentences:
        if self.optional:
            text = say("When {cue}, you may do this: {then}", cue=self.cue(), then=self.body())
        else:
            text = say("When {cue}: {then}", cue=self.cue(), then=self.body())
        return self._placed(text, *self.restrictions())


@frozen
class On(Listening):
    """An effect that follows an event of ``who``: you, the others or everyone.

    In the effect, the event's player is ``Who.CAUSE``, its card is ``Cards(which="that")`` and its
    number is ``ThatMany()``. If it has several cards, they are ``Cards(which="those")``. With
    ``repeat``, it happens that many times.

    With ``only_cards=Cards(which="this")`` a card hears an event about itself wherever it lies, so
    ``On(Played, ...)`` is "when you play this card", and ``On(Discarded, ...)`` "when you lose it".

    Raises ``ValueError`` for any other ``who``, or a cost that ``Ability`` would refuse.
    """

    event: type[Event]
    effect: Effect
    repeat: bool = field(default=False, kw_only=True)

    @property
    def heard(self) -> Heard:
        return self.event

    def restrictions(self) -> Sentences:
        if not self.repeat:
            return super().restrictions()
        if self.event in (events.LevelsGained, events.LevelsLost):
            return (say("This happens once for each level."), *super().restrictions())
        number = say(_NUMBERS.get(self.event, "that number"))
        return (say("This happens as many times as {what}.", what=number), *super().restrictions())


@frozen
class Before(Listening):
    """An effect that happens just before a ``step`` of ``who``: you, the others or everyone.

    The effect can ``Change`` the step or ``Prevent`` it, and ``Do(Prevent(), ...)`` replaces it.
    The step's card is ``Cards(which="that")`` and its number is ``ThatMany()``. ``Who.CAUSE`` is
    the step's player or, if that is you, the player who caused it.

    It applies once to a step, and never to a step that its own effect causes.

    Raises ``ValueError`` for any other ``who``, or a cost that ``Ability`` would refuse.
    """

    step: Step
    effect: Effect

    @property
    def heard(self) -> Heard:
        return self.step

    def restrictions(self) -> Sentences:
        if self.step is Step.SELL and self.per_turn:
            return (say("In one sale, the dearest item comes first."), *super().restrictions())
        return super().restrictions()
