"""Standing modifiers: which ones hold for a player, and what they add up to.

They come from the table's rules, then his own cards, then shared cards, then the monsters that
he is fighting. Nothing is stored, so no card has anything to undo.
"""

from operator import itemgetter
from typing import Final, cast

from munchkin_core.model.card import Foe
from munchkin_core.model.rule import Adjustment, Topic
from munchkin_core.model.rulebook import Held
from munchkin_core.model.state import Combat
from munchkin_core.model.table import Table, scope_of
from munchkin_core.rules.kit import kit_of

_AMOUNT: Final = itemgetter(1)


def fight_of(table: Table) -> Combat:
    """Return the fight, where the caller knows that there is one."""
    assert table.combat is not None
    return table.combat


def original(combat: Combat, monster: str) -> str:
    """Return the card that a twin copies; any other monster is its own original."""
    for twin, copied in combat.twins:
        if twin == monster:
            return copied
    return monster


def foe_of(table: Table, monster: str) -> Foe:
    """Return what a monster in the fight is."""
    return cast(Foe, table.rulebook.traits[original(fight_of(table), monster)].foe)


def enhancers_of(combat: Combat, monster: str) -> list[str]:
    """Return the enhancers on a monster, which it shares with its twins."""
    if not combat.enhancers:
        return []
    copied = original(combat, monster)
    return [card for card, host in combat.enhancers if host == copied]


def monster_rules(table: Table, combat: Combat, monster: str, topic: Topic) -> tuple[Held, ...]:
    """Return a monster's rules on a topic, and those of its enhancers."""
    book = table.rulebook
    copied = original(combat, monster) if combat.twins else monster
    held = book.foe_rules[copied].get(topic, ())
    if held and copied != monster:
        held = tuple((monster, rule) for _, rule in held)
    for card, host in combat.enhancers:
        if host == copied:
            held += book.card_rules[card].get(topic, ())
    return held


def monsters_have(table: Table, combat: Combat, topic: Topic) -> bool:
    """Say whether any card in the fight has a rule on a topic."""
    bearers = table.rulebook.foe_topics.get(topic)
    return bearers is not None and not bearers.isdisjoint(combat.cards)


def in_force(table: Table, topic: Topic) -> bool:
    """Say, at little cost, whether anyone might have a rule on a topic. Most have none."""
    if table.shared or (table.combat and monsters_have(table, table.combat, topic)):
        return True
    held = topic in table.rulebook.held_topics
    for seat, player in enumerate(table.players):
        if (held or player.lasting) and topic in kit_of(table, seat).rules:
            return True
    return False


def active(table: Table, seat: int, topic: Topic, monster: str | None = None) -> tuple[Held, ...]:
    """Return the rules on a topic for a player; of the monsters, only ``monster`` if given."""
    try:  # as kit_of does; this is the engine's most frequent call
        held: tuple[Held, ...] = table.players[seat]._kit.rules.get(topic, ())
    except AttributeError:
        held = kit_of(table, seat).rules.get(topic, ())
    if table.shared:
        for card in table.shared:
            held += table.rulebook.card_rules[card].get(topic, ())
    combat = table.combat
    if combat is None or (seat != combat.fighter and seat != combat.helper):
        return held
    bearers = table.rulebook.foe_topics.get(topic)
    if bearers and not bearers.isdisjoint(combat.cards):
        for foe in combat.monsters:
            if monster is None or foe == monster:
                held += monster_rules(table, combat, foe, topic)
    return held


def amounts(
    table: Table, seat: int, stat: str, monster: str | None = None
) -> list[tuple[str, int]]:
    """Return each card that changes a player's stat now, and by how much."""
    held = active(table, seat, stat, monster)
    return _amounts(table, seat, held, monster) if held else []


def _amounts(
    table: Table, seat: int, held: tuple[Held, ...], monster: str | None
) -> list[tuple[str, int]]:
    found: list[tuple[str, Adjustment, int]] = []
    replacing = None
    for card, rule in held:
        scope = scope_of(seat, card, None, monster)
        if rule.when is None or rule.when.holds(table, scope):
            found.append((card, rule, rule.amount(table, scope)))
            if rule.replaces:
                replacing = found[-1]
    if replacing:
        own = kit_of(table, seat).own
        found = [f for f in found if f is replacing or not (f[1].replaces or f[:2] in own)]
    return [(card, amount) for card, _, amount in found if amount]


def total(table: Table, seat: int, stat: str, monster: str | None = None) -> int:
    """Return what all standing modifiers add to a player's stat."""
    held = active(table, seat, stat, monster)
    return sum(map(_AMOUNT, _amounts(table, seat, held, monster))) if held else 0


def count_cards(table: Table, seat: int, keyword: str) -> int:
    """Count a player's cards in play with a keyword. An item counts only if it is equipped."""
    traits = table.rulebook.traits
    return sum(keyword in traits[card].keywords for card in kit_of(table, seat).active)


def has_class(table: Table, seat: int, card: str, *, drawback: bool = False) -> bool:
    """Say whether a player is of a class; for a ``drawback``, not if he is spared those."""
    kit = kit_of(table, seat)
    return card in kit.classes and not (drawback and kit.spared)
