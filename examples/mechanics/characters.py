"""Characters: each player is dealt one before the deal. They use a new stat and a new slot."""

from attrs import evolve, frozen

from munchkin_core import PileInfo, SetInfo, StatInfo, hookimpl
from munchkin_core.cards import Card, Identity, Item
from munchkin_core.effects import (
    Ability,
    Adjust,
    Before,
    Boost,
    Cards,
    ChangeStat,
    Do,
    Each,
    MoveCards,
    On,
    RunBonus,
    Stat,
    StatOf,
    Step,
    Timing,
    Who,
    Zone,
)
from munchkin_core.events import Killed
from munchkin_core.extend import Modifier, Sentences, Traits, say

UNDEALT = Cards(zone=Zone.DECK, pile="characters")
DEAL_CHARACTERS = Do(
    Each(Who.EVERYONE, MoveCards(UNDEALT, Zone.TABLE, pick_by="first")),
    MoveCards(UNDEALT, Zone.OUT, every=True),
)


@frozen(kw_only=True)
class Character(Identity):
    """An identity that a player keeps for the whole game."""

    sort: str = "character"
    pile: str | None = "characters"
    copies: int = 2  # six characters are then enough for the largest table

    def traits(self) -> Traits:
        return evolve(super().traits(), discardable=False, sticky=True)

    def closing(self) -> Sentences:
        return (say("You cannot discard this card."),)


@hookimpl
def munchkin_set() -> SetInfo:
    return SetInfo(
        "characters",
        piles=(PileInfo("characters"),),
        stats=(StatInfo("fame", base=1),),
        slots=(StatInfo("pocket", base=1),),
    )


@hookimpl
def munchkin_rules() -> list[Modifier]:
    return [Before(Step.SET_UP, DEAL_CHARACTERS)]


BOASTING = (
    On(Killed, ChangeStat("fame", 1)),
    Ability(
        Boost(StatOf("fame", plus=1)),
        timing=Timing.OWN_FIGHT,
        cost=ChangeStat("fame", -1),
        per_fight=1,
    ),
)


@hookimpl
def munchkin_cards() -> list[Card]:
    return [
        Character("boastful_boris", rules=BOASTING, flavor="The rat gets bigger every time."),
        Character("grandma_cargo", rules=(Adjust("pocket", 1),), flavor="She has one somewhere."),
        Character("nervous_nadia", rules=(RunBonus(1),), flavor="She always sits near the exit."),
        Character("lawyer_lou", rules=(Adjust(Stat.WINS_TIES),), flavor="He has read the rules."),
        Character("tall_tina", bonus=1, flavor="That is her whole backstory."),
        Character("hoarder_hal", rules=(Adjust(Stat.HAND_LIMIT, 1),), flavor="It may be useful."),
        Item("angry_hamster", slot="pocket", bonus=2, gold=300, flavor="Do not sit down."),
        Item("very_old_toffee", slot="pocket", bonus=1, gold=100, flavor="Harder than steel."),
    ]
