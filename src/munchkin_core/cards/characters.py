"""The cards that make a character: classes, Super Munchkin, Powers, Origins and Sidekicks."""

from collections.abc import Iterable
from typing import Final

from attrs import evolve, field, frozen
from attrs.validators import ge

from munchkin_core.cards.aims import Aim, aim_refusal, aimed_scope, targets_for
from munchkin_core.cards.items import bonus_text
from munchkin_core.effects import Adjust, DiscardThis, Escape
from munchkin_core.effects.rescues import CERTAIN_ESCAPE
from munchkin_core.model.actions import Play
from munchkin_core.model.card import CLASS, Card, Limit, Traits
from munchkin_core.model.refusals import NOT_YET
from munchkin_core.model.rule import Ability
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Kind, Phase, Stat, Target, Timing
from munchkin_core.model.words import Refusal, Sentences, mark, refuse, say
from munchkin_core.queries.capacity import load_of
from munchkin_core.queries.loadout import loadout_of
from munchkin_core.queries.seats import fighting
from munchkin_core.rules.limits import room_refusal
from munchkin_core.rules.playing_cards import aimless, put_down, turn_refusal

_SUPER: Final = Limit("super_munchkin", full=mark("You already have a card like {card}."))
_POWER: Final = Limit(
    Stat.POWERS, base=None, full=mark("{card} is over your Power allowance; discard a Power first.")
)
_ORIGIN: Final = Limit("origins", replaces=True)
_SIDEKICK: Final = Limit(Stat.SIDEKICKS, replaces=True)

_SACRIFICE: Final = Ability(
    Escape(partner=True, certain=True), timing=Timing.BEFORE_RUN, cost=DiscardThis(), name="escape"
)


@frozen(kw_only=True)
class _Character(Card):
    """A card that lies on a player's table and always counts."""

    abstract = True
    bonus: int = 0

    def _traits(self, kind: Kind | None, limit: Limit) -> Traits:
        return Traits(
            kind=kind,
            keywords=frozenset({kind.value} if kind else ()),
            rules=self.rules,
            bonus=self.bonus,
            limit=limit,
            discardable=True,
            survives_death=True,
        )

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        return aimless(play) or room_refusal(table, play.seat, (play.card,))

    def play(self, ctx: Context, play: Play) -> None:
        put_down(ctx, aimed_scope(play).seat, play.card)


@frozen(kw_only=True)
class CharacterClass(_Character):
    """A class. Its abilities and drawbacks are its ``rules``."""

    def traits(self) -> Traits:
        return self._traits(Kind.CLASS, CLASS)

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        return turn_refusal(table, play.seat, play.card) or super().refusal(table, play)

    def sentences(self) -> Sentences:
        return (say("Class."), *bonus_text(self.bonus))


@frozen(kw_only=True)
class SuperMunchkin(_Character):
    """Allows two classes, or one without its drawbacks. It is discarded with your last class."""

    def traits(self) -> Traits:
        rules = (*self.rules, Adjust(Stat.CLASSES, 1))
        return evolve(
            self._traits(None, _SUPER),
            keywords=frozenset({"super"}),
            rules=rules,
            needs=CLASS,
            spares_drawbacks=True,
        )

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        if not loadout_of(table, play.seat).classes:
            return refuse("needs_class", "Put down a class before {card}.", card=play.card)
        return turn_refusal(table, play.seat, play.card) or super().refusal(table, play)

    def sentences(self) -> Sentences:
        return (
            say("You may have two classes, or one with none of its drawbacks."),
            say("Discard this card with your last class."),
            *bonus_text(self.bonus),
        )


@frozen(kw_only=True)
class Power(_Character):
    """A Power. A player's Powers must all differ, and their total rank has a limit.

    The limit is ``Stat.POWERS``, which is the player's level by default.

    Raises ``ValueError`` for a rank below 1.
    """

    rank: int = field(default=1, validator=ge(1))

    def traits(self) -> Traits:
        return evolve(self._traits(Kind.POWER, _POWER), weight=self.rank)

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        powers = load_of(table, play.seat, _POWER).cards
        if any(table.rulebook.cards[card].id == self.id for card in powers):
            return refuse("over_limit", "You already have a card like {card}.", card=play.card)
        if table.phase is Phase.SETUP and (self.rank > 1 or powers):
            return NOT_YET
        return super().refusal(table, play)

    def sentences(self) -> Sentences:
        return (say("Power, rank {rank}.", rank=self.rank), *bonus_text(self.bonus))


@frozen(kw_only=True)
class Origin(_Character):
    """An Origin. It is played on any player who is not in a fight, and replaces their Origin."""

    def traits(self) -> Traits:
        return evolve(self._traits(Kind.ORIGIN, _ORIGIN), discardable=False, sticky=True)

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        return targets_for(table, Aim.PLAYER)

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        if refusal := aim_refusal(table, play, Aim.PLAYER):
            return refusal
        seat = aimed_scope(play).seat
        if table.phase is Phase.SETUP and seat != play.seat:
            return NOT_YET
        if fighting(table, seat):
            return refuse(
                "in_fight", "{other} cannot be given an Origin during a fight.", other=seat
            )
        return room_refusal(table, seat, (play.card,))

    def sentences(self) -> Sentences:
        return (
            say("Origin: play it on any player who is not in a fight."),
            *bonus_text(self.bonus),
        )


@frozen(kw_only=True)
class Sidekick(_Character):
    """A Sidekick. ``Use`` it before you run away, to give it up and escape."""

    def traits(self) -> Traits:
        rules = (*self.rules, _SACRIFICE)
        return evolve(self._traits(Kind.SIDEKICK, _SIDEKICK), rules=rules, survives_death=False)

    def sentences(self) -> Sentences:
        return (say("Sidekick."), *bonus_text(self.bonus))

    def closing(self) -> Sentences:
        return (
            say("Instead of running away, you may give up this Sidekick to escape."),
            say(CERTAIN_ESCAPE),
            say("You decide whether the other player in the fight escapes too."),
        )
