"""The four classes, and the card that allows two of them."""

from munchkin_core.cards import CharacterClass, SuperMunchkin
from munchkin_core.effects import (
    Ability,
    Adjust,
    Bonus,
    Deck,
    DiscardCards,
    Do,
    DrawAndKeep,
    Facing,
    From,
    LevelAtLeast,
    LoseLevels,
    Prevent,
    Reroll,
    Stat,
    Timing,
    TrapTakesItems,
)
from munchkin_sets.super_munchkin.effects import Impersonate

CLASSES = (
    CharacterClass(
        "mystic",
        copies=3,
        flavor="Has seen every possible future, and was late for all of them.",
        rules=[
            Ability(
                Reroll(),
                name="reroll",
                timing=Timing.AFTER_ROLL,
                cost=DiscardCards(count=2, source=From.HAND),
            ),
            Ability(
                Prevent(),
                name="cheat_death",
                timing=Timing.BEFORE_DEATH,
                when=LevelAtLeast(2),
                cost=LoseLevels(1),
            ),
        ],
    ),
    CharacterClass(
        "exotic",
        copies=3,
        flavor="Last child of a lost planet, and brings it up at every party.",
        rules=[
            Ability(Impersonate(), timing=Timing.OWN_FIGHT),
            Bonus(-6, when=Facing("bane"), drawback=True),
        ],
    ),
    CharacterClass(
        "techno",
        copies=3,
        flavor="Will save the world as soon as the update has finished.",
        rules=[
            Adjust(Stat.HANDS, 1),
            Ability(
                Prevent(),
                timing=Timing.BEFORE_TRAP,
                when=TrapTakesItems(),
                cost=DiscardCards(count=3, source=From.HAND),
            ),
        ],
    ),
    CharacterClass(
        "mutant",
        copies=3,
        flavor="The next step in evolution. Mind the step.",
        rules=[
            Adjust(Stat.POWERS, 2),
            Ability(
                Do(Prevent(), DrawAndKeep(Deck.DOORS, 3)),
                name="rummage",
                timing=Timing.BEFORE_LOOTING,
                cost=DiscardCards(),
            ),
        ],
    ),
)

SUPER_MUNCHKIN = SuperMunchkin(
    "super_munchkin", copies=2, flavor="With great power comes more great power."
)
