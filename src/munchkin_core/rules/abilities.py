"""Abilities: using one, its cost and its caps, and one that an event has triggered.

``engine/triggers.py`` finds the abilities that an event triggers.
"""

from collections.abc import Sequence
from typing import Final

from attrs import frozen

from munchkin_core.model.actions import Action, Pass, Use
from munchkin_core.model.effect import Question
from munchkin_core.model.events import Used
from munchkin_core.model.marks import count_marks, mark_fight, mark_turn
from munchkin_core.model.move import Move
from munchkin_core.model.pieces import ALL
from munchkin_core.model.refusals import CANNOT_PAY, not_held, unknown_card, unmet
from munchkin_core.model.rule import ABILITY, Ability, Activated, On
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.words import Refusal, Text, refuse, say
from munchkin_core.queries.monsters import original
from munchkin_core.queries.rules_in_force import rules_for
from munchkin_core.rules.who_may_act import acting_scope, timing_refusal

_USED_UP: Final = refuse("used_up", "You have used that ability as often as it allows.")


def _printed_card(table: Table, card: str) -> str:
    """Return the card whose abilities a card has: for a twin, the monster that it copies."""
    return original(table.combat, card) if table.combat else card


def _cap_key(table: Table, card: str, rule: Activated) -> str:
    """Return the key of the marks that count the uses of an ability.

    Each card has its own count. The exception is a card that makes up the character, such as a
    class: its copies share one count, so playing another copy does not reset it.
    """
    book = table.rulebook
    known = book.traits.get(card)
    shares_count = known and known.limit and not known.gear
    key = f"{book.cards[card].id if shares_count else card}:{rule.label}"
    rules = book.activated.get(_printed_card(table, card), ())
    namesakes = [other for other in rules if other.label == rule.label]
    return f"{key}:{namesakes.index(rule)}" if rule in namesakes[1:] else key


def _is_used_up(table: Table, scope: Scope, rule: Activated) -> bool:
    in_fight = table.combat.marks if table.combat else ()
    return any(
        count_marks(marks, scope.seat, _cap_key(table, str(scope.card), rule)) >= cap
        for marks, cap in ((table.marks, rule.per_turn), (in_fight, rule.per_fight))
        if cap is not None
    )


def _activation_refusal(table: Table, scope: Scope, rule: Activated) -> Refusal | None:
    if _is_used_up(table, scope, rule):
        return _USED_UP
    if refusal := rule.effect.refusal(table, scope):
        return refusal
    return None if rule.cost is None or rule.cost.payable(table, scope) else CANNOT_PAY


def ability_refusal(table: Table, scope: Scope, rule: Activated) -> Refusal | None:
    """Refuse an ability because of its condition, its cap, its effect or its cost."""
    return unmet(rule.when, table, scope) or _activation_refusal(table, scope, rule)


def _activate(ctx: Context, scope: Scope, rule: Activated) -> None:
    key = _cap_key(ctx, str(scope.card), rule)
    if rule.per_turn is not None:
        mark_turn(ctx, scope.seat, key)
    if rule.per_fight is not None:
        mark_fight(ctx, scope.seat, key)
    ctx.emit(Used(scope.seat, str(scope.card), rule.label))
    ctx.then(scope, rule.cost, rule.effect)


def _names(table: Table, card: str) -> list[str]:
    return [rule.label for rule in table.rulebook.abilities(_printed_card(table, card))]


def _use_of(table: Table, seat: int, card: str, rule: Activated) -> Use:
    return Use(seat, card, rule.label if len(_names(table, card)) > 1 else None)


def as_listed(table: Table, use: Use) -> Use:
    """Return a ``Use`` without the ability's name, if its card has only that ability."""
    return Use(use.seat, use.card) if _names(table, use.card) == [use.ability] else use


def abilities_of(table: Table, seat: int) -> dict[Use, Ability]:
    """Return a player's abilities, each under the action that uses it."""
    abilities: dict[Use, Ability] = {}
    for held in rules_for(table, seat, ABILITY):
        abilities.setdefault(_use_of(table, seat, held.card, held.rule), held.rule)
    return abilities


def _use_refusal(table: Table, use: Use) -> Refusal | None:
    seat, card, abilities = use.seat, use.card, abilities_of(table, use.seat)
    if rule := abilities.get(use):
        return timing_refusal(table, seat, rule.timing) or ability_refusal(
            table, acting_scope(table, seat, card), rule
        )
    if names := [rule.label for other, rule in abilities.items() if other.card == card]:
        return refuse(
            "unknown_ability", "Name one of the abilities of {card}: {names}.",
            card=card, names=", ".join(names),
        )  # fmt: skip
    if card in table.players[seat].in_play:
        return refuse("unknown_ability", "{card} has no ability to use now.", card=card)
    book = table.rulebook
    return not_held(card) if card in book.cards or book.abilities(card) else unknown_card(card)


def _use(ctx: Context, use: Use) -> None:
    _activate(ctx, acting_scope(ctx, use.seat, use.card), abilities_of(ctx, use.seat)[use])


USE: Final = Move(action=Use, candidates=abilities_of, refusal=_use_refusal, perform=_use)


@frozen
class Triggered(Question):
    """An ability that an event has triggered. If it is optional, its holder is asked."""

    public = ALL
    kind = "may"
    rule: On

    def is_open(self, table: Table, scope: Scope) -> bool:
        return self.rule.optional and not _is_used_up(table, scope, self.rule)

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        if _activation_refusal(table, scope, self.rule):
            return (Pass(scope.seat),)
        return (Pass(scope.seat), _use_of(table, scope.seat, str(scope.card), self.rule))

    def explain(self, table: Table, scope: Scope, action: Action) -> Refusal | None:
        return _activation_refusal(table, scope, self.rule) if isinstance(action, Use) else None

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        if isinstance(action, Use):
            _activate(ctx, scope, self.rule)

    def run(self, ctx: Context, scope: Scope) -> None:
        if not self.rule.optional and not _is_used_up(ctx, scope, self.rule):
            _activate(ctx, scope, self.rule)

    def prompt(self, scope: Scope) -> Text:
        return say(
            "{seat} may use {card}. {rule}", seat=scope.seat, card=scope.card, rule=self.rule.text()
        )
