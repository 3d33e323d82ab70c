"""Cuts a very large set into slices, so that a table for one card costs the same in any set."""

from collections.abc import Iterator, Sequence
from typing import Final

from attrs import evolve

from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.terms import Deck
from munchkin_core.testing.relations import named_by

_LARGE: Final = 500
_SLICE: Final = 100
_FEW: Final = 4


def slices(book: Rulebook, name: str, cards: Sequence[str]) -> Iterator[tuple[Rulebook, list[str]]]:
    """Yield rulebooks, each with the cards that are to be tried in it.

    A slice has the other sets whole, some of the ``cards`` of the set ``name``, and a few of each
    sort of card that those name.
    """
    if sum(card.startswith(f"{name}/") for card in book.cards) <= _LARGE:
        yield book, list(cards)
        return
    own = [card.id for card in book.contents.cards if card.id.startswith(f"{name}/")]
    others = [card for card in book.contents.cards if not card.id.startswith(f"{name}/")]
    matching: dict[str, list[str]] = {card: [card] for card in own}
    for card in own:
        for keyword in book.traits[card].keywords:
            matching.setdefault(keyword, []).append(card)
    piled = [card for card in own if not isinstance(book.traits[card].deck, Deck)][:_SLICE]
    for start in range(0, len(cards), _SLICE):
        tried = list(cards[start : start + _SLICE])
        words = (word for card in tried for word in named_by(book.cards[card]))
        related = (card for word in words for card in matching.get(word, ())[:_FEW])
        ids = dict.fromkeys(card for card in (*tried, *related, *piled) if card in matching)
        kept = [evolve(book.cards[card], copies=min(book.cards[card].copies, _FEW)) for card in ids]
        yield Rulebook(evolve(book.contents, cards=(*kept, *others))), tried
