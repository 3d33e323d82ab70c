"""The difference between two JSON values, as a small JSON value.

A patch is one of these:

- ``[new]`` replaces the value.
- ``[start, stop, items]`` replaces a slice of a list.
- ``{"key": patch}`` patches some fields of an object, or some entries of a list by their index.
"""

from itertools import takewhile
from typing import Any

from munchkin_core.storage.envelope import canonical


def _same(old: Any, new: Any) -> bool:
    """Compare as JSON does, where ``true`` is not 1."""
    return bool(old == new) and canonical(old) == canonical(new)


def _common(old: list[Any], new: list[Any]) -> int:
    return sum(1 for _ in takewhile(lambda pair: _same(*pair), zip(old, new, strict=False)))


def difference(old: Any, new: Any) -> Any:
    """Return the shortest of a few patches that turn ``old`` into ``new``."""
    ways: list[Any] = [[new]]
    if type(old) is type(new) is dict and old.keys() == new.keys():
        ways.append({k: difference(old[k], new[k]) for k in new if not _same(old[k], new[k])})
    elif type(old) is type(new) is list:
        start = _common(old, new)
        end = _common(old[start:][::-1], new[start:][::-1])
        ways.append([start, len(old) - end, new[start : len(new) - end]])
        if len(old) == len(new):
            changed = (at for at in range(start, len(old) - end) if not _same(old[at], new[at]))
            ways.append({str(at): difference(old[at], new[at]) for at in changed})
    return min(ways, key=lambda patch: len(canonical(patch)))


def patched(old: Any, patch: Any) -> Any:
    """Return a patched value, and leave ``old`` as it is. A bad patch raises any exception."""
    if type(patch) is dict:
        new = old.copy()
        for key, part in patch.items():
            at = int(key) if type(old) is list else key
            new[at] = patched(old[at], part)
        return new
    if len(patch) == 1:
        return patch[0]
    start, stop, items = patch
    return old[:start] + items + old[stop:]
