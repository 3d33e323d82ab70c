"""Chooses how much of the table to draw, so that it fits in the terminal with the menu."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from rich.text import Text as Styled

from munchkin_core.apps.terminal import drawing
from munchkin_core.apps.terminal.terminal import Rows, Terminal
from munchkin_core.extend import say

_TOP_TO_BOTTOM: Final = (
    "divider", "players", "notes", "shared", "limits", "orders", "hand",
    "fight", "score", "monsters", "sides", "escapes", "in question",
    "remark", "question", "menu", "footer",
)  # fmt: skip
_FEWEST_MENU_ROWS: Final = 3


class Menu(NamedTuple):
    """A question, its numbered entries, and a line that tells how to answer it."""

    question: Rows
    entries: Sequence[Styled] = ()
    footer: Rows | None = None
    """``None`` stands for the list of commands, which is left out when there is no room."""


def commands(term: Terminal) -> Rows:
    """Draw the list of the commands that can be typed at any question."""
    text = say("?name: read a card, ?: see everything, h: hint, q: save and quit")
    return term.wrap(text, "dim")


def _essentials(term: Terminal, menu: Menu) -> dict[str, Rows]:
    return {
        "players": drawing.levels(term),
        "limits": drawing.limits(term, only_ranks=True),
        "hand": drawing.hand_in_names(term),
        "score": drawing.score(term),
        "remark": term.remark,
        "question": menu.question,
        "menu": term.pack(menu.entries),
        "footer": menu.footer or [],
    }


def _extras(term: Terminal, menu: Menu) -> Iterator[tuple[str, Rows]]:
    """Yield longer forms of the parts, the most useful first. "news" only keeps rows free."""

    def news(rows: int) -> Rows:
        return [Styled()] * min(term.notice_rows + rows, term.news_rows)

    seat = term.view.seat
    owner = term.words(say("The table")) if seat is None else term.view.players[seat].name
    yield "escapes", drawing.escapes(term, only_own=True)
    yield "news", news(0)[:4]
    yield "news", news(0)
    yield "in question", drawing.in_question(term, cut=True)
    yield "news", news(2)
    yield "divider", [term.rule(owner, "bold cyan", "═")]
    yield "menu", term.pack(menu.entries, column=term.width // 2)
    yield "in question", drawing.in_question(term)
    yield "monsters", drawing.monsters(term)
    yield "footer", commands(term) if menu.footer is None else menu.footer
    yield "shared", drawing.shared(term, cut=True)
    yield "orders", term.orders
    yield "score", drawing.score(term, with_stakes=True)
    yield "news", news(4)
    yield "players", drawing.levels(term, with_own_table=True)
    yield "notes", drawing.notes(term)
    yield "fight", [term.rule(term.words(say("Fight")), "bold")] if drawing.score(term) else []
    yield "menu", term.pack(menu.entries, column=term.width)
    yield "news", news(8)
    yield "hand", drawing.hand(term, cut=True)
    yield "sides", drawing.sides(term)
    yield "players", drawing.players(term, cut=True)
    yield "shared", drawing.shared(term)
    yield "escapes", drawing.escapes(term)
    yield "limits", drawing.limits(term)
    yield "hand", drawing.hand(term)
    yield "players", drawing.players(term)


def _free_rows(term: Terminal, parts: dict[str, Rows]) -> int:
    """Return the rows that are left, apart from the row for the input."""
    return term.console.height - 1 - sum(map(len, parts.values()))


def _joined(parts: dict[str, Rows]) -> Rows:
    return [row for name in _TOP_TO_BOTTOM for row in parts.get(name, ())]


def everything(term: Terminal) -> Rows:
    """Draw the whole table, however long it is."""
    return _joined(dict(_extras(term, Menu([], footer=[]))))


def has_room_for_remark(term: Terminal, menu: Menu) -> bool:
    """Return whether the remark fits together with the table and the whole menu."""
    return not term.console.is_terminal or _free_rows(term, _essentials(term, menu)) >= 0


def page(term: Terminal, menu: Menu, turned: int = 0) -> Rows:
    """Draw the table in as much detail as fits above the menu.

    The levels, the hand and the score are always drawn. If the menu does not fit with them, only a
    piece of it is drawn, and ``turned`` picks the piece. A pipe gets the whole table, once.
    """
    parts = _essentials(term, menu)
    if not term.console.is_terminal:
        parts = {name: parts[name] for name in ("remark", "question", "footer")}
        parts["menu"] = term.pack(menu.entries, column=term.width)
        if not term.is_drawn:
            parts |= _extras(term, menu)
        term.is_drawn = True
    elif (free := _free_rows(term, parts)) < 0 and len(parts["menu"]) > _FEWEST_MENU_ROWS + 1:
        rows = parts["menu"]
        size = max(len(rows) + free - 1, _FEWEST_MENU_ROWS)
        start = turned % -(-len(rows) // size) * size
        more = term.wrap(say("Type + to see the other choices."), "cyan")
        parts["menu"] = rows[start : start + size] + more
    else:
        for name, rows in _extras(term, menu):
            if _free_rows(term, parts | {name: rows}) > 0:  # one row is kept for the Enter key
                parts[name] = rows
    return _joined(parts)
