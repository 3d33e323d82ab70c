"""Effects on the course of the game: on the step that is about to happen, and on later turns."""

from typing import Final

from attrs import field, frozen
from attrs.validators import in_

from munchkin_core.effects.amounts import (
    not_chosen,
)
from munchkin_core.effects.wording import NOTHING_TO_DO
from munchkin_core.extend import (
    ALL,
    Amount,
    Cards,
    Context,
    Effect,
    Refusal,
    Scope,
    Sentences,
    Step,
    Table,
    Who,
    Zone,
    find,
    mark,
    say,
    upcoming,
    value_of,
)

_SKIPPED: Final = {
    Step.TURN_START: mark("Miss your next turn."),
    Step.KICK: mark("The next time that you would kick the door, you do not."),
    Step.DRAW: mark("Miss your next face-down draw."),
    Step.DRAW_FACE_UP: mark("Miss your next face-up draw."),
    Step.LOOT: mark("The next time that you loot the room, you get nothing."),
    Step.PLAY: mark("The next card that you play has no effect."),
    Step.TRAP: mark("The next Trap does not hit you."),
    Step.GAIN_LEVELS: mark("The next time that you would gain levels, you do not."),
    Step.LOSE_LEVELS: mark("The next time that you would lose levels, you do not."),
    Step.ESCAPE: mark("Your next escape fails, and you run again."),
    Step.BAD_STUFF: mark("The next time that you would suffer Bad Stuff, you do not."),
    Step.DEATH: mark("The next time that you would die, you do not."),
}
_TO_PLAYER: Final = {
    Who.YOU: mark("It happens to you instead."),
    Who.CAUSE: mark("It happens instead to the player who caused it."),
    Who.NEXT: mark("It happens to the next player instead."),
    Who.PREVIOUS: mark("It happens to the previous player instead."),
}


@frozen
class Prevent(Effect):
    """Cancel the step that is about to happen, such as a Trap, a death or a card being played."""

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.prevent(scope)

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        step = upcoming(table, scope)
        own = (task.effect for task in table.pending if task.scope.seat == scope.seat)
        is_possible = (step and step.can_cancel) or any(effect.preventable for effect in own)
        return None if is_possible else NOTHING_TO_DO

    def foresee_number(self, table: Table, scope: Scope) -> int:
        return 0

    def text(self) -> Sentences:
        return (say("That does not happen."),)


@frozen(kw_only=True)
class Change(Effect):
    """Change the step that is about to happen: its number, its player, or where a draw comes from.

    Raises ``ValueError`` if it changes nothing, or for a ``player`` who is not one player.
    """

    public = ALL
    set_to: int | Amount | None = field(default=None, validator=not_chosen)
    """Replaces its number."""
    times: int = 1
    """Multiplies its number, after ``set_to``."""
    by: int | Amount = field(default=0, validator=not_chosen)
    """Is added to its number, after ``times``. The number never falls below 0."""
    player: Who | None = None
    """Who it happens to instead: ``YOU``, ``CAUSE``, ``NEXT`` or ``PREVIOUS``. This works on a
    Trap, Bad Stuff, death, levels, looting and a face-down draw."""
    from_discards: bool = False
    """Makes the first card of a draw the top card of that deck's discards."""

    def __attrs_post_init__(self) -> None:
        if self.player not in (None, *_TO_PLAYER):
            raise ValueError("a step can go to you, the cause, the next or the previous player")
        if not (self.changes_number or self.player or self.from_discards):
            raise ValueError("Change needs one of set_to, times, by, player and from_discards")

    @property
    def changes_number(self) -> bool:
        """Whether it changes the step's number."""
        return (self.set_to, self.times, self.by) != (None, 1, 0)

    def _changed(self, table: Table, scope: Scope, number: int) -> int:
        number = number if self.set_to is None else value_of(self.set_to, table, scope)
        return number * self.times + value_of(self.by, table, scope)

    def foresee_number(self, table: Table, scope: Scope) -> int:
        return self._changed(table, scope, scope.amount)

    def _new_seat(self, table: Table, scope: Scope) -> int | None:
        return next(iter(find(self.player, table, scope)), None) if self.player else None

    def run(self, ctx: Context, scope: Scope) -> None:
        if step := upcoming(ctx, scope):
            number = None if step.amount is None else self._changed(ctx, scope, step.amount)
            seat = self._new_seat(ctx, scope)
            ctx.change_step(scope, number=number, seat=seat, from_discards=self.from_discards)

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        step = upcoming(table, scope)
        if step is None or (self.changes_number and step.amount is None):
            return NOTHING_TO_DO
        if self.player and (not step.can_move or self._new_seat(table, scope) in (None, step.seat)):
            return NOTHING_TO_DO
        if self.from_discards and not (
            step.pile and find(Cards(zone=Zone.DISCARD, pile=step.pile, top=1), table, scope)
        ):
            return NOTHING_TO_DO
        return None

    def text(self) -> Sentences:
        text, what = [], say("that number")
        if self.set_to is not None:
            text.append(say("Set {what} to {number}.", what=what, number=self.set_to))
        if self.times != 1:
            text.append(say("Multiply {what} by {number}.", what=what, number=self.times))
        if self.by:
            text.append(say("Change {what} by {number:+}.", what=what, number=self.by))
        if self.from_discards:
            text.append(say("Take the top discard of that deck in place of one card."))
        if self.player:
            text.append(say(_TO_PLAYER[self.player]))
        return tuple(text)


@frozen
class Skip(Effect):
    """Your next ``step`` of this kind is cancelled; by default, your next turn.

    It takes ``TURN_START``, ``KICK``, ``DRAW``, ``DRAW_FACE_UP``, ``LOOT``, ``PLAY``, ``TRAP``,
    ``GAIN_LEVELS``, ``LOSE_LEVELS``, ``ESCAPE``, ``BAD_STUFF`` and ``DEATH``. Raises ``ValueError``
    for any other step.
    """

    public = ALL
    step: Step = field(default=Step.TURN_START, validator=in_(tuple(_SKIPPED)))

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.skip(scope.seat, self.step)

    def text(self) -> Sentences:
        return (say(_SKIPPED[self.step]),)


@frozen
class PlayNext(Effect):
    """You take the next turn. Play goes on from you, or after an ``extra`` turn, where it was."""

    public = ALL
    extra: bool = field(default=True, kw_only=True)

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.play_next(scope.seat, extra=self.extra)

    def text(self) -> Sentences:
        if self.extra:
            return (say("Take an extra turn after this turn."),)
        return (say("Take the next turn. Play goes on from you."),)


@frozen
class ReverseOrder(Effect):
    """Play goes in the other direction. That changes who the next and the previous players are."""

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.reverse_order(scope.seat)

    def text(self) -> Sentences:
        return (say("Play goes in the other direction."),)


@frozen
class KickAgain(Effect):
    """Kick one more door, at once. It does nothing during a fight."""

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.kick_door(scope.seat)

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return NOTHING_TO_DO if table.combat else None

    def text(self) -> Sentences:
        return (say("Kick another door."),)
