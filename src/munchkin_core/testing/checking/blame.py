"""Narrows a failure to its shortest story, and to the cards at fault."""

import re
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Final

from munchkin_core.model.actions import Action
from munchkin_core.model.pieces import words_in
from munchkin_core.model.state import GameState
from munchkin_core.testing.failures import Attempt, Failure
from munchkin_core.testing.filler import FILLER
from munchkin_core.testing.laws.exploits import Loop
from munchkin_core.testing.layouts import Layout
from munchkin_core.testing.openings import Box
from munchkin_core.testing.playing import Game
from munchkin_core.testing.relations import base_id, renamed, suspects
from munchkin_core.testing.stories import Story

_STAND_INS: Final = 5


def is_filler(card: str) -> bool:
    """Return whether a card is of the filler."""
    return card.startswith(f"{FILLER.info.name}/")


def named_by_error(box: Box, error: BaseException) -> list[str]:
    """Return the cards, and the sets for their table rules, that an error itself names."""
    found = list(getattr(error, "cards", ()))
    if not found and (head := re.match(r"Set '([\w-]+)'(?:, card (['\"])(.*?)\2)?: ", str(error))):
        found = [head[3]] if head[3] else []
    names = [info.name for info in box.book.sets]
    return list(dict.fromkeys(base_id(c) for c in found if c in box.book.cards or c in names))


def last_moment(box: Box, story: Story) -> tuple[GameState | None, Action | None, list[str]]:
    """Return the state before a story's last action, that action, and the cards that took part."""
    state, words = None, [*words_in(story.opening), *words_in(story.actions)]
    with suppress(Exception), closing(Game(state := box.start(story.opening))) as game:
        words += words_in(state.moves)
        for action in story.actions:
            state = game.state
            words += state.doors.draw[:1] if action.tag == "kick_door" else ()
            game.take(action)
            words += words_in((game.state.events, game.state.moves))
    left_out = story.opening.options.left_out
    cards = (word for word in words if word in box.book.cards and word not in left_out)
    return state, next(reversed(story.actions), None), list(dict.fromkeys(cards))


def with_stand_ins(box: Box, failure: Failure, attempt: Attempt) -> Failure:
    """Return a failure with filler in the place of each card whose own rules do not matter."""
    named = named_by_error(box, failure.error)
    for card in last_moment(box, failure.story)[2]:
        if not (is_filler(card) or base_id(card) in named):
            tries = (attempt(story) for story in _replacing(box, failure.story, card))
            failure = next((f for f in tries if f and f.is_like(failure)), failure)
    return failure


def _replacing(box: Box, story: Story, card: str) -> Iterator[Story]:
    if not isinstance(story.opening, Layout) or card not in story.opening.cards:
        return
    traits, known = box.book.traits, box.book.traits[card]

    def distance(other: str) -> tuple[bool, int]:
        levels = (t.foe.level if t.foe else t.bonus for t in (known, traits[other]))
        return traits[other].kind is not known.kind, abs(next(levels) - next(levels))

    free = {
        base_id(c): c for c in reversed([*traits]) if is_filler(c) and c not in story.opening.cards
    }
    alike = sorted((c for c in free.values() if traits[c].deck == known.deck), key=distance)
    for other in alike[:_STAND_INS]:
        yield renamed(story, {card: other})


def culprits(box: Box, failure: Failure, tried: str | None) -> list[str]:
    """Return the cards at fault in a narrowed failure, or the sets whose table rules are.

    The card that was being ``tried`` comes first, if it is among them.
    """
    found = named_by_error(box, failure.error)
    if not found:
        found = [base_id(c) for c in last_moment(box, failure.story)[2] if not is_filler(c)]
        watched, error = suspects(box.book), str(failure.error)
        if not isinstance(failure.error, Loop):
            rules = [info.name for info in box.book.sets if info.name in watched]
            rules += [
                tag.partition("/")[0] for tag, c in box.book.contents.types if c in box.book.actions
            ]
            rules.sort(key=lambda name: not error.startswith(f"Set {name!r}"))
            found = [card for card in found if card in watched] or rules[:1] or found
    return sorted(dict.fromkeys(found), key=lambda card: card != tried)


def last_at_work(box: Box, story: Story) -> list[str]:
    """Return the suspect card that a story's last action sets to work, if there is one."""
    cards: list[str | None] = []
    with suppress(Exception), closing(Game(box.start(story.opening))) as game:
        for action in story.actions:
            game.take(action)
        cards = [
            task.scope.card for task in (*game.state.pending[-1:], *game.step.before.pending[-1:])
        ]
        cards += [run.card for run in game.step.watch.runs]
    return [base_id(card) for card in cards if card and card in suspects(box.book)][:1]
