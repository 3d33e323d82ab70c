"""Vote: everyone votes at once and in secret, and the votes are then shown."""

from collections import Counter
from collections.abc import Mapping, Sequence

from attrs import frozen

from munchkin_core import SetInfo, hookimpl
from munchkin_core.cards import Card, Instant
from munchkin_core.effects import Deck, LoseItem, LoseLevels, Players, Timing, Who
from munchkin_core.events import Event
from munchkin_core.extend import (
    ALL,
    Context,
    Effect,
    Option,
    Phrase,
    Poll,
    Scope,
    SeatId,
    Sentences,
    Table,
    Text,
    done_by,
    find,
    mark,
    say,
)


@frozen
class Voted(Event):
    """A player's vote for ``other`` was shown."""

    public = ALL
    reveals = True
    template = mark("{seat} voted for {other}.")
    other: SeatId


@frozen
class Vote(Poll):
    """Each player votes for another. The effect happens to those with the most votes."""

    public = ALL
    effect: Effect

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return find(Players(Who.OTHERS, order="highest"), table, scope)

    def tally(self, ctx: Context, scope: Scope, answers: Mapping[int, Option]) -> None:
        for voter, choice in answers.items():
            ctx.emit(Voted(voter, int(choice)))
        votes = Counter(answers.values())
        for seat in find(Who.EVERYONE, ctx, scope):
            if votes[seat] == max(votes.values(), default=1):
                ctx.then(scope.for_player(seat), self.effect)

    def prompt(self, scope: Scope) -> Text:
        return say("Everyone votes in secret for {card}.", card=scope.card)

    def text(self) -> Sentences:
        return (
            say("Everyone votes in secret for another player. The votes are then shown."),
            done_by(Phrase("each player with the most votes"), self.effect.text()),
        )


@hookimpl
def munchkin_set() -> SetInfo:
    return SetInfo("vote")


@hookimpl
def munchkin_types() -> list[type]:
    return [Voted]


@hookimpl
def munchkin_cards() -> list[Card]:
    return [
        Instant(
            "who_ate_the_map",
            name="Who Ate the Map",
            flavor="Evidence is welcome, but not needed.",
            effect=Vote(LoseLevels()),
            timing=Timing.OWN_TURN,
            deck=Deck.DOORS,
        ),
        Instant(
            "most_generous_player",
            flavor="Congratulations! Now prove it.",
            effect=Vote(LoseItem()),
            timing=Timing.OWN_TURN,
            deck=Deck.DOORS,
        ),
    ]
