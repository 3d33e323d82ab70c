"""Saves and records as files."""

import errno
import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from munchkin_core.model.errors import LoadError
from munchkin_core.model.state import GameState
from munchkin_core.model.words import printable, quote
from munchkin_core.storage.envelope import LARGEST, RECORD
from munchkin_core.storage.history import Record
from munchkin_core.storage.record_texts import dumps_record, loads_record
from munchkin_core.storage.saves import dumps

_CANNOT_SYNC: Final = (errno.EACCES, errno.EPERM, errno.EINVAL, errno.ENOTSUP, errno.EBADF)
"""The errors of Windows, and of file systems that cannot sync a folder."""


def save(path: str | os.PathLike[str], game: Record | GameState) -> None:
    """Write a record or a state to a file.

    The write is atomic: even after a crash, the file has either the old game or the new one. The
    file holds every hand, so only its owner may read a new file. An existing file keeps its
    permissions. ``load()`` reads the file.

    Args:
        path: The file to create or to replace. Its folder must exist. A symbolic link is followed.
        game: A ``Record``, which is written as by ``dumps_record()``, or a ``GameState``, which is
            written as by ``dumps()``.

    Raises:
        OSError: If the file cannot be written, or the path names something other than a regular
            file.
        TypeError: If ``game`` is neither a record nor a state.
        PluginError: If a set has stored a value of a class that it does not declare.
        MunchkinError: If the result would not load, for example because it is over the size limits.

    Example:
        >>> from munchkin_core import new_game
        >>> from munchkin_core.actions import Pass
        >>> from munchkin_core.records import Record, load, save
        >>> record = Record(new_game(["Ann", "Bo", "Cy"])).apply(Pass(0))
        >>> save("game.json", record)
        >>> load("game.json") == record
        True
    """
    if not isinstance(game, Record | GameState):
        raise TypeError(f"save takes a Record or a GameState, not {quote(game)}")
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
    _sync(target.parent)


def _sync(folder: Path) -> None:
    """Write a folder's list of files to the disk, so that a power cut cannot undo the save."""
    try:
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
    except OSError as error:
        if error.errno not in _CANNOT_SYNC:
            raise


def load(path: str | os.PathLike[str], *, plugins: Sequence[object] = ()) -> Record:
    """Read a file that holds a record or a save, and return it as a record.

    Nothing is replayed. To read text instead of a file, use ``loads_record()``, or ``loads()`` for
    a save. ``load_set()`` reads a set of cards, and not a game.

    Args:
        path: The file, such as one that ``save()`` wrote.
        plugins: The game's sets that are not installed, as for ``loads()``.

    Returns:
        The record. A save gives a record with no actions. In both cases, the game is in
        ``Record.state``.

    Raises:
        LoadError: If the file is missing or cannot be read, or ``loads_record()`` refuses its
            content. The message names the file and the cause.

    Example:
        >>> from munchkin_core import new_game
        >>> from munchkin_core.records import load, save
        >>> save("game.json", new_game(["Ann", "Bo", "Cy"]))
        >>> load("game.json").state
        <GameState revision 0, setup: Ann 1, Bo 1, Cy 1>
    """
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
