"""Invented card lists, and ways to import them."""

import io
import tomllib

import openpyxl
import pytest

from munchkin_core import SetupError
from munchkin_core.apps.importing.converting import convert
from munchkin_core.apps.importing.writing import toml_of

ROWS = [
    [
        "Card name",
        "Type",
        "Level",
        "Treasures",
        "Bonus",
        "Price",
        "Slot",
        "Big?",
        "Qty",
        "Only for",
    ],
    ["Moth King", "Monster", "06", "2", "", "", "", "", "", ""],
    ["Gnome", "Race", "", "", "", "", "", "", "3", ""],
    ["Café Awning", "Item", "", "", "+4", "1,200 GP", "2 hands", "yes", "", "Gnomes only"],
    ["Flat Soda x2", "Potion", "", "", "+3", "No value", "", "no", "", ""],
    ["Wet Socks", "Curse", "", "", "", "", "", "", "", ""],
    ["Wet Socks", "Curse", "", "", "", "", "", "", "", ""],
]
CARDS = [
    {"kind": "monster", "id": "moth_king", "level": 6, "treasures": 2},
    {"kind": "race", "id": "gnome", "copies": 3},
    {
        "kind": "item",
        "id": "café_awning",
        "bonus": 4,
        "gold": 1200,
        "slot": "two_hands",
        "big": True,
        "for_class": "gnome",
    },
    {"kind": "one_shot", "id": "flat_soda", "copies": 2, "bonus": 3},
    {"kind": "trap", "id": "wet_socks", "copies": 2},
]
RUSSIAN = """\
Коробка 2;;;;;;;
;;;;;;;
Название карты;Колода;Вид;Ур.;Кол-во сокровищ;Цена;Свойства;Непотребство
Король моли;Дверь;Монстр;6;2;;андед;Потеряй броник.
Гном (3);Дверь;Раса;;;;;
Ёршик;Сокровище;Большая шмотка;;;1 200 голдов;"+4; в две руки; только для гномов";
"""


def separated(rows, separator=",", end="\n"):
    def cell(text):
        return f'"{text}"' if separator in text else text

    return "".join(separator.join(map(cell, row)) + end for row in rows)


def workbook(sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        page = book.create_sheet(title)
        for row in rows:
            page.append([None if value == "" else value for value in row])
    change(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


def imported(content, **options):
    return convert(content.encode() if isinstance(content, str) else content, **options)


def cards(content, **options):
    """Return the cards as they are read back from the TOML."""
    return tomllib.loads(toml_of("made", imported(content, **options).cards))["cards"]


def refusal(content, **options):
    with pytest.raises(SetupError) as caught:
        imported(content, **options)
    return str(caught.value)
