"""Playing a game on until a person must decide."""

from collections.abc import Callable, Mapping
from reprlib import repr as short
from typing import Final

from munchkin_core import GameState, IllegalAction, MunchkinError, View, view, waiting_on
from munchkin_core.actions import Action
from munchkin_core.bots import BOTS
from munchkin_core.host._keys import require_seat
from munchkin_core.host._orders import Orders
from munchkin_core.records import Record

_MAKERS: Final[tuple[object, ...]] = tuple(BOTS.values())


def advance(
    record: Record,
    players: Mapping[int, Callable[[View], Action | None]],
    *,
    limit: int = 10_000,
) -> Record:
    """Play the bots and the standing orders, and return the record at the next real decision.

    ``players`` maps a seat to its bot or its :class:`Orders`. A seat that is left out decides
    everything itself. When several seats are awaited, the bots go first, so that people are asked
    less often. If there is nothing to play, the same record is returned.

    It stops after ``limit`` actions. With ``limit=1`` a host takes one step at a time, to show it.

    Raises ``IllegalAction`` for an unknown seat or a bot's illegal action, ``MunchkinError`` if a
    bot acts for another seat, and ``TypeError`` or ``ValueError`` for other bad arguments.
    """
    if not isinstance(record, Record):
        raise TypeError(f"advance takes a Record, such as Record(state), not {short(record)}")
    if not isinstance(players, Mapping):
        raise TypeError(f"players must map seats to bots or Orders, not {short(players)}")
    if type(limit) is not int or limit < 0:
        raise ValueError(f"limit must be a whole number from 0, not {short(limit)}")
    for seat, player in players.items():
        require_seat(record.state, seat)
        is_maker = isinstance(player, type) or any(player is maker for maker in _MAKERS)
        if is_maker or not callable(player):
            raise TypeError(
                f"seat {seat} needs a bot or Orders(), such as heuristic(), not {short(player)}"
            )
    for _ in range(limit):
        if (action := _next_action(record.state, players)) is None:
            break
        try:
            record = record.apply(action)
        except IllegalAction as error:
            error.add_note(f"The player of seat {action.seat} chose {action}.")
            raise
    return record


def _next_action(
    state: GameState, players: Mapping[int, Callable[[View], Action | None]]
) -> Action | None:
    seats = [seat for seat in waiting_on(state) if seat in players]
    for seat in sorted(seats, key=lambda seat: isinstance(players[seat], Orders)):
        if (action := players[seat](view(state, seat))) is None:
            continue
        if not isinstance(action, Action) or action.seat != seat:
            raise MunchkinError(
                f"The player of seat {seat} must give an action of that seat, not {action!r}."
            )
        return action
    return None
