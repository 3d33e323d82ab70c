"""Monsters, and the cards that are played on them or bring them in."""

from collections.abc import Iterable
from typing import Final

from attrs import Factory, field, frozen
from attrs.validators import ge

from munchkin_core.actions import Play
from munchkin_core.cards.aims import Aim, aim_refusal, aimless
from munchkin_core.effects.fights import MONSTERS_IN_HAND
from munchkin_core.effects.wording import LEVEL, MONSTER, NO_FIGHT, TREASURE, more
from munchkin_core.extend import (
    Card,
    Cards,
    Context,
    Effect,
    Foe,
    Kind,
    Refusal,
    Scope,
    Sentences,
    Statement,
    Table,
    Target,
    Traits,
    Zone,
    as_tuple,
    counted,
    find,
    noun,
    opening,
    refuse,
    say,
    say_n,
)

_UNDEAD_IN_FIGHT: Final = Cards(zone=Zone.FIGHT, kind=Kind.MONSTER, undead=True)


@frozen(kw_only=True)
class Monster(Card):
    """A Door card that players fight for levels and treasure.

    You fight it when you find it behind a kicked door, or when you look for trouble with it from
    your hand. A ``WanderingMonster`` brings it into a fight that has begun.

    Args:
        level: Its strength before any bonus.
        treasures: The number of Treasures that a kill gives.
        levels: The number of levels that a kill gives the fighter.
        undead: Whether it is Undead. An Undead monster may be played from a hand into any fight
            that has another Undead monster.
        bad_stuff: The effect on a player whom it catches. With ``None``, nothing happens.
        rules: The rules that hold for the players who fight it, such as ``Against``.

    Raises:
        ValueError: If ``level`` is below 1, or if ``treasures`` or ``levels`` is below 0.

    Example:
        .. example-card::

            cards.Monster(
                "bog_troll",
                level=6,
                treasures=2,
                rules=[fx.Against("fantasy/elf", bonus=4)],
                bad_stuff=fx.LoseLevels(2),
            )
    """

    level: int = field(default=1, validator=ge(1))
    treasures: int = field(default=1, validator=ge(0))
    levels: int = field(default=1, validator=ge(0))
    undead: bool = False
    bad_stuff: Effect | None = None

    def traits(self) -> Traits:
        foe = Foe(
            level=self.level,
            treasures=self.treasures,
            levels=self.levels,
            bad_stuff=self.bad_stuff,
            rules=self.rules,
            undead=self.undead,
        )
        keywords = {"monster", "undead"} if self.undead else {"monster"}
        return Traits(kind=Kind.MONSTER, keywords=frozenset(keywords), foe=foe)

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        return (None,) if self.undead and table.combat else ()

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        if self.undead and find(_UNDEAD_IN_FIGHT, table, Scope(play.seat)):
            return aimless(play)
        return refuse(
            "not_playable",
            "{card} is a monster: look for trouble with it, or have it wander into a fight.",
            card=play.card,
        )

    def play(self, ctx: Context, play: Play) -> None:
        ctx.bring_in(play.seat, play.card)

    def kicked(self, ctx: Context, seat: int, card: str) -> None:
        ctx.bring_in(seat, card)

    def sentences(self) -> Sentences:
        if self.undead:
            return (say("Undead monster, level {level}.", level=self.level),)
        return (say("Monster, level {level}.", level=self.level),)

    def closing(self) -> Sentences:
        text = []
        if self.bad_stuff:
            line = opening(Statement("Bad Stuff: {then}"), self.bad_stuff.text())
            text.append(say("{line}", line=line))
        text.append(say_n("Worth {n} treasure.", "Worth {n} treasures.", self.treasures))
        if not self.levels:
            text.append(say("A kill gives no level."))
        elif self.levels > 1:
            text.append(say("A kill gives {what}.", what=counted(LEVEL, self.levels)))
        return tuple(text)


@frozen(kw_only=True)
class _OnMonster(Card):
    abstract = True

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        return table.combat.monsters if table.combat else ()

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        return aim_refusal(table, play, Aim.MONSTER)


@frozen(kw_only=True)
class Enhancer(_OnMonster):
    """A Door card that changes the strength and the treasure of one monster.

    Any player may play it on a monster in an open fight. It is discarded with the monster. It
    cannot bring the monster's strength or its Treasures below 1. For an item, use ``ItemEnhancer``.

    Args:
        bonus: The strength that it adds to the monster. It may be negative.
        treasures: The Treasures that it adds to the reward. By default it is ``bonus`` divided by
            5, rounded towards 0.
        adds: The keywords that the monster gains. With ``"undead"``, the monster is Undead.
        rules: The rules that the monster gains.

    Example:
        .. example-card::

            cards.Enhancer(
                "freshly_buried",
                bonus=5,
                adds=["undead"],
            )
    """

    bonus: int = 5
    treasures: int = Factory(
        lambda self: int(self.bonus / 5) if type(self.bonus) is int else 0, takes_self=True
    )
    adds: tuple[str, ...] = field(default=(), converter=as_tuple)

    def traits(self) -> Traits:
        keywords = frozenset({"enhancer"})
        return Traits(
            kind=Kind.ENHANCER,
            keywords=keywords,
            rules=self.rules,
            bonus=self.bonus,
            treasures=self.treasures,
            grants=frozenset(self.adds),
        )

    def play(self, ctx: Context, play: Play) -> None:
        ctx.attach(play.card, str(play.target))

    def sentences(self) -> Sentences:
        text = [say("Monster enhancer: {bonus:+} to one monster in any fight.", bonus=self.bonus)]
        for word in self.adds:
            text.append(say("The monster counts as {what:a}.", what=noun(keyword=word, of=MONSTER)))
        if self.treasures:
            text.append(say("The monster has {what}.", what=more(TREASURE, self.treasures)))
        return tuple(text)


@frozen(kw_only=True)
class Twin(_OnMonster):
    """A Door card that adds a second copy of one monster to a fight.

    Any player may play it on a monster in an open fight. The two monsters share all their
    enhancers, and each gives its own rewards. The copy fights under the id of this card.

    Example:
        .. example-card::

            cards.Twin("long_lost_brother")
    """

    def play(self, ctx: Context, play: Play) -> None:
        ctx.bring_in(play.seat, play.card, twin_of=str(play.target))

    def sentences(self) -> Sentences:
        return (
            say("Play on a monster in any fight, and its double joins that fight."),
            say("They share all enhancers, and each has its own rewards."),
        )


@frozen(kw_only=True)
class WanderingMonster(Card):
    """A Door card that brings a monster from your hand into any fight.

    The monster is the target of the ``Play``. To bring in a monster as part of another card's
    effect, use ``Summon``.

    Example:
        .. example-card::

            cards.WanderingMonster("uninvited_guest")
    """

    brings_monsters = True

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        return find(MONSTERS_IN_HAND, table, Scope(seat)) if table.combat else ()

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        if table.combat is None:
            return NO_FIGHT
        if play.target in self.targets(table, play.seat):
            return None
        return refuse("bad_target", "Play {card} with a monster from your hand.", card=play.card)

    def play(self, ctx: Context, play: Play) -> None:
        ctx.bring_in(play.seat, str(play.target))
        ctx.move(play.card, Zone.FIGHT)

    def sentences(self) -> Sentences:
        return (say("Play this to add a monster from your hand to any fight."),)
