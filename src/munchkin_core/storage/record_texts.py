"""Records as JSON: in one text, or in pieces that are appended as the game goes on.

A piece is a whole document, or a *change*: the steps since an earlier revision, and a patch from
that revision's state to the new one. So opening a game never plays it again, and a corrected rule
cannot stop it from opening. A change is always in the format of the document before it.
"""

import re
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Any, Final

from munchkin_core.model.errors import LoadError
from munchkin_core.model.state import GameState
from munchkin_core.model.words import quote
from munchkin_core.storage import envelope
from munchkin_core.storage.envelope import (
    CHANGE,
    CHANGE_VERSION,
    LARGEST,
    RECORD,
    SAVE,
    VERSION,
    canonical,
)
from munchkin_core.storage.game_codecs import codec_for
from munchkin_core.storage.history import Record, Step, record_of, steps_after, steps_of
from munchkin_core.storage.patches import difference, patched
from munchkin_core.storage.rulebooks import open_rulebook, read_part, rulebook_json
from munchkin_core.storage.saves import loading, read_state, state_data, state_json
from munchkin_core.storage.soundness import check_history, history_problem, state_problem

_BLANK_LINES: Final = ("", "\n", "\r", "\r\n", b"", b"\n", b"\r", b"\r\n")
_WHOLE: Final = re.compile(rf'\{{"format":"({SAVE}|{RECORD})"')


def _steps_data(state: GameState, steps: tuple[Step, ...]) -> Any:
    events = (event for step in steps for event in step.events)
    envelope.require_loadable(history_problem(state, (), events))
    return codec_for(state.rulebook).unstructure(steps)


def _require_record(value: object, taker: str) -> None:
    if not isinstance(value, Record):
        raise TypeError(f"{taker} takes a Record, not {quote(value)}")


def dumps_record(record: Record) -> str:
    """Return a game with its whole history as JSON text.

    The text has the first state, each action with its events, the latest state and the cards'
    definitions. It holds every secret, so never send it to a player. ``loads_record()`` reads it.

    The text grows with the game. To store a game after every action, use ``dumps_piece()``. To
    store it without its history, use ``dumps()``.

    Args:
        record: The record to write.

    Returns:
        One line of JSON, in ASCII.

    Raises:
        TypeError: If ``record`` is not a ``Record``.
        PluginError: If a set has stored a value of a class that it does not declare.
        MunchkinError: If the result would not load, for example because it is over the size limits.

    Example:
        >>> from munchkin_core import new_game
        >>> from munchkin_core.actions import Pass
        >>> from munchkin_core.records import Record, dumps_record, loads_record
        >>> record = Record(new_game(["Ann", "Bo", "Cy"])).apply(Pass(0))
        >>> loads_record(dumps_record(record)) == record
        True
    """
    _require_record(record, "dumps_record")
    steps = canonical(_steps_data(record.state, steps_of(record)))
    parts = {
        "state": state_json(record.state),
        "first": state_json(record.first),
        "steps": steps,
        "rulebook": rulebook_json(record.state.rulebook),
    }
    return envelope.seal(RECORD, parts)


def _digest(data: object) -> str:
    return sha256(canonical(data).encode()).hexdigest()[:12]


