"""Letting bots play, for the tests."""

from munchkin_core import apply, view, waiting_on
from munchkin_core.bots import heuristic

NAMES = ["Ann", "Bo", "Cy", "Di"]


def move(state, bot=None):
    """Return what a bot does in the awaited seat."""
    return (bot or heuristic(1))(view(state, waiting_on(state)[0]))


def play(state, until=lambda state: False, makers=(heuristic,), most=3000):
    """Play on, and return the last state and the actions. The last maker fills the other seats."""
    bots = [makers[min(seat, len(makers) - 1)](seat) for seat in range(len(state.players))]
    actions = []
    while not (state.is_over or until(state)):
        assert len(actions) < most, "the bots are going round in circles"
        actions.append(move(state, bots[waiting_on(state)[0]]))
        state = apply(state, actions[-1])
    return state, actions


def one_turn(state, makers=(heuristic,)):
    """Play to the start of the next turn."""
    return play(state, lambda now: now.turns > state.turns, makers)
