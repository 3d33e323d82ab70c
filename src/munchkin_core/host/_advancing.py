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
    """Play for the bots and the standing orders, until a person must decide.

    Call it when a game starts, and again after each action of a person. When the game waits for
    several seats, the bots go first, so that people are asked less often.

    Args:
        record: The game so far. It is not changed.
        players: Maps a seat to its bot or its ``Orders``. Any function of a view will do: it
            returns an action, or ``None`` to leave the decision to the person. A seat that is
            left out decides everything itself.
        limit: The most actions to play. Use 1 to show the actions one at a time.

    Returns:
        The record at the next real decision, at the end of the game, or after ``limit`` actions.
        If there is nothing to play, it is the same ``record``.

    Raises:
        IllegalAction: If ``players`` has an unknown seat, or a bot chooses an illegal action.
        MunchkinError: If a bot acts for another seat, or returns something that is not an action.
        TypeError: If ``record`` or ``players`` has the wrong type, or if a seat has ``heuristic``
            in place of ``heuristic()``, or ``Orders`` in place of ``Orders()``.
        ValueError: If ``limit`` is not a whole number of 0 or more.

    Example:
        The bot in seat 0 plays its turn. Then the person in seat 1 has to decide.

        >>> from munchkin_core import waiting_on
        >>> from munchkin_core.bots import heuristic
        >>> from munchkin_core.host import Orders, advance
        >>> from munchkin_core.records import Record
        >>> from munchkin_core.testing import Seat, scenario
        >>> record = Record(scenario(Seat(), Seat()))
        >>> record = advance(record, {0: heuristic(seed=1), 1: Orders()})
        >>> waiting_on(record.state)
        (1,)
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
