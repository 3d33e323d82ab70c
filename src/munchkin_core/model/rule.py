"""The base classes of the rules that a card or the whole table can have."""

from typing import ClassVar, Final

from attrs import field, frozen
from attrs.validators import ge

from munchkin_core.model.actions import Action
from munchkin_core.model.effect import Condition
from munchkin_core.model.events import Event
from munchkin_core.model.filters import Cards
from munchkin_core.model.grammar import opening
from munchkin_core.model.nouns import noun
from munchkin_core.model.pieces import Piece
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Table
from munchkin_core.model.words import Refusal, Sentences, Statement

Topic = str | type[Event]
"""The key that rules are grouped by: a stat, an event's class, or one of the constants below."""

ABILITY: Final = "ability"
VETO: Final = "veto"
IGNORES: Final = "mute"
MULTIPLY: Final = "*multiply"


@frozen(kw_only=True)
class Modifier(Piece):
    """A rule of a card or of the table, which holds while its card is in play.

    Every rule takes these arguments.
    """

    abstract = True
    when: Condition | None = None
    """The condition under which it holds; by default, always."""
    drawback: bool = False
    """On an identity, whether Super Munchkin or Half-Breed cancels this rule."""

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
        text = self._under_its_condition(self.sentences())
        return opening(Statement("Drawback: {then}"), text) if self.drawback else text

    def _under_its_condition(self, text: Sentences) -> Sentences:
        return (self.when.governs(text),) if self.when else text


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
    """Your cards with this keyword, or that fit this filter, add nothing to your strength."""

    keyword: str | Cards

    @property
    def topic(self) -> Topic:
        return IGNORES

    def sentences(self) -> Sentences:
        picked = self.keyword
        what = picked.phrase() if isinstance(picked, Cards) else noun(keyword=picked)
        if picked == "one_shot":  # on a monster, it covers those that anyone plays
            return (
                Statement("{on:{you:your|their} |}{what} add nothing to the players", what=what),
            )
        return (Statement("{you:your|their} {what} add no strength", what=what),)


@frozen
class Multiply(Modifier):
    """Multiplies your strength, later changes included; with ``monsters``, the monster's.

    If you fight alone, the one-shots that are played for the players count as your strength.
    """

    times: int = field(default=2, validator=ge(0))
    monsters: bool = field(default=False, kw_only=True)

    @property
    def topic(self) -> Topic:
        return MULTIPLY

    def sentences(self) -> Sentences:
        if self.monsters:
            return (Statement("the monster's strength is multiplied by {times}", times=self.times),)
        return (Statement("{you:your|their} strength is multiplied by {times}", times=self.times),)
