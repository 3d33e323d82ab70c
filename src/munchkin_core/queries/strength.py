"""Strength, line by line. Every total is a sum of these lines."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Final

from munchkin_core.model.rule import IGNORES, MULTIPLY
from munchkin_core.model.rulebook import HeldRule
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import Combat, Line
from munchkin_core.model.table import Table
from munchkin_core.model.terms import MONSTERS, PLAYERS, Stat
from munchkin_core.model.work import spend
from munchkin_core.queries.finding import find, has_keyword
from munchkin_core.queries.loadout import loadout_of
from munchkin_core.queries.monsters import enhancers_of, fight_of, monster_traits
from munchkin_core.queries.rules_in_force import (
    amounts,
    read_rule,
    rules_for,
    rules_of_monsters,
)
from munchkin_core.queries.steady import steady

_amount: Final = attrgetter("amount")
_STRONGEST: Final = 1_000_000_000
"""The most that multiplying can make of a strength."""


def _is_ignored(table: Table, line: Line, ignores: Sequence[HeldRule]) -> bool:
    """Return whether a line is a bonus from a card that one of its owner's ``Ignores`` names.

    An attachment is ignored together with its item. A penalty always counts.
    """
    traits, card = table.rulebook.traits, line.card or ""
    if not ignores or line.amount <= 0 or line.seat is None or card not in traits:
        return False
    cards = (card, dict(table.players[line.seat].attached).get(card, card))
    for held in ignores:
        which = held.rule.keyword
        if read_rule(table, line.seat, held, None) is not None and (
            any(has_keyword(table, part, which) for part in cards)
            if isinstance(which, str)
            else find(which, table, Scope(line.seat, held.card), cards)
        ):
            return True
    return False


def _multipliers(table: Table, seat: int, monster: str | None = None) -> list[HeldRule]:
    """Return each ``Multiply`` that holds for a player's strength, or for a monster's."""
    return [
        held
        for held in rules_for(table, seat, MULTIPLY, monster, True)
        if held.rule.monsters == bool(monster) and read_rule(table, seat, held, monster) is not None
    ]


def _multiples(rules: Iterable[HeldRule], lines: Sequence[Line], seat: int | None) -> list[Line]:
    """Return the line that each ``Multiply`` adds to some lines."""
    found, before = [], add_up(lines)
    for held in rules:
        after = max(-_STRONGEST, min(before * held.rule.times, _STRONGEST))
        found.append(Line("rule", after - before, held.card, seat))
        before = after
    return found


def _rule_lines(table: Table, seat: int, stat: Stat, ignores: Sequence[HeldRule]) -> list[Line]:
    lines = []
    if rules := rules_for(table, seat, stat, None, True):
        for held, amount in amounts(table, seat, rules):
            line = Line("rule", amount, held.card, seat)
            if not (held.is_own and _is_ignored(table, line, ignores)):
                lines.append(line)
    return lines


@steady
def _added_lines(table: Table, seat: int) -> tuple[Line, ...]:
    """Return a player's level, and what their cards and the rules add to it."""
    traits, ignores = table.rulebook.traits, rules_for(table, seat, IGNORES, None, True)
    level = Line("level", table.players[seat].level, None, seat)
    for change in _rule_lines(table, seat, Stat.FIGHTING_LEVEL, ignores):
        level = Line("level", level.amount + change.amount, change.card, seat)
    active = loadout_of(table, seat).active
    printed = [Line("card", bonus, card, seat) for card in active if (bonus := traits[card].bonus)]
    if ignores:
        printed = [line for line in printed if not _is_ignored(table, line, ignores)]
    return (level, *printed, *_rule_lines(table, seat, Stat.STRENGTH, ignores))


def player_lines(table: Table, seat: int, boosts: tuple[Line, ...] = ()) -> tuple[Line, ...]:
    """Return the lines that one player brings to the fight, or would bring to their next one.

    ``boosts`` are not among them, but a rule that multiplies the player's strength counts them.
    """
    lines = _added_lines(table, seat)
    if rules := _multipliers(table, seat):
        lines += tuple(_multiples(rules, lines + boosts, seat))
    return lines


def is_boost_ignored(table: Table, side: str, line: Line) -> bool:
    """Return whether a side's bonus does not count. A monster's ``Ignores`` covers everyone's."""
    if side != PLAYERS or line.seat is None:
        return False
    ignores = rules_for(table, line.seat, IGNORES) + rules_of_monsters(table, IGNORES)
    return _is_ignored(table, line, ignores)


