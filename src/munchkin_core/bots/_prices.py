"""The value of each card to its holder, in levels, estimated from its traits alone."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from munchkin_core import Rulebook
from munchkin_core.effects import Ability, Adjust, Before, Bonus, Deck, Ignores, On, RunBonus, Stat
from munchkin_core.extend import Amount, Kind, Modifier, Traits, Veto

STRENGTH: Final = 0.25
"""The value of a permanent +1 to strength."""
GOLD: Final = 0.0005
"""The value of one gold piece on an item that is not yet sold."""
TREASURE: Final = 0.6
DOOR: Final = 0.25

_HANDICAPS: Final = (Stat.NO_ESCAPE, Stat.NO_HELP, Stat.NO_WIN)


def rules_strength(rules: Iterable[Modifier], unknown: float = 1.0) -> float:
    """Return the strength bonus that is worth as much as the rules.

    A rule of an unrecognised type counts as ``unknown``.
    """
    return sum(_rule_strength(rule, unknown) * (0.5 if rule.when else 1) for rule in rules)


def _number(number: int | Amount) -> float:
    """Return a number, or a guess at an amount."""
    return number if isinstance(number, int) else 2 * number.times / number.divided_by + number.plus


def _rule_strength(rule: Modifier, unknown: float) -> float:
    if isinstance(rule, Bonus):
        return _number(rule.bonus)
    if isinstance(rule, RunBonus):
        return _number(rule.bonus) * 0.4
    if isinstance(rule, Adjust):
        return _number(rule.by) * 0.7
    if isinstance(rule, Ability) or (isinstance(rule, On | Before) and rule.optional):
        return 1.0
    if rule.drawback or isinstance(rule, Veto | Ignores) or rule.topic in _HANDICAPS:
        return -0.7
    return unknown


class Prices:
    """Each card's value when it is ``active`` in play, ``unequipped`` in play, or ``held`` in hand.

    ``stays_in_play`` is the set of cards that stay in play after they are played. ``strength`` maps
    each card to the strength bonus that is worth as much as the card.
    """

    def __init__(self, book: Rulebook) -> None:
        self.strength: dict[str, float] = {}
        self.active: dict[str, float] = {}
        self.unequipped: dict[str, float] = {}
        self.held: dict[str, float] = {}
        self.stays_in_play: set[str] = set()
        for card, card_traits in book.traits.items():
            if card_traits.limit or (card_traits.gear and card_traits.gear.wearable):
                self.stays_in_play.add(card)
            strength = card_traits.bonus + rules_strength(
                card_traits.rules, -1 if card_traits.kind is Kind.TRAP else 1
            )
            if card_traits.limit and not card_traits.gear and not card_traits.sticky:
                strength = max(strength, 0.5)
            held = _held(card_traits, strength)
            self.strength[card], self.held[card] = strength, held
            self.active[card] = STRENGTH * strength + GOLD * card_traits.gold + 0.04
            self.unequipped[card] = held + (-0.01 if card_traits.played_from_table else 0.02)


def _held(card_traits: Traits, strength: float) -> float:
    gold = GOLD * card_traits.gold
    if card_traits.played_from_table:
        return gold + (0.1 * abs(card_traits.bonus) or 0.3)
    if card_traits.kind is Kind.ENHANCER:
        return 0.15 + 0.05 * abs(card_traits.bonus)
    has_rules = card_traits.kind is Kind.ATTACHMENT and card_traits.rules
    if (
        card_traits.gear
        or card_traits.limit
        or has_rules
        or (card_traits.bonus and not card_traits.foe)
    ):
        return gold + 0.04 * max(strength, 0)
    if card_traits.foe:
        return 0.3 if card_traits.foe.level <= 8 else 0.15
    if card_traits.lifts_limits:
        return 0.1
    return 0.35 if card_traits.deck is Deck.DOORS else 0.4


@lru_cache(maxsize=8)
def prices_of(book: Rulebook) -> Prices:
    """Return the prices of a game's cards."""
    return Prices(book)
