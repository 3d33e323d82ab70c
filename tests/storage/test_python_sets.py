"""A set that is given as the path of a Python file."""

import pickle

import pytest

from munchkin_core import PluginError, load_set, new_game
from munchkin_core.plugins.files.naming import resolve
from tests.example_plugins import BAKERY, swamp
from tests.plugins.planting import source


def test_a_file_is_imported_once_and_pickles_as_its_path(tmp_path):
    (path := tmp_path / "fen.PY").write_text(source("fen", "Item('reed')"))
    fen = resolve(path)
    assert list(new_game(["Ann", "Bo"], sets=[fen]).rulebook.cards) == ["fen/reed"]
    assert resolve(str(path)) is fen
    assert pickle.loads(pickle.dumps(fen)) is fen


def test_a_file_that_fails_is_named_and_can_be_tried_again(tmp_path):
    (path := tmp_path / "fen.py").write_text("raise SystemExit('not yet')")
    with pytest.raises(PluginError, match=r"fen\.py' cannot be imported: .*not yet"):
        resolve(path)
    path.write_text(source("fen"))
    assert resolve(path).munchkin_set().name == "fen"


def test_other_names_are_toml_files_or_are_left_as_they_are(tmp_path):
    (path := tmp_path / "BAKERY.TOML").write_bytes(BAKERY.read_bytes())
    assert resolve(str(path)) == load_set(BAKERY)
    assert (resolve("wild_west"), resolve(swamp)) == ("wild_west", swamp)
