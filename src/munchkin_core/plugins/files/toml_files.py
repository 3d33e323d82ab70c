"""A set in a TOML file: the core's vocabulary, read by the codec that reads saves."""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, Final, TypeVar

from attrs import field, frozen

from munchkin_core import cards, effects
from munchkin_core.model.actions import Action
from munchkin_core.model.activated import Activated
from munchkin_core.model.annotations import hints
from munchkin_core.model.card import Card
from munchkin_core.model.errors import PluginError
from munchkin_core.model.events import Event
from munchkin_core.model.pieces import walk
from munchkin_core.model.rule import Modifier
from munchkin_core.model.rulebook import SetInfo
from munchkin_core.model.words import printable, quote
from munchkin_core.model.work import MOST_PARTS, largest_part
from munchkin_core.plugins.amendment import Amendment
from munchkin_core.plugins.files.decoding import Unreadable, tables_of
from munchkin_core.plugins.files.player_words import id_from
from munchkin_core.plugins.hooks import hookimpl
from munchkin_core.plugins.reading import read
from munchkin_core.plugins.suggesting import Hints
from munchkin_core.plugins.tags import Tags, core_types
from munchkin_core.plugins.validating import problems
from munchkin_core.storage.codec import Codec
from munchkin_core.storage.codec_errors import CodecError, unknown

T = TypeVar("T")

FORMAT: Final = 1
MOST_CARDS: Final = 5000
MOST_RULES: Final = 500
MOST_REMOTE_RULES: Final = 20_000
MOST_DECLARED: Final = 100
_MOST_SHOWN: Final = 20
_SECTIONS: Final = ("format", "set", "cards", "rules", "amendments")


@frozen(repr=False)
class FileSet:
    """The plugin that a TOML file describes."""

    info: SetInfo
    cards: tuple[Card, ...]
    rules: tuple[Modifier, ...]
    path: str = field(default="", eq=False)
    amendments: tuple[Amendment, ...] = ()
    unfinished: str | None = None
    """The file's tables as JSON, if some cannot be read without the sets that it requires."""

    @hookimpl
    def munchkin_set(self) -> SetInfo:
        return self.info

    @hookimpl
    def munchkin_cards(self) -> tuple[Card, ...]:
        return self.cards

    @hookimpl
    def munchkin_rules(self) -> tuple[Modifier, ...]:
        return self.rules

    @hookimpl
    def munchkin_amendments(self) -> tuple[Amendment, ...]:
        return self.amendments

    @property
    def _finish_with(self) -> Callable[[Tags, Mapping[str, Card]], object] | None:
        return None if self.unfinished is None else self._finished

    def _finished(self, tags: Tags, cards: Mapping[str, Card]) -> "FileSet":
        return _read(self.path, lambda: json.loads(str(self.unfinished)), _Reader(tags, cards))

    @property
    def __name__(self) -> str:
        """The name that error messages use for this set, like a module's ``__name__``."""
        return self.path

    def __repr__(self) -> str:
        return f"<set {self.info.name!r} from {self.path}>"


def load_set(path: str | os.PathLike[str]) -> object:
    """Read a set of cards from a TOML file, without running any code.

    The file has a ``[set]`` with the arguments of ``SetInfo``, of which only ``name`` is required.
    It may have any number of these tables:

    - ``[[cards]]``: a card, with a ``kind``, and an ``id`` or a ``name``. An id that is left out is
      made from the name: ``odd_hat`` for "Odd Hat".
    - ``[[rules]]``: a table rule, which holds for every player.
    - ``[[amendments]]``: the ``card`` to change, and its new values. The set must require that
      card's set.

    An effect, a condition or a rule is a table with a ``type``. Kinds and types are the names in
    ``munchkin_core.cards`` and ``munchkin_core.effects`` in snake case, and the keys are their
    arguments.

    A set can also use the kinds and types of the sets that it ``requires``, such as
    ``"wild_west/steed"``. Those parts and the amendments are read when a game is set up, from the
    sets that the game names. So a mistake in them is reported only then.

    A file may have 1,000,000 bytes, 32 levels of nesting, 5,000 cards including copies, and 500
    table rules. The manual's page of limits has a few more limits.

    This function reads a set. To open a saved game, use ``loads()`` for a text, or ``load()`` for a
    file.

    Args:
        path: The path of the file.

    Returns:
        A plugin, to pass in the ``sets`` of ``new_game()``.

    Raises:
        PluginError: If ``path`` is not a path, or the file cannot be read, has a mistake or is over
            a limit. The message names the file and each mistake, up to 20.

    Example:
        >>> from pathlib import Path
        >>> from munchkin_core import load_set, new_game
        >>> _ = Path("swamp.toml").write_text('''
        ... [set]
        ... name = "swamp"
        ...
        ... [[cards]]
        ... kind = "monster"
        ... name = "Giant Leech"
        ... bad_stuff = { type = "lose_levels", count = 2 }
        ... ''')
        >>> state = new_game(["Ann", "Bo", "Cy"], sets=["wild_west", load_set("swamp.toml")])
        >>> state.rulebook.cards["swamp/giant_leech"]
        <Monster 'swamp/giant_leech'>
    """
    if not isinstance(path, str | os.PathLike):
        raise PluginError(f"A set's file is given by its path, not by {quote(path)}.")
    name = os.fsdecode(path)
    return _read(name, lambda: tables_of(Path(name)), _Reader())


