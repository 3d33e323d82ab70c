"""Plays given actions under a machine's own laws and invariants."""

import sys
from collections import deque
from collections.abc import Sequence
from contextlib import closing, suppress
from traceback import walk_tb
from typing import TYPE_CHECKING, Any, NamedTuple

from hypothesis.errors import FailedHealthCheck
from hypothesis.stateful import initialize, rule

from munchkin_core.engine.reducer import apply
from munchkin_core.model.actions import Action
from munchkin_core.model.state import GameState
from munchkin_core.testing.failures import Attempt, Failure, playable
from munchkin_core.testing.openings import Box
from munchkin_core.testing.playing import Game
from munchkin_core.testing.stateful import Finished, is_failure, run_once
from munchkin_core.testing.stories import Story

if TYPE_CHECKING:
    from munchkin_core.testing.machine import GameMachine


class Broke(NamedTuple):
    """The ``law`` of this name has raised an ``error`` after ``count`` actions."""

    law: str
    error: BaseException
    count: int  # type: ignore[assignment]


def failing_invariant(machine: "GameMachine", error: BaseException) -> str | None:
    """Return the name of the machine's invariant that an error has come through."""
    names = (frame.f_code.co_name for frame, _ in walk_tb(error.__traceback__))
    return next((name for name in names if machine._roles.get(name) == "invariant"), None)


def plain(error: BaseException) -> BaseException:
    """Return Hypothesis's complaint about an invariant that returns as a ``TypeError``."""
    if isinstance(error, FailedHealthCheck) and "@invariant" in str(error):
        return TypeError(f"{str(error).splitlines()[0]}; an invariant must assert")
    return error


class _Scripted:
    """Takes the place of a machine's rules."""

    _script: deque[Action]
    _first: GameState
    _broke: Broke | None = None

    @initialize()
    def begin(self: Any) -> None:
        self._start(self._first)

    @rule()
    def play_an_action(self: Any) -> None:
        if not self._script:
            raise Finished
        action = self._script.popleft()
        self._is_idle = not self._take(action)
        if not self._is_idle:
            self._check_own_laws(action)
        elif self._script:
            apply(self.state, action)

    def play(self, action: Action | None) -> None:
        """Do nothing: the script has the actions of the machine's other rules too."""

    def _end(self: Any, error: BaseException | None) -> None:
        game = vars(self).get("_game")
        if error and is_failure(plain(error)):
            law = failing_invariant(self, error) or (game.law if game else "")
            self._broke = Broke(law, plain(error), len(game.actions) if game else 0)
        if game:
            game.close()
        raise Finished


def _scripted(cls: type["GameMachine"]) -> Any:
    if "_scripted" not in vars(cls):
        no_rules = {name: None for name, role in cls._roles.items() if role == "rule"}
        setattr(cls, "_scripted", type(cls.__name__, (_Scripted, cls), no_rules))  # noqa: B010
    return vars(cls)["_scripted"]


def play_script(
    cls: type["GameMachine"], state: GameState, actions: Sequence[Action]
) -> Broke | None:
    """Play actions under a machine's own laws and invariants, and return what broke."""
    machine = _scripted(cls)()
    machine._first, machine._script = state, deque(actions)
    if {"invariant", "initialize"}.intersection(cls._roles.values()):
        run_once(lambda: machine, len(actions) + len(cls._roles) + 2)
    else:
        with suppress(Finished):
            try:
                machine.begin()
                while True:
                    machine.play_an_action()
            finally:
                machine._end(sys.exception())
    broke: Broke | None = machine._broke
    return broke


def under_machine(cls: type["GameMachine"], box: Box) -> Attempt:
    """Return an attempt under a machine's own laws and invariants."""

    def attempt(story: Story) -> Failure | None:
        try:
            with closing(Game(first := box.start(story.opening))) as game:
                for action, _ in playable(game, story.actions):
                    game.take(action)
        except Exception:
            return None
        if broke := play_script(cls, first, game.actions):
            told = Story(story.opening, tuple(game.actions[: broke.count]))
            return Failure(told, broke.law, broke.error)
        return None

    return attempt
