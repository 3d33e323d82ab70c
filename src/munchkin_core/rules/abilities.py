"""Abilities: those used at will, those that answer a question, and those that events set off."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, cast

from attrs import frozen

from munchkin_core.model.actions import Action, Pass, Play, Use
from munchkin_core.model.copying import replace, reused
from munchkin_core.model.effect import Question, Task
from munchkin_core.model.events import Event, Played, Used
from munchkin_core.model.pieces import ALL
from munchkin_core.model.rule import ABILITY, Ability, Activated, On
from munchkin_core.model.table import Context, Scope, Table, scope_of
from munchkin_core.model.terms import SETUP, Timing, Who, Zone
from munchkin_core.model.words import Refusal, Text, mark, refuse, say
from munchkin_core.rules.kit import Kit, kit_of
from munchkin_core.rules.move import (
    IN_FIGHT,
    NO_FIGHT,
    NOT_IN_FIGHT,
    NOT_YET,
    NOT_YOUR_TURN,
    Move,
    not_held,
    unmet,
)
from munchkin_core.rules.seats import around, fighting
from munchkin_core.rules.standing import active, has_class, original

_use, _pass = reused(Use), reused(Pass)

OPEN: Final = frozenset({Timing.ANY, Timing.OWN_TURN, Timing.ANY_FIGHT, Timing.OWN_FIGHT})

_NOT_ASKED: Final = refuse("wrong_moment", "That is used only when you are asked for it.")
_USED_UP: Final = refuse("used_up", "You have used that ability as often as it allows.")
CANNOT_PAY: Final = refuse("cannot_pay", "You cannot pay for that now.")


def timing_refusal(table: Table, seat: int, timing: Timing) -> Refusal | None:
    """Refuse, at an open moment, what is meant for another time."""
    if table.phase is SETUP:
        return NOT_YET
    if timing not in OPEN:
        return _NOT_ASKED
    if timing == "any_fight":
        return None if table.combat else NO_FIGHT
    if timing == "own_fight":
        return None if fighting(table, seat) else NOT_IN_FIGHT
    if timing == "own_turn":
        return NOT_YOUR_TURN if seat != table.turn else IN_FIGHT if table.combat else None
    return None


def _mark(scope: Scope, rule: Activated) -> tuple[int, str]:
    """Return what a use is counted under: the same for every copy of the card."""
    return scope.seat, f"{str(scope.card).partition('#')[0]}:{rule.label}"


def _used_up(table: Table, scope: Scope, rule: Activated) -> bool:
    if rule.per_turn is not None and table.marks.count(_mark(scope, rule)) >= rule.per_turn:
        return True
    if rule.per_fight is None or table.combat is None:
        return False
    return table.combat.marks.count(_mark(scope, rule)) >= rule.per_fight


def _cost_refusal(table: Table, scope: Scope, rule: Activated) -> Refusal | None:
    if _used_up(table, scope, rule):
        return _USED_UP
    if refusal := rule.effect.refusal(table, scope):
        return refusal
    return None if rule.cost is None or rule.cost.payable(table, scope) else CANNOT_PAY


def ability_refusal(table: Table, scope: Scope, rule: Activated) -> Refusal | None:
    """Refuse an ability whose condition, cap, effect or cost stands in the way."""
    return unmet(rule.when, table, scope) or _cost_refusal(table, scope, rule)


def _activate(ctx: Context, scope: Scope, rule: Activated) -> None:
    if rule.per_turn is not None:
        ctx.revise(marks=(*ctx.marks, _mark(scope, rule)))
    if rule.per_fight is not None and ctx.combat:
        ctx.revise(combat=replace(ctx.combat, marks=(*ctx.combat.marks, _mark(scope, rule))))
    ctx.emit(Used(scope.seat, str(scope.card), rule.label))
    ctx.then(scope, rule.cost, rule.effect)


def _labels(table: Table, card: str) -> tuple[str, ...]:
    printed = original(table.combat, card) if table.combat else card
    return tuple([rule.label for rule in table.rulebook.abilities.get(printed, ())])


def _use_of(table: Table, seat: int, card: str, rule: Activated) -> Use:
    return _use(seat, card, rule.label if len(_labels(table, card)) > 1 else None)


def as_listed(table: Table, use: Use) -> Use:
    """Drop the name of an ability that is its card's only one."""
    return Use(use.seat, use.card) if _labels(table, use.card) == (use.ability,) else use


def _meant(table: Table, use: Use) -> Ability | None:
    held: Sequence[tuple[str, Ability]] = active(table, use.seat, ABILITY)
    for card, rule in held:
        if card == use.card and _use_of(table, use.seat, card, rule) == use:
            return rule
    return None


def _refusal(table: Table, use: Use) -> Refusal | None:
    if rule := _meant(table, use):
        return timing_refusal(table, use.seat, rule.timing) or ability_refusal(
            table, Scope(use.seat, use.card), rule
        )
    if names := [rule.label for card, rule in active(table, use.seat, ABILITY) if card == use.card]:
        return refuse(
            "unknown_ability", "Name one of the abilities of {card}: {names}.",
            card=use.card, names=", ".join(names),
        )  # fmt: skip
    if use.card in table.players[use.seat].in_play:
        return refuse("unknown_ability", "{card} has no ability to use now.", card=use.card)
    return not_held(use.card)


def _uses(table: Table, seat: int, kit: Kit) -> Iterable[Action]:
    uses: list[Action] = []
    for card, rule in active(table, seat, ABILITY):
        if not (
            timing_refusal(table, seat, rule.timing)
            or ability_refusal(table, scope_of(seat, card), rule)
        ):
            use = _use_of(table, seat, card, rule)
            if use not in uses:  # an enhancer on twins offers its ability twice
                uses.append(use)
    return uses


