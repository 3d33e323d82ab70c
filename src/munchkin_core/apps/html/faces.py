"""Draws cards as HTML."""

from collections.abc import Iterable
from typing import Final
from xml.etree.ElementTree import Element

from munchkin_core.apps.html.markup import fragment, tag
from munchkin_core.model.card import Card, Traits
from munchkin_core.model.errors import SetupError
from munchkin_core.model.rulebook import Contents, Rulebook
from munchkin_core.model.terms import Deck, Kind
from munchkin_core.plugins.validating import card_problems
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
_BACKS: Final[dict[str, str]] = {Deck.DOORS: "door", Deck.TREASURES: "treasure"}


def color(traits: Traits) -> str:
    """Return the CSS class that gives a card its colour."""
    if traits.sort:
        return str(Kind.CLASS)
    if traits.kind in _COLORED:
        return str(traits.kind)
    return _BACKS.get(traits.deck, "pile")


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
    if problems := list(card_problems(card, loose=True)):
        raise SetupError("; ".join(problems))
    # Not compiled, because the card may name a pile, a slot or a stat that its set declares.
    rulebook = Rulebook(Contents(sets=(), cards=(card,), rules=()))
    return fragment(row([drawn(rulebook, card.id, copies=card.copies)]))
