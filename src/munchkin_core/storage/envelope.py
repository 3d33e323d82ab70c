"""The JSON document around a save or a record: its format, version, checksum and limits.

A document is an object with ``format``, ``version``, ``checksum`` and the parts of its format. The
checksum is the SHA-256 of the rest as canonical JSON: keys sorted, no spaces, ASCII only. It
detects accidental damage. It is not a signature, so the content is checked as well.
"""

import json
from array import array
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from itertools import accumulate
from typing import Any, Final, NamedTuple, NoReturn

from munchkin_core.model.errors import LoadError, MunchkinError
from munchkin_core.model.words import quote
from munchkin_core.storage.migrations import MIGRATIONS, Parts

SAVE: Final = "munchkin-save"
RECORD: Final = "munchkin-record"
CHANGE: Final = "munchkin-change"
PARTS: Final = {SAVE: ("rulebook", "state"), RECORD: ("rulebook", "first", "steps", "state")}

VERSION: Final = 2
CHANGE_VERSION: Final = 1

LARGEST: Final = {SAVE: 8_000_000, RECORD: 64_000_000}
"""The maximum number of characters in a document."""
DEEPEST: Final = 100
"""The maximum nesting depth of lists and objects."""

_BRACKETS: Final = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_OTHERS: Final = bytes(set(range(256)) - set(b'"[]{}'))

canonical: Final = json.JSONEncoder(
    sort_keys=True, separators=(",", ":"), check_circular=False
).encode


class Document(NamedTuple):
    """A document's parts in the current version, and its rulebook as canonical JSON."""

    format: str
    parts: dict[str, Any]
    rulebook: str
    version: int
    """The version that it was written in."""


def _joined(texts: Mapping[str, str]) -> str:
    return "{" + ",".join(f"{canonical(key)}:{text}" for key, text in texts.items()) + "}"


def _checksum(texts: Mapping[str, str]) -> str:
    return sha256(_joined(dict(sorted(texts.items()))).encode()).hexdigest()


def _too_deep(text: str, deepest: int) -> bool:
    """Measure nesting from the brackets outside strings, so that no parser has to recurse."""
    raw = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = raw.translate(_BRACKETS, _OTHERS).replace(b'""', b"")
    steps = b"".join(marks.split(b'"')[::2])
    if b"\x01" * (deepest + 1) in steps:
        return True
    return max(accumulate(array("b", steps)), default=0) > deepest


_rulebook_too_deep: Final = lru_cache(maxsize=32)(_too_deep)
"""The cache makes ``dumps`` about twice as fast (``tests/tools/benchmarks/caches.py``)."""


def seal(kind: str, parts: Mapping[str, str]) -> str:
    """Return a document, given each part as canonical JSON."""
    head = {"format": canonical(kind), "version": canonical(VERSION)}
    text = _joined({**head, "checksum": canonical(_checksum({**head, **parts})), **parts})
    too_deep = (
        (_rulebook_too_deep if name == "rulebook" else _too_deep)(part, DEEPEST - 1)
        for name, part in parts.items()
    )
    return within_limits(kind, text, is_too_deep=any(too_deep))


def within_limits(kind: str, text: str, *, is_too_deep: bool | None = None) -> str:
    """Return a text that can be read again. Raises ``MunchkinError`` for any other."""
    if len(text) > LARGEST[kind] or (
        _too_deep(text, DEEPEST) if is_too_deep is None else is_too_deep
    ):
        raise MunchkinError(
            f"This game cannot be written: the limits are {LARGEST[kind]:,} characters "
            f"and {DEEPEST} levels of nesting."
        )
    return text


def require_loadable(problem: str | None) -> None:
    """Raise ``MunchkinError`` for a problem that would prevent a written game from loading."""
    if problem:
        raise MunchkinError(f"This game cannot be written, because it would not load: {problem}.")


