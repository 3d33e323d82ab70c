"""Runs numbered tasks in order, in this process or on an executor, a few at a time."""

import importlib
import multiprocessing
import pickle
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any, Final, TypeVar, cast

from munchkin_core import MunchkinError, SetupError
from munchkin_core.simulation._workers import Workers

R = TypeVar("R")

_PENDING_PER_JOB: Final = 16
"""The number of pending games for each job. It keeps the workers busy during a long game."""
_ANSWER_SECONDS: Final = 15
"""An executor that has lost a game must show within this time that it still works."""
_POLL_SECONDS: Final = 0.2

_NO_WORKERS: Final = (
    "The worker processes cannot start, or cannot load the sets and bots ({error}). Install the "
    "'jobs' extra: run pip install \".[jobs]\" in a clone of munchkin-engine. Or define the sets "
    "and bots in a module, and put the script's work under 'if __name__ == \"__main__\":'."
)
_NO_EXECUTOR: Final = (
    "The executor takes no more games ({error}). Check that it is still running, with its "
    "scheduler if it has one, and that its workers can load the sets and bots."
)


class UnfitWorker(SetupError):
    """A task raises this to end the whole run, because its worker would give wrong results."""


def one_line(error: BaseException) -> str:
    """Return an error's type and message."""
    return " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")


def _run(task: Callable[[int], R], number: int | None) -> R | None:
    """Run a task. With no number, only show that this process could load it."""
    return None if number is None else task(number)


def _sealed(job: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Return a job in a form that any Dask worker can receive.

    A Dask worker dies if it cannot unpickle a message, and the run then waits for ever. So the job
    travels as bytes in a local function, which Dask sends as code.
    """
    content = importlib.import_module("cloudpickle").dumps(job)

    def unseal(argument: object) -> object:
        try:
            loaded = pickle.loads(content)
        except Exception as error:
            raise ImportError(f"{type(error).__name__}: {error}") from None
        return loaded(argument)

    return unseal


def _error_of(future: Future[Any], seconds: float = inf) -> BaseException | None:
    """Wait for a future, and return its error. The waits are short, as Windows needs for Ctrl-C."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        try:
            return future.exception(_POLL_SECONDS)
        except TimeoutError:
            continue
        except Exception as cancelled:
            return cancelled
    return TimeoutError(f"no answer in {seconds} s")


def _lost_by(future: Future[Any]) -> BaseException | None:
    """Return the error by which a task was lost. Raises ``UnfitWorker`` if its worker is unfit."""
    error = _error_of(future)
    if isinstance(error, ImportError):
        raise UnfitWorker(
            f"A worker cannot load the games ({error}). Install this release of munchkin-engine, "
            "the sets and the bots on all of them."
        )
    if isinstance(error, UnfitWorker):
        raise error
    return error


class _Executing:
    """The caller's executor, or workers of our own that are replaced if one dies."""

    def __init__(self, task: Callable[[int], Any], jobs: int, executor: Executor | None) -> None:
        self.job: Callable[[int | None], Any] = partial(_run, task)
        self.jobs, self.given = jobs, executor
        self.workers: Workers | None = None
        if type(executor).__module__.startswith("distributed."):
            try:
                self.job = _sealed(self.job)
            except Exception as error:
                raise SetupError(
                    f"For Dask, the sets and bots must be picklable: {error}"
                ) from error

    def submit(self, number: int | None) -> Future[Any]:
        """Submit the task. If the executor refuses it, the returned future holds the error."""
        executor = self._executor()
        try:
            return executor.submit(self.job, number)
        except Exception as error:
            refused = Future[Any]()
            refused.set_exception(error)
            return refused

    def _executor(self) -> Executor:
        if self.given:
            return self.given
        self.workers = self.workers or Workers(self.job, self.jobs)
        return self.workers.executor

    def _problem(self, seconds: float = inf) -> BaseException | None:
        return _error_of(self.submit(None), seconds)

    def make_sure(self) -> None:
        """Raise ``MunchkinError`` unless tasks can be run, so that no game gets the blame."""
        if self.given:
            if error := self._problem(_ANSWER_SECONDS):
                raise MunchkinError(_NO_EXECUTOR.format(error=one_line(error))) from error
            return
        if self.workers and self._problem():
            self.close(at_once=True)
        if not self.workers and (error := self._problem()):
            raise SetupError(_NO_WORKERS.format(error=one_line(error))) from error

    def close(self, *, at_once: bool) -> None:
        """End our own workers. An executor that the caller gave is left open."""
        workers, self.workers = self.workers, None
        if workers:
            workers.close(at_once=at_once)


def run_in_order(
    task: Callable[[int], R],
    count: int,
    on_result: Callable[[R], None],
    *,
    jobs: int,
    executor: Executor | None = None,
    lost: Callable[[int, BaseException], R],
) -> None:
    """Call ``on_result`` with the result of ``task`` for each number below ``count``, in order.

    A task that its worker loses is run again, alone. If it is lost again, ``lost`` gives its
    result. On Ctrl-C, ``on_result`` also gets the results that came before their turn.
    """
    if executor is None and jobs == 1:
        for number in range(count):
            on_result(task(number))
        return
    if getattr(multiprocessing.current_process(), "_inheriting", False):
        raise SystemExit(1)  # a new worker is running the main script; its parent will explain
    executing = _Executing(task, min(jobs, count), executor)
    pending, started, recovering = deque[tuple[int, Future[R]]](), 0, False

    def second_try(number: int) -> R:
        for _, other in pending:
            _error_of(other)
        executing.make_sure()
        if (error := _lost_by(future := executing.submit(number))) is None:
            return cast(R, future.result())
        executing.make_sure()
        return lost(number, error)

    try:
        if executor is None:
            executing.make_sure()
        while pending or started < count:
            recovering &= bool(pending)
            while started < count and len(pending) < _PENDING_PER_JOB * jobs and not recovering:
                pending.append((started, executing.submit(started)))
                started += 1
            number, future = pending[0]
            error = _lost_by(future)
            recovering |= error is not None
            result = second_try(number) if error else future.result()
            pending.popleft()
            on_result(result)
    except KeyboardInterrupt:
        for _, future in pending:
            if future.done() and _error_of(future) is None:
                on_result(future.result())
        raise
    finally:
        for _, future in pending if executor else ():
            with suppress(Exception):
                future.cancel()
        executing.close(at_once=bool(pending) or not started)
