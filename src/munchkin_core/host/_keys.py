"""Keys: short texts that stand for the actions on a screen's buttons.

A key is ``REVISION.TABLE.CHOICE``. ``CHOICE`` is a digest of the action and of the question that
it answers, so it holds while others pass. ``TABLE`` is a digest of the table at ``REVISION``, which
tells that revision from another one with the same number after an undo.

Anyone could try every card against a digest. So a hidden card counts by its place, not by its id.
"""

import json
import re
from collections.abc import Mapping
from hashlib import blake2b
from reprlib import repr as short
from typing import Any, Final

from attrs import evolve

from munchkin_core import GameState, IllegalAction, View, describe, legal_actions, view
from munchkin_core.actions import Action
from munchkin_core.extend import Refusal, refuse
from munchkin_core.host._trials import Sketch

_KEY: Final = re.compile(r"(\d{1,16})\.([0-9a-f]{10})\.([0-9a-f]{16})", re.ASCII)
_QUESTION: Final = ("seat", "turn", "turns", "phase", "combat", "aside", "shared", "data", "out")
_TABLE: Final = ("players", "passed", "doors", "treasures", "piles", "attached", "course")
_OWN: Final = ("name", "level", "hand", "in_play", "equipped", "attached")


def _digest(data: object, size: int) -> str:
    return blake2b(json.dumps(data, sort_keys=True).encode(), digest_size=size).hexdigest()


def _masked(data: Any, places: Mapping[int | str, int]) -> Any:
    if isinstance(data, dict):
        return {key: _masked(part, places) for key, part in data.items()}
    if isinstance(data, list):
        return [_masked(part, places) for part in data]
    return [places[data]] if isinstance(data, str) and data in places else data


def keys_of(sketch: Sketch) -> dict[Action, str]:
    """Return the key of each legal action of a view."""
    seen = sketch.view
    if seen.seat is None or seen.prompt is None:
        return {}
    data, prompt = sketch.data, seen.prompt
    own = data["players"][seen.seat]
    question = [
        *(data[name] for name in _QUESTION), *(own[name] for name in _OWN),
        seen.doors.discard, seen.treasures.discard,
        prompt.kind, prompt.since, prompt.card, data["prompt"]["offer"],
    ]  # fmt: skip
    # Only its id tells two face-down gifts apart. That card has left the hand.
    given = [move.card for move in seen.moves if move.source.seat == seen.seat]
    events = [
        {name: part for name, part in sent.items() if name not in event.secret}
        for event, sent in zip(seen.events, data["events"], strict=True)
    ]
    table = [*(data[name] for name in _TABLE), prompt.seats, events, given]
    cards = [option for option in prompt.options if option in seen.rulebook.cards]
    places = {card: at for at, card in enumerate((*cards, *seen.peek, *seen.hand))}
    start = f"{seen.revision}.{_digest(table, 5)}"
    return {
        action: f"{start}.{_digest([question, _masked(sent, places)], 8)}"
        for action, sent in zip(seen.legal_actions, data["legal_actions"], strict=True)
    }


def refused(seen: View, refusal: Refusal) -> IllegalAction:
    """Return the error for a refusal, with its message filled in."""
    return IllegalAction(evolve(refusal, message=describe(seen, refusal)))


def require_seat(state: GameState, seat: int) -> None:
    """Raise ``IllegalAction`` unless a value is a seat of the game."""
    if type(seat) is not int or not 0 <= seat < len(state.players):
        legal_actions(state, seat)  # it words the error


def action_for(state: GameState, key: object, *, seat: int) -> Action:
    """Turn the key of a pressed button back into its action.

    A key holds as long as its seat is asked the same question, even while other players pass.
    It is not a password: the host must know which seat sent it.

    Args:
        state: The game as it is when the key arrives.
        key: The ``Choice.key`` that the player sent. It may be untrusted input of any type.
        seat: The sender's seat, as the host knows it. Never take it from the message.

    Returns:
        A legal action of that seat. It has not been applied yet.

    Raises:
        IllegalAction: If the key cannot be used. The code is ``stale`` for a key of an earlier
            question, of a position that was undone, or of another seat. It is ``malformed`` for
            a value that is not a key, and ``unknown_seat`` if the game has no such seat.
        TypeError: If ``state`` is not a ``GameState``.

    Example:
        >>> from munchkin_core import apply, view
        >>> from munchkin_core.host import action_for, present
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(), Seat())
        >>> key = present(view(state, 0)).choices[0].key
        >>> action = action_for(state, key, seat=0)
        >>> action
        KickDoor(seat=0)
        >>> action_for(apply(state, action), key, seat=0)  # a double click
        Traceback (most recent call last):
        munchkin_core...IllegalAction: The game has moved on; look at the table again.
    """
    if not isinstance(state, GameState):
        raise TypeError(f"action_for takes a GameState, such as record.state, not {short(state)}")
    require_seat(state, seat)
    seen = view(state, seat)
    if not (isinstance(key, str) and (found := _KEY.fullmatch(key))):
        raise refused(seen, refuse("malformed", "That is not one of this game's buttons."))
    for action, now in keys_of(Sketch(seen, "en")).items():
        if now == key or (int(found[1]) < seen.revision and now.endswith(found[3])):
            return action
    raise refused(seen, refuse("stale", "The game has moved on; look at the table again."))
