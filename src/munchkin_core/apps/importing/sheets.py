"""A table of plain text, which every format is read into, and the limits on its size."""

import html
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Final

from attrs import frozen

from munchkin_core.model.errors import SetupError
from munchkin_core.model.words import quote

MOST_SHEETS: Final = 50
HEADER_WITHIN: Final = 50
"""The header is among this many first rows that are not empty."""
MOST_ROWS: Final = 10_000
MOST_COLUMNS: Final = 200
LONGEST_CELL: Final = 4000
MOST_CHARACTERS: Final = 3_000_000
"""In all the sheets together. An empty cell or row counts as one character."""

_BREAK: Final = re.compile(r"</?(?:br|p|div|li|ul|ol|hr|h\d)(?:[\s/][^<>]*)?>", re.IGNORECASE)
_STYLE: Final = re.compile(
    r"</?(?:a|b|i|u|em|strong|span|font|small|big|sub|sup|center)(?:\s[^<>=]*=[^<>]*)?\s?/?>",
    re.IGNORECASE,
)
_ENTITY: Final = re.compile(r"&#?\w{1,30};")
_INVISIBLE: Final = re.compile(
    "\x1b\\[[0-9;]*m|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_CONTROL: Final = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


@frozen
class Sheet:
    """The rows that are not empty, each with the number that the user's editor shows for it."""

    title: str
    rows: Sequence[tuple[int, Sequence[str]]]
    is_json: bool = False
    """If so, row 0 holds the keys, and the others are the array's entries."""

    def place(self, row: int | None, column: int | None = None, header: str = "") -> str:
        """Name a row, a column or a cell, such as ``row 3, column C ('Level')``."""
        parts = [f"sheet {quote(self.title)}"] if self.title else []
        if row:
            parts.append(f"{'entry' if self.is_json else 'row'} {row}")
        if column is not None and self.is_json:
            parts.append(f"key {quote(header)}")
        elif column is not None:
            parts.append(f"column {_letters(column)}" + (f" ({quote(header)})" if header else ""))
        return ", ".join(parts)


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


class SheetMaker:
    """Makes the sheets of one file, and keeps them within the limits together."""

    def __init__(self) -> None:
        self._sheets = self._rows = self._characters = 0

    def sheet(
        self, title: str, rows: Iterable[Sequence[object]], *, is_json: bool = False
    ) -> Sheet:
        """Return a sheet with each value as plain text. Raises ``SetupError`` over a limit."""
        self._sheets += 1
        if self._sheets > MOST_SHEETS:
            raise SetupError(f"it has more than {MOST_SHEETS} sheets.")
        kept: list[tuple[int, Sequence[str]]] = []
        sheet = Sheet(title, kept, is_json)
        for number, values in enumerate(rows, 0 if is_json else 1):
            cells = ["" if value is None else str(value) for value in values]
            self.count(1 + len(cells) + sum(map(len, cells)))
            for at, cell in enumerate(cells):
                if len(cell) > LONGEST_CELL:
                    where = sheet.place(number, None if is_json else at)
                    raise SetupError(f"{where}: a cell has more than {LONGEST_CELL:,} characters.")
            cells = [cell and _plain(cell) for cell in cells]
            if any(cells[MOST_COLUMNS:]):
                raise SetupError(f"it has more than {MOST_COLUMNS} columns.")
            if any(cells):
                kept.append((number, cells[:MOST_COLUMNS]))
                self._rows += 1
            if self._rows > MOST_ROWS:
                raise SetupError(f"it has more than {MOST_ROWS:,} rows.")
        return sheet

    def count(self, characters: int) -> None:
        """Count some characters against the limit."""
        self._characters += characters
        if self._characters > MOST_CHARACTERS:
            raise SetupError(f"it has more than {MOST_CHARACTERS:,} characters and empty cells.")


def _plain(text: str) -> str:
    """Return a cell without HTML, invisible characters, extra spaces and empty lines."""
    text = _STYLE.sub("", _BREAK.sub("\n", text))
    text = _INVISIBLE.sub("", _ENTITY.sub(lambda entity: html.unescape(entity[0]), text))
    lines = unicodedata.normalize("NFC", _CONTROL.sub(" ", text)).splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))
