"""The cards and table rules of one game, indexed once for all its states."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from hashlib import blake2b
from types import MappingProxyType
from typing import Any, NamedTuple

import attrs
from attrs import field, frozen

from munchkin_core.model.actions import CustomAction
from munchkin_core.model.activated import Ability, Activated, Listening, On, topic_of
from munchkin_core.model.annotations import hints
from munchkin_core.model.card import Card, Traits, all_rules
from munchkin_core.model.locality import is_local
from munchkin_core.model.pieces import Piece, as_tuple, walk
from munchkin_core.model.rule import Modifier, Topic, Veto
from munchkin_core.model.terms import Deck, Kind, Stat, Who
from munchkin_core.model.wordings import Wording, Wordings, indexed
from munchkin_core.model.work import MOST_PARTS, MOST_WORK, largest_part


class HeldRule(NamedTuple):
    """A rule, and the card that it comes from. For a table rule, ``card`` is its set's name."""

    card: str
    rule: Any
    """A ``Modifier``. Its class follows from its topic."""
    is_own: bool = False
    """Whether it comes from the player's own cards, and not from the table or a monster."""
    is_local: bool = False
    """Whether its code reads only the facts about its player. See ``locality.py``."""


def hold(card: str, rule: Modifier, *, is_own: bool = False) -> HeldRule:
    """Return a rule of a card."""
    return HeldRule(card, rule, is_own, is_local(rule))


RulesByTopic = Mapping[Topic, tuple[HeldRule, ...]]


@frozen
class PileInfo:
    """Declares a pile of cards that a set adds to the two decks.

    List it in the ``piles`` of your ``SetInfo``. A card joins it with ``pile``. The pile is
    shuffled at the start, and has its own discards. Nobody is dealt cards from it: they are drawn
    only when an effect says so.

    ``Deck`` names the two usual decks, and a ``Pile`` holds a pile's cards during a game.

    Args:
        name: The name by which cards and effects refer to it: up to 64 letters, digits and ``_``.
        words: Its name in text for players. If it is empty, that is made from ``name``.
        face_up: Whether everyone sees the cards of its draw pile.
        reshuffles: Whether its discards are shuffled into a new draw pile when that runs out.

    Example:
        .. example-card::

            [
                SetInfo("my_set", piles=[PileInfo("relics")]),
                cards.Item("old_idol", bonus=4, pile="relics"),
                cards.Instant(
                    "lucky_dig", effect=fx.Draw(pile="relics")
                ),
            ]
    """

    name: str
    words: str = field(default="", kw_only=True)
    face_up: bool = field(default=False, kw_only=True)
    reshuffles: bool = field(default=True, kw_only=True)


@frozen
class StatInfo:
    """Declares a stat or an item slot that a set gives to every player.

    List it in the ``stats`` or the ``slots`` of your ``SetInfo``. ``ChangeStat`` changes a stat for
    the rest of the game, ``Adjust`` changes a stat or a slot while a card is in play, and
    ``StatOf`` reads it. The engine's own stats are the values of ``Stat``.

    Args:
        name: The name by which cards and effects refer to it: up to 64 letters, digits and ``_``.
        base: Its value for a player whose cards do not change it, which must be 0 or more. For a
            slot, this is the number of items that fit.
        words: Its name in text for players. If it is empty, that is made from ``name``.

    Example:
        .. example-card::

            [
                SetInfo("my_set", stats=[StatInfo("fame", 0)]),
                cards.Instant(
                    "front_page",
                    effect=fx.ChangeStat("fame", 2),
                ),
            ]
    """

    name: str
    base: int = 1
    words: str = field(default="", kw_only=True)


