"""The picture: the message that the page draws. It holds only what one seat may know."""

from typing import Any

from attrs import evolve

from munchkin_core import View, to_data
from munchkin_core.events import FightDecided
from munchkin_core.host import Orders, present

from . import log
from .passing import name_of
from .table import Table
from .words import Lang


def _score(table: Table, seen: View) -> dict[str, int] | None:
    """Return the score of the fight. Once it is decided, that is the score which decided it."""
    if not (seen.combat and seen.standing):
        return None
    players, monsters = seen.standing.players, seen.standing.monsters
    if seen.combat.outcome in ("won", "lost"):
        for event in table.record.log(seen.seat, since=seen.revision - log.LOG_ACTIONS):
            if isinstance(event, FightDecided):
                players, monsters = event.players, event.monsters
    return {"players": players, "monsters": monsters, "needed": max(0, monsters + 1 - players)}


def picture(table: Table, seat: int | None, lang: Lang, known: set[str]) -> dict[str, Any]:
    """Return a seat's screen, its log, and who is at the table.

    ``known`` has the cards whose faces this connection was sent. Only others are sent, and added.
    """
    seen = table.view(seat)
    screen, lines = present(seen, lang), [*log.lines(table, seen, lang)]
    logged = (card for line in lines for _, card in line["parts"] if card)
    new = {*screen.faces, *logged} - known
    known |= new
    faces = {card: log.face(seen.rulebook, card, lang) for card in sorted(new)}
    orders = Orders() if seat is None else table.people[seat].orders
    return {
        "type": "picture",
        **to_data(evolve(screen, faces=faces)),
        "log": lines,
        "score": _score(table, seen),
        "bots": [*table.bots],
        "online": table.online(),
        "not_joined": [other for other, person in table.people.items() if not person.joined],
        "seconds_left": table.seconds_left(seat),
        "passing": None if seat is None else name_of(orders),
        "can_sit_out": screen.is_asked and orders.sit_out(seen)(seen) is not None,
        "sitting_out": orders.sitting_out is not None,
        "watch": f"/t/{table.tokens[None]}",
        "rematch": f"/t/{table.rematch[seat]}" if table.rematch else None,
    }
