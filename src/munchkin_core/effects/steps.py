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
    """Cancel the step that is about to happen, such as a Trap, a death or a card being played.

    Use it in ``Before``, or on an ``Instant`` with ``before``. To replace the step, write
    ``Do(Prevent(), ...)``. To cancel a step that comes later, use ``Skip``.

    ``Step.SET_UP``, ``Step.ROLL`` and ``Step.RUN`` cannot be cancelled. ``Step.FIGHT``,
    ``Step.ESCAPE`` and ``Step.TURN_END`` come again, so each can be cancelled only 3 times a turn
    for one player. It can also stop a pending effect on you whose class sets
    ``Effect.preventable``. If there is nothing to cancel, it does nothing, and a player cannot
    choose it.

    Example:
        .. example-card::

            cards.Instant(
                "ten_foot_ladder",
                before=fx.Step.BAD_STUFF,
                effect=fx.Prevent(),
            )
    """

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

    Use it in ``Before``, or on an ``Instant`` with ``before``. The steps that have a number are the
    draws, a roll, a gain or a loss of levels, and a sale. The number never falls below 0, and a
    roll stays from 1 to 6.

    A player cannot choose a change that does not fit the step. If nobody chooses the rule, the
    parts that do not fit are ignored.

    Args:
        set_to: Replaces the step's number. ``None`` keeps it.
        times: Multiplies the number, after ``set_to``.
        by: Is added to the number, after ``times``. It may be negative.
        player: The player to whom it happens instead: ``Who.YOU``, ``Who.CAUSE``, ``Who.NEXT`` or
            ``Who.PREVIOUS``. This works on a Trap, Bad Stuff, death, levels, looting and a
            face-down draw. The step is announced again, for that player. ``None`` keeps the player.
        from_discards: Whether the first card of a draw is the top card of that deck's discards.
        then: An effect that happens once the step is over. In a ``Do``, it would happen before the
            step.

    Raises:
        ValueError: If no argument but ``then`` changes anything, if ``player`` is any other
            ``Who``, or if ``set_to`` or ``by`` is ``AnyNumber``.

    Example:
        .. example-card::

            cards.CharacterClass(
                "haggler",
                rules=[
                    fx.Before(
                        fx.Step.SELL, fx.Change(by=200), per_turn=1
                    ),
                ],
            )
    """

    public = ALL
    set_to: int | Amount | None = field(default=None, validator=not_chosen)
    times: int = 1
    by: int | Amount = field(default=0, validator=not_chosen)
    player: Who | None = None
    from_discards: bool = False
    then: Effect | None = None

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
    """Cancel your next step of one kind, such as your next turn.

    The step is cancelled when it comes, before any card can answer it. Two of these cancel the next
    two such steps. To cancel a step that is about to happen, use ``Prevent``.

    Args:
        step: The kind of step: ``TURN_START``, ``KICK``, ``DRAW``, ``DRAW_FACE_UP``, ``LOOT``,
            ``PLAY``, ``TRAP``, ``GAIN_LEVELS``, ``LOSE_LEVELS``, ``ESCAPE``, ``BAD_STUFF`` or
            ``DEATH``. To skip ``TURN_START`` is to miss the whole turn.

    Raises:
        ValueError: If ``step`` is any other step.

    Example:
        .. example-card::

            cards.Trap(
                "sleeping_gas",
                effect=fx.Skip(fx.Step.TURN_START),
            )
    """

    public = ALL
    step: Step = field(default=Step.TURN_START, validator=in_(tuple(_SKIPPED)))

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.skip(scope.seat, self.step)

    def text(self) -> Sentences:
        return (Command(_SKIPPED[self.step]),)


@frozen
class PlayNext(Effect):
    """Take the next turn.

    The present turn is finished first. If several players get this effect in one turn, the last of
    them plays first.

    Args:
        extra: Whether it is an extra turn, after which play goes on where it was. Otherwise play
            goes on from you, and the players in between miss their turns.

    Example:
        .. example-card::

            cards.Instant(
                "spare_hourglass",
                timing=fx.Timing.OWN_TURN,
                effect=fx.PlayNext(),
            )
    """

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
    """Make play go in the other direction.

    That also changes who ``Who.NEXT`` and ``Who.PREVIOUS`` are, at once. It lasts until the order
    is reversed again.

    Example:
        .. example-card::

            cards.Instant(
                "revolving_door",
                effect=fx.ReverseOrder(),
            )
    """

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.reverse_order(scope.seat)

    def text(self) -> Sentences:
        return (Command("{do:reverse|reverses|reverse} the order of play"),)


@frozen
class KickAgain(Effect):
    """Kick one more door, at once.

    During a fight it does nothing, and a player cannot choose it. It also does nothing while the
    players make their characters. For one more kick in every turn, use the rule
    ``Adjust(Stat.KICKS, 1)``.

    Example:
        .. example-card::

            cards.Instant(
                "side_corridor",
                timing=fx.Timing.OWN_TURN,
                effect=fx.KickAgain(),
            )
    """

    def run(self, ctx: Context, scope: Scope) -> None:
        ctx.kick_door(scope.seat)

    def refusal(self, table: Table, scope: Scope) -> Refusal | None:
        return NOTHING_TO_DO if table.combat else None

    def text(self) -> Sentences:
        return (Command("{do:kick|kicks|kick} another door"),)
