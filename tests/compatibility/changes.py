"""Telling an addition to the snapshot from a break."""

import ast


def _by_name(lines):
    return {line.partition("(")[0]: line for line in lines if line and not line.startswith("#")}


def _parameters(line):
    """Return a line's positional parameters, its keyword ones, and what else it says.

    A parameter is its text, whether it has a default, and whether it can be named.
    """
    function = ast.parse(f"def f({line.partition('(')[2]}: ...").body[0]
    args = function.args
    ordered = [*args.posonlyargs, *args.args]
    defaults = [None] * (len(ordered) - len(args.defaults)) + args.defaults

    def spelt(names, values):
        return [
            (ast.unparse(name), value and ast.unparse(value), name not in args.posonlyargs)
            for name, value in zip(names, values, strict=True)
        ]

    rest = [part and ast.unparse(part) for part in (args.vararg, args.kwarg, function.returns)]
    return spelt(ordered, defaults), spelt(args.kwonlyargs, args.kw_defaults), rest


def _only_grew(old, new):
    """Say whether a signature has only gained optional parameters, which displace none."""
    if "(" not in old or "(" not in new:
        return "(" in new
    (ordered, named, rest), (now_ordered, now_named, now_rest) = map(_parameters, (old, new))
    gained = {*now_ordered, *now_named} - {*ordered, *named}
    return (
        rest == now_rest
        and now_ordered[: len(ordered)] == ordered
        and set(named) <= set(now_named)
        and all(default for _, default, _ in gained)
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
