"""Remarks on a set's own code that need no game."""

import ast
import inspect
from collections.abc import Collection, Iterator
from contextlib import suppress
from textwrap import dedent
from types import FunctionType, ModuleType
from typing import Final

from munchkin_core.model.pieces import Piece, walk, words_in
from munchkin_core.model.rule import Adjustment
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.terms import Stat
from munchkin_core.plugins.suggesting import Hints
from munchkin_core.testing.memory import Reach, codes_in, reach_of
from munchkin_core.testing.relations import is_own

_OUTSIDE: Final = {
    "time": "the clock",
    "datetime": "the clock",
    "secrets": "chance from outside the game",
    "uuid": "chance from outside the game",
}


def _names(function: FunctionType) -> list[str]:
    return [name for code in codes_in(function.__code__) for name in code.co_names]


def _functions(part: Piece) -> list[FunctionType]:
    return Reach(type(piece) for piece in walk(part) if is_own(piece)).functions


def outside_sources(part: Piece) -> Iterator[str]:
    """Describe each use of the clock, or of chance that no seed decides."""
    for function in _functions(part):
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
    reach = reach_of(book)
    reads_topics = any(f.__name__ != "topic" and "topic" in _names(f) for f in reach.functions)
    return reads_topics or rule.topic in words.union(reach.words(leaving_out="topic"))


def seats_as_truth(part: Piece) -> Iterator[str]:
    """Describe each place where own code tests a seat for truth, and so passes over seat 0."""
    for function in _functions(part):
        with suppress(OSError, SyntaxError, TypeError):  # it may have no source
            nodes = list(ast.walk(ast.parse(dedent(inspect.getsource(function)))))
            names = {
                ast.unparse(node.targets[0])
                for node in nodes
                if isinstance(node, ast.Assign) and _is_a_seat(node.value, ())
            }
            is_a_test = function.__name__ in ("holds", "applies", "is_open", "payable")
            for test in (test for node in nodes for test in _tests(node, is_a_test)):
                if _is_a_seat(test, names):
                    code = ast.unparse(test)
                    yield (
                        f"{function.__qualname__} tests {code} for truth, which is false for seat "
                        f"0; write '{code} is not None'"
                    )


def _is_a_seat(node: ast.expr, names: Collection[str]) -> bool:
    if isinstance(node, ast.Attribute):
        return node.attr == "helper" or ast.unparse(node) == "scope.other"
    return isinstance(node, ast.Name) and node.id in names


def _tests(node: ast.AST, is_a_test: bool) -> list[ast.expr]:
    """Return the parts of a node that count as true or false. A function may be a test itself."""
    match node:
        case ast.If(test=test) | ast.IfExp(test=test) | ast.While(test=test):
            tests = [test]
        case ast.UnaryOp(op=ast.Not(), operand=test):
            tests = [test]
        case ast.Return(value=ast.expr() as test) if is_a_test:
            tests = [test]
        case ast.BoolOp(values=values):
            tests = values[:-1]
        case ast.comprehension(ifs=tests) | ast.Call(func=ast.Name(id="bool"), args=tests):
            pass
        case _:
            tests = []
    return [*map(_last_operand, tests)]


def _last_operand(test: ast.expr) -> ast.expr:
    return _last_operand(test.values[-1]) if isinstance(test, ast.BoolOp) else test
