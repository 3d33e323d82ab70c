"""Seals: a pile of seven cards. The newest holds for everyone, and the seventh ends the game."""

from munchkin_core import PileInfo, SetInfo, hookimpl
from munchkin_core.cards import Card, Monster, SharedCard, Trap
from munchkin_core.effects import (
    Adjust,
    Bonus,
    Cards,
    Do,
    Each,
    Exists,
    If,
    MonsterBonus,
    MoveCards,
    Not,
    On,
    Players,
    RunBonus,
    Stat,
    Who,
    Win,
    Zone,
)
from munchkin_core.events import Killed
from munchkin_core.extend import Modifier

CLOSED = Cards(zone=Zone.DECK, pile="seals")
STRONGEST = Players(Who.EVERYONE, rank="highest", by="strength")
OPEN_A_SEAL = Do(
    MoveCards(Cards(zone=Zone.SHARED, pile="seals"), Zone.DISCARD, every=True),
    MoveCards(CLOSED, Zone.SHARED, pick_by="first"),
    If(Not(Exists(CLOSED)), Each(STRONGEST, Win())),
)


def seal(card: str, rule: Modifier, flavor: str) -> SharedCard:
    """Return a card of the pile."""
    return SharedCard(card, pile="seals", rules=(rule,), flavor=flavor)


@hookimpl
def munchkin_set() -> SetInfo:
    return SetInfo("seals", piles=(PileInfo("seals", reshuffles=False),))


@hookimpl
def munchkin_cards() -> list[Card]:
    return [
        seal("rain_of_socks", Adjust(Stat.FOOTGEAR, 1), "No two of them match."),
        seal("endless_monday", MonsterBonus(2), "The monsters have had no coffee."),
        seal("seas_of_soup", RunBonus(-1), "It is the thick kind."),
        seal("plague_of_forms", Adjust(Stat.HAND_LIMIT, -1), "Sign here, and here."),
        seal("loud_trumpets", Bonus(1), "Someone up there is still learning."),
        seal("closing_down_sale", Adjust(Stat.TREASURES, 1), "Everything must go."),
        seal("tilted_world", RunBonus(1), "Every way out is downhill."),
        Trap("do_not_press", copies=5, effect=OPEN_A_SEAL, flavor="It was such a nice button."),
        Monster(
            "intern_of_doom",
            name="Intern of Doom",
            flavor="He was only asked to hold it for a minute.",
            copies=5,
            level=4,
            rules=(On(Killed, OPEN_A_SEAL),),
            bad_stuff=OPEN_A_SEAL,
        ),
    ]
