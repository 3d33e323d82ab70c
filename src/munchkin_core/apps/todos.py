"""The warning that a game has cards whose rules are still to be written."""

from munchkin_core import Rulebook
from munchkin_core.extend import Text, say_n


def todo_warning(book: Rulebook) -> Text | None:
    """Return a warning if some cards have a ``todo``."""
    count = len({card.id for card in book.cards.values() if card.todo and card.todo.strip()})
    text = say_n(
        "Warning: {n} card has rules that are not written yet, so they do nothing. "
        "To read them, run munchkin cards.",
        "Warning: {n} cards have rules that are not written yet, so they do nothing. "
        "To read them, run munchkin cards.",
        count,
    )
    return text if count else None
