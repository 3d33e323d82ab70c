"""Arguments that several commands share."""

import argparse
import os
from collections.abc import Callable, Iterable

from munchkin_core.model.errors import SetupError
from munchkin_core.model.words import quote
from munchkin_core.plugins.discovery import installed
from munchkin_core.plugins.files.naming import resolve

SET_HELP = "an installed set's name (see 'munchkin sets'), or a .toml or .py file"


def add_sets(parser: argparse.ArgumentParser) -> None:
    """Add ``--sets``, whose value is for :func:`resolve_sets`."""
    parser.add_argument(
        "--sets",
        nargs="+",
        default=["wild_west"],
        metavar="SET",
        help=f"the sets to shuffle together, each {SET_HELP} (default: wild_west)",
    )


def resolve_sets(names: Iterable[str]) -> list[object]:
    """Return ``sets`` for ``new_game``: files become picklable plugins, and other names are kept.

    Raises ``PluginError`` for a file that is not a set, and ``SetupError`` for a folder.
    """
    sets = [resolve(name) for name in names]
    for name in sets:
        if isinstance(name, str) and os.path.isdir(name) and name not in installed():
            raise SetupError(
                f"{quote(name)} is a folder, not an installed set. Run 'pip install -e' on it and "
                "give the set's name, or give its .py or .toml file."
            )
        if isinstance(name, str) and os.path.isfile(f"{name}.toml") and name not in installed():
            raise SetupError(f"No set {quote(name)} is installed. Did you mean {name}.toml?")
    return sets


def at_least(least: int) -> Callable[[str], int]:
    """Return an argparse type for a whole number that is ``least`` or more."""

    def number(text: str) -> int:
        try:
            if (value := int(text)) >= least:
                return value
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(
            f"expected a whole number, {least} or more, not {quote(text)}"
        )

    return number
