"""The picture, which is the message sent to a browser: one seat's view and its display text."""

from munchkin_core import card_face, describe, events, narrate, to_data, view
from munchkin_core.effects import Deck, Skip
from munchkin_core.extend import Kind, say

KINDS = (Kind.MONSTER, Kind.TRAP, Kind.CLASS, Kind.ONE_SHOT, Kind.ITEM, Kind.ENHANCER)
BACKS = {Deck.DOORS: "door", Deck.TREASURES: "treasure"}
HIDDEN_EVENTS = (events.Passed, events.FightEnded)
LOG_EVENTS = 90


def _strings(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _strings(part)


def _kind(traits):
    if traits.sort:
        return Kind.CLASS.value
    return traits.kind.value if traits.kind in KINDS else BACKS.get(traits.deck, "pile")


def _skip(step):
    try:
        return say("{rule}", rule=Skip(step).text())
    except ValueError:  # a set's own effect may skip a step that Skip does not take
        return say("{keyword}", keyword=step.value)


def _card(rulebook, card, lang):
    face, traits = card_face(rulebook, card, lang), rulebook.traits[card]
    return {
        "name": face.name,
        "text": face.text,
        "flavor": face.flavor,
        "kind": _kind(traits),
        "level": traits.foe.level if traits.kind is Kind.MONSTER else None,
        "bonus": traits.bonus,
        "gold": traits.gold,
        "item": traits.gear is not None,
    }


def picture(table, seat, lang):
    """Return all the data that a page draws. Game information comes only from the seat's view."""
    seen = view(table.record.state, seat)
    data = to_data(seen)
    for pile in (data["doors"], data["treasures"], *dict(data["piles"]).values()):
        pile["discard"] = pile["discard"][-1:]  # the page shows the top card only
    visible = sorted(seen.rulebook.cards.keys() & _strings(data))
    log = [event for event in table.record.log(seat) if not isinstance(event, HIDDEN_EVENTS)]
    sides = (seen.standing.player_lines, seen.standing.monster_lines) if seen.standing else ()
    declared = dict(seen.piles) | dict(seen.players[0].stats)
    return {
        "type": "picture",
        "view": data,
        "cards": {card: _card(seen.rulebook, card, lang) for card in visible},
        "names": {name: describe(seen, say("{keyword}", keyword=name), lang) for name in declared},
        "skips": [[other, describe(seen, _skip(step), lang)] for other, step in seen.course.skips],
        "labels": [describe(seen, action, lang) for action in seen.legal_actions],
        "prompt": seen.prompt and describe(seen, seen.prompt, lang),
        "lines": [[describe(seen, line, lang) for line in lines] for lines in sides],
        "log": [[type(e).__name__, line] for e, line in narrate(seen, log[-LOG_EVENTS:], lang)],
        "bots": [other for other in range(len(seen.players)) if other not in table.links],
        "online": sorted(set(table.visitors.values()) - {None}),
        "seconds_left": table.seconds_left(),
        "auto_pass": bool(table.links[seat].auto_pass),
        "watch": f"/t/{table.links[None].token}",
    }
