"""Dungeons: a pile of places whose rules hold for everyone, and Portals that lead to them."""

from attrs import frozen

from munchkin_core import PileInfo, SetInfo, hookimpl
from munchkin_core.cards import Card, Instant, SharedCard
from munchkin_core.effects import (
    Adjust,
    Before,
    Cards,
    Change,
    Deck,
    Do,
    KickAgain,
    MonsterBonus,
    MoveCards,
    RunBonus,
    Stat,
    Step,
    Timing,
    Zone,
)
from munchkin_core.extend import Context, Effect, Modifier, Scope, Sentences, say

ENTER = MoveCards(Cards(zone=Zone.DECK, pile="dungeons"), Zone.SHARED, pick_by="first")
LEAVE = MoveCards(Cards(zone=Zone.SHARED, pile="dungeons"), Zone.DISCARD)


@frozen(kw_only=True)
class Portal(Instant):
    """A Door that acts when it is kicked open, and then another door is kicked."""

    def kicked(self, ctx: Context, seat: int, card: str) -> None:
        ctx.then(Scope(seat, card), self.effect, KickAgain())

    def closing(self) -> Sentences:
        return (say("If you find it behind the door, use it at once, and kick another door."),)


def portal(card: str, effect: Effect, flavor: str) -> Portal:
    """Return a Portal, which can also be played from a hand."""
    return Portal(
        card, flavor=flavor, copies=2, effect=effect, timing=Timing.OWN_TURN, deck=Deck.DOORS
    )


def dungeon(card: str, rule: Modifier, flavor: str) -> SharedCard:
    """Return a card of the pile."""
    return SharedCard(card, pile="dungeons", rules=(rule,), flavor=flavor)


@hookimpl
def munchkin_set() -> SetInfo:
    return SetInfo("dungeons", piles=(PileInfo("dungeons"),))


@hookimpl
def munchkin_rules() -> list[Modifier]:
    return [Before(Step.SET_UP, ENTER)]


@hookimpl
def munchkin_cards() -> list[Card]:
    return [
        dungeon("monster_gym", MonsterBonus(2), "They never skip tentacle day."),
        dungeon("buttered_halls", RunBonus(1), "Starting is easy. Stopping is your problem."),
        dungeon("lost_property_office", Adjust(Stat.TREASURES, 1), "Yes, that is surely yours."),
        dungeon(
            "airport_shop", Before(Step.SELL, Change(by=100)), "Even the water costs a fortune."
        ),
        portal("suspicious_cat_flap", ENTER, "You fit, if you breathe out."),
        portal("revolving_door", Do(LEAVE, ENTER), "This is not where you came in."),
    ]