def dumps_piece(record: Record, *, since: Record | None = None) -> str:
    """Return the new part of a record, as a piece of text to append to the stored game.

    Use it to store a game after every action. The piece has only the changes after ``since``, which
    are under 1 kB for an average action. One piece may cover several actions. Keep the pieces in
    order, and read them with ``loads_pieces()``. They hold secrets, as a save does.

    A piece holds the whole game if ``record`` does not continue ``since``, as after an undo. That
    also happens once after an upgrade has converted the stored game. Append such a piece like any
    other.

    Args:
        record: The record to store.
        since: The record that the stored pieces hold. It must be the same object that you last
            wrote or loaded. ``None`` is for the first piece, which holds the whole game.

    Returns:
        One line of JSON, in ASCII, with no line break at its end.

    Raises:
        TypeError: If ``record`` is not a ``Record``, or ``since`` is neither a ``Record`` nor
            ``None``.
        PluginError: If a set has stored a value of a class that it does not declare.
        MunchkinError: If the result would not load, for example because it is over the size limits.

    Example:
        >>> from munchkin_core import new_game
        >>> from munchkin_core.actions import Pass
        >>> from munchkin_core.records import Record, dumps_piece, loads_pieces
        >>> stored = Record(new_game(["Ann", "Bo", "Cy"]))
        >>> pieces = [dumps_piece(stored)]
        >>> record = stored.apply(Pass(0))
        >>> pieces.append(dumps_piece(record, since=stored))
        >>> len(pieces[1]) < 1000
        True
        >>> loads_pieces(pieces) == record
        True
    """
    _require_record(record, "dumps_piece")
    if since is not None:
        _require_record(since, "since")
    if since is None or (steps := steps_after(since, record)) is None:
        return dumps_record(record)
    envelope.require_loadable(state_problem(record.state))
    old, new = state_data(since.state), state_data(record.state)
    change = {
        "format": CHANGE,
        "version": CHANGE_VERSION,
        "since": since.state.revision,
        "steps": _steps_data(record.state, steps),
        "patch": difference({**old, "events": []}, {**new, "events": []}),
        "state": _digest(new),
    }
    return envelope.within_limits(RECORD, canonical({**change, "checksum": _digest(change)}))


def loads_record(text: str | bytes, *, plugins: Sequence[object] = ()) -> Record:
    """Return the record in the text of a record or of a save.

    Nothing is replayed, so a record still opens after a rule of the game has been corrected. To
    read a file, use ``load()``. To read a game that was stored in pieces, use ``loads_pieces()``.

    Args:
        text: The text from ``dumps_record()`` or ``dumps()``. It may have up to 64,000,000
            characters.
        plugins: The game's sets that are not installed, as for ``loads()``.

    Returns:
        The record. A save gives a record with no actions.

    Raises:
        LoadError: If the text is not a record or a save, is damaged or too large, has a newer
            format, or needs a set that is not found. The message names the cause.

    Example:
        >>> from munchkin_core import new_game
        >>> from munchkin_core.actions import Pass
        >>> from munchkin_core.records import Record, dumps_record, loads_record
        >>> text = dumps_record(Record(new_game(["Ann", "Bo", "Cy"])).apply(Pass(0)))
        >>> loads_record(text).actions
        (Pass(seat=0),)
    """
    with loading():
        return _record(text, (), plugins)


def loads_pieces(pieces: Iterable[str | bytes], *, plugins: Sequence[object] = ()) -> Record:
    """Return the record of a game that was stored in pieces.

    Nothing is replayed. Only the last piece that holds the whole game is read, with the pieces
    after it. If the last pieces are missing, the game opens as it was before them.

    Args:
        pieces: The texts from ``dumps_piece()``, in the order in which they were written. An open
            file with one piece on each line works too, and empty lines are skipped. The first piece
            may also be any save or record.
        plugins: The game's sets that are not installed, as for ``loads()``.

    Returns:
        The record. Give it to ``dumps_piece()`` as ``since`` when you store the next piece.

    Raises:
        LoadError: If a piece is damaged, repeated, out of order or of another game, or the first
            piece or one in the middle is missing. Also if ``pieces`` is a single text, or for any
            cause that ``loads_record()`` has.

    Example:
        >>> from munchkin_core import new_game
        >>> from munchkin_core.actions import Pass
        >>> from munchkin_core.records import Record, dumps_piece, loads_pieces
        >>> first = Record(new_game(["Ann", "Bo", "Cy"]))
        >>> with open("game.jsonl", "a") as file:
        ...     print(dumps_piece(first), file=file)
        ...     print(dumps_piece(first.apply(Pass(0)), since=first), file=file)
        >>> with open("game.jsonl") as file:
        ...     record = loads_pieces(file)
        >>> record.actions
        (Pass(seat=0),)
    """
    if isinstance(pieces, str | bytes) or not isinstance(pieces, Iterable):
        raise LoadError(f"loads_pieces takes a list of texts, not {type(pieces).__name__}.")
    changes: list[tuple[int, dict[str, Any]]] = []
    numbered = [(n, text) for n, text in enumerate(pieces, 1) if text not in _BLANK_LINES]
    with loading():
        for number, text in reversed(numbered):
            if (change := _change(number, text)) is None:
                return _record(text, changes[::-1], plugins)
            changes.append((number, change))
        raise LoadError("The stored game's first piece is missing.")


