"""Random openings: late levels, full gear, big hands and decks about to run out."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from random import Random
from typing import Final

from attrs import evolve

from munchkin_core.effects import Death
from munchkin_core.engine.setup import check_options, checked_sets
from munchkin_core.model.card import Card, Traits
from munchkin_core.model.errors import SetupError
from munchkin_core.model.filters import Cards
from munchkin_core.model.options import Options
from munchkin_core.model.pieces import walk
from munchkin_core.model.rulebook import Rulebook, traits_of
from munchkin_core.model.state import GameState
from munchkin_core.model.terms import Deck, Kind, Sex
from munchkin_core.model.words import quote
from munchkin_core.queries.numbers import winning_level
from munchkin_core.testing.openings import Deal, Layout, Opening
from munchkin_core.testing.scenarios import Seat, scenario

_TOP: Final = 12
_TRIES: Final = 4
_SEATS: Final = (2, 3, 3, 3, 4, 4, 5, 6)


def any_options(rng: Random) -> Options:
    """Return options that are mostly the usual ones."""
    return Options(
        hand_limit=rng.choice((5, 5, 5, 5, 2, 8)),
        listen_at_door=rng.random() < 0.15,
        shared_victory=rng.random() < 0.2,
    )


class Dealer:
    """Starts games of some sets, with the ``focus`` card easy to reach. Raises ``SetupError``."""

    def __init__(
        self, sets: Sequence[object], options: Options | None = None, focus: str | None = None
    ) -> None:
        self.sets, self.options, self.focus = checked_sets(sets), options, focus
        if options is not None:
            check_options(options, self.seats(Random(0)) if isinstance(options, Options) else 2)
        for_two = evolve(options, sexes=None, first_player=None) if options else Options()
        bare = scenario(Seat(), Seat(), sets=self.sets, options=for_two)
        self.book, self.goal = bare.rulebook, winning_level(bare, 0)
        if focus is not None and focus not in self.book.cards:
            near = get_close_matches(str(focus), list(self.book.cards), 1, 0)
            hint = f" Did you mean {near[0]!r}?" if near else ""
            raise SetupError(f"There is no card {quote(focus)} to focus on.{hint}")
        self.by_set: dict[str, list[str]] = {}
        for card in self.book.cards:
            self.by_set.setdefault(card.partition("/")[0], []).append(card)
        self.deadly: dict[type, list[str]] = {}  # by kind, so that a lone Trap is picked often
        for card, kind in self.book.cards.items():
            if any(isinstance(piece, Death) for piece in walk(kind)):
                self.deadly.setdefault(type(kind), []).append(card)

    def seats(self, rng: Random) -> int:
        """Return a number of players that suits the options."""
        options = self.options or Options()
        if options.sexes:
            return len(options.sexes)
        return max(rng.choice(_SEATS), (options.first_player or 0) + 1)

    def open(
        self, rng: Random, extra: Sequence[Card] = ()
    ) -> tuple[Opening, GameState, frozenset[str]]:
        """Return an opening, its game, and the cards to prefer in it, including ``extra``."""
        options, players = self.options or any_options(rng), self.seats(rng)
        wanted = [rng.choice(cards) for cards in self.by_set.values()]
        wants_death = not self.focus and bool(self.deadly) and rng.random() < 0.3
        if wants_death:  # a death is rare, and many laws must hold after one
            wanted = [rng.choice(rng.choice(list(self.deadly.values())))]
        wanted = [self.focus] if self.focus else wanted
        focus = frozenset([*wanted, *(card.id for card in extra)])
        if self.sets and not (extra or self.focus) and rng.random() < 0.1:
            deal = Deal(players, rng.randrange(1000), options)
            return deal, deal.start(self.sets), focus
        for _ in range(_TRIES):
            layout = _LayoutBuilder(self.book, rng, extra, self.goal).lay_out(
                players, wanted, options
            )
            layout = evolve(layout, dice=(1, 1, 1, *layout.dice)) if wants_death else layout
            with suppress(SetupError):  # a card's rules may change the limits
                return layout, layout.start(self.sets), focus
        table = _LayoutBuilder(self.book, rng, extra, self.goal)
        layout = table.lay_out(players, wanted, options, bare=True)
        return layout, layout.start(self.sets), focus


class _LayoutBuilder:
    """Builds one random ``Layout``."""

    def __init__(self, book: Rulebook, rng: Random, extra: Sequence[Card], goal: int) -> None:
        self.rng, self.goal = rng, goal
        self.extra = {card.id: card for card in extra}
        self.cards = {**book.cards, **self.extra}
        self.traits = {**book.traits, **{card.id: traits_of(card) for card in extra}}
        in_decks = [card for card in book.cards if isinstance(book.traits[card].deck, Deck)]
        self.stock = rng.sample(in_decks, len(in_decks))

    def lay_out(
        self, players: int, wanted: list[str], options: Options, bare: bool = False
    ) -> Layout:
        rng, top = self.rng, self.goal - 1
        self.stock = [card for card in self.stock if card not in wanted]
        ceiling = rng.choice((top, top, (top + 1) // 2))
        levels = [rng.choice((ceiling, *[rng.randint(1, ceiling)] * 3)) for _ in range(players)]
        tables: list[list[str]] = [[] for _ in levels]
        hands: list[list[str]] = [[] for _ in levels]
        tops = {deck: self._top(deck) for deck in Deck}
        for card in (*wanted, *self.extra):
            seat, place = rng.choice((0, rng.randrange(players))), rng.random()
            if place < 0.5 and not bare and self._fits(card, tables[seat], levels[seat]):
                tables[seat].append(card)
            elif place < 0.6 and self.traits[card].deck is Deck.DOORS:
                tops[Deck.DOORS].insert(rng.choice((0, 0, 1)), card)
            elif isinstance(self.traits[card].deck, Deck):  # any other stays in its pile
                hands[seat].append(card)
        share = len(self.stock) // (2 * players) + 1
        for table, hand, level in zip(tables, hands, levels, strict=True):
            self._fill_table(table, level, 0 if bare else min(rng.choice((0, 3, 6, 10)), share))
            hand += self._take(self.stock[: min(rng.randint(1, 8), share)])
        seats = [
            Seat(level=level, in_play=self._named(table), hand=self._named(hand), sex=sex)
            for level, table, hand in zip(levels, tables, hands, strict=True)
            for sex in [None if options.sexes else rng.choice((None, Sex.FEMALE.value))]
        ]
        drained = tuple(deck.value for deck in Deck if len(tops[deck]) < _TOP // 2)
        dice = tuple(rng.randint(1, 6) for _ in range(_TOP))
        doors, treasures = (self._named(tops[deck]) for deck in Deck)
        return Layout(tuple(seats), doors, treasures, dice, options, drained)

    def _named(self, cards: list[str]) -> tuple[str | Card, ...]:
        return tuple(self.extra.get(card, card) for card in cards)

    def _take(self, cards: list[str]) -> list[str]:
        for card in cards:
            self.stock.remove(card)
        return cards

    def _top(self, deck: Deck) -> list[str]:
        """Return the top of a deck, with many monsters. One time in five it is almost empty."""
        cards = [card for card in self.stock if self.traits[card].deck is deck]
        count = self.rng.randint(0, 2) if self.rng.random() < 0.2 else _TOP
        count = min(count, len(cards) // 3)
        monsters = [card for card in cards if self.traits[card].foe][: count // 3]
        chosen = list(dict.fromkeys(monsters + cards[:count]))[:count]
        return self._take(self.rng.sample(chosen, len(chosen)))

    def _fill_table(self, table: list[str], level: int, count: int) -> None:
        for card in self.rng.sample(self.stock, len(self.stock)):
            if len(table) >= count:
                return
            if self._fits(card, table, level):
                table += self._take([card])

    def _fits(self, card: str, table: list[str], level: int) -> bool:
        """Return whether a card could legally be added to the cards on a player's table."""
        known, held = self.traits[card], [self.traits[other] for other in table]
        if known.kind is Kind.ATTACHMENT:
            return bool(held) and _can_attach_to(held[-1], getattr(self.cards[card], "on", "item"))
        if not (limit := known.limit):
            return bool(known.gear or (known.kind is Kind.TRAP and known.rules))
        load = Counter[object]()
        for other in held:
            load[other.limit] += other.weight
        room = level if limit.base is None else limit.base
        room += any(other.spares_drawbacks and other.needs == limit for other in held)
        twice = any(self.cards[other].id == self.cards[card].id for other in table)
        supported = known.needs is None or load[known.needs] > 0
        return supported and not twice and load[limit] + known.weight <= room


def _can_attach_to(item: Traits, keyword: str | Cards) -> bool:
    if isinstance(keyword, Cards):
        return keyword.kind is not None and keyword == Cards(kind=item.kind)
    return item.gear is not None and item.gear.wearable and keyword in item.keywords
