"""Plays a run's games in order, in this process or on an executor, a few at a time."""

import signal
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from typing import Final

from munchkin_core import MunchkinError
from munchkin_core.simulation._games import Match, Result, failed, play

_PENDING_PER_JOB: Final = 16
"""The number of pending games for each job. It is enough to keep workers busy during a long game.
"""


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


class _Workers:
    """The caller's executor, or a pool of our own that is replaced if a worker dies."""

    def __init__(self, match: Match, jobs: int, executor: Executor | None) -> None:
        self.match, self.jobs, self.owns_pool = match, jobs, executor is None
        self.executor = executor or self._pool()

    def _pool(self) -> Executor:
        return ProcessPoolExecutor(self.jobs, initializer=_leave_ctrl_c_to_the_parent)

    def submit(self, game: int) -> Future[Result]:
        """Submit a game. If the executor is broken, the returned future holds the error."""
        try:
            return self.executor.submit(play, self.match, game)
        except Exception as error:
            refused = Future[Result]()
            refused.set_exception(error)
            return refused

    def retry(self, game: int) -> Result:
        """Play a lost game again, alone, so that a second failure can only be caused by it."""
        try:
            try:
                future = self.executor.submit(play, self.match, game)
            except BrokenExecutor:
                if not self.owns_pool:
                    raise
                self.replace_pool()
                future = self.executor.submit(play, self.match, game)
        except Exception as error:
            raise MunchkinError(f"The executor takes no more games: {error}") from error
        if (error_ := _error_of(future)) is None:
            return future.result()
        return failed(self.match.unplayed(game), error_)

    def replace_pool(self) -> None:
        """Replace our own pool."""
        self.close()
        self.executor = self._pool()

    def close(self) -> None:
        """Shut down our own pool. An executor that the caller passed in is left open."""
        if self.owns_pool:
            self.executor.shutdown(cancel_futures=True)


def _error_of(future: Future[Result]) -> BaseException | None:
    """Wait for a future, and return its error, or ``None`` if it has a result."""
    try:
        return future.exception()
    except Exception as cancelled:
        return cancelled


def run_games(
    match: Match,
    games: int,
    jobs: int,
    executor: Executor | None,
    on_result: Callable[[Result], None],
) -> None:
    """Call ``on_result`` with each game's result, once and in order.

    On Ctrl-C, it is also called for games that finished before an earlier game did.
    """
    if executor is None and jobs == 1:
        for game in range(games):
            on_result(play(match, game))
        return
    workers, pending = _Workers(match, jobs, executor), deque[tuple[int, Future[Result]]]()
    started, recovering = 0, False
    try:
        while pending or started < games:
            recovering &= bool(pending)
            while started < games and len(pending) < _PENDING_PER_JOB * jobs and not recovering:
                pending.append((started, workers.submit(started)))
                started += 1
            game, future = pending[0]
            if _error_of(future) is None:
                result = future.result()
            else:
                recovering = True
                for _, other in pending:
                    _error_of(other)
                result = workers.retry(game)
            pending.popleft()
            on_result(result)
    except KeyboardInterrupt:
        for _, future in pending:
            if future.done() and _error_of(future) is None:
                on_result(future.result())
        raise
    finally:
        if not workers.owns_pool:
            for _, future in pending:
                future.cancel()
        workers.close()
