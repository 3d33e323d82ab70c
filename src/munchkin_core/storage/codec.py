"""The strict cattrs converter, with our own table of tags.

A piece is a JSON object with its tag under ``"type"``. Nothing is coerced: "3", 3.0 and true are
no integers, a string is no list, and an unknown key is an error.
"""

import types
from collections.abc import Callable, Iterable
from contextlib import suppress
from difflib import get_close_matches
from enum import Enum, StrEnum
from functools import cache
from typing import Any, Final, Literal, TypeVar, Union, get_args, get_origin
from unicodedata import normalize

import attrs
from cattrs import Converter

from munchkin_core.model.errors import PluginError
from munchkin_core.model.families import FAMILIES, family
from munchkin_core.model.pieces import Piece
from munchkin_core.model.typecheck import hints, mistyped
from munchkin_core.model.words import quote

T = TypeVar("T")

_PLAIN: Final = {int: "a whole number", str: "text", bool: "true or false", types.NoneType: "null"}
_AS_IT_IS: Final = frozenset({str, bool, types.NoneType})
_LARGEST: Final = 1 << 53


class CodecError(ValueError):
    """Data that does not fit its type. ``path`` leads to it, by keys and indexes."""

    def __init__(self, problem: str) -> None:
        super().__init__(problem)
        self.problem = problem
        self.path: list[str | int] = []

    def __str__(self) -> str:
        steps = "".join(f"[{at}]" if isinstance(at, int) else f".{at}" for at in self.path)
        return f"{steps.lstrip('.')}: {self.problem}" if steps else self.problem


def unknown(what: str, name: object, known: Iterable[str]) -> CodecError:
    """Return the error for a name that is none of the ``known``, with the nearest that is."""
    known = list(known)
    typed = normalize("NFKC", name[:60]).lower() if isinstance(name, str) else ""
    near = get_close_matches(typed, known, 1, 0.5)
    hint = f"; did you mean {near[0]!r}?" if near else ""
    if not near and 0 < len(known) <= 12:
        hint = f"; expected one of {', '.join(known)}"
    return CodecError(f"unknown {what} {quote(name)}{hint}")


def written_fields(cls: type) -> dict[str, Any]:
    """Return the fields that are written, with their types: a view's private ones are not."""
    whole = issubclass(cls, Piece)
    return {name: hint for name, hint in hints(cls).items() if whole or not name.startswith("_")}


def _is_union(hint: Any) -> bool:
    return get_origin(hint) in (Union, types.UnionType)


@cache
def _aliases(cls: type) -> dict[str, str]:
    """Return the argument that sets each field, or nothing if all go by their own names."""
    fields = attrs.fields(cls)
    if all(field.init and field.alias == field.name for field in fields):
        return {}
    return {field.name: field.alias for field in fields if field.init}


