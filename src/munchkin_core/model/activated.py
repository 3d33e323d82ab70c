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
    """A rule that makes an effect happen. It may have a ``cost``, and a cap on its uses.

    Args:
        effect: The effect that happens each time that the rule is used.
        cost: The effect that is paid first, such as ``DiscardCards(1)``. If it cannot be paid in
            full, the use is refused. No card can intercept the payment. ``None`` makes the use
            free.
        name: Its name in ``Use``. ``None`` means its effect's tag, such as ``"draw"``. The rules of
            one card that a player may choose to use must have different names.
        per_turn: The maximum number of uses in one turn, whoever's turn it is. ``None`` sets no
            cap.
        per_fight: The maximum number of uses in one fight. Uses outside a fight are not counted.
            ``None`` sets no cap.
        works_from: Where its card must lie: in your ``Zone.HAND``, on your ``Zone.TABLE`` even if
            it is not equipped, or in ``Zone.DISCARD``, where it works for everyone. With ``None``
            the card must be in play, and an item must be equipped.
    """

    abstract = True
    effect: Effect
    cost: Effect | None = field(default=None, validator=check_cost)
    name: str | None = None
    per_turn: int | None = None
    per_fight: int | None = None
    works_from: Zone | None = field(default=None)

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
    """A rule that lets its holder make an effect happen when they choose.

    The holder uses it with the action ``Use``. With no cost and no cap they can use it again and
    again, so most abilities need one of those. For an effect that follows an event, use ``On``. For
    one that answers a step, use ``Before``.

    Args:
        timing: When it may be used.

    Raises:
        ValueError: If ``cost`` has a choice, a roll, ``Repeat``, ``Pay`` or another effect that may
            cost nothing. If it asks twice for cards, or twice for levels. If ``works_from`` is not
            one of its three zones.

    Example:
        .. example-card::

            cards.CharacterClass(
                "brawler",
                rules=[
                    fx.Ability(
                        fx.Boost(2),
                        cost=fx.DiscardCards(1),
                        timing=fx.Timing.OWN_FIGHT,
                        per_fight=2,
                    ),
                ],
            )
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
    """A rule that answers a step or an event of ``who``: you, the others or everyone.

    Args:
        who: Whose step or event it answers: ``Who.YOU``, ``Who.OTHERS`` or ``Who.EVERYONE``.
        may: Whether its holder is asked, and can decline. With a ``cost``, they always are.
        unless_class: The id of a class, a race or another identity whose players do not trigger it.
            ``only_players=Players(Who.EVERYONE, unless_class=...)`` is the general form, but that
            also leaves out a player who is already dead.
        only_players: Only these players trigger it, and they must be among ``who`` too. A filter
            never picks a player who is already dead, but it does pick the player of ``Died``.
            ``None`` leaves nobody out.
        only_cards: It applies only if the step or the event is about one of these cards. With
            ``None``, any card or no card will do.
    """

    abstract = True
    refs = ("unless_class",)
    who: Who = field(default=Who.YOU)
    may: bool = False
    unless_class: str | None = None
    only_players: Players | None = None
    only_cards: Cards | None = None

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
    """A rule that makes an effect happen after an event.

    The effect happens to the rule's holder. In the effect, the event's player is ``Who.CAUSE``, its
    card is ``Cards(which="that")`` and its number is ``ThatMany()``. If it has several cards, they
    are ``Cards(which="those")``.

    With ``only_cards=Cards(which="this")`` a card hears an event about itself wherever it lies. So
    ``On(Played, ...)`` then means "when you play this card", and ``On(Discarded, ...)`` means "when
    you lose it".

    The event has already happened, so the effect cannot change it. For that, use ``Before``.

    Args:
        event: The class of the event, such as ``Killed``. Its subclasses trigger the rule too.
        repeat: Whether the effect happens as many times as the event's number, and at most 100.
            Otherwise it happens once.

    Raises:
        ValueError: If ``who`` is not one of its three values, or if ``Ability`` would refuse the
            ``cost`` or ``works_from``, or if a rule with ``repeat`` works from a hand.

    Example:
        .. example-card::

            cards.Item(
                "trophy_bag",
                gold=300,
                rules=[fx.On(events.Killed, fx.Draw())],
            )
    """

    event: type[Event]
    effect: Effect
    repeat: bool = field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.repeat and self.works_from is Zone.HAND:
            raise ValueError("a rule in a hand is used once; write Repeat(ThatMany(), effect)")

    @property
    def heard(self) -> Heard:
        return self.event


@frozen
class Before(Listening):
    """A rule that makes an effect happen just before a step, such as a draw or a death.

    The effect can ``Change`` the step or ``Prevent`` it, and ``Do(Prevent(), ...)`` replaces it.
    The step's card is ``Cards(which="that")`` and its number is ``ThatMany()``. ``Who.CAUSE`` is
    the step's player or, if that is you, the player who caused the step.

    The rule applies once to a step, and never to a step that its own effect causes. For an effect
    that comes after something has happened, use ``On``.

    Args:
        step: The kind of step that it answers.

    Raises:
        ValueError: If ``who`` is not one of its three values, or if ``Ability`` would refuse the
            ``cost`` or ``works_from``.

    Example:
        .. example-card::

            cards.Item(
                "lucky_locket",
                gold=400,
                rules=[
                    fx.Before(
                        fx.Step.DEATH,
                        fx.Prevent(),
                        cost=fx.DiscardThis(),
                    ),
                ],
            )
    """

    step: Step
    effect: Effect

    @property
    def heard(self) -> Heard:
        return self.step
