"""The base classes of the rules that a card or the whole table can have."""

from typing import ClassVar, Final

from attrs import field, frozen

from munchkin_core.model.actions import Action
from munchkin_core.model.effect import Condition, Effect, check_cost
from munchkin_core.model.events import Event
from munchkin_core.model.pieces import Piece
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Timing, Who
from munchkin_core.model.words import Refusal, Sentences, Text, mark, reword, say, say_n

Topic = str | type[Event]
"""The key that rules are grouped by: a stat, an event's class, or one of the constants below."""

ABILITY: Final = "ability"
VETO: Final = "veto"
IGNORES: Final = "mute"


@frozen(kw_only=True)
class Modifier(Piece):
    """A rule of a card or of the table, which holds while its card is in play.

    Every rule takes these arguments.
    """

    abstract = True
    when: Condition | None = None
    """The condition under which it holds; by default, always."""
    drawback: bool = False
    """On a class, whether the Super Munchkin card cancels this rule."""

    @property
    def topic(self) -> Topic:
        """The thing that it changes. For an :class:`Adjustment`, a ``Stat`` or your own string."""
        raise NotImplementedError

    def sentences(self) -> Sentences:
        """Return its rules text, without ``when`` and ``drawback``."""
        raise NotImplementedError

    def applies(self, table: Table, scope: Scope) -> bool:
        """Return whether its condition holds."""
        return self.when is None or self.when.holds(table, scope)

    def text(self) -> Sentences:
        """Return its whole rules text."""
        text = self.sentences()
        if self.when is not None:
            text = (self.when.governs(text),)
        return (say("Drawback: {then}", then=text),) if self.drawback else text


@frozen
class Adjustment(Modifier):
    """A rule that adds to the stat that is its ``topic``."""

    abstract = True
    replaces: ClassVar[bool] = False
    """Whether the player's other cards add nothing to that stat."""
    steady: ClassVar[bool] = False
    """Has no effect. It is kept so that a set that sets it still works."""

    def amount(self, table: Table, scope: Scope) -> int:
        """Return the amount that it adds now. ``scope.target`` is the monster concerned, if any."""
        raise NotImplementedError


@frozen(kw_only=True)
class Veto(Modifier):
    """A rule that forbids actions to its holder, or to ``everyone``.

    A veto never forbids ``Leave``, or a player's only way to move the game on.
    """

    abstract = True
    everyone: bool = False

    @property
    def topic(self) -> Topic:
        return VETO

    def refusal(self, table: Table, scope: Scope, action: Action) -> Refusal | None:
        """Return the reason why the action is forbidden, or ``None``.

        Use only facts that the acting player can see.
        """
        raise NotImplementedError


@frozen
class Ignores(Modifier):
    """Your cards with this keyword add nothing to your strength."""

    keyword: str

    @property
    def topic(self) -> Topic:
        return IGNORES

    def sentences(self) -> Sentences:
        return (say("Your {keyword} cards add no strength.", keyword=self.keyword),)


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

    @property
    def label(self) -> str:
        """Its name in ``Use``: ``name``, or else its effect's tag."""
        return self.name or self.effect.tag

    @property
    def optional(self) -> bool:
        """Whether its holder decides to use it."""
        return True

    def _body(self) -> Sentences:
        text = self.effect.text()
        if self.cost is not None:
            text = (say("Pay: {cost} Then: {then}", cost=self.cost.text(), then=text),)
        if self.per_turn is not None:
            text += (say_n("At most once a turn.", "At most {n} times a turn.", self.per_turn),)
        if self.per_fight is not None:
            text += (say_n("At most once a fight.", "At most {n} times a fight.", self.per_fight),)
        return text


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


PREVENTED: Final = mark("That does not happen.")
_PREVENTED_AT: Final = {
    Timing.BEFORE_TRAP: mark("The Trap does not hit you."),
    Timing.BEFORE_DEATH: mark("You do not die."),
    Timing.BEFORE_LOOTING: mark("Skip the usual draw."),
}


def timed(timing: Timing, then: Sentences) -> Text:
    """Return the text of something that is used at a given time."""
    then = reword(then, {PREVENTED: _PREVENTED_AT.get(timing, PREVENTED)})
    return say(_TIMING_TEXT[timing], then=then)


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

    def sentences(self) -> Sentences:
        return (timed(self.timing, self._body()),)


@frozen
class On(Activated):
    """An effect that follows an event of ``who``: you, the others or everyone.

    With a cost, or with ``may``, the holder is asked. Players of ``unless_class`` do not trigger
    it. With ``repeat``, it happens once for each level that the event counts.

    Raises ``ValueError`` for any other ``who``, an event with no ``cues``, or a cost that
    ``Ability`` would refuse.
    """

    refs = ("unless_class",)
    event: type[Event]
    effect: Effect
    who: Who = field(default=Who.YOU, kw_only=True)
    may: bool = field(default=False, kw_only=True)
    unless_class: str | None = field(default=None, kw_only=True)
    repeat: bool = field(default=False, kw_only=True)

    @who.validator
    def _check_who(self, _: object, who: Who) -> None:
        if who not in (Who.YOU, Who.OTHERS, Who.EVERYONE):
            raise ValueError(f"On listens to you, others or everyone, not to {who!r}")
        if isinstance(self.event, type) and not getattr(self.event, "cues", ()):
            raise ValueError(f"On cannot listen to {self.event.__name__}, which has no cues")

    @property
    def topic(self) -> Topic:
        return self.event

    @property
    def optional(self) -> bool:
        return self.may or self.cost is not None

    def sentences(self) -> Sentences:
        cue = say(self.event.cues[(Who.YOU, Who.OTHERS, Who.EVERYONE).index(self.who)])
        if self.optional:
            text = [say("When {cue}, you may do this: {then}", cue=cue, then=self._body())]
        else:
            text = [say("When {cue}: {then}", cue=cue, then=self._body())]
        if self.repeat:
            text.append(say("This happens once for each level."))
        if self.unless_class:
            text.append(
                say("A player of the class {card} does not set it off.", card=self.unless_class)
            )
        return tuple(text)
