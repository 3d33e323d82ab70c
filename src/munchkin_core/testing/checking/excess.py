"""Finds effects that multiply past the engine's limits, from the card alone."""

from collections.abc import Iterator
from typing import Final

import attrs

from munchkin_core import effects as e
from munchkin_core.model.card import Card
from munchkin_core.model.effect import Effect, Question
from munchkin_core.model.pieces import Piece
from munchkin_core.model.work import MOST_QUESTIONS, MOST_STEPS

_MOST_PLAYERS: Final = {"everyone": 6, "others": 5, "leaders": 5, "lowest": 5, "fighters": 2}


def excesses(part: Piece) -> Iterator[str]:
    """Describe how a card or a table rule can pass a limit at a table of six."""
    if (questions := _most(part, Question)) > MOST_QUESTIONS:
        yield (
            f"it can ask {questions:,} questions in a row at a table of six, "
            f"and the engine stops it after {MOST_QUESTIONS:,}"
        )
    elif (steps := _most(part, Effect)) > MOST_STEPS:
        yield (
            f"it can take {steps:,} steps at a table of six, "
            f"and the engine stops it after {MOST_STEPS:,}"
        )


def _most(value: object, counted: type) -> int:
    """Return how many effects of a class can happen when a card or a rule is used once."""
    if isinstance(value, tuple):
        return max((_most(part, counted) for part in value), default=0)
    if not isinstance(value, Piece):
        return 0
    parts = value.effects if isinstance(value, e.Do) else _fields(value)
    found = [_most(part, counted) for part in parts]
    has_branches = isinstance(value, Card | e.If | e.RollDie | e.Pay)
    within = max(found, default=0) if has_branches else sum(found)
    return isinstance(value, counted) + _times(value) * within


def _fields(piece: Piece) -> tuple[object, ...]:
    return tuple(getattr(piece, field.name) for field in attrs.fields(type(piece)))


def _times(piece: Piece) -> int:
    if isinstance(piece, e.Each):
        who = piece.who.who if isinstance(piece.who, e.Players) else piece.who
        return _MOST_PLAYERS.get(who, 1)
    if isinstance(piece, e.Repeat) and isinstance(piece.count, int):
        return min(piece.count, 100)
    return 6 if isinstance(piece, e.RollTimes) else 1
