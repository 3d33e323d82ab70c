"""``munchkin simulate``."""

import multiprocessing
import os
import signal
import subprocess
import sys
from itertools import count
from types import SimpleNamespace

import pytest

from munchkin_core.apps.cli import main, simulate
from munchkin_core.simulation import _games, _running
from tests.simulation import tiny


def command(capsys, *flags):
    try:
        status = main(["simulate", *map(str, flags)])
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()


def test_it_writes_a_row_a_game_and_says_who_won(capsys, tmp_path):
    out = tmp_path / "out.csv"
    flags = ["--sets", tiny.__file__, "--games", 3, "--bots", "heuristic", "random", "--out", out]
    status, said, _ = command(capsys, *flags)
    assert (status, len(tiny.rows(out))) == (0, 3)
    assert "Won by heuristic: " in said
    assert "95% CI" in said


def test_a_rows_seed_replays_its_game_in_the_demo(capsys, tmp_path):
    command(capsys, "--games", 1, "--out", tmp_path / "out.csv")
    (row,) = tiny.rows(tmp_path / "out.csv")
    main(["demo", "--seed", row["seed"]])
    told = capsys.readouterr().out
    assert told.count("\nTurn ") == int(row["turns"])
    assert told.splitlines()[-1].startswith(["Ann", "Bo", "Cy", "Di"][int(row["winners"])])


def test_a_crash_shows_in_the_status_and_a_cap_does_not(capsys, monkeypatch):
    assert command(capsys, "--games", 1, "--max-turns", 1)[0] == 0
    monkeypatch.setattr(_games, "apply", lambda *args: 1 / 0)
    status, said, _ = command(capsys, "--games", 2)
    assert status == 1
    assert "2 crashed" in said


@pytest.mark.parametrize(
    "flags",
    [
        "--games 0",
        "--games many",
        "--jobs -1",
        "--jobs 100000",
        "--bots clever",
        "--players 99",
        "--sets nowhere",
        "--out missing/out.csv",
        "--jobs 2 --scheduler=",
    ],
)
def test_a_bad_flag_is_one_line(capsys, flags, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, out, err = command(capsys, *flags.split())
    assert (status, out, len(err.splitlines())) == (2, "", 1)


def test_on_a_terminal_progress_is_one_line_that_ctrl_c_clears(capsys, monkeypatch):
    def play(match, game):
        if game == 2:
            raise KeyboardInterrupt
        return match.unplayed(game)

    monkeypatch.setattr(_running, "play", play)
    monkeypatch.setattr(simulate, "time", SimpleNamespace(monotonic=count().__next__))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    status, _, err = command(capsys, "--games", 5)
    assert status == 130
    assert err.split("\r")[1:] == [
        "1 of 5 games, about 4 s to go\033[K",
        "2 of 5 games, about 3 s to go\033[K",
        "\033[KStopped, with 2 of 5 games finished.\n",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_a_long_run_shows_progress_and_ctrl_c_keeps_its_rows(tmp_path):
    out = tmp_path / "out.csv"
    flags = ["--sets", tiny.__file__, "--games", "1000000", "--jobs", "2", "--out", out]
    with subprocess.Popen(
        [sys.executable, "-m", "munchkin_core", "simulate", *flags],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        try:
            progress = process.stderr.readline()
        finally:
            os.killpg(process.pid, signal.SIGINT)
        rest = process.stderr.read()
    assert " of 1000000 games" in progress
    assert process.returncode == 130
    assert "Traceback" not in rest
    games = [row["game"] for row in tiny.rows(out) if row["status"] == "won"]
    assert len(set(games)) == len(games) >= int(progress.split()[0])


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_set_in_a_file_reaches_the_workers_however_they_are_started(tmp_path, method):
    code = (
        f"import multiprocessing, sys; multiprocessing.set_start_method({method!r}); "
        "from munchkin_core.apps.cli import main; sys.exit(main())"
    )
    out = tmp_path / "out.csv"
    flags = ["--sets", tiny.__file__, "--games", "2", "--jobs", "2", "--out", out]
    subprocess.run([sys.executable, "-c", code, "simulate", *flags], check=True)
    assert [row["status"] for row in tiny.rows(out)] == ["won", "won"]
