"""Runs of games: their rows, their executors and their mishaps."""

import os
import re
import threading
import tracemalloc
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

import pytest

from munchkin_core import MunchkinError, SetupError
from munchkin_core.actions import Leave, Sell
from munchkin_core.bots import heuristic, random
from munchkin_core.simulation import Rate, _games, _simulate, _workers, simulate
from tests.simulation import tiny

run = partial(simulate, sets=[tiny], options=tiny.options(), games=12)
LOST = ("BrokenProcessPool", "TerminatedWorkerError")


def test_the_rows_are_the_same_however_the_games_are_run(tmp_path):
    summary = run(out=tmp_path / "one.csv")
    run(out=tmp_path / "two.csv", jobs=2)
    with ThreadPoolExecutor(3) as threads:
        run(out=tmp_path / "threads.csv", executor=threads)
    assert len({path.read_bytes() for path in tmp_path.iterdir()}) == 1
    rows = tiny.rows(tmp_path / "one.csv")
    assert [row["game"] for row in rows] == [str(game) for game in range(12)]
    assert all(row["levels"].split()[int(row["winners"])] == "3" for row in rows)
    assert (summary.games, summary.won) == (12, 12)


def test_neighbouring_seeds_share_no_games(tmp_path):
    seeds = set()
    for seed in (0, 1):
        run(seed=seed, games=3, out=tmp_path / "out.csv")
        seeds |= {row["seed"] for row in tiny.rows(tmp_path / "out.csv")}
    assert len(seeds) == 6


def test_seats_rotate_and_wins_are_counted_by_bot(tmp_path):
    summary = run(bots=["heuristic", "random", "random"], games=6, out=tmp_path / "out.csv")
    rows = tiny.rows(tmp_path / "out.csv")
    assert [row["bots"].split().index("heuristic") for row in rows] == [0, 1, 2, 0, 1, 2]
    wins = sum(row["winning_bots"] == "heuristic" for row in rows)
    assert summary.wins_by_bot() == {"heuristic": Rate(wins, 6), "random": Rate(6 - wins, 6)}


def test_two_bots_of_one_name_are_told_apart():
    bots = [lambda seed: heuristic(seed), lambda seed: random(seed)]
    assert list(run(bots=bots, games=1).wins_by_bot()) == ["<lambda>#1", "<lambda>#2"]


@pytest.mark.parametrize(
    ("bot", "jobs", "error"),
    [(tiny.faulty, 1, "RuntimeError: out of cheese"), (tiny.fatal, 2, LOST)],
    ids=["an exception", "a dead process"],
)
def test_a_crash_is_a_row_with_its_seed_and_the_run_goes_on(tmp_path, bot, jobs, error):
    summary = run(bots=[bot], jobs=jobs, games=8, out=tmp_path / "out.csv")
    rows = tiny.rows(tmp_path / "out.csv")
    for row in rows:
        crashed = tiny.is_unlucky(int(row["seed"]) * 16)
        assert row["status"] == ("crashed" if crashed else "won")
        assert row["error"].startswith(error) == crashed
    assert 0 < summary.crashed < summary.games == len(rows) == 8


def test_a_bot_that_plays_for_another_seat_is_a_crash(tmp_path):
    run(bots=[lambda seed: lambda view: Leave(view.seat - 1)], games=1, out=tmp_path / "out.csv")
    assert "played Leave" in tiny.rows(tmp_path / "out.csv")[0]["error"]


@pytest.mark.parametrize(
    ("bot", "error"),
    [
        (tiny.thoughtless, "ZeroDivisionError"),
        (lambda seed: 1 / 0, "ZeroDivisionError"),
        (lambda seed: lambda view: Sell(view.seat, []), "IllegalAction"),
    ],
    ids=["it raises", "its maker raises", "it breaks the rules"],
)
def test_a_bots_crash_gives_its_seat_and_traceback(tmp_path, bot, error):
    summary = run(bots=["random", "random", bot], games=2, out=tmp_path / "out.csv")
    for seat, row in zip((2, 0), tiny.rows(tmp_path / "out.csv"), strict=True):
        assert row["error"].startswith(error)
        assert row["error"].endswith(f"(from the bot {bot.__name__} in seat {seat})")
        assert row["traceback"].startswith("Traceback (most recent call last): File")
    assert re.match(
        f"Game 0, with seed .* in seat 2\\)\nTraceback.*{error}", summary.first_crash, re.S
    )
    assert ("in thoughtless_bot" in summary.first_crash) == (bot is tiny.thoughtless)


def test_a_crash_of_the_engine_is_not_blamed_on_a_bot(monkeypatch):
    monkeypatch.setattr(_games, "apply", lambda *args: 1 / 0)
    assert run(games=1).first_crash.splitlines()[0].endswith("division by zero")


def test_a_game_that_goes_on_too_long_is_capped(tmp_path):
    summary = run(max_turns=1, games=2, out=tmp_path / "out.csv")
    rows = tiny.rows(tmp_path / "out.csv")
    assert [(row["status"], row["turns"]) for row in rows] == [("capped", "1")] * 2
    assert summary.ended_within(200) == Rate(0, 2)


