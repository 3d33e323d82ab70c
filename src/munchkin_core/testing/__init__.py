"""Tools for testing rules and cards.

``GameMachine`` and the strategies need Hypothesis, and are imported when they are first used.
"""

from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Final

from munchkin_core.testing.checking.findings import Problem, SetCheckError, SetReport
from munchkin_core.testing.filler import FILLER
from munchkin_core.testing.layouts import Seat
from munchkin_core.testing.own_laws import law
from munchkin_core.testing.playing import replay
from munchkin_core.testing.positions import differences
from munchkin_core.testing.scenarios import check_invariants, drain, scenario, settle
from munchkin_core.testing.set_checks import check_set

if TYPE_CHECKING:
    from munchkin_core.testing.machine import GameMachine
    from munchkin_core.testing.strategies import actions, games, near_legal_actions, states
    from munchkin_core.testing.vocabulary import cards

_LAZY: Final = {
    "GameMachine": "machine",
    "actions": "strategies",
    "cards": "vocabulary",
    "games": "strategies",
    "near_legal_actions": "strategies",
    "states": "strategies",
}


def _has_hypothesis() -> bool:
    with suppress(ImportError):
        return find_spec("hypothesis") is not None
    return False


__all__ = [
    "FILLER",
    "Problem",
    "Seat",
    "SetCheckError",
    "SetReport",
    "check_invariants",
    "check_set",
    "differences",
    "drain",
    "law",
    "replay",
    "scenario",
    "settle",
]
if _has_hypothesis():
    __all__ += ["GameMachine", "actions", "cards", "games", "near_legal_actions", "states"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        if not _has_hypothesis():
            raise ImportError(
                f"{name} needs Hypothesis: run pip install hypothesis, "
                'or pip install ".[hypothesis]" in a clone of munchkin-engine.'
            )
        return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)
