"""Naming the set and the card whose code raised an exception during play."""

import sys
import traceback
from typing import Final

from munchkin_core.model.card import Card
from munchkin_core.model.errors import MunchkinError, PluginError
from munchkin_core.model.rendering import MissingValue
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.scope import Scope
from munchkin_core.model.work import Allowance, allowance

_LIBRARIES: Final = ("attr", "attrs", "cattrs", "pluggy", "munchkin_core", *sys.stdlib_module_names)


def describe_error(error: BaseException) -> str:
    """Return an exception's type and message, and the last line of set code in its traceback."""
    place = ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        package, file = (
            str(frame.f_globals.get("__name__")).partition(".")[0],
            frame.f_code.co_filename,
        )
        if package not in _LIBRARIES and not file.startswith("<"):
            place = f" ({file}, line {line})"
    return (
        f"{type(error).__name__}: {error}{place}"
        if str(error)
        else f"{type(error).__name__}{place}"
    )


def _raise_if_from_plugin(error: Exception, rulebook: Rulebook) -> None:
    """Raise ``PluginError`` from an exception that came through a plugin's code.

    It reads the traceback, so calls into plugins cost nothing extra when there is no exception.
    """
    if isinstance(error, MunchkinError):
        return
    owners: dict[object, str] = {cls: tag for tag, cls in reversed(rulebook.contents.types)}
    tag = card = None
    for frame, _ in traceback.walk_tb(error.__traceback__):
        names = frame.f_locals
        piece = names.get("self", names.get("cls"))
        cls = piece if isinstance(piece, type) else type(piece)
        if cls in owners:
            tag, scope = owners[cls], names.get("scope")
            if isinstance(piece, Card):
                card = piece.id
            elif isinstance(scope, Scope):
                card = scope.card
        elif tag is None and isinstance(piece, Card):
            card = piece.id
        elif tag is None and isinstance(scope := names.get("scope"), Scope):
            card = scope.card
    if tag is not None:
        name, _, piece_tag = tag.partition("/")
        where = f", card {card!r}" if card in rulebook.cards else ""
        raise PluginError(
            f"Set {name!r}{where}: {piece_tag} raised {describe_error(error)}"
        ) from error
    if isinstance(error, MissingValue):
        raise PluginError(str(error)) from error


class as_plugin_error:
    """Turn an exception from a set's code within a block into a ``PluginError``.

    Too much work is one too. Blocks within a block share its allowance.
    """

    __slots__ = ("_rulebook", "_token")

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook

    def __enter__(self) -> None:
        self._token = allowance.set(allowance.get() or Allowance(self._rulebook.most_work))

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        allowance.reset(self._token)
        if isinstance(error, Exception):
            _raise_if_from_plugin(error, self._rulebook)
