"""How a card in the opening hand changes the chance of winning.

The opening deal is random, so comparing the seats that were dealt a card with the other seats is a
randomised experiment. Counting the cards that winners hold later would be biased, because winners
hold more cards.
"""

from attrs import frozen

from munchkin_core.simulation._extras import import_extra
from munchkin_core.simulation._rates import FALSE_POSITIVE_RATE, Rate
from munchkin_core.simulation._summary import Summary


@frozen
class CardEffect:
    """A card's ``effect``: the win rate of seats that were dealt it, minus that of other seats.

    ``wins`` is the win rate of the seats that were dealt the card. ``low`` to ``high`` is the
    effect's 95% interval, for this card alone. ``finding`` is true only if ``p_value`` passes
    Holm's correction over all the cards.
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

    Copies count as one card. It uses the exact binomial test, which is conservative for seats that
    share a game. Raises ``SetupError`` if the ``report`` extra is not installed.
    """
    stats = import_extra("scipy.stats", "report")
    seats = summary.won * len(summary.bots)
    overall = Rate(sum(rate.hits for rate in summary.wins_by_seat()), seats).share
    tested = sorted(
        (float(stats.binomtest(summary._dealt_and_won[card], dealt, overall).pvalue), card)
        for card, dealt in summary._dealt.items()
        if dealt < seats
    )
    effects, finding = [], True
    for rank, (p_value, card) in enumerate(tested):
        finding = finding and p_value <= FALSE_POSITIVE_RATE / (len(tested) - rank)
        wins = Rate(summary._dealt_and_won[card], summary._dealt[card])
        # The other seats' win rate follows from ``overall``, the mean over all seats.
        others = 1 - wins.tries / seats
        effect, low, high = (
            max(-1.0, min(1.0, (share - overall) / others))
            for share in (wins.share, *wins.interval)
        )
        effects.append(CardEffect(card, wins, effect, low, high, p_value, finding))
    return sorted(effects, key=lambda each: (-each.effect, each.card))
