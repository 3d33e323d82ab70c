"""The other Doors: enhancers, Sidekicks, and cards that change who is in a fight."""

from typing import Final

from munchkin_core.cards import (
    Aim,
    Cheat,
    Enhancer,
    Friendly,
    Instant,
    Sidekick,
    SuperMunchkin,
    Twin,
    WanderingMonster,
)
from munchkin_core.effects import (
    Adjust,
    Against,
    CompelHelp,
    Deck,
    Dismiss,
    Do,
    Draw,
    Has,
    NoHelp,
    On,
    RollDie,
    RunBonus,
    Stat,
    Summon,
    Timing,
    Who,
    WontPursue,
)
from munchkin_core.events import Died, RoomLooted

ENHANCERS: Final = (
    Enhancer("ornery", flavor="Got up on the wrong side of the cactus.", bonus=5),
    Enhancer(
        "full_of_coffee",
        name="Full of Trail Coffee",
        flavor="Has not blinked since Tuesday.",
        bonus=5,
        rules=[RunBonus(-1)],
    ),
    Enhancer(
        "black_hatted",
        name="In a Black Hat",
        flavor="Now you know who the villain is.",
        bonus=5,
        rules=[Against("outlaw", bonus=-3)],
    ),
    Enhancer(
        "at_high_noon",
        name="At High Noon",
        flavor="All your friends have just remembered lunch.",
        bonus=3,
        treasures=1,
        rules=[NoHelp()],
    ),
    Enhancer(
        "texas_sized", name="Texas-Sized", flavor="Back home they would call it the runt.", bonus=10
    ),
    Enhancer(
        "wanted_in_five_states",
        name="Wanted in Five States",
        flavor="And not wanted in any of the others.",
        bonus=10,
        rules=[Adjust(Stat.TREASURES, when=Has("badge"))],
    ),
    Enhancer("hung_over", flavor="Asks whether you could shoot more quietly.", bonus=-5),
    Enhancer(
        "painted_on_plywood",
        name="Painted on Plywood",
        flavor="Terrifying, from the front.",
        bonus=-5,
        rules=[WontPursue()],
    ),
)

SIDEKICKS: Final = (
    Sidekick(
        "grizzled_prospector",
        flavor="Nobody understands a word, but he points a lot.",
        bonus=1,
        rules=[On(RoomLooted, RollDie(4, high=Draw()))],
    ),
    Sidekick(
        "eager_kid",
        flavor="Wants to be just like you. Has not been told about the last kid.",
        rules=[Adjust(Stat.HANDS)],
    ),
    Sidekick("chuckwagon_cook", flavor="Has laid out more men than the sheriff.", bonus=2),
    Sidekick(
        "singing_narrator",
        flavor="Oh, they're sneaking round the back now, he sings, at the top of his voice.",
        bonus=3,
        rules=[RunBonus(-1)],
    ),
    Sidekick(
        "optimistic_undertaker",
        flavor="Keeps measuring you. Says that it is for a suit.",
        bonus=1,
        rules=[On(Died, Draw(count=2), who=Who.OTHERS)],
    ),
)

OTHER_DOORS: Final = (
    SuperMunchkin(
        "super_munchkin",
        flavor="This town is big enough for both of you, and both of you are you.",
        copies=2,
    ),
    WanderingMonster(
        "wandering_monster", flavor="Just drifted in. Did not catch the name.", copies=3
    ),
    Cheat("ace_up_the_sleeve", name="Ace up the Sleeve", flavor="It is a very roomy sleeve."),
    Twin("vengeful_brother", flavor="They always have a brother."),
    Friendly(
        "drinks_all_round",
        name="Drinks All Round",
        flavor="By the third glass it is showing you pictures of its larvae.",
    ),
    Instant(
        "meanwhile_at_the_ranch",
        name="Meanwhile, at the Ranch",
        flavor="Something else entirely was going on.",
        effect=Do(Dismiss(), Summon()),
        aim=Aim.MONSTER,
        timing=Timing.ANY_FIGHT,
        deck=Deck.DOORS,
    ),
    Instant(
        "round_up_a_posse",
        name="Round Up a Posse",
        flavor="Everyone who did not step back has volunteered.",
        effect=CompelHelp(),
        timing=Timing.OWN_FIGHT,
        deck=Deck.DOORS,
    ),
)
