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
    """The base class for facts about the table that a rule or an effect can depend on.

    Write ``Condition.holds`` and ``Condition.clause``. Your condition then works wherever the
    built-in ones do, such as in ``If`` and in a rule's ``when``. It may depend only on facts that
    everyone can see.

    Example:
        >>> from attrs import frozen
        >>> from munchkin_core import card_face, strength
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.effects import Bonus
        >>> from munchkin_core.extend import Condition, Phrase
        >>> from munchkin_core.testing import Seat, scenario
        >>> @frozen
        ... class OddLevel(Condition):
        ...     def holds(self, table, scope):
        ...         return table.players[scope.seat].level % 2 == 1
        ...     def clause(self):
        ...         return Phrase("{you:your|their} level is odd")
        >>> sock = Item("odd_sock", rules=[Bonus(2, when=OddLevel())])
        >>> state = scenario(Seat(level=3, in_play=[sock]), Seat())
        >>> strength(state, 0)
        5
        >>> print(card_face(state.rulebook, "odd_sock").text)
        Item.
        +2 to your strength if your level is odd.
        Worth no gold.
    """

    abstract = True

    @property
    def personal(self) -> bool:
        """A property that the engine does not read, so overriding it has no effect."""
        return False

    def holds(self, table: Table, scope: Scope) -> bool:
        """Return whether the condition is true now.

        You must write this method. Use only facts that everyone can see.

        Args:
            table: The game.
            scope: The player and the card that the condition is about.

        Returns:
            ``True`` if the condition holds.
        """
        raise NotImplementedError

    def clause(self) -> Text:
        """Return the words for the condition, for the text of each card that uses it.

        You must write this method.

        Returns:
            A clause that can follow "if", such as "you have a Sidekick".
        """
        raise NotImplementedError

    def governs(self, then: Sentences) -> Text:
        """Return the text of a rule or an effect that applies only under this condition.

        Call it from the ``text`` of your own effect that has a condition.

        Args:
            then: The text of the rule or the effect.

        Returns:
            One sentence that joins ``then`` and the clause, such as "if you have a Sidekick, go up
            a level".
        """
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
        """Refuse the use of the scope's card if the condition does not hold.

        Args:
            table: The game.
            scope: The player, and the card that they want to use.

        Returns:
            ``None`` if the condition holds. Otherwise, a refusal with the code ``cannot_use``,
            whose message has the condition's clause.
        """
        if self.holds(table, scope):
            return None
        return refuse(
            "cannot_use", "{card} can be used only if {condition}.",
            card=scope.card, condition=self.clause(),
        )  # fmt: skip


