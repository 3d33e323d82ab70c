"""Describes a generated game in plain text, and writes it as a test."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from textwrap import indent
from typing import Final

from attrs import frozen

from munchkin_core.engine.reducer import apply, check
from munchkin_core.model.actions import Action
from munchkin_core.model.events import Passed
from munchkin_core.model.state import GameState
from munchkin_core.queries.places import pile_of
from munchkin_core.testing.memory import Memory
from munchkin_core.testing.openings import Box, Opening, source_of
from munchkin_core.testing.source import Code, Writer
from munchkin_core.text.describing import describe
from munchkin_core.text.narration import narrate
from munchkin_core.views.seat_view import view

_MOST_EVENTS: Final = 20


@frozen
class Story:
    """An opening, and the actions that were tried from it."""

    opening: Opening
    actions: tuple[Action, ...]


def _table(state: GameState) -> Iterator[str]:
    def names(cards: Sequence[str]) -> str:
        return ", ".join(state.rulebook.cards[card].name for card in cards)

    for player in state.players:
        fate = "has left" if player.left else "is dead" if not player.alive else ""
        line = f"{player.name} {fate or f'is at level {player.level}'}."
        line += "".join(f" {stat.capitalize()}: {gain:+}." for stat, gain in player.counters)
        if player.in_play:
            line += f" In play: {names([*player.in_play, *dict(player.attached)])}."
        yield line + (f" In hand: {names(player.hand)}." if player.hand else "")
    if state.shared:
        yield f"In play for everyone: {names(state.shared)}."
    for deck, cards in state.rulebook.decks.items():
        pile = pile_of(state, deck)
        if (count := len(pile.draw) + len(pile.discard)) < min(3, len(cards)):
            yield f"The {deck} are down to {count} card{'s' * (count != 1)}, discards included."


def _action_text(state: GameState, action: Action) -> str:
    """Return an action's text, or its ``repr`` if it is illegal or cannot be described."""
    with suppress(Exception):
        if check(state, action) is None:
            return (
                f"{state.players[action.seat].name}: {describe(view(state, action.seat), action)}"
            )
    return f"Tried: {action}"


def tell_actions(state: GameState, actions: Sequence[Action]) -> str:
    """Return each action with its events, secrets included.

    The game may be faulty, so the text stops at the first error.
    """
    lines = []
    with suppress(Exception):
        for number, action in enumerate(actions, 1):
            lines.append(f"{number}. {_action_text(state, action)}")
            state = apply(state, action)
            events = [event for event in state.events if not isinstance(event, Passed)]
            for seat, own in groupby(events[:_MOST_EVENTS], lambda event: event.seat):
                lines += [f"     {line}" for _, line in narrate(view(state, seat), own)]
            if more := events[_MOST_EVENTS:]:
                lines.append(f"     And so on, for {len(more) + _MOST_EVENTS} events in all.")
    return "\n".join(lines)


def tell(box: Box, story: Story) -> str:
    """Return the table, and then each action with its events."""
    try:
        first = box.start(story.opening)
    except Exception:
        return "The game cannot be set up."
    memory = Memory(first.rulebook)
    lines = (*_table(first), tell_actions(first, story.actions))
    memory.restore()
    return "\n".join(filter(None, lines))


def as_test(story: Story, name: str, sets: object, replay: object, writer: Writer) -> str:
    """Return a test that starts a story's game with ``sets``, and gives it to ``replay``."""
    start = source_of(story.opening, writer, sets)
    last = writer.call(replay, Code("state"), *story.actions)
    body = "\n".join([*writer.imports(), "", f"state = {start}", last])
    return f"def test_{name}():\n{indent(body, '    ')}"
