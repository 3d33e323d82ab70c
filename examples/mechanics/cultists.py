"""Cultists: a class that nobody can leave. When everyone has joined, the game ends."""

from attrs import evolve, frozen

from munchkin_core import SetInfo, hookimpl
from munchkin_core.actions import Play
from munchkin_core.cards import Card, CharacterClass, Trap
from munchkin_core.effects import (
    Before,
    Bonus,
    Both,
    Cards,
    Count,
    Do,
    Forbid,
    HasClass,
    If,
    Kind,
    Leading,
    LoseAll,
    MoveCards,
    Not,
    On,
    Players,
    Prevent,
    Step,
    Who,
    Win,
    Zone,
)
from munchkin_core.events import Handed, Left, Moved, Played
from munchkin_core.extend import (
    Condition,
    Modifier,
    Scope,
    Sentences,
    Table,
    Text,
    Traits,
    has_identity,
    say,
)


@frozen(kw_only=True)
class Cult(CharacterClass):
    """A class that is not discarded at will, or to pay a cost."""

    def traits(self) -> Traits:
        return evolve(super().traits(), discardable=False, sticky=True)

    def closing(self) -> Sentences:
        return (
            say("You cannot discard this card."),
            say("When all players have this class, those with the highest level win."),
        )


@frozen
class AllAreCultists(Condition):
    """Every player is a Cultist. A ``Players`` filter would leave out the dead."""

    def holds(self, table: Table, scope: Scope) -> bool:
        seats = [seat for seat, player in enumerate(table.players) if not player.left]
        return all(has_identity(table, seat, "cultists/cultist") for seat in seats)

    def clause(self) -> Text:
        return say("all players are Cultists")


CULTIST_RULES = (
    Bonus(Count(Players(Who.OTHERS, of_class="cultist"))),
    Before(Step.LOSE_CARD, Prevent(), only_cards=Cards(which="this")),
    Forbid(Play, among=Cards(kind=Kind.CLASS)),
)
SPARE_CULTISTS = Cards(
    card="cultist", zone=(Zone.DISCARD, Zone.DECK, Zone.HAND), owner=Who.EVERYONE
)
CONVERT = If(
    Not(HasClass("cultist")),
    Do(LoseAll(Kind.CLASS), MoveCards(SPARE_CULTISTS, Zone.TABLE, pick_by="first")),
)


@hookimpl
def munchkin_rules() -> list[Modifier]:
    ending = If(Both(AllAreCultists(), Leading()), Win())
    return [On(event, ending, who=Who.EVERYONE) for event in (Played, Moved, Handed, Left)]


@hookimpl
def munchkin_set() -> SetInfo:
    return SetInfo("cultists")


@hookimpl
def munchkin_cards() -> list[Card]:
    return [
        Cult("cultist", copies=6, rules=CULTIST_RULES, flavor="The robe is free. So were you."),
        Trap("free_personality_test", effect=CONVERT, flavor="Good news: you have passed."),
        Trap("very_friendly_picnic", effect=CONVERT, flavor="Why does everyone know your name?"),
        Trap("worried_aunt", effect=LoseAll(Kind.CLASS), flavor="It is only a phase, she says."),
    ]
