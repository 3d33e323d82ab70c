"""The ``munchkin`` command. Each subcommand is a module with ``configure`` and ``run``."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from importlib.metadata import version
from typing import Any, Final, NoReturn

from munchkin_core import MunchkinError, SetupError, describe
from munchkin_core.apps.cli.output import drop_if_stuck, guard_encoding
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

    def _print_message(self, message: str, file: Any = None) -> None:
        print(message, end="", file=file or sys.stderr)  # argparse would hide a failure to write


def _message(error: MunchkinError, args: argparse.Namespace) -> str:
    """Return an error's message, in the command's language if it has a translation."""
    if isinstance(error, SetupError) and (lang := getattr(args, "lang", "en")) != "en":
        with suppress(MunchkinError):  # the language itself may be the error
            return describe(None, error, lang)
    return str(error)


def _parser(words: Sequence[str]) -> _Parser:
    parser = _Parser(prog="munchkin", description="An unofficial rules engine for Munchkin.")
    parser.add_argument("--version", action="version", version=version("munchkin-engine"))
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in words[:1]:  # import only the chosen command and its dependencies
            module = importlib.import_module(f"{__name__}.{name.replace('-', '_')}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser


def _run(words: Sequence[str]) -> int:
    if not words:
        _parser(words).print_help()
        return 0
    args = _parser(words).parse_args(words)
    try:
        return int(args.run(args))
    except MunchkinError as error:
        print(f"munchkin {args.command}: {_message(error, args)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt as stop:
        return 143 if isinstance(stop, Terminated) else 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status. Bad input prints one line, with status 2."""
    if sys.stdout is None:  # it was closed, or the program has no console
        with open(os.devnull, "w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
            return main(argv)
    guard_encoding()
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            sys.stdout.flush()
    except OSError as error:
        drop_if_stuck()
        if isinstance(error, BrokenPipeError):  # the reader, such as head, has had enough
            return 0
        where = f"{error.filename}: " if error.filename else "The output is not complete: "
        print(f"munchkin: {where}{error.strerror or error}.", file=sys.stderr)
        return 2