@frozen
class SetInfo:
    """A set's name and version, with everything else that it declares.

    A set returns it from ``munchkin_set``. In a TOML file, it is the table ``[set]``. A mistake in
    it causes a ``PluginError`` when the set is read.

    Each pile, stat and slot needs a name that the engine does not use. Two sets that declare the
    same name cannot be in one game.

    Args:
        name: The set's name, which is the prefix of its cards' ids. It has up to 64 letters,
            digits, ``_`` and ``-``. It cannot be ``"local"``, ``"players"`` or ``"monsters"``.
        version: The version of the set's own classes in saves, from 1. See ``munchkin_migrate``.
        deal: The number of cards that each player is dealt from each deck. ``None`` leaves it to
            the other sets. A game uses the largest ``deal`` of its sets, or 4 if no set gives one.
        requires: The names of the sets that must be in the game too.
        piles: The piles that it adds to the two decks.
        stats: The stats that it gives to every player.
        slots: The slots for items that it gives to every player.
        wordings: Its own words for its name, its cards and its keywords.

    Example:
        .. example-card::

            [
                SetInfo(
                    "my_set",
                    deal=3,
                    slots=[StatInfo("finger", 2)],
                ),
                cards.Item("tin_ring", slot="finger", bonus=1),
            ]
    """

    name: str
    version: int = 1
    deal: int | None = field(default=None, kw_only=True)
    requires: tuple[str, ...] = field(default=(), converter=as_tuple, kw_only=True)
    piles: tuple[PileInfo, ...] = field(default=(), converter=as_tuple, kw_only=True)
    stats: tuple[StatInfo, ...] = field(default=(), converter=as_tuple, kw_only=True)
    slots: tuple[StatInfo, ...] = field(default=(), converter=as_tuple, kw_only=True)
    wordings: tuple[Wording, ...] = field(default=(), converter=as_tuple, kw_only=True)


@frozen(cache_hash=True, kw_only=True)
class Contents:
    """The inputs of a rulebook. Everything else in a rulebook is derived from them."""

    sets: tuple[SetInfo, ...]
    cards: tuple[Card, ...]
    rules: tuple[tuple[str, Modifier], ...]
    types: tuple[tuple[str, type[Piece]], ...] = ()
    """The sets' own classes, each under its prefixed tag."""
    locales: tuple[str, ...] = ()
    """The folders that hold the sets' translations."""


def by_topic(rules: Iterable[HeldRule]) -> dict[Topic, tuple[HeldRule, ...]]:
    """Group rules by topic, keeping their order."""
    groups: dict[Topic, list[HeldRule]] = {}
    for held in rules:
        groups.setdefault(held.rule.topic, []).append(held)
    return {topic: tuple(group) for topic, group in groups.items()}


