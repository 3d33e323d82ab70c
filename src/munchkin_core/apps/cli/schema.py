"""``munchkin schema``: print the JSON Schemas of a host's messages, or that of set files."""

import argparse
import json
from typing import Final

from munchkin_core.apps.cli.arguments import add_sets, resolve_sets
from munchkin_core.host import Screen
from munchkin_core.plugins.compiling import compile_sets
from munchkin_core.storage.schemas import MESSAGES, schema
from munchkin_core.storage.set_schema import set_schema

_MESSAGES: Final[dict[str, type]] = {**MESSAGES, "screen": Screen}


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add_sets(parser)
    parser.add_argument(
        "--only",
        choices=[*_MESSAGES, "set"],
        help="print this schema alone; set is that of TOML set files, for an editor "
        "(default: an object with the other four, under their names)",
    )


def run(args: argparse.Namespace) -> int:
    """Print the schemas."""
    book = compile_sets(resolve_sets(dict.fromkeys(args.sets)))
    if args.only == "set":
        found = set_schema(book.contents.types)
    elif args.only:
        found = schema(book, _MESSAGES[args.only])
    else:
        found = {name: schema(book, cls) for name, cls in _MESSAGES.items()}
    print(json.dumps(found, indent=2))
    return 0
