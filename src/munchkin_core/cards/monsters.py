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
    """A monster. A kill gives ``levels`` and ``treasures``; a caught player gets ``bad_stuff``.

    An ``undead`` monster may be played into a fight that has another Undead monster. Raises
    ``ValueError`` for a level below 1, or a reward below 0.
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
    """Changes one monster's strength and ``treasures`` (by default, 1 for every 5 of bonus).

    Its ``rules`` become the monster's, and so do the keywords that it ``adds``. With "undead" among
    those, the monster is Undead.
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
    """A second copy of one monster, which shares its enhancers. It fights under this card's id."""

    def play(self, ctx: Context, play: Play) -> None:
        ctx.bring_in(play.seat, play.card, twin_of=str(play.target))

    def sentences(self) -> Sentences:
        return (
            say("Play on a monster in any fight, and its double joins that fight."),
            say("They share all enhancers, and each has its own rewards."),
        )


@frozen(kw_only=True)
class WanderingMonster(Card):
    """Brings a monster from your hand into any fight. That monster is its target."""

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
