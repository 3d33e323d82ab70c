"""The messages between a host and its players: actions, events and views as plain data."""

import sys
from functools import lru_cache
from typing import Any, ClassVar, Final, Protocol

from munchkin_core.engine.form import form_refusal
from munchkin_core.engine.reducer import illegal, require_seat
from munchkin_core.model.actions import Action
from munchkin_core.model.events import Event
from munchkin_core.model.families import family
from munchkin_core.model.pieces import Piece, walk
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import GameState
from munchkin_core.model.words import quote, refuse
from munchkin_core.plugins.tags import core_types
from munchkin_core.storage.codec import Codec
from munchkin_core.storage.codec_errors import CodecError
from munchkin_core.storage.game_codecs import codec_for, codec_with
from munchkin_core.views.seat_view import View

MOST_VALUES: Final = 1000
LONGEST_TEXT: Final = 1000
DEEPEST: Final = 10


class PlainData(Protocol):
    """A value that is sent or stored field by field, such as a card's face or a screen."""

    _is_plain_data: ClassVar[bool]


def to_data(
    value: Action | Event | View | PlainData, *, rulebook: Rulebook | None = None
) -> dict[str, Any]:
    """Turn a view, an action or a similar value into plain data that is ready for JSON.

    Use it for the messages that a host sends. An action or an event has its tag under the key
    ``"type"``, and ``parse_action()`` reads an action back. A view is written without its rulebook.
    To store a whole game, use ``dumps()``.

    An event is written with its secret fields. So send only the events of a view or of
    ``Record.log``, and never those of a state.

    Args:
        value: An ``Action``, an ``Event``, a ``View``, a ``CardFace``, a ``Screen`` or a player's
            ``Orders``.
        rulebook: The game's rulebook. It matters only for an action or an event of a set's own
            class, outside a view. With a rulebook, the tag is ``"set/tag"``. With ``None``, it has
            that prefix only if the class is defined within the set's package. ``parse_action()``
            also accepts a tag without the prefix, unless two actions of the game share it.

    Returns:
        A dictionary that you can give to ``json.dumps``.

    Raises:
        TypeError: If ``value`` is anything else, such as a ``GameState``.

    Example:
        >>> from munchkin_core import new_game, to_data, view
        >>> from munchkin_core.actions import KickDoor
        >>> to_data(KickDoor(0))
        {'type': 'kick_door', 'seat': 0}
        >>> data = to_data(view(new_game(["Ann", "Bo", "Cy"]), 0))
        >>> data["players"][1]["hand"]
        {'doors': 4, 'treasures': 4, 'others': []}
    """
    is_plain = getattr(type(value), "_is_plain_data", False)
    if isinstance(seen := getattr(value, "view", None) if is_plain else value, View):
        codec = codec_for(seen.rulebook)
    elif not (is_plain or isinstance(value, Action | Event)):
        raise TypeError(
            f"to_data takes an action, an event, a view, a face, a screen or orders, "
            f"not {quote(value)}"
        )
    elif rulebook is not None:
        codec = codec_for(rulebook)
    else:
        own: dict[Any, None] = dict.fromkeys(
            type(p) for p in walk(value) if type(p) not in core_types()
        )
        codec = codec_with(tuple((_tag_from_module(cls), cls) for cls in own))
    data: dict[str, Any] = codec.unstructure(value)
    return data


@lru_cache(maxsize=256)
def _tag_from_module(cls: type[Piece]) -> str:
    """Return a class's tag, prefixed by the set whose module or package defines it."""
    module = cls.__module__
    while module:
        if hook := getattr(sys.modules.get(module), "munchkin_set", None):
            return f"{hook().name}/{cls.tag}"
        module = module.rpartition(".")[0]
    return cls.tag


def accepted_tags(codec: Codec, cls: type[Piece]) -> list[str]:
    """Return a class's tags, and its bare tag too if no other class of the game has it."""
    known = codec.types[family(cls)]
    tags = [tag for tag, other in known.items() if other is cls]
    if sum(other.tag == cls.tag for other in set(known.values())) == 1 and cls.tag not in tags:
        tags.append(cls.tag)
    return tags


def _exceeded_limit(data: object) -> str | None:
    """Return the limit that a message exceeds, or ``None``. It stops reading at the limits."""
    level, left = [data], MOST_VALUES
    for _ in range(DEEPEST):
        inner: list[object] = []
        for part in level:
            if isinstance(part, str | bytes) and len(part) > LONGEST_TEXT:
                return f"it has a text of more than {LONGEST_TEXT} characters"
            if isinstance(part, dict | list | tuple):
                if (left := left - len(part)) < 0:
                    return f"it has more than {MOST_VALUES} values"
                inner += [*part, *part.values()] if isinstance(part, dict) else part
        if not (level := inner):
            return None
    return f"it is nested more than {DEEPEST} deep"


def _whole(data: Any) -> Any:
    """Return data with each number such as 2.0 as an integer. JSON does not tell them apart."""
    if type(data) is dict:
        return {key: _whole(part) for key, part in data.items()}
    if type(data) is list:
        return [_whole(part) for part in data]
    return int(data) if type(data) is float and data.is_integer() else data


def _structured(codec: Codec, data: object, seat: int) -> Action:
    if problem := _exceeded_limit(data):
        raise CodecError(problem)
    if isinstance(data, dict):
        data = {"seat": seat, **data}
        tag, known = data.get("type"), codec.types[Action]
        if isinstance(tag, str) and tag not in known:
            for full, cls in known.items():
                if tag == cls.tag and tag in accepted_tags(codec, cls):
                    data["type"] = full
    return codec.structure(_whole(data), Action)


def parse_action(state: GameState, data: object, *, seat: int) -> Action:
    """Turn data from a client, which you do not trust, into an action.

    It checks the form of the action, and that its seats and cards exist. It does not check that the
    action is legal: ``apply()`` does that. For the key of a button on a ``Screen``, use
    ``action_for()`` instead.

    The data has the action's tag under ``"type"``, and its arguments by name, as ``to_data()``
    writes them. It may leave out the seat and any argument that has a default. Unknown keys are
    refused. A number such as ``2.0`` counts as 2, and nothing else is converted.

    Args:
        state: The game that the action is for.
        data: The message after ``json.loads``, such as ``{"type": "pass"}``. It may hold up to 1000
            values, 10 levels of nesting, and 1000 characters in a string.
        seat: The sender's seat, as the host knows it. Take it from the connection, and never from
            the message.

    Returns:
        An action of ``seat``.

    Raises:
        IllegalAction: If the data is not an action or is over the limits (``malformed``), acts for
            another seat (``wrong_seat``), or names a card that the game does not have
            (``unknown_card``). Also if ``seat``, or a seat in the data, does not exist
            (``unknown_seat``).

    Example:
        >>> from munchkin_core import IllegalAction, new_game, parse_action
        >>> state = new_game(["Ann", "Bo", "Cy"])
        >>> parse_action(state, {"type": "pass"}, seat=1)
        Pass(seat=1)
        >>> try:
        ...     parse_action(state, {"type": "pass", "seat": 0}, seat=1)
        ... except IllegalAction as error:
        ...     print(error.code)
        wrong_seat
    """
    require_seat(state, seat)
    try:
        action = _structured(codec_for(state.rulebook), data, seat)
    except CodecError as error:
        malformed = refuse("malformed", "The action is malformed: {detail}.", detail=str(error))
        raise illegal(state, malformed) from error
    if action.seat != seat:
        raise illegal(state, refuse("wrong_seat", "You can act only for your own seat."))
    if refusal := form_refusal(state, action):
        raise illegal(state, refusal)
    return action
