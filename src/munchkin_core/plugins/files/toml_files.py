"""A set in a TOML file: the core's vocabulary, read by the codec that reads saves."""

import os
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, Final, TypeVar

from attrs import field, frozen

from munchkin_core import cards, effects
from munchkin_core.model.actions import Action
from munchkin_core.model.card import Card
from munchkin_core.model.errors import PluginError
from munchkin_core.model.events import Event
from munchkin_core.model.rule import Modifier
from munchkin_core.model.rulebook import SetInfo
from munchkin_core.model.words import printable, quote
from munchkin_core.plugins.files.decoding import Unreadable, tables_of
from munchkin_core.plugins.hooks import hookimpl
from munchkin_core.plugins.reading import read
from munchkin_core.plugins.tags import core_types
from munchkin_core.plugins.validating import problems
from munchkin_core.storage.codec import Codec, CodecError, unknown

T = TypeVar("T")

FORMAT: Final = 1
MOST_CARDS: Final = 5000
MOST_RULES: Final = 500
_MOST_SHOWN: Final = 20
_SECTIONS: Final = ("format", "set", "cards", "rules")
_NO_KIND: Final = "the key 'kind' is missing"


@frozen(repr=False)
class FileSet:
    """The plugin that a TOML file describes."""

    info: SetInfo
    cards: tuple[Card, ...]
    rules: tuple[Modifier, ...]
    path: str = field(default="", eq=False)

    @hookimpl
    def munchkin_set(self) -> SetInfo:
        return self.info

    @hookimpl
    def munchkin_cards(self) -> tuple[Card, ...]:
        return self.cards

    @hookimpl
    def munchkin_rules(self) -> tuple[Modifier, ...]:
        return self.rules

    @property
    def __name__(self) -> str:
        """The name that error messages use for this set, like a module's ``__name__``."""
        return self.path

    def __repr__(self) -> str:
        return f"<set {self.info.name!r} from {self.path}>"


def load_set(path: str | os.PathLike[str]) -> object:
    """Return the set in a TOML file, as a plugin for ``sets``. No code is run.

    The file has a ``[set]`` with its ``name``, any ``[[cards]]``, each with a ``kind`` and an
    ``id``, and any ``[[rules]]`` for the whole table. An effect, a condition or a rule is a table
    with a ``type``. Kinds and types are the names in ``munchkin_core.cards`` and
    ``munchkin_core.effects`` in snake case, and the keys are their arguments.

    The limits are 1,000,000 bytes, 32 levels of nesting, 5,000 cards including copies, and 500
    table rules. Raises ``PluginError``, which names the file and each faulty card.
    """
    if not isinstance(path, str | os.PathLike):
        raise PluginError(f"A set's file is given by its path, not by {quote(path)}.")
    name = os.fsdecode(path)
    reader = _Reader()
    try:
        plugin = reader.set(tables_of(Path(name)), name)
        found = reader.problems or list(islice(problems(read(plugin)), _MOST_SHOWN + 1))
    except (Unreadable, CodecError, PluginError) as error:
        raise PluginError(printable(f"{name}: {error}")) from error
    if len(found) > _MOST_SHOWN:
        found[_MOST_SHOWN:] = ["and more"]
    if found:
        raise PluginError("\n".join(printable(f"{name}: {problem}") for problem in found))
    return plugin


@cache
def _codec() -> Codec:
    """Return the codec of the public vocabulary, which leaves out the engine's internal effects."""
    public = {getattr(module, name) for module in (cards, effects) for name in module.__all__}
    return Codec(
        [
            (tag, cls)
            for cls, tag in core_types().items()
            if cls in public or issubclass(cls, Action | Event)
        ],
        fold_case=True,
    )


class _Reader:
    """Reads a file's tables. It continues after a faulty card, to report the later ones too."""

    def __init__(self) -> None:
        self.problems: list[str] = []

    def set(self, tables: dict[str, Any], path: str) -> FileSet:
        version = tables.get("format", FORMAT)
        if type(version) is not int:
            raise CodecError(f"format: expected a whole number, not {quote(version)}")
        if version != FORMAT:
            raise CodecError(f"format is {quote(version)}, and this release reads format {FORMAT}")
        for key in tables:
            if key not in _SECTIONS:
                raise unknown("key", key, _SECTIONS)
        if "set" not in tables:
            raise CodecError('it has no [set]; begin it with [set] and a line name = "my_set"')
        info = self._part("[set]", tables["set"], SetInfo)
        found = tuple(self._cards(_entries(tables, "cards", MOST_CARDS)))
        if sum(card.copies for card in found) > MOST_CARDS:
            raise CodecError(f"it has more than {MOST_CARDS:,} cards, copies included")
        rules = [
            self._part(f"table rule {at}", entry, Modifier)
            for at, entry in enumerate(_entries(tables, "rules", MOST_RULES), 1)
        ]
        return FileSet(info or SetInfo(""), found, tuple(filter(None, rules)), path)

    def _cards(self, entries: list[dict[str, Any]]) -> Iterator[Card]:
        for at, entry in enumerate(entries, 1):
            where = f"card {quote(entry['id'])}" if "id" in entry else f"card number {at}"
            if "type" in entry or "kind" not in entry:
                near = [key for key in entry if key == "type" or _is_like_kind(key)]
                problem = f"unknown key {near[0]!r}; did you mean 'kind'?" if near else _NO_KIND
                self.problems.append(f"{where}: {problem}")
                continue
            data = {"type" if key == "kind" else key: part for key, part in entry.items()}
            if card := self._part(where, data, Card):
                yield card

    def _part(self, where: str, data: object, hint: type[T]) -> T | None:
        if len(self.problems) <= _MOST_SHOWN:
            try:
                return _codec().structure(data, hint)
            except CodecError as error:
                problem = str(error).replace("unknown type of card", "unknown kind")
                if "unknown type of" in str(error) and "; " not in problem:
                    problem += "; 'munchkin vocabulary' lists them"
                self.problems.append(f"{where}: {problem.replace('an object', 'a table')}")
        return None


def _is_like_kind(key: str) -> bool:
    return bool(get_close_matches(key[:9].lower(), ["kind"], cutoff=0.7))


def _entries(tables: dict[str, Any], key: str, most: int) -> list[dict[str, Any]]:
    entries = tables.get(key, [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise CodecError(f"each of the {key} is a table that begins with [[{key}]]")
    if len(entries) > most:
        raise CodecError(f"it has more than {most:,} {key}")
    return entries
