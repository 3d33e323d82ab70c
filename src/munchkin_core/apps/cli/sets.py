"""``munchkin sets``: list the installed sets, with the reason for any that fails to load."""

import argparse

from munchkin_core import MunchkinError
from munchkin_core.model.words import printable
from munchkin_core.plugins.compiling import compile_sets
from munchkin_core.plugins.discovery import GROUP, installed


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's help."""
    parser.epilog = (
        f"A set is a package with an entry point in the group {GROUP}; 'munchkin new-set' writes "
        "one. A set that fails to load is listed with the reason, and harms no game without it."
    )


def run(args: argparse.Namespace) -> int:
    """Print a line for each set."""
    points = installed()
    width = max(map(len, points), default=0)
    for name, (point, *_) in points.items():
        try:
            about = _summary(name)
        except MunchkinError as error:
            about = f"fails to load. {error}"
        source = f"{point.dist.name} {point.dist.version}" if point.dist else point.value
        print(printable(f"{name:{width}}  {about}  [{source}]"))
    if not points:
        print("No sets are installed.")
    return 0


def _summary(name: str) -> str:
    book = compile_sets([name])
    counts = ((len(book.cards), "card"), (len(book.contents.rules), "table rule"))
    parts = [f"{count} {noun}{'s' * (count != 1)}" for count, noun in counts if count]
    return ", ".join((f"version {book.sets[0].version}", *parts))
