"""What each card is worth to its holder, in levels, judged from its traits alone."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from munchkin_core import Rulebook
from munchkin_core.cards import Enhancer
from munchkin_core.effects import Ability, Adjust, Bonus, Deck, Ignores, On, RunBonus, Stat
from munchkin_core.extend import Modifier, Traits, Veto

STRENGTH: Final = 0.25
"""A lasting +1."""
GOLD: Final = 0.0005
"""A gold piece that is not yet sold."""
TREASURE: Final = 0.6
DOOR: Final = 0.25

_HANDICAPS: Final = (Stat.NO_ESCAPE, Stat.NO_HELP, Stat.NO_WIN)


def rules_strength(rules: Iterable[Modifier], unknown: float = 1.0) -> float:
    """Return the bonus that some rules are as good as; one that is new to us is ``unknown``."""
    return sum(_rule_strength(rule, unknown) * (0.5 if rule.when else 1) for rule in rules)


def _rule_strength(rule: Modifier, unknown: float) -> float:
    if isinstance(rule, Bonus):
        return rule.bonus
    if isinstance(rule, RunBonus):
        return rule.bonus * 0.4
    if isinstance(rule, Adjust):
        return rule.by * 0.7
    if isinstance(rule, Ability) or (isinstance(rule, On) and rule.optional):
        return 1.0
    if rule.drawback or isinstance(rule, Veto | Ignores) or rule.topic in _HANDICAPS:
        return -0.7
    return unknown


class Prices:
    """Each card's worth: ``active`` on the table, ``idle`` there (unequipped), and ``held``.

    ``lasts`` has the cards that stay on one's table, and ``use`` the bonus that each is as good as.
    """

    def __init__(self, book: Rulebook) -> None:
        self.use: dict[str, float] = {}
        self.active: dict[str, float] = {}
        self.idle: dict[str, float] = {}
        self.held: dict[str, float] = {}
        self.lasts: set[str] = set()
        for card, known in book.traits.items():
            if known.limit or (known.gear and known.gear.wearable):
                self.lasts.add(card)
            use = known.bonus + rules_strength(known.rules, -1 if "trap" in known.keywords else 1)
            if known.limit and not known.gear and not known.sticky:
                use = max(use, 0.5)
            held = _held(known, use, isinstance(book.cards[card], Enhancer))
            self.use[card], self.held[card] = use, held
            self.active[card] = STRENGTH * use + GOLD * known.gold + 0.04
            self.idle[card] = held + (-0.01 if known.played_from_table else 0.02)


def _held(known: Traits, use: float, enhancer: bool) -> float:
    gold = GOLD * known.gold
    if known.played_from_table:
        return gold + (0.1 * abs(known.bonus) or 0.3)
    if enhancer:
        return 0.15 + 0.05 * abs(known.bonus)
    if known.gear or known.limit or (known.bonus and not known.foe):
        return gold + 0.04 * max(use, 0)
    if known.foe:
        return 0.3 if known.foe.level <= 8 else 0.15
    if known.lifts_limits:
        return 0.1
    return 0.35 if known.deck is Deck.DOORS else 0.4


@lru_cache(maxsize=8)
def prices_of(book: Rulebook) -> Prices:
    """Return the prices of a game's cards."""
    return Prices(book)
