"""Parses templates. They are Python's format strings, with choices such as ``{you:your|their}``."""

from collections.abc import Iterator
from functools import lru_cache
from string import Formatter
from typing import Final, NamedTuple

CHOICES: Final = frozenset({"do", "you", "depth", "turned", "on", "number", "case", "gender"})
"""The names of the fields that choose among their options."""


class Field(NamedTuple):
    """A placeholder. If it is a choice, it has ``options``, each of them a template."""

    name: str
    spec: str
    conversion: str | None
    options: tuple[str, ...]


@lru_cache(maxsize=4096)
def parsed(template: str) -> tuple[tuple[str, Field | None], ...]:
    """Return each piece of plain text, with the field after it. Raises ``ValueError``."""
    return tuple(
        (literal, None if name is None else _field(name, spec or "", conversion))
        for literal, name, spec, conversion in Formatter().parse(template)
    )


def _field(name: str, spec: str, conversion: str | None) -> Field:
    options, depth = [""], 0
    for letter in spec if name in CHOICES else "":
        depth += (letter == "{") - (letter == "}")
        if letter == "|" and not depth:
            options.append("")
        else:
            options[-1] += letter
    return Field(name, spec, conversion, tuple(options) if options[1:] else ())


def placeholders(template: str) -> Iterator[str]:
    """Yield the names of the values that a template shows. Raises ``ValueError``."""
    for _, field in parsed(template):
        if field and not field.options:
            yield field.name
        for option in field.options if field else ():
            yield from placeholders(option)
