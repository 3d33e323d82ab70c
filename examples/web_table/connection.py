"""One WebSocket: pictures go out after each change, and each message gets a reply."""

import asyncio
from asyncio import sleep
from collections.abc import Callable
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from .messages import LARGEST_MESSAGE
from .throttle import Throttle

TOO_BIG = 1009  # a close code
MESSAGES_AT_ONCE, SECONDS_PER_MESSAGE = 60, 0.1
SEND_SECONDS = 20  # a client that takes in nothing for so long is gone


async def _send(socket: WebSocket, message: object) -> None:
    async with asyncio.timeout(SEND_SECONDS):
        await socket.send_json(message)


async def _show(socket: WebSocket, changed: asyncio.Event, draw: Callable[[], object]) -> None:
    """Send the latest picture after each change. A slow client skips some and delays no others."""
    while await changed.wait():
        changed.clear()
        await _send(socket, draw())


async def _listen(socket: WebSocket, reply: Callable[[bytes], object]) -> None:
    """Answer messages in order. A client that sends too many has to wait for its replies."""
    throttle = Throttle(MESSAGES_AT_ONCE, SECONDS_PER_MESSAGE)
    while (message := await socket.receive())["type"] == "websocket.receive":
        text = message.get("bytes") or (message.get("text") or "").encode()
        if len(text) > LARGEST_MESSAGE:
            await socket.close(TOO_BIG)
            return
        while wait := throttle.wait():
            await sleep(wait)
        await _send(socket, reply(text))
        await asyncio.sleep(0)  # let the other clients in between the messages of a burst


async def talk(
    socket: WebSocket,
    changed: asyncio.Event,
    draw: Callable[[], object],
    reply: Callable[[bytes], object],
) -> None:
    """Serve a connection until it closes or hangs."""
    tasks = [*map(asyncio.create_task, (_show(socket, changed, draw), _listen(socket, reply)))]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            with suppress(WebSocketDisconnect, TimeoutError):
                task.result()
    finally:
        for task in tasks:
            task.cancel()
