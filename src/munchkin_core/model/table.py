"""The game as a card's code gets it: a table to read, or a context to change."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, Protocol

if TYPE_CHECKING:
    from munchkin_core.model.effect import Effect, Task
    from munchkin_core.model.events import Event
    from munchkin_core.model.marks import Mark
    from munchkin_core.model.options import Options
    from munchkin_core.model.pieces import Data
    from munchkin_core.model.rule import Modifier
    from munchkin_core.model.rulebook import Rulebook
    from munchkin_core.model.scope import Scope
    from munchkin_core.model.state import Combat, Course, Link, Pile, Player
    from munchkin_core.model.steps import Announced
    from munchkin_core.model.terms import Deck, Phase, Stat, Step, Zone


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
    def piles(self) -> tuple[tuple[str, Pile], ...]: ...
    @property
    def out(self) -> tuple[str, ...]: ...
    @property
    def attached(self) -> tuple[Link, ...]: ...
    @property
    def course(self) -> Course: ...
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

    A method that announces a ``Step`` may return before the step has happened, because a player
    can be asked first. Give what must follow it to ``then``.
    """

    def then(self, scope: Scope, *effects: Effect | None) -> None:
        """Queue effects. They happen in order, as soon as the current effect returns."""

    def emit(self, event: Event) -> None:
        """Record an event. The effects that it triggers happen after the current effect."""

    def move(self, card: str, zone: Zone, seat: int | None = None, *, under: bool = False) -> None:
        """Move a card from any place. Nothing is announced, and no event is emitted.

        Attachments follow a card from table to table, and are otherwise discarded. A card is
        discarded if it is moved to a player who is dead or has left. In a deck it goes on top, or
        ``under`` the other cards.
        """

    def draw(self, deck: Deck | str, count: int = 1) -> tuple[str, ...]:
        """Set up to ``count`` cards aside from the top of a deck or a pile, and return them."""

    def shuffle(self, deck: Deck | str) -> None:
        """Shuffle a draw pile."""

    def random(self, below: int) -> int:
        """Return a number from 0 up to ``below``, exclusive, from the game's random generator."""

    def roll(self, seat: int) -> int:
        """Roll the die for a player, and return the face. It is shown, but not announced."""

    def store(self, data: Data) -> None:
        """Store a plugin's data. It replaces any data of the same class."""

    def send(self, scope: Scope, cards: Sequence[str], zone: Zone, *, under: bool = False) -> None:
        """Move cards as an effect does, with the usual events. The scope's player receives them.

        The loss of each card that leaves a table is announced.
        """

    def deal(
        self, scope: Scope, deck: Deck | str, count: int, zone: Zone, *, face_up: bool = False
    ) -> None:
        """Announce a draw by the scope's player, to their ``HAND`` or their ``PEEK``."""

    def equip(self, seat: int, card: str) -> None:
        """Equip an item on a player's table, if it can be equipped."""

    def attach(self, card: str, host: str, *, carried: bool = False) -> None:
        """Attach a card to one in play. No event is emitted. To detach it, move it.

        A ``carried`` item stays on the table as an item, free of limits, and is lost with ``host``.
        """

    def gain_levels(self, scope: Scope, count: int, *, can_win: bool = False) -> None:
        """Announce that the scope's player gains levels."""

    def lose_levels(self, scope: Scope, count: int) -> None:
        """Announce that the scope's player loses levels."""

    def change_stat(self, seat: int, stat: str, by: int) -> None:
        """Change one of a set's own stats for the rest of the game, never to below 0."""

    def change_sex(self, seat: int) -> None:
        """Give a character the other sex."""

    def die(self, scope: Scope) -> None:
        """Announce the death of the scope's player."""

    def win(self, seat: int) -> None:
        """Make a player a winner. All who win in one action win together."""

    def spring(self, scope: Scope, effect: Effect | None) -> None:
        """Announce that the scope's card, a Trap that lies aside, hits the scope's player."""

    def grant(
        self, scope: Scope, rules: Sequence[Modifier], span: Literal["this", "next", "turn"]
    ) -> None:
        """Leave rules on the scope's player for this fight, their next fight, or this turn."""

    def bring_in(self, seat: int, monster: str, *, twin_of: str | None = None) -> None:
        """Add a monster to the open fight, or start a fight with ``seat`` as the fighter."""

    def dismiss(
        self, monster: str, how: Literal["gone", "friendly", "slain"], *, treasure: bool = False
    ) -> None:
        """Take a monster out of the open fight. It leaves its treasure if slain, or if told to."""

    def boost(self, scope: Scope, stat: Stat, amount: int) -> None:
        """Add to the fight's ``STRENGTH``, ``MONSTER_STRENGTH``, ``TREASURES`` or next ``RUN``."""

    def join_fight(self, seat: int, *, as_fighter: bool = False) -> None:
        """Force a player to help in the open fight, or to take it over."""

    def allow_looting(self) -> None:
        """Let the fighter loot the room after this fight, if they have not done so."""

    def escape(self, seat: int, monster: str) -> None:
        """Announce that a player gets away from a monster that they have to run from."""

    def roll_for(self, scope: Scope, effect: Effect) -> None:
        """Roll the die and announce the roll. Then run an effect with the face as ``amount``."""

    def pay(
        self,
        scope: Scope,
        cost: Effect | None,
        effect: Effect | None,
        on: Scope | None = None,
        *,
        announce: bool = False,
    ) -> None:
        """Queue a cost, and then an effect whose scope, or ``on``, tells what was ``paid``.

        The losses of a cost are not announced, unless ``announce`` is set.
        """

    def prevent(self, scope: Scope) -> None:
        """Cancel the step that ``upcoming`` returns, if it can be cancelled."""

    def change_step(
        self,
        scope: Scope,
        *,
        number: int | None = None,
        seat: int | None = None,
        from_discards: bool = False,
        then: Effect | None = None,
    ) -> None:
        """Change the number or the player of the ``upcoming`` step, or the source of a draw.

        The effect ``then`` waits until the step is over.
        """

    def turn_die(self, scope: Scope, face: int) -> None:
        """Give the ``upcoming`` roll a new face, and announce it again."""

    def skip(self, seat: int, step: Step) -> None:
        """Cancel a step of a player the next time that it is announced."""

    def kick_door(self, seat: int) -> None:
        """Announce that a player kicks one more door, if there is no fight."""

    def play_next(self, seat: int, *, extra: bool) -> None:
        """Give a player the next turn: an ``extra`` one, or one from which play goes on."""

    def reverse_order(self, seat: int) -> None:
        """Make play go in the other direction."""

    def note_target(self, scope: Scope, seat: int) -> None:
        """Note that the scope's card was used on a player, for ``Players(once_a=...)``."""

    def do(self, scope: Scope, effect: Effect) -> None:
        """Run an effect now, or queue it if others are queued. Only for the engine."""

    def announce(self, scope: Scope, step: Announced) -> None:
        """Take a step, once the cards have had their say. Only for the engine."""

    def emit_if_it_matters(self, event: Event) -> None:
        """Emit an event, unless the effects queued next change nothing. Only for the engine."""

    def update(self, seat: int, **fields: object) -> None:
        """Set fields of a player. Only for the engine: a card uses effects, which emit events."""

    def revise(self, **fields: object) -> None:
        """Set fields of the game. Only for the engine: a card uses effects, which emit events."""