class Rulebook:
    """The cards and table rules of one game, compiled from its sets.

    Get it from the ``rulebook`` of a state or a view. It never changes during a game, and it has no
    secrets. Rulebooks with the same content are equal. Only the attributes below are public.

    Example:
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.testing import Seat, scenario
        >>> book = scenario(Seat(), Seat(), doors=[Monster("ogre", level=4, copies=2)]).rulebook
        >>> book.cards["ogre#2"]
        <Monster 'ogre'>
        >>> book.traits["ogre#2"].foe.level
        4
    """

    def __init__(self, contents: Contents) -> None:
        self.contents = contents
        self.sets = contents.sets
        """The ``SetInfo`` of each set in the game, in the order of their names."""
        cards: dict[str, Card] = {}
        traits: dict[str, Traits] = {}
        # For each card and set, its abilities and triggers, and those that its effects grant.
        self.activated: dict[str, tuple[Activated, ...]] = {
            info.name: _activated(tuple(r for name, r in contents.rules if name == info.name))
            for info in self.sets
        }
        remote: list[HeldRule] = []
        answers: dict[Topic, list[HeldRule]] = {}
        for card in contents.cards:
            known, elsewhere = _split(_completed(card))
            activated = _activated((card, all_rules(known), elsewhere))
            for number in range(1, card.copies + 1):
                name = card.id if number == 1 else f"{card.id}#{number}"
                cards[name], traits[name], self.activated[name] = card, known, activated
                remote += [HeldRule(name, rule) for rule in elsewhere]
                for rule in known.answers:
                    if rule.heard:
                        answers.setdefault(topic_of(rule.heard), []).append(HeldRule(name, rule))
        # The rules that work from outside play, and those by which a card is played as an answer.
        self.remote, self.answers = by_topic(remote), answers
        played = (held for group in answers.values() for held in group)
        self.listening_answers = by_topic(h for h in played if not isinstance(h.rule, Ability))
        self.piles = {pile.name: pile for info in self.sets for pile in info.piles}
        self.stats = {stat.name: stat for info in self.sets for stat in info.stats}
        self.slots = {slot.name: slot for info in self.sets for slot in info.slots}
        declared: tuple[PileInfo | StatInfo, ...]
        declared = (
            *self.piles.values(),
            *self.stats.values(),
            *self.slots.values(),
        )
        self.has_grants = any(known.grants for known in traits.values())
        self.fixed = frozenset(c for c, known in traits.items() if known.gear and known.gear.fixed)
        printed = [traits[card.id] for card in contents.cards]  # one for all the copies of a card
        self.has_wide_vetoes = any(
            isinstance(rule, Veto) and rule.everyone for known in printed for rule in known.rules
        )
        self.words = {part.name: part.words for part in declared if part.words}
        self.cards: Mapping[str, Card] = MappingProxyType(cards)
        """Maps each card id in the game to its definition. All copies share one definition."""
        self.traits: Mapping[str, Traits] = traits
        """Maps each card id in the game to its ``Traits``, with all its keywords."""
        self.table_rules = by_topic(hold(name, rule) for name, rule in contents.rules)
        foes = (known.foe for known in printed if known.foe)
        self.foe_topics = frozenset(rule.topic for foe in foes for rule in foe.rules)
        self.actions: tuple[Any, ...] = tuple(
            cls for _, cls in contents.types if issubclass(cls, CustomAction)
        )
        decks: dict[str, list[str]] = {deck: [] for deck in (*Deck, *self.piles)}
        for name, known in traits.items():
            decks.get(known.deck, []).append(name)
        self.decks: Mapping[str, tuple[str, ...]] = {d: tuple(held) for d, held in decks.items()}
        self._abilities: dict[str, dict[str, list[Activated]]] = {}
        self._own_rules: dict[str, tuple[HeldRule, ...]] = {}
        self._rules: dict[tuple[str, str | None], RulesByTopic] = {}
        # See queries/loadout.py. With None, nothing is cached.
        self.loadout_cache: dict[object, Any] | None = {}

    @cached_property
    def largest(self) -> int:
        """The number of parts in the largest rule or effect."""
        return largest_part((*self.contents.cards, *(rule for _, rule in self.contents.rules)))

    @cached_property
    def most_work(self) -> int:
        """The units of work that one call may spend. With large rules, each unit takes longer."""
        return MOST_WORK // (1 + min(self.largest, MOST_PARTS) // 100)

    def _all_activated(self) -> list[Activated]:
        """Return the abilities and triggers of the sets, and of one copy of each card."""
        return [rule for card, own in self.activated.items() if "#" not in card for rule in own]

    @cached_property
    def heard(self) -> frozenset[Topic]:
        """The topics of the steps and events that some card or table rule of the game answers."""
        rules = self._all_activated()
        return frozenset((*(topic_of(rule.heard) for rule in rules if rule.heard), *self.answers))

    @cached_property
    def overheard(self) -> frozenset[Topic]:
        """The topics of the steps and events that some rule answers for other players."""
        rules = self._all_activated()
        rules += [held.rule for group in self.answers.values() for held in group]
        return frozenset(
            r.topic for r in rules if isinstance(r, Listening) and r.who is not Who.YOU
        )

    @cached_property
    def heard_outside_play(self) -> frozenset[Topic]:
        """The topics that a card may answer though it is not in play, other than by a timing."""
        return frozenset((*self.remote, *self.listening_answers, *self.self_heard))

    @cached_property
    def self_heard(self) -> frozenset[Topic]:
        """The topics of the events that some card hears about itself."""
        rules = (rule for rule in self._all_activated() if isinstance(rule, On))
        return frozenset(r.topic for r in rules if r.only_cards and r.only_cards.which == "this")

    @cached_property
    def wordings(self) -> Wordings:
        """The sets' own words. A set's words for another set's card replace that set's own."""
        given = [(info.name, wording) for info in self.sets for wording in info.wordings]
        return indexed(sorted(given, key=lambda pair: "/" in pair[1].card), self)

    def abilities(self, card: str) -> Mapping[str, Sequence[Activated]]:
        """Return the abilities of a card, or of a set's table rules, by their names in ``Use``."""
        if card not in self._abilities and card in self.activated:
            named: dict[str, list[Activated]] = {}
            for rule in self.activated[card]:
                if rule.optional:
                    named.setdefault(rule.label, []).append(rule)
            self._abilities[card] = named
        return self._abilities.get(card, {})

    def own_rules(self, card: str) -> tuple[HeldRule, ...]:
        """Return the rules that a card gives to the player on whose table it lies."""
        if (found := self._own_rules.get(card)) is None:
            found = tuple(hold(card, rule, is_own=True) for rule in self.traits[card].rules)
            self._own_rules[card] = found
        return found

    def rules_of(self, card: str, as_monster: str | None = None) -> RulesByTopic:
        """Return the rules of a card on a table, or those that it has as a monster or its twin."""
        if (found := self._rules.get((card, as_monster))) is None:
            owner = self.traits[as_monster].foe if as_monster else self.traits[card]
            found = by_topic(hold(card, rule) for rule in (owner.rules if owner else ()))
            self._rules[card, as_monster] = found
        return found

    @cached_property
    def classes(self) -> frozenset[type[Piece]]:
        """Every class of card, rule and effect that the game uses, and its sets' own classes."""
        traits = (self.traits[card.id] for card in self.contents.cards)
        rules = tuple((known.rules, known.answers) for known in traits)
        pieces = walk((self.contents.cards, self.contents.rules, rules))
        return frozenset((*map(type, pieces), *self.plugin_classes))

    @cached_property
    def plugin_classes(self) -> frozenset[type[Piece]]:
        """The classes that the sets define. The engine cannot tell what their code does."""
        return frozenset(cls for _, cls in self.contents.types)

    @cached_property
    def uncached(self) -> "Rulebook":
        """An equal rulebook that works out every loadout again each time that it is needed."""
        twin = object.__new__(Rulebook)
        vars(twin).update(vars(self), loadout_cache=None, uncached=twin)
        return twin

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
            return str(value) if isinstance(value, str) else value  # a save may drop an enum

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
        names = "+".join(info.name for info in self.sets) or "of no set"
        return f"<Rulebook {names}, {len(self.cards)} cards>"


