"""The other Doors: enhancers, Sidekicks, and cards that change a fight or the table."""

from typing import Final

from munchkin_core.cards import Aim, Cheat, Enhancer, Instant, Sidekick, WanderingMonster
from munchkin_core.effects import (
    AddTreasure,
    Against,
    Bonus,
    Cards,
    Deck,
    DiscardAtRandom,
    DiscardCards,
    Dismiss,
    Do,
    Draw,
    Each,
    Exists,
    From,
    GainLevels,
    HasClass,
    Helping,
    Kind,
    LoseAll,
    LoseGold,
    Not,
    On,
    Pay,
    PickRival,
    Players,
    RunBonus,
    TakeOverFight,
    Timing,
    Who,
)
from munchkin_core.events import HelpRefused

ENHANCERS: Final = (
    Enhancer(
        "dead_since_tuesday",
        flavor="Has not let it interfere with work.",
        bonus=4,
        treasures=1,
        adds=["undead"],
    ),
    Enhancer(
        "foretold_by_prophecy",
        name="Foretold by Prophecy",
        flavor="You are in the prophecy too, briefly.",
        bonus=10,
        rules=[Against("thief", bonus=-3)],
    ),
    Enhancer(
        "not_even_its_final_form",
        flavor="There are six more, and each has a speech.",
        bonus=8,
        treasures=2,
        rules=[RunBonus(1)],
    ),
    Enhancer(
        "raised_by_elves",
        name="Raised by Elves",
        flavor="Hits just as hard, and then corrects your grammar.",
        bonus=5,
        rules=[Against("dwarf", bonus=2)],
    ),
    Enhancer(
        "one_day_from_retirement",
        name="One Day from Retirement",
        flavor="Shows you a picture of the boat.",
        bonus=-4,
        treasures=0,
        rules=[RunBonus(1)],
    ),
)

OTHER_DOORS: Final = (
    WanderingMonster("wandering_monster", flavor="Was only looking for the stairs.", copies=3),
    Cheat(
        "note_from_your_mother",
        name="Note from Your Mother",
        flavor="It says that you are allowed.",
    ),
    Instant(
        "graduation_day",
        flavor="Hats are thrown in the air. Some come down as pigeons.",
        deck=Deck.DOORS,
        at_once=True,
        effect=Do(
            Each(Players(Who.EVERYONE, of_class="wizard"), GainLevels(can_win=True)),
            Draw(Deck.DOORS),
        ),
    ),
    Instant(
        "you_are_the_chosen_one",
        flavor="Chosen just now, by me.",
        deck=Deck.DOORS,
        timing=Timing.OWN_FIGHT,
        when=Not(Helping()),
        effect=Do(AddTreasure(), PickRival(TakeOverFight())),
    ),
    Instant(
        "henchmens_union",
        name="Henchmen's Union",
        flavor="It turns out that being thrown to the monster counts as overtime.",
        deck=Deck.DOORS,
        aim=Aim.RIVAL,
        among=Players(having=Cards(kind=Kind.SIDEKICK)),
        effect=Pay(LoseGold(500), otherwise=LoseAll("sidekick")),
    ),
    Sidekick(
        "tattling_herald",
        flavor="Hear ye, hear ye, who was too busy to help.",
        bonus=1,
        rules=[
            On(
                HelpRefused,
                Each(Who.CAUSE, DiscardAtRandom()),
                who=Who.OTHERS,
                when=Exists(Players(Who.YOU, fighting=True)),
                per_fight=1,
            )
        ],
    ),
    Sidekick(
        "squire_aged_sixty",
        name="Squire, Aged Sixty",
        flavor="Is sure that the promotion will come any day now.",
        bonus=1,
        rules=[Bonus(2, when=HasClass("warrior"))],
    ),
    Instant(
        "wrong_dungeon",
        flavor="This is 14 Doom Street. It wanted 14 Doom Crescent.",
        deck=Deck.DOORS,
        aim=Aim.MONSTER,
        timing=Timing.ANY_FIGHT,
        cost=DiscardCards(source=From.HAND),
        effect=Dismiss(),
    ),
)
