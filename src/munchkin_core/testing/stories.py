"""Describes a generated game in plain text, and writes it as a test."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from textwrap import indent

from attrs import frozen

from munchkin_core.engine.reducer import apply, check
from munchkin_core.model.actions import Action
from munchkin_core.model.events import Passed
from munchkin_core.model.state import GameState
from munchkin_core.testing.openings import Opening
from munchkin_core.testing.source import Code, Writer
from munchkin_core.text.describing import describe
from munchkin_core.text.narration import narrate
from munchkin_core.views.seat_view import view


@frozen
class Story:
    """An opening, and the actions that were tried from it."""

    opening: Opening
    actions: tuple[Action, ...]


def _table(state: GameState) -> Iterator[str]:
    def names(cards: Sequence[str]) -> str:
        return ", ".join(state.rulebook.cards[card].name for card in cards)

    for player in state.players:
        line = f"{player.name} is at level {player.level}."
        if player.in_play:
            line += f" In play: {names([*player.in_play, *dict(player.attached)])}."
        yield line + (f" In hand: {names(player.hand)}." if player.hand else "")


def _action_text(state: GameState, action: Action) -> str:
    """Return an action's text, or its ``repr`` if it is illegal or cannot be described."""
    with suppress(Exception):
        if check(state, action) is None:
            return (
                f"{state.players[action.seat].name}: {describe(view(state, action.seat), action)}"
            )
    return f"Tried: {action}"


def tell(first: GameState, actions: Sequence[Action]) -> str:
    """Return the table and each action with its events, secrets included.

    The game may be faulty, so the text stops at the first error.
    """
    lines, state = [*_table(first)], first
    with suppress(Exception):
        views = [view(first, seat) for seat in range(len(first.players))]
        for number, action in enumerate(actions, 1):
            lines.append(f"{number}. {_action_text(state, action)}")
            state = apply(state, action)
            events = [event for event in state.events if not isinstance(event, Passed)]
            for seat, own in groupby(events, lambda event: event.seat):
                lines += [f"     {line}" for _, line in narrate(views[seat], own)]
    return "\n".join(lines)


def as_test(story: Story, law: str, machine: str, sets: Sequence[object]) -> str:
    """Return a test that plays a story again under the laws of the class called ``machine``."""
    writer = Writer()
    by_name = all(isinstance(given, str) for given in sets)
    start = story.opening.source(writer, tuple(sets) if by_name else Code(f"{machine}.sets"))
    replay = writer.call(f"{machine}.replay", Code("state"), *story.actions)
    body = "\n".join([*writer.imports(), "", f"state = {start}", replay])
    return f"def test_{law}():\n{indent(body, '    ')}"