def _change(number: int, text: str | bytes) -> dict[str, Any] | None:
    """Return the change in a piece, or ``None`` if the piece is a whole game."""
    if isinstance(text, str) and _WHOLE.match(text):
        return None
    try:
        data = envelope.read_json(text, LARGEST[RECORD])
    except LoadError as error:
        raise LoadError(f"Piece {number}: {error}") from error
    if type(data) is dict and data.get("format") in (SAVE, RECORD):
        return None
    if type(data) is not dict or data.get("format") != CHANGE:
        raise LoadError(f"Piece {number} is no piece of a game.")
    if data.get("version") != CHANGE_VERSION:
        version = quote(data.get("version"))
        raise LoadError(
            f"Piece {number} has the format version {version}. Upgrade munchkin-engine."
        )
    if data.pop("checksum", None) != _digest(data):
        raise LoadError(f"Piece {number} has been edited or damaged: its checksum does not match.")
    return data


def _changed(parts: dict[str, Any], changes: Sequence[tuple[int, Any]]) -> dict[str, Any]:
    """Return the parts of a document, as they were written, with changes applied."""
    state, steps = parts["state"], [*parts.get("steps", ())]
    for number, change in changes:
        if change["since"] != state["revision"]:
            raise LoadError(
                f"Piece {number} follows revision {quote(change['since'])}, but the pieces before "
                f"it end at {quote(state['revision'])}: one is missing, repeated or out of order."
            )
        try:
            state = patched(state, change["patch"])
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise LoadError(f"Piece {number} is of another game.") from error
        steps += change["steps"]
    if steps:
        state = {**state, "events": steps[-1]["events"]}
    if _digest(state) != changes[-1][1]["state"]:
        raise LoadError("The pieces are not all of the same game.")
    return {"first": parts["state"], **parts, "steps": steps, "state": state}


def _record(text: object, changes: Sequence[tuple[int, Any]], plugins: Sequence[object]) -> Record:
    amend = (lambda parts: _changed(parts, changes)) if changes else None
    document = envelope.unseal(text, LARGEST[RECORD], amend)
    book, parts = open_rulebook(document, plugins)
    first = state = read_state(book, parts, "state")
    steps: tuple[Step, ...] = ()
    if document.format == RECORD:
        first = read_state(book, parts, "first")
        steps = read_part(codec_for(book), parts["steps"], tuple[Step, ...], "steps")
        _check_ends(first, steps, state)
        check_history(state, (s.action for s in steps), (e for s in steps for e in s.events))
    is_as_stored = (
        document.version == VERSION
        and [(s["name"], s.get("version")) for s in document.parts["rulebook"]["sets"]]
        == [(info.name, info.version) for info in book.sets]
        and document.parts["state"] == state_data(state)
    )
    return record_of(first, steps, state, converted=not is_as_stored)


def _check_ends(first: GameState, steps: Sequence[Step], state: GameState) -> None:
    names = [[player.name for player in end.players] for end in (first, state)]
    if names[0] != names[1] or first.options != state.options:
        raise LoadError("The record's first and latest states are of different games.")
    if first.revision + len(steps) != state.revision:
        raise LoadError(
            f"The record has {len(steps)} actions, "
            f"but runs from revision {first.revision} to {state.revision}."
        )
    if steps[-1].events != state.events if steps else first != state:
        raise LoadError("The record's latest state is not where its actions end.")
