"""Rules that make an effect happen: abilities, triggers, and rules that intercept a step."""

from attrs import field, frozen

from munchkin_core.model import moments
from munchkin_core.model.effect import Effect, check_cost
from munchkin_core.model.events import Event
from munchkin_core.model.filters import Cards, Players
from munchkin_core.model.rule import ABILITY, Modifier, Topic
from munchkin_core.model.terms import ANSWERED_STEPS, Step, Timing, Who, Zone
from munchkin_core.model.words import Sentences, Text, reword

Heard = Step | type[Event]
"""What a rule can answer: a step before it happens, or an event after it has."""


def topic_of(heard: Heard) -> Topic:
    """Return the topic of the rules that answer a step or an event."""
    return f"*{heard.value}" if isinstance(heard, Step) else heard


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
        if zone is not None and zone not in moments.PLACES:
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

    def moment(self) -> Text:
        """Return the phrase that says when it applies, such as "when you would die"."""
        raise NotImplementedError

    def worded(self, text: Sentences) -> Sentences:
        """Return a text with this moment's own words for its number, its player and its step."""
        return reword(text, moments.wordings(self))

    def sentences(self) -> Sentences:
        return moments.rule_text(self)

    def _under_its_condition(self, text: Sentences) -> Sentences:
        return moments.under_condition(self, self.when, text) if self.when else text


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

    def moment(self) -> Text:
        return moments.TIMES[self.timing]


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

    def moment(self) -> Text:
        return moments.moment_of(self)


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
