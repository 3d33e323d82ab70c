"""``munchkin simulate``: play many games between bots, and write a CSV file and a report."""

import argparse
import asyncio
import sys
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Any, Final

from munchkin_core import SetupError
from munchkin_core.apps.cli.arguments import add_sets, at_least, resolve_sets
from munchkin_core.bots import BOTS
from munchkin_core.simulation import Summary, simulate
from munchkin_core.simulation._extras import import_extra

_CONNECT_SECONDS: Final = 5
_WORKER_SECONDS: Final = 30


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add, count = parser.add_argument, at_least(1)
    add_sets(parser)
    add("--games", type=count, default=100, metavar="N", help="how many (default: 100)")
    add(
        "--bots",
        nargs="+",
        choices=list(BOTS),
        default=["heuristic"],
        metavar="BOT",
        help=f"one for each seat, or one for all: {', '.join(BOTS)} (default: heuristic)",
    )
    add(
        "--players", type=at_least(2), metavar="N", help="the seats that one bot fills (default: 4)"
    )
    add("--seed", type=int, default=0, metavar="N", help="decides every game (default: 0)")
    add("--max-turns", type=count, default=1000, metavar="N", help="a game's cap (default: 1000)")
    add("--out", metavar="FILE.csv", help="write one row for each game")
    add("--report", metavar="FILE.html", help="write the balance report (the 'report' extra)")
    where = parser.add_mutually_exclusive_group().add_argument
    where("--jobs", type=count, metavar="N", help="processes to play in (default: 1)")
    where("--scheduler", metavar="ADDRESS", help="play on this Dask cluster (the 'dask' extra)")


async def _check_address(distributed: Any, address: str) -> None:
    """Test a connection first: a client would hang on a malformed address or a non-Dask server."""
    settings = distributed.Security().get_connection_args("client")
    connecting = distributed.comm.connect(address, _CONNECT_SECONDS, **settings)
    try:
        connection = await asyncio.wait_for(connecting, _CONNECT_SECONDS)
    except TimeoutError:
        raise TimeoutError(f"gave up after {_CONNECT_SECONDS} s.") from None
    await connection.close()


@contextmanager
def _workers(args: argparse.Namespace) -> Iterator[tuple[Executor | None, int]]:
    """Yield the cluster's executor, or ``None`` without a cluster, and the number of jobs."""
    if args.scheduler is None:
        yield None, args.jobs or 1
        return
    distributed = import_extra("distributed", "dask")
    if not args.scheduler.strip():
        raise SetupError("--scheduler needs an address, such as tcp://HOST:8786.")
    try:
        asyncio.run(_check_address(distributed, args.scheduler))
        client: Any = distributed.Client(
            args.scheduler, timeout=_CONNECT_SECONDS, set_as_default=False
        )
    except Exception as error:
        reason = " ".join(str(error).split()) or type(error).__name__
        raise SetupError(f"No Dask scheduler answers at {args.scheduler!r}: {reason}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError as error:
            raise SetupError(f"The Dask scheduler at {args.scheduler!r} has no workers.") from error
        yield client.get_executor(pure=False), max(1, sum(client.nthreads().values()))


class _Progress:
    """Prints progress to stderr: one updated line on a terminal, or else an occasional line."""

    def __init__(self, games: int) -> None:
        self.games, self.done = games, 0
        self.live = sys.stderr.isatty()
        self.began = time.monotonic()
        self.due = self.began + (0.5 if self.live else 2)
        self.open_line = False

    def __call__(self, summary: Summary) -> None:
        self.done, now = summary.games, time.monotonic()
        if now < self.due:
            return
        self.due, self.open_line = now + (0.2 if self.live else 10), self.live
        left = (now - self.began) * (self.games - self.done) / self.done
        line = f"{self.done} of {self.games} games, about {left:.0f} s to go"
        sys.stderr.write(f"\r{line}\033[K" if self.live else f"{line}\n")
        sys.stderr.flush()

    def clear(self) -> None:
        """Erase the progress line from the terminal."""
        if self.open_line:
            print("\r\033[K", end="", file=sys.stderr, flush=True)
        self.open_line = False


def _print_summary(summary: Summary) -> None:
    print(
        f"Games: {summary.games}, of which {summary.won} won, {summary.capped} capped "
        f"and {summary.crashed} crashed."
    )
    if summary.won:
        mean = sum(turns * games for turns, games in summary.lengths.items()) / summary.won
        print(f"Turns in a won game: {mean:.1f} on average, and {max(summary.lengths)} at most.")
    if len(rates := summary.wins_by_bot()) > 1:
        for name, rate in rates.items():
            print(f"Won by {name}: {rate}")


def run(args: argparse.Namespace) -> int:
    """Play the games. The status is 1 if any crashed, and 130 after Ctrl-C."""
    sets = resolve_sets(args.sets)
    with _workers(args) as (executor, jobs):
        progress = _Progress(args.games)
        try:
            summary = simulate(
                games=args.games, sets=sets, bots=args.bots, players=args.players, seed=args.seed,
                max_turns=args.max_turns, jobs=jobs, executor=executor, out=args.out,
                report=args.report, progress=progress,
            )  # fmt: skip
        except KeyboardInterrupt:
            progress.clear()
            print(f"Stopped, with {progress.done} of {args.games} games finished.", file=sys.stderr)
            raise
        finally:
            progress.clear()
    _print_summary(summary)
    if summary.crashed:
        where = f"see {args.out}" if args.out else "run it again with --out FILE.csv"
        print(f"For each crashed game's seed and error, {where}.", file=sys.stderr)
    return 1 if summary.crashed else 0
