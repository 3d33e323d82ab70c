"""The lines of a card's rules text, which is generated from its effects and rules."""

from munchkin_core.model.card import Card, Traits
from munchkin_core.model.terms import Deck, Kind
from munchkin_core.model.words import Sentences, Text, say


def card_text(card: Card, traits: Traits) -> list[Sentences]:
    """Return a line for the card's kind, one for each rule, and the closing lines."""
    rules = [rule.text() for rule in card.rules]
    if traits.kind in (Kind.MONSTER, Kind.ENHANCER):
        rules = [tuple(Text("{rule:monster}", {"rule": s}) for s in rule) for rule in rules]
    lines = [card.sentences(), *rules, *((sentence,) for sentence in card.closing())]
    if card.pile and card.pile == traits.deck and card.pile not in tuple(Deck):
        lines.append((say("Pile: {keyword}.", keyword=card.pile),))
    if card.keywords:
        lines.append((say("Keywords: {keywords}.", keywords=card.keywords),))
    return lines
