"""The three races and the four classes, and the cards that allow two of either."""

from typing import Final

from munchkin_core.cards import CharacterClass, HalfBreed, Race, SuperMunchkin
from munchkin_core.effects import (
    Ability,
    Adjust,
    AnyNumber,
    Before,
    Boost,
    BoostRun,
    Both,
    Cards,
    Change,
    DiscardCards,
    DiscardHand,
    Dismiss,
    Exists,
    Facing,
    From,
    HandAtLeast,
    LoseLevels,
    Not,
    Paid,
    PickRival,
    Players,
    Reroll,
    RollDie,
    RunBonus,
    RunFailed,
    Stat,
    Steal,
    Step,
    ThisFight,
    Timing,
    Who,
)

_WITHIN_REACH: Final = Cards(big=False, owner=Players(fighting=False))

IDENTITIES: Final = (
    Race(
        "elf",
        flavor="Nine hundred years old, and still tells you how it was done the first time.",
        copies=3,
        rules=[RunBonus(1), Adjust(Stat.HELPER_LEVELS)],
    ),
    Race(
        "dwarf",
        flavor="Would rather break his back than make two trips.",
        copies=3,
        rules=[Adjust(Stat.BIG_ITEMS, AnyNumber()), Adjust(Stat.HAND_LIMIT)],
    ),
    Race(
        "halfling",
        flavor="Half the height, twice the price.",
        copies=3,
        rules=[
            Before(Step.SELL, Change(times=2), per_turn=1),
            Before(Step.ROLL, Reroll(), when=RunFailed(), cost=DiscardCards()),
        ],
    ),
    CharacterClass(
        "warrior",
        flavor="Has a plan. It is the same plan as last time.",
        copies=3,
        rules=[
            Adjust(Stat.WINS_TIES),
            Ability(Boost(1), timing=Timing.OWN_FIGHT, cost=DiscardCards(), per_fight=3),
        ],
    ),
    CharacterClass(
        "wizard",
        flavor="Studied for forty years to be able to leave a room quickly.",
        copies=3,
        rules=[
            Before(
                Step.ROLL,
                BoostRun(Paid()),
                name="fly",
                when=RunFailed(),
                cost=DiscardCards(count=AnyNumber(3)),
            ),
            Ability(
                Dismiss(treasure=True),
                name="charm",
                timing=Timing.OWN_FIGHT,
                when=HandAtLeast(3),
                cost=DiscardHand(),
            ),
        ],
    ),
    CharacterClass(
        "thief",
        flavor="Always has your back. And your purse.",
        copies=3,
        rules=[
            Ability(
                PickRival(ThisFight(-2), among=Players(fighting=True, once_a="fight")),
                name="backstab",
                timing=Timing.ANY_FIGHT,
                cost=DiscardCards(),
            ),
            Ability(
                RollDie(3, low=LoseLevels(), high=Steal(among=_WITHIN_REACH)),
                name="steal",
                when=Both(Not(Exists(Players(Who.YOU, fighting=True))), Exists(_WITHIN_REACH)),
                cost=DiscardCards(),
            ),
        ],
    ),
    CharacterClass(
        "cleric",
        flavor="Believes that everything deserves a second chance, above all the discards.",
        copies=3,
        rules=[
            Before(
                Step.DRAW_FACE_UP,
                Change(from_discards=True, then=DiscardCards(source=From.HAND)),
                name="resurrect",
                may=True,
                when=HandAtLeast(1),
            ),
            Ability(
                Boost(3),
                name="turn_undead",
                timing=Timing.OWN_FIGHT,
                when=Facing("undead"),
                cost=DiscardCards(),
                per_fight=3,
            ),
        ],
    ),
    HalfBreed(
        "half_breed",
        name="Half-Breed",
        flavor="Two families, two winter feasts, and no way out of either.",
        copies=2,
    ),
    SuperMunchkin(
        "super_munchkin", flavor="Could not decide on a career, and so took both.", copies=2
    ),
)
