"""Finds the cards among a sheet's titles, headers and headings, and reads their cells."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from attrs import Factory, define

from munchkin_core.apps.importing.columns import Column, columns_of
from munchkin_core.apps.importing.facts import Fact, facts_in
from munchkin_core.apps.importing.report import IGNORE, Glossary, Report, Unclear, option
from munchkin_core.apps.importing.sheets import HEADER_WITHIN, Sheet
from munchkin_core.apps.importing.vocabulary import BLANK, FACTS, TOTALS, key
from munchkin_core.model.words import quote

_LONGEST_NAME: Final = 200
_COPIES: Final = re.compile(
    r" ?[(\[][xх×]? ?(\d{1,4}) ?(?:[xх×]|copies|copy|pcs|шт\.?)?[)\]]$"
    r"|(?: [xх]| ?×) ?(\d{1,4})$| (\d{1,4}) ?(?:[xх×]|шт\.?)$|^(\d{1,4}) ?[xх×] ",
    re.IGNORECASE,
)
_FORMULA: Final = re.compile(r"=[^=\s]|#(?:REF!|NAME\?|VALUE!|DIV/0!|NUM!|ERROR!|N/A|ИМЯ\?|ЗНАЧ!)")
_RULED: Final = re.compile(r"[-=*#_~–—]{2}.*[-=*#_~–—]{2}$")
"""A heading between rules, such as "--- Loot ---"."""
_NAMED_AS_KIND: Final = ("wandering_monster", "half_breed", "super_munchkin", "cheat", "twin")
"""A row that has only the name of one of these kinds is a card, and not a heading."""


@define
class Entry:
    """What one row says about a card."""

    where: str
    sheet: str
    name: str = ""
    marked_copies: int | None = None
    """The copies that a mark in its name gives."""
    facts: list[Fact] = Factory(list)
    usual_kind: str | None = None
    """The kind that its heading, its header or its sheet's title gives."""
    places: dict[str, str] = Factory(dict)
    """The place of its cell in the first column of each meaning."""
    is_faulty: bool = False

    def place_of(self, meaning: str) -> str:
        """Name the cell of a column, or the row if there is no such column."""
        return self.places.get(meaning, self.where)