class Codec:
    """Turns values into JSON-ready data and back, for one table of tags.

    With ``fold_case``, tags and the words of enumerations are read in any letter case.
    """

    def __init__(self, tags: Iterable[tuple[str, type[Piece]]], *, fold_case: bool = False) -> None:
        self.tags: dict[type[Piece], str] = {}
        self.types: dict[type[Piece], dict[str, type[Piece]]] = {base: {} for base in FAMILIES}
        for tag, cls in tags:
            self.tags.setdefault(cls, tag)
            self.types[family(cls)][tag] = cls
        self._fold_case = fold_case
        self.converter = converter = Converter(detailed_validation=False)
        for plain in _PLAIN:
            converter.register_structure_hook(plain, self._plain)
        for words in (Enum, StrEnum):  # a StrEnum would otherwise be read as any str
            converter.register_structure_hook(words, self._word)
        hooks: tuple[tuple[Callable[[Any], bool], Callable[[Any, Any], Any]], ...] = (
            (attrs.has, self._record),
            (lambda hint: isinstance(hint, type) and issubclass(hint, Piece), self._piece),
            (lambda hint: get_origin(hint) is type, self._class),
            (lambda hint: get_origin(hint) is Literal, self._word),
            (lambda hint: get_origin(hint) is tuple, self._tuple),
            (_is_union, self._union),
        )
        for applies, hook in hooks:
            converter.register_structure_hook_func(applies, hook)
        converter.register_unstructure_hook_factory(attrs.has, self._writer)

    def structure(self, data: object, hint: type[T]) -> T:
        """Read data as a type. Raises ``CodecError``."""
        return self.converter.structure(data, hint)

    def unstructure(self, value: Any) -> Any:
        """Write a value as data. Raises ``PluginError`` for a class that no set declared."""
        cls = type(value)
        if cls in _AS_IT_IS or (cls is int and -_LARGEST <= value <= _LARGEST):
            return value
        if cls is tuple:
            return [part if type(part) is str else self.unstructure(part) for part in value]
        if isinstance(value, Enum):
            return value.value
        if isinstance(value, type):
            return self.tag(value)
        if not attrs.has(cls):
            raise PluginError(
                f"{quote(value)} cannot be saved; use text, whole numbers up to 2**53 and tuples"
            )
        return self.converter.get_unstructure_hook(cls)(value)

    def tag(self, cls: Any) -> str:
        """Return a class's tag."""
        if cls not in self.tags:
            raise PluginError(
                f"{cls.__module__}.{cls.__name__} has no tag in this game; "
                "return it from its set's munchkin_types hook"
            )
        return self.tags[cls]

    def _writer(self, cls: type) -> Callable[[Any], dict[str, Any]]:
        names = list(written_fields(cls))
        head = {"type": self.tag(cls)} if issubclass(cls, Piece) else {}
        write = self.unstructure

        def written(value: Any) -> dict[str, Any]:
            data = head.copy()
            for name in names:
                part = getattr(value, name)
                data[name] = part if type(part) in _AS_IT_IS else write(part)
            return data

        def checked(value: Any) -> dict[str, Any]:
            """Refuse now what could not be read back later."""
            if problem := mistyped(value):
                raise PluginError(f"{head['type']} cannot be saved: {problem}")
            return written(value)

        if head and "type" in names:
            raise PluginError(f"{head['type']} cannot be saved: rename its field 'type'")
        return checked if "/" in head.get("type", "") else written

    def _plain(self, data: Any, hint: Any) -> Any:
        if type(data) is not hint:
            raise CodecError(f"expected {_PLAIN[hint]}, not {quote(data)}")
        if hint is int and abs(data) > _LARGEST:
            raise CodecError("the number is too large")
        return data

    def _fold(self, word: Any) -> Any:
        return word.lower() if self._fold_case and isinstance(word, str) else word

    def _word(self, data: Any, hint: Any) -> Any:
        words = {getattr(word, "value", word): word for word in get_args(hint) or hint}
        if type(data) not in (str, int) or self._fold(data) not in words:
            raise unknown("value", data, map(str, words))
        return words[self._fold(data)]

    def _union(self, data: Any, hint: Any) -> Any:
        options = get_args(hint)
        if type(data) in options and type(data) in _PLAIN:
            return self._plain(data, type(data))
        others = [option for option in options if option not in _PLAIN]
        for option in others[:-1]:
            with suppress(CodecError):
                return self.converter.structure(data, option)
        if others:
            return self.converter.structure(data, others[-1])
        raise CodecError(
            f"expected {' or '.join(map(_PLAIN.__getitem__, options))}, not {quote(data)}"
        )

    def _part(self, data: Any, hint: Any, at: str | int) -> Any:
        try:
            return self.converter.get_structure_hook(hint)(data, hint)
        except CodecError as error:
            error.path.insert(0, at)
            raise

    def _tuple(self, data: Any, hint: Any) -> tuple[Any, ...]:
        if type(data) is not list:
            raise CodecError(f"expected a list, not {quote(data)}")
        parts = get_args(hint)
        if parts[-1] is ...:
            if parts[0] is str and all(type(part) is str for part in data):
                return tuple(data)
            parts = parts[:1] * len(data)
        if len(parts) != len(data):
            raise CodecError(f"expected a list of {len(parts)}, not of {len(data)}")
        return tuple([self._part(data[at], part, at) for at, part in enumerate(parts)])

    def _lookup(self, tag: Any, base: type) -> type[Piece]:
        known = self.types[family(base)]
        cls = known.get(self._fold(tag)) if isinstance(tag, str) else None
        if cls is None or not issubclass(cls, base):
            fitting = (name for name, other in known.items() if issubclass(other, base))
            raise unknown(f"type of {family(base).tag}", tag, fitting)
        return cls

    def _class(self, data: Any, hint: Any) -> type[Piece]:
        return self._lookup(data, get_args(hint)[0])

    def _piece(self, data: Any, hint: type) -> Any:
        if type(data) is not dict:
            raise CodecError(f"expected an object with a 'type', not {quote(data)}")
        if "type" not in data:
            near = [
                key
                for key in data
                if isinstance(key, str) and get_close_matches(key[:9].lower(), ["type"])
            ]
            raise (
                unknown("key", near[0], ["type"])
                if near
                else CodecError("the key 'type' is missing")
            )
        cls = self._lookup(data["type"], hint)
        return self._record({key: part for key, part in data.items() if key != "type"}, cls)

    def _record(self, data: Any, cls: type) -> Any:
        if type(data) is not dict:
            raise CodecError(f"expected an object, not {quote(data)}")
        known = hints(cls)
        for key in data:
            if key not in known:
                raise unknown("key", key, known)
        if len(data) < len(known):
            for field in attrs.fields(cls):
                if field.default is attrs.NOTHING and field.name not in data:
                    raise CodecError(f"the key {field.name!r} is missing")
        aliases = _aliases(cls)
        fields = {key: self._part(part, known[key], key) for key, part in data.items()}
        if aliases:
            fields = {alias: fields[key] for key, alias in aliases.items() if key in fields}
        try:
            return cls(**fields)
        except (TypeError, ValueError) as error:
            raise CodecError(str(error.args[0] if error.args else error)) from error
