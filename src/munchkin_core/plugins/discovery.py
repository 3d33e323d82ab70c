"""Finding installed sets. Only a set that is asked for is imported."""

import sys
from collections.abc import Mapping
from importlib.metadata import EntryPoint, entry_points
from typing import Final

from munchkin_core.model.errors import PluginError, SetupError
from munchkin_core.model.words import quote, refuse, say
from munchkin_core.plugins.blame import describe_error

GROUP: Final = "munchkin.sets"

_found: dict[tuple[str, ...], object] = {}


def installed() -> Mapping[str, list[EntryPoint]]:
    """Return each installed set's entry points, by name, without importing the sets."""
    points: dict[str, list[EntryPoint]] = {}
    for point in sorted(entry_points(group=GROUP), key=lambda point: (point.name, point.value)):
        points.setdefault(point.name, []).append(point)
    return points


def find(name: str) -> object:
    """Import an installed set. Reading the entry points is slow, so the result is cached."""
    key = (name, *sys.path)
    if key not in _found:
        _found[key] = _load(name)
    return _found[key]


def _load(name: str) -> object:
    points = installed()
    if name not in points:
        raise SetupError(
            refuse(
                "unknown_set",
                "There is no set called {name}. Installed: {names}.",
                name=quote(name),
                names=", ".join(points) or say("none"),
            )
        )
    if len({point.value for point in points[name]}) > 1:
        sources = " and ".join(
            f"{point.dist.name if point.dist else '?'} ({point.value})" for point in points[name]
        )
        raise PluginError(f"Two installed sets are called {name!r}: {sources}. Uninstall one.")
    try:
        return points[name][0].load()
    except (Exception, SystemExit) as error:
        raise PluginError(f"Set {name!r} cannot be imported: {describe_error(error)}") from error