def _decoded(given: object, largest: int) -> str:
    if not isinstance(given, str | bytes | bytearray):
        raise LoadError(f"A saved game is text or bytes, not {type(given).__name__}.")
    if len(given) > largest:
        raise LoadError(f"The file is too large: the limit is {largest:,} characters.")
    try:
        text = given if isinstance(given, str) else given.decode(json.detect_encoding(given))
    except UnicodeDecodeError as error:
        raise LoadError(f"The file is not Unicode text, at byte {error.start}.") from error
    return text.lstrip("\ufeff")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        twice = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise LoadError(f"The file has been edited: the key {quote(twice)} is repeated.")
    return found


def _fraction(word: str) -> NoReturn:
    raise LoadError(f"The file is no saved game, or was edited: {quote(word)} is no whole number.")


def _parsed(text: str, deepest: int = DEEPEST) -> Any:
    if not text.strip():
        raise LoadError("The file is empty.")
    if _too_deep(text, deepest):
        raise LoadError(f"The file is nested too deeply: the limit is {DEEPEST} levels.")
    try:
        return json.loads(
            text, object_pairs_hook=_object, parse_float=_fraction, parse_constant=_fraction
        )
    except json.JSONDecodeError as error:
        cut = text.lstrip().startswith("{") and text.count("{") > text.count("}")
        raise LoadError(
            f"The file is {'cut short or damaged' if cut else 'not valid JSON'}: "
            f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}."
        ) from error
    except ValueError as error:
        raise LoadError("The file holds a number that is too large.") from error


@lru_cache(maxsize=8)
def _parsed_rulebook(text: str) -> tuple[Any, str]:
    data = _parsed(text, DEEPEST - 1)
    return data, canonical(data)


def _contents(text: str) -> tuple[Any, dict[str, str]]:
    """Parse a document, and return its data and the canonical JSON of any cached part.

    The rulebook is most of a save and does not change during a game. If it is the last part, as
    ``seal`` writes it, it is parsed once and cached. That makes ``loads`` about twice as fast
    (``tests/tools/benchmarks/caches.py``).
    """
    head, _, tail = text.rpartition(',"rulebook":')
    if head and tail.endswith("}") and len(tail) <= LARGEST[SAVE]:
        with suppress(LoadError):
            data = _parsed(head + "}")
            if "rulebook" not in data and data.get("version") == VERSION:
                book, known = _parsed_rulebook(tail[:-1])
                return {**data, "rulebook": book}, {"rulebook": known}
    return _parsed(text), {}


def _version(data: dict[str, Any]) -> int:
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise LoadError(f"The file's version must be a whole number from 1, not {quote(version)}.")
    if version > VERSION:
        raise LoadError(
            f"The file has a newer format, version {quote(version)}, and this release reads "
            f"up to version {VERSION}. Upgrade munchkin-engine."
        )
    return version


def read_json(given: object, largest: int) -> Any:
    """Parse text or bytes, within the limits of a document. Raises ``LoadError``."""
    return _parsed(_decoded(given, largest))


def unseal(given: object, largest: int, amend: Callable[[Parts], Parts] | None = None) -> Document:
    """Read a document, check its checksum and convert it to the current version.

    ``amend`` turns the parts, as they were written, into those of a longer record. Raises
    ``LoadError``.
    """
    data, known = _contents(_decoded(given, largest))
    if isinstance(data, dict) and data.get("format") == CHANGE:
        raise LoadError("This is one piece of a game. Give all its pieces to loads_pieces.")
    if not isinstance(data, dict) or data.get("format") not in (SAVE, RECORD):
        raise LoadError(f"The file is not a saved game: its 'format' is not {SAVE} or {RECORD}.")
    kind, version = data["format"], _version(data)
    texts = {key: known.get(key) or canonical(data[key]) for key in data if key != "checksum"}
    if data.get("checksum") != _checksum(texts):
        raise LoadError("The file has been edited or damaged: its checksum does not match.")
    parts = {key: data[key] for key in texts if key not in ("format", "version")}
    if amend:
        kind, parts = RECORD, amend(parts)
    for old in range(version, VERSION):
        parts = MIGRATIONS[old](parts)
    if parts.keys() != set(PARTS[kind]):
        raise LoadError(f"The file must have these parts, and no others: {', '.join(PARTS[kind])}.")
    book = texts["rulebook"] if version == VERSION else canonical(parts["rulebook"])
    return Document(kind, parts, book, version)
