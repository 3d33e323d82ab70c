"""The file that a game is kept in, which is never another game's."""

import contextlib
import itertools
from pathlib import Path
from typing import Final, Self

from munchkin_core import SetupError, records

_NAME: Final = "munchkin-save"
_OWNER_ONLY: Final = 0o600


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def _claim(folder: Path, stem: str) -> Path:
    """Create an empty file under a name that is free."""
    names = (
        f"{stem}-{number}.json" if number > 1 else f"{stem}.json" for number in itertools.count(1)
    )
    while True:
        path = folder / next(names)
        with contextlib.suppress(FileExistsError):
            path.touch(_OWNER_ONLY, exist_ok=False)
            return path


class SaveFile:
    """A path that belongs to one game. One that nobody asked for is ``temporary``."""

    def __init__(self, path: Path, *, temporary: bool = False) -> None:
        self.path = path
        self.temporary = temporary
        self._stamp = _stamp(path)
        self._written: records.Record | None = None

    @classmethod
    def create(cls, path: Path | None) -> Self:
        """Claim a path, or a free name in this folder. Raises ``SetupError``."""
        try:
            if path is None:
                return cls(_claim(Path(), _NAME), temporary=True)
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
        """Save a game: beside the path, if something else has written there. Raises ``OSError``."""
        now = _stamp(self.path)
        if now is not None and now != self._stamp:
            self.path = _claim(self.path.parent, self.path.stem)
            self._stamp = _stamp(self.path)
        elif now is not None and record is self._written:
            return
        try:
            records.save(self.path, record)
        finally:  # Ctrl-C may come just after the file was replaced
            self._stamp = _stamp(self.path)
        self._written = record

    def move_home(self) -> None:
        """Give up a path that cannot be written for one at home. Raises ``OSError``."""
        self.path = _claim(Path.home(), _NAME)
        self._stamp = _stamp(self.path)

    def tidy(self) -> None:
        """Remove a temporary file, once its game is over."""
        if self.temporary and _stamp(self.path) == self._stamp:
            with contextlib.suppress(OSError):
                self.path.unlink()
