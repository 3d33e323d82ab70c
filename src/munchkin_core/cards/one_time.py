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
    """A card that you play from your hand for one effect, and that is then discarded.

    You play it at its ``timing``, on the target that its ``aim`` allows. ``when`` and ``cost``
    apply to you. The effect applies to the target if that is a player, and otherwise to you. It is
    not an item, so it cannot be sold: for that, use ``OneShot``.

    With ``before`` or ``after``, it is played as an answer to a step or an event. An answer has no
    target, and its effect works as in ``Before`` and ``On``.

    Some arguments do not fit together, which causes a ``PluginError`` when the set is read. An
    answer needs an effect, and takes no ``aim``. A card with ``at_once`` takes no ``cost`` and no
    ``aim``. A card must have some moment at which it can be played.

    Args:
        effect: The effect of playing it. With ``None``, it has none.
        before: A step that it answers, just before the step happens.
        after: A class of event that it answers, just after the event.
        who: Whose step or event it answers: ``Who.YOU``, ``Who.OTHERS`` or ``Who.EVERYONE``.
        only_cards: If given, it answers only a step or an event that is about one of these cards.
        timing: When it may be played: one timing or several. By default it is ``Timing.ANY``, but
            with ``before`` or ``after`` the card is only an answer.
        aim: The kind of target that it is played on.
        among: The targets that it can be played on. Give ``Players`` with ``Aim.PLAYER`` or
            ``Aim.RIVAL``, and visible ``Cards`` with ``Aim.MONSTER`` or ``Aim.CARD``. ``None``
            allows every target, but ``Aim.CARD`` needs a filter.
        at_once: Whether it acts as soon as it is drawn, face up or down, for the player who drew
            it.
        when: A condition that must hold for you to play it.
        cost: An effect that you pay in full before the card's effect happens. If another card
            cancels this one, you do not pay.
        deck: The deck that it belongs to.
        rules: Only rules that have ``works_from``, because the card never stays in play.

    Raises:
        ValueError: If ``cost`` is one that ``Ability`` would refuse.

    Example:
        .. example-card::

            cards.Instant(
                "lucky_horseshoe_nail",
                before=fx.Step.DEATH,
                cost=fx.LoseLevels(1),
                effect=fx.Prevent(),
            )
    """

    sees_answers = True
    effect: Effect | None = None
    before: Step | None = None
    after: type[Event] | None = None
    who: Who = Who.YOU
    only_cards: Cards | None = None
    timing: Timing | tuple[Timing, ...] = field(converter=_timings)
    aim: Aim = Aim.YOU
    among: Cards | Players | None = None
    at_once: bool = False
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
            raise ValueError(
                "a card that acts once has no standing rules; put what happens when it is played "
                "in its effect, and give any other rule a works_from"
            )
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
    """A card that gives a level to any living player.

    By default you may play it at any time. It is refused if it would give the winning level, unless
    ``can_win`` is set. The effect that gives levels on any other card is ``GainLevels``, and
    ``Level`` is the amount that reads a player's level.

    Args:
        levels: The number of levels that it gives.
        can_win: Whether it may give the winning level.
        effect: A further effect on the same player, after the levels. With ``None``, there is none.

    Raises:
        ValueError: If ``levels`` is below 1, or ``cost`` is one that ``Ability`` would refuse.

    Example:
        .. example-card::

            cards.LevelUp(
                "read_the_manual",
                cost=fx.DiscardCards(1),
            )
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
    """A Door card that turns one monster friendly, so that it leaves the fight.

    The monster gives no level. If every monster of a fight at the door turns friendly, the player
    may still loot the room. The effect that does this on any other card is ``Dismiss``.

    Args:
        treasure: Whether the monster leaves its treasure. It is drawn when the other monsters are
            dead or gone.
        effect: A further effect, after the monster has left. With ``None``, there is none.
        timing: When it may be played: one timing or several.

    Raises:
        ValueError: If ``cost`` is one that ``Ability`` would refuse.

    Example:
        .. example-card::

            cards.Friendly("old_schoolmate", treasure=True)
    """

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
    """An item that is used up, for a bonus to either side of a fight or for an effect.

    You play it from your hand or from your table. It is a small item, so you can sell it or trade
    it, but it is never equipped. If you play it with no target when it cannot be used on yourself,
    it is put on your table.

    Args:
        bonus: The strength that it adds to the side that it is played for, in this fight. A card
            with a bonus must have ``Aim.SIDE``. With another aim, use ``Boost`` in the effect.
        gold: Its price in a sale.
        timing: When it may be used: one timing or several. By default it is ``Timing.ANY_FIGHT`` if
            the card has a bonus or has no effect. Otherwise the default is that of ``Instant``.
        aim: The kind of target that it is played on. By default it is ``Aim.SIDE`` if the card has
            a bonus or has no effect, and otherwise ``Aim.YOU``.

    Raises:
        ValueError: If ``gold`` is below 0, or ``cost`` is one that ``Ability`` would refuse.

    Example:
        .. example-card::

            cards.OneShot("jar_of_wasps", bonus=3, gold=200)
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
    """A one-shot that stops a Trap that is about to hit you, or removes a lasting Trap.

    To remove a lasting Trap from any player, play it at any time with that Trap as the target. With
    ``before=Step.TRAP`` and ``who=Who.EVERYONE``, it can stop a Trap that is aimed at anyone.

    Args:
        effect: The effect when it answers a Trap. By default it is ``Prevent``. It does not happen
            when the card removes a lasting Trap.
        timing: When it may be used: one timing or several. By default it is ``Timing.BEFORE_TRAP``,
            unless ``before`` or ``after`` is given.
        aim: The kind of target that it is played on. Keep the default, because an answer takes no
            target.

    Raises:
        ValueError: If ``gold`` is below 0, or ``cost`` is one that ``Ability`` would refuse.

    Example:
        .. example-card::

            cards.CancelTrap("pinch_of_salt", gold=300)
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
