"""Hypothesis strategies for games, states and actions."""

from collections.abc import Sequence
from random import Random
from typing import Final

from hypothesis import note, reject
from hypothesis import strategies as st
from hypothesis.control import current_build_context

from munchkin_core.engine.reducer import apply, legal_actions
from munchkin_core.model.actions import Action
from munchkin_core.model.options import Options
from munchkin_core.model.state import GameState
from munchkin_core.testing import moves
from munchkin_core.testing.openings import Deal
from munchkin_core.testing.stories import tell
from munchkin_core.testing.tables import Dealer, any_options

SEEDS: Final = st.integers(0, 2**32 - 1)

_MOST_ACTIONS: Final = 120


def games(
    sets: Sequence[object] = ("wild_west",), *, options: Options | None = None
) -> st.SearchStrategy[GameState]:
    """Generate newly dealt games for 2 to 6 players. The ``options`` vary, unless given.

    Raises ``SetupError`` or ``PluginError`` as ``new_game`` does.
    """
    dealer = Dealer(sets, options)

    def game(seed: int) -> GameState:
        rng = Random(seed)
        return Deal(dealer.seats(rng), seed, options or any_options(rng)).start(dealer.sets)

    return SEEDS.map(game)


def states(
    sets: Sequence[object] = ("wild_west",),
    *,
    focus: str | None = None,
    options: Options | None = None,
) -> st.SearchStrategy[GameState]:
    """Generate states from any point of a game, including its end.

    If a test fails, the game that led to its state is printed. Most games start from tables with
    high levels, full gear and short decks. With ``focus``, a card's id, that card starts in play,
    in a hand or behind a door, and is played often. Raises ``SetupError`` for an unknown set or
    card.
    """
    dealer = Dealer(sets, options, focus)

    @st.composite
    def played(draw: st.DrawFn) -> GameState:
        length, rng = draw(st.integers(0, _MOST_ACTIONS)), Random(draw(SEEDS))
        _, first, wanted = dealer.open(rng)
        state, taken = first, list[Action]()
        while len(taken) < length and not state.is_over:
            taken.append(moves.random_action(state, rng, wanted))
            state = apply(state, taken[-1])
        if current_build_context().is_final:
            note(tell(first, taken))
        return state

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
