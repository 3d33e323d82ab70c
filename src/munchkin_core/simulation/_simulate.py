"""A whole run: play the games, and write the files."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack
from functools import partial

from munchkin_core import Options
from munchkin_core.bots import Bot
from munchkin_core.simulation._arguments import DEFAULT_OPTIONS, check_run, checked_match
from munchkin_core.simulation._extras import import_extra
from munchkin_core.simulation._files import File, check_writable, opened, writing
from munchkin_core.simulation._games import Result, failed, play
from munchkin_core.simulation._report import report_html
from munchkin_core.simulation._rows import Rows
from munchkin_core.simulation._running import run_in_order
from munchkin_core.simulation._summary import Summary


def _write_report(path: File | None, summary: Summary) -> None:
    if path is not None and summary.games:
        page = report_html(summary)
        with opened(path) as file, writing(path):
            file.write(page)


def simulate(
    *,
    games: int,
    sets: Sequence[object] = ("wild_west",),
    bots: Sequence[str | Callable[[int], Bot]] = ("heuristic",),
    players: int | None = None,
    seed: int = 0,
    options: Options = DEFAULT_OPTIONS,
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
    If a worker loses a game, the game is played again, once. On Ctrl-C the workers end at once, and
    both files keep the finished games.

    Raises ``SetupError`` or ``PluginError`` for wrong arguments, or for workers that cannot start.
    No file is changed before the first game has ended. After that it raises only ``MunchkinError``:
    if the disk is full, the executor is gone, or a worker has other cards or another release.
    """
    check_run(games, jobs, executor)
    is_remote = executor is not None
    match = checked_match(sets, bots, players, seed, options, max_turns, is_remote=is_remote)
    book = match.deal(seed).rulebook
    if report is not None:  # now, so that the report is soon written after Ctrl-C
        for module in ("matplotlib", "matplotlib.figure", "scipy", "scipy.stats"):
            import_extra(module, "report")
    check_writable(out, report)

    summary = Summary(book, tuple(name for name, _ in match.named_bots), seed)
    with ExitStack() as stack:
        stack.callback(_write_report, report, summary)
        rows: Rows | None = None

        def on_result(result: Result) -> None:
            nonlocal rows
            if out is not None:
                with writing(out):
                    names = [info.name for info in book.sets]
                    rows = rows or Rows(stack.enter_context(opened(out)), names)
                    rows.add(result)
            summary._add(result)
            if progress:
                progress(summary)

        run_in_order(
            partial(play, match), games, on_result, jobs=jobs, executor=executor,
            lost=lambda game, error: failed(match.unplayed(game), error),
        )  # fmt: skip
    return summary
