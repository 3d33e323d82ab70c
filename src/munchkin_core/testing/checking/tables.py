"""Random tables that are set up so that one card is likely to be used."""

from collections.abc import Sequence
from typing import Final, TypeVar

from attrs import evolve

from munchkin_core.engine import chance
from munchkin_core.engine.draft import Draft
from munchkin_core.engine.running import run_on
from munchkin_core.engine.setup import NAMES, laid_out
from munchkin_core.model.options import Options
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import GameState, Pile, Player
from munchkin_core.model.terms import Deck, Phase, Sex, Zone
from munchkin_core.plugins.blame import as_plugin_error
from munchkin_core.plugins.validating import references
from munchkin_core.queries.capacity import load_of
from munchkin_core.queries.numbers import winning_level
from munchkin_core.rules.items import equip_if_possible
from munchkin_core.rules.limits import room_refusal
from munchkin_core.rules.setting_up import Dealing
from munchkin_core.testing.checking.proofreading import keywords

T = TypeVar("T")

_STACKED: Final = 8
_MOST_NAMED: Final = 20


class StableRandom:
    """The checker's random generator, which gives the same numbers on every version of Python."""

    def __init__(self, seed: str) -> None:
        self.chance = chance.seeded(seed)

    def below(self, limit: int) -> int:
        number, self.chance = chance.below(self.chance, limit)
        return number

    def percent(self, odds: int) -> bool:
        return self.below(100) < odds

    def pick(self, among: Sequence[T]) -> T:
        return among[self.below(len(among))]

    def take(self, among: list[T], count: int) -> list[T]:
        """Remove and return ``count`` at random, or as many as there are."""
        return [among.pop(self.below(len(among))) for _ in range(min(count, len(among)))]


def named_by(value: object) -> list[str]:
    """Return the ids and the keywords that a card names, as many as one table can show."""
    return [*references(value), *keywords(value)][:_MOST_NAMED]


def related_cards(book: Rulebook, value: object, usable: Sequence[str]) -> list[list[str]]:
    """Return, for each id and keyword that a card names, the cards that match it."""
    groups = (
        [c for c in usable if word == book.cards[c].id or word in book.traits[c].keywords]
        for word in named_by(value)
    )
    return [group for group in groups if group]


def lay_table(
    book: Rulebook,
    rng: StableRandom,
    card: str | None,
    groups: list[list[str]],
    pool: Sequence[str],
) -> GameState:
    """Return the start of a turn, with ``card`` in a hand, on a table or behind the door.

    ``groups`` holds the cards that it refers to, and some of them are placed near it. The other
    cards that are dealt, and the tops of the decks, come from ``pool``.
    """
    seats = range(2 + rng.below(3))
    sexes = [rng.pick(tuple(Sex)) for _ in seats]
    players = tuple(Player(NAMES[seat], sexes[seat], sexes[seat]) for seat in seats)
    game_chance = chance.seeded(rng.below(1 << 30))
    empty = evolve(laid_out(book, Options(), game_chance, players, {}), turns=1, phase=Phase.DOOR)
    draft = Draft(empty, muted=True)
    with as_plugin_error(book):
        _TableBuilder(draft, rng, pool).lay(card, groups)
        draft = Draft(draft.freeze(0, 0))
        draft.announce(Scope(0), Dealing(hands=False))
        run_on(draft)
    return draft.freeze(0, 0)


class _TableBuilder:
    def __init__(self, draft: Draft, rng: StableRandom, pool: Sequence[str]) -> None:
        self.draft, self.rng, self.pool = draft, rng, list(pool)
        self.traits = draft.rulebook.traits
        self.left = dict.fromkeys(self.traits)
        self.tops: list[str] = []

    def lay(self, card: str | None, groups: list[list[str]]) -> None:
        draft, rng = self.draft, self.rng
        seats = range(len(draft.players))
        for seat in seats:
            top = max(1, winning_level(draft, seat) - 1)
            draft.update(seat, level=top if rng.percent(10) else 1 + rng.below(top))
        holder = 0 if rng.percent(65) else rng.pick(seats)
        if card is not None:
            traits, kind = self.traits[card], draft.rulebook.cards[card]
            if traits.deck is Deck.DOORS and rng.percent(80 if traits.foe else 25):
                self._behind_door(card)
                holder = 0
            elif (
                traits.deck not in tuple(Deck) or getattr(kind, "at_once", False)
            ) and rng.percent(80):
                self._on_top(card)
            elif any(
                getattr(rule, "works_from", None) is Zone.DISCARD for rule in kind.rules
            ) and rng.percent(50):
                self._put(card, Zone.DISCARD)
            else:
                self._give(card, holder, table=rng.percent(30))
        for group in groups:
            for other in rng.take(list(group), rng.pick((0, 1, 1, 2, 4))):
                if self.traits[other].foe and rng.percent(50):
                    self._behind_door(other)
                else:
                    self._give(other, holder if rng.percent(70) else rng.pick(seats), table=True)
        laid_out = rng.pick((10, 70))  # weak players run and die, and strong players kill
        for seat in seats:
            for other in rng.take(self.pool, rng.below(12 if seat == holder else 8)):
                self._give(other, seat, table=rng.percent(laid_out))
        for other in rng.take(self.pool, rng.below(6)):
            self._put(other, Zone.DISCARD)
        self._stack()

    def _behind_door(self, card: str) -> None:
        if self.traits[card].deck is Deck.DOORS:
            self._on_top(card)

    def _on_top(self, card: str) -> None:
        if card in self.left:
            del self.left[card]
            self.tops.append(card)

    def _put(self, card: str, zone: Zone, seat: int | None = None) -> bool:
        if card not in self.left:
            return False
        del self.left[card]
        self.draft.aside += (card,)
        self.draft.move(card, zone, seat)
        return True

    def _give(self, card: str, seat: int, *, table: bool) -> None:
        """Put a card in a hand, or on the table if ``table`` is set and the card can lie there."""
        traits = self.traits[card]
        lies = table and (traits.gear or traits.limit) and not traits.needs
        limit = traits.limit
        would_replace = limit and limit.replaces and load_of(self.draft, seat, limit).cards
        if not lies or would_replace or room_refusal(self.draft, seat, (card,)):
            self._put(card, Zone.HAND, seat)
        elif self._put(card, Zone.TABLE, seat):
            equip_if_possible(self.draft, seat, card)

    def _stack(self) -> None:
        for deck, whole in self.draft.rulebook.decks.items():
            if not whole:
                continue
            near = [c for c in self.pool if c in self.left and self.traits[c].deck == deck]
            top = list(dict.fromkeys(self.rng.take(near, _STACKED)))
            if self.rng.percent(50):  # most cards matter only in a fight
                top.sort(key=lambda card: self.traits[card].foe is None)
            rest = [c for c in whole if c in self.left and c not in top]
            first = [card for card in self.tops if self.traits[card].deck == deck]
            self.draft.set_pile(deck, Pile((*first, *top, *rest), self.draft.pile(deck).discard))
