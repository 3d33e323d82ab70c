"""The rule for one kind of action: when it is legal, and what it does."""

from collections.abc import Callable, Iterable
from typing import Any, Final

from attrs import frozen

from munchkin_core.model.actions import Action
from munchkin_core.model.effect import Question
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Phase
from munchkin_core.model.words import Refusal

OUTSIDE_FIGHTS: Final = (Phase.DOOR, Phase.ROOM, Phase.END)
AFTER_SETUP: Final = (*OUTSIDE_FIGHTS, Phase.COMBAT)
ANY_PHASE: Final = (Phase.SETUP, *AFTER_SETUP)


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
