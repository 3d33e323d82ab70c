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
from munchkin_core.model.terms import Kind, Who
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

    def is_chain(card: str, other: str) -> bool:
        both_react = parts[card].reacts and parts.get(other, _NOTHING).reacts
        return both_react and hears(card, other) and hears(other, card)

    def rank(card: str, other: str) -> int | None:
        one, two = parts[card], parts.get(other, _NOTHING)
        if one.acts and (two.acts or two.recycles or (two.reacts and hears(other, card))):
            return 0
        if is_chain(card, other):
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
    played = sorted(
        (c.id for c in book.contents.cards if _is_played(book, c.id)),
        key=lambda c: (c not in caused, c not in mine),
    )
    singles, jobs = [(card,) for card in own if card in parts], list[tuple[str, ...]]()
    for cards in (*singles, *(pair for _, pair in sorted(ranks.values()))):
        jobs.append(cards)
        if is_chain(cards[0], cards[-1]):
            starters = [c for c in played if c not in cards and any(hears(o, c) for o in cards)]
            jobs += [(*cards, starter) for starter in starters[:_MOST_STARTERS]]
    return jobs


def _is_played(book: Rulebook, card: str) -> bool:
    """Return whether a card is played from a hand for its effect."""
    return book.traits[card].kind in _PLAYED


def other_places(start: Start, book: Rulebook, cards: Sequence[str]) -> Iterator[Start]:
    """Yield tables with one of the first player's cards in another place.

    A card that could be paid as a cost and come back goes to the hand. One that answers what other
    players do goes to a rival.
    """
    layout, parts = start.opening, loop_parts(book)
    if len(cards) == 1 or not isinstance(layout, Layout) or start.state is None:
        return
    first, rival, *others = layout.seats
    for card in cards:
        if card in first.in_play and card in parts and parts[card].reacts:
            without = evolve(first, in_play=[other for other in first.in_play if other != card])
            ways = [(evolve(without, hand=(card, *first.hand)), rival)] * parts[card].recycles
            if any(getattr(rule, "who", Who.YOU) is not Who.YOU for rule in book.activated[card]):
                ways.append((without, evolve(rival, in_play=[card])))
            for seats in ways:
                with suppress(SetupError):  # another card may need it where it was
                    opening = evolve(layout, seats=(*seats, *others))
                    yield Start(opening, Box((), book=book).start(opening), start.focus)
