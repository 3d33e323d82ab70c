"""The Treasures that are used up: one-shots, level-up cards and the rest."""

from typing import Final

from munchkin_core.cards import Aim, CancelTrap, Instant, LevelUp, OneShot
from munchkin_core.effects import (
    AddTreasure,
    Boost,
    BoostRun,
    Deck,
    DiscardAtRandom,
    DiscardCards,
    Dismiss,
    Draw,
    DrawAndKeep,
    Each,
    Escape,
    Facing,
    Has,
    If,
    Leading,
    LoseAll,
    NextFight,
    Pickpocket,
    RollDie,
    RunBonus,
    Salvage,
    SetDie,
    Steal,
    ThisFight,
    Timing,
    Who,
)

ONE_SHOTS: Final = (
    OneShot(
        "short_fused_dynamite",
        name="Short-Fused Dynamite",
        flavor="Light it, count to three, and wish that you had counted to one.",
        bonus=5,
        gold=300,
    ),
    OneShot(
        "crate_of_nitro",
        name="Crate of Nitro",
        flavor="This side up. No, the oth...",
        bonus=8,
        gold=400,
        effect=AddTreasure(-1),
    ),
    OneShot("breakaway_chair", flavor="Nobody has ever sat on one.", bonus=2, gold=100),
    OneShot(
        "second_helping_of_beans",
        name="Second Helping of Beans",
        flavor="Stand well away from the campfire.",
        bonus=3,
        gold=100,
    ),
    OneShot("house_whiskey", flavor="Aged since lunch.", bonus=4, gold=200),
    OneShot(
        "silver_bullet",
        flavor="Solves everything, once.",
        bonus=2,
        gold=400,
        effect=If(Facing("undead"), Draw()),
    ),
    OneShot(
        "ominous_harmonica",
        flavor="Three notes, and everybody closes the shutters.",
        bonus=1,
        gold=100,
        effect=Draw(Deck.DOORS),
    ),
    OneShot(
        "sack_of_rattlers",
        name="Sack of Rattlers",
        flavor="Shake well before opening.",
        bonus=6,
        gold=200,
        cost=DiscardCards(),
    ),
    OneShot(
        "salted_mine",
        flavor="Suddenly everyone thinks that this fight is worth having.",
        bonus=2,
        gold=200,
        effect=AddTreasure(),
    ),
    OneShot(
        "miracle_tonic",
        flavor="Cures baldness, cowardice and, one time in three, the patient.",
        gold=200,
        effect=RollDie(2, Boost(2, monsters=True), Boost(6)),
        timing=Timing.OWN_FIGHT,
    ),
    OneShot(
        "borrowed_bugle",
        flavor="The cavalry is not coming, but the monster does not know that.",
        gold=300,
        effect=ThisFight(3, rules=[RunBonus(2)]),
        timing=Timing.OWN_FIGHT,
    ),
    OneShot(
        "one_way_ticket",
        name="One-Way Ticket",
        flavor="Be on the noon stage. Yes, all of your heads.",
        gold=500,
        effect=Dismiss(),
        aim=Aim.MONSTER,
        timing=Timing.ANY_FIGHT,
    ),
    OneShot(
        "pocketful_of_desert",
        name="Pocketful of Desert",
        flavor="There is plenty more where that came from.",
        bonus=2,
        effect=Each(Who.FIGHTERS, ThisFight(rules=[RunBonus(1)])),
    ),
    OneShot(
        "axle_grease",
        flavor="Apply to self. Leave.",
        gold=100,
        effect=BoostRun(3),
        timing=Timing.BEFORE_RUN,
    ),
)

LEVEL_UPS: Final = (
    LevelUp(
        "strike_oil", flavor="You were digging a privy, but nobody needs to know.", effect=Draw()
    ),
    LevelUp(
        "tell_a_tall_tale",
        name="Tell a Tall Tale",
        flavor="There were forty of them. Fifty, by Friday.",
    ),
    LevelUp(
        "shoot_the_breeze",
        name="Shoot the Breeze",
        flavor="It drew first.",
        effect=Draw(Deck.DOORS),
    ),
    LevelUp(
        "bet_the_ranch",
        name="Bet the Ranch",
        flavor="It was not your ranch.",
        effect=RollDie(2, DiscardAtRandom(), Draw()),
    ),
    LevelUp(
        "take_the_annual_bath",
        name="Take the Annual Bath",
        flavor="You find a vest that you thought you had lost.",
        effect=If(Has("trap"), LoseAll("trap")),
    ),
    LevelUp(
        "name_a_town_after_yourself",
        name="Name a Town After Yourself",
        flavor="Population: you.",
        effect=If(Leading(), Draw()),
    ),
    LevelUp(
        "stay_on_for_eight_seconds",
        name="Stay On for Eight Seconds",
        flavor="Your belt was caught on the saddle.",
        effect=If(Has("steed"), NextFight(2)),
    ),
    LevelUp(
        "jump_a_claim",
        name="Jump a Claim",
        flavor="It was a small claim, and you took a run-up.",
        effect=Each(Who.LEADERS, DiscardAtRandom()),
    ),
    LevelUp(
        "buy_the_next_round",
        name="Buy the Next Round",
        flavor="Popularity is two bits a glass.",
        effect=Each(Who.OTHERS, Draw(Deck.DOORS)),
    ),
)

OTHER_TREASURES: Final = (
    CancelTrap("lucky_horseshoe", flavor="The horse has been having a dreadful week.", gold=400),
    CancelTrap(
        "governors_pardon",
        name="Governor's Pardon",
        flavor="The name is left blank. He sells them by the dozen.",
        gold=500,
    ),
    OneShot(
        "riverboat_die",
        flavor="Six sides, all of them yours.",
        gold=300,
        effect=SetDie(),
        timing=Timing.AFTER_ROLL,
    ),
    OneShot(
        "cake_with_a_file_in_it",
        name="Cake with a File in It",
        flavor="And a ladder, and a horse. It is a layer cake.",
        gold=400,
        effect=Escape(partner=True),
        timing=Timing.BEFORE_RUN,
    ),
    Instant(
        "stagecoach_holdup",
        flavor="Hands up! Not you, driver. Oh, there goes the coach.",
        effect=Steal("small"),
        timing=Timing.OWN_TURN,
    ),
    Instant(
        "five_finger_shuffle",
        name="Five-Finger Shuffle",
        flavor="Pick a card. No, allow me.",
        effect=Pickpocket(),
    ),
    Instant(
        "pan_for_gold",
        name="Pan for Gold",
        flavor="Gravel, gravel, somebody's tooth, gravel.",
        effect=DrawAndKeep(count=3),
    ),
    Instant(
        "ghost_town_yard_sale",
        flavor="One previous owner, who is standing right behind you.",
        effect=Salvage(),
    ),
)
