"""The checks that come before the rules: an action's types, seats, cards and revision."""

from collections.abc import Callable
from functools import cache
from typing import Final

from munchkin_core.model.actions import Action, Leave
from munchkin_core.model.state import GameState
from munchkin_core.model.terms import SIDES
from munchkin_core.model.typecheck import Check, field_checks, mistyped
from munchkin_core.model.words import Refusal, quote, refuse
from munchkin_core.plugins.tags import core_types

Known = Callable[[GameState, object], Refusal | None]
Plan = tuple[tuple[str, Check, Known | None], ...]


def seat_refusal(state: GameState, seat: object) -> Refusal | None:
    """Refuse what is not a seat at this table."""
    if type(seat) is int and 0 <= seat < len(state.players):
        return None
    return refuse(
        "unknown_seat", "There is no seat {value}; the seats are 0 to {last}.",
        value=quote(seat), last=len(state.players) - 1,
    )  # fmt: skip


def _card(state: GameState, card: object) -> Refusal | None:
    if card in state.rulebook.activated:
        return None
    return refuse("unknown_card", "There is no card {value} in this game.", value=quote(card))


def _cards(state: GameState, cards: object) -> Refusal | None:
    for card in cards if isinstance(cards, tuple) else ():
        if refusal := _card(state, card):
            return refusal
    return None


def _target(state: GameState, target: object) -> Refusal | None:
    if isinstance(target, int):
        return seat_refusal(state, target)
    return None if target in SIDES else _card(state, target)


_NAMED: Final[dict[str, Known]] = {
    **dict.fromkeys(("to", "helper", "other"), seat_refusal),
    **dict.fromkeys(("card", "monster"), _card),
    **dict.fromkeys(("cards", "items", "give", "take"), _cards),
    "target": _target,
}


@cache
def _plan(cls: type, customs: tuple[type, ...]) -> Plan | None:
    """Return how to check a class's fields after ``seat``; ``None`` if it is no action here."""
    if not ((cls in customs or cls in core_types()) and Action in cls.__mro__):
        return None
    return tuple((name, check, _NAMED.get(name)) for name, check in field_checks(cls)[1:])


def _mistyped(action: Action) -> Refusal:
    return refuse("bad_type", "The action is malformed: {detail}.", detail=mistyped(action))


def form_refusal(state: GameState, action: Action) -> Refusal | None:
    """Refuse what is not an action of this game, with the right types, seats and cards."""
    cls: type = type(action)
    plan = _plan(cls, state.rulebook.actions)
    if plan is None:
        return refuse(
            "unknown_action", "{value} is not an action of this game.", value=quote(action)
        )
    seat = action.seat
    if type(seat) is not int or not 0 <= seat < len(state.players):
        return seat_refusal(state, seat) if type(seat) is int else _mistyped(action)
    for name, typed, known in plan:
        value = getattr(action, name)
        if not typed(value):
            return _mistyped(action)
        if known and value is not None and (refusal := known(state, value)):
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
