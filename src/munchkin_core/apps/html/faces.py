"""Draws cards as HTML."""

from collections.abc import Iterable
from typing import Final
from xml.etree.ElementTree import Element

from munchkin_core.apps.html.markup import fragment, tag
from munchkin_core.model.card import Card, Traits
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.terms import Deck, Kind
from munchkin_core.plugins.compiling import compile_sets
from munchkin_core.text.describing import CardFace, card_face

_COLORED: Final = (
    Kind.MONSTER,
    Kind.TRAP,
    Kind.CLASS,
    Kind.POWER,
    Kind.ONE_SHOT,
    Kind.ITEM,
    Kind.ENHANCER,
)


def color(traits: Traits) -> str:
    """Return the CSS class that gives a card its colour."""
    if traits.sort:
        return str(Kind.CLASS)
    if traits.kind in _COLORED:
        return str(traits.kind)
    return "door" if traits.deck is Deck.DOORS else "treasure"


def framed(face: CardFace, footer: str, *, hue: str = "door", number: str = "") -> Element:
    """Draw any ``CardFace`` as a card, with ``number`` in its corner."""
    return tag(
        f"div.card.{hue}",
        tag("div.title", tag("b", face.name), " ", tag("span.number", number) if number else None),
        *(tag("div.rule", line) for line in face.text.splitlines()),
        tag("div.flavor", tag("i", face.flavor)) if face.flavor else None,
        tag("div.id", footer),
    )


def drawn(rulebook: Rulebook, card: str, lang: str = "en", *, copies: int = 1) -> Element:
    """Draw one of a rulebook's cards, with its id at the bottom."""
    traits = rulebook.traits[card]
    if traits.foe and traits.kind is Kind.MONSTER:
        number = str(traits.foe.level)
    else:
        number = f"{traits.bonus:+}" if traits.bonus else ""
    footer = f"{card} ×{copies}" if copies > 1 else card
    return framed(card_face(rulebook, card, lang), footer, hue=color(traits), number=number)


def row(cards: Iterable[Element]) -> Element:
    """Lay drawn cards side by side."""
    return tag("div.cards", *cards)


def card_html(card: Card) -> str:
    """Draw a card definition, without a game. Raises ``SetupError`` if the card is invalid."""
    rulebook = compile_sets((), loose=(card,))
    return fragment(row([drawn(rulebook, card.id, copies=card.copies)]))
