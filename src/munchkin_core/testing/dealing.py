"""Lays out one random table: an ordinary one from late in a game, or a hard one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum
from random import Random
from typing import Final

from munchkin_core.cards import SharedCard
from munchkin_core.effects import Bonus
from munchkin_core.model.activated import topic_of
from munchkin_core.model.card import Card, Traits
from munchkin_core.model.filters import Cards
from munchkin_core.model.options import Options
from munchkin_core.model.pieces import words_in
from munchkin_core.model.rulebook import Rulebook, traits_of
from munchkin_core.model.terms import Deck, Kind, Sex, Step, Zone
from munchkin_core.testing.layouts import Layout, Named, Seat
from munchkin_core.testing.relations import base_id, has_own_code, is_own, named_by

_TOP: Final = 12
_HOARD: Final = 80
_HOARD_IN_HAND: Final = 20
_LUCKY_DICE: Final = {-1: (1, 1, 1), 0: (), 1: (6, 6)}


class Table(Enum):
    """The kinds of table. Each value describes it."""

    ANY = "a random table"
    UNLUCKY = "a table with bad dice"
    RICH = "a table with much to gain"
    STOCKED = "a table with a hoard of cards, and much of the sets' own stats"
    UNIFORM = "a table where every player has a card in play, if the pool has one"
    LONG = "a table of a game to level 20"
    EXHAUSTED = "a table with no cards left to draw"
    ALONE = "a table where every rival is dead or gone"
    FIRST_LEVEL = "a table at level 1"
    LAST_LEVEL = "a table one level short of winning"
    EMPTY = "a table with empty hands"
    FULL = "a table full of cards"
    CROWDED = "a table with the most seats"


HARD: Final = tuple(Table)[6:]
_UNLUCKY: Final = (Table.UNLUCKY, Table.UNIFORM)


class Pool:
    """The ``cards`` that tables are filled with, and the ``others`` that a card may need there."""

    def __init__(
        self, book: Rulebook, cards: Iterable[str], others: Iterable[str] | None = None
    ) -> None:
        self.book = book
        self.cards = [card for card in cards if isinstance(book.traits[card].deck, Deck)]
        others = self.cards if others is None else others
        self.others = [card for card in others if isinstance(book.traits[card].deck, Deck)]
        lying = [card for card in self.cards if _lies_on_a_table(book.traits[card])]
        self.by_strength = sorted(lying, key=lambda card: _strength(book.traits[card]))
        self._related: dict[str, list[list[str]]] = {}

    def related(self, card: str) -> list[list[str]]:
        """Return groups of the cards that a card needs; for ``""``, that the table rules need."""
        if card not in self._related:
            book, others = self.book, self.others
            value = book.cards[card] if card else tuple(rule for _, rule in book.contents.rules)
            groups = [
                [c for c in others if word == base_id(c) or word in book.traits[c].keywords]
                for word in named_by(value)
            ]
            if card and (pile := book.traits[card].deck) in book.piles:
                kinds = ((c, book.cards[c]) for c in others)
                groups.append([c for c, k in kinds if pile in words_in(k) or has_own_code(k)])
            self._related[card] = [group for group in groups if group]
        return self._related[card]


def _lies_on_a_table(known: Traits) -> bool:
    return bool(known.gear or known.limit or (known.kind is Kind.TRAP and known.rules))


def _strength(known: Traits) -> int:
    """Return what a card on a table always adds to a player's strength."""
    fixed = (rule.bonus for rule in known.rules if type(rule) is Bonus and not rule.when)
    wearable = known.gear is None or known.gear.wearable
    return wearable * known.bonus + sum(bonus for bonus in fixed if isinstance(bonus, int))


