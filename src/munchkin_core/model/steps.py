"""Announced steps: each is a value before it happens, so that a card can change or cancel it."""

from typing import ClassVar, Final, Self

from attrs import evolve, frozen

from munchkin_core.model.effect import Effect
from munchkin_core.model.pieces import ALL
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Step
from munchkin_core.model.words import mark

CUES: Final = {
    Step.SET_UP: (mark("the game is being set up"), mark("the game is being set up for {player}")),
    Step.TURN_START: (mark("you would begin a turn"), mark("{player} would begin a turn")),
    Step.KICK: (mark("you would kick the door"), mark("{player} would kick the door")),
    Step.DRAW: (mark("you would draw face down"), mark("{player} would draw face down")),
    Step.DRAW_FACE_UP: (mark("you would draw face up"), mark("{player} would draw face up")),
    Step.LOOT: (mark("you would loot the room"), mark("{player} would loot the room")),
    Step.PLAY: (mark("you are playing a card"), mark("{player} is playing a card")),
    Step.TRAP: (mark("you would suffer {trap:a}"), mark("{player} would suffer {trap:a}")),
    Step.ROLL: (mark("you have just rolled the die"), mark("{player} has just rolled the die")),
    Step.GAIN_LEVELS: (mark("you would gain levels"), mark("{player} would gain levels")),
    Step.LOSE_LEVELS: (mark("you would lose levels"), mark("{player} would lose levels")),
    Step.LOSE_CARD: (
        mark("you would lose a card from the table"),
        mark("{player} would lose a card from the table"),
    ),
    Step.SELL: (mark("you would sell an item"), mark("{player} would sell an item")),
    Step.FIGHT: (mark("you would win or lose a fight"), mark("{player} would win or lose a fight")),
    Step.RUN: (mark("you are about to run away"), mark("{player} is about to run away")),
    Step.ESCAPE: (mark("you would escape a monster"), mark("{player} would escape a monster")),
    Step.BAD_STUFF: (mark("you would suffer Bad Stuff"), mark("{player} would suffer Bad Stuff")),
    Step.DEATH: (mark("you would die"), mark("{player} would die")),
    Step.TURN_END: (mark("you would end your turn"), mark("{player} would end their turn")),
}
"""For each step, a clause about "you", and one about a ``{player}``."""

NUMBERS: Final = {
    Step.DRAW: mark("the number of cards drawn"),
    Step.DRAW_FACE_UP: mark("the number of cards drawn"),
    Step.ROLL: mark("the roll"),
    Step.GAIN_LEVELS: mark("the number of levels gained"),
    Step.LOSE_LEVELS: mark("the number of levels lost"),
    Step.SELL: mark("the item's price"),
}
"""The steps that have a number, with the words for it."""

CERTAIN: Final = frozenset({Step.SET_UP, Step.ROLL, Step.RUN})
"""The steps that cannot be cancelled."""

RETURNING: Final = frozenset({Step.FIGHT, Step.ESCAPE, Step.TURN_END})
"""The steps that come again if they are cancelled."""

DRAWS: Final = frozenset({Step.DRAW, Step.DRAW_FACE_UP})

MOVABLE: Final = frozenset(
    {
        Step.TRAP,
        Step.BAD_STUFF,
        Step.DEATH,
        Step.GAIN_LEVELS,
        Step.LOSE_LEVELS,
        Step.DRAW,
        Step.LOOT,
    }
)
"""The steps that can be made to happen to another player."""


@frozen
class Upcoming:
    """A step that has been announced, and has not happened yet.

    ``upcoming()`` returns it to an effect that answers a step. To act on the step, call
    ``Context.prevent`` or ``Context.change_step``.
    """

    step: Step
    """The kind of step."""
    seat: int
    """The player whom the step is about."""
    card: str | None
    """The step's card, such as the Trap that is about to hit, or ``None`` if it has none."""
    amount: int | None
    """The step's number, such as the face of a roll, or ``None`` if it has none."""
    pile: str | None
    """The deck or the pile of a draw, or ``None`` for any other step."""
    can_cancel: bool
    """Whether the step can be cancelled."""
    can_move: bool
    """Whether the step can be made to happen to another player."""
    is_failed_run: bool = False
    """Whether the step is a roll to run away that is too low to escape."""


@frozen
class Announced(Effect):
    """A step of the game. Give it to ``ctx.announce``. As a pending effect, it has been announced.

    The game may have changed while it waited, so ``run`` checks what it relies on.
    """

    abstract = True
    public = ALL
    step: ClassVar[Step]
    number_field: ClassVar[str | None] = None
    """The field that holds its number."""

    def its_card(self, scope: Scope) -> str | None:
        """Return the card that the step is about."""
        return scope.card

    def its_number(self) -> int | None:
        """Return its number, if it has one."""
        return getattr(self, self.number_field) if self.number_field else None

    def with_number(self, number: int) -> Self:
        """Return the step with another number."""
        return evolve(self, **{str(self.number_field): max(0, number)})

    def ignored_rules(self) -> tuple[str, ...]:
        """Return the keys of the rules that may no longer apply to it."""
        return ()

    def is_always_asked(self, table: Table, scope: Scope) -> bool:
        """Return whether its player is asked, whatever cards the game has."""
        return False

    def takes_timings(self, table: Table, scope: Scope) -> bool:
        """Return whether cards and abilities with the step's ``Timing`` may answer it."""
        return True

    def is_failed_run(self, table: Table, scope: Scope) -> bool:
        """Return whether it is a roll to run away that is too low to escape."""
        return False

    def can_cancel(self, table: Table, scope: Scope) -> bool:
        """Return whether the step can be cancelled."""
        return self.step not in CERTAIN

    def cancelled(self, ctx: Context, scope: Scope) -> None:
        """Go on with the game without this step."""

    def happen_at_once(self, ctx: Context, scope: Scope) -> None:
        """Take the step when nobody could answer it, so that nothing has changed."""
        self.run(ctx, scope)


@frozen
class Applied(Effect):
    """Marks the end of a rule's effect. Until then the rule does not apply to any step."""

    public = ALL
    key: str
    answers_step: bool
    """Whether the rule answers a step, and so may change it whoever it is about."""

    def run(self, ctx: Context, scope: Scope) -> None:
        """Do nothing: it is only a mark."""
