"""Swamp: a dozen cards, a class and a Power."""

from munchkin_core import SetInfo, hookimpl
from munchkin_core.cards import (
    Card,
    CharacterClass,
    Enhancer,
    Item,
    LevelUp,
    Monster,
    OneShot,
    Power,
    Slot,
    Trap,
)
from munchkin_core.effects import (
    Ability,
    Against,
    Boost,
    Death,
    DiscardCards,
    LoseItem,
    LoseLevels,
    NextFight,
    RunBonus,
    Timing,
    VictimChooses,
    WontPursue,
)


@hookimpl
def munchkin_set() -> SetInfo:
    return SetInfo(name="swamp", version=1)


@hookimpl
def munchkin_cards() -> list[Card]:
    return [
        Monster("leech", level=2, bad_stuff=LoseLevels(1), flavor="It just wants to be close."),
        Monster(
            "bog_accountant",
            level=6,
            treasures=2,
            undead=True,
            rules=[Against("witch", bonus=4)],
            bad_stuff=VictimChooses(LoseLevels(2), LoseItem()),
        ),
        Monster(
            "heron_with_a_grudge",
            name="Heron with a Grudge",
            level=10,
            treasures=3,
            rules=[RunBonus(-1)],
            bad_stuff=LoseItem(slot=Slot.HEADGEAR),
        ),
        Monster(
            "log_that_blinks",
            level=16,
            treasures=4,
            levels=2,
            rules=[WontPursue(up_to_level=3)],
            bad_stuff=Death(),
        ),
        Enhancer("waterlogged", bonus=5),
        Trap("sucking_mud", effect=LoseItem(slot=Slot.FOOTGEAR)),
        Trap("cloud_of_midges", name="Cloud of Midges", effect=NextFight(bonus=-3)),
        Item("waders", bonus=2, gold=400, slot=Slot.FOOTGEAR, rules=[RunBonus(1)]),
        Item("lily_pad_hat", bonus=1, gold=200, slot=Slot.HEADGEAR),
        Item("cauldron", bonus=4, gold=700, slot=Slot.TWO_HANDS, big=True, for_class="witch"),
        OneShot("bottled_marsh_gas", bonus=3, gold=100),
        LevelUp("find_dry_socks"),
    ]


@hookimpl
def munchkin_classes() -> list[Card]:
    hex_ = Ability(Boost(2), timing=Timing.OWN_FIGHT, cost=DiscardCards(), per_fight=2)
    return [CharacterClass("witch", copies=3, rules=[hex_])]


@hookimpl
def munchkin_powers() -> list[Card]:
    return [Power("stench", rank=1, bonus=1)]
