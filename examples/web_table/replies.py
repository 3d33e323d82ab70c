"""Acting on a player's message, and making the reply."""

import logging
import sqlite3
from collections.abc import Callable
from typing import Any

from attrs import evolve
from fastapi import HTTPException
from pydantic import ValidationError

from munchkin_core import IllegalAction, MunchkinError, describe, parse_action
from munchkin_core.host import action_for, hints, present, preview

from . import messages as m
from .passing import PASSING, from_auto_pass
from .table import Table
from .words import Lang

Reply = dict[str, Any]
STALE: Reply = {"type": "refused", "code": "stale"}


def _obey(
    table: Table, seat: int, lang: Lang, message: m.Message, lay_again: Callable[[], None]
) -> Reply:
    state, seen, orders = table.record.state, table.view(seat), table.people[seat].orders
    revision = None
    match message:
        case m.Press(key=key):
            revision = table.act(action_for(state, key, seat=seat))
        case m.Move(action=data):
            revision = table.act(parse_action(state, data, seat=seat), revision=message.revision)
        case m.Swap(swap=card):
            if (swap := present(seen).swaps.get(card)) is None:
                return STALE
            revision = table.act(*swap.actions, revision=message.revision)
        case m.SitOut(sit_out=True):
            if seen.prompt and message.revision < seen.prompt.since:
                return STALE
            table.give_orders(seat, orders.sit_out(seen))
        case m.SitOut():
            table.give_orders(seat, evolve(orders, sitting_out=None))
        case m.Passing(passing=name):
            table.give_orders(seat, PASSING[name])
        case m.AutoPass(auto_pass=wanted):
            table.give_orders(seat, from_auto_pass(wanted))
        case m.Preview(preview=data):
            action = parse_action(state, data, seat=seat)
            return {"type": "preview", "text": preview(seen, action, lang)}
        case m.Ask(ask="hints"):
            ranked = [{"key": hint.choice.key, "reason": hint.reason} for hint in hints(seen, lang)]
            return {"type": "hints", "hints": ranked}
        case m.Ask(ask="rematch"):
            lay_again()
    return {"type": "ack", "revision": revision or table.record.state.revision}


def reply_to(
    text: bytes, table: Table, seat: int | None, lang: Lang, lay_again: Callable[[], None]
) -> Reply:
    """Act on a message from the holder of a seat's link. Every message gets one reply."""
    try:
        message = m.MESSAGE.validate_json(text)
    except ValidationError:
        return {"type": "refused", "code": "spectator" if seat is None else "bad_message"}
    if message == m.Ask(ask="pong"):
        return {"type": "pong"}
    if seat is None:
        return {"type": "refused", "code": "spectator"}
    try:
        return _obey(table, seat, lang, message, lay_again)
    except IllegalAction as error:
        words = describe(table.view(seat), error.refusal, lang)
        return {"type": "refused", "code": error.code, "message": words}
    except HTTPException as error:
        return {"type": "refused", "code": "not_dealt", "message": error.detail}
    except (sqlite3.Error, MunchkinError):
        logging.exception("Game %s could not take an action.", table.game)
        return {"type": "refused", "code": "not_stored"}
