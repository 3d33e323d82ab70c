"""Terminal input and output: prints rows of plain text, and reads lines."""

import sys
from collections.abc import Iterable, Sequence
from typing import Final

from rich.console import Console
from rich.text import Text as Styled

from munchkin_core import View, card_face, describe
from munchkin_core.extend import Text
from munchkin_core.host import present
from munchkin_core.parts import CardFace

_CLEAR_WITH_SCROLLBACK: Final = "\x1b[H\x1b[2J\x1b[3J"
_MAKE_ROOM_FOR_ENTER: Final = "\n\x1b[A"
_SAVE_CURSOR: Final = "\x1b7"
_ERASE_ABOVE_SAVED_CURSOR: Final = "\x1b8\x1b[{rows}A\x1b[J"
_QUIT: Final = ("q", "quit", "exit", "й")
_INDENT: Final = "    "

Rows = list[Styled]
"""Lines of text, none of them wider than the terminal."""


class Quit(Exception):
    """The people at the keyboard want to stop for now."""


class Terminal:
    """A console that prints in one language, about the view that was last given to ``look_at``."""

    def __init__(self, view: View, lang: str) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.lang = lang
        self.look_at(view)

    def look_at(self, view: View) -> None:
        """Switch to another view, and forget all that was about the last one."""
        self.view, self.screen = view, present(view, self.lang)
        self.width = self.console.width
        self.news_rows = 0
        """How many rows of events were printed for this view."""
        self.notice_rows = 0
        """How many of the last of those rows matter most, such as a Trap's text."""
        self.explained: Sequence[str] = ()
        """The cards whose text is in those rows."""
        self.orders: Rows = []
        """A reminder of the seat's standing orders."""
        self.remark: Rows = []
        """An answer to the last input, to show once above the menu."""
        self.is_drawn = False

    def words(self, text: Text) -> str:
        """Return a sentence in the terminal's language."""
        return describe(self.view, text, self.lang)

    def face(self, card: str) -> CardFace:
        """Return the face of any card of the game."""
        return self.screen.faces.get(card) or card_face(self.view.rulebook, card, self.lang)

    def wrap(self, text: Styled | Text | str, style: str = "") -> Rows:
        """Break a paragraph into rows. All but the first are indented."""
        if not isinstance(text, Styled):
            text = Styled(text if isinstance(text, str) else self.words(text), style)
        if text.cell_len <= self.width:
            return [text] if text else []
        first = text.wrap(self.console, self.width)[0]
        rest = text[len(first) :]
        rest = rest[len(rest) - len(rest.plain.lstrip()) :]
        others = rest.wrap(self.console, max(self.width - len(_INDENT), 1))
        return [first, *(Styled(_INDENT) + row for row in others if row)]

    def cut(self, text: Styled) -> Styled:
        """Shorten a paragraph to one row."""
        text.truncate(self.width, overflow="ellipsis")
        return text

    def pack(
        self, pieces: Iterable[Styled], *, column: int = 1, gap: int = 2, indent: bool = False
    ) -> Rows:
        """Put pieces side by side, each at a multiple of ``column``. Only a long one is broken."""
        rows, is_open = Rows(), False
        for piece in pieces:
            used = rows[-1].cell_len if is_open else self.width
            start = used + gap + -(used + gap) % column
            if start + piece.cell_len <= self.width:
                rows[-1] = Styled.assemble(rows[-1], " " * (start - used), piece)
            else:
                new = self.wrap(Styled.assemble(_INDENT, piece) if indent and rows else piece)
                rows, is_open = rows + new, len(new) == 1
        return rows

    def rule(self, title: str, style: str, line: str = "─") -> Styled:
        """Return a divider with a title."""
        text = Styled.assemble((f"{line * 2} ", "dim"), (title, style), " ")
        text.append(line * (self.width - text.cell_len), "dim")
        return self.cut(text)

    def show(self, rows: Sequence[Styled]) -> None:
        """Print rows. They stay in the terminal's scrollback."""
        if rows:
            self.console.print(Styled("\n").join(rows), soft_wrap=True)

    def tell(self, text: Text, style: str = "") -> None:
        """Print a sentence with no line breaks, so that it can be copied."""
        self.show([Styled(self.words(text), style)])

    def clear(self) -> None:
        """Clear the terminal and its scrollback."""
        if self.console.is_terminal:
            self.console.clear()
            if not self.console.legacy_windows:
                self._send(_CLEAR_WITH_SCROLLBACK)

    def read(self, page: Rows) -> str:
        """Show a page, read a line, and then erase the page. Raises ``Quit`` or ``EOFError``.

        So the scrollback holds only the story of the game. In a pipe, the page is not erased.
        """
        console, size, is_typed = self.console, self.console.size, sys.stdin.isatty()
        erases = is_typed and console.is_terminal
        erases = erases and not (console.legacy_windows or console.is_dumb_terminal)
        self.show(page)
        if erases:
            self._send(_MAKE_ROOM_FOR_ENTER * (len(page) + 1 < size.height) + _SAVE_CURSOR)
        line = input("> ").strip()
        if erases and console.size == size:
            self._send(_ERASE_ABOVE_SAVED_CURSOR.format(rows=len(page)))
        elif not is_typed:
            console.print()
        self.width = console.width
        if line.casefold() in _QUIT:
            raise Quit
        return line

    def _send(self, codes: str) -> None:
        self.console.file.write(codes)
        self.console.file.flush()
