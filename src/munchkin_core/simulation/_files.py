"""The files that a run writes. A failure to write is a ``SetupError``."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from munchkin_core import SetupError

File = str | os.PathLike[str]


@contextmanager
def writing(path: File) -> Iterator[None]:
    """Name the file in an error that comes from writing it."""
    try:
        yield
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise SetupError(f"Cannot write {os.fspath(path)!r}: {reason}.") from error


def check_writable(*paths: File | None) -> None:
    """Check that the files can be written, without changing them or leaving a new file."""
    real = set()
    for path in paths:
        if path is None:
            continue
        if not isinstance(path, str | os.PathLike):
            raise SetupError(f"{path!r} is not the name of a file.")
        with writing(path):
            existed = os.path.lexists(path)
            if not Path(path).is_fifo():
                open(path, "ab").close()
            if not existed:
                os.remove(path)
        if os.path.realpath(path) in real:
            raise SetupError("The rows and the report need a file each.")
        real.add(os.path.realpath(path))


@contextmanager
def opened(path: File) -> Iterator[TextIO]:
    """Open a file for writing."""
    with writing(path):
        file = open(path, "w", encoding="utf-8", errors="replace", newline="")  # noqa: SIM115
    try:
        yield file
    finally:
        with writing(path):
            file.close()
