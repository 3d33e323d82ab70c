"""The cards and table rules of one game, indexed once for all its states."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from hashlib import blake2b
from types import MappingProxyType
from typing import Any

import attrs
from attrs import field, frozen

from munchkin_core.model.actions import CustomAction
from munchkin_core.model.card import Card, Traits
from munchkin_core.model.pieces import Piece, walk
from munchkin_core.model.rule import VETO, Activated, Adjustment, Modifier, Topic, Veto
from munchkin_core.model.terms import Deck, Stat

Held = tuple[str, Any]
"""A card (or a set) and one of its rules, whose class follows from the topic asked for."""

Index = dict[Topic, tuple[Held, ...]]

_ROOM = (Stat.HEADGEAR, Stat.ARMOR, Stat.FOOTGEAR, Stat.HANDS)


@frozen
class SetInfo:
    """A set's ``name``, the ``version`` of its saved types, and its ``deal`` from each deck.

    The name is up to 64 letters, digits, ``_`` and ``-``. A game deals the most that any of its
    sets asks for, or 4 if none does.
    """

    name: str
    version: int = 1
    deal: int | None = field(default=None, kw_only=True)


@frozen(cache_hash=True, kw_only=True)
class Contents:
    """All that a rulebook is made from. The rest is derived."""

    sets: tuple[SetInfo, ...]
    cards: tuple[Card, ...]
    rules: tuple[tuple[str, Modifier], ...]
    types: tuple[tuple[str, type[Piece]], ...] = ()
    """The sets' own classes, each under its prefixed tag."""
    locales: tuple[str, ...] = ()
    """The folders that hold the sets' translations."""


def index(rules: Iterable[Held], after: Index | None = None) -> Index:
    """File rules by topic, keeping their order, ``after`` some that are filed already."""
    filed = after.copy() if after else {}
    for held in rules:
        topic = held[1].topic
        filed[topic] = (*filed.get(topic, ()), held)
    return filed


class Rulebook:
    """The sets of a game, compiled. Rulebooks with the same content are equal.

    ``sets`` holds each set's :class:`SetInfo`. ``cards`` maps each id in the game to its
    definition, and ``traits`` to its ``Traits``. The rest is the engine's.
    """

    def __init__(self, contents: Contents) -> None:
        self.contents = contents
        self.sets = contents.sets
        self.definitions: dict[str, Card] = {}
        traits: dict[str, Traits] = {}
        for card in contents.cards:
            known = _traits(card)
            for copy in range(1, card.copies + 1):
                name = card.id if copy == 1 else f"{card.id}#{copy}"
                self.definitions[name], traits[name] = card, known
        self.cards: Mapping[str, Card] = MappingProxyType(self.definitions)
        self.traits: Mapping[str, Traits] = traits
        self.sources = frozenset((*traits, *(info.name for info in self.sets)))
        self.table_rules = index(contents.rules)
        self.card_rules = {c: index((c, r) for r in t.rules) for c, t in traits.items()}
        self.foe_rules = {c: index((c, r) for r in t.foe.rules) for c, t in traits.items() if t.foe}
        own = [cls for _, cls in contents.types]
        self.actions: tuple[Any, ...] = tuple(cls for cls in own if issubclass(cls, CustomAction))
        self.responses = frozenset(t.response.timing for t in traits.values() if t.response)
        self._decks = {deck: tuple(c for c in traits if traits[c].deck is deck) for deck in Deck}
        self.kits: dict[object, Any] = {}
        self._survey_topics()
        self._survey_rules()

    def _survey_topics(self) -> None:
        """Note where rules on each topic can come from, so that most need not be looked for."""
        self.held_topics: set[Topic] = set(self.table_rules)
        self.foe_topics: dict[Topic, set[str]] = {}
        self.wide_vetoes = False
        for card, known in self.traits.items():
            enhances = "enhancer" in known.keywords
            for topic in self.card_rules[card] if enhances else self.foe_rules.get(card, ()):
                self.foe_topics.setdefault(topic, set()).add(card)
            if not enhances:
                self.held_topics.update(self.card_rules[card])
                self.wide_vetoes |= any(isinstance(r, Veto) and r.everyone for r in known.rules)
        self.vetoing_foes = self.foe_topics.get(VETO, set())

    def _survey_rules(self) -> None:
        """Note each card's abilities, and whether a limit can change with no change to a player."""
        self.abilities: dict[str, tuple[Activated, ...]] = {}
        self.volatile_limits = False
        self.moving_goal = False  # whether the winning level can change during a game
        limits = {*_ROOM, *(t.limit.stat for t in self.traits.values() if t.limit)}
        written: dict[str, tuple[object, ...]] = {}
        for name, rule in self.contents.rules:
            written[name] = (*written.get(name, ()), rule)
        for name, card in self.definitions.items():
            known = self.traits[name]
            written[name] = (card, known.rules, known.foe.rules if known.foe else ())
            if known.gear and known.gear.requires and not known.gear.requires.personal:
                self.volatile_limits = True
        for name, parts in written.items():
            rules = dict.fromkeys(r for r in walk(parts) if isinstance(r, Modifier))
            self.abilities[name] = tuple(
                r for r in rules if isinstance(r, Activated) and r.optional
            )
            for rule in rules:
                if rule.topic == Stat.WINNING_LEVEL:
                    self.moving_goal |= (
                        rule.when is not None or (name, rule) not in self.contents.rules
                    )
                elif isinstance(rule, Adjustment) and rule.topic in limits:
                    steady = rule.steady and (rule.when is None or rule.when.personal)
                    self.volatile_limits |= not steady or rule.topic in self.foe_topics

    def deck(self, deck: Deck) -> tuple[str, ...]:
        """Return the ids of all the cards of a deck."""
        return self._decks[deck]

    @cached_property
    def digest(self) -> bytes:
        """A hash of the content, for comparing. It is never stored."""
        tags = {cls: tag for tag, cls in self.contents.types}

        def plain(value: object) -> object:
            if isinstance(value, tuple):
                return [plain(part) for part in value]
            if isinstance(value, type):
                return tags.get(value, getattr(value, "tag", value.__name__))
            if attrs.has(cls := type(value)):
                return [plain(cls), *(plain(getattr(value, f.name)) for f in attrs.fields(cls))]
            return value

        content = plain((self.sets, self.contents.cards, self.contents.rules))
        return blake2b(repr(content).encode(), digest_size=16).digest()

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Rulebook) and self.digest == other.digest)

    def __hash__(self) -> int:
        return hash(self.digest)

    def __reduce__(self) -> tuple[object, ...]:
        return rulebook_of, (self.contents,)

    def __deepcopy__(self, memo: object) -> "Rulebook":
        return self

    def __repr__(self) -> str:
        return f"<Rulebook {'+'.join(info.name for info in self.sets)}, {len(self.cards)} cards>"


@lru_cache(maxsize=32)
def rulebook_of(contents: Contents) -> Rulebook:
    """Return the rulebook of some contents, reusing one that is already compiled."""
    return Rulebook(contents)


def _traits(card: Card) -> Traits:
    known = card.traits()
    deck = "door" if known.deck is Deck.DOORS else "treasure"
    return attrs.evolve(known, keywords=frozenset((deck, *known.keywords, *card.keywords)))
