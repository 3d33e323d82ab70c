"""The generator of openings, for the checker and for the Hypothesis kit."""

from collections.abc import Collection, Sequence
from itertools import groupby
from random import Random
from typing import Final, NamedTuple

from attrs import evolve

from munchkin_core.effects import Death
from munchkin_core.engine.setup import check_options, most_seats
from munchkin_core.model.card import Card
from munchkin_core.model.errors import SetupError
from munchkin_core.model.options import Options
from munchkin_core.model.pieces import walk
from munchkin_core.model.state import GameState
from munchkin_core.queries.numbers import winning_level
from munchkin_core.testing.dealing import HARD, Pool, Table, lay_out
from munchkin_core.testing.layouts import Layout, Seat
from munchkin_core.testing.openings import Box, Deal, Opening
from munchkin_core.testing.relations import suspects

_TRIES: Final = 4
_LONG_GAME: Final = 20
_SEATS: Final = (2, 3, 3, 3, 4, 4, 5, 6)


class Start(NamedTuple):
    """An ``opening``, its game unless a set fails to start it, and the cards to prefer in it."""

    opening: Opening
    state: GameState | None
    focus: frozenset[str]


def any_options(rng: Random) -> Options:
    """Return options that are mostly the usual ones."""
    return Options(
        hand_limit=rng.choice((5, 5, 5, 5, 2, 8)),
        listen_at_door=rng.random() < 0.15,
        shared_victory=rng.random() < 0.2,
    )


class Dealer:
    """Starts games of the sets in a box. The ``options`` vary, unless given.

    Raises ``SetupError`` for options that no game could have.
    """

    def __init__(self, box: Box, options: Options | None = None) -> None:
        self.box, self.book, self.options = box, box.book, options
        for_two = evolve(options, sexes=None, first_player=None) if options else Options()
        self.goal = winning_level(box.start(Layout((Seat(), Seat()), options=for_two)), 0)
        self.by_set: dict[str, list[list[str]]] = {}  # all of a set's cards, and its suspects
        for name, group in groupby(self.book.cards, lambda card: card.partition("/")[0]):
            cards = list(group)
            watched = [card for card in cards if card in suspects(self.book)]
            self.by_set.setdefault(name, []).extend([cards, watched or cards])
        self.deadly: dict[type, list[str]] = {}  # by kind, so that a lone Trap is picked often
        for card, kind in self.book.cards.items():
            if any(isinstance(piece, Death) for piece in walk(kind)):
                self.deadly.setdefault(type(kind), []).append(card)
        self.everything = Pool(self.book, self.book.cards)

    @classmethod
    def of(cls, sets: Sequence[object], options: Options | None) -> "Dealer":
        """Return a dealer for a user's arguments. Raises ``SetupError``."""
        if options is not None:
            seats = _seats(Random(0), options) if isinstance(options, Options) else 2
            check_options(options, seats)
        return cls(Box(sets, options.left_out if options else ()), options)

    def deal(self, rng: Random, seed: int) -> Deal:
        """Return the deal of a new game."""
        return Deal(_seats(rng, self.options), seed, self.options or any_options(rng))

    def open(self, rng: Random, cards: Sequence[str] = (), extra: Sequence[Card] = ()) -> Start:
        """Return any kind of opening, with some ``cards`` and ``extra`` ones easy to reach."""
        if self.box.sets and not (extra or cards) and rng.random() < 0.1:
            deal = self.deal(rng, rng.randrange(1000))
            return Start(deal, self.box.start(deal), frozenset())
        kind = rng.choice(HARD) if rng.random() < 0.3 else Table.ANY
        if not cards and self.deadly and rng.random() < 0.3:  # a death is rare, and a hard case
            cards, kind = [rng.choice(rng.choice(list(self.deadly.values())))], Table.UNLUCKY
        cards = cards or [rng.choice(rng.choice(lists)) for lists in self.by_set.values()]
        return self.lay(rng, kind, cards, self.everything, extra)

    def lay(
        self, rng: Random, kind: Table, cards: Sequence[str], pool: Pool, extra: Sequence[Card] = ()
    ) -> Start:
        """Return a table of one kind, with ``cards`` and ``extra`` ones among those of a pool."""
        options, seats = self.options or any_options(rng), _seats(rng, self.options)
        if kind is Table.CROWDED and not options.sexes:
            seats = max(seats, most_seats(self.book))
        elif kind is not Table.ANY and not self.options:
            seats = min(seats, 3)
        if kind is Table.EMPTY and not self.options:
            options = evolve(options, listen_at_door=False)
        goal = self.goal
        if kind is Table.LONG and goal == options.winning_level:
            options = evolve(options, winning_level=(goal := _LONG_GAME))
        focus = self._with_copies(cards).union(card.id for card in extra)
        for is_last in (*[False] * _TRIES, True):
            layout = lay_out(rng, kind, pool, cards, extra, seats, goal, options, bare=is_last)
            try:
                return Start(layout, self.box.start(layout), focus)
            except SetupError:  # a card's rules may change the limits
                if is_last:
                    raise
            except Exception:  # a fault of a card, which is raised again when the game is started
                break
        return Start(layout, None, focus)

    def _with_copies(self, cards: Collection[str]) -> frozenset[str]:
        kinds = [self.book.cards[card] for card in cards]
        copies = (f"{kind.id}#{number}" for kind in kinds for number in range(2, kind.copies + 1))
        return frozenset((*cards, *(kind.id for kind in kinds), *copies))


def _seats(rng: Random, options: Options | None) -> int:
    """Return a number of players that suits the options."""
    if options and options.sexes:
        return len(options.sexes)
    return max(rng.choice(_SEATS), ((options and options.first_player) or 0) + 1)
