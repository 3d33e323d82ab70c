"""A whole run: check the arguments, play the games, and write the files."""

import os
import pickle
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Final, TextIO

from munchkin_core import Options, SetupError
from munchkin_core.bots import BOTS, Bot
from munchkin_core.simulation._extras import import_extra
from munchkin_core.simulation._games import Match, NamedBot, Result
from munchkin_core.simulation._report import report_html
from munchkin_core.simulation._rows import Rows
from munchkin_core.simulation._running import run_games
from munchkin_core.simulation._summary import Summary

_DEFAULT_PLAYERS: Final = 4
_MOST_PLAYERS: Final = 100
_MOST_JOBS: Final = 1024
_DEFAULT_OPTIONS: Final = Options()

File = str | os.PathLike[str]


def _check_count(name: str, value: object, most: int | None = None) -> None:
    if type(value) is not int or value < 1:
        raise SetupError(f"{name} must be a whole number, 1 or more, not {value!r}.")
    if most is not None and value > most:
        raise SetupError(f"{name} cannot be as many as {value}.")


def _listed(name: str, values: object) -> tuple[object, ...]:
    if isinstance(values, str | bytes) or not isinstance(values, Sequence) or not values:
        raise SetupError(f"{name} must be a list of one or more, not {values!r}.")
    return tuple(values)


def _named_bot(bot: object) -> NamedBot:
    if callable(bot):
        return getattr(getattr(bot, "func", bot), "__name__", type(bot).__name__), bot
    if isinstance(bot, str) and bot in BOTS:
        return bot, BOTS[bot]
    raise SetupError(f"There is no bot {bot!r}; the bots are {', '.join(BOTS)}.")


def _named_bots(bots: object, players: int | None) -> tuple[NamedBot, ...]:
    named_bots = tuple(_named_bot(bot) for bot in _listed("bots", bots))
    if players is not None:
        _check_count("players", players, _MOST_PLAYERS)
    if len(named_bots) == 1:
        return named_bots * (players or _DEFAULT_PLAYERS)
    if players not in (None, len(named_bots)):
        raise SetupError(
            f"Name one bot, or one for each of {players} seats, not {len(named_bots)}."
        )
    makers = list(dict.fromkeys(named_bots))
    names = [name for name, _ in makers]
    return tuple(  # different bots with the same name get a number
        (f"{name}#{makers.index((name, make)) + 1}" if names.count(name) > 1 else name, make)
        for name, make in named_bots
    )


def _check_picklable(match: Match) -> None:
    try:
        pickle.dumps(match)
    except Exception as error:
        raise SetupError(
            f"For several jobs, the sets and bots must be picklable: {error}"
        ) from error


@contextmanager
def _writing(path: File) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise SetupError(f"Cannot write {os.fspath(path)!r}: {reason}.") from error


def _check_writable(*paths: File | None) -> None:
    """Check that the files can be written, without changing them or leaving a new file."""
    real = set()
    for path in paths:
        if path is None:
            continue
        if not isinstance(path, str | os.PathLike):
            raise SetupError(f"{path!r} is not the name of a file.")
        with _writing(path):
            existed = os.path.lexists(path)
            if not Path(path).is_fifo():
                open(path, "ab").close()
            if not existed:
                os.remove(path)
        if os.path.realpath(path) in real:
            raise SetupError("The rows and the report need a file each.")
        real.add(os.path.realpath(path))


@contextmanager
def _opened(path: File) -> Iterator[TextIO]:
    with _writing(path):
        file = open(path, "w", encoding="utf-8", errors="replace", newline="")  # noqa: SIM115
    try:
        yield file
    finally:
        with _writing(path):
            file.close()


def _write_report(path: File | None, summary: Summary) -> None:
    if path is not None and summary.games:
        page = report_html(summary)
        with _opened(path) as file, _writing(path):
            file.write(page)


def simulate(
    *,
    games: int,
    sets: Sequence[object] = ("wild_west",),
    bots: Sequence[str | Callable[[int], Bot]] = ("heuristic",),
    players: int | None = None,
    seed: int = 0,
    options: Options = _DEFAULT_OPTIONS,
    max_turns: int = 1000,
    jobs: int = 1,
    executor: Executor | None = None,
    out: File | None = None,
    report: File | None = None,
    progress: Callable[[Summary], object] | None = None,
) -> Summary:
    """Play games between bots, with the seats rotated, and return their totals.

    ``bots`` lists one bot for each seat, or a single bot for all ``players`` (four by default).
    Each is a name from ``BOTS``, or a function that makes a bot from a seed. The games run in
    ``jobs`` processes, or on ``executor`` with up to 16 games submitted at a time for each job. The
    results are the same either way. A CSV row is written to ``out`` as each game ends, the balance
    report is written to ``report``, and ``progress`` is called after each game.

    If a game crashes, exceeds ``max_turns`` or reaches 5,000 actions in one turn, its row says so.
    If a worker loses a game, the game is played again, once. On Ctrl-C both files keep the finished
    games.

    Raises ``SetupError`` or ``PluginError`` before any game is played or any file is changed. After
    that it raises only ``MunchkinError``, if the disk is full or the executor is gone.
    """
    _check_count("games", games)
    _check_count("max_turns", max_turns)
    _check_count("jobs", jobs, _MOST_JOBS if executor is None else None)
    if type(seed) is not int:
        raise SetupError(f"seed must be a whole number, not {seed!r}.")
    if executor is not None and not hasattr(executor, "submit"):
        raise SetupError(f"{executor!r} is not a concurrent.futures executor.")
    match = Match(_listed("sets", sets), _named_bots(bots, players), seed, options, max_turns)
    book = match.deal(seed).rulebook
    if executor is None and jobs > 1:
        _check_picklable(match)
        jobs = min(jobs, max(games, 2))
    if report is not None:
        import_extra("matplotlib", "report")
        import_extra("scipy", "report")
    _check_writable(out, report)

    summary = Summary(book, tuple(name for name, _ in match.named_bots), seed)
    with ExitStack() as stack:
        if out is not None:
            file = stack.enter_context(_opened(out))
            with _writing(out):
                rows = Rows(file, [info.name for info in book.sets])
        stack.callback(_write_report, report, summary)

        def on_result(result: Result) -> None:
            if out is not None:
                with _writing(out):
                    rows.add(result)
            summary._add(result)
            if progress:
                progress(summary)

        run_games(match, games, jobs, executor, on_result)
    return summary
