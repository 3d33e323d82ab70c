"""Cards that give a level. Any extra effect applies to the player who gets the level."""

from munchkin_core.cards import LevelUp
from munchkin_core.effects import (
    Deck,
    DiscardAtRandom,
    Draw,
    Each,
    Has,
    If,
    NextFight,
    Who,
)

LEVEL_UPS = (
    LevelUp(
        "pose_on_a_gargoyle",
        name="Pose on a Gargoyle",
        flavor="Six hours in the rain, but what a cover.",
    ),
    LevelUp(
        "get_your_own_spin_off",
        name="Get Your Own Spin-Off",
        flavor="Cancelled after three issues, but they count.",
    ),
    LevelUp(
        "walk_away_from_an_explosion",
        name="Walk Away from an Explosion",
        flavor="Do not look back. Do not mention that your cape is on fire.",
    ),
    LevelUp(
        "training_montage",
        flavor="Ten years of discipline in one catchy chorus.",
        effect=NextFight(2),
    ),
    LevelUp(
        "key_to_the_city",
        name="Key to the City",
        flavor="The mayor hopes that you will stop coming in through the wall.",
        effect=Draw(Deck.DOORS),
    ),
    LevelUp(
        "action_figure_deal",
        flavor="It bends in more places than you do.",
        effect=Draw(Deck.TREASURES),
    ),
    LevelUp(
        "sign_autographs",
        flavor="Only afterwards do you notice which name you signed.",
        effect=DiscardAtRandom(),
    ),
    LevelUp(
        "take_your_sidekicks_credit",
        name="Take Your Sidekick's Credit",
        flavor="He did the defusing, but you did the pointing.",
        effect=If(Has("sidekick"), Draw(Deck.TREASURES, 2)),
    ),
    LevelUp(
        "save_the_wrong_city",
        name="Save the Wrong City",
        flavor="They are puzzled, but grateful. Yours has been flattened.",
        effect=Each(Who.LOWEST, Draw(Deck.DOORS)),
    ),
)