def _read(name: str, tables: Callable[[], dict[str, Any]], reader: "_Reader") -> FileSet:
    try:
        plugin = reader.set(tables(), name)
        found = reader.problems
        if plugin.info.name or not found:
            definition = read(plugin)
            found += [] if plugin.unfinished else islice(problems(definition), _MOST_SHOWN + 1)
    except (Unreadable, CodecError, PluginError) as error:
        found = [*reader.problems, str(error)]
    if len(found) > _MOST_SHOWN:
        found[_MOST_SHOWN:] = ["and more"]
    if found:
        raise PluginError("\n".join(printable(f"{name}: {problem}") for problem in found))
    return plugin


@lru_cache(maxsize=8)
def set_codec(required: Tags) -> Codec:
    """Return the codec of the public vocabulary, which leaves out the engine's internal effects."""
    public = {getattr(module, name) for module in (cards, effects) for name in module.__all__}
    core = core_types().items()
    return Codec(
        [
            *((tag, cls) for cls, tag in core if cls in public or issubclass(cls, Action | Event)),
            *required,
        ],
        by_hand=True,
    )


class _Reader:
    """Reads a file's tables. It continues after a mistake, to report the later ones too."""

    def __init__(self, tags: Tags = (), required_cards: Mapping[str, Card] | None = None) -> None:
        self.problems: list[str] = []
        self.codec, self.required_cards = set_codec(tags), required_cards  # type: ignore[arg-type]
        self.requires: frozenset[str] = frozenset()
        self.is_unfinished = False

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
        if info:
            _check_declarations(info)
        self.requires = frozenset(info.requires if info else ())
        found = tuple(self._cards(_entries(tables, "cards", MOST_CARDS)))
        rules = [
            self._part(f"table rule {at}", entry, Modifier)
            for at, entry in enumerate(_entries(tables, "rules", MOST_RULES), 1)
        ]
        amendments = tuple(self._amendments(_entries(tables, "amendments", MOST_CARDS)))
        _check_size(found, amendments, self.required_cards or {})
        unfinished = json.dumps(tables, default=str) if self.is_unfinished else None
        return FileSet(
            info or SetInfo(""), found, tuple(filter(None, rules)), path, amendments, unfinished
        )

    def _amendments(self, entries: list[dict[str, Any]]) -> Iterator[Amendment]:
        for at, entry in enumerate(entries, 1):
            changes = dict(entry)
            card = changes.pop("card", None)
            if not isinstance(card, str):
                self.problems.append(f"amendment {at}: the key 'card' must name the card to change")
            elif self.required_cards is None and self.requires:
                self.is_unfinished = True
            elif target := (self.required_cards or {}).get(card):
                cls: type = type(target)
                types = {**hints(cls), "add_rules": tuple[Modifier, ...]}
                where = f"amending {quote(card)}"
                values: dict[str, Any] = {
                    key: self._part(f"{where}: {key}", part, types.get(key, Any))
                    for key, part in changes.items()
                }
                yield Amendment(card, **values)
            else:
                yield Amendment(card)  # setting the game up reports it

    def _cards(self, entries: list[dict[str, Any]]) -> Iterator[Card]:
        for at, entry in enumerate(entries, 1):
            if len(self.problems) > _MOST_SHOWN:
                return
            name = entry.get("name")
            if "id" not in entry and isinstance(name, str) and id_from(name):
                entry = {**entry, "id": id_from(name)}
            where = f"card {quote(entry['id'])}" if "id" in entry else f"card number {at}"
            if "id" not in entry:
                self.problems.append(f"{where}: it needs an 'id', or a 'name' with a letter in it")
                entry = {**entry, "id": f"number {at}"}
            if card := self._card(where, entry):
                yield card

    def _card(self, where: str, entry: dict[str, Any]) -> Card | None:
        """Return a card. Of a faulty one, return what can be read, so that it is checked too."""
        if "type" in entry or "kind" not in entry:
            keys = (key for key in islice(entry, 50) if key != "id")
            near = [key for key in keys if key == "type" or Hints(["kind"]).closest(key)]
            self.problems.append(
                f"{where}: unknown key {quote(near[0])}; did you mean 'kind'?"
                if near
                else f"{where}: the key 'kind' is missing"
            )
            if not near:
                return _stand_in(entry)
            entry = {"kind" if key == near[0] else key: part for key, part in entry.items()}
        data = {"type" if key == "kind" else key: part for key, part in entry.items()}
        known = len(self.problems)
        if (card := self._part(where, data, Card)) or len(self.problems) == known:
            return card
        with suppress(CodecError):
            return self.codec.structure(self._readable_keys(data), Card)
        return _stand_in(entry)

    def _readable_keys(self, data: dict[str, Any]) -> dict[str, Any]:
        cls: Any = self.codec.types[Card].get(str(data["type"]).lower(), Card)
        kept = {"type": data["type"]}
        for key, hint in hints(cls).items():
            with suppress(KeyError, CodecError):
                self.codec.structure(data[key], hint)
                kept[key] = data[key]
        return kept

    def _part(self, where: str, data: object, hint: type[T]) -> T | None:
        others = set(_sets_named_in(data)) if self.required_cards is None else set()
        for name in sorted(others - self.requires)[:1]:
            self.problems.append(f'{where}: it needs requires = ["{name[:64]}"] under [set]')
        self.is_unfinished |= bool(others)
        if len(self.problems) <= _MOST_SHOWN and not others:
            try:
                value = self.codec.structure(data, hint)
                if largest_part(value) <= MOST_PARTS:
                    return value
                raise CodecError(f"an effect or a rule has more than {MOST_PARTS:,} parts")
            except CodecError as error:
                self.problems += [f"{where}: {_worded(each)}" for each in (error, *error.others)]
        return None


