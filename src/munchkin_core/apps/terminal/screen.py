"""Terminal input and output: prints sentences as plain text, and reads menu numbers."""

import sys
from collections.abc import Callable, Sequence
from typing import Final

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text as Styled

from munchkin_core import View, card_face, describe
from munchkin_core.extend import Text, say

_CLEAR_WITH_SCROLLBACK: Final = "\x1b[H\x1b[2J\x1b[3J"
_QUIT: Final = ("q", "quit", "exit", "й")
_MOST_DIGITS: Final = 6
_MOST_FOUND: Final = 12


class Quit(Exception):
    """The people at the keyboard want to stop for now."""


class Screen:
    """A console that prints in one language, using the ``view`` that was last assigned to it.

    ``draw_full`` draws the output for a ``?`` typed on its own.
    """

    def __init__(
        self, view: View, lang: str, draw_full: Callable[["Screen"], RenderableType]
    ) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False)
        self.view = view
        self.lang = lang
        self.draw_full = draw_full

    def words(self, text: Text) -> str:
        """Return a sentence in the screen's language."""
        return describe(self.view, text, self.lang)

    def name(self, card: str) -> str:
        """Return a card's name in the screen's language."""
        return card_face(self.view.rulebook, card, self.lang).name

    def tell(self, text: Text, style: str = "") -> None:
        """Print a sentence."""
        self.console.print(Styled(self.words(text), style), soft_wrap=True)

    def show(self, *parts: RenderableType | None) -> None:
        """Print each part that is not ``None``."""
        for part in parts:
            if part is not None:
                self.console.print(part)

    def clear(self) -> None:
        """Clear the terminal and its scrollback."""
        if self.console.is_terminal:
            self.console.clear()
            if not self.console.legacy_windows:
                self.console.file.write(_CLEAR_WITH_SCROLLBACK)
                self.console.file.flush()

    def read(self, menu: RenderableType | None = None) -> str:
        """Read a line. If it starts with ``?``, answer it, show ``menu`` and read again.

        Raises ``Quit`` or ``EOFError``.
        """
        while True:
            line = input("> ").strip()
            if not sys.stdin.isatty():
                self.console.print()
            if line.casefold() in _QUIT:
                raise Quit
            if not line.startswith("?"):
                return line
            self.look_up(line[1:].strip())
            self.show(menu)

    def look_up(self, part: str) -> None:
        """Print the game's cards that have ``part`` in their names."""
        if not part:
            self.show(self.draw_full(self))
            self.tell(say("To read any card, type ? and a part of its name."), "dim")
            return
        cards = dict.fromkeys(card.id for card in self.view.rulebook.cards.values())
        found = [card for card in cards if part.casefold() in self.name(card).casefold()]
        if not found:
            self.tell(say("No card has such a name."), "yellow")
        elif len(found) > _MOST_FOUND:
            self.tell(say("Type more of the name: {cards}.", cards=tuple(found)), "yellow")
        else:
            for card in found:
                face = card_face(self.view.rulebook, card, self.lang)
                self.show(
                    Styled.assemble((face.name, "bold"), "\n", face.text),
                    Styled(face.flavor, "dim italic") if face.flavor else None,
                )

    def _list(self, labels: Sequence[str], *, default: bool = False) -> Table:
        grid = Table.grid(padding=(0, 1))
        grid.add_column(justify="right", style="bold cyan", min_width=3)
        grid.add_column(overflow="fold")
        for number, label in enumerate(labels, 1):
            hint = " [Enter]" if default and number == 1 else ""
            grid.add_row(str(number), Styled.assemble(label, (hint, "cyan")))
        self.show(grid)
        return grid

    def choose(self, labels: Sequence[str], *, default: bool = False) -> int:
        """Return the index of one label. With ``default``, an empty line picks the first."""
        menu = self._list(labels, default=default)
        while True:
            line = self.read(menu)
            if default and not line:
                return 0
            if (number := _number(line, 1, len(labels))) is not None:
                return number - 1
            self._ask_again(1, len(labels))

    def choose_or_back(self, labels: Sequence[str]) -> int | None:
        """Return the index of one label, or ``None`` for an empty line."""
        menu = self._list(labels)
        self.tell(say("Type a number, or press Enter to go back."), "dim")
        number = self.number(1, len(labels), menu)
        return None if number is None else number - 1

    def choose_several(self, labels: Sequence[str]) -> list[int]:
        """Return the indexes of any number of labels."""
        menu = self._list(labels)
        self.tell(say("Type numbers with spaces between them, or press Enter for none."), "dim")
        while True:
            words = self.read(menu).replace(",", " ").split()
            numbers = [_number(word, 1, len(labels)) for word in words]
            if None not in numbers:
                return [number - 1 for number in dict.fromkeys(numbers) if number]
            self._ask_again(1, len(labels))

    def number(self, least: int, most: int, menu: RenderableType | None = None) -> int | None:
        """Return a number within bounds, or ``None`` for an empty line."""
        while line := self.read(menu):
            if (number := _number(line, least, most)) is not None:
                return number
            self._ask_again(least, most)
        return None

    def _ask_again(self, least: int, most: int) -> None:
        self.tell(say("Type a number from {least} to {most}.", least=least, most=most), "yellow")


def _number(word: str, least: int, most: int) -> int | None:
    if word.isdecimal() and len(word) <= _MOST_DIGITS and least <= int(word) <= most:
        return int(word)
    return None
