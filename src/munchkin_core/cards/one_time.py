"""Cards that act once and are discarded."""

from collections.abc import Iterable, Sequence
from typing import Any, Final

from attrs import evolve, field, frozen
from attrs.validators import ge

from munchkin_core.actions import Play
from munchkin_core.cards.aims import (
    Aim,
    aim_refusal,
    aimed_scope,
    check_among,
    targets_for,
)
from munchkin_core.cards.items import gold_text, put_down
from munchkin_core.cards.one_time_text import drawn_text, playing_text
from munchkin_core.effects import DiscardThis, Dismiss, Do, GainLevels, If, Prevent
from munchkin_core.effects.others import note_target
from munchkin_core.events import Drew, Event, Took
from munchkin_core.extend import (
    Ability,
    Before,
    Card,
    Cards,
    Command,
    Condition,
    Context,
    Deck,
    Effect,
    Gear,
    Kind,
    On,
    Players,
    Refusal,
    Scope,
    Sentences,
    Stat,
    Step,
    Table,
    Target,
    Timing,
    Traits,
    Who,
    Zone,
    as_tuple,
    find,
    in_order,
    put_down_refusal,
    refuse,
    say,
    timing_refusal,
)

_ON_SELF: Final = (Aim.YOU, Aim.PLAYER)
_ON_THINGS: Final = (Aim.SIDE, Aim.MONSTER, Aim.CARD)
_LASTING_TRAPS: Final = Cards(owner=Who.EVERYONE, kind=Kind.TRAP)


def _check_cost(owner: object, attribute: object, cost: Effect | None) -> None:
    Ability(Do(), cost=cost)


def _timings(given: Timing | Sequence[Timing]) -> Timing | tuple[Timing, ...]:
    return given if isinstance(given, Timing) else as_tuple(given)


