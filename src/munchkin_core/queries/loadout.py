"""A player's loadout: which of their cards count, their rules, and the limits that they fill."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple

from munchkin_core.model.card import Limit, is_big
from munchkin_core.model.rulebook import Rulebook, RulesByTopic, by_topic, hold
from munchkin_core.model.state import Lasting, Link
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Slot, Stat
from munchkin_core.model.work import CROWD, spend
from munchkin_core.queries.seats import fighting

_MOST_CACHED: Final = 512
_MADE_BIG: Final = Limit(Stat.BIG_ITEMS, given_away=True)
_HANDS: Final = Limit(Stat.HANDS, base=2)

_SLOT_LIMITS: Final[Mapping[str, tuple[Limit, int]]] = {
    Slot.HEADGEAR: (Limit(Stat.HEADGEAR), 1),
    Slot.ARMOR: (Limit(Stat.ARMOR), 1),
    Slot.FOOTGEAR: (Limit(Stat.FOOTGEAR), 1),
    Slot.ONE_HAND: (_HANDS, 1),
    Slot.TWO_HANDS: (_HANDS, 2),
}


def slot_limit(book: Rulebook, slot: str) -> tuple[Limit, int]:
    """Return a slot's limit, and how much of that limit an item in the slot takes up."""
    return _SLOT_LIMITS.get(slot) or (Limit(slot, base=book.slots[slot].base), 1)


class Load(NamedTuple):
    """The ``cards`` that count against a limit, and their total ``weight``."""

    limit: Limit
    cards: tuple[str, ...]
    weight: int
    is_slot: bool
    """Whether it limits what the player has equipped, and not what they have on the table."""


class Loadout(NamedTuple):
    """Everything that follows from the cards on one player's table."""

    active: tuple[str, ...]
    """The cards that count: all except unequipped items and their attachments."""
    cheated: frozenset[str]
    """The items whose limits an attachment lifts, and those that another card carries."""
    identities: Mapping[str, bool]
    """Maps the id of each class, race or other identity to whether its drawbacks count."""
    loads: Mapping[str, Load]
    """The loads, keyed by their limit's stat.

    The limits on the table come first, and then the slots.
    """
    rules: RulesByTopic
    """The table's rules, and then the player's own."""
    results: dict[object, tuple[object, Any]]
    """See ``steady.py``."""


