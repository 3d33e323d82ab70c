"""Traps."""

from typing import Final

from munchkin_core.cards import Trap
from munchkin_core.effects import (
    Ability,
    Bonus,
    ChangeSex,
    Death,
    DiscardCards,
    DiscardThis,
    Do,
    Each,
    LoseGold,
    LoseItem,
    LoseLevels,
    NextFight,
    On,
    Pickpocket,
    RollDie,
    RunBonus,
    Slot,
    Timing,
    VictimChooses,
    Who,
)
from munchkin_core.events import Killed

TRAPS: Final = (
    Trap(
        "low_beam",
        flavor="You rode in tall. You ride out shorter.",
        effect=LoseItem(slot=Slot.HEADGEAR),
    ),
    Trap(
        "quicksand",
        name="Fairly Quick Sand",
        flavor="You get out. Your boots have decided to settle here.",
        effect=LoseItem(slot=Slot.FOOTGEAR),
    ),
    Trap(
        "wash_day",
        flavor="It turns out that the dirt was holding it together.",
        effect=LoseItem(slot=Slot.ARMOR),
    ),
    Trap(
        "rickety_bridge", flavor="Maximum load: slightly less than that.", effect=LoseItem(big=True)
    ),
    Trap(
        "squatting_in_spurs",
        name="Squatting in Spurs",
        flavor="Everybody does it once.",
        effect=LoseLevels(),
    ),
    Trap(
        "swinging_doors",
        flavor="A fine entrance, followed closely by the doors.",
        effect=NextFight(-3),
    ),
    Trap(
        "friendly_game_of_poker",
        name="Friendly Game of Poker",
        flavor="If you cannot spot the sucker, the others can.",
        effect=Each(Who.OTHERS, Pickpocket(from_victim=True)),
    ),
    Trap(
        "highway_robbery",
        flavor="Your money or your dignity. Take your time.",
        effect=VictimChooses(LoseGold(500), LoseLevels()),
    ),
    Trap(
        "misprinted_poster",
        flavor="The likeness is poor, but the law is the law.",
        effect=Do(ChangeSex(), NextFight(-1)),
    ),
    Trap(
        "sweating_dynamite",
        flavor="Do not drop it. Do not shake it. Do not read this aloud.",
        effect=RollDie(1, Death(), LoseItem(big=False)),
    ),
    Trap(
        "saddle_sores",
        flavor="You would rather not sit down and talk about it.",
        rules=[Bonus(-2), On(Killed, DiscardThis())],
    ),
    Trap(
        "ball_and_chain",
        name="Ball and Chain",
        flavor="At last, something that will never leave you.",
        rules=[
            RunBonus(-1),
            Ability(DiscardThis(), timing=Timing.OWN_TURN, cost=DiscardCards(count=3)),
        ],
    ),
)
