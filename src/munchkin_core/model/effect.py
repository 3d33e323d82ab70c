"""The bases of what happens (effects), what is asked (questions) and when (conditions)."""

from collections.abc import Sequence
from typing import ClassVar

from attrs import frozen

from munchkin_core.model.actions import Action, Choose, Pass
from munchkin_core.model.pieces import Piece, Seen, walk
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Option
from munchkin_core.model.words import Refusal, Sentences, Text, say


@frozen
class Condition(Piece):
    """A fact about the table that everyone can see."""

    abstract = True

    @property
    def personal(self) -> bool:
        """Has no effect. It is kept so that a set that overrides it still works."""
        return False

    def holds(self, table: Table, scope: Scope) -> bool:
        """Say whether it is so now."""
        raise NotImplementedError

    def clause(self) -> Text:
        """Return it as a clause that can follow "if", such as "you have a Sidekick"."""
        raise NotImplementedError

    def governs(self, then: Sentences) -> Text:
        """Return the text of something that applies only under this condition."""
        return say("If {condition}: {then}", condition=self.clause(), then=then)


@frozen
class Effect(Seen):
    """Something that happens. What is still to happen waits in the state as effects too."""

    abstract = True
    always: ClassVar[bool] = False
    """Whether it happens even if its player is dead or gone."""
    takes_items: ClassVar[bool] = False
    """Whether it costs its player items."""
    preventable: ClassVar[bool] = False
    """Whether ``Prevent`` can stop it."""
    spends: ClassVar[str | None] = None
    """What it spends as a cost: "cards" or "levels"."""
    avoidable: ClassVar[bool] = False
    """Whether it may cost nothing, and so cannot be a cost."""

    def run(self, ctx: Context, scope: Scope) -> None:
        """Make it happen."""
        raise NotImplementedError

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        """Say, from public facts, why a player may not bring this about by choice now."""
        return None

    def payable(self, table: Table, scope: Scope) -> bool:
        """Say whether the player could suffer this in full, as a cost."""
        return True

    def text(self) -> Sentences:
        """Return its rules text, in whole sentences addressed to the player."""
        raise NotImplementedError


def check_cost(owner: object, field: object, cost: Effect | None) -> None:
    """Refuse a cost of which it cannot be told in advance that it will be paid in full."""
    for piece in walk(cost):
        if getattr(piece, "avoidable", False):
            raise ValueError(f"{type(piece).__name__} cannot be a cost, as it may cost nothing")
        parts = getattr(piece, "effects", ())
        stocks = [
            s for part in parts for s in {getattr(p, "spends", None) for p in walk(part)} if s
        ]
        if len(set(stocks)) < len(stocks):
            raise ValueError("a cost may ask for cards once, and for levels once")


@frozen
class Question(Effect):
    """An effect that stops the game until its player answers; ``kind`` names its prompt."""

    abstract = True
    always = True
    kind: ClassVar[str] = "choose"
    """Its prompt's kind; by default, ``"choose"``."""

    def is_open(self, table: Table, scope: Scope) -> bool:
        """Say, from public facts, whether the player has to be asked. If not, ``run`` is called."""
        return True

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        """Return the legal answers, the default first."""
        raise NotImplementedError

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        """Act on a legal answer."""
        raise NotImplementedError

    def explain(self, table: Table, scope: Scope, action: Action) -> Refusal | None:
        """Say why an action is no answer, where there is more to say than that it is none."""
        return None

    def prompt(self, scope: Scope) -> Text:
        """Return the question, as everyone reads it."""
        return say("{seat} has a choice to make.", seat=scope.seat)

    def run(self, ctx: Context, scope: Scope) -> None:
        """Take the default, as nobody is asked."""
        if answers := self.answers(ctx, scope):
            self.answer(ctx, scope, answers[0])


@frozen
class Pick(Question):
    """A question answered by ``Choose``. With one option or none it resolves by itself.

    Options that lie in a hand are shown to the chooser alone. If their number is a secret too,
    override ``is_open``: a player who is asked and has no option passes.
    """

    abstract = True

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        """Return the card ids, seats or words to choose from, the default first."""
        raise NotImplementedError

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        """Act on the chosen option."""
        raise NotImplementedError

    def label(self, word: str) -> Sentences:
        """Return the meaning of an option that is a word."""
        return (say("{word}", word=word),)

    def is_open(self, table: Table, scope: Scope) -> bool:
        return len(self.options(table, scope)) > 1

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        seat = scope.seat
        return [Choose(seat, option) for option in self.options(table, scope)] or [Pass(seat)]

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        if isinstance(action, Choose):
            self.pick(ctx, scope, action.option)


@frozen(weakref_slot=False)
class Task:
    """An effect that has yet to happen, and its scope."""

    effect: Effect
    scope: Scope
