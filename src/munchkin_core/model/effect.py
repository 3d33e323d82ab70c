"""The base classes of effects, questions and conditions."""

from collections.abc import Sequence
from typing import ClassVar, Final

from attrs import frozen

from munchkin_core.model.actions import Action, Choose, Pass
from munchkin_core.model.building import quick
from munchkin_core.model.grammar import as_clause, is_simple, with_args
from munchkin_core.model.pieces import Piece, Seen, walk
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Option
from munchkin_core.model.words import Command, Refusal, Sentences, Statement, Text, refuse, say

_AFTER: Final = Statement("{then} if {condition}")


@frozen
class Condition(Piece):
    """A fact about the table that everyone can see."""

    abstract = True

    @property
    def personal(self) -> bool:
        """Has no effect. It is kept so that a set that overrides it still works."""
        return False

    def holds(self, table: Table, scope: Scope) -> bool:
        """Return whether the condition is true now."""
        raise NotImplementedError

    def clause(self) -> Text:
        """Return the condition as a clause that can follow "if", such as "you have a Sidekick"."""
        raise NotImplementedError

    def governs(self, then: Sentences) -> Text:
        """Return the text of something that applies only under this condition."""
        clause = self.clause()
        if len(then) == 1 and "for_people" in then[0].args and "people" in clause.args:
            special = with_args(then[0].args["for_people"], who=clause.args["people"])
            return Statement(
                "{on:{then}|{special}}",
                then=with_args(_AFTER, then=then[0], condition=clause), special=special,
            )  # fmt: skip
        if is_simple(then) and not isinstance(then[0], Command):
            shorter = "lasting_gain" in then[0].args and clause.args.get("after")
            return with_args(shorter or _AFTER, then=then[0], condition=clause)
        if unless := clause.args.get("unless"):
            return Statement("unless {condition}, {then}", condition=unless, then=as_clause(then))
        return Statement("if {condition}, {then}", condition=clause, then=as_clause(then))

    def refuse_unless_met(self, table: Table, scope: Scope) -> Refusal | None:
        """Refuse the use of the scope's card if the condition does not hold."""
        if self.holds(table, scope):
            return None
        return refuse(
            "cannot_use", "{card} can be used only if {condition}.",
            card=scope.card, condition=self.clause(),
        )  # fmt: skip


@frozen
class Effect(Seen):
    """Something that happens once. Until it happens, it is stored in the state as pending."""

    abstract = True
    always: ClassVar[bool] = False
    """Whether it happens even if its player is dead or has left."""
    takes_items: ClassVar[bool] = False
    """Whether it costs its player items."""
    preventable: ClassVar[bool] = False
    """Whether ``Prevent`` can stop it."""
    spends: ClassVar[str | None] = None
    """The resource that it spends when it is a cost: "cards" or "levels"."""
    avoidable: ClassVar[bool] = False
    """Whether it may cost nothing, and so cannot be a cost."""
    gives_levels: ClassVar[bool] = False
    """Whether it may give a level or a win, and so still happens after another player has won."""

    def run(self, ctx: Context, scope: Scope) -> None:
        """Apply the effect."""
        raise NotImplementedError

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        """Return the reason why a player may not choose this effect now, or ``None``.

        Use only public facts.
        """
        return None

    def payable(self, table: Table, scope: Scope) -> bool:
        """Return whether the player could pay this effect in full, as a cost."""
        return True

    def text(self) -> Sentences:
        """Return its rules text, addressed to the player.

        A ``Command`` is built into the sentences around it. A ``say`` is kept word for word.
        """
        raise NotImplementedError

    def winning_levels(self, table: Table, scope: Scope) -> int:
        """Return how many levels it gives that are allowed to be the winning one."""
        return 0

    def foresee_number(self, table: Table, scope: Scope) -> int:
        """Return the number that it would give to the step whose number is ``scope.amount``.

        The engine uses this to tell whether a sale will be worth a level.
        """
        return scope.amount


def check_cost(owner: object, field: object, cost: Effect | None) -> None:
    """Raise ``ValueError`` for a cost if ``payable`` cannot promise that it is paid in full."""
    for piece in walk(cost):
        if getattr(piece, "avoidable", False):
            raise ValueError(f"{type(piece).__name__} cannot be a cost, as it may cost nothing")
        parts = getattr(piece, "effects", ())
        resources = [
            s for part in parts for s in {getattr(p, "spends", None) for p in walk(part)} if s
        ]
        if len(set(resources)) < len(resources):
            raise ValueError("a cost may ask for cards once, and for levels once")


@frozen
class Question(Effect):
    """An effect that stops the game until its player answers; ``kind`` names its prompt."""

    abstract = True
    always = True
    kind: ClassVar[str] = "choose"
    """Its prompt's kind; by default, ``"choose"``."""

    def asked_seats(self, table: Table, scope: Scope) -> tuple[int, ...]:
        """Return the living players whose answer it needs."""
        return (scope.seat,) if table.players[scope.seat].alive else ()

    def is_open(self, table: Table, scope: Scope) -> bool:
        """Return whether the player has to be asked. If not, ``run`` is called.

        Use only public facts.
        """
        return True

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        """Return the legal answers, the default first."""
        raise NotImplementedError

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        """Act on a legal answer."""
        raise NotImplementedError

    def explain(self, table: Table, scope: Scope, action: Action) -> Refusal | None:
        """Return why an action is not an answer, or ``None`` to use the general refusal."""
        return None

    def prompt(self, scope: Scope) -> Text:
        """Return the question, as everyone reads it."""
        return say("{seat} has a choice to make.", seat=scope.seat)

    def run(self, ctx: Context, scope: Scope) -> None:
        """Apply the default answer. This is called when the player is not asked."""
        if answers := self.answers(ctx, scope):
            self.answer(ctx, scope, answers[0])


@frozen
class Pick(Question):
    """A question answered by ``Choose``. With one option or none it resolves by itself.

    Options that are cards in a hand are shown only to the player who chooses. If their number is a
    secret too, override ``is_open``: a player who is asked and has no option passes.
    """

    abstract = True

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        """Return the card ids, seats or words to choose from, the default first."""
        raise NotImplementedError

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        """Act on the chosen option."""
        raise NotImplementedError

    def label(self, word: str) -> Sentences:
        """Return the text that explains an option that is a word."""
        return (say("{word}", word=word),)

    def is_open(self, table: Table, scope: Scope) -> bool:
        return len(self.options(table, scope)) > 1

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        seat = scope.seat
        return [Choose(seat, option) for option in self.options(table, scope)] or [Pass(seat)]

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        if isinstance(action, Choose):
            self.pick(ctx, scope, action.option)


@quick
@frozen(weakref_slot=False)
class Task:
    """A pending effect, and its scope."""

    effect: Effect
    scope: Scope
