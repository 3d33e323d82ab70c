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
    """A choice that several players make at once. Nobody sees another's answer until ``tally``."""

    abstract = True
    always = True
    kind: ClassVar[str] = "choose"
    """Its prompt's kind; by default, ``"choose"``."""

    def voters(self, table: Table, scope: Scope) -> Sequence[int]:
        """Return the seats to ask; by default, all. Use only public facts."""
        return [*range(scope.seat, len(table.players)), *range(scope.seat)]

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        """Return one voter's card ids, seats or words, the default first.

        Here ``scope.seat`` is the voter, and ``scope.other`` is the player whose effect this is. A
        voter with no option passes.
        """
        raise NotImplementedError

    def tally(self, ctx: Context, scope: Scope, answers: Mapping[int, Option]) -> None:
        """Act on the answers of the living voters, by seat. Emit events to show them."""
        raise NotImplementedError

    def label(self, word: str) -> Sentences:
        """Return the text that explains an option that is a word."""
        return (say("{word}", word=word),)

    def prompt(self, scope: Scope) -> Text:
        """Return the question, as everyone reads it."""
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
