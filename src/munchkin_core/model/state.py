"""The state of a game: frozen values. The next state shares the parts that did not change."""

from typing import Literal, cast

from attrs import field, frozen

from munchkin_core.model.building import quick
from munchkin_core.model.card_moves import CardMove
from munchkin_core.model.effect import Question, Task
from munchkin_core.model.events import Event
from munchkin_core.model.marks import Mark
from munchkin_core.model.options import Options
from munchkin_core.model.pieces import Data
from munchkin_core.model.roles import CardId, SeatId, SourceId
from munchkin_core.model.rule import Modifier
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.terms import Phase, Sex, Side, Step

Link = tuple[CardId, CardId]
"""A card, and the card that it lies on."""


@frozen(cache_hash=True)
class Lasting:
    """Rules that ``card`` left on a player, for one fight or one turn.

    ``span`` is ``"this"`` for the current fight, ``"next"`` for the player's next or open fight,
    ``"later"`` for their first fight after the current one, and ``"turn"`` for the current turn.
    """

    card: SourceId | None
    rules: tuple[Modifier, ...]
    span: Literal["this", "next", "later", "turn"]


@quick
@frozen(weakref_slot=False)
class Player:
    """One seat at the table."""

    name: str
    sex: Sex
    gender: Sex
    """The player's sex at the start. Translations use it, so old log lines never change."""
    level: int = 1
    alive: bool = True
    """False from death until the next turn, and permanently once the player has left."""
    left: bool = False
    """Whether the player has left the game."""
    hand: tuple[str, ...] = ()
    in_play: tuple[str, ...] = ()
    """The player's table, without attachments: items, classes, Powers and lasting Traps."""
    equipped: tuple[str, ...] = ()
    """The items of ``in_play`` that are equipped."""
    attached: tuple[Link, ...] = ()
    """Pairs of an attachment and the card that it is on, which may be attached too."""
    lasting: tuple[Lasting, ...] = ()
    """The rules that cards have left on the player for a fight or a turn."""
    peek: tuple[str, ...] = ()
    """Cards that only this player is looking at."""
    received: tuple[str, ...] = ()
    """The cards in ``hand`` that arrived outside the player's turn.

    They may be put down at once.
    """
    owed_deal: bool = False
    """Whether the player has died, and draws a new hand when their next turn begins."""
    carried: tuple[Link, ...] = ()
    """Pairs of an item of ``in_play`` and the card that carries it."""
    counters: tuple[tuple[str, int], ...] = ()
    """The lasting changes that effects have made to the sets' own stats."""


@quick
@frozen(weakref_slot=False)
class Pile:
    """A deck. The first card of ``draw`` is drawn next; the last of ``discard`` is on top."""

    draw: tuple[str, ...] = ()
    discard: tuple[str, ...] = ()


@quick
@frozen(weakref_slot=False)
class Line:
    """One line of a side's strength: an ``amount``, the ``card`` that gives it, and its owner.

    ``seat`` is the owner, and ``None`` for a line that belongs to a monster or to the table.
    For a table rule, ``card`` is the name of its set.
    """

    kind: Literal["level", "card", "rule", "boost", "minimum"]
    amount: int
    card: SourceId | None = None
    seat: SeatId | None = None


