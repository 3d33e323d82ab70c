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
from munchkin_core.model.words import printable
from munchkin_core.storage.envelope import LARGEST, RECORD
from munchkin_core.storage.history import Record
from munchkin_core.storage.record_texts import dumps_record, loads_record
from munchkin_core.storage.saves import dumps

_CANNOT_SYNC: Final = (errno.EACCES, errno.EPERM, errno.EINVAL, errno.ENOTSUP, errno.EBADF)
"""The errors of Windows, and of file systems that cannot sync a folder."""


def save(path: str | os.PathLike[str], game: Record | GameState) -> None:
    """Write a record or a state to a file, atomically: it is always the old game or the new.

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
