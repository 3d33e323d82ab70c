"""Tables laid out by hand, for tests that read like rulings."""

from collections.abc import Mapping, Sequence

from attrs import evolve

from munchkin_core.engine.invariants import violation
from munchkin_core.engine.reducer import apply, legal_actions, waiting_on
from munchkin_core.engine.setup import MOST_SEATS, check_options, checked_sets
from munchkin_core.model.actions import Pass
from munchkin_core.model.card import Card
from munchkin_core.model.errors import SetupError
from munchkin_core.model.options import Options
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import GameState, Pile
from munchkin_core.model.terms import Sex
from munchkin_core.model.typecheck import mistyped
from munchkin_core.model.words import quote
from munchkin_core.plugins.compiling import compile_sets, rulebook_for
from munchkin_core.testing.layouts import Layout, Seat, game_of


def scenario(
    *seats: Seat,
    sets: Sequence[object] = (),
    doors: Sequence[str | Card] = (),
    treasures: Sequence[str | Card] = (),
    dice: Sequence[int] = (),
    options: Options = Options(),  # noqa: B008
    piles: Mapping[str, Sequence[str | Card]] | None = None,
    discards: Sequence[str | Card] = (),
    shared: Sequence[str | Card] = (),
    exhausted: Sequence[str] = (),
    set_up: bool = False,
    seed: int = 0,
) -> GameState:
    """Lay out a game by hand for a test, at the start of seat 0's turn.

    Nothing is dealt: the players have only the cards that you list. Each card is an id from one of
    the ``sets``, or a definition such as ``Monster("ogre", level=4)``. A card that you list again
    means its next copy, so it needs enough ``copies``. In actions, the second copy of ``"hat"`` is
    ``"hat#2"``.

    Below the cards that you list, each deck has all its other cards: those of the ``sets``, and
    any further copies of your own definitions. They are shuffled in the same way on every run,
    whatever the ``seed``. Their order changes when you place other cards or the sets change, so
    list every card that your test relies on.

    With no ``sets`` and no further copies, nothing lies below. A draw beyond your cards then
    reshuffles the discards, or gets no card if there are none. To have plain cards to draw, give
    ``FILLER`` as a set.

    Args:
        *seats: One ``Seat`` for each player, from 1 to 12 of them.
        sets: The sets in the game, as installed names or plugins.
        doors: The top of the Door deck. The first card is drawn first.
        treasures: The top of the Treasure deck. The first card is drawn first.
        dice: The next rolls of the die, in order. Later rolls follow from ``seed``.
        options: The options of the game.
        piles: Maps the name of a set's own pile to the cards on its top. ``None`` lists no cards.
        discards: Cards for the discard piles. Each goes to that of its deck, the last on top.
        shared: Cards that are in play for everyone.
        exhausted: The decks and piles that have nothing below the cards that you list, such as
            ``["treasures"]``. Their other cards are out of the game.
        set_up: Whether to apply the sets' rules for ``Step.SET_UP``. No hands are dealt either way.
        seed: The seed of all other chance, such as later rolls and reshuffles.

    Returns:
        An ordinary game, which works with ``apply()``, ``view()`` and all other functions.

    Raises:
        SetupError: If an argument is wrong, or if no game could reach the table. For example, a
            card is unknown, lies in the wrong deck, or is placed more often than it has copies.
        PluginError: If a set cannot be loaded.

    Example:
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.testing import Seat, scenario
        >>> ogre = Monster("ogre", level=4)
        >>> state = scenario(Seat(level=5), Seat(), doors=[ogre])
        >>> state.doors.draw, state.treasures.draw
        (('ogre',), ())
        >>> state = scenario(Seat(level=5), Seat(), sets=["wild_west"], doors=[ogre])
        >>> state.doors.draw[:2]
        ('ogre', 'wild_west/...')
    """
    if piles is not None and not isinstance(piles, Mapping):
        raise SetupError(f"piles maps the name of a pile to a list of cards, not {quote(piles)}.")
    _check(seats, (doors, treasures, *(piles or {}).values(), discards, shared), dice)
    if not isinstance(exhausted, list | tuple) or not all(isinstance(n, str) for n in exhausted):
        raise SetupError(f"exhausted is a list such as ['treasures'], not {quote(exhausted)}.")
    if type(seed) is not int:
        raise SetupError(f"A scenario's seed is a whole number, not {quote(seed)}.")
    check_options(options, len(seats))
    layout = Layout(
        seats, tuple(doors), tuple(treasures), tuple(dice), options,
        tuple((name, tuple(top)) for name, top in (piles or {}).items()),
        tuple(discards), tuple(shared), tuple(exhausted), bool(set_up), seed,
    )  # fmt: skip
    return game_of(layout, rulebook_of(layout, sets))


