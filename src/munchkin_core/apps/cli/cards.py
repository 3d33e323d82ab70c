"""``munchkin cards``: print a set's cards, with the text generated from their definitions."""

import argparse
import shutil
import textwrap

from munchkin_core import card_face
from munchkin_core.apps.cli.arguments import SET_HELP, resolve_sets
from munchkin_core.model.rendering import render
from munchkin_core.model.words import printable, say
from munchkin_core.plugins.blame import as_plugin_error
from munchkin_core.plugins.compiling import compile_sets
from munchkin_core.plugins.one_set import cards_of, with_required
from munchkin_core.text.lexicon import require_translation, translator

_WIDEST = 100


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("set", metavar="SET", help=SET_HELP)
    parser.add_argument(
        "--lang", default="en", help="a language code, such as ru; what has no translation stays "
        "in English (default: en)",
    )  # fmt: skip


def run(args: argparse.Namespace) -> int:
    """Print each card once, and then the rules for the whole table."""
    definition, *required = with_required(resolve_sets([args.set])[0])
    book, name = compile_sets([definition, *required]), definition.info.name
    require_translation(book, args.lang)
    words = translator((), book, args.lang)
    entries = []
    for card in cards_of(book, definition):
        face = card_face(book, card.id, args.lang)
        copies = f" x{card.copies}" if card.copies > 1 else ""
        flavor = face.flavor and f'"{face.flavor}"'
        todo = card.todo and f"todo: {printable(' '.join(str(card.todo).split()))}"
        entries.append(_entry(f"{face.name}{copies}  [{card.id}]", face.text, flavor, todo))
    with as_plugin_error(book):
        if rules := [
            render(rule.text(), words) for owner, rule in book.contents.rules if owner == name
        ]:
            title = render(say("For the whole table"), words)
            entries.append(_entry(f"{title}  [{name}]", *rules))
    print("\n\n".join(entries) or f"The set {name!r} has no cards and no rules.")
    return 0


def _entry(title: str, *paragraphs: str) -> str:
    width = max(20, min(shutil.get_terminal_size().columns, _WIDEST))
    wrapper = textwrap.TextWrapper(width, initial_indent="    ", subsequent_indent="    ")
    lines = [line for text in paragraphs for line in text.splitlines()]
    return "\n".join((title, *map(wrapper.fill, lines)))
