"""Monsters, and the cards that are played on them or bring them in."""

from collections.abc import Iterable

from attrs import Factory, field, frozen
from attrs.validators import ge

from munchkin_core.model.actions import Play
from munchkin_core.model.card import Card, Foe, Traits
from munchkin_core.model.effect import Effect
from munchkin_core.model.refusals import NO_FIGHT
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Kind, Target, Zone
from munchkin_core.model.words import Refusal, Sentences, refuse, say, say_n
from munchkin_core.queries.monsters import monster_traits, monsters_in_hand
from munchkin_core.rules import fights
from munchkin_core.rules.fights import BringsMonsters
from munchkin_core.rules.playing_cards import aimless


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
        monsters = table.combat.monsters if table.combat else ()
        if self.undead and any(monster_traits(table, monster).undead for monster in monsters):
            return aimless(play)
        return refuse(
            "not_playable",
            "{card} is a monster: look for trouble with it, or have it wander into a fight.",
            card=play.card,
        )

    def play(self, ctx: Context, play: Play) -> None:
        fights.bring_in(ctx, play.seat, play.card)

    def kicked(self, ctx: Context, seat: int, card: str) -> None:
        fights.bring_in(ctx, seat, card)

    def sentences(self) -> Sentences:
        if self.undead:
            return (say("Undead monster, level {level}.", level=self.level),)
        return (say("Monster, level {level}.", level=self.level),)

    def closing(self) -> Sentences:
        text = [say("Bad Stuff: {then}", then=self.bad_stuff.text())] if self.bad_stuff else []
        text.append(say_n("Worth {n} treasure.", "Worth {n} treasures.", self.treasures))
        if self.levels != 1:
            text.append(say_n("A kill gives {n} level.", "A kill gives {n} levels.", self.levels))
        return tuple(text)


@frozen(kw_only=True)
class _OnMonster(Card):
    abstract = True

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        return table.combat.monsters if table.combat else ()

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        return fights.monster_refusal(table, play.target)


@frozen(kw_only=True)
class Enhancer(_OnMonster):
    """Changes one monster's strength and ``treasures`` (by default, 1 for every 5 of bonus).

    Its ``rules`` become the monster's.
    """

    bonus: int = 5
    treasures: int = Factory(
        lambda self: int(self.bonus / 5) if type(self.bonus) is int else 0, takes_self=True
    )

    def traits(self) -> Traits:
        keywords = frozenset({"enhancer"})
        return Traits(
            kind=Kind.ENHANCER,
            keywords=keywords,
            rules=self.rules,
            bonus=self.bonus,
            treasures=self.treasures,
        )

    def play(self, ctx: Context, play: Play) -> None:
        fights.enhance(ctx, play.card, str(play.target))

    def sentences(self) -> Sentences:
        text = (say("Monster enhancer: {bonus:+} to one monster in any fight.", bonus=self.bonus),)
        if not self.treasures:
            return text
        return (
            *text,
            say_n(
                "The monster is worth {n:+} treasure.",
                "The monster is worth {n:+} treasures.",
                self.treasures,
            ),
        )


@frozen(kw_only=True)
class Twin(_OnMonster):
    """A second copy of one monster, which shares its enhancers. It fights under this card's id."""

    def play(self, ctx: Context, play: Play) -> None:
        fights.bring_in(ctx, play.seat, play.card, twin_of=str(play.target))

    def sentences(self) -> Sentences:
        return (
            say("Play on a monster in any fight: a second one joins it."),
            say("They share all enhancers, and each has its own rewards."),
        )


@frozen(kw_only=True)
class WanderingMonster(Card, BringsMonsters):
    """Brings a monster from your hand into any fight. That monster is its target."""

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        return monsters_in_hand(table, seat) if table.combat else ()

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        if table.combat is None:
            return NO_FIGHT
        if play.target in self.targets(table, play.seat):
            return None
        return refuse("bad_target", "Play {card} with a monster from your hand.", card=play.card)

    def play(self, ctx: Context, play: Play) -> None:
        fights.bring_in(ctx, play.seat, str(play.target))
        ctx.move(play.card, Zone.FIGHT)

    def sentences(self) -> Sentences:
        return (say("Play in any fight with a monster from your hand, which joins the fight."),)
