"""The commands for authors, run as a user would."""

import pickle
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from munchkin_core import new_game
from munchkin_core.apps.cli.arguments import resolve_sets
from tests.example_plugins import BAKERY, EXAMPLES
from tests.plugins.planting import register, source

SWAMP = EXAMPLES / "small_set" / "munchkin_swamp.py"
LOCATIONS = EXAMPLES / "locations" / "munchkin_locations" / "__init__.py"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setenv("COLUMNS", "200")


def test_a_new_set_is_found_by_its_entry_point_passes_its_check_and_plays(munchkin, monkeypatch):
    status, out = munchkin("new-set", "haunted-mall")
    assert (status, out.splitlines()[1]) == (0, "  pip install -e ./haunted-mall")
    assert "is a folder, not an installed set" in munchkin("check", "haunted-mall")[1]

    folder = Path("haunted-mall").absolute()
    project = tomllib.loads((folder / "pyproject.toml").read_text())["project"]
    ((name, module),) = project["entry-points"]["munchkin.sets"].items()
    register(folder, project["name"], name, module)
    monkeypatch.syspath_prepend(folder)
    status, out = munchkin("check", "haunted-mall", "--games", 1)
    assert status == 0 and "passes" in out and "note" not in out
    for sets in (["haunted-mall"], ["wild_west", "haunted-mall"]):
        status, out = munchkin("demo", "--seed", 1, "--sets", *sets)
        assert status == 0 and "wins" in out


def test_a_new_set_passes_its_own_tests(munchkin):
    munchkin("new-set", "mall", "--into", "sets/mine")
    command = [sys.executable, "-m", "pytest", "-q"]
    done = subprocess.run(command, cwd="sets/mine/mall", capture_output=True, text=True)
    assert "2 passed" in done.stdout, done.stdout


def test_a_new_toml_set_passes_its_check(munchkin):
    assert munchkin("new-set", "mall", "--toml")[0] == 0
    status, out = munchkin("check", "mall.toml", "--games", 1)
    assert status == 0 and "Set 'mall' passes" in out and "note" not in out


@pytest.mark.parametrize(
    ("existing", "flags"), [("mall/notes.txt", []), ("mall", []), ("mall.toml", ["--toml"])]
)
def test_a_new_set_never_overwrites(munchkin, existing, flags):
    mine = Path(existing)
    mine.parent.mkdir(exist_ok=True)
    mine.write_text("mine")
    status, out = munchkin("new-set", "mall", *flags)
    assert status == 2 and "already exists" in out
    assert [(p, p.read_text()) for p in Path().rglob("*") if p.is_file()] == [(mine, "mine")]


@pytest.mark.parametrize(
    "name", ["", "My Set", "../up", "9lives", "mall-", "болото", "core", "engine", "wild-west"]
)
def test_a_name_that_could_not_be_installed_safely_writes_nothing(munchkin, name):
    status, out = munchkin("new-set", name)
    assert (status, len(out.splitlines())) == (2, 1)
    assert list(Path().iterdir()) == []


def test_a_new_set_that_cannot_be_finished_leaves_nothing(munchkin, monkeypatch):
    def full(*args, **kwargs):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_text", full)
    assert "No space left" in munchkin("new-set", "mall")[1]
    assert list(Path().iterdir()) == []


def test_cards_are_printed_once_each_with_their_text_and_then_the_table_rules(munchkin):
    status, out = munchkin("cards", BAKERY)
    assert status == 0
    assert "Custard Pie x2  [bakery/custard_pie]\n    One-shot item." in out
    assert out.count("[bakery/") == 8
    assert "-1 to run away" in out.partition("For the whole table")[2]


def test_cards_are_printed_in_another_language(munchkin):
    assert "Смоляные ямы  [locations/tar_pits]" in munchkin("cards", LOCATIONS, "--lang", "ru")[1]


def test_a_failed_check_is_status_one_and_the_next_set_is_still_tried(munchkin):
    Path("fen.py").write_text(source("fen", "Item('a', for_class='elf')", "Item('b', name='')"))
    status, out = munchkin("check", "fen.py", BAKERY, "--games", 0)
    assert status == 1
    assert "card 'fen/a': it refers to 'elf'" in out and "card 'fen/b': it has no name" in out
    assert "Set 'bakery' passes" in out


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["check", "nowhere"], "no set called 'nowhere'"),
        (["check", "no.toml"], "no.toml: No such file"),
        (["cards", "no.py"], "No such file"),
        (["cards", "wild_west", "--lang", "../x"], "not a language code"),
        (["cards", "wild_west", "--lang", "rus"], "The languages are: en, ru."),
        (["check", "wild_west", "--games", "-1"], "0 or more"),
        (["check", "wild_west", "--games", "few"], "a whole number"),
    ],
)
def test_bad_input_is_one_line_and_status_two(munchkin, words, said):
    status, out = munchkin(*words)
    assert (status, len(out.splitlines())) == (2, 1)
    assert said in out


def test_a_python_file_named_like_a_module_does_not_hide_it(munchkin):
    Path("pickle.py").write_text(source("pickle", "Item('gherkin')"))
    assert "Gherkin" in munchkin("cards", "pickle.py")[1]
    assert sys.modules["pickle"] is pickle


def test_files_can_be_sent_to_another_process():
    sets = resolve_sets([str(SWAMP), str(LOCATIONS), str(BAKERY), "wild_west"])
    script = (
        "import pickle, sys, munchkin_core as m\n"
        "sets = pickle.load(sys.stdin.buffer)\n"
        "print(m.new_game(['A', 'B'], sets=sets, seed=1).doors.draw)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], input=pickle.dumps(sets), capture_output=True, check=True
    )
    assert done.stdout.decode().strip() == str(new_game(["A", "B"], sets=sets, seed=1).doors.draw)


def test_the_vocabulary_lists_each_word_with_its_own_arguments(munchkin):
    status, out = munchkin("vocabulary")
    assert status == 0
    assert "  LoseLevels(count)\n      Go down in level, never below 1.\n" in out
    assert "  Monster(level, treasures, levels, undead, bad_stuff)\n" in out
    assert "  Slot: HEADGEAR, ARMOR, FOOTGEAR, ONE_HAND, TWO_HANDS\n" in out
    assert all(word in out for word in ("TrapHit", "Passed", "  Count(of, by)", "  Players(who, "))


def test_a_file_is_suggested_for_a_name_without_its_ending(munchkin, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "farm.toml").touch()
    status, out = munchkin("cards", "farm")
    assert (status, "Did you mean farm.toml?" in out) == (2, True)
