"""Start the server: ``python -m examples.web_table``."""

import argparse
import contextlib
import socket
import sqlite3
from importlib.metadata import entry_points
from pathlib import Path

from munchkin_core import MunchkinError, load_set

try:
    import uvicorn

    from .app import LARGEST_MESSAGE, create_app
except ModuleNotFoundError as error:
    raise SystemExit(f'{error}: run pip install ".[web]" in a clone.') from None


def main():
    """Serve until interrupted."""
    installed = sorted(entry_points(group="munchkin.sets").names)
    parser = argparse.ArgumentParser(prog="web_table", description="Host Munchkin for browsers.")
    parser.add_argument("--host", default="127.0.0.1", help="default: this computer only")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000")
    parser.add_argument("--db", default="tables.sqlite", help="default: tables.sqlite")
    parser.add_argument("--pause", type=float, default=0.7, help="a bot's seconds for a move")
    parser.add_argument(
        "--sets",
        nargs="+",
        default=installed,
        metavar="SET",
        help="the sets on offer: installed names or .toml files (default: all installed)",
    )
    args = parser.parse_args()
    if not 0 < args.port < 2**16:
        parser.error(f"--port is from 1 to 65535, not {args.port}")
    for name in args.sets:
        if name not in installed and not name.endswith(".toml"):
            parser.error(f"the set {name!r} is not installed; these are: {', '.join(installed)}")
    try:
        sets = {
            Path(name).stem: name if name in installed else load_set(name) for name in args.sets
        }
        app = create_app(args.db, sets, args.pause)
    except MunchkinError as error:
        parser.error(str(error))
    except sqlite3.Error as error:
        parser.error(f"{args.db}: {error}")
    try:
        family = socket.AF_INET6 if ":" in args.host else socket.AF_INET
        listener = socket.create_server((args.host, args.port), family=family)
    except OSError as error:
        parser.error(f"cannot listen on {args.host}, port {args.port}: {error.strerror}")
    host = f"[{args.host}]" if ":" in args.host else args.host
    print(f"Open http://{host}:{args.port} to lay a table.", flush=True)
    # At the level "info", the log would hold every seat's secret link.
    config = uvicorn.Config(app, ws_max_size=LARGEST_MESSAGE, log_level="warning")
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
