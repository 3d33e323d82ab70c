"""Calling one plugin's hooks through pluggy, and checking their results."""

import os
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from difflib import get_close_matches
from typing import Any, Final, TypeVar

import pluggy
from attrs import field, frozen

from munchkin_core.model.card import Card
from munchkin_core.model.errors import PluginError
from munchkin_core.model.families import FAMILIES
from munchkin_core.model.pieces import Piece
from munchkin_core.model.rule import ABILITY, IGNORES, VETO, Modifier
from munchkin_core.model.rulebook import PileInfo, SetInfo, StatInfo
from munchkin_core.model.terms import SIDES, Deck, Slot, Stat
from munchkin_core.model.typecheck import mistyped
from munchkin_core.model.words import quote
from munchkin_core.plugins import hooks
from munchkin_core.plugins.amendment import Amendment
from munchkin_core.plugins.blame import describe_error
from munchkin_core.plugins.tags import Tags

T = TypeVar("T")

_HOOKS: Final = [name for name in vars(hooks) if name.startswith("munchkin_")]
RESERVED: Final = ("local", *SIDES)
_ENGINES_WORDS: Final = frozenset({*Deck, *Stat, *Slot, "door", "treasure", ABILITY, IGNORES, VETO})


@frozen
class SetDefinition:
    """The results of one plugin's hooks. The card ids do not have the set's prefix yet."""

    info: SetInfo
    source: str
    cards: tuple[Card, ...] = ()
    rules: tuple[Modifier, ...] = ()
    types: tuple[type[Piece], ...] = ()
    locale: str | None = None
    migrate: Callable[[dict[str, Any], int], Any] | None = None
    amendments: tuple[Amendment, ...] = ()
    finish: "Callable[[Tags, Mapping[str, Card]], object] | None" = field(default=None, eq=False)
    """For a set file that cannot be read alone: it takes the classes and the cards of the sets
    that it requires, and returns the whole plugin."""


class _Reader:
    def __init__(self, plugin: object, name: str | None) -> None:
        self.source = getattr(plugin, "__name__", type(plugin).__name__)
        self.name = name or self.source
        self.manager = pluggy.PluginManager(hooks.PROJECT)
        self.manager.add_hookspecs(hooks)
        try:
            self.manager.register(plugin, "set")
        except pluggy.PluginValidationError as error:
            raise self.fault(str(error)) from error
        self.plugin = plugin

    def fault(self, problem: str) -> PluginError:
        return PluginError(f"Set {self.name!r}: {problem}")

    def check_names(self) -> None:
        """Refuse a misspelt hook, and a hook that is not marked with ``@hookimpl``.

        A hook with ``optionalhook`` may be unknown: it is for a later release, or for a host.
        """
        callers = self.manager.get_hookcallers(self.plugin) or ()
        required = [c.name for c in callers if not all(i.optionalhook for i in c.get_hookimpls())]
        unmarked = [
            name
            for name in dir(self.plugin)
            if name in _HOOKS
            or (name.startswith("munchkin_") and callable(getattr(self.plugin, name)))
            if self.manager.parse_hookimpl_opts(self.plugin, name) is None
        ]
        for name in (*required, *unmarked):
            if name not in _HOOKS:
                near = get_close_matches(name, _HOOKS, 1, 0)[0]
                raise self.fault(f"there is no hook {name}; did you mean {near}?")
        for name in unmarked:
            raise self.fault(f"{name} is not marked with @hookimpl")

    def call(self, hook: str, **args: object) -> list[Any]:
        try:
            caller = getattr(self.manager.hook, hook)
            results = caller(**args)
            if caller.get_hookimpls() and not results:
                raise self.fault(f"{hook} returned None")
            return [list(r) if hasattr(r, "__next__") else r for r in results]
        except PluginError:
            raise
        except Exception as error:
            raise self.fault(f"{hook} raised {describe_error(error)}") from error

    def many(self, hook: str, fits: Callable[[Any], bool], what: str) -> tuple[Any, ...]:
        found: list[Any] = []
        for result in self.call(hook):
            if isinstance(result, str | bytes | set | frozenset) or not isinstance(
                result, Iterable
            ):
                raise self.fault(f"{hook} must return a list of {what}, not {quote(result)}")
            found += result
        for part in found:
            if not fits(part):
                raise self.fault(f"{hook} must return only {what}, not {quote(part)}")
        return tuple(found)

    def info(self) -> SetInfo:
        results = self.call("munchkin_set")
        if not results:
            self.check_names()
            raise self.fault("it has no munchkin_set hook, so it is not a set")
        info = results[0]
        if not isinstance(info, SetInfo):
            raise self.fault(f"munchkin_set must return a SetInfo, not {quote(info)}")
        if problem := mistyped(info):
            raise self.fault(problem)
        if not re.fullmatch(r"\w[\w-]{0,63}", info.name):
            raise self.fault(f"a set's name is letters, digits, _ and -, not {quote(info.name)}")
        if info.name in RESERVED:
            raise self.fault(f"a set cannot be called {info.name!r}, which the engine uses")
        self.name = info.name
        if info.version < 1 or (info.deal or 0) < 0:
            raise self.fault("its version must be 1 or more, and its deal 0 or more")
        for problem in _declaration_problems(info):
            raise self.fault(problem)
        return info

    def locale(self) -> str | None:
        for folder in self.call("munchkin_translations"):
            folder = str(folder) if isinstance(folder, zipfile.Path) else folder
            if not isinstance(folder, str | os.PathLike):
                raise self.fault(f"munchkin_translations must return a path, not {quote(folder)}")
            return str(os.path.abspath(folder))
        return None


