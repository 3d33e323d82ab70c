"""Chooses how much of the game to draw, so that it fits on the screen above the menu."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType

from munchkin_core.apps.terminal import drawing
from munchkin_core.apps.terminal.screen import Screen
from munchkin_core.events import Event


def _group(*parts: RenderableType | None) -> Group:
    return Group(*(part for part in parts if part is not None))


def _layouts(screen: Screen, new_events: Sequence[Event]) -> Iterator[Group]:
    """Yield layouts of the same view, from the longest to the shortest."""
    for brief, hand in (
        (False, drawing.hand),
        (True, drawing.hand),
        (True, drawing.hand_in_lines),
        (True, drawing.hand_in_names),
    ):
        yield _group(
            drawing.event_log(screen, new_events, brief=brief),
            drawing.players_in_lines(screen) if brief else drawing.players(screen),
            drawing.table_notes(screen, brief=brief),
            drawing.shared_cards(screen, brief=brief),
            hand(screen),
            drawing.fight(screen, brief=brief),
            drawing.in_question(screen, brief=brief),
        )


def fitted(screen: Screen, new_events: Sequence[Event], free_lines: int) -> Group:
    """Return the fullest layout that leaves ``free_lines`` lines free, or else the shortest."""
    console = screen.console
    for layout in _layouts(screen, new_events):
        if (
            not console.is_terminal
            or len(console.render_lines(layout)) + free_lines <= console.height
        ):
            break
    return layout


def in_full(screen: Screen) -> Group:
    """Draw in full the parts that a brief layout shortens."""
    return _group(
        drawing.players(screen),
        drawing.table_notes(screen),
        drawing.shared_cards(screen),
        drawing.hand(screen),
    )
