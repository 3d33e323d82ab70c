"""Lasers: weapons that join into one item, which takes one hand, and can be split again."""

from munchkin_core import SetInfo, hookimpl
from munchkin_core.cards import Card, Item, Slot
from munchkin_core.effects import Ability, Attach, Cards, MoveCards, Timing, Zone

# An attached card takes no slot, adds its bonus and its price, and is lost with its host.
JOIN = Ability(
    Attach(to=Cards(zone=Zone.TABLE, keyword="laser", attached=False)),
    name="join",
    timing=Timing.OWN_TURN,
    works_from=Zone.TABLE,
)
SPLIT = Ability(
    MoveCards(Cards(which="attached", keyword="laser"), Zone.TABLE, every=True),
    name="split",
    timing=Timing.OWN_TURN,
    works_from=Zone.TABLE,
)


def laser(card: str, bonus: int, flavor: str) -> Item:
    """Return a one-handed weapon that can join the others."""
    return Item(
        card,
        flavor=flavor,
        copies=2,
        bonus=bonus,
        gold=200 * bonus,
        slot=Slot.ONE_HAND,
        keywords=("laser",),
        rules=(JOIN, SPLIT),
    )


@hookimpl
def munchkin_set() -> SetInfo:
    return SetInfo("lasers")


@hookimpl
def munchkin_cards() -> list[Card]:
    return [
        laser("cat_teaser", 1, "No monster can ignore the red dot."),
        laser("barcode_blaster", 2, "It also tells you the monster's price."),
        laser("toast_ray", 3, "It has six settings, and all of them are 'burnt'."),
    ]
