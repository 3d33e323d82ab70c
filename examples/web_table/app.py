"""The routes: the pages, laying a table, and a WebSocket for each link."""

import contextlib
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Mapping
from functools import partial
from pathlib import Path

from fastapi import FastAPI, Request, WebSocket
from fastapi.requests import HTTPConnection
from fastapi.responses import FileResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from munchkin_core import MunchkinError

from .connection import talk
from .lobby import Lobby, read_new_table
from .messages import LARGEST_MESSAGE
from .picture import picture
from .released_picture import released_picture
from .replies import reply_to
from .store import Store
from .table import Table
from .words import Lang

__all__ = ["LARGEST_MESSAGE", "create_app"]

STATIC = Path(__file__).parent / "static"
HEADERS = {
    "Content-Security-Policy": "default-src 'self'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",  # or a browser would mix old and new scripts after an upgrade
}
NO_TABLE, BROKEN_TABLE = 4404, 4500  # close codes


class _Static(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(HEADERS)
        return response


def _address(connection: HTTPConnection) -> str:
    """Return the client's address. Behind a trusted proxy, uvicorn takes it from the headers."""
    return connection.client.host if connection.client else ""


def create_app(database: str | Path, sets: Mapping[str, object], pause: float = 0.7) -> FastAPI:
    """Return the application. ``sets`` maps each offered name to a set for ``new_game``."""
    store = Store(database, [given for given in sets.values() if not isinstance(given, str)])
    lobby = Lobby(store, sets)
    tables: dict[int, Table] = {}  # the games that somebody has open

    @contextlib.asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        store.db.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.mount("/static", _Static(directory=STATIC))

    @app.get("/")
    async def lobby_page() -> FileResponse:
        return FileResponse(STATIC / "lobby.html", headers=HEADERS)

    @app.get("/t/{token}")
    async def table_page(token: str) -> FileResponse:
        return FileResponse(STATIC / "table.html", 200 if store.find(token) else 404, HEADERS)

    @app.get("/sets")
    async def list_sets() -> list[str]:
        return list(sets)

    @app.get("/set-names")
    async def name_sets(lang: Lang = "en") -> list[tuple[str, str]]:
        return [*lobby.set_names(lang).items()]

    @app.post("/tables")
    async def lay_table(request: Request, lang: Lang | None = None) -> dict[str, object]:
        return lobby.lay(await read_new_table(request, lang), _address(request), lang or "en")

    @app.websocket("/t/{token}")
    async def connect(socket: WebSocket, token: str, lang: Lang = "en", v: int = 1) -> None:
        await socket.accept()
        if (link := store.find(token)) is None:
            await socket.close(NO_TABLE)
            return
        game, seat = link
        try:
            table = tables[game] = tables.get(game) or Table(store, game, pause)
        except (MunchkinError, sqlite3.Error):
            logging.exception("Game %s could not be opened.", game)
            await socket.close(BROKEN_TABLE)
            return
        draw: Callable[[], object] = partial(released_picture, table, seat, lang)
        if v == 2:
            draw = partial(picture, table, seat, lang, set())
        lay_again = partial(lobby.lay_again, table, _address(socket), lang)
        reply = partial(reply_to, table=table, seat=seat, lang=lang, lay_again=lay_again)
        try:
            with table.visit(seat) as changed:
                await talk(socket, changed, draw, reply)
        finally:
            if not table.visitors:
                tables.pop(game).driver.cancel()

    return app
