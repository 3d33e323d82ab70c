"""Writes values as the Python code that builds them, for tests that can be pasted."""

from enum import Enum
from importlib import import_module
from typing import Any, Final

import attrs

_PUBLIC: Final = ("", ".actions", ".cards", ".effects", ".events", ".testing")
_WIDTH: Final = 92


class Code(str):
    """Text that is Python already."""


def default_of(value: object, field: "attrs.Attribute[Any]") -> object:
    """Return a field's default value, or ``attrs.NOTHING``."""
    default: Any = field.default
    if not hasattr(default, "factory"):
        return default
    return default.factory(value) if default.takes_self else default.factory()


class Writer:
    """Writes values, and remembers the imports that they need."""

    def __init__(self) -> None:
        self._names: dict[str, set[str]] = {}
        self._modules: dict[str, str] = {}

    def name(self, thing: Any) -> str:
        """Return the name of a class or a function, to be imported from its public module."""
        name: str = thing.__name__
        homes = (f"munchkin_core{suffix}" for suffix in _PUBLIC)
        public = (home for home in homes if vars(import_module(home)).get(name) is thing)
        return self.imported(next(public, thing.__module__), name)

    def imported(self, module: str, name: str) -> Code:
        """Return a name that is to be imported from a module."""
        self._names.setdefault(module, set()).add(name)
        return Code(name)

    def module(self, name: str, alias: str) -> Code:
        """Return a module, which is to be imported under ``alias`` and not its present name."""
        self._modules[name] = alias
        return Code(alias)

    def imports(self) -> list[str]:
        """Return the import statements for all that has been written."""
        return [f"import {alias}" for alias in self._modules.values()] + [
            f"from {self._modules.get(module, module)} import {', '.join(sorted(names))}"
            for module, names in sorted(self._names.items())
        ]

    def call(self, function: Any, /, *args: object, **named: object) -> Code:
        """Return a call, on one line if it fits."""
        parts = [*map(self.write, args), *(f"{k}={self.write(v)}" for k, v in named.items())]
        return _wrap(f"{function if isinstance(function, str) else self.name(function)}(", parts)

    def write(self, value: Any) -> str:
        """Return the code for a value, without the fields that have their default values."""
        if isinstance(value, Code):
            return value
        if isinstance(value, Enum):
            return f"{self.name(type(value))}.{value.name}"
        if isinstance(value, type):
            return self.name(value)
        if isinstance(value, tuple | list):
            return _wrap("[", [*map(self.write, value)])
        if isinstance(value, dict):
            return _wrap("{", [f"{key!r}: {self.write(part)}" for key, part in value.items()])
        if not attrs.has(type(value)):
            return repr(value)
        args, named, in_order = [], {}, True
        for field in attrs.fields(type(value)):
            part = getattr(value, field.name)
            if part == default_of(value, field):
                in_order = False
            elif field.name in ("effects", "stats"):
                named[field.alias] = dict(part) if field.name == "stats" else part
            elif in_order and not field.kw_only and field.default is attrs.NOTHING:
                args.append(part)
            else:
                named[field.alias] = part
        return self.call(type(value), *args, **named)


def _wrap(start: str, parts: list[str]) -> Code:
    end = {"(": ")", "[": "]", "{": "}"}[start[-1]]
    line = start + ", ".join(parts) + end
    if len(line) <= _WIDTH and "\n" not in line:
        return Code(line)
    body = "".join(f"\n{part}," for part in parts).replace("\n", "\n    ")
    return Code(f"{start}{body}\n{end}")
