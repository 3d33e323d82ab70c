"""Finding the abilities that an event triggers."""

from munchkin_core.model.effect import Task
from munchkin_core.model.events import Event
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Who
from munchkin_core.queries.loadout import has_class
from munchkin_core.queries.rules_in_force import rules_for
from munchkin_core.queries.seats import around
from munchkin_core.rules.abilities import Triggered


def triggered_by(table: Table, event: Event) -> list[Task]:
    """Return the abilities that an event triggers, in seat order from the turn's player."""
    tasks, monster = [], getattr(event, "monster", None)
    for seat in around(table, table.turn):
        player, is_own = table.players[seat], seat == event.seat
        if player.left or not (player.alive or is_own):
            continue
        for card, rule, _ in rules_for(table, seat, type(event), monster):
            scope = Scope(seat, card, event.seat, monster)
            if rule.who is (Who.OTHERS if is_own else Who.YOU) or not rule.applies(table, scope):
                continue
            if not (rule.unless_class and has_class(table, event.seat, rule.unless_class)):
                times = getattr(event, "amount", 1) if rule.repeat else 1
                tasks += [Task(Triggered(rule), scope)] * times
    return tasks
