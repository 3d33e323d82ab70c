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
    Command,
    Context,
    Effect,
    Phrase,
    Players,
    Refusal,
    Scope,
    Sentences,
    Statement,
    Step,
    Table,
    Who,
    Zone,
    as_clause,
    find,
    in_order,
    mark,
    upcoming,
    value_of,
)

_SKIPPED: Final = {
    Step.TURN_START: mark("{do:miss|misses|miss} {you:your|their} next turn"),
    Step.KICK: mark("{do:miss|misses|miss} {you:your|their} next kick at the door"),
    Step.DRAW: mark("{do:miss|misses|miss} {you:your|their} next face-down draw"),
    Step.DRAW_FACE_UP: mark("{do:miss|misses|miss} {you:your|their} next face-up draw"),
    Step.LOOT: mark("{do:find|finds|find} nothing the next time that {you:you|they} loot the room"),
    Step.PLAY: mark("{do:waste|wastes|waste} the next card that {you:you|they} play"),
    Step.TRAP: mark("{do:ignore|ignores|ignore} the next {trap:sg} that would hit {you:you|them}"),
    Step.GAIN_LEVELS: mark("{do:miss|misses|miss} {you:your|their} next gain of levels"),
    Step.LOSE_LEVELS: mark("{do:ignore|ignores|ignore} {you:your|their} next loss of levels"),
    Step.ESCAPE: mark("{do:run|runs|run} again after {you:your|their} next escape"),
    Step.BAD_STUFF: mark("{do:ignore|ignores|ignore} {you:your|their} next Bad Stuff"),
    Step.DEATH: mark("{do:ignore|ignores|ignore} {you:your|their} next death"),
}
_TO_PLAYER: Final = (Who.YOU, Who.CAUSE, Who.NEXT, Who.PREVIOUS)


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
        return (Command("{do:cancel|cancels|cancel} that"),)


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
    then: Effect | None = None
    """Happens once the step is over. In a ``Do``, it would happen before the step."""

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
            ctx.change_step(
                scope, number=number, seat=seat, from_discards=self.from_discards, then=self.then
            )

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
        text, what = [], Phrase("the step's number")
        if self.set_to is not None:
            text.append(Command("{do:set|sets|set} {what} to {n}", what=what, n=self.set_to))
        if self.times != 1:
            template = mark("{do:multiply|multiplies|multiply} {what} by {n}")
            text.append(Command(template, what=what, n=self.times))
        if isinstance(self.by, int) and self.by < 0:
            text.append(Command("{do:lower|lowers|lower} {what} by {n}", what=what, n=-self.by))
        elif self.by:
            text.append(Command("{do:raise|raises|raise} {what} by {n}", what=what, n=self.by))
        if self.from_discards:
            text.append(Command("{do:take|takes|take} the top discard in place of one card"))
        if self.player:
            who = Players(self.player).phrase()
            text.append(Command("{do:make|makes|make} it happen to {who} instead", who=who))
        told = in_order((part,) for part in text)
        if self.then:
            told += (Statement("afterwards, {then}", then=as_clause(self.then.text())),)
        return told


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
        return (Command(_SKIPPED[self.step]),)


@frozen
class PlayNext(Effect):
    """You take the next turn. Play goes on from you, or after an ``extra`` turn, where it was."""

    public = ALL
    extra: bool = field(default=True, kw_only=True)

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.play_next(scope.seat, extra=self.extra)

    def text(self) -> Sentences:
        if self.extra:
            return (Command("{do:take|takes|take} an extra turn after this turn"),)
        return (Command("{do:take|takes|take} the next turn (play goes on from {you:you|them})"),)


@frozen
class ReverseOrder(Effect):
    """Play goes in the other direction. That changes who the next and the previous players are."""

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.reverse_order(scope.seat)

    def text(self) -> Sentences:
        return (Command("{do:reverse|reverses|reverse} the order of play"),)


@frozen
class KickAgain(Effect):
    """Kick one more door, at once. It does nothing during a fight."""

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.kick_door(scope.seat)

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return NOTHING_TO_DO if table.combat else None

    def text(self) -> Sentences:
        return (Command("{do:kick|kicks|kick} another door"),)
