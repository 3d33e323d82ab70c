"""``munchkin schema``: print the JSON Schemas of the messages between a host and its players."""

import argparse
import json

from munchkin_core.apps.cli.arguments import add_sets, resolve_sets
from munchkin_core.plugins.compiling import compile_sets
from munchkin_core.storage.schemas import MESSAGES, schema


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add_sets(parser)
    parser.add_argument(
        "--only",
        choices=list(MESSAGES),
        help="print this schema alone (default: an object with all three, under these names)",
    )


def run(args: argparse.Namespace) -> int:
    """Print the schemas."""
    book = compile_sets(resolve_sets(dict.fromkeys(args.sets)))
    found = schema(book, args.only) if args.only else {m: schema(book, m) for m in MESSAGES}
    print(json.dumps(found, indent=2))
    return 0
