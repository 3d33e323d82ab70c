"""Taking over a game that release 0.1.0 stored: a record, and a row for each later action."""

import json
import logging
import sqlite3

from munchkin_core import MunchkinError, parse_action, to_data
from munchkin_core.records import Record, dumps_piece

from .passing import from_auto_pass


def _replay(db: sqlite3.Connection, game: int, record: Record) -> Record:
    """Apply a game's rows in ``actions``, up to the first that today's rules refuse."""
    query = "SELECT revision, seat, data FROM actions WHERE game = ? ORDER BY revision"
    for revision, seat, data in db.execute(query, (game,)).fetchall():
        try:
            record = record.apply(parse_action(record.state, json.loads(data), seat=seat))
        except MunchkinError as error:
            logging.warning("Game %s opens before its action %s: %s", game, revision, error)
            break
    return record


def migrate(db: sqlite3.Connection, game: int, stored: Record) -> Record:
    """Return a game's whole record, and add the rows that it lacks if release 0.1.0 stored it.

    This is one transaction. It only adds rows, and it happens once for a game.
    """
    if db.execute("SELECT 1 FROM setups WHERE game = ?", (game,)).fetchone():
        return stored
    record = _replay(db, game, stored)
    joined = {action.seat for action in record.actions}
    sets = [info.name for info in record.state.rulebook.sets]
    query = "SELECT seat, auto_pass FROM links WHERE game = ? AND seat IS NOT NULL"
    people = [
        (game, seat, json.dumps(to_data(from_auto_pass(auto_pass))), seat in joined)
        for seat, auto_pass in db.execute(query, (game,))
    ]
    with db:
        if record is not stored:
            piece = (game, record.state.revision, dumps_piece(record, since=stored))
            db.execute("INSERT INTO pieces VALUES (?, ?, ?)", piece)
        db.executemany("INSERT INTO people VALUES (?, ?, ?, ?)", people)
        db.execute("INSERT INTO setups VALUES (?, ?, NULL)", (game, json.dumps(sets)))
    return record
