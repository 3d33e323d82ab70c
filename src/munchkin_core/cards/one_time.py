"""Cards that act once and are discarded."""

from collections.abc import Iterable
from typing import Final

from attrs import evolve, field, frozen
from attrs.validators import ge

from munchkin_core.cards.aims import Aim, aim_refusal, aimed_scope, targets_for
from munchkin_core.cards.items import gold_text
from munchkin_core.effects import Dismiss, Do, GainLevels, Prevent
from munchkin_core.model.actions import Play
from munchkin_core.model.card import Card, Gear, Traits
from munchkin_core.model.effect import Condition, Effect, check_cost
from munchkin_core.model.refusals import CANNOT_PAY, unmet
from munchkin_core.model.rule import Ability, timed
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Deck, Kind, Target, Timing, Zone
from munchkin_core.model.words import Refusal, Sentences, mark, refuse, say
from munchkin_core.rules import fights
from munchkin_core.rules.decks import discard
from munchkin_core.rules.playing_cards import put_down, put_down_refusal
from munchkin_core.rules.who_may_act import (
    OPEN_TIMINGS,
    acting_scope,
    open_timing_refusal,
    timing_refusal,
)

_AIM_TEXT: Final = {
    Aim.PLAYER: mark("Choose any player, who does this: {then}"),
    Aim.RIVAL: mark("Choose another player, who does this: {then}"),
    Aim.MONSTER: mark("Choose a monster. {then}"),
}


def _effect_scope(table: Table, play: Play) -> Scope:
    """Return the scope of a card's effect. An answer is aimed at the card of its question."""
    return acting_scope(table, play.seat, play.card) if table.pending else aimed_scope(play)


@frozen(kw_only=True)
class Instant(Card):
    """A card that is played at its ``timing``, on its ``aim``, for its ``effect``.

    ``when`` and ``cost`` apply to the player who plays it, and the effect applies to the target
    player.

    It takes no ``rules``. Raises ``ValueError`` for a cost that ``Ability`` would refuse.
    """

    effect: Effect | None = None
    timing: Timing = Timing.ANY
    aim: Aim = Aim.YOU
    when: Condition | None = None
    cost: Effect | None = field(default=None, validator=check_cost)
    deck: Deck = Deck.TREASURES

    def _effect(self) -> Effect | None:
        return self.effect

    def traits(self) -> Traits:
        effect = self._effect()
        if self.rules:
            raise ValueError("a card that acts once has no standing rules; give it an effect")
        if self.timing in OPEN_TIMINGS:
            return Traits(deck=self.deck)
        if effect is None or self.aim is not Aim.YOU:
            raise ValueError(f"a card used {self.timing} needs an effect, and takes no aim")
        response = Ability(effect, timing=self.timing, when=self.when, cost=self.cost)
        return Traits(deck=self.deck, response=response)

    def _is_played_at(self, timing: Timing) -> bool:
        return timing is self.timing

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        return targets_for(table, self.aim)

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        seat = play.seat
        if refusal := timing_refusal(table, seat, self.timing) or aim_refusal(
            table, play, self.aim
        ):
            return refusal
        scope = acting_scope(table, seat, play.card)
        if refusal := unmet(self.when, table, scope):
            return refusal
        if self.cost and not self.cost.payable(table, scope):
            return CANNOT_PAY
        effect = self._effect()
        return effect.refusal(table, _effect_scope(table, play)) if effect else None

    def play(self, ctx: Context, play: Play) -> None:
        if self.aim in (Aim.SIDE, Aim.MONSTER):
            ctx.move(play.card, Zone.FIGHT)
        ctx.then(acting_scope(ctx, play.seat, play.card), self.cost)
        ctx.then(_effect_scope(ctx, play), self._effect())

    def _effect_text(self) -> Sentences:
        effect = self._effect()
        text = effect.text() if effect else ()
        return (say(_AIM_TEXT[self.aim], then=text),) if self.aim in _AIM_TEXT else text

    def sentences(self) -> Sentences:
        effect = self._effect()
        if effect and (self.timing, self.aim, self.cost, self.when) == (
            Timing.ANY,
            Aim.PLAYER,
            None,
            None,
        ):
            return (say("Play on any player at any time: {then}", then=effect.text()),)
        text = self._effect_text()
        if self.cost:
            text = (say("Pay: {cost} Then: {then}", cost=self.cost.text(), then=text),)
        needs_fight = self.timing is Timing.ANY and self.aim in (Aim.MONSTER, Aim.SIDE)
        use = timed(Timing.ANY_FIGHT if needs_fight else self.timing, text)
        return (self.when.governs((use,)) if self.when else use,)