def _perform(ctx: Context, use: Use) -> None:
    _activate(ctx, Scope(use.seat, use.card), cast(Ability, _meant(ctx, use)))


MOVES: Final = (Move(Use, _refusal, _perform, _uses),)


def _possible(
    table: Table, scope: Scope, timing: Timing
) -> Iterator[tuple[Action, Scope, Ability]]:
    """Yield each ability and card of a player's that is meant for a question."""
    seat, traits = scope.seat, table.rulebook.traits
    for card, rule in active(table, seat, ABILITY):
        if rule.timing is timing:
            own = scope_of(seat, card, scope.other, scope.card)
            yield _use_of(table, seat, card, rule), own, rule
    if timing in table.rulebook.responses:
        for card in (*table.players[seat].hand, *kit_of(table, seat).playable):
            response = traits[card].response
            if response is not None and response.timing is timing:
                yield Play(seat, card), Scope(seat, card, scope.other, scope.card), response


def responses(table: Table, scope: Scope, timing: Timing) -> list[Action]:
    """Return what a player may use or play in answer to a question."""
    found: list[Action] = []
    for action, own, rule in _possible(table, scope, timing):
        if action not in found and not ability_refusal(table, own, rule):
            found.append(action)
    return found


def response_refusal(table: Table, scope: Scope, timing: Timing, action: Action) -> Refusal | None:
    """Say why an ability or a card that is meant for this question cannot be used."""
    for possible, own, rule in _possible(table, scope, timing):
        if possible == action:
            return ability_refusal(table, own, rule)
    return None


def respond(ctx: Context, scope: Scope, timing: Timing, action: Action) -> None:
    """Carry out one of the :func:`responses`."""
    own, rule = next((s, r) for a, s, r in _possible(ctx, scope, timing) if a == action)
    if isinstance(action, Play):
        ctx.move(action.card, Zone.ASIDE)
        ctx.emit(Played(action.seat, action.card))
        ctx.then(own, rule.cost, rule.effect)
    else:
        _activate(ctx, own, rule)


_PROMPTS: Final = {
    Timing.BEFORE_TRAP: mark("{card} is about to hit {seat}."),
    Timing.AFTER_ROLL: mark("{seat} may try to change the roll."),
    Timing.BEFORE_DEATH: mark("{seat} is about to die."),
    Timing.BEFORE_LOOTING: mark("{seat} is about to loot the room."),
}


@frozen
class Respond(Question):
    """The chance to use something before what is pending happens.

    After a roll and before a Trap the player is always asked. Otherwise he is asked if, for all
    that the others can tell, he might have an answer.
    """

    public = ALL
    timing: Timing

    @property
    def kind(self) -> str:  # type: ignore[override]
        return self.timing.value

    def is_open(self, table: Table, scope: Scope) -> bool:
        if self.timing in (Timing.BEFORE_TRAP, Timing.AFTER_ROLL):
            return True
        return self.timing in table.rulebook.responses or any(
            rule.applies(table, own) for _, own, rule in _possible(table, scope, self.timing)
        )

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        return [_pass(scope.seat), *responses(table, scope, self.timing)]

    def explain(self, table: Table, scope: Scope, action: Action) -> Refusal | None:
        return response_refusal(table, scope, self.timing, action)

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        if not isinstance(action, Pass):
            respond(ctx, scope, self.timing, action)

    def run(self, ctx: Context, scope: Scope) -> None:
        """Let it happen."""

    def prompt(self, scope: Scope) -> Text:
        return say(_PROMPTS[self.timing], seat=scope.seat, card=scope.card)


@frozen
class Triggered(Question):
    """An ability that an event has set off. If it is optional, its holder is asked."""

    public = ALL
    kind = "may"
    rule: On

    def is_open(self, table: Table, scope: Scope) -> bool:
        return self.rule.optional and not _used_up(table, scope, self.rule)

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        if _cost_refusal(table, scope, self.rule):
            return (_pass(scope.seat),)
        return (_pass(scope.seat), _use_of(table, scope.seat, str(scope.card), self.rule))

    def explain(self, table: Table, scope: Scope, action: Action) -> Refusal | None:
        return _cost_refusal(table, scope, self.rule) if isinstance(action, Use) else None

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        if isinstance(action, Use):
            _activate(ctx, scope, self.rule)

    def run(self, ctx: Context, scope: Scope) -> None:
        if not self.rule.optional and not _used_up(ctx, scope, self.rule):
            _activate(ctx, scope, self.rule)

    def prompt(self, scope: Scope) -> Text:
        return say(
            "{seat} may use {card}. {rule}", seat=scope.seat, card=scope.card, rule=self.rule.text()
        )


def triggered_by(table: Table, event: Event) -> list[Task]:
    """Return the abilities that an event sets off, in seat order from the turn's player."""
    tasks, monster = [], getattr(event, "monster", None)
    for seat in around(table, table.turn):
        player, own = table.players[seat], seat == event.seat
        if player.left or not (player.alive or own):
            continue
        for card, rule in active(table, seat, type(event), monster):
            scope = Scope(seat, card, event.seat, monster)
            if rule.who is (Who.OTHERS if own else Who.YOU) or not rule.applies(table, scope):
                continue
            if not (rule.unless_class and has_class(table, event.seat, rule.unless_class)):
                times = getattr(event, "amount", 1) if rule.repeat else 1
                tasks += [Task(Triggered(rule), scope)] * times
    return tasks
