"""Plays the checker's tables and games under the laws."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing
from functools import partial
from random import Random
from typing import Final

import attrs

from munchkin_core.engine.reducer import check, default_action, waiting_on
from munchkin_core.model.actions import Action, KickDoor, Play
from munchkin_core.model.roles import cards_in
from munchkin_core.model.state import GameState
from munchkin_core.testing.checking.goals import Goals
from munchkin_core.testing.checking.remarks import REMARKS
from munchkin_core.testing.failures import Failure
from munchkin_core.testing.laws import basics, exploits, purity
from munchkin_core.testing.laws.step import Broken, Law
from munchkin_core.testing.moves import random_action, uses_of
from munchkin_core.testing.openings import Box
from munchkin_core.testing.playing import APPLY, LISTING, Care, Game
from munchkin_core.testing.relations import base_id, suspects
from munchkin_core.testing.stories import Story
from munchkin_core.testing.tables import Start

_MOST_USES: Final = 4
_MOST_ANSWERS: Final = 20
_AGAINST_LOOPS: Final = (basics.no_cards_loop, *exploits.AGAINST_GAINS)


@attrs.define
class Trials:
    """Plays games, and notes in ``goals`` what happens in them."""

    goals: Goals
    tables: int = 0
    actions: int = 0
    last: GameState | None = None
    """The state at which the last game stopped."""
    at_work: set[str] = attrs.Factory(set)
    """The cards that have done something in the last game."""
    stories: list[tuple[Box, Story]] = attrs.Factory(list)
    """Some games in which own code has run."""
    remarks: list[Failure] = attrs.Factory(list)
    """What has been remarked on, and not reported yet."""

    def play(
        self, box: Box, start: Start, rng: Random, care: Care, steps: int, turns: int, *,
        calm: float = 0.5, is_brief: bool = False, laws: Sequence[Law] = (),
    ) -> Failure | None:  # fmt: skip
        """Play at random for some ``steps`` or ``turns``, with further ``laws`` at the end.

        A game that ``is_brief`` also stops when the cards in focus have acted and all is quiet.
        """
        focus = {base_id(card) for card in start.focus}

        def choose(game: Game) -> Action | None:
            state = game.state
            is_quiet = not (state.pending or state.combat) and len(game.actions) > 1
            is_done = is_brief and is_quiet and focus <= self.at_work
            if is_done or state.is_over or state.turns > turns or len(game.actions) == steps:
                is_suspect = not (focus and suspects(box.book).isdisjoint(focus))
                game.check([purity.nothing_is_kept_outside, *laws])
                if len(game.actions) == steps:
                    game.check([basics.defaults_move_the_game_on])
                if is_suspect and rng.random() < care.share:
                    game.check([purity.copies_are_alike])
                return None
            crash = _play_that_crashes(state, start.focus)
            return crash or random_action(state, rng, start.focus, calm)

        return self._run(box, start, choose, lambda game: game.due(rng, start.focus), care)

    def repeat(self, box: Box, start: Start) -> Failure | None:
        """Repeat each use of the cards in focus, before the door is kicked and in the fight."""
        for first in ((), (KickDoor(0),)):
            way: list[Action] = []
            if failure := self._run(box, start, partial(_settling, first, way), lambda game: ()):
                return failure
            for use in _distinct(self.last, start.focus) if self.last else ():
                choose, laws = partial(_settling, (), [*way, use]), partial(_at_the_end, len(way))
                if failure := self._run(box, start, choose, laws):
                    return failure
        return None

    def _run(
        self, box: Box, start: Start, choose: Callable[[Game], Action | None],
        laws: Callable[[Game], Sequence[Law]], care: Care | None = None,
    ) -> Failure | None:  # fmt: skip
        game, action, self.last, self.at_work = None, None, None, set()
        try:
            with closing(game := Game(start.state or box.start(start.opening), care)):
                while True:
                    game.check(laws(game))
                    self.at_work |= self.goals.note(game.step)
                    self.remarks += _remarks(start, game)
                    game.law = LISTING
                    if (action := choose(game)) is None:
                        break
                    self.actions += 1
                    if not game.take(action):
                        raise Broken(f"an action that is listed is refused: {action}")
                    action = None
        except Exception as error:
            actions = (*(game.actions if game else ()), *filter(None, [action]))
            return Failure(Story(start.opening, actions), game.law if game else APPLY, error)
        self.last = game.state
        if not suspects(box.book).isdisjoint((*self.at_work, *start.focus)):
            self.stories.append((box, Story(start.opening, tuple(game.actions))))
        return None


def _remarks(start: Start, game: Game) -> Iterator[Failure]:
    for name, law in REMARKS.items():
        try:
            law(game.step)
        except Broken as remark:
            yield Failure(Story(start.opening, tuple(game.actions)), name, remark)


def _settling(first: Sequence[Action], way: list[Action], game: Game) -> Action | None:
    """Follow a ``way``, and add to it the ``first`` actions, with defaults for all questions."""
    state, left = game.state, [action for action in first if action not in way]
    if len(game.actions) < len(way):
        return way[len(game.actions)]
    if state.pending and len(way) < _MOST_ANSWERS:
        way.append(default_action(state, waiting_on(state)[0]))
    elif left and check(state, left[0]) is None:
        way.append(left[0])
    return way[-1] if len(game.actions) < len(way) else None


def _at_the_end(count: int, game: Game) -> Sequence[Law]:
    return _AGAINST_LOOPS if len(game.actions) > count else ()


def _play_that_crashes(state: GameState, focus: Collection[str]) -> Action | None:
    """Ask whether suspect cards can be played, as a refusal is code to test too."""
    for seat, player in enumerate(state.players) if not state.pending else ():
        for card in player.hand:
            if card in focus and card in suspects(state.rulebook):
                try:
                    check(state, Play(seat, card))
                except Exception:
                    return Play(seat, card)
    return None


def _distinct(state: GameState, focus: Collection[str]) -> list[Action]:
    """Return a few uses of the cards in focus by seat 0, each of a different kind."""
    found: dict[object, Action] = {}
    for use in uses_of(state, 0, focus, exploits.REPEATABLE):
        is_aimed = getattr(use, "aim", None) is None
        found.setdefault((type(use), *cards_in(use), getattr(use, "ability", None), is_aimed), use)
    return list(found.values())[:_MOST_USES]
