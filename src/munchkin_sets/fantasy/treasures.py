"""The other Treasures: level-up cards, answers to Curses and dice, and a Sidekick."""

from typing import Final

from munchkin_core.cards import CancelTrap, Instant, LevelUp, OneShot, Sidekick
from munchkin_core.effects import (
    Ability,
    Carry,
    Deck,
    Draw,
    Each,
    Has,
    If,
    NextFight,
    Not,
    Pickpocket,
    RollDie,
    RunBonus,
    Salvage,
    SetDie,
    Step,
    Timing,
    VictimChooses,
    Who,
)
from munchkin_core.events import FightEnded

LEVEL_UPS: Final = (
    LevelUp("edit_the_prophecy", flavor="The ink was barely dry, and your name nearly fit."),
    LevelUp(
        "knight_yourself",
        flavor="The second shoulder is the hard one.",
        effect=If(Not(Has("class")), Draw(Deck.DOORS, 2)),
    ),
    LevelUp(
        "skip_the_cutscene",
        flavor="The old man was probably not saying anything important.",
        effect=NextFight(-1),
    ),
    LevelUp(
        "smash_every_pot_in_town",
        flavor="The owners just stand there and say good morning.",
        effect=RollDie(3, high=Draw()),
    ),
    LevelUp(
        "tip_the_bard", flavor="By the second verse there were two dragons.", effect=NextFight(1)
    ),
    LevelUp(
        "sit_mysteriously_in_a_corner",
        flavor="The tavern has had to build more corners.",
        effect=Draw(Deck.DOORS),
    ),
    LevelUp(
        "turn_out_to_be_royalty",
        flavor="So has everyone else from your farm.",
        effect=If(Has("race"), Draw()),
    ),
    LevelUp(
        "deliver_ten_wolf_tails", flavor="It took ninety wolves.", effect=Each(Who.LOWEST, Draw())
    ),
    LevelUp(
        "learn_a_valuable_lesson",
        flavor="The real treasure was friendship. You ask to see the manager.",
        effect=Each(Who.NEXT, Draw(Deck.DOORS)),
    ),
)

OTHER_TREASURES: Final = (
    CancelTrap(
        "fairy_godmothers_lawyer",
        name="Fairy Godmother's Lawyer",
        flavor='The curse was not witnessed, and "forever" is misspelled.',
        gold=400,
        before=Step.TRAP,
        who=Who.EVERYONE,
    ),
    CancelTrap("wood_for_knocking_on", flavor="Travel size.", gold=200, keywords=["stick"]),
    OneShot(
        "trained_beetle_in_a_die",
        flavor="Sit. Roll over. Good boy.",
        gold=400,
        timing=Timing.AFTER_ROLL,
        effect=SetDie(),
    ),
    Sidekick(
        "overqualified_mule",
        flavor="Has a degree in siege engineering, and nobody ever asks.",
        pile="treasures",
        rules=[Ability(Carry(), timing=Timing.OWN_TURN), RunBonus(-1)],
    ),
    Instant(
        "sweep_up_afterwards",
        flavor="It is amazing what rolls under the altar.",
        after=FightEnded,
        who=Who.EVERYONE,
        effect=Draw(count=2),
    ),
    Instant(
        "lost_property_office",
        flavor="Can you describe it? Magic and expensive? Here you are.",
        effect=Salvage(among=5),
    ),
    Instant(
        "three_wishes_two_used",
        name="Three Wishes, Two Used",
        flavor="The last owner got a sausage, and then got rid of it.",
        timing=Timing.OWN_TURN,
        effect=VictimChooses(Draw(), Draw(Deck.DOORS, 2), Pickpocket()),
    ),
)
