"""Item enhancers."""

from munchkin_core.cards import ItemEnhancer
from munchkin_core.effects import RunBonus

ITEM_ENHANCERS = (
    ItemEnhancer(
        "with_your_logo_on_it",
        name="With Your Logo on It",
        bonus=1,
        gold=500,
        flavor="The same thing, at three times the price.",
    ),
    ItemEnhancer(
        "needlessly_atomic",
        bonus=3,
        gold=200,
        on="handheld",
        flavor="It used to take two small batteries.",
    ),
    ItemEnhancer(
        "go_faster_stripes",
        name="Go-Faster Stripes",
        bonus=1,
        gold=100,
        flavor="Science cannot explain it, and has asked not to be told.",
        rules=[RunBonus(1)],
    ),
)
