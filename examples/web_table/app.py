"""The routes: the pages, creating a table, and a WebSocket for each link."""

import asyncio
import contextlib
import logging
import sqlite3
from pathlib import Path
from typing import Any, Literal

from fastapi import FastAPI, HTTPException, Request, WebSocket, WebSocketDisconnect
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from munchkin_core import (
    IllegalAction,
    MunchkinError,
    Options,
    SetupError,
    describe,
    new_game,
    parse_action,
    set_name,
    view,
)
from munchkin_core.records import Record

from .picture import picture
from .store import Store
from .table import Table

LARGEST_MESSAGE = 8192  # bytes, in a request's body or a WebSocket message
STATIC = Path(__file__).parent / "static"
HEADERS = {"Content-Security-Policy": "default-src 'self'", "Referrer-Policy": "no-referrer"}
TOO_BIG, NO_TABLE, BROKEN_TABLE = 1009, 4404, 4500  # why a WebSocket was closed


class Strict(BaseModel, strict=True, extra="forbid"):
    """Input from a browser. Unknown keys are rejected, and types are not converted."""


class NewSeat(Strict):
    name: str = Field(max_length=30)
    sex: Literal["male", "female"] = "male"
    bot: bool = False


class NewTable(Strict):
    seats: list[NewSeat]
    sets: list[str]
    winning_level: int = Field(10, le=100)
    timeout: float = Field(0, ge=0, le=7 * 24 * 3600)  # seconds for an answer; 0 is no limit


class Move(Strict):
    action: dict[str, Any]
    revision: int


class Preference(Strict):
    auto_pass: bool


MESSAGE = TypeAdapter(Move | Preference)


async def read_new_table(request):
    """Return a request's body as a ``NewTable``, reading no more than the limit."""
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415, "Send application/json.")
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_MESSAGE:
            raise HTTPException(413, f"A request has at most {LARGEST_MESSAGE} bytes.")
    try:
        return NewTable.model_validate_json(body)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))[:60] or "body"
        raise HTTPException(422, f"{place}: {first['msg']}") from None


def answer(table, seat, lang, text):
    """Act on a message from the holder of a seat's link, and return the reply."""
    if seat is None:
        return {"type": "refused", "code": "spectator"}
    try:
        message = MESSAGE.validate_json(text)
        if isinstance(message, Preference):
            table.set_auto_pass(seat, message.auto_pass)
        else:
            table.act(parse_action(table.record.state, message.action, seat=seat), message.revision)
    except ValidationError:
        return {"type": "refused", "code": "bad_message"}
    except IllegalAction as error:
        words = describe(view(table.record.state, seat), error.refusal, lang)
        return {"type": "refused", "code": error.code, "message": words}
    except (sqlite3.Error, MunchkinError):
        logging.exception("Game %s could not take an action.", table.game)
        return {"type": "refused", "code": "not_stored"}
    return {"type": "ack", "revision": table.record.state.revision}


async def show(socket, table, seat, lang, changed):
    """Send the latest picture after each change. A slow client skips some and delays no others."""
    with contextlib.suppress(WebSocketDisconnect):
        while await changed.wait():
            changed.clear()
            await socket.send_json(picture(table, seat, lang))


async def listen(socket, table, seat, lang):
    """Answer messages until the connection ends."""
    with contextlib.suppress(WebSocketDisconnect):
        while (message := await socket.receive())["type"] == "websocket.receive":
            text = message.get("bytes") or (message.get("text") or "").encode()
            if len(text) > LARGEST_MESSAGE:
                await socket.close(TOO_BIG)
                return
            await socket.send_json(answer(table, seat, lang, text))


def create_app(database, sets, pause=0.7):
    """Return the application. ``sets`` maps each offered name to a set for ``new_game``."""
    store = Store(database, [given for given in sets.values() if not isinstance(given, str)])
    tables = {}  # the games that somebody has open

    @contextlib.asynccontextmanager
    async def lifespan(app):
        yield
        store.db.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/")
    async def lobby_page():
        return FileResponse(STATIC / "lobby.html", headers=HEADERS)

    @app.get("/t/{token}")
    async def table_page(token: str):
        return FileResponse(STATIC / "table.html", 200 if store.find(token) else 404, HEADERS)

    @app.get("/sets")
    async def list_sets():
        return list(sets)

    @app.get("/set-names")
    async def name_sets(lang: Literal["en", "ru"] = "en"):
        return [[name, set_name(given, lang)] for name, given in sets.items()]

    @app.post("/tables")
    async def create_table(request: Request, lang: Literal["en", "ru"] = "en"):
        new_table = await read_new_table(request)
        if not set(new_table.sets) <= sets.keys():
            raise HTTPException(422, f"The sets on offer are: {', '.join(sets)}.")
        names, chosen = (
            [seat.name for seat in new_table.seats],
            [sets[name] for name in new_table.sets],
        )
        options = Options(
            sexes=[seat.sex for seat in new_table.seats], winning_level=new_table.winning_level
        )
        try:
            state = new_game(names, sets=chosen, options=options)
        except SetupError as error:
            raise HTTPException(422, describe(None, error, lang)) from None
        except MunchkinError as error:
            raise HTTPException(422, str(error)) from None
        people = [at for at, seat in enumerate(new_table.seats) if not seat.bot]
        tokens = store.create(Record(state), people, new_table.timeout)
        return {
            "seats": [{"name": names[seat], "link": f"/t/{tokens[seat]}"} for seat in people],
            "watch": f"/t/{tokens[None]}",
        }

    @app.websocket("/t/{token}")
    async def connect(socket: WebSocket, token: str, lang: Literal["en", "ru"] = "en"):
        await socket.accept()
        if (link := store.find(token)) is None:
            await socket.close(NO_TABLE)
            return
        try:
            table = tables[link.game] = tables.get(link.game) or Table(store, link.game, pause)
        except MunchkinError:
            logging.exception("Game %s could not be opened.", link.game)
            await socket.close(BROKEN_TABLE)
            return
        changed = asyncio.Event()
        table.visitors[changed] = link.seat
        table.announce()
        sender = asyncio.create_task(show(socket, table, link.seat, lang, changed))
        try:
            await listen(socket, table, link.seat, lang)
        finally:
            sender.cancel()
            del table.visitors[changed]
            table.announce()
            if not table.visitors:
                tables.pop(link.game).driver.cancel()

    return app
