"""Playing a run's games in order, here or on an executor, with only a few in flight."""

import signal
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from typing import Final

from munchkin_core import MunchkinError
from munchkin_core.simulation._games import Match, Result, failed, play

_AHEAD: Final = 16
"""The games in flight for each job: enough that one long game leaves no worker idle."""


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


class _Workers:
    """The caller's executor, or a pool of our own that is replaced if a worker dies."""

    def __init__(self, match: Match, jobs: int, executor: Executor | None) -> None:
        self.match, self.jobs, self.own = match, jobs, executor is None
        self.executor = executor or self._pool()

    def _pool(self) -> Executor:
        return ProcessPoolExecutor(self.jobs, initializer=_leave_ctrl_c_to_the_parent)

    def submit(self, game: int) -> Future[Result]:
        """Start a game. If the executor is broken, that is the future's error."""
        try:
            return self.executor.submit(play, self.match, game)
        except Exception as error:
            refused = Future[Result]()
            refused.set_exception(error)
            return refused

    def retry(self, game: int) -> Result:
        """Play a lost game again, with nothing else in flight, so that a second loss is its own."""
        try:
            try:
                future = self.executor.submit(play, self.match, game)
            except BrokenExecutor:
                if not self.own:
                    raise
                self.renew()
                future = self.executor.submit(play, self.match, game)
        except Exception as error:
            raise MunchkinError(f"The executor takes no more games: {error}") from error
        if (error_ := _error_of(future)) is None:
            return future.result()
        return failed(self.match.unplayed(game), error_)

    def renew(self) -> None:
        """Replace our own pool."""
        self.close()
        self.executor = self._pool()

    def close(self) -> None:
        """Shut down our own pool; the caller's executor is his to close."""
        if self.own:
            self.executor.shutdown(cancel_futures=True)


def _error_of(future: Future[Result]) -> BaseException | None:
    """Wait for a future, and return why it has no result."""
    try:
        return future.exception()
    except Exception as cancelled:
        return cancelled


def run_games(
    match: Match, games: int, jobs: int, executor: Executor | None, keep: Callable[[Result], None]
) -> None:
    """Hand each game's result to ``keep``, once and in order.

    On Ctrl-C, the games that finished ahead of their turn are handed over too.
    """
    if executor is None and jobs == 1:
        for game in range(games):
            keep(play(match, game))
        return
    workers, flying = _Workers(match, jobs, executor), deque[tuple[int, Future[Result]]]()
    started, troubled = 0, False
    try:
        while flying or started < games:
            troubled &= bool(flying)
            while started < games and len(flying) < _AHEAD * jobs and not troubled:
                flying.append((started, workers.submit(started)))
                started += 1
            game, future = flying[0]
            if _error_of(future) is None:
                result = future.result()
            else:
                troubled = True
                for _, other in flying:
                    _error_of(other)
                result = workers.retry(game)
            flying.popleft()
            keep(result)
    except KeyboardInterrupt:
        for _, future in flying:
            if future.done() and _error_of(future) is None:
                keep(future.result())
        raise
    finally:
        if not workers.own:
            for _, future in flying:
                future.cancel()
        workers.close()
