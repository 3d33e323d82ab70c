"""Rules that differ never read alike."""

from functools import cache

from hypothesis import given, settings

from munchkin_core import card_face
from munchkin_core.model.rulebook import Contents, Rulebook
from munchkin_core.plugins.compiling import compile_sets
from munchkin_core.testing import cards as any_card
from tests.text.meanings import meaning
from tests.text.mutants import mutants


@cache
def classes():
    """Return Wild West with only its classes, which is quick to add a card to."""
    book = compile_sets(["wild_west"])
    return book.contents, tuple(card for card in book.contents.cards if book.traits[card.id].sort)


def texts(card):
    contents, identities = classes()
    book = Rulebook(
        Contents(sets=contents.sets, cards=(*identities, card), rules=(), locales=contents.locales)
    )
    return [(lang, card_face(book, card.id, lang).text) for lang in ("en", "ru")]


def twins(cards):
    """Yield each text that two of these cards share, though they do different things."""
    read = {}
    for card in dict.fromkeys(cards):
        try:
            card.traits()
        except ValueError:  # its kind does not allow these arguments together
            continue
        for text in texts(card):
            other = read.setdefault(text, card)
            if other != card and meaning(other) != meaning(card):
                yield text


@settings(max_examples=60, deadline=None, derandomize=True)
@given(any_card(["wild_west"]))
def test_a_card_that_differs_in_one_place_reads_differently(card):
    assert [*twins([card, *mutants(card)])] == []
