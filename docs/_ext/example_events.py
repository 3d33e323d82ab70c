"""``.. example-event::`` tells how an event reads, who sees it, and what a trigger can refer to.

Its body is one event. Seats 0, 1 and 2 are Ann, Bo and Cy, and the cards are those of ``CARDS``.
"""

from functools import cache
from typing import get_origin

import attrs
import docstrings
from sphinx.util.docutils import SphinxDirective

from munchkin_core import card_face, cards, describe, effects, events, view
from munchkin_core.model.roles import OF_CARDS, role_of
from munchkin_core.testing import Seat, scenario

CARDS = (
    *(cards.Monster(name) for name in ("ogre", "goblin")),
    *(cards.Item(name) for name in ("hat", "cane")),
    cards.OneShot("flask", bonus=2),
    cards.Trap("pit", effect=effects.LoseLevels()),
    cards.Enhancer("huge"),
    cards.ItemEnhancer("polish", bonus=1),
    cards.CharacterClass("bard"),
)
_NAMES = {name: getattr(module, name) for module in (effects, events) for name in module.__all__}


@cache
def _views():
    state = scenario(Seat(), Seat(), Seat(), discards=CARDS)
    return [view(state, seat) for seat in (0, 1, 2, None)]


def event_of(source):
    """Return the event that an example describes."""
    return eval(source, dict(_NAMES))


def _listed(names):
    return ", ".join(f"``{name}``" for name in names)


def _readings(event):
    """Return the event's sentence for its own player, and for a spectator if that differs."""
    own, public = (describe(_views()[at], event) for at in (event.seat, -1))
    name = _views()[0].players[event.seat].name
    return f"*{own}*" if own == public else f"To {name}: *{own}* To a spectator: *{public}*"


def _audience(cls):
    if not cls.secret:
        return "Everyone sees every field."
    secrets = (
        f"Only {' and '.join(f'``{seat}``' for seat in seats)} can see ``{name}``."
        for name, seats in cls.secret.items()
    )
    return f"{' '.join(secrets)} Everyone sees the other fields."


def _card_fields(cls):
    names = (field.name for field in attrs.fields(cls) if field.name not in cls.secret)
    return [name for name in names if role_of(cls, name) in OF_CARDS]


def _number(cls):
    if cls.its_number is not events.Event.its_number:
        return docstrings.own(cls.its_number).removeprefix("Return ").removesuffix(".")
    if "amount" in attrs.fields_dict(cls):
        return "``amount``"
    hints = (attrs.fields_dict(cls)[name].type for name in _card_fields(cls))
    if len(_card_fields(cls)) > 1 or any(get_origin(hint) is tuple for hint in hints):
        return "the number of cards there, or 1 if there is none"
    return "1"


def _trigger(cls):
    if cls in (events.Won, events.LoopStopped):
        return "None: no card takes effect after this event."
    trigger = cards.Power("trigger", rules=[effects.On(cls, effects.Draw())])
    text = card_face(scenario(Seat(hand=[trigger])).rulebook, "trigger").text.splitlines()[-1]
    names = _card_fields(cls)
    card = f"That card is the first in {_listed(names)}." if names else "It has no card."
    return (
        f"``On({cls.__name__}, Draw())`` reads: *{text}* That player is ``seat``. "
        f"{card} That number is {_number(cls)}."
    )


def facts(source):
    """Return what the reference says about an example's event, by label."""
    event = event_of(source)
    return {
        "Reads": f"``{' '.join(source.split())}`` — {_readings(event)}",
        "Seen by": _audience(type(event)),
        "Trigger": _trigger(type(event)),
    }


class _ExampleEvent(SphinxDirective):
    has_content = True

    def run(self):
        told = facts("\n".join(self.content))
        return self.parse_text_to_nodes("\n".join(f":{key}: {text}" for key, text in told.items()))


def setup(app):
    app.add_directive("example-event", _ExampleEvent)
    return {"parallel_read_safe": True}
