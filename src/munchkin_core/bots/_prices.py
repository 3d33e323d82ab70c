"""The value of each card to its holder, in levels, estimated from its traits alone."""

from collections.abc import Iterable
from functools import lru_cache
from math import fsum
from typing import Final

from munchkin_core import Rulebook
from munchkin_core.cards import Enhancer, OneShot
from munchkin_core.effects import (
    Ability,
    Adjust,
    Before,
    Bonus,
    Death,
    Deck,
    Ignores,
    LoseLevels,
    On,
    RunBonus,
    Stat,
    Timing,
)
from munchkin_core.extend import Amount, Card, Effect, Kind, Modifier, Traits, Veto, walk

STRENGTH: Final = 0.2
"""The value of a permanent +1 to strength."""
LEVEL: Final = 1.0
"""What a bought level is worth."""
GOLD: Final = 0.0005
"""The value of one gold piece on an item that is not yet sold."""
TREASURE: Final = 0.9
DOOR: Final = 0.25
BOOST: Final = 0.08
"""The value of +1 for one fight, kept for a fight that decides the game."""
SPOILER: Final = 0.08
"""The value of +1 that can only be given to a monster."""

_HANDICAPS: Final = (Stat.NO_ESCAPE, Stat.NO_HELP, Stat.NO_WIN)
_SCORE_TOPICS: Final = (Stat.STRENGTH, Stat.MONSTER_STRENGTH, Stat.FIGHTING_LEVEL)


def rules_strength(rules: Iterable[Modifier], unknown: float = 1.0) -> float:
    """Return the strength bonus that is worth as much as the rules.

    A rule of an unrecognised type counts as ``unknown``.
    """
    return fsum([_rule_strength(rule, unknown) * (0.5 if rule.when else 1) for rule in rules])


def _number(number: int | Amount) -> float:
    """Return a number, or a guess at an amount."""
    return number if isinstance(number, int) else 2 * number.times / number.divided_by + number.plus


def _rule_strength(rule: Modifier, unknown: float) -> float:
    if isinstance(rule, Bonus):
        return _number(rule.bonus)
    if isinstance(rule, RunBonus):
        return _number(rule.bonus) * 0.4
    if isinstance(rule, Adjust):
        return min(_number(rule.by), 3) * 0.7
    if isinstance(rule, Ability) or (isinstance(rule, On | Before) and rule.optional):
        return 1.0
    if rule.drawback or isinstance(rule, Veto | Ignores) or rule.topic in _HANDICAPS:
        return -0.7
    return unknown


def _harm(bad_stuff: Effect | None) -> float:
    """Return a guess at the levels that Bad Stuff costs."""
    parts = [*walk(bad_stuff)]
    levels = [_number(part.count) for part in parts if isinstance(part, LoseLevels)]
    return max(0.7 * bool(parts), 2.0 * any(isinstance(part, Death) for part in parts), *levels)


def _is_plain_bonus(card: Card) -> bool:
    """Return whether playing a card changes the score of a fight by just its printed bonus."""
    if type(card) is OneShot:
        return bool(card.bonus) and card.cost is None
    return type(card) is Enhancer and not any(rule.topic in _SCORE_TOPICS for rule in card.rules)


def _is_kept_for_later(card: Card) -> bool:
    """Return whether playing a card on your own turn would only put it on the table, face up."""
    if not isinstance(card, OneShot):
        return False
    timings = card.timing if isinstance(card.timing, tuple) else (card.timing,)
    return Timing.ANY not in timings and Timing.OWN_TURN not in timings


class Prices:
    """Each card's value when it is ``active`` in play, ``unequipped`` in play, or ``held`` in hand.

    ``strength`` maps each card to the strength bonus that is worth as much as the card, and
    ``harm`` each monster to the cost of its Bad Stuff. The cards of ``stays_in_play`` stay on the
    table when they are played, and those of ``plain_bonuses`` need no trial in a fight.
    """

    def __init__(self, book: Rulebook) -> None:
        self.strength: dict[str, float] = {}
        self.active: dict[str, float] = {}
        self.unequipped: dict[str, float] = {}
        self.held: dict[str, float] = {}
        self.harm: dict[str, float] = {}
        self.stays_in_play: set[str] = set()
        self.plain_bonuses = {name for name, card in book.cards.items() if _is_plain_bonus(card)}
        self.kept_for_later = {name for name, c in book.cards.items() if _is_kept_for_later(c)}
        for card, known in book.traits.items():
            if known.limit or (known.gear and known.gear.wearable):
                self.stays_in_play.add(card)
            if known.foe:
                self.harm[card] = _harm(known.foe.bad_stuff)
            strength = known.bonus + rules_strength(
                known.rules, -1 if known.kind is Kind.TRAP else 1
            )
            if known.limit and not known.gear and not known.sticky:
                strength = max(strength, 0.5)
            held = _held(known, strength)
            self.strength[card], self.held[card] = strength, held
            self.active[card] = STRENGTH * strength + GOLD * known.gold + 0.04
            self.unequipped[card] = held + (-0.01 if known.played_from_table else 0.02)


def _held(known: Traits, strength: float) -> float:
    gold = GOLD * known.gold
    if known.played_from_table:
        return gold + (BOOST * abs(known.bonus) or 0.3)
    if known.kind is Kind.ENHANCER:
        return 0.15 + SPOILER * abs(known.bonus)
    if known.kind is Kind.LEVEL_UP:
        return LEVEL
    has_rules = known.kind is Kind.ATTACHMENT and known.rules
    if known.gear or known.limit or has_rules or (known.bonus and not known.foe):
        return gold + 0.03 * max(strength, 0)
    if known.foe:
        return 1.2 - 0.01 * min(known.foe.level, 20)  # a fight whenever one is wanted
    if known.lifts_limits:
        return 0.1
    return 0.3 if known.deck is Deck.DOORS else 0.45


@lru_cache(maxsize=8)
def prices_of(book: Rulebook) -> Prices:
    """Return the prices of a game's cards."""
    return Prices(book)
