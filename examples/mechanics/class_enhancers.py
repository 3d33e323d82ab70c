"""Class enhancers: cards that are attached to a class, and are lost with it."""

from munchkin_core import SetInfo, hookimpl
from munchkin_core.cards import Attachment, Card
from munchkin_core.effects import Bonus, Cards, Kind, Level, RunBonus

YOUR_CLASS = Cards(kind=Kind.CLASS)


@hookimpl
def munchkin_set() -> SetInfo:
    return SetInfo("class_enhancers")


@hookimpl
def munchkin_cards() -> list[Card]:
    return [
        Attachment("certified", on=YOUR_CLASS, bonus=2, flavor="The course took a whole morning."),
        Attachment(
            "semi_retired",
            name="Semi-Retired",
            on=YOUR_CLASS,
            rules=(RunBonus(1),),
            flavor="You leave every fight at four.",
        ),
        Attachment(
            "senior_vice",
            on=YOUR_CLASS,
            rules=(Bonus(Level(divided_by=3)),),
            flavor="The same job, with a longer title.",
        ),
    ]
