"""Trying one word of the vocabulary on a card of its own."""

from attrs import evolve

from munchkin_core.actions import Play
from munchkin_core.cards import Instant
from munchkin_core.testing import Seat
from tests.table import game


def holding(effect, *seats, at=game, **layout):
    """Return a game in which seat 0 holds "it", a card with an effect, beside its other cards."""
    first, *others = seats or [Seat()]
    card = effect if isinstance(effect, Instant) else Instant("it", effect=effect)
    return at(evolve(first, hand=[*first.hand, card]), *others, **layout)


def cast(effect, *seats, **layout):
    """Return a game in which seat 0 has just played a card with an effect."""
    return holding(effect, *seats, **layout).do(Play(0, "it"))
