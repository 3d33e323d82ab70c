"""Steeds, a kind of card that this set defines: a Door that is an item or can be fought."""

from collections.abc import Sequence
from typing import Final

from attrs import evolve, field, frozen
from attrs.validators import ge

from munchkin_core.cards import Item
from munchkin_core.effects import (
    Ability,
    Adjust,
    Bonus,
    Deck,
    DiscardCards,
    DiscardThis,
    Facing,
    FightThis,
    LoseLevels,
    Reroll,
    RunBonus,
    Stat,
    TakeThis,
    Timing,
)
from munchkin_core.extend import (
    Context,
    Foe,
    Gear,
    Limit,
    Modifier,
    Option,
    Pick,
    Scope,
    Sentences,
    Table,
    Text,
    Traits,
    mark,
    say,
)

_ONE_STEED: Final = Limit(
    "steeds",
    full=mark("{card} would be a second Steed; sell or trade yours first."),
    given_away=True,
)


@frozen
class Gallop(RunBonus):
    """A Steed's bonus or penalty to running away, which replaces its rider's."""

    replaces = True

    def sentences(self) -> Sentences:
        return (
            say(
                "{bonus:+} to run away, in place of your other lasting modifiers.", bonus=self.bonus
            ),
        )


@frozen
class MeetSteed(Pick):
    """Decide, with "take" or "fight", what to do with a Steed found behind the door."""

    kind = "steed"

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return ("take", "fight")

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        ctx.then(scope, TakeThis() if option == "take" else FightThis())

    def label(self, word: str) -> Sentences:
        return (say("Take the Steed") if word == "take" else say("Fight the Steed"),)

    def prompt(self, scope: Scope) -> Text:
        to_you = say("Take {card}, or fight it.", card=scope.card)
        return say(
            "{seat} may take {card} or fight it.", seat=scope.seat, card=scope.card, to_you=to_you
        )


@frozen(kw_only=True)
class Steed(Item):
    """A mount: one for each player, always equipped, with ``run`` as its bonus to run away."""

    bonus: int = field(default=1, validator=ge(1))
    run: int = 0

    def _run_rules(self) -> tuple[Modifier, ...]:
        if self.run < 0:
            return Gallop(self.run), Ability(DiscardThis(), timing=Timing.BEFORE_RUN, name="jump")
        return (Gallop(self.run),) if self.run else ()

    def traits(self) -> Traits:
        return evolve(
            super().traits(),
            deck=Deck.DOORS,
            keywords=frozenset({"item", "big", "steed"}),
            rules=(*self._run_rules(), *self.rules),
            gear=Gear(fixed=True, big=True),
            foe=Foe(level=2 * self.bonus, bad_stuff=LoseLevels()),
            limit=_ONE_STEED,
        )

    def kicked(self, ctx: Context, seat: int, card: str) -> None:
        ctx.then(Scope(seat, card), MeetSteed())

    def sentences(self) -> Sentences:
        return (
            say("Steed."),
            say("Big, but outside your limit on Big items."),
            *Bonus(self.bonus).text(),
            *(Gallop(self.run).text() if self.run else ()),
            *((say("You may discard it before you roll to run away."),) if self.run < 0 else ()),
        )

    def closing(self) -> Sentences:
        fight = say(
            "If you find it behind the door, you may fight it instead, as a level {level} monster"
            " worth 1 treasure, whose Bad Stuff is to lose a level.",
            level=2 * self.bonus,
        )
        return (*super().closing(), fight)


STEEDS: Final = (
    Steed(
        "getaway_pony",
        flavor="Leaves at the first sign of trouble. Try to be on it.",
        bonus=1,
        run=2,
        gold=300,
    ),
    Steed(
        "opinionated_mule",
        flavor="Will carry anything, anywhere but there.",
        bonus=2,
        run=-1,
        gold=300,
        rules=[Adjust(Stat.BIG_ITEMS)],
    ),
    Steed(
        "two_fellows_in_a_horse_suit",
        name="Two Fellows in a Horse Suit",
        flavor="The back one would like a word about promotion.",
        bonus=1,
        gold=200,
        rules=[Adjust(Stat.HANDS)],
    ),
    Steed(
        "army_surplus_camel",
        flavor="Low mileage. Spits to the left.",
        bonus=2,
        gold=400,
        rules=[Ability(Reroll(), timing=Timing.AFTER_ROLL, cost=DiscardCards(), per_turn=1)],
    ),
    Steed(
        "night_mare",
        flavor="Sleeps all day, and sees to it that nobody else does all night.",
        bonus=2,
        gold=500,
        rules=[Bonus(3, when=Facing("undead"))],
    ),
    Steed(
        "high_horse",
        flavor="The view is splendid. Nobody has ever got off.",
        bonus=3,
        run=1,
        gold=700,
    ),
    Steed(
        "saddled_bison",
        flavor="It has not noticed you yet.",
        bonus=4,
        run=-2,
        gold=600,
    ),
)
