"""What the commands that run for long share: showing progress, and stopping when told to."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

_QUIET_SECONDS: Final = 10


class Terminated(KeyboardInterrupt):
    """The process has got SIGTERM. It stops as it does after Ctrl-C."""


def _terminate(number: int, frame: object) -> None:
    raise Terminated


def cores() -> int:
    """Return the number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Progress:
    """Shows how far a run has come: on one line of a terminal, or else on a line now and then."""

    def __init__(self) -> None:
        self.done = 0
        self._is_live, self._width = sys.stderr.isatty(), 0
        self._began = time.monotonic()
        self._due = self._began + (0.5 if self._is_live else 2)

    def show(self, line: str, now: float | None = None) -> None:
        """Show a line, unless the last one is still new."""
        if (now := time.monotonic() if now is None else now) >= self._due:
            self._due = now + (0.2 if self._is_live else _QUIET_SECONDS)
            sys.stderr.write(f"\r{line:{self._width}}" if self._is_live else f"{line}\n")
            sys.stderr.flush()
            self._width = len(line) * self._is_live

    def count(self, done: int, games: int) -> None:
        """Show the games that are done, and the time that the rest will take."""
        self.done, now = done, time.monotonic()
        left = (now - self._began) * (games - done) / done
        self.show(f"{done} of {games} games, about {left:.0f} s to go", now)

    def close(self) -> None:
        """Wipe the line."""
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
        self._width = 0


@contextmanager
def playing(games: int) -> Iterator[Progress]:
    """Run some games. SIGTERM stops them as Ctrl-C does, and either says how far they came."""
    progress, is_main = Progress(), threading.current_thread() is threading.main_thread()
    before = signal.signal(signal.SIGTERM, _terminate) if is_main else None
    try:
        yield progress
    except KeyboardInterrupt:
        progress.close()
        print(f"Stopped, with {progress.done} of {games} games finished.", file=sys.stderr)
        raise
    finally:
        progress.close()
        if before is not None:
            signal.signal(signal.SIGTERM, before)