def test_a_bot_that_toggles_gear_for_ever_is_capped(monkeypatch):
    monkeypatch.setattr(_games, "MOST_ACTIONS", 100)
    assert run(bots=[tiny.fidget], games=1).capped == 1


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "a;=1", 'a,"=1'])
def test_no_text_becomes_a_formula(tmp_path, name):
    def bot(seed):
        raise type(name, (Exception,), {})(name)

    bot.__name__ = name
    run(bots=[bot], games=1, out=tmp_path / "out.csv")
    (row,) = tiny.rows(tmp_path / "out.csv")
    assert "1" in row["bots"]
    for piece in re.split("[,;\t\r\n]", (tmp_path / "out.csv").read_text()):
        assert not piece.lstrip(' "').startswith(("=", "+", "-", "@"))


class AtOnce(Executor):
    """Plays each game as it is submitted."""

    submitted = 0

    def submit(self, function, *args):
        self.submitted += 1
        future = Future()
        future.set_result(function(*args))
        return future


def test_ctrl_c_keeps_every_finished_game(tmp_path):
    def interrupt(summary):
        if summary.games == 3:
            raise KeyboardInterrupt

    executor = AtOnce()
    with pytest.raises(KeyboardInterrupt):
        run(games=1000, executor=executor, progress=interrupt, out=tmp_path / "out.csv")
    games = [int(row["game"]) for row in tiny.rows(tmp_path / "out.csv")]
    assert games == list(range(executor.submitted))
    assert 3 < len(games) < 100


def test_memory_does_not_grow_with_the_games(monkeypatch, tmp_path):
    results = []

    def replay(match, game):
        results[:] = results or [_games.play(match, game)]
        return _games.evolve(results[0], game=game)

    monkeypatch.setattr(_simulate, "play", replay)
    held = {}

    def measure(summary):
        if summary.games in (200, 1200):
            held[summary.games] = tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        run(games=1300, executor=AtOnce(), progress=measure, out=tmp_path / "out.csv")
    finally:
        tracemalloc.stop()
    assert abs(held[1200] - held[200]) < 20_000


class Failing(AtOnce):
    """Loses every call after the third, as a cluster does that has lost its scheduler."""

    def submit(self, function, *args):
        if self.submitted < 3:
            return super().submit(function, *args)
        future = Future()
        future.cancel()
        return future


def test_an_executor_that_stops_working_gives_no_crashed_row(tmp_path):
    with pytest.raises(MunchkinError, match="takes no more games"):
        run(executor=Failing(), out=tmp_path / "out.csv")
    assert [row["status"] for row in tiny.rows(tmp_path / "out.csv")] == ["won"] * 3


@pytest.mark.parametrize(
    ("module", "name", "other", "cause"),
    [
        (_games, "version", lambda package: "0.0.7", "has release 0.0.7"),
        (tiny, "STICKS", 13, "has other cards"),
        (tiny, "STICKS", "many", "cannot load the sets"),
    ],
)
def test_a_worker_that_differs_is_refused(tmp_path, monkeypatch, module, name, other, cause):
    class Elsewhere(AtOnce):
        def submit(self, function, *args):
            monkeypatch.setattr(module, name, other)
            _games._stamp.cache_clear()
            with ThreadPoolExecutor(1) as thread:
                return thread.submit(function, *args)

    with pytest.raises(SetupError, match=cause):
        run(executor=Elsewhere(), out=tmp_path / "out.csv")
    _games._stamp.cache_clear()
    assert not (tmp_path / "out.csv").exists()


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    sizes = []

    def pool(jobs, **settings):
        sizes.append(jobs)
        return AtOnce()

    monkeypatch.setattr(_workers, "_pool_class", lambda task: pool)
    monkeypatch.setattr(_workers, "sys", SimpleNamespace(platform="win32"))
    run(games=70, jobs=64, max_turns=1, bots=["random"])
    assert sizes == [60]


def test_an_executor_that_is_gone_is_a_clear_error():
    with ThreadPoolExecutor(1) as threads:
        pass
    with pytest.raises(MunchkinError, match="takes no more games"):
        run(executor=threads)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"games": 0}, "games"),
        ({"games": True}, "games"),
        ({"jobs": 0}, "jobs"),
        ({"seed": None}, "seed"),
        ({"bots": "random"}, "bots must be a list"),
        ({"bots": ["clever"]}, "no bot 'clever'"),
        ({"bots": ["random", "random"], "players": 3}, "each of 3 seats"),
        ({"players": 7}, "2 to 6 players"),
        ({"sets": "wild_west"}, "sets must be a list"),
        ({"sets": ["nowhere"]}, "nowhere"),
        ({"bots": [partial(tiny.faulty, threading.Lock())], "jobs": 2}, "picklable"),
        ({"executor": 4}, "executor"),
        ({"report": 4}, "not the name of a file"),
        ({"report": "missing/report.html"}, "Cannot write"),
        ({"report": "."}, "Cannot write"),
        ({"report": "out.csv"}, "a file each"),
    ],
)
def test_bad_input_is_refused_before_any_game_or_change(tmp_path, monkeypatch, bad, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "out.csv").write_text("last night's run")
    with pytest.raises(SetupError, match=cause):
        run(out="out.csv", progress=pytest.fail, **bad)
    assert os.listdir() == ["out.csv"]
    assert (tmp_path / "out.csv").read_text() == "last night's run"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_a_clear_error():
    with pytest.raises(SetupError, match="No space left"):
        run(out="/dev/full")
