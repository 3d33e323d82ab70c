"""The same list gives the same cards in each format, and a file over a limit is refused."""

import io
import json
import sys
import zipfile

import pytest

from tests.importing.lists import (
    CARDS,
    ROWS,
    RUSSIAN,
    cards,
    imported,
    refusal,
    separated,
    workbook,
)


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_separators_and_encodings(separator, encoding):
    rows = [["My cards, part 1; draft"], [], *ROWS[:3], [""] * 10, *ROWS[3:]]
    assert cards(separated(rows, separator, "\r\n").encode(encoding)) == CARDS


def test_column_order_and_letter_case():
    rows = [[*(cell.upper() for cell in row[:0:-1]), row[0]] for row in ROWS]
    assert cards(separated(rows)) == CARDS


@pytest.mark.parametrize(
    ("encoding", "given"), [("utf-8", None), ("cp1251", None), ("koi8-r", "koi8-r")]
)
def test_a_russian_list(encoding, given):
    assert cards(RUSSIAN.encode(encoding), encoding=given) == [
        {
            "kind": "monster",
            "id": "король_моли",
            "name": "Король моли",
            "level": 6,
            "treasures": 2,
            "undead": True,
            "todo": "Bad Stuff: Потеряй броник.",
        },
        {"kind": "race", "id": "гном", "copies": 3},
        {
            "kind": "item",
            "id": "ёршик",
            "bonus": 4,
            "gold": 1200,
            "slot": "two_hands",
            "big": True,
            "for_class": "гном",
        },
    ]


def test_json():
    entries = [{k: v or None for k, v in zip(ROWS[0], row, strict=True)} for row in ROWS[1:]]
    assert cards(json.dumps(entries)) == cards(json.dumps({"v": 1, "cards": entries})) == CARDS


def test_json_values_and_html():
    moth = {"cardName": "Moth", "lvl": 2.0, "treasureCount": 0, "isUndead": True, "gold": None}
    moth["text"] = ['<p>Eats "wool" &amp; <b>silk</b>.</p>', "Ignores levels <3 and >8. \\"]
    assert cards(json.dumps({"monsters": [{**moth, "flavour": "<i>Dusty.</i>"}]})) == [
        {
            "kind": "monster",
            "id": "moth",
            "level": 2,
            "treasures": 0,
            "undead": True,
            "flavor": "Dusty.",
            "todo": 'Eats "wool" & silk.\nIgnores levels <3 and >8. \\',
        }
    ]


def test_tab_separated_text_needs_no_quoting():
    assert cards('name\ttype\n"Lucky" Hat\titem\n')[0]["name"] == '"Lucky" Hat'


def test_a_workbook_with_merged_cells_and_several_sheets():
    def change(book):
        book["Loot"].merge_cells("A1:C1")
        book["Loot"].merge_cells("A3:A4")
        book["Old"].sheet_state = "hidden"

    loot = [["Box two"], ["Type", "Name", "Gold"], ["Potion", "Tea", 100.0], ["", "Jam", 0]]
    monsters = [["Name", "Level", "Treasures", "Undead"], ["Moth", 2.0, 1, True]]
    data = workbook({"Read me": [["Hi"]], "Loot": loot, "Monsters": monsters, "Old": ROWS}, change)
    moth = {"kind": "monster", "id": "moth", "level": 2, "treasures": 1, "undead": True}
    tea, jam = {"kind": "one_shot", "id": "tea", "gold": 100}, {"kind": "one_shot", "id": "jam"}
    assert cards(data) == [tea, jam, moth]
    assert imported(data).notes == [
        "sheet 'Old': it is hidden, and was left out",
        "sheet 'Loot', row 1: 'Box two' is above the header",
        "sheet 'Read me': it has no header, and was left out",
    ]
    assert cards(data, sheets=["monsters"]) == [moth]
    assert "no sheet 'Doors'; it has 'Read me', 'Loot', 'Monsters'" in refusal(
        data, sheets=["Doors"]
    )


def test_a_card_in_two_sheets_is_not_counted_twice():
    assert "choose sheets with --sheet" in refusal(workbook({"All": ROWS, "Some": ROWS[:2]}))


def edited(data, old, new):
    """Return a workbook with a change in the XML of its first sheet."""
    source = zipfile.ZipFile(io.BytesIO(data))
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            xml = source.read(name)
            target.writestr(name, xml.replace(old, new) if "/sheet1" in name else xml)
    return file.getvalue()


def test_a_formula_gives_its_saved_result():
    data = workbook({"Items": [["Name", "Gold"], ["Hat", "=2*200"]]})
    assert "row 2, column B ('Gold'): '=2*200' is a formula with no result" in refusal(data)
    assert cards(edited(data, b"</f>", b"</f><v>400</v>"))[0]["gold"] == 400


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (b"</sheetData>", b"", "cannot be read as an .xlsx"),
        (b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet', "declares XML entities"),
        (b"</sheetData>", b'</sheetData><mergeCell ref="Z1:Z999999"/>', "3,000,000 characters"),
    ],
)
def test_a_damaged_workbook(old, new, said):
    assert said in refusal(edited(workbook({"Cards": ROWS}), old, new))


def test_a_workbook_that_unpacks_too_large():
    data = edited(workbook({"Cards": ROWS}), b"<sheetData>", b" " * 20_000_000)
    assert refusal(data) == "it is larger than 20,000,000 bytes when it is unpacked."


def test_only_a_workbook_needs_the_extra(monkeypatch):
    data = workbook({"Cards": ROWS})
    assert cards(data) == CARDS
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    assert "needs openpyxl, from the 'xlsx' extra" in refusal(data)
    assert cards(separated(ROWS)) == CARDS


BAD_FILES = {
    "it is empty": b"",
    "a header, but no cards": b"name,type\n",
    "give --map Nom=name": b"Nom,Genre\nMite,Monstre\n",
    "line 3 is not valid CSV": b'name,type\n"Hat,item\nMop,item\n',
    "row 2, column C: the row is longer than the header": b"name,type\nHat,item,red\n",
    "line 2 is not utf-8 text": "name,type\nШляпа".encode() + b"\xff,item\n",
    "old .xls file": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "not valid JSON": b'[{"name": "Hat",]',
    "the key 'gold' twice": b'[{"name": "Hat", "gold": 100, "gold": 200}]',
    "entry 2 is not an object": b'[{"name": "Hat"}, 3]',
    "entry 1, key 'type': 'hut' is not understood": b'[{"name": "Hat", "type": "hut"}]',
    "row 2, column A: a cell has more than 4,000": b"name,type\n" + b"a" * 4001,
    "a cell of values has at most 300": b"name,type\nHat," + b"big " * 80,
    "more than 50 sheets": json.dumps({n: [] for n in range(51)}).encode(),
    "no row is a header": b"Title\n" * 50 + b"name,type\nHat,item\n",
    "more than 200 columns": b"name,type" + b",a" * 199,
    "more than 10,000 rows": b"name,type\n" + b"a\n" * 10_000,
}


@pytest.mark.parametrize("said", BAD_FILES)
def test_a_bad_file(said):
    assert said in refusal(BAD_FILES[said])
