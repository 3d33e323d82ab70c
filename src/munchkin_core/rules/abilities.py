"""Abilities: using one, its caps, and one that an event has triggered.

``engine/triggers.py`` finds the abilities that an event triggers.
"""

from collections.abc import Iterable, Sequence
from typing import Final, cast

from attrs import frozen

from munchkin_core.model.actions import Action, Pass, Use
from munchkin_core.model.activated import Ability, Activated, Listening, On
from munchkin_core.model.effect import Question
from munchkin_core.model.events import Used
from munchkin_core.model.marks import count_marks, mark_fight, mark_turn
from munchkin_core.model.move import Move
from munchkin_core.model.pieces import ALL
from munchkin_core.model.refusals import CANNOT_PAY, not_held, unknown_card
from munchkin_core.model.rule import ABILITY
from munchkin_core.model.rulebook import HeldRule
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Zone
from munchkin_core.model.words import Refusal, Text, refuse, say
from munchkin_core.model.work import spend
from munchkin_core.queries.listeners import held_rules, lies_where_it_works
from munchkin_core.queries.monsters import original
from munchkin_core.rules.who_may_act import timing_refusal

_USED_UP: Final = refuse("used_up", "You have used that ability as often as it allows.")


def _printed_card(table: Table, card: str) -> str:
    """Return the card whose abilities a card has: for a twin, the monster that it copies."""
    return original(table.combat, card) if table.combat else card


