"""Monster enhancers."""

from munchkin_core.cards import Enhancer
from munchkin_core.effects import (
    Against,
    NoHelp,
    RunBonus,
)

ENHANCERS = (
    Enhancer(
        "with_a_volcano_lair",
        name="With a Volcano Lair",
        bonus=10,
        flavor="The mortgage is what turned him evil.",
    ),
    Enhancer(
        "from_the_future",
        name="From the Future",
        bonus=10,
        flavor="Has read how this fight goes, and where you run to.",
        rules=[RunBonus(-1)],
    ),
    Enhancer(
        "glowing_green",
        bonus=5,
        flavor="It is probably fine. Is anyone else's tongue fizzing?",
        rules=[Against("mutant", bonus=3)],
    ),
    Enhancer(
        "your_old_roommate",
        bonus=5,
        flavor="This time it is personal. It is about the milk.",
        rules=[NoHelp()],
    ),
    Enhancer(
        "foil_cover_edition",
        name="Foil-Cover Edition",
        bonus=5,
        treasures=2,
        flavor="The same villain, but shiny.",
    ),
    Enhancer(
        "with_shoulder_pads",
        name="With Shoulder Pads",
        bonus=5,
        flavor="Has to menace doorways sideways.",
        rules=[RunBonus(1)],
    ),
    Enhancer(
        "toned_down_for_television",
        name="Toned Down for Television",
        bonus=-5,
        flavor="The death ray now makes people quite sleepy.",
    ),
)
