"""The first release, taken out of git, for benchmarks to measure against."""

import atexit
import importlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

RELEASE = "e3bf463"
ROOT = Path(__file__).resolve().parents[3]


@cache
def source(commit=RELEASE):
    """Return a folder with the packages of a commit."""
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return Path(folder, "src")


def bots():
    """Return the release's bots, as a package that plays on today's engine."""
    folder = source().parent / "bots"
    (folder / "released_bots").mkdir(parents=True, exist_ok=True)
    for file in (source() / "munchkin_core/bots").glob("*.py"):
        code = file.read_text().replace("munchkin_core.bots", "released_bots")
        (folder / "released_bots" / file.name).write_text(code)
    sys.path.append(str(folder))
    return importlib.import_module("released_bots")


class Process:
    """Runs a script with the engine of a commit. It answers each line of JSON with another."""

    def __init__(self, script, commit=RELEASE):
        env = {**os.environ, "PYTHONPATH": str(source(commit))}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen([sys.executable, "-P", script], env=env, text=True, **pipes)
        atexit.register(self.process.communicate)

    def __call__(self, question):
        print(json.dumps(question), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())
