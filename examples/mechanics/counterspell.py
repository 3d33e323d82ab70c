"""Counterspell: cards that cancel any card as it is played, even each other."""

from munchkin_core import SetInfo, hookimpl
from munchkin_core.cards import Card, Instant
from munchkin_core.effects import Prevent, Step, Who


def counterspell(card: str, name: str, flavor: str) -> Instant:
    """Return a card that is played while another player is playing a card."""
    return Instant(
        card, name=name, flavor=flavor, before=Step.PLAY, who=Who.OTHERS, effect=Prevent()
    )


@hookimpl
def munchkin_set() -> SetInfo:
    return SetInfo("counterspell")


@hookimpl
def munchkin_cards() -> list[Card]:
    return [
        counterspell("well_actually", "Well, Actually", "The two most feared words in magic."),
        counterspell("wrong_form", "Wrong Form", "You need the blue one. We have no blue ones."),
        counterspell("loud_sneeze", "Loud Sneeze", "Sorry. Were you saying something?"),
    ]
