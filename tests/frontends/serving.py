"""The web table served on localhost from a thread, with a client for it."""

import contextlib
import json
import socket
import threading

import httpx
from websockets.sync.client import connect

from examples.web_table.network import listen, server_for
from examples.web_table.store import Store
from munchkin_core.records import Record

PATIENCE = 60  # seconds, for a busy machine


class Client(httpx.Client):
    """Speaks HTTP and WebSocket to one port."""

    def __init__(self, port):
        super().__init__(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)

    def sit(self, link):
        address = ("127.0.0.1", self.base_url.port)
        uri = f"ws://127.0.0.1:{self.base_url.port}{link}"
        sock = socket.create_connection(address)
        return connect(uri, sock=sock, open_timeout=PATIENCE, max_queue=None)


@contextlib.contextmanager
def serving(app):
    with listen("127.0.0.1", 0) as listener:
        server = server_for(app)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        with Client(listener.getsockname()[1]) as client:
            thread.start()
            try:
                yield client
            finally:
                server.should_exit = True
                thread.join(PATIENCE)


def lay(database, state, people=(0, 1), timeout=0, sets=()):
    """Store a table, and return the link of each person and of None."""
    store = Store(database, [])
    with contextlib.closing(store.db):
        tokens = store.create(Record(state), people, timeout, sets)
    return {seat: f"/t/{token}" for seat, token in tokens.items()}


def stored(database, plugins=()):
    """Return the record of the latest game."""
    store = Store(database, plugins)
    with contextlib.closing(store.db):
        return store.load(*store.db.execute("SELECT max(id) FROM games").fetchone())[0]


def until(socket, wanted):
    while not wanted(message := json.loads(socket.recv(PATIENCE))):
        pass
    return message


def picture(socket, wanted=lambda picture: True):
    return until(socket, lambda message: message["type"] == "picture" and wanted(message))


def seen(socket, wanted=lambda view: True):
    return picture(socket, lambda message: wanted(message["view"]))


def reply(socket):
    return until(socket, lambda message: message["type"] != "picture")


def ask(socket, **message):
    socket.send(json.dumps(message))
    return reply(socket)


def act(socket, action, revision):
    return ask(socket, action=action, revision=revision)
