"""A player's loadout: which of their cards count, their rules, and the limits that they fill."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from attrs import frozen

from munchkin_core.model.card import CLASS, Limit
from munchkin_core.model.rulebook import HeldRule, Rulebook, RulesByTopic, by_topic
from munchkin_core.model.state import Lasting, Link
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Slot, Stat
from munchkin_core.queries.seats import fighting

_MOST_CACHED: Final = 512
_HANDS: Final = Limit(Stat.HANDS, base=2)

SLOT_LIMITS: Final = {
    Slot.HEADGEAR: (Limit(Stat.HEADGEAR), 1),
    Slot.ARMOR: (Limit(Stat.ARMOR), 1),
    Slot.FOOTGEAR: (Limit(Stat.FOOTGEAR), 1),
    Slot.ONE_HAND: (_HANDS, 1),
    Slot.TWO_HANDS: (_HANDS, 2),
}
"""Maps each slot to its limit, and to how much of that limit an item in the slot takes up."""


class Load(NamedTuple):
    """The ``cards`` that count against a limit, and their total ``weight``."""

    limit: Limit
    cards: tuple[str, ...]
    weight: int
    is_slot: bool
    """Whether it limits what the player has equipped, and not what they have on the table."""


@frozen(kw_only=True)
class Loadout:
    """Everything that follows from the cards on one player's table."""

    active: tuple[str, ...]
    """The cards that count: all except unequipped items and their attachments."""
    cheated: frozenset[str]
    """The items whose limits an attachment lifts."""
    classes: tuple[str, ...]
    """The ids of the player's classes, without copy numbers."""
    has_no_drawbacks: bool
    """Whether a card lifts the drawbacks of the player's only class."""
    loads: Mapping[str, Load]
    """The loads, keyed by their limit's stat.

    The limits on the table come first, and then the slots.
    """
    rules: RulesByTopic


def loadout_of(table: Table, seat: int, *, as_fighter: bool = False) -> Loadout:
    """Return a player's loadout.

    Rules that were left on the player for a fight are part of it only while they are in one, or
    with ``as_fighter``.

    This is the one cache of the rules. Its key is the arguments of ``_derive``, which reads
    nothing else. Random games run 2.5 times as fast with it (``tests/tools/benchmarks/speed.py``).
    """
    player, book = table.players[seat], table.rulebook
    lasting = player.lasting
    if lasting and not (as_fighter or fighting(table, seat)):
        lasting = ()
    cards = (player.in_play, player.equipped, player.attached, lasting)
    cache = book.loadout_cache
    if cache is None:
        return _derive(book, *cards)
    loadout: Loadout | None = cache.get(cards)
    if loadout is None:
        if len(cache) >= _MOST_CACHED:
            cache.clear()
        loadout = cache[cards] = _derive(book, *cards)
    return loadout


def _derive(
    book: Rulebook,
    in_play: tuple[str, ...],
    equipped: tuple[str, ...],
    attached: tuple[Link, ...],
    lasting: tuple[Lasting, ...],
) -> Loadout:
    traits = book.traits
    active = [card for card in in_play if card in equipped or not traits[card].gear]
    active += [card for card, item in attached if item in equipped]
    cheated = frozenset(item for card, item in attached if traits[card].lifts_limits)
    classes = [c for c in in_play if (limit := traits[c].limit) and limit.stat == CLASS.stat]
    no_drawbacks = len(classes) == 1 and any(traits[card].spares_drawbacks for card in in_play)
    rules = [
        HeldRule(card, rule, is_own=True)
        for card in active
        for rule in traits[card].rules
        if not (rule.drawback and no_drawbacks and card in classes)
    ]
    rules += [
        HeldRule(left.card or "", rule, is_own=True)
        for left in lasting
        if left.span != "later"
        for rule in left.rules
    ]
    return Loadout(
        active=tuple(active),
        cheated=cheated,
        classes=tuple(book.cards[card].id for card in classes),
        has_no_drawbacks=no_drawbacks,
        loads=_loads(book, [card for card in in_play if card not in cheated], equipped),
        rules=by_topic(rules),
    )


def _loads(book: Rulebook, cards: list[str], equipped: tuple[str, ...]) -> dict[str, Load]:
    loads: dict[str, Load] = {}

    def add(card: str, limit: Limit, weight: int, *, is_slot: bool) -> None:
        old = loads.get(limit.stat) or Load(limit, (), 0, is_slot)
        loads[limit.stat] = Load(limit, (*old.cards, card), old.weight + weight, is_slot)

    for card in cards:
        known = book.traits[card]
        if known.limit:
            add(card, known.limit, known.weight, is_slot=False)
    for card in cards:
        if card in equipped and (gear := book.traits[card].gear) and gear.slot and not gear.stacks:
            add(card, *SLOT_LIMITS[gear.slot], is_slot=True)
    return loads


def count_cards(table: Table, seat: int, keyword: str) -> int:
    """Count a player's cards in play that have a keyword. An item must be equipped to count."""
    traits = table.rulebook.traits
    return sum(keyword in traits[card].keywords for card in loadout_of(table, seat).active)


def has_class(table: Table, seat: int, card: str, *, drawback: bool = False) -> bool:
    """Return whether a player has a class.

    For a ``drawback``, false if a card lifts its drawbacks.
    """
    loadout = loadout_of(table, seat)
    return card in loadout.classes and not (drawback and loadout.has_no_drawbacks)


def spare_items(table: Table, seat: int) -> list[str]:
    """Return the items on a player's table that are made to be equipped, and are not."""
    player, traits = table.players[seat], table.rulebook.traits
    unequipped = [card for card in player.in_play if card not in player.equipped]
    return [card for card in unequipped if (gear := traits[card].gear) and gear.wearable]


def with_attachments(table: Table, seat: int, cards: Sequence[str]) -> list[str]:
    """Return some of a player's cards, followed by the cards that are attached to them."""
    return [*cards, *(card for card, item in table.players[seat].attached if item in cards)]
