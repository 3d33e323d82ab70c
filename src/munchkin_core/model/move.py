"""The rule for one kind of action: when it is legal, and what it does."""

from collections.abc import Callable, Iterable
from typing import Any, Final

from attrs import frozen

from munchkin_core.model.actions import Action
from munchkin_core.model.effect import Question
from munchkin_core.model.refusals import IN_FIGHT, NOT_YOUR_TURN
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Phase
from munchkin_core.model.words import Refusal, refuse

OUTSIDE_FIGHTS: Final = (Phase.DOOR, Phase.ROOM, Phase.END)
AFTER_SETUP: Final = (*OUTSIDE_FIGHTS, Phase.COMBAT)
ANY_PHASE: Final = (Phase.SETUP, *AFTER_SETUP)


_WRONG_PHASE: Final = {
    Phase.SETUP: refuse("wrong_phase", "Put down the cards of your character, and then pass."),
    Phase.DOOR: refuse("wrong_phase", "That cannot be done now; the door is still to be kicked."),
    Phase.ROOM: refuse("wrong_phase", "First comes looking for trouble or looting the room."),
    Phase.COMBAT: refuse("wrong_phase", "That cannot be done until the fight is over."),
    Phase.OVER: refuse("game_over", "The game is over."),
    Phase.END: refuse("wrong_phase", "That cannot be done now; the turn is ready to end."),
}


def _never(table: Table, subject: object) -> None:
    """Refuse nothing."""


@frozen(kw_only=True)
class Move:
    """The rule for one kind of action.

    The engine lists the ``candidates`` that pass the same tests as an action that a player
    sends, so the list and the check cannot disagree.
    """

    action: type[Action]
    candidates: Callable[[Table, int], Iterable[Action]]
    """Returns the forms of the action that are worth listing for a seat. They may be illegal."""
    perform: Callable[[Context, Any], None]
    """Carries out a legal action."""
    seat_refusal: Callable[[Table, int], Refusal | None] = _never
    """Refuses every form of the action to a seat."""
    refusal: Callable[[Table, Any], Refusal | None] = _never
    """Refuses one form of the action."""
    phases: tuple[Phase, ...] = AFTER_SETUP
    own_turn_only: bool = False
    not_while_fighting: bool = False
    changes_fight: bool = True
    """Whether everyone must pass again if the action is taken during a fight."""

    def time_refusal(self, phase: Phase, is_own_turn: bool, is_fighting: bool) -> Refusal | None:
        """Refuse every form of the action because of the time."""
        if self.own_turn_only and not is_own_turn and phase is not Phase.SETUP:
            return NOT_YOUR_TURN
        if phase not in self.phases:
            return _WRONG_PHASE[phase]
        return IN_FIGHT if self.not_while_fighting and is_fighting else None

    def any_form_refusal(self, table: Table, seat: int) -> Refusal | None:
        """Refuse every form of the action, because of the time or because of ``seat_refusal``."""
        is_fighting = table.combat is not None and seat in table.combat.seats
        refusal = self.time_refusal(table.phase, seat == table.turn, is_fighting)
        return refusal or self.seat_refusal(table, seat)


@frozen
class QuestionWithMoves(Question):
    """A question that can also be answered with an ordinary action, such as playing a card.

    That action is checked and performed by its own ``Move``, as it is at an open moment.
    """

    abstract = True

    def move_candidates(self, table: Table, scope: Scope) -> Iterable[Action]:
        """Return the ordinary actions that are worth listing. They may be illegal."""
        raise NotImplementedError

    def takes_move(self, table: Table, scope: Scope, action: Action) -> bool:
        """Return whether an ordinary action is meant as an answer to this question."""
        return action in self.move_candidates(table, scope)
