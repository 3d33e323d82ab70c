"""A Munchkin chat bot. It keeps nothing in memory between messages."""

from collections.abc import Sequence
from sqlite3 import Connection

from munchkin_core import IllegalAction, SetupError, describe, narrate, new_game, view
from munchkin_core.bots import heuristic
from munchkin_core.host import Orders, action_for, advance, present
from munchkin_core.records import Record, dumps_piece, loads_pieces

Reply = tuple[str, list[tuple[str, str]]]  # a text, and each button's label and key


def reply(record: Record, since: int, lang: str) -> Reply:
    """Return what has happened after a revision, the table, the hand and the buttons."""
    screen = present(seen := view(record.state, 0), lang)
    news = [line for _, line in narrate(seen, record.log(0, since=since), lang)]
    hand = [f"• {screen.faces[card].name}: {screen.faces[card].text}" for card in seen.hand]
    parts = (news, (*screen.summary, *screen.notes), hand, [screen.prompt])
    buttons = [("⚠ " * choice.harmful + choice.label, choice.key) for choice in screen.choices]
    return "\n\n".join("\n".join(lines) for lines in parts if lines), buttons


def handle(db: Connection, user: str, text: str, sets: Sequence[object], lang: str) -> Reply:
    """Answer a message: /new, /look, or the key of a button. Each user plays against two bots."""
    with db:
        db.execute("CREATE TABLE IF NOT EXISTS pieces (id INTEGER PRIMARY KEY, user, piece)")
        db.execute("CREATE INDEX IF NOT EXISTS pieces_by_user ON pieces (user)")
        db.execute("BEGIN IMMEDIATE")  # two messages at once take turns
        rows = db.execute("SELECT piece FROM pieces WHERE user = ? ORDER BY id", [user]).fetchall()
        stored = None
        try:
            if text == "/new" or not rows:
                record = Record(new_game([user, "Ada-bot", "Max-bot"], sets=sets))
                db.execute("DELETE FROM pieces WHERE user = ?", [user])
            else:
                plugins = [given for given in sets if not isinstance(given, str)]
                record = stored = loads_pieces([piece for (piece,) in rows], plugins=plugins)
                if text == "/look":
                    return reply(record, record.state.revision, lang)
                record = record.apply(action_for(record.state, text, seat=0))
        except IllegalAction as error:
            return describe(view(record.state, 0), error.refusal, lang) + " /look /new", []
        except SetupError as error:
            return describe(None, error, lang), []
        record = advance(record, {0: Orders(idle_passes=True), 1: heuristic(), 2: heuristic()})
        piece = dumps_piece(record, since=stored)
        db.execute("INSERT INTO pieces VALUES (NULL, ?, ?)", [user, piece])
    return reply(record, stored.state.revision if stored else -1, lang)
