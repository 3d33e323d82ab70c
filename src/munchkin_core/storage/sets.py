"""Finding the code of a save's sets, and converting their stored values to the current versions."""

import sys
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from munchkin_core.model.errors import LoadError, SetupError
from munchkin_core.model.families import FAMILIES
from munchkin_core.model.pieces import as_tuple
from munchkin_core.model.rulebook import SetInfo
from munchkin_core.model.words import quote
from munchkin_core.plugins.compiling import gather, own_types
from munchkin_core.plugins.discovery import find, installed
from munchkin_core.plugins.reading import SetDefinition, read


def _is_type(given: object) -> bool:
    return isinstance(given, type) and issubclass(given, FAMILIES)


@lru_cache(maxsize=32)
def _read_installed(name: str, search_path: tuple[str, ...]) -> SetDefinition:
    """Read an installed set. ``search_path`` decides which is found, so it is in the cache key.

    The cache makes ``loads`` about 1.6 times as fast (``tests/tools/benchmarks/caches.py``).
    """
    return read(find(name), name)


def _installed(name: str) -> SetDefinition:
    try:
        return _read_installed(name, tuple(sys.path))
    except SetupError:
        raise LoadError(
            f"The game needs the set {quote(name)}; install it, or pass it in plugins. "
            f"Installed: {', '.join(installed()) or 'none'}."
        ) from None


def locate(
    saved: Sequence[SetInfo], plugins: Sequence[object]
) -> tuple[tuple[SetDefinition, ...], tuple[Any, ...]]:
    """Return the current version of each saved set, and the other classes in ``plugins``."""
    listed = as_tuple(plugins)
    if not isinstance(listed, tuple):
        raise LoadError(f"plugins must be a list, such as [my_set], not {quote(plugins)}.")
    names = [info.name for info in saved]
    if names != sorted(set(names)):
        raise LoadError("The file's sets must be in the order of their names, each once.")
    given = {o.info.name: o for o in gather(p for p in listed if not _is_type(p))}
    found = tuple(given.pop(name) if name in given else _installed(name) for name in names)
    for then, now in zip(saved, found, strict=True):
        if then.version < 1 or (then.deal or 0) < 0:
            raise LoadError(f"The set {then.name!r} has a version below 1, or a deal below 0.")
        if then.version > now.info.version:
            raise LoadError(
                f"The game was saved with version {then.version} of the set {then.name!r}, "
                f"which is newer than version {now.info.version} here. Upgrade the set."
            )
    extra_classes = [*filter(_is_type, listed), *(cls for _, cls in own_types([*given.values()]))]
    return found, tuple(extra_classes)


def migrated(data: Any, saved: Sequence[SetInfo], found: Sequence[SetDefinition]) -> Any:
    """Return data with each set's own values converted to the set's current version.

    If a set has no ``munchkin_migrate`` hook, its older values are read unchanged.
    """
    for then, now in zip(saved, found, strict=True):
        if now.migrate:
            for version in range(then.version, now.info.version):
                data = _migrated_once(data, now, version)
    return data


def _migrated_once(data: Any, definition: SetDefinition, version: int) -> Any:
    """Pass each of a set's values through its ``munchkin_migrate`` hook, innermost first."""
    if type(data) is list:
        return [_migrated_once(part, definition, version) for part in data]
    if type(data) is not dict:
        return data
    data = {key: _migrated_once(part, definition, version) for key, part in data.items()}
    tag = data.get("type")
    if definition.migrate and isinstance(tag, str) and tag.startswith(f"{definition.info.name}/"):
        return definition.migrate(data, version)
    return data