def loadout_of(table: Table, seat: int, as_fighter: bool = False) -> Loadout:
    """Return a player's loadout.

    Rules that were left on the player for a fight are part of it only while they are in one, or
    with ``as_fighter``.

    It is cached by the arguments of ``_derive``, which reads nothing else. Each seat's last
    loadout is looked at first, which needs no hash. Random games run 3.6 times as fast with
    this cache (``tests/tools/benchmarks/caches.py``).
    """
    player, cache = table.players[seat], table.rulebook.loadout_cache
    lasting = player.lasting
    if lasting and not (as_fighter or fighting(table, seat)):
        lasting = tuple([left for left in lasting if left.span == "turn"])
    if len(player.in_play) > CROWD:
        spend(len(player.in_play) // 10)
    cards = (player.in_play, player.equipped, player.attached, player.carried, lasting)
    if cache is None:
        return _derive(table.rulebook, *cards)
    found: tuple[object, Loadout] | None = cache.get(seat)
    if found is None or found[0] != cards:
        if (found := cache.get(cards)) is None:
            if len(cache) >= _MOST_CACHED:
                cache.clear()
            found = cache[cards] = (cards, _derive(table.rulebook, *cards))
        cache[seat] = found = (cards, found[1])
    return found[1]


def _derive(
    book: Rulebook,
    in_play: tuple[str, ...],
    equipped: tuple[str, ...],
    attached: tuple[Link, ...],
    carried: tuple[Link, ...],
    lasting: tuple[Lasting, ...],
) -> Loadout:
    traits, worn = book.traits, set(equipped)
    active = [card for card in in_play if card in worn or not traits[card].gear]
    cheated: frozenset[str] = frozenset()
    if attached or carried:
        active += attachments_of(attached, active)
        lifted = [on for card, on in attached if traits[card].lifts_limits]
        cheated = frozenset((*lifted, *dict(carried)))
    loads = _loads(book, [card for card in in_play if card not in cheated], worn, attached)
    spared: set[str] = set()
    for card in in_play:
        if traits[card].spares_drawbacks:
            needs = traits[card].needs
            load = loads.get(needs.stat if needs else Stat.CLASSES)
            spared.update(load.cards if load and len(load.cards) == 1 else ())
    rules = [
        held
        for card in active
        if traits[card].rules
        for held in book.own_rules(card)
        if not (held.rule.drawback and card in spared)
    ]
    for left in lasting:
        if left.span != "later":
            rules += [hold(left.card or "", rule, is_own=True) for rule in left.rules]
    in_force = by_topic(rules)
    for topic, shared in book.table_rules.items():
        in_force[topic] = shared + in_force.get(topic, ())
    identities = {book.cards[c].id: c not in spared for c in in_play if traits[c].sort}
    return Loadout(tuple(active), cheated, identities, loads, in_force, {})


def limit_of(book: Rulebook, attached: Sequence[Link], card: str) -> Limit | None:
    """Return the limit that a card counts against. An attachment can make an item small or Big."""
    known = book.traits[card]
    if known.gear is None or not book.has_grants:
        return known.limit
    gained = {
        word for added, host in attached if host == card for word in book.traits[added].grants
    }
    if (big := is_big(known.gear, gained)) == known.gear.big:
        return known.limit
    if big:
        return known.limit or _MADE_BIG
    return None if known.limit and known.limit.stat == Stat.BIG_ITEMS else known.limit


def _loads(
    book: Rulebook, cards: list[str], equipped: set[str], attached: tuple[Link, ...]
) -> dict[str, Load]:
    loads: dict[str, Load] = {}

    def add(card: str, limit: Limit, weight: int, *, is_slot: bool) -> None:
        _, others, more, _ = loads.get(limit.stat) or (limit, (), 0, is_slot)
        loads[limit.stat] = Load(limit, (*others, card), more + weight, is_slot)

    for card in cards:
        if limit := limit_of(book, attached, card):
            add(card, limit, book.traits[card].weight, is_slot=False)
    for card in cards:
        if card in equipped and (gear := book.traits[card].gear) and gear.slot and not gear.stacks:
            add(card, *slot_limit(book, gear.slot), is_slot=True)
    return loads


def has_identity(table: Table, seat: int, card: str, *, drawback: bool = False) -> bool:
    """Return whether a player has a class, a race or another identity.

    To ask this on a card, write the condition ``HasClass``.

    Args:
        table: The game.
        seat: The player.
        card: The identity's full id, such as ``"fantasy/elf"``, with no copy number such as ``#2``.
        drawback: Whether you ask in order to apply a drawback. The identity then does not count if
            a card such as ``SuperMunchkin`` lifts its drawbacks.

    Returns:
        Whether any copy of the card is on the player's table. It is false if the game has no such
        identity.

    Example:
        >>> from munchkin_core.cards import CharacterClass, SuperMunchkin
        >>> from munchkin_core.extend import has_identity
        >>> from munchkin_core.testing import Seat, scenario
        >>> cards = [CharacterClass("cook"), SuperMunchkin("prodigy")]
        >>> state = scenario(Seat(in_play=cards), Seat())
        >>> has_identity(state, 0, "cook"), has_identity(state, 0, "cook", drawback=True)
        (True, False)
    """
    drawbacks_count = loadout_of(table, seat).identities.get(card)
    return drawbacks_count is not None and (drawbacks_count or not drawback)


def spare_items(table: Table, seat: int) -> list[str]:
    """Return the items on a player's table that are made to be equipped, and are not."""
    player, traits = table.players[seat], table.rulebook.traits
    return [
        card
        for card in player.in_play
        if (gear := traits[card].gear) and gear.wearable and card not in player.equipped
    ]


def attachments_of(links: Sequence[Link], cards: Sequence[str]) -> list[str]:
    """Return the cards that are attached to some cards, directly or through others."""
    found: list[str] = []
    while cards := [card for card, host in links if host in cards and card not in found]:
        found += cards
    return found


def with_attachments(table: Table, seat: int, cards: Sequence[str]) -> list[str]:
    """Return some of a player's cards, followed by the cards that are attached to them."""
    links = table.players[seat].attached
    return [*cards, *attachments_of(links, cards)] if links else [*cards]
