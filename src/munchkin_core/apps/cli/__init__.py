"""The ``munchkin`` command. Each subcommand is a module with ``configure`` and ``run``."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from typing import Final, NoReturn

from munchkin_core import MunchkinError, SetupError, describe
from munchkin_core.apps.cli.running import Terminated

_COMMANDS: Final = {
    "demo": "watch bots play a whole game",
    "play": "play at this keyboard, with bots in the other seats",
    "sets": "list the installed sets",
    "cards": "print a set's cards",
    "vocabulary": "list all that a card can be and do",
    "new-set": "write a new set's package",
    "import": "turn a card list in CSV, JSON or .xlsx into a TOML set",
    "check": "check a set by reading and playing it",
    "schema": "print the JSON Schemas of actions, events, views and screens",
    "simulate": "play many games between bots, into a CSV file",
    "compare": "play two versions of a set or a card, and tell what changed",
    "soak": "play random games on all cores, checking every state",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}\n")


def _message(error: MunchkinError, args: argparse.Namespace) -> str:
    """Return an error's message, in the command's language if it has a translation."""
    if isinstance(error, SetupError) and (lang := getattr(args, "lang", "en")) != "en":
        with suppress(MunchkinError):  # the language itself may be the error
            return describe(None, error, lang)
    return str(error)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status. Bad input prints one line, with status 2."""
    words = list(sys.argv[1:] if argv is None else argv)
    parser = _Parser(prog="munchkin", description="An unofficial rules engine for Munchkin.")
    parser.add_argument("--version", action="version", version=version("munchkin-engine"))
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:  # import only the chosen command and its dependencies
            module = importlib.import_module(f"{__name__}.{name.replace('-', '_')}")
            module.configure(command)
            command.set_defaults(run=module.run)
    if not words:
        parser.print_help()
        return 0
    args = parser.parse_args(words)
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = int(args.run(args))
        sys.stdout.flush()
    except MunchkinError as error:
        print(f"munchkin {args.command}: {_message(error, args)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt as stop:
        return 143 if isinstance(stop, Terminated) else 130
    except BrokenPipeError:  # the reader, such as head, closed the pipe
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
