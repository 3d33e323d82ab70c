"""The example plugins of each release still pass their own tests, with no line changed.

A folder's ``plugins.tar.xz`` holds the example plugins as they were released. Never edit it to make
this pass: an author's plugin would break in the same way.
"""

import subprocess
import sys
import tarfile

import pytest

from tests.compatibility import archive
from tests.example_plugins import EXAMPLES

RELEASES = [folder for folder in archive.folders() if (folder / "plugins.tar.xz").exists()]
MODULES = {
    "small_set": "munchkin_swamp",
    "locations": "munchkin_locations",
    "house_rules": "munchkin_house_rules",
    "mechanics": "vote",
}
"""Maps the folder of each example to a module in it."""

# Today's examples have the same module names, and may be installed.
CONFTEST = """
import importlib
from pathlib import Path

for name in {modules}:
    found = Path(importlib.import_module(name).__file__)
    assert found.is_relative_to(Path(__file__).parent), f"{{found}} is not the released copy"
"""


@pytest.mark.parametrize("folder", RELEASES, ids=lambda folder: folder.name)
def test_the_released_plugins_pass_their_released_tests(folder, tmp_path):
    changed = set()
    with tarfile.open(folder / "plugins.tar.xz") as tar:
        for file in tar:
            path, today = tmp_path / file.name, EXAMPLES / file.name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(tar.extractfile(file).read())
            if not today.exists() or today.read_bytes() != path.read_bytes():
                changed.add(file.name.partition("/")[0])
    if not (names := sorted(changed)):
        pytest.skip("these are today's examples, whose tests run anyway")
    (tmp_path / "pytest.ini").write_text(f"[pytest]\npythonpath = {' '.join(names)}\n")
    (tmp_path / "conftest.py").write_text(CONFTEST.format(modules=[MODULES[n] for n in names]))
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-c", "pytest.ini", *(f"{d}/tests" for d in names)],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr


def test_some_release_has_plugins():
    assert RELEASES
