"""One run of a machine's ``TestCase``: its settings, its count of laws, and its report."""

import os
from collections import Counter
from functools import wraps
from typing import TYPE_CHECKING, Any, Final

import attrs
from hypothesis import Phase, settings

from munchkin_core.testing.aims import MOST_BEFORE
from munchkin_core.testing.failures import Failure, played_out, shortest, under_law
from munchkin_core.testing.laws import LAWS
from munchkin_core.testing.own_laws import Occasion
from munchkin_core.testing.playing import APPLY
from munchkin_core.testing.scripts import plain, under_machine
from munchkin_core.testing.source import Code, Writer
from munchkin_core.testing.stories import as_test, tell

if TYPE_CHECKING:
    from munchkin_core.testing.machine import GameMachine

_OF_THE_ENGINE: Final = (APPLY, *(law.__name__ for law in LAWS))


@attrs.define
class Run:
    """How many ``games`` a run has begun, how often each law has ``fired``, and how it failed."""

    games: int = 0
    fired: Counter[tuple[str, Occasion]] = attrs.Factory(Counter)
    error: BaseException | None = None
    """The error of the shortest failing game, with its story."""


def report(cls: type["GameMachine"], failure: Failure) -> str:
    """Shrink a failure, and return its story and a test to paste."""
    box, first = cls._dealt()[0].box, failure.error
    if is_ours := failure.law in _OF_THE_ENGINE:
        failure = played_out(failure, box)
    failure = shortest(
        failure, box, under_law(box, failure.law) if is_ours else under_machine(cls, box)
    )
    story, name, count = failure.story, cls.__name__, len(failure.story.actions)
    by_name = all(isinstance(given, str) for given in cls.sets)
    sets = tuple(cls.sets) if by_name else Code(f"{name}.sets")
    test = as_test(story, failure.law, sets, f"{name}.replay", Writer())
    if "PYTEST_CURRENT_TEST" in os.environ:  # pytest puts a margin on errors, but not on output
        print(test)
    text = (
        f"\nThis game breaks {failure.law} in {count} action{'s' * (count != 1)}:\n\n"
        f"{tell(box, story)}\n\nTo play it again, paste this beside {name}:\n\n{test}\n"
    )
    if cls._run:
        cls._run.error = _from_the_law(failure, first)
        cls._run.error.__notes__ = [*getattr(failure.error, "__notes__", ()), text]
    return text


def _from_the_law(failure: Failure, first: BaseException) -> BaseException:
    """Return a failure's error, without the calls that led to its law and the ``first`` error."""
    error = failure.error
    while error.__context__ and error.__context__ is not first:
        error = error.__context__
    error.__context__ = None
    link = failure.error.__traceback__
    while link and link.tb_frame.f_code.co_name != failure.law:
        link = link.tb_next
    return failure.error.with_traceback(link or failure.error.__traceback__)


def _for_whole_games(given: settings, cls: type["GameMachine"]) -> settings:
    """Return settings with a step for each action, and without the phases that try other seeds."""
    steps = 1 + cls.length + MOST_BEFORE * bool(cls.focus)
    return settings(
        given,
        stateful_step_count=max(steps, given.stateful_step_count),
        phases=[phase for phase in given.phases if phase not in (Phase.shrink, Phase.explain)],
        report_multiple_bugs=False,
    )


def improve_test_case(cls: type["GameMachine"]) -> None:
    """Make a machine's ``TestCase`` report only the shortest game, and a law that never fired."""
    case: Any = cls.TestCase
    case.settings, run_games = _for_whole_games(case.settings, cls), case.runTest

    @wraps(run_games)
    def run_test(test: Any) -> None:
        __tracebackhide__ = True
        test.settings = _for_whole_games(test.settings, cls)
        cls._run = run = Run()
        try:
            run_games(test)
        except BaseException as error:
            if run.error is None and plain(error) is error:
                raise
            run.error = run.error or plain(error)
        finally:
            cls._run = None
        if run.error:
            raise run.error
        _require_fired(cls, run)

    case.runTest = run_test


def _require_fired(cls: type["GameMachine"], run: Run) -> None:
    lines = []
    for name, occasion in cls._own_laws:
        if (count := run.fired[name, occasion]) < occasion.at_least:
            often = f"fired {count} times, and not {occasion.at_least}," if count else "never fired"
            lines.append(f"The law {name}, about {occasion}, {often} in {run.games} games.")
    if lines:
        advice = "Name its card, its phase or its question in focus, or play more games."
        raise AssertionError("\n".join((*lines, advice)))