@lru_cache(maxsize=32)
def rulebook_of(contents: Contents) -> Rulebook:
    """Return the rulebook of some contents, reusing one that is already compiled."""
    return Rulebook(contents)


def _activated(value: object) -> tuple[Activated, ...]:
    return tuple(dict.fromkeys(rule for rule in walk(value) if isinstance(rule, Activated)))


def traits_of(card: Card) -> Traits:
    """Return a card's complete traits, without the rules that work from outside play."""
    return _split(_completed(card))[0]


def _split(known: Traits) -> tuple[Traits, tuple[Modifier, ...]]:
    """Take the rules that work from outside play out of a card's traits, and return both."""
    foe = known.foe
    remote = dict.fromkeys(r for r in all_rules(known) if isinstance(r, Activated) and r.works_from)
    if not remote:
        return known, ()
    if foe:
        foe = attrs.evolve(foe, rules=tuple(rule for rule in foe.rules if rule not in remote))
    in_play = tuple(rule for rule in known.rules if rule not in remote)
    return attrs.evolve(known, rules=in_play, foe=foe), tuple(remote)


def _deck_of(card: Card, known: Traits) -> Deck | str:
    cls: type = type(card)
    is_ours = hints(cls)["pile"] == str | None  # a set's own field may have that name
    deck = (is_ours and card.pile) or known.deck
    return Deck(deck) if deck in tuple(Deck) else deck


def _completed(card: Card) -> Traits:
    """Return a card's traits, with all that follows from them.

    A class of card may state its kind, and that it is Big or Undead, by a keyword in its
    ``traits`` method. Those keywords become traits here. The ``keywords`` that are written on
    one card never do: they are only for other cards to refer to.
    """
    known = card.traits()
    of_class = known.keywords - set(card.keywords)
    kinds = [kind for kind in Kind if kind is known.kind or kind.value in of_class]
    if known.foe is None and Kind.MONSTER in kinds:
        kinds.remove(Kind.MONSTER)
    gear, foe = known.gear, known.foe
    deck, limit = _deck_of(card, known), known.limit
    words = [deck.value.removesuffix("s") if isinstance(deck, Deck) else deck, *map(str, kinds)]
    responses = (known.response,) if known.response else ()
    return attrs.evolve(
        known,
        deck=deck,
        kind=kinds[0] if kinds else None,
        sort=known.sort or ("class" if limit and limit.stat == Stat.CLASSES else None),
        answers=tuple(dict.fromkeys((*responses, *known.answers))),
        gear=attrs.evolve(gear, big=True) if gear and "big" in of_class else gear,
        foe=attrs.evolve(foe, undead=True) if foe and "undead" in of_class else foe,
        keywords=frozenset((*words, *["item"] * bool(gear), *known.keywords, *card.keywords)),
    )
