"""What a law is given, and what it raises."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from attrs import frozen

from munchkin_core.model.actions import Action
from munchkin_core.model.events import Event
from munchkin_core.model.state import GameState
from munchkin_core.testing.laws.watching import Watch
from munchkin_core.testing.memory import Memory

_AHEAD: Final = "_tried_ahead"


@frozen
class Step:
    """A game so far: ``actions`` led from ``first`` to ``after``.

    ``before`` is the state before the last action.
    """

    first: GameState
    actions: Sequence[Action]
    before: GameState
    after: GameState
    log: Sequence[Event]
    """The events of all the actions."""
    watch: Watch
    """What happened inside the last action."""
    memory: Memory
    """What the sets' code kept outside the game when it began."""
    shown: Collection[str]
    """The cards that everyone has seen before the last action."""

    @property
    def action(self) -> Action | None:
        """The last action, if there has been one."""
        return self.actions[-1] if self.actions else None


Law = Callable[[Step], None]


class Broken(AssertionError):
    """A law is broken. ``cards`` are at fault, if that is known."""

    def __init__(self, problem: str, *cards: str | None) -> None:
        super().__init__(problem)
        self.cards = tuple(filter(None, cards))


def require(truth: object, problem: str, *cards: str | None) -> None:
    """Raise ``Broken`` if ``truth`` is false, even under ``python -O``."""
    if not truth:
        raise Broken(problem, *cards)


@contextmanager
def trying(actions: Sequence[Action]) -> Iterator[None]:
    """Note on an error that it comes from looking ahead. ``actions`` may grow meanwhile."""
    try:
        yield
    except Exception as error:
        more = ", ".join(map(str, actions))
        error.add_note(f"This comes of playing on after the story: {more}")
        vars(error)[_AHEAD] = actions
        raise


def tried_ahead(error: BaseException) -> tuple[Action, ...]:
    """Return the actions by which a law has looked ahead and come to an error."""
    return tuple(vars(error).get(_AHEAD, ()))
