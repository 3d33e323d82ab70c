"""The sentences for events and lines of strength."""

from typing import Final

from munchkin_core.cards import WanderingMonster
from munchkin_core.model import events
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import Line
from munchkin_core.model.words import Text, mark, say

_LINES: Final = {
    "card": mark("{amount:+} from {card}"),
    "rule": mark("{amount:+} from a rule of {card}"),
    "boost": mark("{amount:+} from {card}, by {seat}"),
    "minimum": mark("{amount:+}, as {card} is never below 1"),
}


def event_text(book: Rulebook, event: events.Event) -> Text:
    """Return an event's sentence, or a more exact one if its card's definition allows that."""
    match event:
        case events.Used(seat=seat, card=card, ability=label, ignored=False):
            if label in book.abilities(card):
                return say("{seat} uses {card}.", seat=seat, card=card)
        case events.Played(seat=seat, card=card, target=str(monster)):
            if isinstance(book.cards.get(card), WanderingMonster):
                return say(
                    "{seat} plays {card} with {monster}.", seat=seat, card=card, monster=monster
                )
    return event.text()


def line_text(line: Line) -> Text:
    """Return one line of a side's strength."""
    if line.kind != "level":
        return say(_LINES[line.kind], amount=line.amount, card=line.card, seat=line.seat)
    if line.seat is None:
        return say("{card}, level {amount}", card=line.card, amount=line.amount)
    return say("{seat}, level {amount}", seat=line.seat, amount=line.amount)
