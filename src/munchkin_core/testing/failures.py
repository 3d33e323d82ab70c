"""A story that breaks a law: playing it again, and making it as short as it can be."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from typing import Final, NamedTuple

from munchkin_core.engine.reducer import apply, check, default_action, waiting_on
from munchkin_core.model.actions import Action
from munchkin_core.model.state import GameState
from munchkin_core.testing.laws import LAWS
from munchkin_core.testing.laws.step import Law, tried_ahead
from munchkin_core.testing.openings import Box
from munchkin_core.testing.playing import APPLY, CHEAP, Game
from munchkin_core.testing.shrinking import shrink
from munchkin_core.testing.stories import Story

_MOST_FILLED_IN: Final = 6


class Failure(NamedTuple):
    """The last action of a ``story`` breaks the ``law`` of this name, with an ``error``."""

    story: Story
    law: str
    error: BaseException

    def is_like(self, other: "Failure") -> bool:
        """Return whether another failure breaks the same law in the same way."""
        mine, theirs = ((f.law, type(f.error), type(f.error.__cause__)) for f in (self, other))
        return mine == theirs


Attempt = Callable[[Story], Failure | None]
"""Plays what can be played of a story, and returns its failure if it has one."""


def playable(game: Game, actions: Sequence[Action]) -> Iterator[tuple[Action, bool]]:
    """Yield the actions of a story that has been cut, for a game to take, and which is the last.

    An action comes after the few defaults that make it legal, or is left out if they do not.
    """
    for number, action in enumerate(actions, 1):
        is_last = number == len(actions)
        way = _with_defaults_before(game.state, action) or [action] * is_last
        game.close()
        yield from ((one, is_last and at == len(way)) for at, one in enumerate(way, 1))


def _with_defaults_before(state: GameState, action: Action) -> list[Action]:
    way: list[Action] = []
    try:
        while check(state, action):
            if len(way) == _MOST_FILLED_IN or state.is_over:
                return []
            way.append(default_action(state, waiting_on(state)[0]))
            state = apply(state, way[-1])
    except Exception:  # a fault, which is raised again when these actions are played
        return way or [action]
    return [*way, action]


def under_law(box: Box, name: str, *given: Law) -> Attempt:
    """Return an attempt under the ``given`` laws, or else under the engine's law of that name.

    A costly law is checked only at the end of the story.
    """
    laws = given or [known for known in LAWS if known.__name__ == name]
    is_cheap = bool(given) or all(known in CHEAP for known in laws)

    def attempt(story: Story) -> Failure | None:
        game, tried = None, list[Action]()
        try:
            with closing(game := Game(box.start(story.opening))):
                game.check(laws if is_cheap or not story.actions else ())
                for action, is_last in playable(game, story.actions):
                    tried.append(action)
                    if game.take(action) and (is_cheap or is_last):
                        game.check(laws)
        except Exception as error:
            return Failure(Story(story.opening, tuple(tried)), game.law if game else APPLY, error)
        return None

    return attempt


def played_out(failure: Failure, box: Box) -> Failure:
    """Return a failure that a law has found by looking ahead, with those actions in its story."""
    opening, actions = failure.story.opening, failure.story.actions
    if ahead := tried_ahead(failure.error):
        for start in (actions, actions[:-1]):
            if direct := under_law(box, APPLY, *CHEAP)(Story(opening, start + ahead)):
                return direct
    return failure


def shortest(failure: Failure, box: Box, attempt: Attempt, most_tries: int = 3000) -> Failure:
    """Return the like failure with the smallest story that can be found."""
    found = {failure.story: failure}

    def fails(story: Story) -> Story | None:
        if (again := attempt(story)) and again.is_like(failure):
            found[again.story] = again
            return again.story
        return None

    return found[shrink(fails(failure.story) or failure.story, box, fails, most_tries)]
