"""What the machine needs of Hypothesis, done through Hypothesis's documented names alone.

Hypothesis has no public way to list a machine's invariants or to call them. So a method is
recognized by what its decorators refuse, and a replay lets Hypothesis check the invariants.
"""

import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Final

from hypothesis import HealthCheck, Phase, Verbosity, note, settings
from hypothesis.errors import HypothesisException, InvalidDefinition
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    run_state_machine_as_test,
)

_ONCE: Final = settings(
    max_examples=1,
    phases=[Phase.generate],
    database=None,
    deadline=None,
    derandomize=True,
    suppress_health_check=list(HealthCheck),
    verbosity=Verbosity.quiet,
)


def _refuses(call: Callable[..., object], *args: object) -> bool:
    try:
        call(*args)
    except InvalidDefinition:
        return True
    return False


def role_of(method: Callable[..., object]) -> str | None:
    """Return "rule", "initialize" or "invariant", if a method is one."""
    if not _refuses(invariant(), method):
        return None
    if _refuses(precondition(bool), method):
        return "initialize"
    has_no_rule = _refuses(type("Probe", (RuleBasedStateMachine,), {"method": method}))
    return "invariant" if has_no_rule else "rule"


def is_failure(error: BaseException | None) -> bool:
    """Return whether an error fails a test. A failed ``pytest.raises`` is not an ``Exception``."""
    pytest = sys.modules.get("pytest")
    is_of_pytest = pytest is not None and type(error) is pytest.fail.Exception
    return is_of_pytest or (
        isinstance(error, Exception) and not isinstance(error, HypothesisException)
    )


class Finished(BaseException):
    """Ends a run at once, so that Hypothesis does not play a failure a second time."""


def run_once(factory: Any, steps: int) -> None:
    """Let Hypothesis run one machine, until its teardown raises ``Finished``.

    It runs in a thread, because it may be called from within another test of Hypothesis.
    """

    def run() -> None:
        try:
            run_state_machine_as_test(factory, settings=settings(_ONCE, stateful_step_count=steps))
        except Finished:
            return

    with ThreadPoolExecutor(1) as pool:
        pool.submit(run).result()


class _Lazy:
    def __init__(self, write: Callable[[], str]) -> None:
        self._write = write

    def __repr__(self) -> str:
        return self._write()


def note_if_it_fails(write: Callable[[], str]) -> None:
    """Add a text to the report of a failing example. It is written only for that report."""
    note(_Lazy(write))
