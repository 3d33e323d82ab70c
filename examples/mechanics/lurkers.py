"""Lurkers: monsters that join a fight from a hand, or from the discards."""

from munchkin_core import SetInfo, hookimpl
from munchkin_core.cards import Card, Monster
from munchkin_core.effects import (
    Cards,
    Facing,
    FightThis,
    Kind,
    LoseItem,
    LoseLevels,
    On,
    Who,
    Zone,
)
from munchkin_core.events import MonsterAppeared, Played

SMELLS_ONE_SHOTS = On(
    Played,
    FightThis(),
    who=Who.EVERYONE,
    only_cards=Cards(kind=Kind.ONE_SHOT),
    when=Facing(),
    may=True,
    works_from=Zone.HAND,
)
FOLLOWS_THE_UNDEAD = On(
    MonsterAppeared, FightThis(), only_cards=Cards(undead=True), works_from=Zone.DISCARD
)


@hookimpl
def munchkin_set() -> SetInfo:
    return SetInfo("lurkers")


@hookimpl
def munchkin_cards() -> list[Card]:
    return [
        Monster(
            "bottle_collector",
            flavor="Have you finished with that?",
            copies=2,
            level=5,
            rules=(SMELLS_ONE_SHOTS,),
            bad_stuff=LoseItem(),
        ),
        Monster(
            "unwanted_sequel",
            flavor="You saw it die, but the first one made money.",
            level=3,
            undead=True,
            rules=(FOLLOWS_THE_UNDEAD,),
            bad_stuff=LoseLevels(),
        ),
    ]
