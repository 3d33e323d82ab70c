"""Telling an addition to the snapshot from a break."""

import ast
from typing import NamedTuple


class _Parameter(NamedTuple):
    name: str
    types: set[str]
    default: str | None
    can_be_named: bool


def _types(hint):
    """Return the members of a union."""
    if isinstance(hint, ast.BinOp):
        return _types(hint.left) | _types(hint.right)
    return {hint and ast.unparse(hint)}


def _by_name(lines):
    return {line.partition("(")[0]: line for line in lines if line and not line.startswith("#")}


def _parameters(line):
    """Return a line's positional parameters, its keyword ones, and what else it says."""
    function = ast.parse(f"def f({line.partition('(')[2]}: ...").body[0]
    args = function.args
    ordered = [*args.posonlyargs, *args.args]
    defaults = [None] * (len(ordered) - len(args.defaults)) + args.defaults

    def spelt(names, values):
        return [
            _Parameter(
                name.arg,
                _types(name.annotation),
                value and ast.unparse(value),
                name not in args.posonlyargs,
            )
            for name, value in zip(names, values, strict=True)
        ]

    rest = [part and ast.unparse(part) for part in (args.vararg, args.kwarg, function.returns)]
    return spelt(ordered, defaults), spelt(args.kwonlyargs, args.kw_defaults), rest


def _only_grew(old, new):
    """Say whether a signature has only gained optional parameters, defaults and wider types."""
    if "(" not in old or "(" not in new:
        return "(" in new
    (ordered, named, rest), (now_ordered, now_named, now_rest) = map(_parameters, (old, new))
    kept = [*now_ordered[: len(ordered)]]
    kept += [next((p for p in (*now_named, *now_ordered) if p.name == o.name), None) for o in named]
    return (
        rest == now_rest
        and len(kept) == len(ordered) + len(named)
        and all(map(_takes_the_same, (*ordered, *named), kept))
        and all(part.default for part in (*now_ordered, *now_named) if part not in kept)
    )


def _takes_the_same(old, new):
    """Say whether a parameter still takes all that it did, with the same meaning."""
    return (
        new is not None
        and (old.name, old.can_be_named) == (new.name, new.can_be_named)
        and old.types <= new.types
        and old.default in (None, new.default)
    )


def compare(before, after):
    """Return the breaks and the additions between two snapshots' lines."""
    old, new = _by_name(before), _by_name(after)
    breaks = [f"gone: {line}" for name, line in old.items() if name not in new]
    additions = [f"new:  {line}" for name, line in new.items() if name not in old]
    for name, line in old.items():
        if new.get(name, line) != line:
            changes = additions if _only_grew(line, new[name]) else breaks
            changes.append(f"was:  {line}\n  now:  {new[name]}")
    return breaks, additions
