"""A set's wheel keeps its translations under the usual .gitignore, which load from a zip file."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from munchkin_core.apps.cli import main
from tests.example_plugins import EXAMPLES

SHOW = """
import munchkin_locations
from munchkin_core import describe, new_game, view
assert ".whl" in munchkin_locations.__file__
seen = view(new_game(["Ann", "Bo"], sets=["wild_west", "locations"]), 0)
print(describe(seen, next(c for c in seen.rulebook.cards if c.startswith("locations/")), "ru"))
"""


def wheel_of(folder):
    (folder / ".gitignore").write_text("*.mo\n*.pot\n")
    return next(
        WheelBuilder(str(folder)).build(directory=str(folder.parent), versions=["standard"])
    )


def test_a_new_set_keeps_its_catalog(tmp_path):
    assert main(["new-set", "bog", "--into", str(tmp_path)]) == 0
    catalog = Path("munchkin_bog/locale/ru/LC_MESSAGES/munchkin.mo")
    (tmp_path / "bog" / catalog).parent.mkdir(parents=True)
    (tmp_path / "bog" / catalog).touch()
    with zipfile.ZipFile(wheel_of(tmp_path / "bog")) as wheel:
        assert catalog.as_posix() in wheel.namelist()


@pytest.mark.parametrize("folder", ['files(__package__) / "locale"', '__file__ + "/../locale"'])
def test_the_example_speaks_russian_from_its_unopened_wheel(tmp_path, folder):
    project = shutil.copytree(EXAMPLES / "locations", tmp_path / "locations")
    module = project / "munchkin_locations" / "__init__.py"
    before, found, after = module.read_text("utf-8").partition('files(__package__) / "locale"')
    assert found
    module.write_text(before + folder + after, "utf-8")
    env = {**os.environ, "PYTHONPATH": wheel_of(project), "PYTHONIOENCODING": "utf-8"}
    text = subprocess.check_output([sys.executable, "-c", SHOW], env=env, encoding="utf-8")
    assert text.strip() and not any("a" <= letter <= "z" for letter in text)