def lay_out(
    rng: Random, kind: Table, pool: Pool, cards: Sequence[str], extra: Sequence[Card],
    seats: int, goal: int, options: Options, *, bare: bool,
) -> Layout:  # fmt: skip
    """Return a table at which ``cards`` and ``extra`` ones are likely to be used.

    ``goal`` is the winning level. A ``bare`` table has nothing in play, and so is always legal.
    """
    builder = _Builder(rng, kind, pool, extra, seats, goal - 1, bare)
    builder.place([*cards, *(card.id for card in extra)])
    builder.fill()
    return builder.layout(options)


class _Builder:
    def __init__(
        self, rng: Random, kind: Table, pool: Pool, extra: Sequence[Card],
        seats: int, top: int, bare: bool,
    ) -> None:  # fmt: skip
        self.rng, self.kind, self.pool, self.book, self.bare = rng, kind, pool, pool.book, bare
        self.extra = {card.id: card for card in extra}
        self.cards = {**self.book.cards, **self.extra}
        self.traits = {**self.book.traits, **{card.id: traits_of(card) for card in extra}}
        self.stock = dict.fromkeys(rng.sample(pool.cards, len(pool.cards)))
        self.placed: set[str] = set()
        self.levels = self._levels(seats, top)
        self.living = range(1 if kind is Table.ALONE else seats)
        self.tables: list[list[str]] = [[] for _ in range(seats)]
        self.hands: list[list[str]] = [[] for _ in range(seats)]
        self.tops: dict[str, list[str]] = {deck: [] for deck in self.book.decks}
        self.discards: list[str] = []
        self.luck = -1 if kind in _UNLUCKY else rng.choice((-1, 0, 0, 0, 1))
        self.luck = 1 if kind is Table.LONG else self.luck

    def _levels(self, seats: int, top: int) -> list[int]:
        rng, kind = self.rng, self.kind
        if kind is Table.RICH:
            return [min(4, top), *[top] * (seats - 1)]
        ceiling = rng.choice((top, top, (top + 1) // 2))
        levels = [rng.choice((ceiling, *[rng.randint(1, ceiling)] * 3)) for _ in range(seats)]
        if kind in (Table.FIRST_LEVEL, Table.UNIFORM, Table.LAST_LEVEL):
            levels = [top if kind is Table.LAST_LEVEL else 1] * seats
        if kind is Table.LONG:  # where a card that counts on level 10 goes wrong
            levels[0] = min(top, rng.randint(9, 14))
        return levels

    def _put(self, card: str, place: list[str], at: int | None = None) -> None:
        if card not in self.placed:
            self.placed.add(card)
            self.stock.pop(card, None)
            place.insert(len(place) if at is None else at, card)

    def _give(self, card: str, seat: int, odds: float) -> None:
        """Put a card on a player's table with some odds, if it fits, and otherwise in the hand."""
        lies = self.rng.random() < odds and self._fits(card, seat)
        self._put(card, (self.tables if lies else self.hands)[seat])

    def place(self, cards: Sequence[str]) -> None:
        """Place the cards to try, other copies of them, and some of the cards that they name."""
        rng, holder = self.rng, 0
        if self.kind in (Table.ANY, Table.UNLUCKY) and rng.random() < 0.35:
            holder = rng.choice(self.living[1:])
        for card in cards:
            copy, roll = f"{card}#2", rng.random()
            has_copy = copy in self.cards and self.kind is not Table.RICH
            self._place(copy if has_copy and roll < 0.2 else card, holder)
            if has_copy and roll > 0.7 and self.kind is not Table.EMPTY:
                self._place(copy, rng.choice(self.living))
            elif copy in self.cards and self.kind is Table.RICH and card == cards[0]:
                self._place(copy, 1)
            if len(cards) > 2 and self.kind is not Table.RICH:
                holder = rng.choice((0, rng.choice(self.living)))
        for card in [card for card in cards if card not in self.extra] or [""]:
            for group in self.pool.related(card):
                is_needed = card and self.traits[card].deck in self.book.piles
                count = rng.choice((1, 2) if is_needed else (0, 1, 1, 2, 4))
                for other in rng.sample(group, min(count, len(group))):
                    if self.traits[other].foe or (is_needed and rng.random() < 0.7):
                        self._place(other, holder)
                    elif self.kind is not Table.EMPTY or rng.random() < 0.3:
                        seat = holder if rng.random() < 0.7 else rng.choice(self.living)
                        self._give(other, seat, 0.85)

    def _place(self, card: str, seat: int) -> None:
        known, kind, roll = self.traits[card], self.cards[card], self.rng.random()
        is_door = known.deck is Deck.DOORS and self.kind is not Table.RICH
        places = {getattr(rule, "works_from", None) for rule in kind.rules}
        if (
            known.deck not in tuple(Deck)
            or (getattr(kind, "at_once", False) and roll < 0.8)
            or (is_door and (roll < (0.85 if known.foe else 0.2) or self._is_sprung(known)))
        ):
            self._put(card, self.tops.get(known.deck, []), 0)
            if known.foe and self.kind not in _UNLUCKY:
                self.luck = self.rng.choice((-1, -1, 1))  # both outcomes have rules
        elif Zone.DISCARD in places and roll > 0.5:
            self._put(card, self.discards)
        else:
            lies = self.kind is Table.RICH and Zone.HAND not in places
            self._give(card, seat, 1 if lies else 0.65)

    def _is_sprung(self, known: Traits) -> bool:
        return self.kind is Table.UNIFORM and (known.foe is not None or known.kind is Kind.TRAP)

    def fill(self) -> None:
        """Fill the tables, the hands, the discards and the tops of the decks from the pool."""
        rng, kind = self.rng, self.kind
        if self.luck and kind not in (Table.RICH, Table.UNIFORM):
            self._tip_the_fight()
        for deck in Deck:
            self._fill_top(deck)
        if kind is Table.STOCKED:
            self._hoard()
        share = len(self.stock) // (2 * len(self.living)) + 1
        for seat in self.living:
            table, hand = rng.choice((0, 2, 4, 8)), rng.randint(1, 7)
            if kind is Table.RICH:
                table, hand = (2, 4) if seat == 0 else (8, 8)
            elif kind is Table.UNIFORM:
                table = 1
            elif kind in (Table.EMPTY, Table.FULL):
                table, hand = (0, 0) if kind is Table.EMPTY else (16, 9)
            for card in list(self.stock) if table else ():
                if len(self.tables[seat]) >= min(table, share):
                    break
                if self._fits(card, seat):
                    self._put(card, self.tables[seat])
            for card in list(self.stock)[: min(hand, share)]:
                self._put(card, self.hands[seat])
        if kind not in (Table.EXHAUSTED, Table.EMPTY):
            for card in list(self.stock)[: rng.choice((0, 2, 6))]:
                self._put(card, self.discards, 0)
        for pile in self.book.piles:
            whole = self.book.decks[pile]
            for card in rng.sample(whole, 0 if kind is Table.EXHAUSTED else min(3, len(whole))):
                self._put(card, self.tops[pile])

    def _tip_the_fight(self) -> None:
        """Give the first player the pool's weakest card, or its strongest one."""
        for card in self.pool.by_strength[:: -self.luck][:1]:
            is_item = self.traits[card].gear and self.kind is Table.EMPTY
            if _strength(self.traits[card]) * self.luck > 0 and not is_item and self._fits(card, 0):
                self._put(card, self.tables[0])

    def _hoard(self) -> None:
        """Give the first player enough items, and cards in hand, for a high cost."""
        for card in list(self.stock)[: self.rng.randint(0, _HOARD)]:
            if self.traits[card].gear and self._fits(card, 0):
                self._put(card, self.tables[0])
            elif len(self.hands[0]) < _HOARD_IN_HAND:
                self._put(card, self.hands[0])

    def _fill_top(self, deck: Deck) -> None:
        """Stack a deck, with many monsters. One time in five it is almost empty."""
        rng, top = self.rng, self.tops[deck]
        cards = [card for card in self.stock if self.traits[card].deck is deck]
        monsters = [card for card in cards if self.traits[card].foe]
        if self.kind is not Table.RICH and rng.random() < 0.2:
            count = rng.randint(0, 2)
        else:
            count = min(_TOP, len(cards) // 3)
        if not top and (self.kind is Table.RICH or rng.random() < 0.7):  # most cards need a fight
            for card in monsters[:1]:
                self._put(card, top)
        if self.kind is not Table.EXHAUSTED:
            chosen = list(dict.fromkeys(monsters[: count // 3] + cards[:count]))[:count]
            for card in rng.sample(chosen, len(chosen)):
                self._put(card, top)

    def _fits(self, card: str, seat: int) -> bool:
        """Return whether a card could legally be added to the cards on a player's table."""
        known, table = self.traits[card], self.tables[seat]
        if self.bare:
            return False
        if known.kind is Kind.ATTACHMENT:
            on = getattr(self.cards[card], "on", "item")
            return bool(table) and _can_attach_to(self.traits[table[-1]], on)
        if not (limit := known.limit):
            return _lies_on_a_table(known)
        held, load = [self.traits[other] for other in table], Counter[object]()
        for other in held:
            load[other.limit] += other.weight
        room = self.levels[seat] if limit.base is None else limit.base
        room += any(other.spares_drawbacks and other.needs == limit for other in held)
        twice = any(base_id(other) == base_id(card) for other in table)
        supported = known.needs is None or load[known.needs] > 0
        return supported and not twice and load[limit] + known.weight <= room

    def layout(self, options: Options) -> Layout:
        rng, is_exhausted = self.rng, self.kind is Table.EXHAUSTED
        dead = rng.choice(range(1, len(self.levels)))  # if all had left, the game would be over
        seats, stocked = [], self.book.stats if self.kind is Table.STOCKED else ()
        for seat, level in enumerate(self.levels):
            left = seat not in self.living and seat != dead and rng.random() < 0.5
            seats.append(
                Seat(
                    level=level,
                    in_play=self._named(self.tables[seat]),
                    hand=self._named(self.hands[seat]),
                    sex=None if options.sexes else rng.choice((None, Sex.FEMALE.value)),
                    dead=seat not in self.living and not left,
                    left=left,
                    stats={stat: rng.choice((1, 3, 5, 10, 20)) for stat in stocked},
                )
            )
        short = [deck.value for deck in Deck if is_exhausted or len(self.tops[deck]) < _TOP // 2]
        piles = [pile for pile in self.book.piles if _can_run_out(self.book, pile)]
        return Layout(
            tuple(seats),
            self._named(self.tops[Deck.DOORS]),
            self._named(self.tops[Deck.TREASURES]),
            dice=_LUCKY_DICE[self.luck] + tuple(rng.randint(1, 6) for _ in range(_TOP)),
            options=options,
            piles=tuple((p, self._named(self.tops[p])) for p in self.book.piles if self.tops[p]),
            discards=self._named(self.discards),
            exhausted=(*short, *piles) if is_exhausted else (),
            set_up=topic_of(Step.SET_UP) in self.book.heard,
            seed=rng.randrange(100),
            drained=() if is_exhausted else tuple(short),
        )

    def _named(self, cards: list[str]) -> Named:
        return tuple(self.extra.get(card, card) for card in cards)


def _can_run_out(book: Rulebook, pile: str) -> bool:
    """Return whether a set's pile can be empty. It cannot if its cards always come back to it."""
    kinds = [(book.cards[card], book.traits[card]) for card in book.decks[pile]]
    return not book.piles[pile].reshuffles or any(
        _lies_on_a_table(known) or not (is_own(kind) or isinstance(kind, SharedCard))
        for kind, known in kinds
    )


def _can_attach_to(item: Traits, keyword: str | Cards) -> bool:
    if isinstance(keyword, Cards):
        return keyword.kind is not None and keyword == Cards(kind=item.kind)
    return item.gear is not None and item.gear.wearable and keyword in item.keywords
