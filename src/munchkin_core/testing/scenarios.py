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
    """Return an ordinary game at the start of seat 0's turn, with nothing dealt.

    Items in play are equipped, in order, where they can be, and an attachment goes on the card
    before it. ``doors`` and ``treasures`` are the tops of the decks, first drawn first, and
    ``piles`` has those of the sets' own piles, by name. ``discards`` go to their discard piles, the
    last on top, and ``shared`` cards are in play for everyone.

    A deck or a pile in ``exhausted``, such as ``"treasures"``, has only the cards that you list;
    its other cards are out of the game. ``dice`` are the next rolls, and all other chance follows
    from ``seed``. The sets' rules for ``Step.SET_UP`` are applied only with ``set_up``.

    Raises ``SetupError`` for a table that no game could reach.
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
    """Return a game with at most ``doors`` and ``treasures`` cards left in the draw piles.

    The other cards are discarded, so a draw beyond those reshuffles them. For a deck that has
    no more cards at all, use ``scenario(exhausted=...)``. ``None`` leaves a deck unchanged. Raises
    ``SetupError`` if ``doors`` or ``treasures`` is not a whole number of 0 or more.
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

    Use it in a test to end a fight in which nobody interferes.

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
    """Raise ``AssertionError`` if a card is lost or doubled, or a limit is broken."""
    if problem := violation(state):
        raise AssertionError(problem)