@quick
@frozen(weakref_slot=False)
class Combat:
    """The fight in progress. All of it is public."""

    fighter: SeatId
    monsters: tuple[CardId, ...] = ()
    """The monsters that are still in the fight. A twin has the id of the twin card."""
    helper: SeatId | None = None
    cards: tuple[CardId, ...] = ()
    """Every card that is discarded when the fight ends."""
    enhancers: tuple[Link, ...] = ()
    """Pairs of an enhancer and its monster."""
    twins: tuple[Link, ...] = ()
    """Pairs of a twin card and the monster that it copies."""
    boosts: tuple[tuple[Side, Line], ...] = ()
    """One-shots and paid bonuses, each with the side that it is for."""
    share: int = 0
    """The treasures promised to the helper."""
    picks_first: bool = False
    """Whether the helper picks their share first."""
    compelled: bool = False
    """Whether the helper was forced to join."""
    owed: int = 0
    """Treasures that the fight gives in addition to those of ``monsters``."""
    all_friendly: bool = True
    """Whether every monster that has left the fight did so by turning friendly."""
    outcome: Literal["won", "lost", "empty"] | None = None
    """``None`` while the fight is open."""
    runs: tuple[tuple[SeatId, CardId], ...] = ()
    """Pairs of a seat and a monster that it still has to run from."""
    run_bonus: int = 0
    """The bonus that abilities and cards have added to the next roll to run away."""
    may_loot: bool = False
    marks: tuple[Mark, ...] = ()
    changed: int = 0
    """The revision at which the fight last changed."""
    slain: tuple[CardId, ...] = ()
    """The monsters that were killed outright. Their levels are given if the fight is won."""
    played: tuple[CardId, ...] = ()
    """Every card that has been played during the fight."""

    @property
    def seats(self) -> tuple[int, ...]:
        """The fighter, and then the helper if there is one."""
        return (self.fighter,) if self.helper is None else (self.fighter, self.helper)


@frozen(weakref_slot=False)
class Course:
    """What cards have changed about the order of play. All of it is public."""

    backwards: bool = False
    """Whether turns go by falling seat number."""
    extra_turns: tuple[SeatId, ...] = ()
    """The seats that take the next turns, before the usual order goes on."""
    resume_after: SeatId | None = None
    """The seat after which the usual order goes on, if not the one whose turn it is."""
    skips: tuple[tuple[SeatId, Step], ...] = ()
    """Pairs of a seat and a step that it misses the next time."""


@frozen(weakref_slot=False)
class Chance:
    """The random generator: a secret key, a count of its uses, and rolls fixed by a test."""

    key: str = field(repr=False)
    counter: int = 0
    dice: tuple[int, ...] = ()


@quick
@frozen(repr=False, weakref_slot=False)
class GameState:
    """A whole game at one decision, secrets included. Show players a ``View`` instead."""

    rulebook: Rulebook
    options: Options
    chance: Chance
    players: tuple[Player, ...]
    """The players, indexed by seat from 0."""
    doors: Pile
    treasures: Pile
    turn: int = 0
    """The seat whose turn it is; in character creation, the one that will start."""
    turns: int = 0
    """How many turns have begun."""
    phase: Phase = Phase.SETUP
    combat: Combat | None = None
    aside: tuple[str, ...] = ()
    """Face-up cards that are being resolved or shared out."""
    shared: tuple[str, ...] = ()
    """Cards whose rules hold for the whole table."""
    pending: tuple[Task, ...] = ()
    """A stack of pending effects. The last is next, and is always a question."""
    passed: tuple[int, ...] = ()
    """The seats that have passed in character creation, or since the fight last changed."""
    marks: tuple[Mark, ...] = ()
    data: tuple[Data, ...] = ()
    """The data that plugins have stored."""
    winners: tuple[int, ...] = ()
    """The seats that have won."""
    events: tuple[Event, ...] = ()
    """The events that the last action caused."""
    revision: int = 0
    """How many actions have been applied."""
    since: int = 0
    """The revision at which the current question was asked."""
    piles: tuple[tuple[str, Pile], ...] = ()
    """The piles that the sets declare, each with its name."""
    out: tuple[str, ...] = ()
    """The cards that are out of the game."""
    attached: tuple[Link, ...] = ()
    """Pairs of a card of ``shared`` and the shared card that it is attached to."""
    course: Course = Course()
    """What cards have changed about the order of play."""
    moves: tuple[CardMove, ...] = ()
    """Every card that the last action moved, in order."""

    @property
    def is_over(self) -> bool:
        """Whether somebody has won."""
        return bool(self.winners)

    @property
    def question(self) -> str | None:
        """The kind of the prompt that one player must answer first; ``None`` at an open moment."""
        return cast(Question, self.pending[-1].effect).kind if self.pending else None

    def __repr__(self) -> str:
        levels = ", ".join(f"{player.name} {player.level}" for player in self.players)
        return f"<GameState revision {self.revision}, {self.phase}: {levels}>"

    def _repr_html_(self) -> str:
        from munchkin_core.apps.html import state_html

        return state_html(self)
