"""``munchkin import``, from a file to a game."""

from pathlib import Path

import pytest

from munchkin_core import load_set
from munchkin_core.apps.cli import main
from munchkin_core.apps.importing.vocabulary import FACTS
from tests.importing.lists import ROWS, separated
from tests.storage.games import fresh

IMPORT = ["import", "cards.csv", "--name", "attic"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(separated(ROWS))


def write(text):
    Path("cards.csv").write_text(text, encoding="utf-8")


def test_what_is_written_and_printed(capsys):
    write("Name,Level,Treasures,Text,Bad Stuff,Artist\nMoth (2),6,2,Flies.,Lose a hat.,Bo\n")
    assert main([*IMPORT, "--kind", "Monster", "--out", "a.toml"]) == 0
    assert Path("a.toml").read_text().splitlines()[2:] == [
        *("format = 1", "", "[set]", 'name = "attic"', "", "[[cards]]"),
        *('kind = "monster"', 'id = "moth"', "copies = 2", "level = 6", "treasures = 2"),
        *('todo = """', "Flies.", 'Bad Stuff: Lose a hat."""'),
    ]
    assert capsys.readouterr().out.splitlines()[:4] == [
        "Wrote a.toml. Definitions: 1. Cards, with copies: 2.",
        "Note: column F ('Artist'): it was not used; to use it, give --map Artist=COLUMN "
        "(--help lists the columns).",
        "The rules of these cards are still to be written, and are kept in their todo:",
        "  moth: 'Flies. Bad Stuff: Lose a hat.'",
    ]


def test_a_list_is_played_to_the_end(capsys):
    more = [
        ["Dust Bunny x20", "Monster", "1", "2"],
        ["Tidy Up x9", "Go up a level"],
        ["Broom x9", "1 hand", "", "", "2", "300", "", "", "", "not for Werewolves or Dudes"],
    ]
    write(separated([*ROWS, *more]))
    assert main(IMPORT) == 0
    # The status is 1 if nobody wins.
    assert main(["demo", "--sets", "attic.toml", "--players", "3", "--seed", "1"]) == 0
    assert "Dust Bunny" in capsys.readouterr().out


def test_every_kind_loads_with_every_column():
    kinds = sorted({value for field, value in FACTS.values() if field == "kind"})
    rows = [[f"A {kind}", kind, "2", "1", "2", "100", "hat", "yes", "", "men"] for kind in kinds]
    write(separated([ROWS[0], *rows]))
    assert main(IMPORT) == 0
    loaded = fresh(0, [load_set("attic.toml")]).rulebook.contents.cards
    assert sorted(card.tag for card in loaded) == kinds


def test_it_never_overwrites(capsys):
    Path("attic.toml").write_text("mine")
    assert main(IMPORT) == 2
    assert "attic.toml already exists; nothing was written." in capsys.readouterr().err
    assert Path("attic.toml").read_text() == "mine"


@pytest.mark.parametrize(
    ("text", "options", "said"),
    [
        ("name,type\nA,Big Bad\n", [], "give --map 'Big Bad=KIND'"),
        ("name,type\n" + "".join(f"{n} x999,race\n" for n in "ABCDEF"), [], "than 5,000 cards"),
        (None, ["--name", "My Set"], "A set's name is"),
        (None, ["--out", "attic.txt"], "ends in .toml"),
        (None, ["--out", "nowhere/attic.toml"], "cannot be written"),
        (None, ["--encoding", "runes"], "there is no encoding 'runes'"),
    ],
)
def test_bad_input_writes_nothing(text, options, said, capsys):
    write(text or separated(ROWS))
    assert main([*IMPORT, *options]) == 2
    assert said in capsys.readouterr().err
    assert [path.name for path in Path().iterdir()] == ["cards.csv"]


def test_a_file_that_is_missing_or_too_large(capsys):
    write("a" * 5_000_001)
    assert main(IMPORT) == main(["import", "gone.csv", "--name", "attic"]) == 2
    assert capsys.readouterr().err.splitlines() == [
        "munchkin import: cards.csv: it is larger than 5,000,000 bytes.",
        "munchkin import: gone.csv: No such file or directory.",
    ]