def _declaration_problems(info: SetInfo) -> Iterator[str]:
    declared: tuple[PileInfo | StatInfo, ...] = (*info.piles, *info.stats, *info.slots)
    names: set[str] = set()
    for part in declared:
        if problem := mistyped(part):
            yield problem
        elif not re.fullmatch(r"\w{1,64}", part.name):
            yield f"a declared name is letters, digits and _, not {quote(part.name)}"
        elif part.name in _ENGINES_WORDS:
            yield f"it cannot declare {part.name!r}, which the engine uses"
        elif part.name in names:
            yield f"it declares {part.name!r} twice"
        elif isinstance(part, StatInfo) and part.base < 0:
            yield f"the base of {part.name!r} must be 0 or more"
        else:
            names.add(part.name)
    for wording in info.wordings:
        if problem := mistyped(wording):
            yield problem
    if info.name in info.requires:
        yield "it requires itself"


def _is_type(part: object) -> bool:
    return isinstance(part, type) and issubclass(part, FAMILIES)


def read(plugin: object, name: str | None = None) -> SetDefinition:
    """Call a plugin's hooks. ``name`` is its entry point's name, if it is installed."""
    if isinstance(plugin, SetDefinition):
        return plugin
    reader = _Reader(plugin, name)
    info = reader.info()
    reader.check_names()
    if name not in (None, info.name):
        raise reader.fault(f"it is installed as {name!r}; the two names must agree")
    cards: tuple[Card, ...] = ()
    for hook in ("munchkin_cards", "munchkin_classes", "munchkin_powers"):
        cards += reader.many(hook, lambda part: isinstance(part, Card), "cards")

    def migrate(data: dict[str, Any], version: int) -> Any:
        return reader.call("munchkin_migrate", data=data, version=version)[0]

    return SetDefinition(
        info,
        reader.source,
        cards,
        reader.many("munchkin_rules", lambda part: isinstance(part, Modifier), "modifiers"),
        reader.many("munchkin_types", _is_type, "subclasses of the engine's bases"),
        reader.locale(),
        migrate if reader.manager.hook.munchkin_migrate.get_hookimpls() else None,
        reader.many("munchkin_amendments", lambda part: isinstance(part, Amendment), "amendments"),
        getattr(plugin, "_finish_with", None),
    )
