"""Both sides' strength, line by line."""

from operator import itemgetter
from typing import Any, Final

from munchkin_core.model.rule import MUTE
from munchkin_core.model.state import Line
from munchkin_core.model.table import Scope, Table, scope_of
from munchkin_core.model.terms import MONSTERS, PLAYERS, Stat
from munchkin_core.rules.kit import kit_of
from munchkin_core.rules.standing import (
    active,
    amounts,
    enhancers_of,
    fight_of,
    foe_of,
    total,
)

Row = tuple[Any, int, str | None, int | None]
"""The fields of a ``Line``. Sums are taken far more often than lines are shown."""

_AMOUNT: Final = itemgetter(1)


def _ignored(table: Table, seat: int) -> set[str]:
    return {
        rule.keyword
        for card, rule in active(table, seat, MUTE)
        if rule.applies(table, Scope(seat, card))
    }


def player_rows(table: Table, seat: int) -> list[Row]:
    """Return what one player brings to a fight."""
    player, kit = table.players[seat], kit_of(table, seat)
    level = player.level + total(table, seat, Stat.FIGHTING_LEVEL)
    traits = table.rulebook.traits
    rows: list[Row] = []
    for card in kit.active:
        if bonus := traits[card].bonus:
            rows.append(("card", bonus, card, seat))
    for card, amount in amounts(table, seat, Stat.STRENGTH):
        rows.append(("rule", amount, card, seat))
    if active(table, seat, MUTE):
        ignored = _ignored(table, seat)
        muted = [card for card in kit.active if ignored & traits[card].keywords]
        muted += [card for card, item in player.attached if item in muted]
        rows = [row for row in rows if row[2] not in muted or row[1] < 0]
    return [("level", level, None, seat), *rows]


def monster_modifiers(table: Table, monster: str, stat: Stat) -> list[tuple[str, int]]:
    """Return what changes a monster's stat. A rule counts once, even if both players match it."""
    found: dict[tuple[str, int], int] = {}
    for seat in fight_of(table).seats:
        for card, rule in active(table, seat, stat, monster):
            scope = scope_of(seat, card, None, monster)
            if rule.applies(table, scope):
                amount = rule.amount(table, scope)
                if abs(amount) > abs(found.get((card, id(rule)), 0)):
                    found[card, id(rule)] = amount
    return [(card, amount) for (card, _), amount in found.items()] if found else []


def monster_rows(table: Table, monster: str) -> list[Row]:
    """Return one monster's strength, which is never below 1."""
    traits = table.rulebook.traits
    rows: list[Row] = [("level", foe_of(table, monster).level, monster, None)]
    for card in enhancers_of(fight_of(table), monster):
        rows.append(("card", traits[card].bonus, card, None))
    for card, amount in monster_modifiers(table, monster, Stat.MONSTER_STRENGTH):
        rows.append(("rule", amount, card, None))
    if (strength := add_up(rows)) < 1:
        rows.append(("minimum", 1 - strength, monster, None))
    return rows


def fight_rows(table: Table) -> tuple[list[Row], list[Row]]:
    """Return the players' and the monsters' strength in the fight."""
    combat, traits = fight_of(table), table.rulebook.traits
    sides: dict[str, list[Row]] = {PLAYERS: [], MONSTERS: []}
    for seat in combat.seats:
        sides[PLAYERS] += player_rows(table, seat)
    for monster in combat.monsters:
        sides[MONSTERS] += monster_rows(table, monster)
    for side, line in combat.boosts:
        if side == PLAYERS and line.amount > 0 and line.card and line.card in traits:
            keywords = traits[line.card].keywords
            if any(keywords & _ignored(table, seat) for seat in combat.seats):
                continue
        sides[side].append((line.kind, line.amount, line.card, line.seat))
    return sides[PLAYERS], sides[MONSTERS]


def add_up(rows: list[Row]) -> int:
    """Return the sum of some lines."""
    return sum(map(_AMOUNT, rows))


def as_lines(rows: list[Row]) -> tuple[Line, ...]:
    """Return lines for showing."""
    return tuple(Line(*row) for row in rows)


def fight_strength(table: Table) -> tuple[int, int]:
    """Return the players' and the monsters' totals."""
    players, monsters = fight_rows(table)
    return add_up(players), add_up(monsters)