class RowReader:
    """Reads one sheet from top to bottom."""

    def __init__(self, sheet: Sheet, words: Glossary, report: Report) -> None:
        self.sheet, self.words, self.report = sheet, words, report
        self.columns: list[Column] = []
        self._unused: set[int] = set()
        self._heading = self._heading_in(sheet.title)
        self._has_written_kinds = False

    def entries(self) -> Iterator[Entry]:
        """Yield an entry for each card. If ``columns`` stays empty, the sheet has no header."""
        above: list[tuple[int, str]] = []
        for number, row in self.sheet.rows:
            if not self.columns and len(above) == HEADER_WITHIN:
                return
            cells = ["" if _is_blank(cell) else cell for cell in row]
            if not (filled := [cell for cell in cells if cell]) or self._take_header(number, row):
                continue
            is_alone = len(filled) == 1 and (cells[0] or not self._has_kind(cells))
            heading = self._heading_in(filled[0]) if is_alone else None
            is_heading = heading or (is_alone and _RULED.match(filled[0]))
            if is_heading:
                self._heading, self._has_written_kinds = heading, False
            if not self.columns:
                above.append((number, filled[0]))
            elif is_heading or self._is_remark(cells, filled):
                self.report.note(self.sheet.place(number), f"{quote(filled[0])} is not a card")
            else:
                entry = self._entry(number, cells)
                if is_alone and self._has_written_kinds:  # it may be a heading that we do not know
                    entry.usual_kind = None
                elif not is_alone:
                    self._has_written_kinds = self._has_kind(cells)
                yield entry
        for number, text in above if self.columns else ():
            self.report.note(self.sheet.place(number), f"{quote(text)} is above the header")

    def _heading_in(self, text: str) -> tuple[str, str | int] | None:
        fact = FACTS.get(key(self.words.word(text)))
        is_heading = fact and fact[0] in ("kind", "deck", "slot") and fact[1] not in _NAMED_AS_KIND
        return fact if is_heading else None

    def _take_header(self, number: int, row: Sequence[str]) -> bool:
        """Use a row as the header if it is one. A sheet can hold several tables."""
        if [*row] == [column.header for column in self.columns]:
            return True
        is_card = self.sheet.is_json or self._has_kind(row) or any(map(str.isdecimal, row))
        if self.columns and is_card:
            return False
        if not (columns := columns_of(row, self.words)):
            return False
        known = sum(bool(column.meaning) for column in columns)
        if self.columns and known <= sum(map(bool, row)) / 2:
            return False
        self.columns, self._unused = columns, set()
        for column in columns:
            if column.mapped_to is not None:
                self.words.keep_for_column(column.header, column.mapped_to)
        return True

    def _is_remark(self, cells: list[str], filled: list[str]) -> bool:
        """Return whether a row is a total, a comment, or a row that the user leaves out."""
        pairs = zip(self.columns, cells, strict=False)
        names = [cell for column, cell in pairs if column.meaning == "name" and cell]
        if self.words.word((names or filled)[0]) == IGNORE:
            return True
        is_remark = key(filled[0]) in TOTALS or filled[0].startswith(("# ", "//", "```"))
        return is_remark and not self._has_kind(cells)

    def _has_kind(self, cells: Sequence[str]) -> bool:
        pairs = zip(self.columns, cells, strict=False)
        return any(column.meaning == "kind" and key(cell) in FACTS for column, cell in pairs)

    def _entry(self, number: int, cells: list[str]) -> Entry:
        entry = Entry(self.sheet.place(number), self.sheet.title)
        if self._heading and self._heading[0] != "deck":
            entry.usual_kind = str(self._heading[1]) if self._heading[0] == "kind" else "item"
        for at in range(max(len(cells), len(self.columns))):
            column = self.columns[at] if at < len(self.columns) else Column("", "")
            text = cells[at] if at < len(cells) else ""
            if not (text or column.meaning in ("name", "kind", "level", "treasures")):
                continue
            where = self.sheet.place(number, at, column.header)
            entry.places.setdefault(column.meaning, where)
            try:
                if text and column.meaning:
                    self._read(entry, text, column, where)
                elif text:
                    self._leave_out(at, column)
            except Unclear as error:
                self.report.problem(where, str(error))
                entry.is_faulty = True
        if not (entry.name or entry.is_faulty):
            self.report.problem(entry.place_of("name"), "the card has no name")
            entry.is_faulty = True
        if self._heading and self._heading[0] == "slot" and "slot" not in entry.places:
            entry.facts.append(Fact(*self._heading, entry.where, str(self._heading[1])))
        return entry

    def _leave_out(self, at: int, column: Column) -> None:
        if at >= len(self.columns) and not self.sheet.title:
            raise Unclear("the row is longer than the header; put quotes around text with commas")
        if at not in self._unused:
            self._unused.add(at)
            fix = f"to use it, give {option(column.header, 'COLUMN')} (--help lists the columns)"
            self.report.note(
                self.sheet.place(None, at, column.header),
                f"it was not used; {fix if column.header else 'it has no header'}",
            )

    def _read(self, entry: Entry, text: str, column: Column, where: str) -> None:
        source = f"{column.header}: {text}"
        if column.meaning == IGNORE:
            return
        if _FORMULA.match(text) and self.words.word(text) == text:
            raise Unclear(
                f"{quote(text)} is a formula with no result; "
                "correct it or calculate it in a spreadsheet program, and save the file"
            )
        if column.meaning == "name":
            _read_name(entry, " ".join(text.split()), column, where)
        elif column.meaning in ("text", "bad_stuff", "flavor"):
            entry.facts.append(Fact(column.meaning, text, where, source))
        elif column.meaning == "deck" and FACTS.get(key(text), ("",))[0] == "deck":
            entry.facts.append(Fact(*FACTS[key(text)], where, source))
        else:
            found = dict.fromkeys(facts_in(text, column, self.words))
            entry.facts += [Fact(field, value, where, source) for field, value in found]


def _is_blank(cell: str) -> bool:
    return not cell.strip("-–—−_: ") or cell.casefold() in BLANK


def _read_name(entry: Entry, name: str, column: Column, where: str) -> None:
    if len(name) > _LONGEST_NAME:
        raise Unclear(f"a name has at most {_LONGEST_NAME} characters")
    if entry.name:
        raise Unclear(f"two columns hold names; give {option(column.header, IGNORE)} or the like")
    if (mark := _COPIES.search(name)) and mark[0] != name:
        entry.marked_copies = int(next(filter(None, mark.groups())))
        entry.facts.append(Fact("copies", entry.marked_copies, where, name))
        name = (name[: mark.start()] + name[mark.end() :]).strip()
    entry.name = name
    if column.fact and column.fact[0] == "kind":
        entry.usual_kind = str(column.fact[1])
