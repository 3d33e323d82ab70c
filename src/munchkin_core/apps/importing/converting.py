"""Turns the bytes of a card list into the cards of a set."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from attrs import frozen

from munchkin_core.apps.importing.building import CardBuilder, kind_of
from munchkin_core.apps.importing.files import sheets_of
from munchkin_core.apps.importing.identities import Identities
from munchkin_core.apps.importing.report import Glossary, Report, Unclear, option
from munchkin_core.apps.importing.rows import Entry, RowReader
from munchkin_core.apps.importing.sheets import Sheet
from munchkin_core.model.errors import SetupError
from munchkin_core.model.words import name_from, quote
from munchkin_core.plugins.files.player_words import id_from

_Table = dict[str, Any]


@frozen
class Imported:
    """The cards as TOML tables, the notes for the user, and the other sets that limits name."""

    cards: list[_Table]
    notes: list[str]
    other_sets: list[str]


def convert(
    data: bytes,
    *,
    mapped: Sequence[tuple[str, str]] = (),
    encoding: str | None = None,
    sheets: Sequence[str] = (),
    kind: str | None = None,
) -> Imported:
    """Read a card list. Raises one ``SetupError`` that lists its problems."""
    words, report = Glossary(mapped), Report()
    chosen = _chosen(sheets_of(data, encoding, words, report), sheets)
    entries = list(_with_kinds(_entries(chosen, words, report), kind, report))
    own = [(e.name, id_from(e.name)) for e, its in entries if its in ("character_class", "race")]
    identities = Identities(own, words, report)
    built = [
        (entry, {"kind": its, **CardBuilder(entry, its, words, report).fields(identities)})
        for entry, its in entries
    ]
    cards = _with_ids(_merged(built, report), report)
    report.raise_problems()
    if not cards:
        raise SetupError("it has a header, but no cards.")
    report.notes += [f"{unused} matched nothing" for unused in words.unused()]
    return Imported(cards, report.notes, sorted(identities.other_sets))


def _chosen(sheets: list[Sheet], titles: Sequence[str]) -> list[Sheet]:
    for title in titles:
        if not any(sheet.title.casefold() == title.casefold() for sheet in sheets):
            known = ", ".join(quote(sheet.title) for sheet in sheets[:20] if sheet.title)
            raise SetupError(f"it has no sheet {quote(title)}; it has {known or 'no sheets'}.")
    wanted = {title.casefold() for title in titles}
    return [sheet for sheet in sheets if not wanted or sheet.title.casefold() in wanted]


def _entries(sheets: list[Sheet], words: Glossary, report: Report) -> list[Entry]:
    readers = [RowReader(sheet, words, report) for sheet in sheets]
    entries = [entry for reader in readers for entry in reader.entries()]
    if not any(reader.columns for reader in readers):
        rows = [[*filter(None, row)] for sheet in sheets for _, row in sheet.rows[:10]]
        if not (widest := max(rows, key=len, default=None)):
            raise SetupError("it is empty.")
        raise SetupError(
            "no row is a header, with a column for the name and one such as kind or level. "
            f"If {', '.join(map(quote, widest[:10]))} is the header, "
            f"give {option(widest[0], 'name')} and so on."
        )
    for reader in readers:
        if not reader.columns:
            report.note(reader.sheet.place(None), "it has no header, and was left out")
    return entries


def _with_kinds(
    entries: list[Entry], default: str | None, report: Report
) -> Iterator[tuple[Entry, str]]:
    for entry in entries:
        if entry.name and not id_from(entry.name):
            report.problem(entry.place_of("name"), "a name needs a letter or a digit")
        try:
            yield entry, kind_of(entry, default)
        except Unclear as error:
            if not entry.is_faulty:
                report.problem(entry.place_of("kind"), str(error))


def _merged(built: list[tuple[Entry, _Table]], report: Report) -> list[tuple[Entry, _Table]]:
    """Join the rows that have the same name and values into one card with copies."""
    cards: dict[tuple[str, str], tuple[Entry, _Table]] = {}
    for entry, table in built:
        copies = table.pop("copies", 1)
        same = (id_from(entry.name), repr(table).casefold())
        first, card = cards.setdefault(same, (entry, {"copies": 0, **table}))
        card["copies"] += copies
        repeats = f"{quote(entry.name)} is in {first.where} too"
        if first.sheet != entry.sheet:
            report.problem(entry.where, f"{repeats}; keep one, or choose sheets with --sheet")
        elif entry.marked_copies and entry.marked_copies != (first.marked_copies or 1):
            report.problem(entry.where, f"{repeats}, so its number may not be a count; use one row")
    return list(cards.values())


def _with_ids(cards: list[tuple[Entry, _Table]], report: Report) -> list[_Table]:
    """Give each card an id. Of cards with one name, a class or a race gets the plain id."""
    taken = {id_from(entry.name) for entry, _ in cards}
    seen, ids = Counter[str](), dict[int, str]()
    for entry, table in sorted(
        cards, key=lambda c: c[1]["kind"] not in ("character_class", "race")
    ):
        card = base = id_from(entry.name)
        seen[base] += 1
        if seen[base] > 1:
            while (card := f"{base[:90]}_{seen[base]}") in taken:
                seen[base] += 1
            taken.add(card)
            report.note(entry.where, f"a different card has this name too, so this one is {card!r}")
        ids[id(table)] = card
    return [_table(entry.name, ids[id(table)], table) for entry, table in cards]


def _table(name: str, card: str, fields: _Table) -> _Table:
    table = {"kind": fields["kind"], "id": card, "name": name, **fields}
    usual = {"name": name_from(card), "copies": 1}
    return {key: value for key, value in table.items() if value != usual.get(key)}
