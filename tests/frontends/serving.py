"""An application served on localhost from a thread, with a client for it."""

import contextlib
import socket
import threading

import httpx
import uvicorn
from websockets.sync.client import connect

PATIENCE = 60  # seconds, for a busy machine


class Client(httpx.Client):
    """Speaks HTTP and WebSocket to one port."""

    def __init__(self, port):
        super().__init__(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)

    def sit(self, link):
        address = ("127.0.0.1", self.base_url.port)
        uri = f"ws://127.0.0.1:{self.base_url.port}{link}"
        return connect(uri, sock=socket.create_connection(address), open_timeout=PATIENCE)


@contextlib.contextmanager
def serving(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app, log_config=None))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        with Client(listener.getsockname()[1]) as client:
            thread.start()
            yield client
        server.should_exit = True
        thread.join(PATIENCE)
