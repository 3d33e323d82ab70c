"""Twins of a game: games that differ from it only in what one seat cannot see."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from random import Random

from attrs import evolve

from munchkin_core.model.pieces import words_in
from munchkin_core.model.poll import Polling
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import GameState
from munchkin_core.queries.places import is_face_up, pile_of
from munchkin_core.views.seat_view import View


def hidden_from(state: GameState, seat: int | None) -> list[str]:
    """Return the cards in other players' hands and in the face-down piles."""
    others = (player for at, player in enumerate(state.players) if at != seat)
    face_down = (deck for deck in state.rulebook.decks if not is_face_up(state, deck))
    held = (card for player in others for card in (*player.hand, *player.peek))
    return [*held, *(card for deck in face_down for card in pile_of(state, deck).draw)]


def named_to(seen: View) -> set[str]:
    """Return the words in those parts of a view that can name a card from a hidden place."""
    parts = (seen.events, seen.moves, seen.prompt, seen.data, seen._pending, seen.hand, seen.peek)
    return set(words_in(parts))


@lru_cache(maxsize=16)
def _ranks(book: Rulebook) -> dict[str, int]:
    """Number the cards so that similar ones are near each other."""

    def sort(card: str) -> tuple[object, ...]:
        known = book.traits[card]
        return str(known.kind), known.foe.level if known.foe else known.bonus, known.gold, card

    return {card: at for at, card in enumerate(sorted(book.cards, key=sort))}


def twins_of(state: GameState, seat: int | None, keep: Collection[str]) -> Iterator[GameState]:
    """Yield games in which the cards that a seat cannot see have changed places, except ``keep``.

    In the first, each has become a very different card. In the second they are shuffled.
    """
    book, ranks = state.rulebook, _ranks(state.rulebook)
    decks: dict[str, list[str]] = {}
    for card in sorted(hidden_from(state, seat), key=ranks.__getitem__):
        if card not in keep:
            decks.setdefault(book.traits[card].deck, []).append(card)
    cards, rng = [card for deck in decks.values() for card in deck], Random(state.revision)
    halfway = (deck[len(deck) // 2 :] + deck[: len(deck) // 2] for deck in decks.values())
    for others in (halfway, (rng.sample(deck, len(deck)) for deck in decks.values())):
        swap = dict(zip(cards, (card for deck in others for card in deck), strict=True))
        yield _swapped(state, swap)


def _swapped(state: GameState, swap: dict[str, str]) -> GameState:
    def swapped(cards: Iterable[str]) -> tuple[str, ...]:
        return tuple([swap.get(card, card) for card in cards])

    return evolve(
        state,
        doors=evolve(state.doors, draw=swapped(state.doors.draw)),
        treasures=evolve(state.treasures, draw=swapped(state.treasures.draw)),
        piles=tuple((name, evolve(pile, draw=swapped(pile.draw))) for name, pile in state.piles),
        moves=tuple(
            evolve(move, card=swap.get(move.card or "", move.card)) for move in state.moves
        ),
        players=tuple(
            evolve(p, hand=swapped(p.hand), peek=swapped(p.peek), received=swapped(p.received))
            for p in state.players
        ),
    )


def without_answers(state: GameState, seat: int | None) -> GameState:
    """Return a game without the answers that other seats have given to a poll."""
    pending = tuple(
        evolve(t, effect=t.effect.as_seen_by(seat)) if isinstance(t.effect, Polling) else t
        for t in state.pending
    )
    return evolve(state, pending=pending)
