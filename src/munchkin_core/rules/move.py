"""The shape of the rule for one action, and refusals that many rules share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Final, Literal

from attrs import field, frozen

from munchkin_core.model.actions import Action
from munchkin_core.model.copying import reused
from munchkin_core.model.effect import Condition
from munchkin_core.model.table import Context, Scope, Table
from munchkin_core.model.terms import Phase
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.rules.kit import Kit

Lister = Callable[[Table, int, Kit], Iterable[Action]]

OUTSIDE_FIGHTS: Final = (Phase.DOOR, Phase.ROOM, Phase.END)
IN_PLAY: Final = (*OUTSIDE_FIGHTS, Phase.COMBAT)
ALWAYS: Final = (Phase.SETUP, *IN_PLAY)

NOT_YOUR_TURN: Final = refuse("not_your_turn", "Wait for your own turn to do that.")
IN_FIGHT: Final = refuse("in_fight", "You cannot do that while you are in a fight.")
NO_FIGHT: Final = refuse("no_fight", "That can only be done in an open fight.")
NOT_IN_FIGHT: Final = refuse("not_in_fight", "That can only be done by a player in the fight.")
NOT_YET: Final = refuse("wrong_phase", "That has to wait until the game has begun.")


@frozen
class Move:
    """The rule for one action at open moments: when it is legal, and what it does.

    ``listed`` returns the legal forms, by the same tests as ``refusal``. Neither is asked outside
    the ``phases``, out of turn if it needs one's ``own_turn``, or, if it is only for
    ``onlookers``, of a player in a fight. ``needs`` names the cards of a kit without which there
    is nothing to list. A ``quiet`` action does not change a fight.
    """

    action: type[Action]
    refusal: Callable[[Table, Any], Refusal | None]
    perform: Callable[[Context, Any], None]
    listed: Lister
    phases: tuple[Phase, ...] = field(default=IN_PLAY, kw_only=True)
    own_turn: bool = field(default=False, kw_only=True)
    onlookers: bool = field(default=False, kw_only=True)
    needs: Literal["spare", "removable", "discardable", None] = field(default=None, kw_only=True)
    quiet: bool = field(default=False, kw_only=True)


@reused
def for_each(
    action: Callable[[int, str], Action], seat: int, cards: tuple[str, ...]
) -> tuple[Action, ...]:
    """Return an action for each of some cards."""
    return tuple([action(seat, card) for card in cards])


def unconditional(table: Table, action: Action) -> None:
    """Refuse nothing: the phase and the turn are all that the action needs."""


def not_held(card: str) -> Refusal:
    """Refuse a card that is not where the action needs it, without saying where it is."""
    return refuse("not_your_card", "You do not have {card} to use in that way.", card=card)


def unmet(condition: Condition | None, table: Table, scope: Scope) -> Refusal | None:
    """Refuse the scope's card if it has a condition that does not hold."""
    if condition is None or condition.holds(table, scope):
        return None
    return refuse(
        "cannot_use", "{card} can be used only if {condition}.",
        card=scope.card, condition=condition.clause(),
    )  # fmt: skip


def repeated(cards: Sequence[str]) -> Refusal | None:
    """Refuse a list that names a card twice."""
    if len(set(cards)) == len(cards):
        return None
    twice = next(card for index, card in enumerate(cards) if card in cards[:index])
    return refuse("repeated_card", "Name {card} only once.", card=twice)


def absent(table: Table, seat: int) -> Refusal | None:
    """Refuse to aim at a player who is dead or gone."""
    if table.players[seat].alive:
        return None
    return refuse("bad_target", "{other} is not among the living; pick someone else.", other=seat)
