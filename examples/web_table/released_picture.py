"""The picture of release 0.1.0, for clients that do not ask for a later one."""

from collections.abc import Iterator
from typing import Any

from munchkin_core import View, describe, to_data
from munchkin_core.host import Screen, present

from .log import stretches
from .table import Table
from .words import Lang, word

KINDS = ("monster", "trap", "class", "one_shot", "item", "enhancer")
LOG_LINES = 60


def _card(screen: Screen, card: str) -> dict[str, Any]:
    face = screen.faces[card]
    back = "treasure" if face.deck == "treasures" else "door"
    return {
        "name": face.name,
        "text": face.text,
        "flavor": face.flavor,
        "kind": face.kind if face.kind in KINDS else back,
        "level": face.level,
        "bonus": face.bonus,
        "gold": face.gold,
        "item": screen.view.rulebook.traits[card].gear is not None,
    }


def _log(table: Table, seen: View, lang: Lang) -> Iterator[tuple[str, str]]:
    for late, events in stretches(table, seen.seat):
        if late is not None:
            yield "TimedOut", word("timed_out", lang, seen.players[late].name)
        yield from ((type(event).__name__, describe(seen, event, lang)) for event in events)


def released_picture(table: Table, seat: int | None, lang: Lang) -> dict[str, Any]:
    """Return a seat's view, with the words for all that is in it."""
    seen = table.view(seat)
    screen, data = present(seen, lang), to_data(seen)
    for pile in (data["doors"], data["treasures"]):
        pile["discard"] = pile["discard"][-1:]
    buried, text = {*seen.doors.discard[:-1], *seen.treasures.discard[:-1]}, str(data)
    named = [card for card in screen.faces if card not in buried or repr(card) in text]
    labels = {choice.action: choice.label for choice in screen.choices}
    return {
        "type": "picture",
        "view": data,
        "cards": {card: _card(screen, card) for card in named},
        "labels": [labels[action] for action in seen.legal_actions],
        "prompt": screen.prompt if seen.prompt else None,
        "lines": [screen.player_lines, screen.monster_lines] if seen.standing else [],
        "log": [*_log(table, seen, lang)][-LOG_LINES:],
        "bots": [*table.bots],
        "online": table.online(),
        "seconds_left": table.seconds_left(seat),
        "auto_pass": seat is None or table.people[seat].orders.idle_passes,
        "watch": f"/t/{table.tokens[None]}",
    }
