"""Listening: the socket, the server's settings, and the addresses to tell people."""

import socket
import sys
from contextlib import suppress
from ipaddress import IPv6Address
from pathlib import Path

import uvicorn
from fastapi import FastAPI

from .messages import LARGEST_MESSAGE

PING_SECONDS = 15.0  # between pings, and then for the answer
GET_INTERFACE_ADDRESS = 0x8915  # Linux's SIOCGIFADDR


def listen(host: str, port: int) -> socket.socket:
    """Return a listening socket whose connections send small messages at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def server_for(app: FastAPI) -> uvicorn.Server:
    """Return a server that drops a connection which stops answering its pings."""
    config = uvicorn.Config(
        app,
        ws_max_size=LARGEST_MESSAGE,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        timeout_graceful_shutdown=3,
        log_level="warning",  # at "info", the log would hold every seat's secret link
    )
    return uvicorn.Server(config)


def interface_addresses(ipv6: bool) -> list[str]:
    """Return the addresses of this computer's interfaces, on Linux. Nothing is sent."""
    found = []
    if sys.platform == "linux" and ipv6:
        with suppress(OSError):
            rows = map(str.split, Path("/proc/net/if_inet6").read_text().splitlines())
            addresses = (IPv6Address(int(row[0], 16)) for row in rows)
            found = [str(one) for one in addresses if not (one.is_loopback or one.is_link_local)]
    elif sys.platform == "linux":
        import fcntl

        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # it has no address
                    data = fcntl.ioctl(probe, GET_INTERFACE_ADDRESS, name.encode().ljust(40, b"\0"))
                    found.append(socket.inet_ntoa(data[20:24]))
    return [address for address in found if not address.startswith("127.")]


def urls(host: str, port: int) -> list[str]:
    """Return the addresses at which a server can be opened, the likeliest to work first."""
    hosts = [host]
    if host in ("0.0.0.0", "::", ""):
        hosts = [*interface_addresses(ipv6=host == "::"), socket.gethostname()]
    return [f"http://[{one}]:{port}" if ":" in one else f"http://{one}:{port}" for one in hosts]
