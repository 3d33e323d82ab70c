"""The latest lines of a seat's log, with the cards and the rolls in them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

from munchkin_core import View, card_face, narrate
from munchkin_core.events import DieTurned, Event, FightEnded, Passed, Rolled
from munchkin_core.extend import cards_in

from .table import Table
from .words import Lang, word

LOG_ACTIONS = 80
Line = dict[str, Any]
face = lru_cache(maxsize=4096)(card_face)


def stretches(table: Table, seat: int | None) -> Iterator[tuple[int | None, list[Event]]]:
    """Yield the events of the latest actions, cut around each action that the clock played.

    Each stretch comes with the seat whose time ran out, or None.
    """
    record, now = table.record, table.record.state.revision
    late = [at for at in range(now - LOG_ACTIONS + 1, now + 1) if at in table.timeouts]
    cuts = sorted({now - LOG_ACTIONS, *late, *(at - 1 for at in late), now})
    tails = [(cut, record.log(seat, since=cut)) for cut in cuts]
    for (_, events), (end, later) in pairwise(tails):
        own = events[: len(events) - len(later)]
        yield table.timeouts.get(end), [e for e in own if not isinstance(e, Passed | FightEnded)]


def _line(seen: View, text: str, events: Sequence[Event], lang: Lang) -> Line:
    """Return a line. Its ``parts`` are pairs of text and the card that the text names, or None."""
    book = seen.rulebook
    named = (card for e in events for card in (*cards_in(e), getattr(e, "target", "")))
    cards = {face(book, card, lang).name: card for card in named if card in book.cards}
    longest_first = "|".join(map(re.escape, sorted(cards, key=len, reverse=True)))
    parts = re.split(f"({longest_first})", text) if cards else [text]
    return {
        "events": [event.tag for event in events],
        "parts": [(part, cards.get(part)) for part in parts if part],
        "rolls": [event.face for event in events if isinstance(event, Rolled | DieTurned)],
    }


def _narrated(seen: View, events: list[Event], lang: Lang) -> Iterator[Line]:
    told, starts = narrate(seen, events, lang), [-1]
    for first, _ in told:
        starts.append(events.index(first, starts[-1] + 1))
    for (_, text), (start, end) in zip(told, pairwise([*starts[1:], len(events)]), strict=True):
        yield _line(seen, text, events[start:end], lang)


def lines(table: Table, seen: View, lang: Lang) -> Iterator[Line]:
    """Yield the lines of the latest actions. Those that the clock played are ``automatic``."""
    for late, events in stretches(table, seen.seat):
        if late is not None:
            text = word("timed_out", lang, seen.players[late].name)
            yield {"events": ["timed_out"], "parts": [(text, None)], "rolls": [], "automatic": True}
        for line in _narrated(seen, events, lang):
            yield line | {"automatic": late is not None}
