"""The cards and the pairs of cards that could make a loop.

A loop needs a card that can act again and again. So a pair is left out if neither card has such a
rule, or if neither can feed the other.
"""

from collections.abc import Mapping, Sequence
from typing import Final

from munchkin_core.model.activated import Before, On
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.testing.laws.exploits import Parts, loop_parts

_NOTHING: Final = Parts(False, False, False)


def pairs_to_try(
    book: Rulebook, own: Sequence[str], others: Sequence[str], caused: Mapping[str, set[type]]
) -> list[tuple[str, ...]]:
    """Return single cards and pairs with at least one ``own`` card, the likeliest first.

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
    singles = [(card,) for card in own if card in parts]
    return [*singles, *(pair for _, pair in sorted(ranks.values()))]
