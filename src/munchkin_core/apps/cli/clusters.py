"""Where a command plays its games: in processes here, or on a Dask cluster."""

import argparse
import asyncio
import logging
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Any, Final

from munchkin_core import SetupError
from munchkin_core.apps.cli.arguments import at_least
from munchkin_core.simulation._extras import import_extra

_CONNECT_SECONDS: Final = 5
_WORKER_SECONDS: Final = 30


def add_workers(parser: argparse.ArgumentParser, usual_jobs: str) -> None:
    """Add ``--jobs`` and ``--scheduler``."""
    add = parser.add_mutually_exclusive_group().add_argument
    add(
        "--jobs",
        type=at_least(1),
        metavar="N",
        help=f"processes to play in (default: {usual_jobs})",
    )
    add("--scheduler", metavar="ADDRESS", help="play on this Dask cluster (the 'dask' extra)")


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
def _quiet() -> Iterator[None]:
    """Keep Dask from logging pages about a lost scheduler. The command says so in one line."""
    loggers = [logging.getLogger(name) for name in ("distributed", "tornado")]
    levels = [logger.level for logger in loggers]
    for logger in loggers:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in zip(loggers, levels, strict=True):
            logger.setLevel(level)


@contextmanager
def workers(args: argparse.Namespace, usual_jobs: int) -> Iterator[tuple[Executor | None, int]]:
    """Yield the cluster's executor, or ``None`` without a cluster, and the number of jobs."""
    if args.scheduler is None:
        yield None, args.jobs or usual_jobs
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
    with _quiet(), client:
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError as error:
            raise SetupError(f"The Dask scheduler at {args.scheduler!r} has no workers.") from error
        yield client.get_executor(pure=False), max(1, sum(client.nthreads().values()))
