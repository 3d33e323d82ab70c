"""The Curses, which are Traps to every rule."""

from typing import Final

from munchkin_core.actions import Sell
from munchkin_core.cards import Trap
from munchkin_core.effects import (
    Ability,
    Adjust,
    Before,
    Bonus,
    Cards,
    Deck,
    DiscardAtRandom,
    DiscardCards,
    DiscardThis,
    Do,
    Draw,
    Each,
    Either,
    Exists,
    FightAtLevel,
    Forbid,
    FromDoor,
    Has,
    HasClass,
    If,
    Kind,
    LoseAll,
    LoseGold,
    LoseItem,
    LoseLevels,
    MoveCards,
    NextFight,
    NoHelp,
    On,
    Paid,
    Pay,
    Players,
    RivalChooses,
    RunBonus,
    Skip,
    Slot,
    Stat,
    Steal,
    Step,
    Timing,
    VictimChooses,
    Who,
    Zone,
)
from munchkin_core.events import Caught, Killed, Sold

_TOP_CLASS: Final = Cards(zone=Zone.DISCARD, kind=Kind.CLASS, top=1)

CURSES: Final = (
    Trap(
        "haunted_dandruff",
        flavor="Every flake has unfinished business.",
        rules=[
            Adjust(Stat.ROLL, -1),
            Before(
                Step.LOSE_CARD, DiscardThis(), only_cards=Cards(slot=Slot.HEADGEAR, in_use=True)
            ),
            On(Killed, DiscardThis(), only_cards=Cards(undead=True)),
        ],
    ),
    Trap(
        "careers_adviser",
        flavor="Have you thought of doing whatever the last fellow died of?",
        effect=If(
            Exists(Cards(zone=Zone.DISCARD, kind=Kind.CLASS)),
            MoveCards(_TOP_CLASS, to=Zone.TABLE),
            Do(LoseAll("class"), Draw()),
        ),
    ),
    Trap(
        "royal_wedding",
        flavor="Everyone is invited, and the king reads the price tags.",
        effect=Pay(
            LoseItem(big=False),
            then=Each(
                Who.OTHERS,
                Pay(LoseGold(Paid(by="gold")), otherwise=Do(LoseAll("item"), LoseLevels())),
            ),
        ),
    ),
    Trap(
        "the_door_said_pull",
        flavor="It was a very good kick, though.",
        effect=If(FromDoor(), LoseLevels(), NextFight(-3)),
    ),
    Trap(
        "evil_eye_next_door",
        flavor="Some people have done very well for themselves, she says.",
        among=Players(rank="higher"),
        effect=Do(LoseLevels(), DiscardAtRandom()),
    ),
    Trap(
        "back_in_five_minutes",
        flavor="The same sign hangs on every shop in the kingdom.",
        rules=[Forbid(Sell), On(Killed, DiscardThis())],
    ),
    Trap(
        "built_by_dwarves",
        name="Built by Dwarves",
        flavor="The ceiling will last a thousand years, at the height of your nose.",
        effect=If(
            Either(HasClass("dwarf"), HasClass("halfling")),
            Draw(Deck.DOORS),
            LoseItem(slot=Slot.HEADGEAR),
        ),
    ),
    Trap(
        "woodworm_in_the_family_tree",
        flavor="Your whole branch has come off.",
        effect=If(Has("race"), Do(LoseAll("race"), Draw(Deck.DOORS)), NextFight(-2)),
    ),
    Trap(
        "hundred_year_nap_abridged",
        name="Hundred-Year Nap, Abridged",
        flavor="The fairy was paid for twenty minutes.",
        effect=Skip(),
    ),
    Trap(
        "briefly_a_goat",
        flavor="You were told not to drink from that puddle.",
        effect=NextFight(rules=[FightAtLevel(1), RunBonus(2)]),
    ),
    Trap(
        "the_turnip_touch",
        flavor="The golden one was out of stock.",
        effect=LoseItem(among=Cards(by="gold", rank="highest")),
    ),
    Trap(
        "bells_on_your_toes",
        flavor="You shall have music, and so shall everything that is hunting you.",
        rules=[RunBonus(-1), Bonus(-1), On(Caught, DiscardThis())],
    ),
    Trap(
        "speak_only_in_rhyme",
        flavor="You call for aid, you call again; they will not come. They are in pain.",
        rules=[
            NoHelp(),
            Ability(DiscardThis(), timing=Timing.OWN_TURN, cost=DiscardCards(count=2)),
        ],
    ),
    Trap(
        "sudden_generosity",
        flavor="You watch in horror as your own hands do it.",
        effect=Each(Who.LOWEST, Steal("small", from_victim=True)),
    ),
    Trap(
        "armor_gets_a_better_offer",
        flavor="It has been carrying you for years, and everybody knows it.",
        effect=Each(Who.NEXT, Steal("armor", from_victim=True)),
    ),
    Trap(
        "bag_of_dropping",
        flavor="Smaller on the inside.",
        rules=[Adjust(Stat.HAND_LIMIT, -2), On(Sold, DiscardThis())],
    ),
    Trap(
        "genies_small_print",
        name="Genie's Small Print",
        flavor="You did say that you wished to travel light.",
        effect=RivalChooses(LoseItem(big=False), LoseLevels()),
    ),
    Trap(
        "midnight_strikes_early",
        flavor="Your finest equipment is a pumpkin.",
        effect=VictimChooses(LoseItem(best=True), LoseLevels(2)),
    ),
)
