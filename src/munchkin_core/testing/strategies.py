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
    """Return a Hypothesis strategy for newly dealt games of 2 to 6 players.

    No action has been taken in them. For games that are under way, use ``states()``.

    Args:
        sets: The sets of every game, as installed names or plugins.
        options: The options of every game. With ``None``, they vary. If they have ``sexes``, that
            decides the number of players.

    Returns:
        A strategy that generates states as ``new_game()`` returns them.

    Raises:
        SetupError: If a set is unknown, or no game could have the options.
        PluginError: If a set cannot be loaded.

    Example:
        >>> from hypothesis import given, settings
        >>> from munchkin_core.testing import games
        >>> @settings(max_examples=3, derandomize=True, deadline=None)
        ... @given(games(["wild_west"]))
        ... def test_everyone_starts_at_level_1(state):
        ...     print({player.level for player in state.players})
        >>> test_everyone_starts_at_level_1()
        {1}
        {1}
        {1}
    """
    dealer = Dealer.of(sets, options)
    return SEEDS.map(lambda seed: dealer.box.start(dealer.deal(Random(seed), seed)))


def states(
    sets: Sequence[object] = ("wild_west",),
    *,
    focus: Focus = None,
    options: Options | None = None,
) -> st.SearchStrategy[GameState]:
    """Return a Hypothesis strategy for states from any point of a game, including its end.

    Most games start from tables with high levels, full gear and short decks, and some from the
    hard tables. If a test fails, the game that led to its state is printed. For a law about what
    an action changes, ``GameMachine`` is the better tool.

    Args:
        sets: The sets of every game, as installed names or plugins.
        focus: A card's id, a ``Phase``, a kind of question, or a list of those. Each card starts
            in play, in a hand or behind a door, and is used often. If there are phases or
            questions, every state is at one of them. ``None`` means no focus.
        options: The options of every game. With ``None``, they vary.

    Returns:
        A strategy that generates states.

    Raises:
        SetupError: If a set or a name in ``focus`` is unknown, or no game could have the options.
            The test raises it too, if no generated game comes to the ``focus``.
        PluginError: If a set cannot be loaded.

    Example:
        >>> from hypothesis import given, settings
        >>> from munchkin_core import Phase
        >>> from munchkin_core.testing import states
        >>> @settings(max_examples=2, derandomize=True, deadline=None)
        ... @given(states(["wild_west"], focus=Phase.COMBAT))
        ... def test_there_is_a_fight(state):
        ...     print(state.combat is not None)
        >>> test_there_is_a_fight()
        True
        True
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
    """Return a Hypothesis strategy for the legal actions in a state.

    It includes sales, trades and requests for help that ``legal_actions()`` does not list, but
    never ``Leave``. If there is no legal action, as at the end of a game, Hypothesis rejects the
    example. If the state is generated too, draw the action with Hypothesis's ``data`` strategy.

    Args:
        state: The game to act in.
        seat: The seat that acts. ``None`` means any seat.

    Returns:
        A strategy that generates actions which ``apply()`` accepts in ``state``.

    Raises:
        IllegalAction: If the game has no such seat.

    Example:
        >>> from hypothesis import given, settings
        >>> from munchkin_core import check
        >>> from munchkin_core.testing import Seat, actions, scenario
        >>> state = scenario(Seat(), Seat())
        >>> @settings(max_examples=1, derandomize=True, deadline=None)
        ... @given(actions(state, seat=0))
        ... def test_it_is_not_refused(action):
        ...     print(action, check(state, action))
        >>> test_it_is_not_refused()
        KickDoor(seat=0) None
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
    """Return a Hypothesis strategy for almost legal actions, with a wrong seat, card or moment.

    Use it to test how your host or frontend handles refusals. A few of the actions are legal, so
    ask ``check()`` which ones are.

    Args:
        state: The game to act in.

    Returns:
        A strategy that generates actions, most of which ``apply()`` refuses in ``state``.

    Example:
        >>> from hypothesis import given, settings
        >>> from munchkin_core import check, new_game
        >>> from munchkin_core.testing import near_legal_actions
        >>> state, refusals = new_game(["Ann", "Bo", "Cy"], seed=1), []
        >>> @settings(max_examples=10, derandomize=True, deadline=None)
        ... @given(near_legal_actions(state))
        ... def collect(action):
        ...     refusals.append(check(state, action))
        >>> collect()
        >>> any(refusals)
        True
    """
    return SEEDS.map(lambda seed: moves.near_legal(state, Random(seed)))