@frozen(kw_only=True)
class Instant(Card):
    """A card that is played at its ``timing``, on its ``aim``, for its ``effect``.

    It can have several timings, and be played as an answer: ``before`` a step of ``who``, or
    ``after`` an event. An answer has no target, and its effect is as in ``Before`` and ``On``.

    ``when`` and ``cost`` apply to the player who plays it, and the effect applies to the target
    player.

    It takes only ``rules`` that have ``works_from``. Raises ``ValueError`` for a cost that
    ``Ability`` would refuse.
    """

    sees_answers = True
    effect: Effect | None = None
    before: Step | None = None
    after: type[Event] | None = None
    who: Who = Who.YOU
    """Whose step or event it answers: ``YOU``, ``OTHERS`` or ``EVERYONE``."""
    only_cards: Cards | None = None
    """It answers only a step or an event that is about one of these cards."""
    timing: Timing | tuple[Timing, ...] = field(converter=_timings)
    """One timing or several. By default any time, unless ``before`` or ``after`` is given."""
    aim: Aim = Aim.YOU
    among: Cards | Players | None = None
    """The targets that it can be played on."""
    at_once: bool = False
    """Whether it acts as soon as it is drawn, face up or down, for the player who drew it."""
    when: Condition | None = None
    cost: Effect | None = field(default=None, validator=_check_cost)
    deck: Deck = Deck.TREASURES

    @timing.default
    def _usual_timing(self) -> Timing | tuple[Timing, ...]:
        return () if self.before or self.after else Timing.ANY

    def _effect(self) -> Effect | None:
        return self.effect

    @property
    def _all_timings(self) -> tuple[Timing, ...]:
        return (*dict.fromkeys(self.timing),) if isinstance(self.timing, tuple) else (self.timing,)

    def _uses(self, effect: Effect) -> list[Ability | Before | On]:
        """Return a rule for each moment at which it is played."""
        terms: dict[str, Any] = {"when": self.when, "cost": self.cost}
        uses: list[Ability | Before | On] = [
            Ability(effect, timing=timing, **terms) for timing in self._all_timings
        ]
        terms |= {"who": self.who, "only_cards": self.only_cards, "may": True}
        uses += [Before(self.before, effect, **terms)] if self.before else []
        return uses + ([On(self.after, effect, **terms)] if self.after else [])

    def _when_drawn(self) -> tuple[On, ...]:
        effect = self._effect() or Do()
        acts = Do(DiscardThis(), If(self.when, effect) if self.when else effect)
        drawings = (Drew, Took) if self.at_once else ()
        return tuple(On(event, acts, works_from=Zone.HAND, name="drawn") for event in drawings)

    def traits(self) -> Traits:
        effect = self._effect()
        if not all(getattr(rule, "works_from", None) for rule in self.rules):
            raise ValueError("a card that acts once has no standing rules; give it an effect")
        check_among(self.aim, self.among)
        answers = tuple(rule for rule in self._uses(effect or Do()) if rule.heard)
        if answers and (effect is None or self.aim is not Aim.YOU):
            raise ValueError("a card that is played as an answer needs an effect, and takes no aim")
        if self.at_once and (self.cost or self.aim is not Aim.YOU):
            raise ValueError("a card that acts at once takes no cost and no aim")
        if not (self._all_timings or answers or self.at_once):
            raise ValueError("it can never be played; give it a timing")
        response = next((rule for rule in answers if isinstance(rule, Ability)), None)
        rules = (*self.rules, *self._when_drawn())
        return Traits(deck=self.deck, rules=rules, response=response, answers=answers)

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        return targets_for(table, seat, self.aim, self.among)

    def _timing_refusal(self, table: Table, seat: int) -> Refusal | None:
        if not isinstance(self.timing, tuple):
            return timing_refusal(table, seat, self.timing)
        timings = self._all_timings or (Timing.BEFORE_TRAP,)  # any answer has the same refusal
        refusals = [timing_refusal(table, seat, timing) for timing in timings]
        return refusals[0] if all(refusals) else None

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        if table.pending:
            return None  # an answer, which its rule in ``Traits.answers`` allows
        if refusal := self._timing_refusal(table, play.seat):
            return refusal
        if refusal := aim_refusal(table, play, self.aim, self.among):
            return refusal
        if self.when or self.cost:
            target = play.target if isinstance(play.target, str) else None
            scope = Scope(play.seat, play.card, None, target)
            if self.when and (refusal := self.when.refuse_unless_met(table, scope)):
                return refusal
            if self.cost and not self.cost.payable(table, scope):
                return refuse("cannot_pay", "You cannot pay for that now.")
        return effect.refusal(table, aimed_scope(play)) if (effect := self._effect()) else None

    def play(self, ctx: Context, play: Play) -> None:
        if ctx.pending:
            return
        if self.aim in (Aim.SIDE, Aim.MONSTER):
            ctx.move(play.card, Zone.FIGHT)
        scope, aimed = Scope(play.seat, play.card), aimed_scope(play)
        note_target(ctx, scope, self.among, aimed.seat)
        ctx.pay(scope, self.cost, self._effect(), aimed)

    def _effect_text(self) -> Sentences:
        effect = self._effect()
        return effect.text() if effect else ()

    def sentences(self) -> Sentences:
        if self.at_once:
            return drawn_text(self._uses(Do()), self._effect_text(), self.when)
        return playing_text(self._uses(Do()), self.aim, self.among, self._effect_text())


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
    timing: Timing | tuple[Timing, ...] = field(default=Timing.ANY_FIGHT, converter=_timings)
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
    timing: Timing | tuple[Timing, ...] = field(converter=_timings)
    aim: Aim = field()

    @timing.default
    def _usual_timing(self) -> Timing | tuple[Timing, ...]:
        return Timing.ANY_FIGHT if _for_a_side(self) else super()._usual_timing()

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
        return self.aim not in _ON_SELF or self._timing_refusal(table, play.seat) is not None

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        targets = super().targets(table, seat)
        return (None, *targets) if self.aim in _ON_THINGS else targets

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
            stat = Stat.STRENGTH if play.target == "players" else Stat.MONSTER_STRENGTH
            ctx.boost(Scope(play.seat, play.card), stat, self.bonus)
        super().play(ctx, play)

    def _effect_text(self) -> Sentences:
        if self.aim is not Aim.SIDE:
            return super()._effect_text()
        bonus = Command(
            "{do:give|gives|give} either side {bonus:+}", bonus=self.bonus, for_a_side=True
        )
        return in_order([(bonus,), super()._effect_text()])

    def sentences(self) -> Sentences:
        return (say("One-shot item."), *super().sentences())

    def closing(self) -> Sentences:
        return (gold_text(self.gold),)


@frozen(kw_only=True)
class CancelTrap(OneShot):
    """Stops a Trap that is about to hit you, or removes a lasting Trap from any player.

    To remove a lasting Trap, give that Trap as the target. The default effect is ``Prevent``.
    With ``before=Step.TRAP`` and ``who=Who.EVERYONE``, it stops a Trap that is aimed at anyone.
    """

    effect: Effect | None = field(factory=Prevent)
    timing: Timing | tuple[Timing, ...] = field(converter=_timings)
    aim: Aim = Aim.YOU

    @timing.default
    def _usual_timing(self) -> Timing | tuple[Timing, ...]:
        return () if self.before or self.after else Timing.BEFORE_TRAP

    def _lasting(self, table: Table) -> list[str]:
        return find(_LASTING_TRAPS, table, Scope(0))

    def targets(self, table: Table, seat: int) -> Iterable[Target]:
        return (None, *self._lasting(table))

    def refusal(self, table: Table, play: Play) -> Refusal | None:
        if play.aim is None:
            return super().refusal(table, play)
        if play.target in self._lasting(table):
            return timing_refusal(table, play.seat, Timing.ANY)
        return refuse("bad_target", "Play {card} on a lasting {trap:sg}.", card=play.card)

    def play(self, ctx: Context, play: Play) -> None:
        if play.aim is None:
            super().play(ctx, play)
        else:
            ctx.send(Scope(play.seat, play.card), [str(play.target)], Zone.DISCARD)

    def sentences(self) -> Sentences:
        return (
            *super().sentences(),
            say("Or play it at any time to lift a lasting {trap:sg} from anyone."),
        )
