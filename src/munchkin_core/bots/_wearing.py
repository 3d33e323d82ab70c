"""What an item would add to a player's strength, beside the items that they already wear."""

from math import fsum
from typing import Final

from munchkin_core import Rulebook
from munchkin_core.bots._prices import GOLD, STRENGTH, prices_of
from munchkin_core.effects import Slot
from munchkin_core.parts import Player, PlayerView

_HANDS: Final = (Slot.ONE_HAND, Slot.TWO_HANDS)


def share_slot(book: Rulebook, card: str, other: str) -> bool:
    """Return whether two items need the same slot."""
    first, second = book.traits[card].gear, book.traits[other].gear
    if not (first and second and first.slot) or second.stacks:
        return False
    return first.slot == second.slot or (first.slot in _HANDS and second.slot in _HANDS)


def may_use(book: Rulebook, card: str, player: Player | PlayerView) -> bool:
    """Return whether an item's class and sex limits seem to let a player use it."""
    gear = book.traits[card].gear
    if gear is None or card in dict(player.attached).values():
        return True
    is_for_them = not gear.for_class or any(
        book.cards[own].id == gear.for_class for own in player.in_play
    )
    return is_for_them and gear.sex in (None, player.sex)


def _displaced(book: Rulebook, card: str, player: Player | PlayerView) -> set[str]:
    """Return the worn items that would most likely have to make room for an item."""
    traits, strength = book.traits, prices_of(book).strength
    gear, limit = traits[card].gear, traits[card].limit
    worn = [old for old in player.equipped if share_slot(book, card, old)]
    if gear and gear.slot == Slot.ONE_HAND:
        is_full = len(worn) > 1 or any((g := traits[o].gear) and g.slot != gear.slot for o in worn)
        worn = [min(worn, key=strength.__getitem__)] if is_full else []
    return {*worn, *[old for old in player.equipped if limit and traits[old].limit == limit][:1]}


def gain(book: Rulebook, card: str, player: Player | PlayerView) -> float:
    """Return what a new card would be worth to a player, in levels."""
    prices, known = prices_of(book), book.traits[card]
    if card not in prices.stays_in_play:
        return prices.held[card]
    if not known.gear:
        return prices.active[card]
    lost = fsum([prices.strength[old] for old in _displaced(book, card, player)])
    more = (prices.strength[card] - lost) * may_use(book, card, player)
    return max(prices.held[card], GOLD * known.gold + STRENGTH * more)
