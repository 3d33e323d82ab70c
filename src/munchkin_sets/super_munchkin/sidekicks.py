"""Sidekicks."""

from munchkin_core.cards import Sidekick
from munchkin_core.effects import Adjust, Bonus, Has, Stat

SIDEKICKS = (
    Sidekick(
        "decoy_lad",
        bonus=2,
        flavor="You wear black. He wears bright yellow. He has not worked out why.",
    ),
    Sidekick(
        "sarcastic_butler",
        flavor="Will Sir be punching the weather again this evening?",
        rules=[Adjust(Stat.HANDS, 1)],
    ),
    Sidekick(
        "wonder_hamster",
        bonus=1,
        flavor="Powers the entire secret base, and asks only for a sunflower seed.",
        rules=[Bonus(2, when=Has("gadget"))],
    ),
)
