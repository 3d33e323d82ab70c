"""``munchkin new-set``: write a small working set for an author to start from."""

import argparse
import json
import re
import shutil
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Final

from munchkin_core import SetupError
from munchkin_core.apps.shell import quoted
from munchkin_core.model.words import quote
from munchkin_core.plugins.discovery import installed
from munchkin_core.plugins.reading import RESERVED
from munchkin_core.storage.set_schema import set_schema
from munchkin_core.testing.filler import FILLER

_PACKAGE: Final = {
    "pyproject.toml": "pyproject.toml",
    "README.md": "README.md",
    "$module/__init__.py": "set.py",
    "tests/test_$word.py": "test_set.py",
}
"""Maps the path of each file in a new package to its template."""

_ENGINE_NAMES: Final = ("core", "sets", "engine", FILLER.info.name)
"""A package named after one of these would replace a part of the engine."""

_SCHEMA: Final = "munchkin-set.schema.json"


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.epilog = (
        "It writes the folder NAME, with a few cards to copy, a test and a README, and never "
        "overwrites anything. Then run 'pip install -e ./NAME' and 'munchkin check NAME'. "
        "To see all that a card can be and do, run 'munchkin vocabulary'."
    )
    parser.add_argument(
        "name", metavar="NAME", help="lower-case letters, digits, _ and -, such as haunted_mall"
    )
    parser.add_argument(
        "--toml",
        action="store_true",
        help="write the file NAME.toml instead, which needs no Python and no installing, "
        f"and {_SCHEMA} for your editor if it is not there yet",
    )
    parser.add_argument(
        "--into", type=Path, default=Path(), metavar="FOLDER", help="where to write (default: here)"
    )


def run(args: argparse.Namespace) -> int:
    """Write the set, and say what to do next."""
    name = args.name
    check_name(name)
    word = name.replace("-", "_")
    words = {
        "name": name,
        "word": word,
        "module": f"munchkin_{word}",
        "project": f"munchkin-{name.replace('_', '-')}",
        "schema": _SCHEMA,
        "title": word.replace("_", " ").title(),
    }
    path = args.into / (f"{name}.toml" if args.toml else name)
    try:
        (_write_file if args.toml else _write_package)(path, words)
    except FileExistsError as error:
        raise SetupError(f"{error.filename} already exists; nothing was written.") from error
    except OSError as error:
        raise SetupError(f"{path} cannot be written: {error.strerror}.") from error
    shown = quoted(path.as_posix() if args.toml or path.parent.parts else f"./{name}")
    given = shown if args.toml else name
    print(f"Wrote {path}. Next:")
    if not args.toml:
        print(f"  pip install -e {shown}")
    print(f"  munchkin cards {given}\n  munchkin check {given}")
    print(f"  munchkin demo --sets wild_west {given}")
    print(f"The cards are in {path if args.toml else path / words['module'] / '__init__.py'}.")
    return 0


def check_name(name: str) -> None:
    """Raise ``SetupError`` unless a new set can have this name."""
    if not re.fullmatch(r"[a-z]([_-]?[a-z0-9]){0,30}", name):
        raise SetupError(
            "A set's name is a short word or two of a-z and digits, joined by _ or -, "
            f"such as haunted_mall; {quote(name)} is not."
        )
    same = name.replace("-", "_")
    if same in (*RESERVED, *_ENGINE_NAMES):
        raise SetupError(f"The engine uses the name {name!r}; pick another.")
    if same in (other.replace("-", "_") for other in installed()):
        raise SetupError(f"A set called {name!r} is already installed; pick another name.")


def _filled(template: str, words: dict[str, str]) -> str:
    source = files(__package__) / "templates" / f"{template}.in"
    return Template(source.read_text(encoding="utf-8")).substitute(words)


def _write_file(path: Path, words: dict[str, str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    _write_new(path, _filled("set.toml", words))
    try:
        with suppress(FileExistsError):
            _write_new(path.with_name(_SCHEMA), json.dumps(set_schema(), indent=2))
    except OSError:
        path.unlink()
        raise


def _write_new(path: Path, text: str) -> None:
    file = path.open("x", encoding="utf-8")
    try:
        with file:
            file.write(text)
    except OSError:
        path.unlink()
        raise


def _write_package(folder: Path, words: dict[str, str]) -> None:
    folder.mkdir(parents=True)
    try:
        for place, template in _PACKAGE.items():
            path = folder / Template(place).substitute(words)
            path.parent.mkdir(exist_ok=True)
            path.write_text(_filled(template, words), encoding="utf-8")
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