def is_rule_bonus_ignored(table: Table, seat: int, card: str | None) -> bool:
    """Return whether a bonus that a card's rule gives to a player does not count."""
    ignores = rules_for(table, seat, IGNORES, as_fighter=True)
    rules = rules_for(table, seat, Stat.STRENGTH, as_fighter=True) if ignores else ()
    own = [held for held in rules if held.is_own and held.card == card]
    return any(
        _is_ignored(table, Line("rule", amount, card, seat), ignores)
        for _, amount in amounts(table, seat, own)
    )


def _boost_lines(table: Table, side: str) -> list[Line]:
    """Return a side's one-shots and paid bonuses."""
    lines = []
    for boosted, line in fight_of(table).boosts:
        spend(2, line.card)
        if boosted == side and not is_boost_ignored(table, side, line):
            lines.append(line)
    return lines


def monster_rule_lines(table: Table, monster: str, stat: Stat) -> list[Line]:
    """Return the lines that rules add to a monster's stat.

    A rule that holds for both players counts once, with its larger amount. A rule that one
    player has twice counts twice.
    """
    lines: dict[object, Line] = {}
    seats = fight_of(table).seats
    for seat in seats:
        met: dict[HeldRule, int] = {}
        for at, held in enumerate(rules_for(table, seat, stat, monster)):
            amount = read_rule(table, seat, held, monster) or 0
            key: object = at
            if len(seats) > 1:
                met[held] = times = met.get(held, 0) + 1
                key = (held.card, held.rule, times)
            if amount and abs(amount) > (abs(lines[key].amount) if key in lines else 0):
                lines[key] = Line("rule", amount, held.card, seat if held.is_own else None)
    return list(lines.values())


def _monster_lines(table: Table, fight: Combat, monster: str) -> list[Line]:
    """Return one monster's strength, which is never below 1."""
    lines = [Line("level", monster_traits(table, monster).level, monster)]
    for card in enhancers_of(fight, monster):
        lines.append(Line("card", table.rulebook.traits[card].bonus, card))
    lines += monster_rule_lines(table, monster, Stat.MONSTER_STRENGTH)
    rules: list[HeldRule] = []
    for seat in fight.seats:  # a rule that holds for both players counts once
        rules += [held for held in _multipliers(table, seat, monster) if held not in rules]
    if rules:
        lines += _multiples(rules, lines, None)
    if (strength := add_up(lines)) < 1:
        lines.append(Line("minimum", 1 - strength, monster))
    return lines


def fight_lines(
    table: Table, *, break_ties: bool = True
) -> tuple[tuple[Line, ...], tuple[Line, ...]]:
    """Return the lines of the players' side, and those of the monsters' side."""
    fight, boosts = fight_of(table), _boost_lines(table, PLAYERS)
    players: list[Line] = []
    monsters: list[Line] = []
    for seat in fight.seats:
        own = boosts if fight.helper is None else [line for line in boosts if line.seat == seat]
        players += player_lines(table, seat, tuple(own))
    players += boosts
    for monster in fight.monsters:
        monsters += _monster_lines(table, fight, monster)
    monsters += _boost_lines(table, MONSTERS)
    spend(5 + len(players) + len(monsters))
    if break_ties and add_up(players) == add_up(monsters):
        players += _tie_breakers(table)[:1]
    return tuple(players), tuple(monsters)


def _tie_breakers(table: Table) -> list[Line]:
    """Return a line of +1 for each rule by which the players win a tie.

    As a line, it keeps "the players win if they have more" true for everyone who reads a score.
    """
    return [
        Line("rule", 1, held.card, seat)
        for seat in fight_of(table).seats
        for held, amount in amounts(table, seat, rules_for(table, seat, Stat.WINS_TIES))
        if amount > 0
    ]


def add_up(lines: Iterable[Line]) -> int:
    """Return the sum of some lines."""
    return sum(map(_amount, lines))


def fight_strength(table: Table) -> tuple[int, int]:
    """Return the players' total and the monsters' total."""
    players, monsters = fight_lines(table)
    return add_up(players), add_up(monsters)


def strength_of(table: Table, seat: int) -> int:
    """Return the strength that a player has in the fight, or would have in their next one."""
    lines = player_lines(table, seat)
    spend(5 + len(lines))
    return add_up(lines)