def _rule_name(table: Table, card: str, rule: Activated) -> str:
    """Return a name that tells a rule from the other rules of its card."""
    rules = table.rulebook.activated.get(_printed_card(table, card), ())
    spend(len(rules) // 4, card)
    namesakes = [other for other in rules if other.label == rule.label]
    return f"{rule.label}:{namesakes.index(rule)}" if rule in namesakes[1:] else rule.label


def rule_key(table: Table, scope: Scope, rule: Activated) -> str:
    """Return a key for one rule of one card, as one player has it."""
    return f"{scope.seat}:{scope.card}:{_rule_name(table, str(scope.card), rule)}"


def _cap_key(table: Table, card: str, rule: Activated) -> str:
    """Return the key of the marks that count the uses of an ability.

    Each card has its own count. The exception is a card that makes up the character, such as a
    class: its copies share one count, so playing another copy does not reset it.
    """
    book = table.rulebook
    known = book.traits.get(card)
    shares_count = known and known.limit and not known.gear
    return f"{book.cards[card].id if shares_count else card}:{_rule_name(table, card, rule)}"


def is_used_up(table: Table, scope: Scope, rule: Activated, planned: int = 0) -> bool:
    """Return whether a rule has reached a cap, or would have after some ``planned`` uses."""
    if rule.per_turn is None and rule.per_fight is None:
        return False
    in_fight = table.combat.marks if table.combat else ()
    return any(
        count_marks(marks, scope.seat, _cap_key(table, str(scope.card), rule)) + planned >= cap
        for marks, cap in ((table.marks, rule.per_turn), (in_fight, rule.per_fight))
        if cap is not None
    )


def _activation_refusal(table: Table, scope: Scope, rule: Activated) -> Refusal | None:
    if is_used_up(table, scope, rule):
        return _USED_UP
    if refusal := rule.effect.refusal(table, scope):
        return refusal
    return None if rule.cost is None or rule.cost.payable(table, scope) else CANNOT_PAY


def ability_refusal(table: Table, scope: Scope, rule: Activated) -> Refusal | None:
    """Refuse an ability because of its condition, its cap, its effect or its cost."""
    unmet = rule.when and rule.when.refuse_unless_met(table, scope)
    return unmet or _activation_refusal(table, scope, rule)


def activate(ctx: Context, scope: Scope, rule: Activated) -> None:
    """Count a use of a rule, and queue its cost and its effect.

    A rule that nobody chose is silent if it changes nothing, unless it comes out of a hand.
    """
    key = _cap_key(ctx, str(scope.card), rule)
    if rule.per_turn is not None:
        mark_turn(ctx, scope.seat, key)
    if rule.per_fight is not None:
        mark_fight(ctx, scope.seat, key)
    is_told = rule.optional or rule.works_from is Zone.HAND
    emit = ctx.emit if is_told else ctx.emit_if_it_matters
    emit(Used(scope.seat, str(scope.card), rule.label))
    ctx.pay(scope, rule.cost, rule.effect)


def _needs_name(table: Table, card: str) -> bool:
    """Return whether a card has more than one ability, so that a ``Use`` must name one."""
    named = table.rulebook.abilities(_printed_card(table, card))
    return len(named) > 1 or any(len(namesakes) > 1 for namesakes in named.values())


def use_of(table: Table, seat: int, card: str, rule: Activated) -> Use:
    """Return the action that uses a rule of a card, in the form that is listed."""
    return Use(seat, card, rule.label if _needs_name(table, card) else None)


def as_listed(table: Table, use: Use) -> Use:
    """Return a ``Use`` without the ability's name, if its card has only that ability."""
    is_known = use.ability in table.rulebook.abilities(_printed_card(table, use.card))
    return Use(use.seat, use.card) if is_known and not _needs_name(table, use.card) else use


def _uses(table: Table, seat: int) -> Iterable[Use]:
    """Return the actions that use those of a player's abilities whose time it is."""
    uses: dict[Use, None] = {}
    for held in held_rules(table, seat, ABILITY):
        if not timing_refusal(table, seat, held.rule.timing):
            uses[use_of(table, seat, held.card, held.rule)] = None
    return uses


def _on_its_card(table: Table, use: Use) -> list[Ability]:
    """Return the abilities that the player has from the card of a ``Use``."""
    return [held.rule for held in held_rules(table, use.seat, ABILITY) if held.card == use.card]


def _meant(table: Table, use: Use) -> Ability | None:
    """Return the first ability that a ``Use`` names."""
    needs_name = _needs_name(table, use.card)
    for rule in _on_its_card(table, use):
        if use.ability == (rule.label if needs_name else None):
            return rule
    return None


def _use_refusal(table: Table, use: Use) -> Refusal | None:
    seat, card = use.seat, use.card
    if rule := _meant(table, use):
        refusal = timing_refusal(table, seat, rule.timing)
        return refusal or ability_refusal(table, Scope(seat, card), rule)
    if names := dict.fromkeys(rule.label for rule in _on_its_card(table, use)):
        return refuse(
            "unknown_ability", "Name one of the abilities of {card}: {names}.",
            card=card, names=", ".join(names),
        )  # fmt: skip
    if card in table.players[seat].in_play:
        return refuse("unknown_ability", "{card} has no ability to use now.", card=card)
    book = table.rulebook
    return not_held(card) if card in book.cards or book.abilities(card) else unknown_card(card)


def _use(ctx: Context, use: Use) -> None:
    activate(ctx, Scope(use.seat, use.card), cast(Ability, _meant(ctx, use)))


USE: Final = Move(action=Use, candidates=_uses, refusal=_use_refusal, perform=_use)


def has_moved(table: Table, scope: Scope, rule: Listening) -> bool:
    """Return whether a rule works from outside play, and its card is no longer there."""
    held = HeldRule(str(scope.card), rule)
    is_card = held.card in table.rulebook.cards
    return bool(rule.works_from and is_card) and not lies_where_it_works(table, scope.seat, held)


@frozen
class Triggered(Question):
    """An ability that an event has triggered. If it is optional, its holder is asked."""

    public = ALL
    kind = "may"
    rule: On

    def _is_live(self, table: Table, scope: Scope) -> bool:
        return not (is_used_up(table, scope, self.rule) or has_moved(table, scope, self.rule))

    def is_open(self, table: Table, scope: Scope) -> bool:
        return self.rule.optional and self._is_live(table, scope)

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        if _activation_refusal(table, scope, self.rule):
            return (Pass(scope.seat),)
        return (Pass(scope.seat), use_of(table, scope.seat, str(scope.card), self.rule))

    def explain(self, table: Table, scope: Scope, action: Action) -> Refusal | None:
        return _activation_refusal(table, scope, self.rule) if isinstance(action, Use) else None

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        if isinstance(action, Use):
            activate(ctx, scope, self.rule)

    def run(self, ctx: Context, scope: Scope) -> None:
        if not self.rule.optional and self._is_live(ctx, scope):
            activate(ctx, scope, self.rule)

    def prompt(self, scope: Scope) -> Text:
        to_you = say("You may use {card}. {rule}", card=scope.card, rule=self.rule.text())
        return say(
            "{seat} may use {card}. {rule}",
            seat=scope.seat, card=scope.card, rule=self.rule.text(), to_you=to_you,
        )  # fmt: skip
