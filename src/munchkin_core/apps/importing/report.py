"""What an import tells its user, and the words that the user explains with ``--map``."""

from collections.abc import Callable, Iterable
from typing import Final

from munchkin_core.apps.shell import quoted
from munchkin_core.model.errors import SetupError
from munchkin_core.model.words import printable

_MOST_SHOWN: Final = 20
IGNORE: Final = "ignore"


class Unclear(ValueError):
    """A cell or a row cannot be understood. The caller adds its place to the message."""


class Report:
    """The problems, which stop an import, and the notes, which do not."""

    def __init__(self) -> None:
        self._problems: dict[str, list[str]] = {}
        self.notes: list[str] = []

    def problem(self, where: str, text: str) -> None:
        """Add a problem. The same problem in many places is shown once."""
        self._problems.setdefault(text, []).append(where)

    def note(self, where: str, text: str) -> None:
        """Add a note."""
        self.notes.append(f"{where}: {text}" if where else text)

    def raise_problems(self) -> None:
        """Raise one ``SetupError`` that lists the problems, if there are any."""
        lines = [f"{_places(places)}: {text}" for text, places in self._problems.items()]
        if lines:
            raise SetupError("\n  ".join(["nothing was written.", *_shown(lines)]))


def _places(places: list[str]) -> str:
    more = f" and {len(places) - 3:,} more" if len(places) > 3 else ""
    return "; ".join(places[:3]) + more


def _shown(lines: list[str]) -> list[str]:
    """Return the first lines of a list, safe to print, and the number of the others."""
    more = [f"and {len(lines) - _MOST_SHOWN:,} more"] if len(lines) > _MOST_SHOWN else []
    return [*map(printable, lines[:_MOST_SHOWN]), *more]


def option(theirs: str, ours: str) -> str:
    """Return the ``--map`` option to type."""
    theirs = " ".join(theirs.split()) if len(theirs) <= 100 else "THEIRS"
    return f"--map{'=' if theirs.startswith('-') else ' '}{quoted(f'{theirs}={ours}')}"


class Glossary:
    """The ``--map`` options: our word for each of the user's words, in any letter case."""

    def __init__(self, pairs: Iterable[tuple[str, str]] = ()) -> None:
        self._pairs = [(theirs, ours.strip()) for theirs, ours in pairs]
        self._ours: dict[str, list[str]] = {}
        for theirs, ours in self._pairs:
            self._ours.setdefault(_key(theirs), []).append(ours)
        self._used: set[str] = set()
        self._for_columns: set[tuple[str, str]] = set()

    def column(self, header: str, is_column: Callable[[str], bool]) -> str | None:
        """Return the column that a header is mapped to."""
        return next(filter(is_column, self._ours.get(_key(header), ())), None)

    def keep_for_column(self, header: str, ours: str) -> None:
        """Record that an option names a column, so that it does not change the cells too."""
        self._used.add(_key(header))
        self._for_columns.add((_key(header), ours))

    def word(self, theirs: str) -> str:
        """Return the word that a cell, or a part of one, is mapped to, or else the word itself."""
        key = _key(theirs)
        for ours in self._ours.get(key, ()):
            if (key, ours) not in self._for_columns:
                self._used.add(key)
                return ours or IGNORE
        return theirs

    def unused(self) -> list[str]:
        """Return the options that matched nothing."""
        return [option(*pair) for pair in self._pairs if _key(pair[0]) not in self._used]


def _key(text: str) -> str:
    return " ".join(text.casefold().split())
