"""A small proxy on loopback, which can add a path prefix and TLS, and can hang."""

import asyncio
import contextlib
import socket
import threading

from tests.frontends.serving import PATIENCE


class Proxy:
    """Passes bytes to a port on this computer, and rewrites the head of each request."""

    def __init__(self, target, prefix="", tls=None):
        self.target, self.prefix, self.tls = target, prefix.encode(), tls
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.era = 0

    def hang(self):
        """Lose all that the present connections send, and close neither end."""
        self.era += 1

    def _rewrite(self, data):
        method, _, rest = data.partition(b" ")
        if method not in (b"GET", b"POST"):
            return data
        path = rest.removeprefix(self.prefix) if rest.startswith(self.prefix) else b"/missed" + rest
        scheme = b"https" if self.tls else b"http"
        headers = b"\r\nX-Forwarded-For: 192.0.2.7\r\nX-Forwarded-Proto: %s\r\n" % scheme
        return b"%s %s" % (method, path.replace(b"\r\n", headers, 1))

    async def _pipe(self, reader, writer, rewrite):
        era = self.era
        with contextlib.suppress(OSError):
            while data := await reader.read(2**16):
                if era == self.era:
                    writer.write(rewrite(data))
        if era == self.era:
            writer.close()

    async def _connect(self, reader, writer):
        answers, requests = await asyncio.open_connection("127.0.0.1", self.target)
        self.writers += (writer, requests)
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.gather(
                self._pipe(reader, requests, self._rewrite), self._pipe(answers, writer, bytes)
            )

    async def _serve(self):
        self.writers = []
        server = await asyncio.start_server(self._connect, sock=self.listener, ssl=self.tls)
        await asyncio.to_thread(self.stop.wait)
        server.close()
        for writer in self.writers:
            writer.transport.abort()

    def __enter__(self):
        self.stop = threading.Event()
        self.thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)
        self.thread.start()
        return self

    def __exit__(self, *error):
        self.stop.set()
        self.thread.join(PATIENCE)
