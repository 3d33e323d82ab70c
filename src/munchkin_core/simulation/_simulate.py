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
    """Play many games between bots, and return their totals.

    Use it to see whether a set is balanced, or how strong a bot is. The bots move up one seat for
    each new game. To measure the effect of one change, use ``compare()``.

    A game that raises an error is *crashed*. A game that exceeds ``max_turns``, or reaches 5,000
    actions in one turn, is *capped*. Both are counted and get their row, and the run goes on. If a
    worker loses a game, the game is played again, once.

    No file is changed before the first game has ended. On Ctrl-C the workers end at once, and both
    files keep the finished games.

    Args:
        games: The number of games to play.
        sets: The sets of every game, as installed names or plugins.
        bots: One bot for each seat, or a single bot for all the seats. Each is a name from
            ``BOTS``, or a function that makes a bot from a seed.
        players: The number of seats. ``None`` means one for each of ``bots``, or four if there is
            a single bot.
        seed: The seed of the run. The seeds of all its games and bots follow from it.
        options: The options of every game.
        max_turns: The most turns in one game. Each player's turn counts as one.
        jobs: The number of processes to play in. With 1, the games run in this process. With an
            ``executor``, give the number of its workers. The results are the same either way.
        executor: A ``concurrent.futures`` executor to play on, or ``None`` for none. It gets up to
            16 games at a time for each job, and is left open.
        out: The path of a CSV file that gets a row as each game ends, or ``None`` for no file.
        report: The path of an HTML balance report, or ``None`` for no report. It needs the
            ``report`` extra.
        progress: A function to call after each game, with the ``Summary`` so far.

    Returns:
        The totals of all the games.

    Raises:
        SetupError: If an argument is wrong, the ``report`` extra is missing, or a file cannot be
            written. Also if the workers cannot start, or one has other cards or another release.
        PluginError: If a set cannot be loaded.
        MunchkinError: If the executor stops taking games.

    Example:
        >>> from munchkin_core import Options
        >>> from munchkin_core.simulation import simulate
        >>> bots = ["heuristic", "random", "random"]
        >>> summary = simulate(games=3, bots=bots, options=Options(winning_level=3))
        >>> summary
        <Summary: 3 won, 0 capped, 0 crashed>
        >>> summary.wins_by_bot()
        {'heuristic': Rate(hits=..., tries=3), 'random': Rate(hits=..., tries=3)}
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
