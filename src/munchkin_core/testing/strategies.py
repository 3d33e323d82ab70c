"""Hypothesis strategies for games, states and actions."""

from collections.abc import Sequence
from functools import reduce
from random import Random
from typing import Final

from hypothesis import reject
from hypothesis import strategies as st

from munchkin_core.engine.reducer import apply, legal_actions
from munchkin_core.model.actions import Action
from munchkin_core.model.options import Options
from munchkin_core.model.state import GameState
from munchkin_core.testing import moves
from munchkin_core.testing.aims import Aim, Focus
from munchkin_core.testing.stateful import note_if_it_fails
from munchkin_core.testing.stories import Story, tell
from munchkin_core.testing.tables import Dealer

SEEDS: Final = st.integers(0, 2**32 - 1)

_MOST_ACTIONS: Final = 120


def games(
    sets: Sequence[object] = ("wild_west",), *, options: Options | None = None
) -> st.SearchStrategy[GameState]:
    """Generate newly dealt games for 2 to 6 players. The ``options`` vary, unless given.

    Raises ``SetupError`` or ``PluginError`` as ``new_game`` does.
    """
    dealer = Dealer.of(sets, options)
    return SEEDS.map(lambda seed: dealer.box.start(dealer.deal(Random(seed), seed)))


def states(
    sets: Sequence[object] = ("wild_west",),
    *,
    focus: Focus = None,
    options: Options | None = None,
) -> st.SearchStrategy[GameState]:
    """Generate states from any point of a game, including its end.

    If a test fails, the game that led to its state is printed. Most games start from tables with
    high levels, full gear and short decks, and some from hard tables.

    ``focus`` is a card's id, a ``Phase``, a kind of question, or a list of those. Each card starts
    in play, in a hand or behind a door, and is used often. If it has phases or questions, every
    state is at one of them. Raises ``SetupError`` for an unknown set or name.
    """
    dealer = Dealer.of(sets, options)
    aim = Aim.of(focus, dealer.book)

    @st.composite
    def played(draw: st.DrawFn) -> GameState:
        length, rng = draw(st.integers(0, _MOST_ACTIONS)), Random(draw(SEEDS))
        start, taken = aim.open(dealer, rng)
        found = state = reduce(apply, taken, start.state or dealer.box.start(start.opening))
        count = len(taken)
        while len(taken) < length and not state.is_over:
            taken.append(moves.random_action(state, rng, start.focus))
            if aim.is_met(state := apply(state, taken[-1])):
                found, count = state, len(taken)
        note_if_it_fails(lambda: tell(dealer.box, Story(start.opening, tuple(taken[:count]))))
        return found

    return played()


def actions(state: GameState, seat: int | None = None) -> st.SearchStrategy[Action]:
    """Generate a legal action of any seat, or only of ``seat``.

    That includes unlisted sales, trades and requests for help, but not ``Leave``. If there is no
    legal action, as at a game's end, the example is rejected. Raises ``IllegalAction`` for an
    unknown seat.
    """
    seats = range(len(state.players)) if seat is None else [seat]
    listed = [action for one in seats for action in legal_actions(state, one)]

    @st.composite
    def legal(draw: st.DrawFn) -> Action:
        if not listed:
            reject()
        if not state.pending and draw(st.booleans()):
            rng = Random(draw(SEEDS))
            dealer = rng.choice([one for one in (*seats, state.turn) if one in seats])
            if deal := moves.any_deal(state, rng, dealer):
                return deal
        return draw(st.sampled_from(listed))

    return legal()


def near_legal_actions(state: GameState) -> st.SearchStrategy[Action]:
    """Generate almost legal actions, with a wrong seat, card or moment. A few are legal."""
    return SEEDS.map(lambda seed: moves.near_legal(state, Random(seed)))
