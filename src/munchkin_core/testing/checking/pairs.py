"""The cards and the pairs of cards that could make a loop.

A loop needs a card that can act again and again. So a pair is left out if neither card has such a
rule, or if neither can feed the other.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Final

from attrs import evolve

from munchkin_core.model.activated import Before, On
from munchkin_core.model.errors import SetupError
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.terms import Kind
from munchkin_core.testing.laws.exploits import Parts, loop_parts
from munchkin_core.testing.layouts import Layout
from munchkin_core.testing.openings import Box
from munchkin_core.testing.tables import Start

_PLAYED: Final = (None, Kind.TRAP, Kind.LEVEL_UP, Kind.ONE_SHOT)
_MOST_STARTERS: Final = 3
_NOTHING: Final = Parts(False, False, False)


def pairs_to_try(
    book: Rulebook, own: Sequence[str], others: Sequence[str], caused: Mapping[str, set[type]]
) -> list[tuple[str, ...]]:
    """Return single cards and pairs with at least one ``own`` card, the likeliest first.

    Triggers that could feed each other also come with a card that sets one of them off.
    ``caused`` has the kinds of event that were seen to follow each card's use.
    """
    parts, mine = loop_parts(book), set(own)

    def hears(card: str, other: str) -> bool:
        rules = book.activated[card]
        return any(
            isinstance(rule, Before)
            or (isinstance(rule, On) and rule.event in caused.get(other, [rule.event]))
            for rule in rules
        )

    def rank(card: str, other: str) -> int | None:
        one, two = parts[card], parts.get(other, _NOTHING)
        if one.acts and (two.acts or two.recycles or (two.reacts and hears(other, card))):
            return 0
        if one.reacts and two.reacts and hears(card, other) and hears(other, card):
            return 1
        if one.recycles and two.recycles:
            return 2
        known = book.traits[other]
        is_plain = known.foe or not (book.activated[other] or other in caused)
        return 3 if one.recycles and (one.acts or one.reacts) and not is_plain else None

    ranks: dict[frozenset[str], tuple[int, tuple[str, ...]]] = {}
    for card in (card for card in (*own, *others) if card in parts):
        for other in (*own, *others) if card in mine else own:
            if other != card and (found := rank(card, other)) is not None:
                pair = frozenset((card, other))
                ranks[pair] = min(ranks.get(pair, (found, (card, other))), (found, (card, other)))
    jobs = [(-1, (card,)) for card in own if card in parts] + sorted(ranks.values())
    found_jobs: list[tuple[str, ...]] = []
    for place, cards in jobs:
        is_chain = place == 1 or (place < 0 and parts[cards[0]].reacts and hears(*cards * 2))
        starters = [c for c in caused if _is_played(book, c) and c not in cards] if is_chain else []
        starters = [c for c in starters if any(hears(card, c) for card in cards)]
        starters.sort(key=lambda starter: starter not in mine)
        found_jobs += [cards, *((*cards, starter) for starter in starters[:_MOST_STARTERS])]
    return found_jobs


def _is_played(book: Rulebook, card: str) -> bool:
    """Return whether a card is played from a hand for its effect."""
    return card in book.cards and book.traits[card].kind in _PLAYED


def held_instead(start: Start, book: Rulebook, cards: Sequence[str]) -> Iterator[Start]:
    """Yield a table with a card in the hand, if it could be paid as a cost and come back."""
    layout, parts = start.opening, loop_parts(book)
    if len(cards) == 1 or not isinstance(layout, Layout) or start.state is None:
        return
    first, *others = layout.seats
    for card in cards:
        if card in first.in_play and card in parts and parts[card].reacts and parts[card].recycles:
            rest = [other for other in first.in_play if other != card]
            seats = (evolve(first, in_play=rest, hand=(card, *first.hand)), *others)
            with suppress(SetupError):  # another card may need it there
                opening = evolve(layout, seats=seats)
                yield Start(opening, Box((), book=book).start(opening), start.focus)
