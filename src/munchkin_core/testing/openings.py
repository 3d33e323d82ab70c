"""Where a generated game starts: at the deal, or at a table laid out in mid-game."""

from collections.abc import Sequence

from attrs import evolve, frozen

from munchkin_core.engine.setup import NAMES, new_game
from munchkin_core.model.card import Card
from munchkin_core.model.errors import SetupError
from munchkin_core.model.options import Options
from munchkin_core.model.state import GameState, Pile
from munchkin_core.model.words import quote
from munchkin_core.testing.scenarios import Seat, scenario
from munchkin_core.testing.source import Code, Writer


def drain(state: GameState, *, doors: int | None = None, treasures: int | None = None) -> GameState:
    """Return a game with at most ``doors`` and ``treasures`` cards left in the draw piles.

    The other cards are discarded. ``None`` leaves a deck unchanged. Raises ``SetupError`` if
    ``doors`` or ``treasures`` is not a whole number of 0 or more.
    """

    def drained(pile: Pile, left: int | None) -> Pile:
        if left is not None and (type(left) is not int or left < 0):
            raise SetupError(f"A deck is drained to 0 cards or more, not to {quote(left)}.")
        return pile if left is None else Pile(pile.draw[:left], pile.draw[left:] + pile.discard)

    return evolve(
        state, doors=drained(state.doors, doors), treasures=drained(state.treasures, treasures)
    )


def _given(**arguments: object) -> dict[str, object]:
    return {name: value for name, value in arguments.items() if value not in ((), Options())}


@frozen
class Deal:
    """The arguments of a ``new_game``, without the sets."""

    players: int
    seed: int
    options: Options

    def start(self, sets: Sequence[object]) -> GameState:
        """Return the game."""
        return new_game(NAMES[: self.players], sets=sets, seed=self.seed, options=self.options)

    def source(self, writer: Writer, sets: object) -> Code:
        """Return the Python code for :meth:`start`."""
        rest = _given(sets=sets, seed=self.seed, options=self.options)
        return writer.call(new_game, NAMES[: self.players], **rest)


@frozen
class Layout:
    """The arguments of a ``scenario``, without the sets.

    A deck in ``drained`` has only the listed cards left to draw.
    """

    seats: tuple[Seat, ...]
    doors: tuple[str | Card, ...]
    treasures: tuple[str | Card, ...]
    dice: tuple[int, ...]
    options: Options
    drained: tuple[str, ...]

    def _left(self) -> dict[str, int]:
        return {deck: len(getattr(self, deck)) for deck in self.drained}

    def start(self, sets: Sequence[object]) -> GameState:
        """Return the game. Raises ``SetupError`` for a table that no game could reach."""
        state = scenario(
            *self.seats,
            sets=sets,
            doors=self.doors,
            treasures=self.treasures,
            dice=self.dice,
            options=self.options,
        )
        return drain(state, **self._left())

    def source(self, writer: Writer, sets: object) -> Code:
        """Return the Python code for :meth:`start`."""
        rest = _given(
            sets=sets,
            doors=self.doors,
            treasures=self.treasures,
            dice=self.dice,
            options=self.options,
        )
        table = writer.call(scenario, *self.seats, **rest)
        return writer.call(drain, table, **self._left()) if self.drained else table


Opening = Deal | Layout