@frozen(kw_only=True)
class LevelUp(Instant):
    """Gives any living player ``levels``, and then its ``effect`` if it has one.

    It gives the winning level only if ``can_win`` is set. Raises ``ValueError`` for levels below 1.
    """

    levels: int = field(default=1, validator=ge(1))
    can_win: bool = False
    aim: Aim = Aim.PLAYER

    def _effect(self) -> Effect | None:
        gain = GainLevels(self.levels, can_win=self.can_win)
        return Do(gain, self.effect) if self.effect else gain

    def traits(self) -> Traits:
        return evolve(super().traits(), kind=Kind.LEVEL_UP, keywords=frozenset({"level_up"}))


@frozen(kw_only=True)
class Friendly(Instant):
    """Turns one monster friendly. It leaves its treasure only if ``treasure`` is set."""

    treasure: bool = False
    timing: Timing = Timing.ANY_FIGHT
    aim: Aim = Aim.MONSTER
    deck: Deck = Deck.DOORS

    def _effect(self) -> Effect | None:
        dismiss = Dismiss(friendly=True, treasure=self.treasure)
        return Do(dismiss, self.effect) if self.effect else dismiss


def _for_a_side(card: "OneShot") -> bool:
    return bool(card.bonus) or card.effect is None


@frozen(kw_only=True)
class OneShot(Instant):
    """An item that is used up, from hand or table: a ``bonus`` for either side, or an ``effect``.

    If you play it with no target when it cannot be used on yourself, it is put on your table.

    If it has a bonus or has no effect, it is by default played in any fight, for a side. Otherwise
    it is by default played at any time, on yourself. Raises ``ValueError`` for gold below 0.
    """

    bonus: int = 0
    gold: int = field(default=0, validator=ge(0))
    timing: Timing = field()
    aim: Aim = field()

    @timing.default
    def _usual_timing(self) -> Timing:
        return Timing.ANY_FIGHT if _for_a_side(self) else Timing.ANY

    @aim.default
    def _usual_aim(self) -> Aim:
        return Aim.SIDE if _for_a_side(self) else Aim.YOU

    def traits(self) -> Traits:
        if self.bonus and self.aim is not Aim.SIDE:
            raise ValueError("a one-shot with a bonus is played for a side; use Boost in an effect")
        return evolve(
            super().traits(),
            kind=Kind.ONE_SHOT,
            keywords=frozenset({"item", "small", "one_shot"}),
            bonus=self.bonus,
            gold=self.gold,
            gear=Gear(wearable=False),
            played_from_table=True,
        )

    def _is_put_down(self, table: Table, play: Play) -> bool:
        """Return whether a play at an open moment only puts the card on the table."""
        if play.aim is not None:
            return False
        on_self = self.aim in (Aim.YOU, Aim.PLAYER)
        return not on_self or open_timing_refusal(table, play.seat, self.timing) is not None

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        targets = targets_for(table, self.aim)
        if self.aim in (Aim.SIDE, Aim.MONSTER):
            return (None, *targets)
        return targets

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        in_hand = play.card in table.players[play.seat].hand
        if in_hand and not table.pending and self._is_put_down(table, play):
            refusal = put_down_refusal(table, play.seat, play.card)
            if refusal is None or table.combat is None:
                return refusal
        return super().refusal(table, play)

    def play(self, ctx: Context, play: Play) -> None:
        if not ctx.pending and self._is_put_down(ctx, play):
            put_down(ctx, play.seat, play.card)
            return
        if self.bonus:
            fights.boost(ctx, Scope(play.seat, play.card), str(play.target), self.bonus)
        super().play(ctx, play)

    def _effect_text(self) -> Sentences:
        if self.aim is not Aim.SIDE:
            return super()._effect_text()
        return (say("{bonus:+} to either side.", bonus=self.bonus), *super()._effect_text())

    def sentences(self) -> Sentences:
        return (say("One-shot item."), *super().sentences())

    def closing(self) -> Sentences:
        return (gold_text(self.gold),)


@frozen(kw_only=True)
class CancelTrap(OneShot):
    """Stops a Trap that is about to hit you, or removes a lasting Trap from any player.

    To remove a lasting Trap, give that Trap as the target. The default effect is ``Prevent``.
    """

    effect: Effect | None = field(factory=Prevent)
    timing: Timing = Timing.BEFORE_TRAP
    aim: Aim = Aim.YOU

    def _lasting(self, table: Table) -> dict[Target, int]:
        traits = table.rulebook.traits
        return {
            card: seat
            for seat, player in enumerate(table.players)
            for card in player.in_play
            if player.alive and traits[card].kind is Kind.TRAP
        }

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        return (None, *self._lasting(table))

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        if play.aim is None:
            return super().refusal(table, play)
        if play.target in self._lasting(table):
            return timing_refusal(table, play.seat, Timing.ANY)
        return refuse("bad_target", "Play {card} on a lasting Trap.", card=play.card)

    def play(self, ctx: Context, play: Play) -> None:
        if play.aim is None:
            super().play(ctx, play)
        else:
            discard(ctx, self._lasting(ctx)[play.target], [str(play.target)])

    def sentences(self) -> Sentences:
        return (
            *super().sentences(),
            say("Or use it at any time to lift a lasting Trap from anyone."),
        )
