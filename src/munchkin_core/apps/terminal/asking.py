"""Asks questions below the table, and answers the commands that work at any question."""

from collections.abc import Iterator, Sequence
from typing import Final

from rich.text import Text as Styled

from munchkin_core.apps.terminal import layout, reading
from munchkin_core.apps.terminal.layout import Menu
from munchkin_core.apps.terminal.terminal import Terminal
from munchkin_core.extend import Text, say

_HINT: Final = ("h", "hint", "\N{CYRILLIC SMALL LETTER ER}")
"""The last one is the H key in the Russian layout."""
_MOST_DIGITS: Final = 6


def _read(term: Terminal, menu: Menu, turned: int) -> str:
    """Read a line. A remark that is too long for the page is shown on its own first."""
    line = ""
    if term.remark and not layout.has_room_for_remark(term, menu):
        remark, term.remark = term.remark, []
        line = term.read(remark + term.wrap(say("Press Enter to go back."), "cyan"))
    if not line:
        page, term.remark = layout.page(term, menu, turned), []
        line = term.read(page)
    return line


def _answers(term: Terminal, menu: Menu, least: int, most: int) -> Iterator[str]:
    """Yield the lines that are not commands. Asking for another one means that the last was bad."""
    turned = 0
    while True:
        line = _read(term, menu, turned)
        if line == "+":
            turned += 1
        elif line == "?":
            term.explained = ()  # their text is about to scroll away
            term.remark = layout.everything(term)
        elif line.startswith("?"):
            term.remark = reading.look_up(term, line[1:].strip())
        elif line.casefold() in _HINT:
            term.remark = reading.best_moves(term)
        else:
            yield line
            again = say("Type a number from {least} to {most}.", least=least, most=most)
            term.remark = term.wrap(again, "yellow")


def _number(word: str, least: int, most: int) -> int | None:
    if word.isdecimal() and len(word) <= _MOST_DIGITS and least <= int(word) <= most:
        return int(word)
    return None


def _numbered(labels: Sequence[str | Styled]) -> list[Styled]:
    return [
        Styled.assemble((f"{number:2} ", "bold cyan"), label)
        for number, label in enumerate(labels, 1)
    ]


def _ask_number(term: Terminal, menu: Menu, least: int, most: int, *, may_skip: bool) -> int | None:
    answers = _answers(term, menu, least, most)
    while (line := next(answers)) or not may_skip:
        if (found := _number(line, least, most)) is not None:
            return found
    return None


def wait(term: Terminal, request: Text) -> None:
    """Show the table until the player presses Enter."""
    next(_answers(term, Menu(term.wrap(request, "bold"), footer=[]), 0, 0))


def number(term: Terminal, question: Text, most: int) -> int:
    """Return a number from 0 to ``most``. An empty line means 0."""
    menu = Menu(term.wrap(question, "bold"), footer=[])
    return _ask_number(term, menu, 0, most, may_skip=True) or 0


def choose(
    term: Terminal, question: Text | str, labels: Sequence[str | Styled], *, default: bool = False
) -> int:
    """Return the index of one label. With ``default``, an empty line picks the first."""
    entries = _numbered(labels)
    if default:
        entries[0].append(" [Enter]", "cyan")
    menu = Menu(term.wrap(question, "bold"), entries)
    return (_ask_number(term, menu, 1, len(labels), may_skip=default) or 1) - 1


def choose_or_back(
    term: Terminal, question: Text | str, labels: Sequence[str | Styled]
) -> int | None:
    """Return the index of one label, or ``None`` for an empty line."""
    footer = term.wrap(say("Type a number, or press Enter to go back."), "dim")
    menu = Menu(term.wrap(question, "bold"), _numbered(labels), footer)
    found = _ask_number(term, menu, 1, len(labels), may_skip=True)
    return None if found is None else found - 1


def choose_several(term: Terminal, question: Text, labels: Sequence[str]) -> list[int]:
    """Return the indexes of any number of labels."""
    how = say("Type numbers with spaces between them, or press Enter for none.")
    menu = Menu(term.wrap(question, "bold"), _numbered(labels), term.wrap(how, "dim"))
    answers = _answers(term, menu, 1, len(labels))
    while True:
        found = [_number(word, 1, len(labels)) for word in next(answers).replace(",", " ").split()]
        if None not in found:
            return [one - 1 for one in dict.fromkeys(found) if one]
