"""Laying tables: reading the request, dealing, and saying what is wrong."""

import logging
import math
import sqlite3
from collections.abc import Mapping, Sequence

from fastapi import HTTPException, Request
from pydantic import ValidationError

from munchkin_core import MunchkinError, Options, SetupError, describe, new_game, set_name
from munchkin_core.records import Record

from .messages import LARGEST_MESSAGE, NewTable
from .store import Store
from .table import Table
from .throttle import Throttle
from .words import Lang, word

TABLES_AT_ONCE, SECONDS_PER_TABLE = 30, 30  # for each client address
CLEAR_TO_PLAYERS = ("no_sets", "repeated_name", "too_few_players", "too_many_players")


async def read_new_table(request: Request, lang: Lang | None) -> NewTable:
    """Return a request's body, reading no more than the limit.

    With a ``lang``, a bad field is explained to a player. Without, it is named for a programmer.
    """
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415, "Send application/json.")
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_MESSAGE:
            limit = f"A request has at most {LARGEST_MESSAGE} bytes."
            raise HTTPException(413, word("bad_request", lang) if lang else limit)
    try:
        return NewTable.model_validate_json(body)
    except ValidationError as error:
        first = error.errors()[0]
        path = [*map(str, first["loc"])] or ["body"]
        if lang is None:
            raise HTTPException(422, f"{'.'.join(path)[:60]}: {first['msg']}") from None
        field = path[-1] if path[-1] in ("name", "winning_level", "timeout") else "bad_request"
        raise HTTPException(422, word(field, lang)) from None


def _explain(error: MunchkinError, lang: Lang) -> str:
    if isinstance(error, SetupError) and error.code in CLEAR_TO_PLAYERS:
        return describe(None, error, lang)
    if isinstance(error, SetupError) and error.code == "bad_name":
        return word("name", lang)
    logging.warning("A game could not be dealt: %s", error)
    return word("bad_sets", lang)


class Lobby:
    """Deals and stores new games. A refusal is an ``HTTPException`` in the player's language."""

    def __init__(self, store: Store, sets: Mapping[str, object]) -> None:
        self.store, self.sets = store, sets
        self.throttle = Throttle(TABLES_AT_ONCE, SECONDS_PER_TABLE)

    def set_names(self, lang: Lang) -> dict[str, str]:
        """Return the name that players see for each set on offer."""
        return {name: set_name(given, lang) for name, given in self.sets.items()}

    def _deal(
        self, names: Sequence[str], sets: Sequence[str], options: Options, client: str, lang: Lang
    ) -> Record:
        if not set(sets) <= self.sets.keys():
            offered = ", ".join(self.set_names(lang).values())
            raise HTTPException(422, word("unknown_set", lang, offered))
        if wait := self.throttle.wait(client):
            headers = {"Retry-After": str(math.ceil(wait))}
            raise HTTPException(429, word("too_many_tables", lang), headers)
        try:
            return Record(new_game(names, sets=[self.sets[name] for name in sets], options=options))
        except MunchkinError as error:
            raise HTTPException(422, _explain(error, lang)) from None

    def lay(self, new: NewTable, client: str, lang: Lang) -> dict[str, object]:
        """Lay a table for the client at an address, and return its links."""
        names = [seat.name for seat in new.seats]
        options = Options(sexes=[seat.sex for seat in new.seats], winning_level=new.winning_level)
        record = self._deal(names, new.sets, options, client, lang)
        people = [at for at, seat in enumerate(new.seats) if not seat.bot]
        try:
            tokens = self.store.create(record, people, new.timeout, new.sets)
        except sqlite3.Error:
            logging.exception("A new game could not be stored.")
            raise HTTPException(503, word("not_stored", lang)) from None
        return {
            "seats": [{"name": names[seat], "link": f"/t/{tokens[seat]}"} for seat in people],
            "watch": f"/t/{tokens[None]}",
        }

    def lay_again(self, table: Table, client: str, lang: Lang) -> None:
        """Lay a table with the same seats and settings as a finished one, unless that is done."""
        state = table.record.state
        if state.is_over and not table.rematch:
            names = [player.name for player in state.players]
            record = self._deal(names, table.sets, state.options, client, lang)
            people = [*table.people]
            table.rematch = self.store.create(record, people, table.timeout, table.sets, table.game)
            table.announce()
