"""What a designer should look at first. A point is made only if chance is a poor explanation."""

from collections.abc import Iterator, Mapping
from statistics import NormalDist, median
from typing import TYPE_CHECKING, Final

from munchkin_core import card_face
from munchkin_core.simulation._rates import FALSE_POSITIVE_RATE, Rate, Z, wilson
from munchkin_core.simulation._tally import Of

if TYPE_CHECKING:
    from munchkin_core.simulation._summary import Summary

_ENOUGH_GAMES: Final = 50
"""With fewer games, a card may be unused only because nobody drew it."""
_ENOUGH_SALES: Final = 10
_ENOUGH_FIGHTS: Final = 5
_OUTSIZED: Final = 5
"""A card stands out if it brings this many times the points of a usual card of its kind."""
_FEWEST_PEERS: Final = 3
_NEAR: Final = 3
"""A monster is compared with the nearest ones, of those up to this many levels from it."""
_LARGE_GAP: Final = 0.2
"""A card stands out if its share is surely this far from that of the cards like it."""
_MOST_NAMED: Final = 8


def _name(summary: "Summary", card: str) -> str:
    return f"{card_face(summary.rulebook, card).name} ({card})"


def _names(summary: "Summary", cards: list[str]) -> str:
    more = len(cards) - _MOST_NAMED
    named = ", ".join(_name(summary, card) for card in cards[:_MOST_NAMED])
    return f"{named}, and {more} more" if more > 0 else named


def _z(tests: int) -> float:
    """Return the standard errors at which one of several tests is sure, by Bonferroni's rule."""
    return NormalDist().inv_cdf(1 - FALSE_POSITIVE_RATE / (2 * max(tests, 1)))


def rates_by_card(summary: "Summary", hits: Of, tries: Of) -> dict[str, Rate]:
    """Return a rate for each card that had a try."""
    counts, cards = summary._counts, summary.rulebook.contents.cards
    found = {card.id: Rate(counts[hits, card.id], counts[tries, card.id]) for card in cards}
    return {card: Rate(min(rate), rate.tries) for card, rate in found.items() if rate.tries}


def _gap(
    summary: "Summary", tries: Of, card: str, rates: Mapping[str, Rate], peers: list[str]
) -> float | None:
    """Return the median share of a card's peers, if the card's own is surely far from it.

    The fights of one game are alike, so a card's interval counts its games and not its fights.
    """
    if len(peers) < _FEWEST_PEERS:
        return None
    usual = median(rates[peer].share for peer in peers)
    least, most = wilson(usual, sum(summary._games_with[tries, peer] for peer in peers), Z)
    low, high = wilson(rates[card].share, summary._games_with[tries, card], _z(len(rates)))
    return usual if low > most + _LARGE_GAP or high < least - _LARGE_GAP else None


def _strong_cards(summary: "Summary") -> Iterator[str]:
    rates, traits = rates_by_card(summary, Of.TURNED, Of.FIGHTS), summary.rulebook.traits
    points = {card: summary._counts[Of.POINTS, card] / rate.tries for card, rate in rates.items()}
    for card, rate in rates.items():
        peers = [c for c in rates if c != card and traits[c].kind is traits[card].kind]
        if len(peers) < _FEWEST_PEERS or rate.tries < _ENOUGH_FIGHTS:
            continue
        usual_points = median(points[peer] for peer in peers)
        usual_share = _gap(summary, Of.FIGHTS, card, rates, peers)
        if points[card] > _OUTSIZED * max(usual_points, 1):
            yield (
                f"{_name(summary, card)} may be too strong. It brought {points[card]:.0f} points "
                f"to a fight, where a usual card of its kind brings {usual_points:.0f}."
            )
        elif usual_share is not None and rate.share > usual_share:
            yield (
                f"{_name(summary, card)} may be too strong. It decided {rate.share:.0%} of the "
                f"{rate.tries:,} fights that it was in, and a usual card of its kind "
                f"{usual_share:.0%}."
            )


def _odd_monsters(summary: "Summary") -> Iterator[str]:
    rates, traits = rates_by_card(summary, Of.BEATEN, Of.MET), summary.rulebook.traits
    levels = {card: foe.level for card in rates if (foe := traits[card].foe)}
    for card, level in levels.items():
        rate = rates[card]
        for sign, verdict, others in ((-1, "easy", "below"), (1, "hard", "above")):
            away = {c: sign * (levels[c] - level) for c in levels if c != card}
            nearest = sorted(n for n in away.values() if 0 <= n <= _NEAR)[:_FEWEST_PEERS]
            peers = [c for c in away if away[c] in nearest]
            usual = _gap(summary, Of.MET, card, rates, peers)
            if usual is not None and sign * (usual - rate.share) > 0:
                yield (
                    f"{_name(summary, card)} is {verdict} for level {level}. It was beaten in "
                    f"{rate.share:.0%} of {rate.tries:,} fights, and a usual monster at that level "
                    f"or just {others} it in {usual:.0%}."
                )


def only_sold(summary: "Summary") -> list[str]:
    """Return the cards that were sold, and never put to use."""
    counts, cards = summary._counts, summary.rulebook.contents.cards
    idle = (c.id for c in cards if not (counts[Of.USES, c.id] or counts[Of.FIGHTS, c.id]))
    return sorted(card for card in idle if counts[Of.SOLD, card])


def _idle_cards(summary: "Summary") -> Iterator[str]:
    sold = [card for card in only_sold(summary) if summary._counts[Of.SOLD, card] >= _ENOUGH_SALES]
    if sold:
        yield f"These cards were only ever sold, so give them a use: {_names(summary, sold)}."
    unused = [card for card in summary.never_played() if card not in sold]
    if unused and summary.won >= _ENOUGH_GAMES:
        yield f"Nobody used these cards, so check that one can: {_names(summary, unused)}."


def _unfair_places(summary: "Summary") -> Iterator[str]:
    rates = summary.wins_by_order()
    fair = sum(rate.share for rate in rates) / len(rates)
    for place, rate in enumerate(rates, 1):
        low, high = wilson(rate.share, rate.tries, _z(len(rates)))
        if not low <= fair <= high:
            yield (
                f"Place {place} in the order of turns won {rate.share:.0%} of the games, where "
                f"{fair:.0%} would be fair."
            )


def advice(summary: "Summary") -> Iterator[str]:
    """Yield the points to look at, the gravest first."""
    if summary.crashed:
        first = summary.first_crash.splitlines()[0]
        yield f"{summary.crashed:,} of {summary.games:,} games crashed. {first}"
    if summary.capped:
        yield f"{summary.capped:,} of {summary.games:,} games did not end within their cap."
    for points in (_strong_cards, _odd_monsters, _idle_cards, _unfair_places):
        yield from points(summary)
