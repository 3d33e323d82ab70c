"""How much of the game a screen has room for above its menu."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType

from munchkin_core.apps.terminal import drawing
from munchkin_core.apps.terminal.screen import Screen
from munchkin_core.events import Event


def _group(*parts: RenderableType | None) -> Group:
    return Group(*(part for part in parts if part is not None))


def _layouts(screen: Screen, happened: Sequence[Event]) -> Iterator[Group]:
    """Yield the same moment in fewer and fewer lines."""
    for brief, hand in (
        (False, drawing.hand),
        (True, drawing.hand),
        (True, drawing.hand_in_lines),
        (True, drawing.hand_in_names),
    ):
        yield _group(
            drawing.news(screen, happened, brief=brief),
            drawing.players_in_lines(screen) if brief else drawing.players(screen),
            drawing.in_the_middle(screen, brief=brief),
            hand(screen),
            drawing.fight(screen, brief=brief),
            drawing.in_question(screen, brief=brief),
        )


def fitted(screen: Screen, happened: Sequence[Event], spare: int) -> Group:
    """Draw the news and the table as fully as leaves ``spare`` lines, or else as briefly."""
    console = screen.console
    for layout in _layouts(screen, happened):
        if not console.is_terminal or len(console.render_lines(layout)) + spare <= console.height:
            break
    return layout


def in_full(screen: Screen) -> Group:
    """Draw all that a brief layout cuts short."""
    return _group(drawing.players(screen), drawing.in_the_middle(screen), drawing.hand(screen))
