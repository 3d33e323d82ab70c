"""``munchkin import``: turn a card list into a TOML set."""

import argparse
from pathlib import Path

from munchkin_core import SetupError
from munchkin_core.apps.cli.new_set import check_name
from munchkin_core.apps.importing.converting import Imported, convert
from munchkin_core.apps.importing.files import file_bytes
from munchkin_core.apps.importing.vocabulary import COLUMN_NAMES
from munchkin_core.apps.importing.writing import save, toml_of
from munchkin_core.apps.shell import quoted
from munchkin_core.model.words import printable, quote
from munchkin_core.plugins.files.player_words import KINDS, folded


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.epilog = (
        "It converts numbers, slots, sizes, limits and copies. Rules in prose are kept in each "
        "card's todo, for you to write as effects. It never overwrites anything. "
        f"The columns are: {', '.join(COLUMN_NAMES)}. "
        f"The kinds are: {', '.join(dict.fromkeys(KINDS.values()))}."
    )
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="CSV, tab-separated text, JSON or .xlsx")
    add("--name", required=True, help="the set's name, such as haunted_mall")
    add("--out", type=Path, metavar="FILE.toml", help="a new file to write (default: NAME.toml)")
    add(
        "--map",
        type=_pair,
        action="append",
        default=[],
        metavar="THEIRS=OURS",
        help="what a header or a word means; THEIRS=ignore leaves it out (repeatable)",
    )
    add("--kind", type=_kind, help="the kind of each card that has none")
    add("--sheet", action="append", default=[], help="a sheet to read (repeatable; default: all)")
    add("--encoding", help="such as koi8-r (default: UTF-8, UTF-16, Windows-1251 or Windows-1252)")


def _pair(text: str) -> tuple[str, str]:
    theirs, _, ours = text.rpartition("=")
    if not theirs.strip():
        raise argparse.ArgumentTypeError(f"expected THEIRS=OURS, not {quote(text)}")
    return theirs, ours


def _kind(text: str) -> str:
    if folded(text) not in KINDS:
        raise argparse.ArgumentTypeError(f"expected a kind, such as monster, not {quote(text)}")
    return KINDS[folded(text)]


def run(args: argparse.Namespace) -> int:
    """Write the set, and say what is left to do."""
    check_name(args.name)
    path = args.out or Path(f"{args.name}.toml")
    if path.suffix != ".toml":
        raise SetupError(f"The name of a set's file ends in .toml; {quote(str(path))} does not.")
    try:
        imported = convert(
            file_bytes(args.file),
            mapped=args.map,
            encoding=args.encoding,
            sheets=args.sheet,
            kind=args.kind,
        )
    except SetupError as error:
        raise SetupError(f"{printable(str(args.file))}: {error}") from error
    save(toml_of(args.name, imported.cards), path)
    _print_summary(imported, path)
    return 0


def _print_summary(imported: Imported, path: Path) -> None:
    cards, file = imported.cards, quoted(str(path))
    total = sum(card.get("copies", 1) for card in cards)
    print(f"Wrote {path}. Definitions: {len(cards):,}. Cards, with copies: {total:,}.")
    for note in imported.notes:
        print(f"Note: {printable(note)}.")
    if others := ", ".join(imported.other_sets):
        print(f"Note: some limits name a class or a race of these sets: {others}.")
    if unwritten := [card for card in cards if "todo" in card]:
        print("The rules of these cards are still to be written, and are kept in their todo:")
        for card in unwritten:
            print(f"  {card['id']}: {quote(' '.join(card['todo'].split()))}")
    print(f"Next:\n  munchkin cards {file}\n  munchkin check {file}")
