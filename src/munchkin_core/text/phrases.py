"""The sentences for events, lines of strength and the order of play."""

from collections.abc import Iterator
from typing import Final

from munchkin_core.cards import WanderingMonster
from munchkin_core.effects import Skip
from munchkin_core.model import events
from munchkin_core.model.moments import cue_of
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import Course, Line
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


def course_text(course: Course) -> Iterator[Text]:
    """Yield a sentence for each change to the order of play."""
    if course.backwards:
        yield say("Play goes in reverse order.")
    if course.extra_turns:
        yield say("Next to play: {seats}.", seats=course.extra_turns)
    for seat, step in course.skips:
        try:
            yield say("{seat}: {rule}", seat=seat, rule=Skip(step).text())
        except ValueError:  # a set's own effect may skip a step that Skip does not take
            yield say("This will be skipped once: {cue}.", cue=cue_of(step, seat))
