"""Games in SQLite: a record as of the start of the turn, and a row for each action since."""

import json
import secrets
import sqlite3
from typing import NamedTuple

from munchkin_core import parse_action, to_data
from munchkin_core.events import TurnStarted
from munchkin_core.records import dumps_record, loads_record

SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, record TEXT, timeout REAL);
CREATE TABLE IF NOT EXISTS links (token TEXT PRIMARY KEY, game INT, seat INT, auto_pass INT);
CREATE TABLE IF NOT EXISTS actions (
    game INT, revision INT, seat INT, data TEXT, PRIMARY KEY (game, revision)
);
CREATE INDEX IF NOT EXISTS links_by_game ON links (game);
"""


class Link(NamedTuple):
    """A secret token that gives access to a seat, or to watching if ``seat`` is None.

    Bots have no link.
    """

    token: str
    game: int
    seat: int | None
    auto_pass: bool


class Store:
    """The database. Every method that writes commits before it returns."""

    def __init__(self, path, plugins):
        self.db = sqlite3.connect(path, check_same_thread=False)  # only the event loop uses it
        self.db.executescript(SCHEMA)
        self.plugins = plugins

    def create(self, record, people, timeout):
        """Store a new game. Return a token for each person's seat, and for None (spectators)."""
        tokens = {seat: secrets.token_urlsafe(18) for seat in (*people, None)}
        with self.db:
            row = (dumps_record(record), timeout)
            game = self.db.execute("INSERT INTO games VALUES (NULL, ?, ?)", row).lastrowid
            rows = [(token, game, seat) for seat, token in tokens.items()]
            self.db.executemany("INSERT INTO links VALUES (?, ?, ?, TRUE)", rows)
        return tokens

    def find(self, token):
        """Return the link with a token, or None."""
        row = self.db.execute("SELECT * FROM links WHERE token = ?", (token,)).fetchone()
        return row and Link(*row)

    def links(self, game):
        """Return a game's links by seat."""
        rows = self.db.execute("SELECT * FROM links WHERE game = ?", (game,))
        return {link.seat: link for link in map(Link._make, rows)}

    def set_auto_pass(self, token, wanted):
        """Store whether a seat passes automatically when it has nothing to play."""
        with self.db:
            self.db.execute("UPDATE links SET auto_pass = ? WHERE token = ?", (wanted, token))

    def append(self, game, action, record):
        """Store an action. ``record`` is the game's record after that action."""
        with self.db:
            if any(isinstance(event, TurnStarted) for event in record.state.events):
                text = dumps_record(record)
                self.db.execute("UPDATE games SET record = ? WHERE id = ?", (text, game))
                self.db.execute("DELETE FROM actions WHERE game = ?", (game,))
            else:
                row = (game, record.state.revision, action.seat, json.dumps(to_data(action)))
                self.db.execute("INSERT INTO actions VALUES (?, ?, ?, ?)", row)

    def load(self, game):
        """Return a game's record and its timeout. Raises ``MunchkinError`` if a set is gone."""
        query = "SELECT record, timeout FROM games WHERE id = ?"
        text, timeout = self.db.execute(query, (game,)).fetchone()
        record = loads_record(text, plugins=self.plugins)
        query = "SELECT seat, data FROM actions WHERE game = ? ORDER BY revision"
        for seat, data in self.db.execute(query, (game,)).fetchall():
            record = record.apply(parse_action(record.state, json.loads(data), seat=seat))
        return record, timeout
