"""The four classes."""

from typing import Final

from munchkin_core.cards import CharacterClass
from munchkin_core.effects import (
    Ability,
    Adjust,
    Bonus,
    Boost,
    BoostRun,
    DiscardCards,
    Draw,
    Each,
    GainLevels,
    Has,
    Helping,
    On,
    Stat,
    Timing,
    Who,
)
from munchkin_core.events import Caught, Died, LevelsLost
from munchkin_sets.wild_west.tracking import Track

CLASSES: Final = (
    CharacterClass(
        "cowboy",
        flavor="Rides off into the sunset, usually just before the bill comes.",
        copies=4,
        rules=[
            Adjust(Stat.EARLY_WIN, when=Has("steed")),
            Ability(
                Boost(3), timing=Timing.OWN_FIGHT, when=Helping(), cost=DiscardCards(), per_fight=2
            ),
        ],
    ),
    CharacterClass(
        "dude",
        flavor="Has read everything about the West, and ordered most of it by mail.",
        copies=4,
        rules=[
            Bonus(1, per="headgear"),
            Bonus(1, per="footgear"),
            Ability(BoostRun(1), timing=Timing.BEFORE_RUN, cost=DiscardCards()),
        ],
    ),
    CharacterClass(
        "outlaw",
        flavor="It is nice to be wanted.",
        copies=4,
        rules=[
            On(Died, GainLevels(), who=Who.OTHERS, unless_class="outlaw", name="notoriety"),
            On(
                Caught,
                GainLevels(),
                who=Who.OTHERS,
                unless_class="outlaw",
                cost=DiscardCards(count=2),
                per_turn=1,
                name="gloat",
            ),
            On(
                LevelsLost,
                Each(Who.OTHERS, Draw(), unless_class="outlaw"),
                repeat=True,
                drawback=True,
                name="reward",
            ),
            On(
                Died,
                Each(Who.OTHERS, Draw(count=2), unless_class="outlaw"),
                drawback=True,
                name="bounty",
            ),
        ],
    ),
    CharacterClass(
        "indian",
        flavor="The only one at the table who did not have to ask for directions.",
        copies=4,
        rules=[
            Ability(Track(), timing=Timing.ANY_FIGHT, cost=DiscardCards(), per_fight=1),
            Bonus(2, when=Has("bow")),
        ],
    ),
)
