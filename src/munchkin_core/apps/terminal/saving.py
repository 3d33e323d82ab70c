"""A game's save file. It never overwrites the file of another game."""

import contextlib
import itertools
from pathlib import Path
from typing import Final, Self

from munchkin_core import SetupError, records

_NAME: Final = "munchkin-save"
_OWNER_ONLY: Final = 0o600


def _fingerprint(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def _create_unused(folder: Path, stem: str) -> Path:
    """Create an empty file with an unused name, and return its path."""
    names = (
        f"{stem}-{number}.json" if number > 1 else f"{stem}.json" for number in itertools.count(1)
    )
    while True:
        path = folder / next(names)
        with contextlib.suppress(FileExistsError):
            path.touch(_OWNER_ONLY, exist_ok=False)
            return path


class SaveFile:
    """The path where one game is saved. It is ``temporary`` if the user did not choose it."""

    def __init__(self, path: Path, *, temporary: bool = False) -> None:
        self.path = path
        self.temporary = temporary
        self._fingerprint = _fingerprint(path)
        self._written: records.Record | None = None

    @classmethod
    def create(cls, path: Path | None) -> Self:
        """Create the file at ``path``, or under an unused name in the current folder.

        Raises ``SetupError`` if ``path`` exists or the file cannot be created.
        """
        try:
            if path is None:
                return cls(_create_unused(Path(), _NAME), temporary=True)
            path.touch(_OWNER_ONLY, exist_ok=False)
        except FileExistsError:
            raise SetupError(
                f"{str(path)!r} already exists; go on with it by --resume, or name another file."
            ) from None
        except OSError as error:
            raise SetupError(
                f"The game cannot be saved in {error.filename!r} ({error.strerror}); "
                "name another file with --save."
            ) from None
        return cls(path)

    def write(self, record: records.Record) -> None:
        """Save the game. Raises ``OSError``.

        If another program has written to the file, the game goes to a new file next to it.
        """
        now = _fingerprint(self.path)
        if now is not None and now != self._fingerprint:
            self.path = _create_unused(self.path.parent, self.path.stem)
            self._fingerprint = _fingerprint(self.path)
        elif now is not None and record is self._written:
            return
        try:
            records.save(self.path, record)
        finally:  # Ctrl-C may come just after the file was replaced
            self._fingerprint = _fingerprint(self.path)
        self._written = record

    def move_home(self) -> None:
        """Switch to a new file in the home folder, after a failed write. Raises ``OSError``."""
        self.path = _create_unused(Path.home(), _NAME)
        self._fingerprint = _fingerprint(self.path)

    def remove_if_temporary(self) -> None:
        """Remove the file if it is temporary. Call this when the game is over."""
        if self.temporary and _fingerprint(self.path) == self._fingerprint:
            with contextlib.suppress(OSError):
                self.path.unlink()
