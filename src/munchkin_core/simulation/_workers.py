"""Worker processes that start on every platform, and that never outlive their run."""

import importlib
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from concurrent.futures import Executor, ProcessPoolExecutor
from multiprocessing.connection import Connection, wait
from typing import Any, Final

from munchkin_core import SetupError

_MOST_ON_WINDOWS: Final = 60
"""Windows lets a process wait for 61 workers at most, and loky needs one of those itself."""


def _serve(stop: Connection, parents_end: Connection) -> None:
    """Set a worker up. It leaves Ctrl-C to its parent, and ends when that says so or is gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    parents_end.close()

    def watch() -> None:
        wait([stop])
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _pool_class(task: object) -> Any:
    """Return the class of pool that can run a task. Raises ``SetupError`` if none can.

    A worker that is not forked imports the main script again, and cannot see what a notebook
    defines. loky's workers do neither, so they are used if loky is installed.
    """
    methods = multiprocessing.get_all_start_methods()
    if (multiprocessing.get_start_method(allow_none=True) or methods[0]) != "fork":
        try:
            importlib.import_module("cloudpickle").dumps(task)
            return importlib.import_module("loky").ProcessPoolExecutor
        except Exception:
            pass
    try:
        pickle.dumps(task)
    except Exception as error:
        raise SetupError(
            f"For several jobs, the sets and bots must be picklable: {error}"
        ) from error
    return ProcessPoolExecutor


class Workers:
    """A pool of ``jobs`` processes for a ``task``."""

    def __init__(self, task: object, jobs: int) -> None:
        jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        pool_class = _pool_class(task)
        self._ends = multiprocessing.Pipe(duplex=False)
        self.executor: Executor = pool_class(jobs, initializer=_serve, initargs=self._ends)

    def close(self, *, at_once: bool) -> None:
        """End the processes. With ``at_once``, they drop the games that they are playing."""
        if at_once:
            self._ends[1].send_bytes(b"stop")
        self.executor.shutdown()
        for end in self._ends:
            end.close()
