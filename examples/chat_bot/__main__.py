"""The console transport. Like a chat app, it shows the buttons and sends a pressed one's key."""

import argparse
import contextlib
import os
import sqlite3

from munchkin_core import MunchkinError, load_set

from .bot import handle

parser = argparse.ArgumentParser(prog="chat_bot", description="Type a number, /look or /new.")
parser.add_argument("user")
parser.add_argument("--sets", nargs="+", default=["fantasy"], help="names or .toml files")
parser.add_argument("--lang", default="en")
parser.add_argument("--db", default="chat.sqlite")
args, text = parser.parse_args(), "/look"
os.umask(0o077)  # the database holds every hand
try:
    sets = [load_set(name) if name.endswith(".toml") else name for name in args.sets]
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        while True:
            with contextlib.closing(sqlite3.connect(args.db)) as db:
                answer, buttons = handle(db, args.user, text, sets, args.lang)
            print(answer, *(f"[{n}] {label}" for n, (label, _) in enumerate(buttons, 1)), sep="\n")
            keys = {str(n): key for n, (_, key) in enumerate(buttons, 1)}
            text = keys.get(typed := input("> ").strip(), typed)
except (MunchkinError, sqlite3.Error) as error:
    parser.error(str(error))
