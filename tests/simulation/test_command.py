"""``munchkin simulate``."""

import sys
from itertools import count
from types import SimpleNamespace

import pytest

from munchkin_core.apps.cli import main, running
from munchkin_core.simulation import _games, _simulate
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
    status, said, err = command(capsys, "--games", 2)
    assert status == 1
    assert "Traceback (most recent call last):\n" in err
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

    monkeypatch.setattr(_simulate, "play", play)
    monkeypatch.setattr(running, "time", SimpleNamespace(monotonic=count().__next__))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    status, _, err = command(capsys, "--games", 5)
    assert status == 130
    assert err.split("\r")[1:] == [
        "1 of 5 games, about 4 s to go",
        "2 of 5 games, about 3 s to go",
        " " * 29,
        "Stopped, with 2 of 5 games finished.\n",
    ]