def rulebook_of(layout: Layout, sets: Sequence[object]) -> Rulebook:
    """Return the rulebook of some sets, and of the cards that a layout defines itself."""
    loose: list[Card] = []
    for card in layout.cards:
        if isinstance(card, Card) and card not in loose:
            loose.append(card)
    if loose:
        return compile_sets(checked_sets(sets), loose=loose, left_out=layout.options.left_out)
    return rulebook_for(checked_sets(sets), layout.options.left_out)


def _check(seats: Sequence[Seat], lists: Sequence[object], dice: Sequence[int]) -> None:
    if not 1 <= len(seats) <= MOST_SEATS or not all(isinstance(seat, Seat) for seat in seats):
        raise SetupError(f"A scenario takes 1 to {MOST_SEATS} Seat(...) arguments.")
    for seat in seats:
        if problem := mistyped(seat):
            raise SetupError(f"{problem}.")
        if seat.sex not in (None, *Sex):
            raise SetupError(f"A sex is 'male' or 'female', not {quote(seat.sex)}.")
    for cards in lists:
        if not isinstance(cards, list | tuple) or not all(isinstance(c, str | Card) for c in cards):
            raise SetupError(
                f"Decks, piles, discards and shared cards are lists of cards, not {quote(cards)}."
            )
    if not isinstance(dice, Sequence) or any(type(d) is not int or not 1 <= d <= 6 for d in dice):
        raise SetupError(f"dice is a list of faces from 1 to 6, not {quote(dice)}.")


def drain(state: GameState, *, doors: int | None = None, treasures: int | None = None) -> GameState:
    """Move cards from the draw piles to the discards, to test a deck that runs out.

    The top cards stay, and a draw beyond them reshuffles the discards. For a deck that has no more
    cards at all, use the ``exhausted`` argument of ``scenario()``.

    Args:
        state: The game. It is not changed.
        doors: The most cards to leave in the Door draw pile. ``None`` leaves it as it is.
        treasures: The most cards to leave in the Treasure draw pile. ``None`` leaves it as it is.

    Returns:
        The game with the shorter draw piles.

    Raises:
        SetupError: If ``doors`` or ``treasures`` is not ``None`` or a whole number of 0 or more.

    Example:
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.testing import Seat, drain, scenario
        >>> state = scenario(Seat(), Seat(), treasures=[Item("hat"), Item("cane")])
        >>> drain(state, treasures=1).treasures
        Pile(draw=('hat',), discard=('cane',))
    """

    def drained(pile: Pile, left: int | None) -> Pile:
        if left is not None and (type(left) is not int or left < 0):
            raise SetupError(f"A deck is drained to 0 cards or more, not to {quote(left)}.")
        return pile if left is None else Pile(pile.draw[:left], pile.draw[left:] + pile.discard)

    return evolve(
        state, doors=drained(state.doors, doors), treasures=drained(state.treasures, treasures)
    )


def settle(state: GameState) -> GameState:
    """Let everyone pass, until the game needs a real decision.

    Use it in a test to end a fight in which nobody interferes. The result's ``events`` are only
    those of the last ``Pass``.

    Args:
        state: The game. It is not changed.

    Returns:
        The first state in which no awaited seat can play ``Pass``.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.testing import Seat, scenario, settle
        >>> state = scenario(Seat(level=5), Seat(), doors=[Monster("ogre", level=4)])
        >>> state = settle(apply(state, KickDoor(0)))
        >>> state.players[0].level
        6
    """
    while True:
        seats = (seat for seat in waiting_on(state) if Pass(seat) in legal_actions(state, seat))
        if (seat := next(seats, None)) is None:
            return state
        state = apply(state, Pass(seat))


def check_invariants(state: GameState) -> None:
    """Check that a state is sound: no card is lost or doubled, and no limit is broken.

    It also checks that the phase, the fight and the players agree with each other. Call it after
    your own effect has moved cards. It looks at one state only. ``replay()`` plays actions, and
    checks all the engine's laws.

    Args:
        state: The game to check.

    Raises:
        AssertionError: If something is wrong. The message tells the first fault that was found.

    Example:
        >>> from attrs import evolve
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.testing import Seat, check_invariants, scenario
        >>> state = scenario(Seat(hand=[Item("hat")]), Seat())
        >>> check_invariants(state)
        >>> check_invariants(evolve(state, out=("hat",)))
        Traceback (most recent call last):
        AssertionError: hat is doubled
    """
    if problem := violation(state):
        raise AssertionError(problem)
