"""The game as a card's code gets it: a table to read, or a context to change."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from munchkin_core.model.effect import Effect, Task
    from munchkin_core.model.events import Event
    from munchkin_core.model.marks import Mark
    from munchkin_core.model.options import Options
    from munchkin_core.model.pieces import Data
    from munchkin_core.model.rulebook import Rulebook
    from munchkin_core.model.scope import Scope
    from munchkin_core.model.state import Combat, Pile, Player
    from munchkin_core.model.terms import Deck, Phase, Zone


class Table(Protocol):
    """A game to read. A ``GameState`` is one, and its fields mean the same here."""

    @property
    def players(self) -> tuple[Player, ...]: ...
    @property
    def turn(self) -> int: ...
    @property
    def turns(self) -> int: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def combat(self) -> Combat | None: ...
    @property
    def doors(self) -> Pile: ...
    @property
    def treasures(self) -> Pile: ...
    @property
    def aside(self) -> tuple[str, ...]: ...
    @property
    def shared(self) -> tuple[str, ...]: ...
    @property
    def passed(self) -> tuple[int, ...]: ...
    @property
    def marks(self) -> tuple[Mark, ...]: ...
    @property
    def data(self) -> tuple[Data, ...]: ...
    @property
    def pending(self) -> Sequence[Task]: ...
    @property
    def options(self) -> Options: ...
    @property
    def rulebook(self) -> Rulebook: ...


class Context(Table, Protocol):
    """A game in the middle of an action, to read and change.

    Do not store the context: it is valid only during this call.
    """

    def then(self, scope: Scope, *effects: Effect | None) -> None:
        """Queue effects. They happen in order, as soon as the current effect returns."""

    def emit(self, event: Event) -> None:
        """Record an event. The effects that it triggers happen after the current effect."""

    def move(self, card: str, zone: Zone, seat: int | None = None) -> None:
        """Move a card from any place except a draw pile. No event is emitted.

        Attachments follow an item from table to table, and are otherwise discarded. A card is
        discarded if it is moved to a player who is dead or has left.
        """

    def draw(self, deck: Deck, count: int = 1) -> tuple[str, ...]:
        """Set up to ``count`` cards aside from the top of a deck, and return them."""

    def random(self, below: int) -> int:
        """Return a number from 0 up to ``below``, exclusive, from the game's random generator."""

    def roll(self, seat: int) -> int:
        """Roll the die for a player, and return the face. Everyone sees the roll."""

    def store(self, data: Data) -> None:
        """Store a plugin's data. It replaces any data of the same class."""

    def update(self, seat: int, **fields: object) -> None:
        """Set fields of a player. Only for the engine: a card uses effects, which emit events."""

    def revise(self, **fields: object) -> None:
        """Set fields of the game. Only for the engine: a card uses effects, which emit events."""
