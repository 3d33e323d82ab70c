"""Answers: using a card or an ability just before something happens, and preventing it."""

from collections.abc import Iterable, Sequence
from typing import Final

from attrs import frozen

from munchkin_core.model.actions import Action, Pass, Play
from munchkin_core.model.effect import Effect
from munchkin_core.model.move import QuestionWithMoves
from munchkin_core.model.pieces import ALL
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Timing
from munchkin_core.model.words import Text, mark, say
from munchkin_core.rules.abilities import abilities_of
from munchkin_core.rules.playing_cards import playable_cards
from munchkin_core.rules.who_may_act import acting_scope

PROMPTS: Final = {
    Timing.BEFORE_TRAP: mark("{card} is about to hit {seat}."),
    Timing.AFTER_ROLL: mark("{seat} may try to change the roll."),
    Timing.BEFORE_DEATH: mark("{seat} is about to die."),
    Timing.BEFORE_LOOTING: mark("{seat} is about to loot the room."),
}


def answer_candidates(table: Table, seat: int, timing: Timing) -> list[Action]:
    """Return the actions that use a player's abilities and cards with this timing."""
    traits = table.rulebook.traits
    uses = [use for use, rule in abilities_of(table, seat).items() if rule.timing is timing]
    plays = [
        Play(seat, card)
        for card in playable_cards(table, seat)
        if (response := traits[card].response) and response.timing is timing
    ]
    return [*uses, *plays]


@frozen
class Respond(QuestionWithMoves):
    """The player may use one card or ability before the next pending effect happens.

    After a roll and before a Trap, the player is always asked. Otherwise they are asked if they
    might have an answer, as far as the other players can tell.
    """

    public = ALL
    timing: Timing

    @property
    def kind(self) -> str:  # type: ignore[override]
        return self.timing.value

    def is_open(self, table: Table, scope: Scope) -> bool:
        if self.timing in (Timing.BEFORE_TRAP, Timing.AFTER_ROLL, *table.rulebook.answer_timings):
            return True
        return any(
            rule.timing is self.timing
            and rule.applies(table, acting_scope(table, scope.seat, use.card))
            for use, rule in abilities_of(table, scope.seat).items()
        )

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        return [Pass(scope.seat)]

    def move_candidates(self, table: Table, scope: Scope) -> Iterable[Action]:
        return answer_candidates(table, scope.seat, self.timing)

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        """Do nothing: the player has passed."""

    def prompt(self, scope: Scope) -> Text:
        return say(PROMPTS[self.timing], seat=scope.seat, card=scope.card)


def prevent(ctx: Context, seat: int) -> Effect | None:
    """Remove the next pending effect that a player can prevent, and return it."""
    pending = list(ctx.pending)
    for at in reversed(range(len(pending))):
        if pending[at].effect.preventable and pending[at].scope.seat == seat:
            dropped = pending.pop(at)
            ctx.revise(pending=tuple(pending))
            return dropped.effect
    return None
