"""Who may act: open and closed moments, passing, and how often an action may be repeated."""

from collections.abc import Callable
from typing import Final, cast

from munchkin_core.model.actions import Action, CustomAction, Equip, Pass, Play, Unequip, Use
from munchkin_core.model.effect import Question
from munchkin_core.model.events import Passed
from munchkin_core.model.marks import Mark, count_marks, mark_turn
from munchkin_core.model.move import OUTSIDE_FIGHTS, Move
from munchkin_core.model.refusals import (
    ALREADY_PASSED,
    IN_FIGHT,
    NO_FIGHT,
    NOT_IN_FIGHT,
    NOT_YET,
    NOT_YOUR_TURN,
)
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Phase, Timing
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.queries.seats import around, fighting

_NOT_ASKED: Final = refuse("wrong_moment", "That is used only when you are asked for it.")

_MOST_USES: Final = 30
_MOST_GEAR_QUESTIONS: Final = 3
_CAPS: Final[dict[type[Action], int]] = {
    **dict.fromkeys((Play, Use), _MOST_USES),
    **dict.fromkeys((Equip, Unequip), _MOST_GEAR_QUESTIONS),
}
_REPEAT: Final = "*"
"""Begins the key of a mark that is bookkeeping, such as a repeat. No card id begins with it."""
_ANSWERED: Final = f"{_REPEAT}answered"


def awaited(table: Table) -> tuple[int, ...]:
    """Return the seats whose answer the game needs, the most urgent first."""
    if table.pending:
        task = table.pending[-1]
        return cast(Question, task.effect).asked_seats(table, task.scope)
    if table.phase in OUTSIDE_FIGHTS:
        return (table.turn,)
    if table.phase is Phase.OVER:
        return ()
    seats, players = (
        around(table, table.combat.fighter if table.combat else table.turn),
        table.players,
    )
    return tuple([seat for seat in seats if players[seat].alive and seat not in table.passed])


def someone_must_pass(table: Table) -> bool:
    """Return whether a living player has not passed yet."""
    for seat, player in enumerate(table.players):
        if player.alive and seat not in table.passed:
            return True
    return False


def _record_pass(ctx: Context, action: Pass) -> None:
    ctx.revise(passed=(*ctx.passed, action.seat))
    ctx.emit(Passed(action.seat))


PASS: Final = Move(
    action=Pass,
    candidates=lambda table, seat: [Pass(seat)],
    seat_refusal=lambda table, seat: ALREADY_PASSED if seat in table.passed else None,
    perform=_record_pass,
    changes_fight=False,
)


_TIMINGS: Final[dict[Timing, Callable[[Table, int], Refusal | None]]] = {
    Timing.ANY: lambda table, seat: None,
    Timing.ANY_FIGHT: lambda table, seat: None if table.combat else NO_FIGHT,
    Timing.OWN_FIGHT: lambda table, seat: None if fighting(table, seat) else NOT_IN_FIGHT,
    Timing.OWN_TURN: lambda table, seat: (
        NOT_YOUR_TURN if seat != table.turn else IN_FIGHT if table.combat else None
    ),
}


def timing_refusal(table: Table, seat: int, timing: Timing) -> Refusal | None:
    """Check whether a player can use something with a given timing at this open moment.

    Args:
        table: The game.
        seat: The player.
        timing: When the card or the action may be used.

    Returns:
        ``None`` if the moment fits. Otherwise a refusal with the code ``no_fight``,
        ``not_in_fight``, ``not_your_turn`` or ``in_fight``. During character creation, every
        timing is refused with ``wrong_phase``. After that, a timing that answers a step, such as
        ``Timing.BEFORE_RUN``, is always refused with ``wrong_moment``.

    Example:
        >>> from munchkin_core.extend import Timing, timing_refusal
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(), Seat())
        >>> print(timing_refusal(state, 0, Timing.OWN_TURN))
        None
        >>> timing_refusal(state, 0, Timing.ANY_FIGHT).code
        'no_fight'
    """
    if table.phase is Phase.SETUP:
        return NOT_YET
    return _TIMINGS[timing](table, seat) if timing in _TIMINGS else _NOT_ASKED


def _repeat_cap(action: Action) -> tuple[str, int] | None:
    """Return the key under which an action is counted, and its cap, if it could be repeated."""
    if cap := _CAPS.get(type(action)):
        return f"{_REPEAT}{action.tag}:{cast(Play, action).card}", cap
    return (f"{_REPEAT}{action.tag}", _MOST_USES) if isinstance(action, CustomAction) else None


def count_repeat(ctx: Context, action: Action) -> None:
    """Count an action that has started a new prompt, and so has restarted a host's clock."""
    if cap := _repeat_cap(action):
        mark_turn(ctx, action.seat, cap[0])


def count_answer(ctx: Context) -> None:
    """Count an answer that has led to another question. An open moment starts the count again."""
    if ctx.pending:
        mark_turn(ctx, ctx.turn, _ANSWERED)
    elif answers_in_a_row(ctx):
        ctx.revise(marks=tuple(mark for mark in ctx.marks if mark[1] != _ANSWERED))


def answers_in_a_row(table: Table) -> int:
    """Return how many questions have been answered in this turn since the last open moment."""
    return count_marks(table.marks, table.turn, _ANSWERED)


def has_repeats(table: Table) -> bool:
    """Return whether enough has been repeated in this turn for ``repeat_refusal`` to matter."""
    return len(table.marks) - len(set(table.marks)) >= _MOST_GEAR_QUESTIONS - 1


def repeat_refusal(table: Table, action: Action) -> Refusal | None:
    """Refuse an action that has restarted the clock too often in this turn."""
    cap = _repeat_cap(action)
    if cap is None or count_marks(table.marks, action.seat, cap[0]) < cap[1]:
        return None
    return refuse("too_often", "You have done that too often in this turn.")


def without_repeats(marks: tuple[Mark, ...]) -> tuple[Mark, ...]:
    """Return the marks that are not bookkeeping."""
    return tuple(mark for mark in marks if not mark[1].startswith(_REPEAT))
