"""What being dealt a card does to the chance of winning.

The opening deal is random, so comparing the seats that were dealt a card with the rest is an
experiment. Counting what winners hold later would not be: they simply hold more.
"""

from typing import Final

from attrs import frozen

from munchkin_core.simulation._extras import needed
from munchkin_core.simulation._summary import Rate, Summary

FALSE_ALARMS: Final = 0.05
"""The most that the chance may be of any finding at all, if no card matters."""


@frozen
class CardEffect:
    """A card's ``effect``: the win rate of seats that were dealt it, less that of the others.

    ``wins`` counts the former, and ``low`` to ``high`` is the 95% interval for this card taken
    alone. It is a ``finding`` only if its ``p_value`` passes Holm's correction for all the cards.
    """

    card: str
    wins: Rate
    effect: float
    low: float
    high: float
    p_value: float
    finding: bool


def card_effects(summary: Summary) -> list[CardEffect]:
    """Return the effect of each card that some seats were dealt, the most helpful first.

    Copies count as one card. The test is the exact binomial one, which errs on the safe side
    for seats that share a game. Raises ``SetupError`` without the ``report`` extra.
    """
    stats = needed("scipy.stats", "report")
    seats = summary.won * len(summary.bots)
    usual = Rate(sum(rate.hits for rate in summary.wins_by_seat()), seats).share
    tested = sorted(
        (float(stats.binomtest(summary._dealt_and_won[card], dealt, usual).pvalue), card)
        for card, dealt in summary._dealt.items()
        if dealt < seats
    )
    effects, finding = [], True
    for rank, (p_value, card) in enumerate(tested):
        finding = finding and p_value <= FALSE_ALARMS / (len(tested) - rank)
        wins = Rate(summary._dealt_and_won[card], summary._dealt[card])
        others = 1 - wins.tries / seats  # all seats average ``usual``, which fixes the others' rate
        effect, low, high = (
            max(-1.0, min(1.0, (share - usual) / others)) for share in (wins.share, *wins.interval)
        )
        effects.append(CardEffect(card, wins, effect, low, high, p_value, finding))
    return sorted(effects, key=lambda each: (-each.effect, each.card))
