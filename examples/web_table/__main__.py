"""Start the server: ``python -m examples.web_table``."""

import argparse
import contextlib
import sqlite3
from importlib.metadata import entry_points
from pathlib import Path

from munchkin_core import MunchkinError, load_set

try:
    from .app import create_app
    from .network import listen, server_for, urls
except ModuleNotFoundError as error:
    raise SystemExit(f'{error}: run pip install ".[web]" in a clone.') from None


def main() -> None:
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
    except (sqlite3.Error, OSError) as error:
        parser.error(f"{args.db}: {error}")
    try:
        listener = listen(args.host, args.port)
    except OSError as error:
        parser.error(f"cannot listen on {args.host}, port {args.port}: {error.strerror}")
    first, *others = urls(args.host, args.port)
    print(f"Open {first} to lay a table.", flush=True)
    if others:
        print(f"If other players cannot reach that, try {' or '.join(others)}", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        server_for(app).run([listener])


if __name__ == "__main__":
    main()
