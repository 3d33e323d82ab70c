"""Records as JSON, and saves and records as files."""

import errno
import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from munchkin_core.model.errors import LoadError
from munchkin_core.model.state import GameState
from munchkin_core.model.words import printable, quote
from munchkin_core.storage.envelope import (
    LARGEST,
    RECORD,
    SAVE,
    canonical,
    require_loadable,
    seal,
    unseal,
)
from munchkin_core.storage.game_codecs import codec_for
from munchkin_core.storage.history import Record, Step, record_of, steps_of
from munchkin_core.storage.rulebooks import open_rulebook, read_part, rulebook_json
from munchkin_core.storage.saves import dumps, loading, read_state, state_json
from munchkin_core.storage.soundness import check_history, history_problem


def dumps_record(record: Record) -> str:
    """Return a record as JSON: its first and latest states, and each action with its events.

    Raises the same errors as :func:`munchkin_core.dumps`.
    """
    if not isinstance(record, Record):
        raise TypeError(f"dumps_record takes a Record, not {quote(record)}")
    book, steps = record.state.rulebook, steps_of(record)
    events = (event for step in steps for event in step.events)
    require_loadable(history_problem(record.state, (), events))
    parts = {
        "state": state_json(record.state),
        "first": state_json(record.first),
        "steps": canonical(codec_for(book).unstructure(steps)),
        "rulebook": rulebook_json(book),
    }
    return seal(RECORD, parts)


def loads_record(text: str | bytes, *, plugins: Sequence[object] = ()) -> Record:
    """Return the record in a text of at most 64,000,000 characters.

    A save is read as a record with no actions. Nothing is replayed. ``plugins`` is as for
    :func:`munchkin_core.loads`. Raises ``LoadError``.
    """
    with loading():
        document = unseal(text, LARGEST[RECORD])
        book, parts = open_rulebook(document, plugins)
        state = read_state(book, parts, "state")
        if document.format == SAVE:
            return Record(state)
        first = read_state(book, parts, "first")
        steps = read_part(codec_for(book), parts["steps"], tuple[Step, ...], "steps")
        _check_ends(first, steps, state)
        check_history(state, (s.action for s in steps), (e for s in steps for e in s.events))
        return record_of(first, steps, state)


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


def save(path: str | os.PathLike[str], game: Record | GameState) -> None:
    """Write a record or a state to a file, atomically: a failure leaves the old file whole.

    The file holds every hand, so only its owner may read a new file. Raises ``OSError``.
    """
    text = dumps_record(game) if isinstance(game, Record) else dumps(game)
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "Not a regular file", os.fspath(path))
    try:
        _replace(target, text.encode())
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from error


def _replace(target: Path, content: bytes) -> None:
    handle, draft = tempfile.mkstemp(prefix=".munchkin-", suffix=".tmp", dir=target.parent)
    try:
        with open(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(handle)
        if target.exists():
            shutil.copymode(target, draft)
        os.replace(draft, target)
    finally:
        Path(draft).unlink(missing_ok=True)


def load(path: str | os.PathLike[str], *, plugins: Sequence[object] = ()) -> Record:
    """Return the record or the save in a file. Raises ``LoadError``, naming the file."""
    name = printable(os.fsdecode(path))
    try:
        with open(path, "rb") as file:
            content = file.read(LARGEST[RECORD] + 1)
    except (OSError, ValueError) as error:
        raise LoadError(f"{name}: {getattr(error, 'strerror', None) or error}.") from error
    try:
        return loads_record(content, plugins=plugins)
    except LoadError as error:
        raise LoadError(f"{name}: {error}") from error
