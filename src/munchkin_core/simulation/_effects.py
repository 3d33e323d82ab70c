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
    """How much a card in the opening hand changes the chance of winning.

    ``card_effects()`` returns these. It is a statistic, and has nothing to do with an ``Effect``.
    """

    card: str
    """The card's id. Its copies count as the same card."""
    wins: Rate
    """The win rate of the seats that were dealt the card."""
    effect: float
    """The win rate of the seats that were dealt the card, minus that of the other seats.

    It is from -1 to 1. For example, 0.05 means five more wins in a hundred games.
    """
    low: float
    """The low end of the effect's 95% interval, for this card alone."""
    high: float
    """The high end of that interval."""
    p_value: float
    """How likely a result at least this extreme would be, if the card had no effect."""
    finding: bool
    """Whether ``p_value`` passes Holm's correction over all the cards.

    Among hundreds of cards some stand out by chance, so trust only the findings.
    """


def card_effects(summary: Summary) -> list[CardEffect]:
    """Estimate how much each card in the opening hand changes the chance of winning.

    It compares the seats that were dealt a card with the other seats, in the games that were won.
    The deal is random, so this is a fair experiment. Expect to need thousands of games for a
    ``CardEffect.finding``. To study one card in fewer games, use ``compare()``.

    It uses the exact binomial test, which is conservative for seats that share a game.

    Args:
        summary: The result of ``simulate()``.

    Returns:
        An entry for each card that some seats were dealt and others were not, the most helpful
        first. Copies count as one card.

    Raises:
        SetupError: If the ``report`` extra is not installed.

    Example:
        Two games are far too few to show anything.

        >>> from munchkin_core import Options
        >>> from munchkin_core.simulation import card_effects, simulate
        >>> effects = card_effects(simulate(games=2, options=Options(winning_level=3)))
        >>> effects[0].card
        'wild_west/...'
        >>> [effect.card for effect in effects if effect.finding]
        []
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
