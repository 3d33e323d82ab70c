"""The checks that come before the rules: an action's types, seats, cards and revision."""

from typing import Any, Final

from munchkin_core.model.actions import Action, Leave
from munchkin_core.model.refusals import unknown_card
from munchkin_core.model.roles import Role, named_in
from munchkin_core.model.state import GameState
from munchkin_core.model.table import Table
from munchkin_core.model.terms import SIDES
from munchkin_core.model.typecheck import mistyped
from munchkin_core.model.words import Refusal, quote, refuse
from munchkin_core.plugins.tags import core_types

_OPTION: Final = Role.OPTION


def seat_refusal(state: Table, seat: object) -> Refusal | None:
    """Refuse a value that is not a seat at this table."""
    if type(seat) is int and 0 <= seat < len(state.players):
        return None
    return refuse(
        "unknown_seat", "There is no seat {value}; the seats are 0 to {last}.",
        value=quote(seat), last=len(state.players) - 1,
    )  # fmt: skip


def name_refusal(state: GameState, role: Role, value: int | str) -> Refusal | None:
    """Refuse a seat or a card that this game does not have."""
    if value in state.rulebook.cards or role is _OPTION:  # only its question knows the options
        return None
    if isinstance(value, int):
        return seat_refusal(state, value)
    if role is Role.TARGET and value in SIDES:
        return None
    if role is Role.SOURCE and any(info.name == value for info in state.rulebook.sets):
        return None
    return unknown_card(value)


def form_refusal(state: GameState, action: Action, *, by_name: bool = True) -> Refusal | None:
    """Refuse anything but an action of this game, with the right types, seats and cards."""
    cls: Any = type(action)
    if not (isinstance(action, Action) and (cls in core_types() or cls in state.rulebook.actions)):
        return refuse(
            "unknown_action", "{value} is not an action of this game.", value=quote(action)
        )
    if problem := mistyped(action):
        return refuse("bad_type", "The action is malformed: {detail}.", detail=problem)
    for role, value in named_in(action, by_name=by_name):
        if refusal := name_refusal(state, role, value):
            return refusal
    return None


def stale_refusal(state: GameState, action: Action, revision: object) -> Refusal | None:
    """Refuse an action that was meant for an earlier question, or for one not yet asked."""
    if type(revision) is not int:
        return refuse(
            "bad_type", "A revision is a whole number, not {value}.", value=quote(revision)
        )
    if type(action) is Leave or state.is_over or state.since <= revision <= state.revision:
        return None
    return refuse("stale", "The game has moved on; look at the table again.")