def _worded(error: CodecError) -> str:
    """Return an error of the codec in the words of a set file."""
    problem = str(error).replace("unknown type of card", "unknown kind")
    if "unknown type of" in str(error) and "; " not in problem:
        problem += "; 'munchkin vocabulary' lists them"
    return problem.replace("an object", "a table")


def _stand_in(entry: dict[str, Any]) -> Card | None:
    """Return a blank card with a faulty card's id, so that other cards can refer to it."""
    return cards.Trap(entry["id"]) if isinstance(entry["id"], str) else None


def _check_declarations(info: SetInfo) -> None:
    declared = {
        "required sets": info.requires,
        "piles": info.piles,
        "stats": info.stats,
        "slots": info.slots,
        "languages": {wording.lang for wording in info.wordings},
    }
    for what, found in declared.items():
        if len(found) > MOST_DECLARED:
            raise CodecError(f"[set]: it has more than {MOST_DECLARED} {what}")


def _check_size(
    own: Sequence[Card], amendments: Sequence[Amendment], required: Mapping[str, Card]
) -> None:
    """Refuse a set whose copies would make a rulebook far larger than its file."""
    sizes = [(max(card.copies, 0), _remote_rules(card)) for card in own]
    changed: dict[str, tuple[int, int]] = {}
    for amendment in amendments:
        if card := required.get(amendment.card):
            copies, remote = changed.get(amendment.card) or (card.copies, _remote_rules(card))
            given = dict(amendment.changes).get("copies")
            added = _remote_rules((amendment.add_rules, amendment.changes))
            changed[amendment.card] = given if isinstance(given, int) else copies, remote + added
    sizes += [(max(copies, 0), remote) for copies, remote in changed.values()]
    if sum(copies for copies, _ in sizes) > MOST_CARDS:
        raise CodecError(f"it has more than {MOST_CARDS:,} cards, copies included")
    if sum(copies * remote for copies, remote in sizes) > MOST_REMOTE_RULES:
        raise CodecError(
            f"it has more than {MOST_REMOTE_RULES:,} rules with works_from, copies included"
        )


def _remote_rules(value: object) -> int:
    return sum(isinstance(rule, Activated) and bool(rule.works_from) for rule in walk(value))


def _sets_named_in(data: object) -> Iterator[str]:
    """Yield the sets whose own classes some data names, as in ``type = "wild_west/track"``."""
    for key, part in data.items() if isinstance(data, dict) else ():
        if key in ("type", "event", "after") and isinstance(part, str) and "/" in part:
            yield part.partition("/")[0]
        for inner in part if isinstance(part, list) else (part,):
            yield from _sets_named_in(inner)


def _entries(tables: dict[str, Any], key: str, most: int) -> list[dict[str, Any]]:
    entries = tables.get(key, [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise CodecError(f"each of the {key} is a table that begins with [[{key}]]")
    if len(entries) > most:
        raise CodecError(f"it has more than {most:,} {key}")
    return entries
