"""Reads an .xlsx workbook into sheets, with openpyxl."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any, Final
from xml.etree.ElementTree import iterparse

from munchkin_core.apps.importing.report import Report
from munchkin_core.apps.importing.sheets import Sheet, SheetMaker
from munchkin_core.model.errors import SetupError
from munchkin_core.model.words import quote
from munchkin_core.simulation._extras import import_extra

MOST_UNPACKED: Final = 20_000_000


def workbook_sheets(data: bytes, report: Report) -> list[Sheet]:
    """Return a workbook's visible sheets. A formula gives the result that was saved with it."""
    openpyxl = import_extra("openpyxl", "xlsx")
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):  # about styles and other parts not read
            results, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
                for data_only in (True, False)
            )
            maker, sheets = SheetMaker(), []
            for page, source in zip(results.worksheets, formulas.worksheets, strict=True):
                if page.sheet_state == "visible":
                    rows = _filled(_rows(page, source), _merged(page, openpyxl, maker))
                    sheets.append(maker.sheet(page.title, rows))
                else:
                    report.note(f"sheet {quote(page.title)}", "it is hidden, and was left out")
            return sheets
    except SetupError:
        raise
    except Exception as error:  # openpyxl raises errors of many types for a damaged file
        raise SetupError(
            f"it cannot be read as an .xlsx workbook ({quote(str(error))}); "
            "save it again as .xlsx or CSV."
        ) from error


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > MOST_UNPACKED:
            raise SetupError(f"it is larger than {MOST_UNPACKED:,} bytes when it is unpacked.")
        for part in parts:
            with archive.open(part) as file:
                if b"<!ENTITY" in file.read(part.file_size).replace(b"\0", b""):
                    raise ValueError("it declares XML entities")  # they can expand without limit


def _rows(page: Any, source: Any) -> Iterator[list[object]]:
    """Yield each row's values. A formula with no saved result gives its own text."""
    page.reset_dimensions()  # some programs write a wrong size
    source.reset_dimensions()
    for cells, formulas in zip(page.rows, source.values, strict=True):
        yield [
            (formula if isinstance(formula, str | None) else "=FORMULA")
            if cell.value is None and cell.data_type == "n"
            else cell.value
            for cell, formula in zip(cells, formulas, strict=True)
        ]


def _merged(page: Any, openpyxl: Any, maker: SheetMaker) -> dict[int, list[int]]:
    """Return, for each row's number, the columns in which it is merged with the row above."""
    found: dict[int, list[int]] = {}
    with page._get_source() as xml:  # the read-only mode does not list merged cells
        for _, element in iterparse(xml):
            if element.tag.endswith("}mergeCell"):
                left, top, _, bottom = openpyxl.utils.range_boundaries(element.get("ref"))
                maker.count(max(bottom - top, 0) * left)
                for row in range(top + 1, bottom + 1):
                    found.setdefault(row, []).append(left - 1)
            element.clear()
    return found


def _filled(rows: Iterator[list[object]], merged: dict[int, list[int]]) -> Iterator[list[object]]:
    """Repeat a merged cell's value in each of its rows, unless that row is empty."""
    above: list[object] = []
    for number, row in enumerate(rows, 1):
        is_empty = all(value is None for value in row)
        for column in merged.get(number, ()):
            row += [None] * (column + 1 - len(row))
            row[column] = above[column] if column < len(above) else None
        above = row
        yield [] if is_empty else row
