"""Reads a file into sheets. Its content decides the format, and not its name."""

import codecs
import csv
import io
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, Final

from munchkin_core.apps.importing.columns import columns_of
from munchkin_core.apps.importing.report import Glossary, Report
from munchkin_core.apps.importing.sheets import HEADER_WITHIN, MOST_COLUMNS, Sheet, SheetMaker
from munchkin_core.apps.importing.workbooks import workbook_sheets
from munchkin_core.model.errors import SetupError
from munchkin_core.model.words import quote
from munchkin_core.plugins.files.decoding import MARKS, Unreadable, bytes_of

MOST_BYTES: Final = 5_000_000
_OLD_OFFICE: Final = b"\xd0\xcf\x11\xe0"


def file_bytes(path: Path) -> bytes:
    """Read a file. Raises ``SetupError``, as all the functions here do."""
    try:
        return bytes_of(path, MOST_BYTES)
    except Unreadable as error:
        raise SetupError(f"{error}.") from error


def sheets_of(data: bytes, encoding: str | None, words: Glossary, report: Report) -> list[Sheet]:
    """Return the sheets in a workbook, in JSON or in separated text."""
    if data.startswith(b"PK\3\4"):
        return workbook_sheets(data, report)
    if data.startswith(_OLD_OFFICE):
        raise SetupError("it is an old .xls file, or has a password; save it as .xlsx or CSV.")
    text = _text(data, encoding or _encoding(data, report))
    if re.match(r'\s*(?:(?:```|//).*\n)?(\[\s*[\[\]{]|\{\s*["}])', text):
        return list(_json_sheets(text))
    return [_separated(text, words)]


def _encoding(data: bytes, report: Report) -> str:
    """Return the encoding that a byte-order mark declares, or UTF-8, or one of Windows."""
    if marked := next((name for mark, name in MARKS if data.startswith(mark)), None):
        return marked
    if data.count(0) > len(data) / 20:
        return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    text = data.decode(errors="replace")
    invalid, beyond_ascii = text.count("\ufffd"), len(text) - len(text.encode("ascii", "ignore"))
    if data.startswith(codecs.BOM_UTF8) or 2 * invalid <= beyond_ascii or text.encode() == data:
        return "utf-8"
    # A Russian word has only high bytes. A Western word has them among ASCII letters.
    russian = len(re.findall(rb"[\xc0-\xff]{3}", data))
    western = len(re.findall(rb"[a-zA-Z][\xc0-\xff]|[\xc0-\xff][a-zA-Z]", data))
    encoding = "windows-1251" if russian > western / 4 else "windows-1252"
    report.note("", f"the file was read as {encoding}; if letters look wrong, give --encoding")
    return encoding


def _text(data: bytes, encoding: str) -> str:
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise SetupError(
            f"line {line} is not {encoding} text; save the file as UTF-8, or give --encoding."
        ) from error
    except (LookupError, ValueError) as error:
        raise SetupError(f"there is no encoding {quote(encoding)}; try windows-1251.") from error
    if "\0" in (text := text.rstrip("\0")):
        raise SetupError("it has zero bytes, so it is not CSV, tab-separated text, JSON or .xlsx.")
    return text.lstrip("\ufeff")


def _separated(text: str, words: Glossary) -> Sheet:
    """Read text with the separator that gives the best header."""

    def rows(separator: str, **options: Any) -> Any:
        lines = io.StringIO(text, newline="")
        return csv.reader(lines, delimiter=separator, skipinitialspace=True, **options)

    def score(separator: str) -> tuple[int, int]:
        known = widest = 0
        with suppress(csv.Error):
            for row in islice(filter(any, rows(separator)), HEADER_WITHIN):
                columns = columns_of(row[:MOST_COLUMNS], words) or ()
                known = max(known, sum(bool(column.meaning) for column in columns))
                widest = max(widest, len(row))
        return known, widest

    separator = max(",;\t|", key=score)
    try:
        return SheetMaker().sheet("", reader := rows(separator, strict=True))
    except csv.Error as error:
        if separator == "\t":  # many programs write tab-separated text with no quoting
            with suppress(csv.Error):
                return SheetMaker().sheet("", rows(separator, quoting=csv.QUOTE_NONE))
        raise SetupError(
            f"line {reader.line_num} is not valid CSV ({error}); check the quotes up to there."
        ) from error


def _json_sheets(text: str) -> Iterator[Sheet]:
    """Yield a sheet for an array, or for each key of an object, as in ``{"monsters": [...]}``."""
    try:
        data = json.loads(text, object_pairs_hook=_object, parse_int=str, parse_float=str)
    except (json.JSONDecodeError, RecursionError) as error:
        raise SetupError(f"it is not valid JSON: {error}.") from error
    maker = SheetMaker()
    for title, entries in data.items() if isinstance(data, dict) else [("", data)]:
        is_list = isinstance(entries, list) and (not title or dict in map(type, entries))
        yield maker.sheet(title, _json_rows(entries if is_list else []), is_json=True)


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if found.setdefault(key, value) is not value:
            raise SetupError(f"an object has the key {quote(key)} twice.")
    return found


def _json_rows(entries: list[Any]) -> Iterator[list[object]]:
    for at, entry in enumerate(entries, 1):
        if not isinstance(entry, dict | None):
            raise SetupError(f'entry {at} is not an object, such as {{"name": "Ogre"}}.')
    keys = list(dict.fromkeys(key for entry in entries for key in entry or ()))
    yield [*keys]
    for entry in entries:
        yield [_json_cell((entry or {}).get(key)) for key in keys]


def _json_cell(value: object) -> object:
    if isinstance(value, list):
        return "\n".join(str(part) for part in value if part is not None)
    return value or None if isinstance(value, dict) else value
