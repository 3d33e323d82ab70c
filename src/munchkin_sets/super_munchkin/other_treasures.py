"""The Treasures that fit no other module: cancellers, a loaded die, an escape and windfalls."""

from munchkin_core.cards import CancelTrap, Instant, OneShot
from munchkin_core.effects import (
    Deck,
    DiscardCards,
    Draw,
    Escape,
    From,
    SetDie,
    Steal,
    Timing,
)

OTHER_TREASURES = (
    CancelTrap(
        "it_was_all_a_dream",
        name="It Was All a Dream",
        gold=500,
        flavor="The readers will be furious.",
    ),
    CancelTrap(
        "robot_double", gold=400, flavor="That was not you. Come to think of it, it rarely is."
    ),
    OneShot(
        "friend_of_the_writer",
        name="Friend of the Writer",
        gold=300,
        timing=Timing.AFTER_ROLL,
        flavor="What are the odds? Whatever you like.",
        effect=SetDie(),
    ),
    OneShot(
        "meanwhile_across_town",
        name="Meanwhile, Across Town",
        gold=400,
        timing=Timing.BEFORE_RUN,
        flavor="One caption, and you are somewhere else.",
        effect=Escape(),
    ),
    Instant(
        "confiscate_as_evidence",
        name="Confiscate as Evidence",
        timing=Timing.OWN_TURN,
        flavor="Evidence of what? You will think of something.",
        cost=DiscardCards(source=From.HAND),
        effect=Steal("small"),
    ),
    Instant(
        "villains_yard_sale",
        name="Villain's Yard Sale",
        flavor="Lair closing. Everything must go. Shark free to a bad home.",
        effect=Draw(Deck.TREASURES, 2),
    ),
)
