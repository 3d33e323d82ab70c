"""Turn order: an extra turn, a skipped turn, and play in the other direction."""

from munchkin_core import SetInfo, hookimpl
from munchkin_core.cards import Card, Instant, Trap
from munchkin_core.effects import Deck, PlayNext, ReverseOrder, Skip, Timing


@hookimpl
def munchkin_set() -> SetInfo:
    return SetInfo("turn_order")


@hookimpl
def munchkin_cards() -> list[Card]:
    return [
        Instant(
            "ninth_coffee",
            flavor="You can hear colors, and they say 'go again'.",
            effect=PlayNext(),
            timing=Timing.OWN_TURN,
        ),
        Trap("very_soft_sofa", flavor="Just five more minutes.", effect=Skip()),
        Instant(
            "upside_down_map",
            name="Upside-Down Map",
            flavor="That explains the last three days.",
            effect=ReverseOrder(),
            at_once=True,
            deck=Deck.DOORS,
        ),
    ]
