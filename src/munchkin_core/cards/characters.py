"""The cards that make a character: Powers, Origins and Sidekicks, and the base of identities."""

from collections.abc import Iterable
from typing import Final

from attrs import evolve, field, frozen
from attrs.validators import ge

from munchkin_core.actions import Play
from munchkin_core.cards.aims import Aim, aim_refusal, aimed_scope, aimless, targets_for
from munchkin_core.cards.items import bonus_text
from munchkin_core.effects import DiscardThis, Escape
from munchkin_core.extend import (
    Ability,
    Card,
    Cards,
    Context,
    Kind,
    Limit,
    Phase,
    Refusal,
    Scope,
    Sentences,
    Stat,
    Table,
    Target,
    Timing,
    Traits,
    Zone,
    find,
    mark,
    refuse,
    room_refusal,
    say,
)

_NOT_YET: Final = refuse("wrong_phase", "That has to wait until the game has begun.")
_POWER: Final = Limit(
    Stat.POWERS, base=None, full=mark("{card} is over your Power allowance; discard a Power first.")
)
_POWERS: Final = Cards(kind=Kind.POWER)
_ORIGIN: Final = Limit("origins", replaces=True)
_SIDEKICK: Final = Limit(Stat.SIDEKICKS, replaces=True)

_SACRIFICE: Final = Ability(
    Escape(partner=True, certain=True), timing=Timing.BEFORE_RUN, cost=DiscardThis(), name="escape"
)


@frozen(kw_only=True)
class CharacterCard(Card):
    """A card that lies on a player's table and always counts.

    Args:
        bonus: The strength that it adds to its player.
    """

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
        ctx.move(play.card, Zone.TABLE, aimed_scope(play).seat)


@frozen(kw_only=True)
class Power(CharacterCard):
    """A Power, which stays on your table and has a rank.

    Your Powers must all differ. Their total rank cannot be above ``Stat.POWERS``, which is your
    level by default. You may put a Power down or discard it at any time, and you keep it when you
    die. During character creation you may put down only one, of rank 1.

    Args:
        rank: How much of the limit on Powers it takes up.

    Raises:
        ValueError: If ``rank`` is below 1.

    Example:
        .. example-card::

            cards.Power(
                "rubber_legs",
                rank=2,
                bonus=1,
                rules=[fx.RunBonus(1)],
            )
    """

    rank: int = field(default=1, validator=ge(1))

    def traits(self) -> Traits:
        return evolve(self._traits(Kind.POWER, _POWER), weight=self.rank)

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        player = table.players[play.seat]
        for card in (*player.in_play, *dict(player.attached)):
            if table.rulebook.cards[card].id == self.id:
                return refuse("over_limit", "You already have a card like {card}.", card=play.card)
        if table.phase is Phase.SETUP and (self.rank > 1 or find(_POWERS, table, Scope(play.seat))):
            return _NOT_YET
        return super().refusal(table, play)

    def sentences(self) -> Sentences:
        return (say("Power, rank {rank}.", rank=self.rank), *bonus_text(self.bonus))


@frozen(kw_only=True)
class Origin(CharacterCard):
    """A lasting card, good or bad, that can be given to any player.

    You play it at any time on a living player who is not in a fight. During character creation you
    may play it only on yourself. A player has one Origin, so it replaces their old one. They cannot
    discard it at will or pay a cost with it, and they keep it when they die.

    Example:
        .. example-card::

            cards.Origin(
                "raised_by_snails",
                bonus=2,
                rules=[fx.RunBonus(-1)],
            )
    """

    def traits(self) -> Traits:
        return evolve(self._traits(Kind.ORIGIN, _ORIGIN), discardable=False, sticky=True)

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        return targets_for(table, seat, Aim.PLAYER)

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        if refusal := aim_refusal(table, play, Aim.PLAYER):
            return refusal
        seat = aimed_scope(play).seat
        if table.phase is Phase.SETUP and seat != play.seat:
            return _NOT_YET
        if table.combat and seat in table.combat.seats:
            return refuse(
                "in_fight", "{other} cannot be given an Origin during a fight.", other=seat
            )
        return room_refusal(table, seat, (play.card,))

    def sentences(self) -> Sentences:
        return (
            say("Origin. It can be given to any player who is not in a fight."),
            *bonus_text(self.bonus),
        )


@frozen(kw_only=True)
class Sidekick(CharacterCard):
    """A companion on your table, which you can give up to escape from a fight.

    To give it up, ``Use`` it before you run away. That works even if a monster allows no escape,
    and you decide whether the other player in the fight escapes too.

    It is not an item. You may put it down or discard it at any time, and you lose it when you die.
    By default you may have one, so a new Sidekick replaces the old one.

    With ``pile="treasures"`` it is a Treasure. An ability with ``Carry`` lets it carry an item.

    Example:
        .. example-card::

            cards.Sidekick("eager_nephew", bonus=1)
    """

    def traits(self) -> Traits:
        rules = (*self.rules, _SACRIFICE)
        return evolve(self._traits(Kind.SIDEKICK, _SIDEKICK), rules=rules, survives_death=False)

    def sentences(self) -> Sentences:
        return (say("Sidekick."), *bonus_text(self.bonus))

    def closing(self) -> Sentences:
        escape = (
            say("Instead of running away, you may give up this Sidekick to escape."),
            say("This works even if a monster allows no escape."),
            say("You decide whether the other player in the fight escapes too."),
        )
        return (say("{line}", line=escape),)
