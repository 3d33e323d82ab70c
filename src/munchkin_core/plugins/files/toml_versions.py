"""Reads TOML 1.1 on every Python. Before Python 3.15, ``tomllib`` reads only TOML 1.0.

TOML 1.1 adds line breaks, comments and a last comma inside ``{ }``, and the escapes ``\\e`` and
``\\xHH``. Those are rewritten first. It also adds times without seconds, but no set has a time.
"""

import re
import tomllib
from bisect import bisect_right
from typing import Any, Final

_TOKEN: Final = re.compile(
    r"""
      "{3} (?: [^"\\]++ | \\. | "(?!"") )*+ "{0,5}
    | '{3} (?: [^']++ | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n]++ | \\[^\n] )*+ "?
    | ' [^'\n]*+ '?
    | \# [^\n]*+
    | [ \t]++
    | [^"'\#{}\[\], \t\n]++
    | .
    """,
    re.VERBOSE | re.DOTALL,
)
_ESCAPE: Final = re.compile(r"\\(?:x([0-9A-Fa-f]{2})|(e)|.)", re.DOTALL)
_PLACE: Final = re.compile(r"at line (\d+), column (\d+)")


def _older_escape(found: re.Match[str]) -> str:
    return rf"\u00{found[1] or '1b'}" if found[1] or found[2] else found[0]


def _older(text: str) -> tuple[str, list[int]]:
    """Return a text as TOML 1.0, and the places in it where the given text's lines begin."""
    parts: list[str] = []
    brackets: list[str] = []
    starts, size, last = [0], 0, 0
    for token in _TOKEN.findall(text):
        part = _ESCAPE.sub(_older_escape, token) if token[0] == '"' else token
        starts += [size + end.end() for end in re.finditer("\n", part)] if "\n" in part else []
        is_inline = brackets[-1:] == ["{"]
        if token[0] in "#\n \t":
            part = " " * len(token) if is_inline else token
        else:
            if token in ("{", "["):
                brackets.append(token)
            elif token in ("}", "]") and brackets:
                brackets.pop()
                if is_inline and parts[last] == ",":
                    parts[last] = " "
            last = len(parts)
        parts.append(part)
        size += len(part)
    return "".join(parts), starts


class NotToml(ValueError):
    """A text is not TOML. The message has the line and the column."""


class Document:
    """TOML whose lines end in ``\\n``. ``older`` is the text that ``tomllib`` will read."""

    def __init__(self, text: str) -> None:
        self.older, self._starts = _older(text)

    def tables(self) -> dict[str, Any]:
        """Parse it. Raises ``NotToml``."""
        try:
            return tomllib.loads(self.older)
        except tomllib.TOMLDecodeError as error:
            raise NotToml(_PLACE.sub(self._given_place, str(error))) from error

    def _given_place(self, place: re.Match[str]) -> str:
        line, column = map(int, place.groups())
        at = sum([len(before) + 1 for before in self.older.split("\n")[: line - 1]]) + column - 1
        line = bisect_right(self._starts, at)
        return f"at line {line}, column {at - self._starts[line - 1] + 1}"
