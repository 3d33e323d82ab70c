"""Games in SQLite: the record of the deal, and then a small piece for each change."""

import json
import os
import secrets
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from munchkin_core import to_data
from munchkin_core.host import Orders
from munchkin_core.records import Record, dumps_piece, loads_pieces

from .migration import migrate
from .passing import PASSING

SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
BEGIN;
-- Release 0.1.0 has these three. Only the migration reads `actions` and `auto_pass`.
CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, record TEXT, timeout REAL);
CREATE TABLE IF NOT EXISTS links (token TEXT PRIMARY KEY, game INT, seat INT, auto_pass INT);
CREATE TABLE IF NOT EXISTS actions (
    game INT, revision INT, seat INT, data TEXT, PRIMARY KEY (game, revision)
);
CREATE INDEX IF NOT EXISTS links_by_game ON links (game);

CREATE TABLE IF NOT EXISTS pieces (game INT, revision INT, text TEXT, PRIMARY KEY (game, revision));
CREATE TABLE IF NOT EXISTS people (
    game INT, seat INT, orders TEXT, joined INT, PRIMARY KEY (game, seat)
);
CREATE TABLE IF NOT EXISTS timeouts (
    game INT, revision INT, seat INT, PRIMARY KEY (game, revision)
);
CREATE TABLE IF NOT EXISTS setups (game INTEGER PRIMARY KEY, sets TEXT, rematch INT);
COMMIT;
"""


class Link(NamedTuple):
    """What a secret token gives access to: a seat, or watching if ``seat`` is None."""

    game: int
    seat: int | None


class Person(NamedTuple):
    """A player who is not a bot: their orders, and whether they have ever opened their link."""

    orders: Orders = PASSING["idle"]
    joined: bool = False


def _open_privately(path: str | Path) -> sqlite3.Connection:
    """Open a database that only its owner can read, because it holds the links and the hands."""
    file = Path(path).resolve()
    if str(path) != ":memory:":
        with suppress(FileExistsError):
            os.close(os.open(file, os.O_CREAT | os.O_EXCL, 0o600))
    db = sqlite3.connect(path, check_same_thread=False)  # only the event loop uses it
    db.executescript(SCHEMA)
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            os.chmod(f"{file}{suffix}", 0o600)
    return db


class Store:
    """The database. Every method that writes commits before it returns."""

    def __init__(self, path: str | Path, plugins: Sequence[object]) -> None:
        self.db, self.plugins = _open_privately(path), plugins

    def create(
        self,
        record: Record,
        people: Sequence[int],
        timeout: float,
        sets: Sequence[str] = (),
        after: int | None = None,
    ) -> dict[int | None, str]:
        """Store a new game. Return a token for each person's seat, and for None (spectators).

        A rematch names the game that it comes ``after``, and its people keep their orders.
        """
        tokens = {seat: secrets.token_urlsafe(18) for seat in (*people, None)}
        earlier = {} if after is None else self.people(after)
        with self.db:
            row = (dumps_piece(record), timeout)
            game = self.db.execute("INSERT INTO games VALUES (NULL, ?, ?)", row).lastrowid
            assert game is not None
            rows = [(token, game, seat) for seat, token in tokens.items()]
            self.db.executemany("INSERT INTO links VALUES (?, ?, ?, TRUE)", rows)
            self._write(game, {seat: Person(earlier.get(seat, Person()).orders) for seat in people})
            self.db.execute("INSERT INTO setups VALUES (?, ?, NULL)", (game, json.dumps(sets)))
            self.db.execute("UPDATE setups SET rematch = ? WHERE game = ?", (game, after))
        return tokens

    def append(
        self,
        game: int,
        record: Record,
        since: Record,
        people: Mapping[int, Person],
        timed_out: int | None = None,
    ) -> None:
        """Store what happened after ``since``, and the ``people`` who have changed.

        ``timed_out`` is the seat that the clock played the first of the new actions for.
        """
        with self.db:
            self._write(game, people)
            if record is not since:
                piece = (game, record.state.revision, dumps_piece(record, since=since))
                self.db.execute("INSERT INTO pieces VALUES (?, ?, ?)", piece)
            if timed_out is not None:
                row = (game, since.state.revision + 1, timed_out)
                self.db.execute("INSERT INTO timeouts VALUES (?, ?, ?)", row)

    def _write(self, game: int, people: Mapping[int, Person]) -> None:
        rows = [(game, seat, json.dumps(to_data(p.orders)), p.joined) for seat, p in people.items()]
        self.db.executemany("REPLACE INTO people VALUES (?, ?, ?, ?)", rows)

    def load(self, game: int) -> tuple[Record, float]:
        """Return a game's record and its timeout. Raises ``MunchkinError`` if a set is gone."""
        query = "SELECT record, timeout FROM games WHERE id = ?"
        first, timeout = self.db.execute(query, (game,)).fetchone()
        rows = self.db.execute("SELECT text FROM pieces WHERE game = ? ORDER BY revision", (game,))
        record = loads_pieces([first, *(text for (text,) in rows)], plugins=self.plugins)
        return migrate(self.db, game, record), timeout

    def find(self, token: str) -> Link | None:
        """Return the link with a token, or None."""
        row = self.db.execute("SELECT game, seat FROM links WHERE token = ?", (token,)).fetchone()
        return Link(*row) if row else None

    def tokens(self, game: int | None) -> dict[int | None, str]:
        """Return a game's tokens by seat. Bots have none."""
        return dict(self.db.execute("SELECT seat, token FROM links WHERE game = ?", (game,)))

    def people(self, game: int) -> dict[int, Person]:
        """Return a game's people by seat."""
        rows = self.db.execute("SELECT seat, orders, joined FROM people WHERE game = ?", (game,))
        return {seat: Person(Orders(**json.loads(text)), bool(came)) for seat, text, came in rows}

    def timeouts(self, game: int) -> dict[int, int]:
        """Return the seat of each action that the clock played, by the revision that it made."""
        return dict(self.db.execute("SELECT revision, seat FROM timeouts WHERE game = ?", (game,)))

    def setup(self, game: int) -> tuple[list[str], dict[int | None, str]]:
        """Return the names of a game's sets, and the tokens of its rematch if it has one."""
        query = "SELECT sets, rematch FROM setups WHERE game = ?"
        sets, rematch = self.db.execute(query, (game,)).fetchone()
        return json.loads(sets), self.tokens(rematch)
