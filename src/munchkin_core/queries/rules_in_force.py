"""Which rules of the cards and of the table hold for a player, and what they add to a stat.

Nothing is stored, so a card that leaves play has nothing to undo.
"""

from collections.abc import Sequence
from contextvars import ContextVar
from typing import Final

from munchkin_core.model.rule import Adjustment, Topic
from munchkin_core.model.rulebook import HeldRule
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Table
from munchkin_core.model.work import spend
from munchkin_core.queries.loadout import loadout_of
from munchkin_core.queries.monsters import enhancers_of, original

_being_read: Final[ContextVar[tuple[tuple[int, HeldRule], ...]]] = ContextVar("rules", default=())
_DEEPEST: Final = 4
_FEW: Final = 4
"""So many rules or cards are too cheap to count."""


def rules_for(
    table: Table, seat: int, topic: Topic, monster: str | None = None, as_fighter: bool = False
) -> tuple[HeldRule, ...]:
    """Return a player's rules on a topic. Their conditions are not checked.

    They come from the table's rules, the player's own cards, shared cards, and the monsters that
    the player is fighting, in that order. If ``monster`` is given, the other monsters are left
    out. ``as_fighter`` is as for ``loadout_of``.
    """
    rules = loadout_of(table, seat, as_fighter).rules.get(topic, ())
    if table.shared:
        rules += rules_of_cards(table, table.shared, topic)
    if (fight := table.combat) and (seat == fight.fighter or seat == fight.helper):
        rules += rules_of_monsters(table, topic, monster)
    if len(rules) > _FEW:
        spend(len(rules), rules[-1].card)
    return rules


def rules_of_cards(table: Table, cards: Sequence[str], topic: Topic) -> tuple[HeldRule, ...]:
    """Return the rules of some cards on a topic."""
    if len(cards) > _FEW:
        spend(len(cards), cards[-1])
    return tuple([held for card in cards for held in table.rulebook.rules_of(card).get(topic, ())])


def rules_of_monsters(table: Table, topic: Topic, only: str | None = None) -> tuple[HeldRule, ...]:
    """Return the rules on a topic of the monsters and their enhancers, or of ``only`` one."""
    fight, book = table.combat, table.rulebook
    if not (fight and (fight.enhancers or topic in book.foe_topics)):
        return ()
    rules: list[HeldRule] = []
    for monster in fight.monsters:
        if only is None or only == monster:
            rules += book.rules_of(monster, original(fight, monster)).get(topic, ())
            if fight.enhancers:
                rules += rules_of_cards(table, enhancers_of(fight, monster), topic)
    return tuple(rules)


def read_rule(table: Table, seat: int, held: HeldRule, monster: str | None) -> int | None:
    """Return the amount of an adjustment, or ``None`` if it does not hold. Other rules give 0.

    A rule may read a number that it changes itself, as "+2 while you are losing" does. It then sees
    that number without itself. Code that is reached through more than four other rules is not run.
    """
    rule, scope = held.rule, Scope(seat, held.card, None, monster)
    if held.is_local:
        return rule.amount(table, scope) if rule.applies(table, scope) else None
    spend(1, held.card)
    outer = _being_read.get()
    if outer and ((seat, held) in outer or len(outer) > _DEEPEST):
        return None
    token = _being_read.set((*outer, (seat, held)))
    try:
        if not rule.applies(table, scope):
            return None
        return rule.amount(table, scope) if isinstance(rule, Adjustment) else 0
    finally:
        _being_read.reset(token)


def amounts(
    table: Table, seat: int, rules: Sequence[HeldRule], monster: str | None = None
) -> list[tuple[HeldRule, int]]:
    """Return the adjustments that add a nonzero amount for a player now, with their amounts.

    An adjustment with ``replaces`` cancels the adjustments of the player's own cards. If several
    have ``replaces``, only the last one counts.
    """
    found: list[tuple[HeldRule, int]] = []
    replacing = None
    for held in rules:
        if (amount := read_rule(table, seat, held, monster)) is not None:
            if held.rule.replaces:
                replacing = len(found)
            found.append((held, amount))
    if replacing is None:
        return [pair for pair in found if pair[1]] if found else found
    return [
        (held, amount)
        for at, (held, amount) in enumerate(found)
        if amount and (replacing == at or not (held.rule.replaces or held.is_own))
    ]


def total(table: Table, seat: int, stat: str, monster: str | None = None) -> int:
    """Return the amount that all the rules in force add to a player's stat.

    It counts the table rules, and the rules of the player's cards, of shared cards and of the
    monsters that the player is fighting. It leaves out the stat's base value, the printed bonuses
    of cards, and the changes of ``ChangeStat``. For the full value, use ``stat_of()``.

    Args:
        table: The game.
        seat: The player.
        stat: A ``Stat``, or the name of a stat or a slot that a set declares.
        monster: The id of a monster in the fight. The rules of the other monsters are then left
            out. With ``None``, the rules of all the monsters count.

    Returns:
        The sum, which can be negative. It is 0 if no rule adds to the stat. A yes-or-no stat is
        true if the sum is above 0.

    Example:
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.effects import Adjust
        >>> from munchkin_core.extend import Stat, stat_of, total
        >>> from munchkin_core.testing import Seat, scenario
        >>> bag = Item("bag", rules=[Adjust(Stat.HAND_LIMIT, 2)])
        >>> state = scenario(Seat(in_play=[bag]), Seat())
        >>> total(state, 0, Stat.HAND_LIMIT), stat_of(state, 0, Stat.HAND_LIMIT)
        (2, 7)
    """
    rules = rules_for(table, seat, stat, monster)
    return sum([amount for _, amount in amounts(table, seat, rules, monster)]) if rules else 0


def own_stat(table: Table, seat: int, stat: str) -> int:
    """Return the value of a stat or a slot that a set declares: its base, and every change."""
    info = table.rulebook.stats.get(stat) or table.rulebook.slots.get(stat)
    changed = dict(table.players[seat].counters).get(stat, 0)
    return max(0, (info.base if info else 0) + changed + total(table, seat, stat))
