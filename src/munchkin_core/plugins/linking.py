"""What sets need from each other: required sets, amendments, and piles, stats and slots."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Final

from munchkin_core.model.card import Card
from munchkin_core.model.errors import SetupError
from munchkin_core.model.pieces import Piece, walk
from munchkin_core.model.rulebook import SetInfo, traits_of
from munchkin_core.model.terms import Deck, Slot, Stat
from munchkin_core.model.words import mark, quote, refuse
from munchkin_core.plugins.reading import SetDefinition
from munchkin_core.plugins.suggesting import Hints
from munchkin_core.plugins.tags import core_types

_CLASHES: Final = {
    "pile": mark(
        "The sets {first} and {second} both declare the pile {name}, so they cannot be in one game."
    ),
    "stat": mark(
        "The sets {first} and {second} both declare the stat {name}, so they cannot be in one game."
    ),
    "slot": mark(
        "The sets {first} and {second} both declare the slot {name}, so they cannot be in one game."
    ),
}


def check_together(sets: Sequence[SetInfo]) -> None:
    """Raise ``SetupError`` if a required set is missing, or two sets declare one name."""
    names, owners = {info.name for info in sets}, dict[str, str]()
    for info in sets:
        for needed in info.requires:
            if needed not in names:
                raise SetupError(
                    refuse(
                        "missing_set",
                        "The set {name} requires the set {needed}; add it to the game.",
                        name=repr(info.name),
                        needed=quote(needed),
                    )
                )
        for what, parts in (("pile", info.piles), ("stat", info.stats), ("slot", info.slots)):
            for part in parts:
                if (other := owners.setdefault(part.name, info.name)) != info.name:
                    raise SetupError(
                        refuse(
                            "sets_clash",
                            _CLASHES[what],
                            first=repr(other),
                            second=repr(info.name),
                            name=repr(part.name),
                        )
                    )


def required_by(definition: SetDefinition, sets: Sequence[SetDefinition]) -> set[str]:
    """Return the names of the sets that a set requires, directly or through others."""
    requires = {other.info.name: other.info.requires for other in sets}
    found, new = set[str](), set(definition.info.requires)
    while new:
        found |= new
        new = {name for needed in new for name in requires.get(needed, ())} - found
    return found


def required_first(sets: Sequence[SetDefinition]) -> list[SetDefinition]:
    """Return sets so that each comes after those that it requires, and otherwise as given."""
    return sorted(sets, key=lambda definition: len(required_by(definition, sets)))


def undeclared(
    parts: Iterable[Piece], sets: Sequence[SetInfo], cards: Sequence[Card]
) -> Iterator[tuple[Piece, str]]:
    """Yield each card or rule that names a pile, a slot or a stat that the game does not have."""
    slots = [slot.name for info in sets for slot in info.slots]
    known = {
        "pile": {*Deck, *(pile.name for info in sets for pile in info.piles)},
        "slot": {*Slot, *slots},
        "stat": {*Stat, *slots, *(stat.name for info in sets for stat in info.stats)},
    }
    hints = {what: Hints(words) for what, words in known.items()}
    limits = cache(lambda: {limit.stat for card in cards if (limit := traits_of(card).limit)})
    for part in parts:
        for what, word in dict.fromkeys(_words_in(part)):
            if word not in known[what] and not (what == "stat" and word in limits()):
                advice = hints[what](word) or "; declare it in the set, or require its set"
                yield part, f"unknown {what} {quote(word)}{advice}"


def _words_in(part: Piece) -> Iterator[tuple[str, str]]:
    if isinstance(part, Card):
        known = traits_of(part)
        yield "pile", known.deck
        if known.gear and known.gear.slot:
            yield "slot", known.gear.slot
    for piece in walk(part):
        for what in ("pile", "slot", "stat") if type(piece) in core_types() else ():
            if isinstance(word := getattr(piece, what, None), str):
                yield what, word
