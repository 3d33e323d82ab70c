"""``munchkin import`` as a fuzzing target, in all its formats."""

import csv
import io
import json
import re
import zipfile
from pathlib import Path

from munchkin_core import SetupError
from munchkin_core.apps.importing.converting import convert
from munchkin_core.apps.importing.vocabulary import COLUMNS, FACTS, LABELS
from munchkin_core.apps.importing.writing import save, toml_of
from tests.importing.lists import ROWS, RUSSIAN, workbook

_TABLES = (ROWS, list(csv.reader(RUSSIAN.splitlines(), delimiter=";"))[2:])
_CELLS = (
    *("", "0", "1", "2", "-5", "+3", "1 000", "2.5", "9" * 30, "٣", "²", "x2", "(2)", "yes", "#"),
    *("not for", "only", "Dudes", "humans", "men", "or", "кроме", "a/b", "=A1", "Total", "İ", "ß"),
    *('"', '"""', "\\", "\n", "<br>", "&#0;", "&#x110000;", "\x1b", "\x7f", "\u2028", "я" * 150),
)
_WORDS = (*COLUMNS, *FACTS, *LABELS)


def _text(rows, rng):
    csv.writer(file := io.StringIO(), delimiter=rng.choice(",;\t")).writerows(rows)
    return file.getvalue().encode(rng.choice(["utf-8", "utf-16", "cp1251", "cp1252"]), "replace")


def _json(rows, rng):
    odd = (None, True, 1.5, 3, [], ["big", 2], {"a": 1}, "\ud800")
    rows = [
        rows[0],
        *([rng.choice(odd) if rng.random() < 0.01 else c for c in r] for r in rows[1:]),
    ]
    return json.dumps([dict(zip(rows[0], row, strict=False)) for row in rows[1:]]).encode()


def _xlsx(rows, rng):
    """Return a workbook, sometimes with a number or a word changed in its XML."""
    rows = [[cell.replace("\x1b", "") for cell in row] for row in [["Title"], *rows]]
    data = workbook({"Cards": rows}, lambda book: book["Cards"].merge_cells("A1:C1"))
    source = zipfile.ZipFile(io.BytesIO(data))
    with zipfile.ZipFile(file := io.BytesIO(), "w") as target:
        for name in source.namelist():
            parts = re.split(rb"(\w+)", source.read(name))
            if rng.random() < (0.4 if "sheet" in name else 0.02):
                parts[rng.randrange(len(parts))] = rng.choice([*parts, b"99999", b"C4", b"-1"])
            target.writestr(zipfile.ZipInfo(name), b"".join(parts))
    return file.getvalue()


def changed_list(rng):
    """Return a card list with a few changed cells, in any format."""
    rows = [list(row) for row in rng.choice(_TABLES)]
    for _ in range(rng.choice([1, 1, 2, 4])):
        row = rng.choice(rows)
        at = rng.randrange(len(row))
        pools = (_CELLS, _CELLS, _WORDS, [row[at]], rng.choice(rows))
        words = [rng.choice(rng.choice(pools)) for _ in range(rng.choice([1, 1, 2, 3]))]
        row[at] = rng.choice([" ", " ", "; ", ""]).join(words)
        if rng.random() < 0.2:
            rows.insert(rng.randrange(len(rows)), list(row))
    return rng.choice([_text, _text, _text, _json, _json, _xlsx])(rows, rng)


def imported_set(content, folder):
    """Return the TOML for a list, or ``None`` if it is refused. What converts must also load."""
    try:
        cards = convert(content).cards
    except SetupError as error:
        assert len(str(error)) < 20_000
        return None
    if sum(card.get("copies", 1) for card in cards) > 200:
        return None
    (path := Path(folder, "imported.toml")).unlink(missing_ok=True)
    save(toml_of("made", cards), path)
    return path.read_bytes()
