"""Makes the TOML table of one card from the facts in its row."""

import re
from functools import cache
from typing import Any, Final

import attrs

from munchkin_core.apps.importing.facts import LIMITS, Fact
from munchkin_core.apps.importing.identities import Identities
from munchkin_core.apps.importing.limits import limit_fields
from munchkin_core.apps.importing.report import Glossary, Report, Unclear, option
from munchkin_core.apps.importing.rows import Entry
from munchkin_core.apps.importing.vocabulary import FACTS, key
from munchkin_core.model.card import Card
from munchkin_core.model.words import quote
from munchkin_core.plugins.tags import core_types
from munchkin_core.plugins.validating import MOST_COPIES

_LARGEST: Final = 1_000_000
_NARROWER: Final = {
    frozenset({"item", "one_shot"}): "one_shot",
    frozenset({"item", "enhancer"}): "item_enhancer",
    frozenset({"item", "item_enhancer"}): "item_enhancer",
    frozenset({"monster", "enhancer"}): "enhancer",
}
"""The kind that two words mean together, as in a type and a subtype."""
_MEANT: Final = {
    ("monster", "strength"): "level",
    ("enhancer", "level"): "bonus",
    ("level_up", "level"): "levels",
    ("power", "level"): "rank",
}
"""The field that a number is for, where that depends on the kind."""
_LEAST: Final = {"level": 1, "rank": 1, "copies": 1, "gold": 0, "levels": 0, "treasures": 0}
_ORDER: Final = (
    *("copies", "level", "rank", "bonus", "treasures", "levels", "undead", "gold", "slot", "big"),
    *("for_class", "not_class", "sex", "requires", "when", "deck", "pile", "flavor", "todo"),
)
_BAD_STUFF: Final = re.compile("^(?:bad stuff|непотребство) ?: ?", re.IGNORECASE)


@cache
def _example(kind: str) -> Card:
    """Return a card of a kind that has every default."""
    (cls,) = (cls for cls, tag in core_types().items() if tag == kind and issubclass(cls, Card))
    return cls("example")


def kind_of(entry: Entry, default: str | None) -> str:
    """Return a card's kind. Raises ``Unclear``."""
    kinds = frozenset(str(fact.value) for fact in entry.facts if fact.field == "kind")
    if len(kinds) > 1 and kinds not in _NARROWER:
        raise Unclear(f"the card has several kinds: {', '.join(sorted(kinds))}")
    is_item = any(fact.field in ("slot", "big") and fact.value for fact in entry.facts)
    kind = _NARROWER.get(kinds) or min(kinds, default=None) or entry.usual_kind
    if kind := kind or ("item" if is_item else default):
        return kind
    raise Unclear(
        f"{quote(entry.name)} has no kind, such as monster or item; write one, give --kind, "
        f"or leave the row out with {option(entry.name, 'ignore')}"
    )


class CardBuilder:
    """Collects one card's fields. Problems and notes go to the report."""

    def __init__(self, entry: Entry, kind: str, words: Glossary, report: Report) -> None:
        self._entry, self._kind, self._words, self._report = entry, kind, words, report
        self._known = set(attrs.fields_dict(type(_example(kind))))
        if kind == "cancel_trap":  # it inherits the field, but is not played in a fight
            self._known.remove("bonus")
        self._fields: dict[str, Any] = {}
        self._prose: dict[str, list[str]] = {"text": [], "bad_stuff": [], "flavor": []}
        self._limits: list[Fact] = []

    def fields(self, identities: Identities) -> dict[str, Any]:
        """Return the card's fields, without its kind, id and name."""
        for fact in self._entry.facts:
            try:
                self._add(fact)
            except Unclear as error:
                self._report.problem(fact.where, str(error))
        try:
            self._fields |= limit_fields(self._limits, identities, is_item=self._kind == "item")
        except Unclear as error:
            places = dict.fromkeys(fact.where for fact in self._limits)
            self._report.problem("; ".join(list(places)[:3]), str(error))
        self._complete()
        return {field: self._fields[field] for field in _ORDER if field in self._fields}

    def _add(self, fact: Fact) -> None:
        field = _MEANT.get((self._kind, fact.field), fact.field.replace("strength", "bonus"))
        if field == "text" and FACTS.get(key(str(fact.value))) == ("kind", self._kind):
            return  # "Go up a level." says only what its kind says
        if field in self._prose:
            self._prose[field].append(str(fact.value))
        elif field in LIMITS and self._words.word(str(fact.value)) == "text":
            self._prose["text"].append(fact.source)
        elif field in LIMITS and (self._kind == "item" or "when" in self._known):
            self._limits.append(fact)
        elif field == "kind" or (fact.value == 0 and field != fact.field != "strength"):
            return
        elif field == "deck" or field in self._known:
            self._set(field, fact.value)
        elif fact.value and fact.source not in self._prose["text"]:
            self._prose["text"].append(fact.source)
            self._report.note(
                fact.where,
                f"the kind {self._kind} has no {field!r}, so the cell is kept in its todo",
            )

    def _set(self, field: str, value: str | int) -> None:
        if self._fields.setdefault(field, value) != value:
            raise Unclear(f"{field!r} is given twice, as {self._fields[field]} and as {value}")
        is_change = (self._kind, field) == ("enhancer", "treasures")
        least = -_LARGEST if is_change else _LEAST.get(field, -_LARGEST)
        most = MOST_COPIES if field == "copies" else _LARGEST
        if isinstance(value, int) and not least <= value <= most:
            raise Unclear(f"{field!r} must be from {least:,} to {most:,}, not {value:,}")

    def _complete(self) -> None:
        """Add the prose, deal with missing numbers, and drop the values that say nothing."""
        fields, entry = self._fields, self._entry
        if self._kind == "monster" and "level" not in fields and not entry.is_faulty:
            self._report.problem(entry.place_of("level"), "a monster needs a level")
        if self._kind == "monster" and "treasures" not in fields:
            self._report.note(entry.place_of("treasures"), "no treasures are given, so it has 1")
        if self._kind == "enhancer":
            fields.setdefault("bonus", 0)
        if (deck := fields.pop("deck", None)) and deck != _example(self._kind).traits().deck:
            fields["deck" if "deck" in self._known else "pile"] = deck
        bad_stuff = [f"Bad Stuff: {_BAD_STUFF.sub('', text)}" for text in self._prose["bad_stuff"]]
        fields["todo"] = "\n".join([*self._prose["text"], *bad_stuff])
        fields["flavor"] = " ".join(" ".join(self._prose["flavor"]).split())
        if self._kind == "level_up" and fields.get("levels") == 0:
            del fields["levels"]
        for field, value in list(fields.items()):
            is_printed = field in ("level", "treasures") or (field == "bonus" and value)
            if value == getattr(_example(self._kind), field) and not is_printed:
                del fields[field]
