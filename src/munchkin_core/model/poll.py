"""Polls: one question put to several players at once, with the answers hidden until all are in."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from attrs import evolve, frozen

from munchkin_core.model.actions import Action, Choose
from munchkin_core.model.effect import Effect, Pick
from munchkin_core.model.pieces import ALL
from munchkin_core.model.roles import OptionId, SeatId
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Option
from munchkin_core.model.words import Sentences, Text, say


@frozen
class Poll(Effect):
    """The base class for choices that several players make at once, in secret.

    Write ``Poll.options``, ``Poll.tally`` and ``Effect.text``. The voters answer with ``Choose``,
    in any order. Each sees only their own options and their own answer. Unlike in a ``Pick``, a
    voter is asked even if they have one option or none.

    Example:
        >>> from attrs import frozen
        >>> from munchkin_core import apply, waiting_on
        >>> from munchkin_core.actions import Choose, Play
        >>> from munchkin_core.cards import Instant
        >>> from munchkin_core.extend import Poll, say
        >>> from munchkin_core.testing import Seat, scenario
        >>> @frozen
        ... class Dare(Poll):
        ...     def options(self, table, scope):
        ...         return ["hide", "dare"]
        ...     def tally(self, ctx, scope, answers):
        ...         daring = [seat for seat, word in answers.items() if word == "dare"]
        ...         if len(daring) == 1:
        ...             ctx.gain_levels(scope.for_player(daring[0]), 1)
        ...     def text(self):
        ...         return (say("All hide or dare. A player who dares alone goes up a level."),)
        >>> state = scenario(Seat(hand=[Instant("dark_cave", effect=Dare())]), Seat())
        >>> state = apply(state, Play(0, "dark_cave"))
        >>> waiting_on(state)
        (0, 1)
        >>> state = apply(apply(state, Choose(1, "dare")), Choose(0, "hide"))
        >>> [player.level for player in state.players]
        [1, 2]
    """

    abstract = True
    always = True
    kind: ClassVar[str] = "choose"
    """The ``Prompt.kind`` that frontends get while the poll waits. It can be any word."""

    def voters(self, table: Table, scope: Scope) -> Sequence[int]:
        """Return the seats to ask.

        It is called once, when the poll begins. Players who are dead or have left are not asked,
        even if you list them. Use only facts that everyone can see.

        Args:
            table: The game.
            scope: The player whose effect this is, and its card.

        Returns:
            The seats; by default, all of them, starting from ``scope.seat``.
        """
        return [*range(scope.seat, len(table.players)), *range(scope.seat)]

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        """Return the options that one voter chooses from.

        You must write this method. A voter with no option answers ``Pass``.

        Args:
            table: The game.
            scope: Here ``scope.seat`` is the voter, and ``scope.other`` is the player whose effect
                this is.

        Returns:
            Card ids, seats or words, the default first.
        """
        raise NotImplementedError

    def tally(self, ctx: Context, scope: Scope, answers: Mapping[int, Option]) -> None:
        """Act on the answers, once every living voter has answered.

        You must write this method. The engine does not show the answers: emit your own events to
        show them. It is called even if the player of ``scope`` has died or left meanwhile.

        Args:
            ctx: The game, to read and change.
            scope: The player whose effect this is, and its card.
            answers: Maps each voter's seat to their option, in the order of ``Poll.voters``. A
                voter who has passed, died or left is not in it, so it can be empty.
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

    def prompt(self, scope: Scope) -> Text:
        """Return the words of the question, as everyone reads them.

        Args:
            scope: The scope of the poll. Its ``card`` is the card that asks.

        Returns:
            A sentence from ``say()``; by default, "The players choose at once, and in secret."
        """
        return say("The players choose at once, and in secret.")

    def run(self, ctx: Context, scope: Scope) -> None:
        """Ask the voters."""
        ctx.then(scope, Polling(self, scope.seat, tuple(self.voters(ctx, scope))))


@frozen
class Polling(Pick):
    """A poll that is under way. A view shows ``None`` in place of the others' answers."""

    public = ALL
    poll: Poll
    owner: SeatId
    voters: tuple[SeatId, ...]
    given: tuple[tuple[SeatId, OptionId | None], ...] = ()

    @property
    def kind(self) -> str:  # type: ignore[override]
        return self.poll.kind

    def asked_seats(self, table: Table, scope: Scope) -> tuple[int, ...]:
        done = dict(self.given)
        return tuple(seat for seat in self.voters if table.players[seat].alive and seat not in done)

    def is_open(self, table: Table, scope: Scope) -> bool:
        return True

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return self.poll.options(table, evolve(scope, other=self.owner))

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        option = action.option if isinstance(action, Choose) else None
        given = (*self.given, (action.seat, option))
        ctx.then(evolve(scope, seat=self.owner), evolve(self, given=given))

    def run(self, ctx: Context, scope: Scope) -> None:
        given = dict(self.given)
        living = (seat for seat in self.voters if ctx.players[seat].alive)
        answers = {seat: option for seat in living if (option := given[seat]) is not None}
        self.poll.tally(ctx, scope, answers)

    def label(self, word: str) -> Sentences:
        return self.poll.label(word)

    def prompt(self, scope: Scope) -> Text:
        return self.poll.prompt(scope)

    def as_seen_by(self, seat: int | None) -> "Polling":
        """Return it without the answers of the other seats."""
        given = tuple((voter, option if voter == seat else None) for voter, option in self.given)
        return evolve(self, given=given)
