"""Finding the abilities that an event triggers."""

from typing import Final

from munchkin_core.model.activated import On
from munchkin_core.model.effect import Task
from munchkin_core.model.events import Event
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Table
from munchkin_core.model.work import spend
from munchkin_core.queries.listeners import (
    is_heard,
    is_heard_in_hands,
    listeners,
    moment_of_event,
    seats_with_rules,
)
from munchkin_core.rules.abilities import Triggered
from munchkin_core.rules.answers import chances_to_answer

_MOST_REPEATS: Final = 100


def triggered_by(table: Table, event: Event) -> list[Task]:
    """Return the abilities that an event triggers, in seat order from the turn's player.

    After them come the chances for cards in a hand.
    """
    heard = type(event)
    if not (
        is_heard(table, heard) and (seats := seats_with_rules(table, heard, event.seat, table.turn))
    ):
        return []
    tasks, moment = [], moment_of_event(event)
    for seat in seats:
        for one in listeners(table, seat, moment):
            rule = one.rule
            if isinstance(rule, On) and not one.is_hidden and rule.applies(table, one.scope):
                times = min(moment.amount, _MOST_REPEATS) if rule.repeat else 1
                spend(times // 4, one.scope.card)
                tasks += [Task(Triggered(rule), one.scope)] * times
    if is_heard_in_hands(table, heard):
        card = next((card for card in moment.cards if card in table.rulebook.cards), None)
        tasks += chances_to_answer(table, moment, Scope(event.seat, card, amount=moment.amount))
    return tasks
