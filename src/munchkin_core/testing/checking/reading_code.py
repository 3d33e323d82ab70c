"""Remarks on a set's own code that need no game: the clock, and a stat that nothing reads."""

from collections.abc import Iterator
from contextlib import suppress
from types import FunctionType, ModuleType
from typing import Final

from munchkin_core.model.pieces import Piece, walk
from munchkin_core.model.rule import Adjustment
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.terms import Stat
from munchkin_core.plugins.suggesting import Hints
from munchkin_core.testing.memory import Reach, codes_in, reach_of
from munchkin_core.testing.relations import is_own, words_in

_OUTSIDE: Final = {
    "time": "the clock",
    "datetime": "the clock",
    "secrets": "chance from outside the game",
    "uuid": "chance from outside the game",
}


def _names(function: FunctionType) -> list[str]:
    return [name for code in codes_in(function.__code__) for name in code.co_names]


def outside_sources(part: Piece) -> Iterator[str]:
    """Describe each use of the clock, or of chance that no seed decides."""
    for function in Reach(type(piece) for piece in walk(part) if is_own(piece)).functions:
        for name in _names(function):
            value = function.__globals__.get(name)
            is_module = isinstance(value, ModuleType)
            module = getattr(value, "__name__" if is_module else "__module__", None)
            if module in _OUTSIDE and name != "timedelta":
                yield (
                    f"{function.__qualname__} uses {_OUTSIDE[module]}, through {name}, so no "
                    "replay agrees; take chance from ctx.random, and time from ctx.turns"
                )


def unread_stats(book: Rulebook, part: Piece) -> Iterator[str]:
    """Describe each rule of a set's own class that adds to a stat which nothing reads."""
    for rule in walk(part):
        if isinstance(rule, Adjustment) and is_own(rule):
            with suppress(Exception):  # a rule without a topic fails when the set is read
                known = [*map(str, Stat), *book.stats, *book.slots]
                if rule.topic not in known and not _is_read(book, rule):
                    yield (
                        f"its rule {type(rule).__name__} adds to the stat {rule.topic!r}, which "
                        f"nothing reads{Hints(known)(str(rule.topic))}"
                    )


def _is_read(book: Rulebook, rule: Adjustment) -> bool:
    parts = (*book.contents.cards, *(other for _, other in book.contents.rules))
    readers = tuple(p for p in walk(parts) if not any(isinstance(q, Adjustment) for q in walk(p)))
    words = {*words_in(readers), *(t.limit.stat for t in book.traits.values() if t.limit)}
    for function in reach_of(book).functions:
        if function.__name__ != "topic":
            values = [function.__globals__.get(name) for name in _names(function)]
            values += [c for code in codes_in(function.__code__) for c in code.co_consts]
            words.update(value for value in values if isinstance(value, str))
            words.update([str(rule.topic)] * ("topic" in _names(function)))
    return rule.topic in words
