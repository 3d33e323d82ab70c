"""Runs on a real Dask cluster, on this machine's loopback."""

import os
import signal
import socket
import subprocess
import sys

import pytest
from distributed import Client, LocalCluster

from munchkin_core import SetupError
from munchkin_core.apps.cli import clusters as command
from munchkin_core.apps.cli import main
from munchkin_core.apps.cli.running import Progress
from munchkin_core.simulation import simulate
from tests.simulation import tiny

DOOMED = """
import time
from distributed import LocalCluster
cluster = LocalCluster(
    n_workers=1, threads_per_worker=1, processes=False, protocol="tcp://", host="127.0.0.1",
    dashboard_address="127.0.0.1:0", scheduler_kwargs={"dashboard": False}, silence_logs=100,
)
print(cluster.scheduler_address, flush=True)
time.sleep(600)
"""


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        silence_logs=100,
    )


@pytest.fixture(scope="module")
def cluster():
    with local_cluster(2) as cluster:
        yield cluster


def test_the_command_writes_the_same_rows_on_a_cluster(cluster, tmp_path):
    flags = ["simulate", "--games", "2", "--max-turns", "5", "--out"]
    assert main([*flags, str(tmp_path / "here.csv")]) == 0
    assert (
        main([*flags, str(tmp_path / "there.csv"), "--scheduler", cluster.scheduler_address]) == 0
    )
    assert (tmp_path / "there.csv").read_bytes() == (tmp_path / "here.csv").read_bytes()


def test_no_game_is_lost_or_doubled_when_a_worker_is_killed(cluster, tmp_path):
    run = {"sets": [tiny], "options": tiny.options(), "games": 60}
    with Client(cluster, set_as_default=False) as client:
        workers, killed = client.run(os.getpid), []

        def kill_a_busy_worker(summary):
            if not killed and (busy := [at for at, games in client.processing().items() if games]):
                killed.append(busy[0])
                os.kill(workers[busy[0]], getattr(signal, "SIGKILL", signal.SIGTERM))

        executor = client.get_executor(pure=False)
        simulate(**run, executor=executor, progress=kill_a_busy_worker, out=tmp_path / "there.csv")
        assert killed
        assert killed[0] not in client.nthreads()
    simulate(**run, out=tmp_path / "here.csv")
    assert (tmp_path / "there.csv").read_bytes() == (tmp_path / "here.csv").read_bytes()


class Foreign:
    """A bot that no worker can load, as if it had another release."""

    def __call__(self, seed):
        raise AssertionError("it is never made")

    def __reduce__(self):
        return int, ("another release",)


def test_a_worker_that_cannot_load_the_games_is_refused_and_lives(cluster, tmp_path):
    with Client(cluster, set_as_default=False) as client:
        before, executor = client.run(os.getpid), client.get_executor(pure=False)
        with pytest.raises(SetupError, match=r"A worker cannot load the games .*another release"):
            simulate(games=3, bots=[Foreign()], executor=executor, out=tmp_path / "out.csv")
        assert before.items() <= client.run(os.getpid).items()
    assert not (tmp_path / "out.csv").exists()


def test_a_lost_scheduler_is_one_line_and_no_crashed_row(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(command, "_CONNECT_SECONDS", 2)
    flags = ["--sets", tiny.__file__, "--games", "1000", "--out", str(tmp_path / "out.csv")]
    with subprocess.Popen([sys.executable, "-c", DOOMED], stdout=subprocess.PIPE) as doomed:
        try:
            monkeypatch.setattr(Progress, "count", lambda *args: doomed.kill())
            address = doomed.stdout.readline().decode().strip()
            assert main(["simulate", *flags, "--scheduler", address]) == 2
        finally:
            doomed.kill()
    assert "The executor takes no more games" in capsys.readouterr().err.splitlines()[-1]
    assert {row["status"] for row in tiny.rows(tmp_path / "out.csv")} == {"won"}


def refusal(address, tmp_path, capsys):
    assert main(["simulate", "--scheduler", address, "--out", str(tmp_path / "out.csv")]) == 2
    assert not (tmp_path / "out.csv").exists()
    (line,) = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.parametrize("listens", [False, True], ids=["nobody", "a silent server"])
def test_an_unreachable_scheduler_is_one_line(listens, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(command, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        if listens:
            deaf.listen()
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        assert f"No Dask scheduler answers at '{address}'" in refusal(address, tmp_path, capsys)


@pytest.mark.parametrize("address", ["frob://127.0.0.1:0", "127.0.0.1:port", " "])
def test_a_malformed_address_is_one_line_and_starts_no_client(
    address, tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr("distributed.Client", lambda *args, **more: pytest.fail("a client began"))
    assert "scheduler" in refusal(address, tmp_path, capsys)


def test_a_scheduler_without_workers_is_one_line(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(command, "_WORKER_SECONDS", 0.1)
    with local_cluster(0) as empty:
        assert "has no workers" in refusal(empty.scheduler_address, tmp_path, capsys)
