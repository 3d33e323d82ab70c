"""``munchkin vocabulary``: list the classes that cards are built from, with their arguments."""

import argparse
import inspect
from collections.abc import Iterator
from enum import Enum
from typing import Any

import attrs

from munchkin_core import cards, effects, events
from munchkin_core.extend import Amount, Condition, Effect, Modifier
from munchkin_core.model.filters import Filter


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.epilog = (
        "In Python, import them from munchkin_core.cards, munchkin_core.effects and "
        "munchkin_core.events. In TOML, write a name in snake case: LoseItem is lose_item."
    )


def _entries(words: list[Any], base: type) -> Iterator[str]:
    """Yield an entry for each subclass of ``base``. Their shared arguments are listed once."""
    shared = [field.name for field in attrs.fields(base)]
    if shared:
        yield f"  Each also takes: {', '.join(shared)}"
    for word in words:
        if issubclass(word, base) and word is not base:
            own = [field.name for field in attrs.fields(word) if field.name not in shared]
            summary = " ".join((inspect.getdoc(word) or "").partition("\n\n")[0].split())
            yield f"  {word.__name__}({', '.join(own)})\n      {summary.replace('`', '')}"


def run(args: argparse.Namespace) -> int:
    """Print each family of words, the events that can be listened to, and the terms."""
    found = [getattr(module, name) for module in (cards, effects) for name in module.__all__]
    words = list(dict.fromkeys(found))
    families = {
        "Kinds of card": cards.Card,
        "Effects: what happens": Effect,
        "Conditions: when": Condition,
        "Rules: what holds while a card is in play": Modifier,
        "Amounts: numbers that are read from the table": Amount,
        "Filters: which cards or players": Filter,
    }
    for title, base in families.items():
        print(title, *_entries(words, base), "", sep="\n")
    heard = [name for name in events.__all__ if not getattr(events, name).abstract]
    print(f"Events that On listens to\n  {', '.join(heard)}\n\nTerms")
    for term in words:
        if issubclass(term, Enum):
            print(f"  {term.__name__}: {', '.join(member.name for member in term)}")
    return 0
