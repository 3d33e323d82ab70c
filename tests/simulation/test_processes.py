"""Worker processes: they start however the platform starts them, and they stop when told to."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from tests.simulation import tiny

SCRIPT = """
import multiprocessing, sys
from munchkin_core import Options
from munchkin_core.bots import random
from munchkin_core.simulation import simulate

multiprocessing.set_start_method({method!r}, force=True)
if not {has_loky}:
    sys.modules["loky"] = None

def own(seed):
    return random(seed)

if {guard}:
    summary = simulate(games=3, bots=[own], max_turns=2, jobs=2, out="games.csv")
    print(summary.capped)
"""
GUARD = '__name__ == "__main__"'

SLOW = """
import os, pathlib, time
from attrs import frozen
from munchkin_core import SetInfo, hookimpl
from munchkin_core.effects import Before, Step
from munchkin_core.extend import Effect, say

HERE = pathlib.Path(__file__).parent

@frozen
class Nap(Effect):
    def run(self, ctx, scope):
        if (HERE / "nap").exists():
            (HERE / f"asleep_{os.getpid()}").touch()
            time.sleep(600)
    def text(self):
        return (say("Take a nap."),)

@hookimpl
def munchkin_set():
    return SetInfo("slow")

@hookimpl
def munchkin_rules():
    return [Before(Step.KICK, Nap())]
"""


def python(folder, code, *, as_file):
    """Run code as a script, or with no file behind it, as a notebook does."""
    (folder / "script.py").write_text(code)
    (folder / "games.csv").write_text("last night's run")
    words = [sys.executable, *(["script.py"] if as_file else ["-c", code])]
    return subprocess.run(words, cwd=folder, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    ("method", "has_loky", "guard", "as_file"),
    [
        ("spawn", True, "True", True),
        ("forkserver", True, "True", False),
        ("spawn", False, GUARD, True),
    ],
    ids=["a script with no guard", "a notebook", "a guarded script without loky"],
)
def test_several_jobs_work_where_workers_are_not_forked(tmp_path, method, has_loky, guard, as_file):
    code = SCRIPT.format(method=method, has_loky=has_loky, guard=guard)
    done = python(tmp_path, code, as_file=as_file)
    assert (done.returncode, done.stdout, done.stderr) == (0, "3\n", "")
    assert [row["status"] for row in tiny.rows(tmp_path / "games.csv")] == ["capped"] * 3


@pytest.mark.parametrize("as_file", [True, False], ids=["a script with no guard", "a notebook"])
def test_without_loky_those_fail_clearly_before_a_file_is_opened(tmp_path, as_file):
    code = SCRIPT.format(method="spawn", has_loky=False, guard="True")
    done = python(tmp_path, code, as_file=as_file)
    assert done.returncode == 1
    assert "SetupError: The worker processes cannot start" in done.stderr.splitlines()[-1]
    assert 'pip install ".[jobs]"' in done.stderr
    assert (tmp_path / "games.csv").read_text() == "last night's run"


def test_a_set_in_a_file_reaches_workers_that_are_not_forked(tmp_path):
    flags = [
        "simulate",
        "--sets",
        tiny.__file__,
        "--games",
        "2",
        "--jobs",
        "2",
        "--out",
        "games.csv",
    ]
    code = (
        "import multiprocessing, sys; multiprocessing.set_start_method('spawn'); "
        f"from munchkin_core.apps.cli import main; sys.exit(main({flags}))"
    )
    assert python(tmp_path, code, as_file=False).returncode == 0
    assert [row["status"] for row in tiny.rows(tmp_path / "games.csv")] == ["won", "won"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize(
    ("command", "stop", "status"),
    [
        ("simulate", lambda pid: os.killpg(pid, signal.SIGINT), 130),
        ("simulate", lambda pid: os.kill(pid, signal.SIGTERM), 143),
        ("soak", lambda pid: os.killpg(pid, signal.SIGTERM), 143),
        ("soak", lambda pid: os.kill(pid, signal.SIGKILL), -signal.SIGKILL),
    ],
    ids=["Ctrl-C", "SIGTERM", "SIGTERM to all", "SIGKILL"],
)
def test_a_stopped_run_ends_its_busy_workers_and_keeps_its_games(tmp_path, command, stop, status):
    (tmp_path / "slow.py").write_text(SLOW)
    flags = ["--sets", tiny.__file__, "slow.py", "--games", "1000000", "--jobs", "2"]
    flags += ["--out", "out.csv"] if command == "simulate" else ["--cap", "50"]
    with subprocess.Popen(
        [sys.executable, "-m", "munchkin_core", command, *flags],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        try:
            finished = int(process.stderr.readline().partition(" of 1000000 games")[0])
            (tmp_path / "nap").touch()
            while len([*tmp_path.glob("asleep_*")]) < 2 and process.poll() is None:
                time.sleep(0.05)
            stop(process.pid)
            out, err = process.communicate(timeout=60)  # the workers hold these pipes too
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert process.returncode == status
    assert "Traceback" not in err
    if command == "simulate":
        rows = tiny.rows(tmp_path / "out.csv")
        assert {row["status"] for row in rows} <= {"won", "capped"}
        assert len({row["game"] for row in rows}) == len(rows) >= finished
        assert f"Stopped, with {len(rows)} of" in err
    elif status > 0:
        assert int(re.search(r"Games: (\d+)\. .* Failed: 0\.", out)[1]) >= finished
