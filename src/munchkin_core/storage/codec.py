"""Converts values to JSON data and back, with cattrs.

A piece is a JSON object with its tag under ``"type"``. Reading is strict: "3", 3.0 and true are
not integers, a string is not a list, and an unknown key is an error.

cattrs picks the hook for each type and generates the functions for attrs classes. Its own hooks
for numbers, strings, tuples and literals accept too much, so this module replaces them.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from functools import cache, partial
from itertools import chain, islice
from types import NoneType
from typing import Any, Final, Literal, TypeVar, get_args, get_origin

import attrs
from cattrs import Converter, override
from cattrs.gen import make_dict_structure_fn_from_attrs, make_dict_unstructure_fn_from_attrs

from munchkin_core.model.annotations import hints, is_union, item_type
from munchkin_core.model.errors import PluginError
from munchkin_core.model.families import FAMILIES, family
from munchkin_core.model.filters import Cards, Players
from munchkin_core.model.pieces import Piece
from munchkin_core.model.typecheck import mistyped
from munchkin_core.model.words import quote
from munchkin_core.plugins.suggesting import Hints
from munchkin_core.storage.codec_errors import CodecError, failure_of, joined, key_errors, unknown

T = TypeVar("T")

_PLAIN: Final = {int: "a whole number", str: "text", bool: "true or false", NoneType: "null"}
_AS_IT_IS: Final = frozenset({str, bool, NoneType})
_LARGEST: Final = 1 << 53


def written_fields(cls: type) -> dict[str, Any]:
    """Return the type of each field that is written. Only a piece writes its private fields."""
    whole = issubclass(cls, Piece)
    return {name: hint for name, hint in hints(cls).items() if whole or not name.startswith("_")}


def choices(hint: Any) -> list[tuple[Any, Any]]:
    """Return each value of a ``Literal`` or an enum as a pair: its data, and the value."""
    return [(one.value if isinstance(one, Enum) else one, one) for one in get_args(hint) or hint]


def _shape(hint: Any) -> type | None:
    """Return ``dict`` or ``list`` if a type is written as one."""
    if get_origin(hint) in (tuple, Sequence):
        return list
    return dict if attrs.has(hint) else None


def _changes(old: Any, new: Any, where: str) -> Iterator[str]:
    """Describe each field, at any depth, that differs between a value and its copy."""
    if type(old) is type(new) and attrs.has(cls := type(old)):
        for name in (field.name for field in attrs.fields(cls) if field.eq):
            yield from _changes(getattr(old, name), getattr(new, name), f"{cls.__name__}.{name}")
    elif type(old) is type(new) is tuple and len(old) == len(new):
        for pair in zip(old, new, strict=True):
            yield from _changes(*pair, where)
    elif old != new:
        yield f"{where} comes back from a save changed, from {quote(old)} to {quote(new)}"


class Codec:
    """Converts values to JSON data and back, for one table of tags.

    It stops at the first error, unless the data was written ``by_hand``. Then it looks for more,
    and reads tags and enum values in upper or lower case.
    """

    def __init__(self, tags: Iterable[tuple[str, type[Piece]]], *, by_hand: bool = False) -> None:
        self.tags: dict[type[Piece], str] = {}
        self.types: dict[type[Piece], dict[str, type[Piece]]] = {base: {} for base in FAMILIES}
        for tag, cls in tags:
            self.tags.setdefault(cls, tag)
            self.types[family(cls)][tag] = cls
        self._by_hand = by_hand
        self._reader = cache(self._make_reader)
        self.converter = converter = Converter(detailed_validation=False)
        for plain in (*_PLAIN, Enum):
            converter.register_structure_hook(plain, self._plain)
        hooks: tuple[tuple[Callable[[Any], bool], Callable[[Any, Any], Any]], ...] = (
            (attrs.has, self._object),
            (lambda hint: isinstance(hint, type) and issubclass(hint, Piece), self._piece),
            (lambda hint: get_origin(hint) is type, self._class),
            (lambda hint: get_origin(hint) is Literal, self._choice),
            (lambda hint: get_origin(hint) in (tuple, Sequence), self._tuple),
            (lambda hint: hint in (Any, object), self._anything),
            (is_union, self._union),
        )
        for applies, hook in hooks:
            converter.register_structure_hook_func(applies, hook)
        converter.register_unstructure_hook_factory(attrs.has, self._make_writer)

    def structure(self, data: object, hint: type[T]) -> T:
        """Read data as a plain type, such as one from ``hints``. Raises ``CodecError``."""
        value: T = self._read(None, data, hint)
        return value

    def unstructure(self, value: Any) -> Any:
        """Write a value as data. Raises ``PluginError`` if the data could not be read back."""
        cls = type(value)
        if cls in _AS_IT_IS or (cls is int and -_LARGEST <= value <= _LARGEST):
            return value
        if cls is tuple:
            return [part if type(part) is str else self.unstructure(part) for part in value]
        if isinstance(value, Enum):
            return self.unstructure(value.value)
        if isinstance(value, type):
            return self.tag(value)
        if not attrs.has(cls):
            raise PluginError(
                f"{quote(value)} cannot be saved; use text, whole numbers up to 2**53 and tuples"
            )
        return self.converter.get_unstructure_hook(cls)(value)

    def tag(self, cls: Any) -> str:
        """Return the tag of a class. Raises ``PluginError`` if no set declared the class."""
        if cls not in self.tags:
            raise PluginError(
                f"{cls.__module__}.{cls.__name__} has no tag in this game; "
                "return it from its set's munchkin_types hook"
            )
        return self.tags[cls]

    def _make_writer(self, cls: type) -> Callable[[Any], dict[str, Any]]:
        """Generate the function that writes instances of an attrs class."""
        tag = self.tag(cls) if issubclass(cls, Piece) else ""
        names, from_a_set = written_fields(cls), "/" in tag
        if tag and "type" in names:
            raise PluginError(f"{tag} cannot be saved: rename its field 'type'")
        hooks: dict[str, Any] = {}
        is_ours = cls.__module__.startswith("munchkin_core.")
        for name in names:
            named = partial(self._write_field, f"{cls.__name__}.{name}")
            is_map = is_ours and get_origin(names[name]) is Mapping  # sent, but never saved
            plain = self._write_map if is_map else self.unstructure
            hooks[name] = override(unstruct_hook=named if from_a_set else plain)
        write: Callable[[Any], dict[str, Any]] = make_dict_unstructure_fn_from_attrs(
            [field for field in attrs.fields(cls) if field.name in names],
            cls,
            self.converter,
            _cattrs_use_linecache=False,
            _cattrs_include_init_false=True,
            **hooks,
        )

        def tagged(value: Any) -> dict[str, Any]:
            return {"type": tag, **write(value)}

        def checked(value: Any) -> dict[str, Any]:
            """Write a piece of a set's own class, and read it back to see that nothing is lost."""
            if problem := mistyped(value):
                raise PluginError(f"{tag} cannot be saved: {problem}")
            data = tagged(value)
            try:
                copy = self._piece(data, cls)
            except CodecError as error:
                error.path.insert(0, cls.__name__)
                raise PluginError(f"{tag} would not load from a save: {error}") from error
            if copy != value and (problem := next(_changes(value, copy, tag), None)):
                raise PluginError(f"{tag} cannot be saved: {problem}")
            return data

        return checked if from_a_set else tagged if tag else write

    def _write_map(self, value: Mapping[str, Any]) -> dict[str, Any]:
        return {str(key): self.unstructure(part) for key, part in value.items()}

    def _write_field(self, where: str, value: Any) -> Any:
        try:
            return self.unstructure(value)
        except PluginError as error:
            raise PluginError(f"{where}: {error}") from error

    def _make_reader(self, cls: type) -> Callable[[Any, Any], Any]:
        """Generate the function that reads the fields of an attrs class and calls the class."""
        known = hints(cls)
        hooks: dict[str, Any] = {
            name: override(struct_hook=partial(self._read, name)) for name in known
        }
        return make_dict_structure_fn_from_attrs(
            # By keyword, because a class such as Do has its own __init__.
            [field.evolve(type=known[field.name], kw_only=True) for field in attrs.fields(cls)],
            cls,
            self.converter,
            {variable.__name__: Any for variable in getattr(cls, "__parameters__", ())},
            _cattrs_use_linecache=False,
            **hooks,
        )

    def _read(self, at: str | int | None, data: Any, hint: Any) -> Any:
        """Read data as a type. On failure, raise a ``CodecError`` whose path starts with ``at``."""
        try:
            return self.converter.get_structure_hook(hint)(data, hint)
        except CodecError as error:
            for each in (error, *error.others):
                each.path[:0] = [] if at is None else [at]
            raise
        except PluginError:
            raise
        except Exception as cause:
            failure = failure_of(cause)
            failure.path = [] if at is None else [at]
            raise failure from cause

    def _plain(self, data: Any, hint: Any) -> Any:
        if type(data) is not hint:
            if issubclass(hint, Enum):  # cattrs also sends subclasses of int and str here
                return self._choice(data, hint)
            raise CodecError(f"expected {_PLAIN[hint]}, not {quote(data)}")
        if hint is int and abs(data) > _LARGEST:
            raise CodecError("the number is too large")
        return data

    def _anything(self, data: Any, hint: Any) -> Any:
        """Only tuples are written as lists, so every list is read as a tuple."""
        return tuple([self._anything(one, hint) for one in data]) if type(data) is list else data

    def _fold(self, word: Any) -> Any:
        return word.lower() if self._by_hand and isinstance(word, str) else word

    def _choice(self, data: Any, hint: Any) -> Any:
        known, given = choices(hint), self._fold(data)
        for written, value in known if type(data) in _PLAIN else ():
            if written == given and (type(written) is bool) == (type(data) is bool):
                return value
        raise unknown("value", data, (str(written) for written, _ in known))

    def _union(self, data: Any, hint: Any) -> Any:
        """Read data as the first option that fits."""
        options, kind = get_args(hint), type(data)
        others = [option for option in options if option not in _PLAIN]
        if kind in options and kind in _PLAIN:
            # In "str | SomeStrEnum" a member goes first: it is also a str, so nothing is lost.
            others = [*(o for o in others if isinstance(o, type) and issubclass(o, kind)), kind]
        if not others:
            expected = " or ".join(_PLAIN[option] for option in options)
            raise CodecError(f"expected {expected}, not {quote(data)}")
        # Try only those of the data's own shape, so that an error is about the one that was meant.
        meant = [
            option
            for option in others
            if _shape(option) is (kind if kind in (dict, list) else None)
        ]
        if not meant and int in options:
            raise CodecError(f"expected {_PLAIN[int]}, not {quote(data)}")
        others = meant or others
        if kind is dict and "type" not in data:
            fits = (o for o in others if o in (Cards, Players) and data.keys() <= hints(o).keys())
            others = [*fits][:1] or others
        for option in others[:-1]:
            is_enum = isinstance(option, type) and issubclass(option, Enum)
            if is_enum and all(written != self._fold(data) for written, _ in choices(option)):
                continue  # the error would be slow to word, and nobody would read it
            with suppress(CodecError):
                return self._read(None, data, option)
        return self._read(None, data, others[-1])

    def _tuple(self, data: Any, hint: Any) -> tuple[Any, ...]:
        if type(data) is not list:
            raise CodecError(f"expected a list, not {quote(data)}")
        item = item_type(hint)
        if item is str and all(type(part) is str for part in data):
            return tuple(data)
        parts = (item,) * len(data) if item else get_args(hint)
        if len(parts) != len(data):
            raise CodecError(f"expected a list of {len(parts)}, not of {len(data)}")
        values: list[Any] = []
        try:
            for at, part in enumerate(parts):
                values.append(self._read(at, data[at], part))
        except CodecError as error:
            rest = range(len(values) + 1, len(parts))
            later = (self._errors_in(at, data[at], parts[at]) for at in rest)
            raise self._first_of(chain([error], chain.from_iterable(later))) from error.__cause__
        return tuple(values)

    def _lookup(self, tag: Any, base: type) -> type[Piece]:
        known = self.types[family(base)]
        cls = known.get(self._fold(tag)) if isinstance(tag, str) else None
        if cls is None or not issubclass(cls, base):
            fitting = (name for name, other in known.items() if issubclass(other, base))
            raise unknown(f"type of {family(base).tag}", tag, fitting, 25 if self._by_hand else 12)
        return cls

    def _class(self, data: Any, hint: Any) -> type[Piece]:
        return self._lookup(data, get_args(hint)[0])

    def _piece(self, data: Any, hint: type) -> Any:
        if type(data) is not dict:
            raise CodecError(f"expected an object with a 'type', not {quote(data)}")
        if "type" not in data and hint in (Cards, Players):  # the field says which filter it is
            return self._object(data, hint)
        if "type" not in data:
            keys = (key for key in islice(data, 50) if isinstance(key, str))
            near = [key for key in keys if key == "kind" or Hints(["type"]).closest(key)]
            raise (
                CodecError(f"unknown key {quote(near[0])}; did you mean 'type'?")
                if near
                else CodecError("the key 'type' is missing")
            )
        cls = self._lookup(data["type"], hint)
        return self._object({key: part for key, part in data.items() if key != "type"}, cls)

    def _object(self, data: Any, cls: type) -> Any:
        """Check the keys, then read the values.

        cattrs's ``forbid_extra_keys`` reads values first. A union of classes would then read them
        once for each option, and nested unions would take exponential time.
        """
        if type(data) is not dict:
            raise CodecError(f"expected an object, not {quote(data)}")
        errors = key_errors(data, cls)
        if first := next(errors, None):
            raise self._first_of(chain([first], errors, self._field_errors(data, cls)))
        try:
            return self._reader(cls)(data, cls)
        except CodecError as error:
            later = self._field_errors(data, cls, but=error.path[:1])
            raise self._first_of(chain([error], later)) from error.__cause__
        except ValueError as cause:  # from a validator
            later = self._field_errors(data, cls)
            raise self._first_of(chain([failure_of(cause)], later)) from cause

    def _first_of(self, errors: Iterable[CodecError]) -> CodecError:
        """Return the first error. For data written by hand, it has the next ones as its others."""
        return joined(errors) if self._by_hand else next(iter(errors))

    def _errors_in(self, at: str | int, data: Any, hint: Any) -> Iterator[CodecError]:
        try:
            self._read(at, data, hint)
        except CodecError as error:
            yield error

    def _field_errors(
        self, data: dict[Any, Any], cls: type, but: Sequence[object] = ()
    ) -> Iterator[CodecError]:
        """Read and validate each field on its own, and yield the errors."""
        for field in attrs.fields(cls):
            if field.name in data and field.name not in but:
                try:
                    value = self._read(field.name, data[field.name], hints(cls)[field.name])
                    if field.validator:
                        with suppress(AttributeError):  # it needs the other fields
                            field.validator(object.__new__(cls), field, value)
                except CodecError as error:
                    yield error
                except ValueError as cause:
                    yield failure_of(cause)
