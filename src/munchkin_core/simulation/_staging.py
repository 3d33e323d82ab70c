"""Arranges the deals of a comparison: alike in both versions, and with one card put into play."""

from hashlib import blake2b
from typing import Final

from attrs import evolve, frozen

from munchkin_core import GameState
from munchkin_core.extend import Deck, Kind
from munchkin_core.parts import Pile

_DEPTH: Final = 16
"""A card that is met behind a door lies among this many Doors on top."""


def is_met(state: GameState, card: str) -> bool:
    """Return whether a card comes into play from behind a door, and not out of a hand."""
    known = state.rulebook.traits[card]
    return known.deck is Deck.DOORS and known.kind in (Kind.MONSTER, Kind.TRAP)


def holder_of(seed: int, seats: int) -> int:
    """Return the seat that gets the card in the game with some seed."""
    return seed % seats


@frozen
class Staging:
    """The ``card`` to put into play, if any. The names of the ``renamed`` sets are overlooked."""

    card: str | None
    renamed: frozenset[str]

    def name(self, card: str) -> str:
        """Return what a card is called in both versions."""
        owner, _, rest = card.partition("/")
        return rest if owner in self.renamed else card

    def __call__(self, state: GameState, seed: int) -> GameState:
        """Deal the two decks again, in an order that adding or removing a card hardly changes.

        A deal that waits for an answer is not changed, as its question may be about a hand.
        """
        if state.question:
            return state
        traits, hands, piles = state.rulebook.traits, [[*p.hand] for p in state.players], {}
        for deck, pile in ((Deck.DOORS, state.doors), (Deck.TREASURES, state.treasures)):
            places = [(h, at) for h in hands for at, c in enumerate(h) if traits[c].deck is deck]
            cards = [*pile.draw, *(hand[at] for hand, at in places)]
            cards.sort(key=lambda card: blake2b(f"{seed}/{self.name(card)}".encode()).digest())
            if is_here := self.card in cards:
                cards.remove(str(self.card))
            for hand, at in places:
                hand[at] = cards.pop(0) if cards else ""
            if is_here and is_met(state, str(self.card)):
                cards.insert(seed % _DEPTH, str(self.card))
            elif is_here:
                hands[holder_of(seed, len(hands))].append(str(self.card))
            piles[deck.value] = Pile(tuple(cards), pile.discard)
        players = tuple(
            evolve(player, hand=tuple(filter(None, hand)), received=())
            for player, hand in zip(state.players, hands, strict=True)
        )
        return evolve(state, players=players, events=(), moves=(), **piles)  # type: ignore[arg-type]