@frozen
class Effect(Seen):
    """The base class for things that happen once, such as gaining a level.

    Write ``Effect.run`` and ``Effect.text``. Your effect then works wherever the built-in ones do.
    To ask a player something, subclass ``Pick``, ``Question`` or ``Poll`` instead. For something
    that holds while a card is in play, subclass ``Modifier``.

    Until an effect happens, it is stored in the state as pending. So if it has fields, say who sees
    them, with ``Effect.public`` or ``Effect.secret``. If no card or table rule holds the effect,
    list its class in ``munchkin_types()``.

    Example:
        >>> from attrs import frozen
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import Play
        >>> from munchkin_core.cards import Instant
        >>> from munchkin_core.extend import ALL, Command, Effect
        >>> from munchkin_core.testing import Seat, scenario
        >>> @frozen
        ... class RiseTo(Effect):
        ...     public = ALL
        ...     level: int
        ...     def run(self, ctx, scope):
        ...         ctx.gain_levels(scope, self.level - ctx.players[scope.seat].level)
        ...     def text(self):
        ...         return (Command("{do:go|goes|go} up to Level {level}", level=self.level),)
        >>> state = scenario(Seat(hand=[Instant("night_school", effect=RiseTo(4))]), Seat())
        >>> apply(state, Play(0, "night_school")).players[0].level
        4
    """

    abstract = True
    always: ClassVar[bool] = False
    """Whether it happens even if its player is dead or has left. If not, it is then dropped."""
    takes_items: ClassVar[bool] = False
    """Whether it costs its player items. The condition ``TrapTakesItems`` reads this."""
    preventable: ClassVar[bool] = False
    """Whether its player's ``Prevent`` can remove it while it is pending."""
    spends: ClassVar[str | None] = None
    """The resource that it spends when it is a cost: ``"cards"``, ``"levels"`` or ``None``.

    Two parts of one cost may not spend the same resource.
    """
    avoidable: ClassVar[bool] = False
    """Whether it may cost the player nothing. Such an effect is refused as a ``cost``."""
    gives_levels: ClassVar[bool] = False
    """Whether it may give a level or a win, and so still happens after another player has won.

    You need not set it: the engine assumes this of a set's own effects.
    """

    def run(self, ctx: Context, scope: Scope) -> None:
        """Make the effect happen.

        You must write this method. Change the game only through the methods of ``ctx``. The method
        cannot wait for a player: to ask a question, or to do something later, give another effect
        to ``Context.then``.

        Args:
            ctx: The game, to read and change.
            scope: The player to whom the effect happens, and the card that causes it.
        """
        raise NotImplementedError

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        """Return the reason why a player may not choose this effect now.

        The engine calls it before a player uses an ability or plays a one-time card that has the
        effect. It does not call it for a Trap or for Bad Stuff, so ``Effect.run`` must also work
        when there is nothing to do. Use only facts that everyone can see.

        Args:
            table: The game.
            scope: The scope that the effect would have.

        Returns:
            A refusal from ``refuse()``, or ``None`` to allow the effect. By default it is allowed.
        """
        return None

    def payable(self, table: Table, scope: Scope) -> bool:
        """Return whether the player could pay this effect in full, as a cost.

        Override it if your effect can be a ``cost``.

        Args:
            table: The game.
            scope: The player who would pay, and the card that asks for the cost.

        Returns:
            ``True`` if the player can pay. By default they always can.
        """
        return True

    def _as_cost(self) -> "Effect":
        """Return the effect that runs when this one is paid as a cost."""
        return self

    def text(self) -> Sentences:
        """Return the effect's rules text, addressed to the player.

        You must write this method if a card or a rule holds the effect.

        Returns:
            A tuple of sentences. A ``Command`` is built into the sentences around it. A sentence
            from ``say()`` is kept word for word.
        """
        raise NotImplementedError

    def winning_levels(self, table: Table, scope: Scope) -> int:
        """Return how many levels the effect gives that are allowed to be the winning one.

        The engine calls it for effects that a kill triggers, to tell whether a fight would win the
        game. Nobody can be forced to help in such a fight. Override it if your effect calls
        ``Context.win``, or ``Context.gain_levels`` with ``can_win``.

        Args:
            table: The game, during the fight.
            scope: The scope that the effect would have. Its ``target`` is the monster.

        Returns:
            The number of levels; by default, 0. For an outright win, return a very large number.
        """
        return 0

    def foresee_number(self, table: Table, scope: Scope) -> int:
        """Return the number that a step would have after this effect has answered it.

        The engine uses this to tell whether a sale will be worth a level. Override it if your
        effect changes an item's price before ``Step.SELL``.

        Args:
            table: The game.
            scope: The scope that the effect would have. Its ``amount`` is the step's number so far.

        Returns:
            The new number; by default, ``scope.amount``.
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
    """The base class for effects that stop the game until their player answers.

    Write ``Question.answers``, ``Question.answer`` and ``Effect.text``. The answers can be any
    actions, such as ``Accept`` and ``Decline``. For a choice among cards, seats or words, ``Pick``
    is less work. To ask several players at once, use ``Poll``.

    The player who is asked is ``scope.seat``. They are not asked if ``Question.is_open`` is false,
    or if they are dead or have left. The engine then calls ``run``, which applies the first answer,
    if there is one. Override ``run`` to do something else in that case.

    Example:
        >>> from attrs import frozen
        >>> from munchkin_core import apply, legal_actions
        >>> from munchkin_core.actions import Accept, Decline, Play
        >>> from munchkin_core.cards import Instant
        >>> from munchkin_core.effects import Draw, LoseLevels
        >>> from munchkin_core.extend import Question, say
        >>> from munchkin_core.testing import FILLER, Seat, scenario
        >>> @frozen
        ... class Bargain(Question):
        ...     kind = "bargain"
        ...     def answers(self, table, scope):
        ...         return [Decline(scope.seat), Accept(scope.seat)]
        ...     def answer(self, ctx, scope, action):
        ...         if isinstance(action, Accept):
        ...             ctx.then(scope, LoseLevels(1), Draw(count=2))
        ...     def prompt(self, scope):
        ...         return say("{seat} is offered two cards for a level.", seat=scope.seat)
        ...     def text(self):
        ...         return (say("You may lose a level to draw two cards."),)
        >>> ann = Seat(level=3, hand=[Instant("imp", effect=Bargain())])
        >>> state = apply(scenario(ann, Seat(), sets=[FILLER]), Play(0, "imp"))
        >>> state.question, legal_actions(state, 0)
        ('bargain', (Decline(seat=0), Accept(seat=0)))
        >>> player = apply(state, Accept(0)).players[0]
        >>> player.level, len(player.hand)
        (2, 2)
    """

    abstract = True
    always = True
    kind: ClassVar[str] = "choose"
    """The ``Prompt.kind`` that frontends get while the question waits. It can be any word."""

    def asked_seats(self, table: Table, scope: Scope) -> tuple[int, ...]:
        """Return the living players whose answer it needs."""
        return (scope.seat,) if table.players[scope.seat].alive else ()

    def is_open(self, table: Table, scope: Scope) -> bool:
        """Return whether the player has to be asked.

        If not, the engine calls ``run``, which applies the first answer. Use only facts that
        everyone can see, because everyone sees that the game waits.

        Args:
            table: The game.
            scope: The player who would be asked, and the card that asks.

        Returns:
            ``True`` to stop the game and ask. By default the player is always asked.
        """
        return True

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        """Return the legal answers.

        You must write this method. It may use the player's own secrets, such as their hand.

        Args:
            table: The game.
            scope: The player who is asked, and the card that asks.

        Returns:
            Actions of ``scope.seat``. The first is the default, which ``default_action()`` gives.
            There must be at least one whenever ``Question.is_open`` is true.
        """
        raise NotImplementedError

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        """Act on the player's answer.

        You must write this method. The engine does nothing else for the action: if the answer is a
        ``Play``, for example, the card is not played. To ask again, give a question to
        ``Context.then``.

        Args:
            ctx: The game, to read and change.
            scope: The player who has answered, and the card that asked.
            action: One of the actions from ``Question.answers``.
        """
        raise NotImplementedError

    def explain(self, table: Table, scope: Scope, action: Action) -> Refusal | None:
        """Return the reason why an action is not an answer.

        Override it to give the player a more helpful message. It cannot make the action legal.

        Args:
            table: The game.
            scope: The player who is asked, and the card that asks.
            action: The player's action, which is not among ``Question.answers``.

        Returns:
            A refusal from ``refuse()``, or ``None`` for the general refusal ``not_an_answer``.
        """
        return None

    def prompt(self, scope: Scope) -> Text:
        """Return the words of the question, as everyone reads them.

        To word it differently for the player who is asked, give ``say()`` a second sentence as its
        argument ``to_you``.

        Args:
            scope: The player who is asked, and the card that asks.

        Returns:
            A sentence from ``say()``; by default, one such as "Ann has a choice to make."
        """
        return say("{seat} has a choice to make.", seat=scope.seat)

    def run(self, ctx: Context, scope: Scope) -> None:
        """Apply the default answer. This is called when the player is not asked."""
        if answers := self.answers(ctx, scope):
            self.answer(ctx, scope, answers[0])


@frozen
class Pick(Question):
    """The base class for questions in which a player chooses one card, seat or word.

    Write ``Pick.options``, ``Pick.pick`` and ``Effect.text``. ``Pick`` is the effect that asks,
    ``Choose`` is the action that answers it, and a ``Choice`` is a button on a frontend's screen.

    With only one option, the player is not asked, and that option is picked. With none, nothing
    happens. For a player who is dead or has left, the first option is picked.

    Options that are cards in a hand are shown only to the player who chooses. If their number is a
    secret too, override ``Question.is_open``. A player who is asked and has no option answers
    ``Pass``.

    Example:
        >>> from attrs import frozen
        >>> from munchkin_core import apply, view
        >>> from munchkin_core.actions import Choose, Play
        >>> from munchkin_core.cards import Instant
        >>> from munchkin_core.extend import Command, Pick, Players, find
        >>> from munchkin_core.testing import Seat, scenario
        >>> @frozen
        ... class Teach(Pick):
        ...     def options(self, table, scope):
        ...         return find(Players(), table, scope)
        ...     def pick(self, ctx, scope, option):
        ...         ctx.gain_levels(scope.for_player(option), 1)
        ...     def text(self):
        ...         return (Command("{do:give|gives|give} a rival a level"),)
        >>> state = scenario(Seat(hand=[Instant("lesson", effect=Teach())]), Seat(), Seat())
        >>> state = apply(state, Play(0, "lesson"))
        >>> view(state, 0).prompt.options
        (1, 2)
        >>> [player.level for player in apply(state, Choose(0, 2)).players]
        [1, 1, 2]
    """

    abstract = True

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        """Return the options that the player chooses from.

        You must write this method.

        Args:
            table: The game.
            scope: The player who chooses, and the card that asks.

        Returns:
            Card ids, seats or words, the default first. An ``int`` always means a seat, so write
            any other number as a word, such as ``"2"``.
        """
        raise NotImplementedError

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        """Act on the chosen option.

        You must write this method. It is not called if there is no option.

        Args:
            ctx: The game, to read and change.
            scope: The player who has chosen, and the card that asked.
            option: One of the values from ``Pick.options``.
        """
        raise NotImplementedError

    def label(self, word: str) -> Sentences:
        """Return the text on the button of an option that is a word.

        The engine writes the labels for cards and seats itself.

        Args:
            word: The option.

        Returns:
            A tuple of sentences; by default, the word itself.
        """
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
