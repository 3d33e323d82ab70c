"""Answers: the cards and rules that apply just before a step, or out of a hand after an event.

Whether a player is asked depends only on what everyone can see, so being asked gives nothing away.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from attrs import frozen

from munchkin_core.model.actions import Action, Pass, Play
from munchkin_core.model.activated import Ability, Before, Heard, Listening, topic_of
from munchkin_core.model.building import evolve
from munchkin_core.model.effect import Effect, Question, Task
from munchkin_core.model.moments import cue_of
from munchkin_core.model.pieces import ALL
from munchkin_core.model.roles import SeatId, SourceId
from munchkin_core.model.scope import Scope
from munchkin_core.model.steps import Announced, Applied
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Phase, Step, Timing
from munchkin_core.model.words import Refusal, Text, mark, say
from munchkin_core.queries.listeners import (
    Listener,
    Moment,
    listeners,
    moment_of_step,
    pending_step,
    seats_with_rules,
)
from munchkin_core.queries.seats import around
from munchkin_core.rules.abilities import ability_refusal, activate, is_used_up, rule_key, use_of
from munchkin_core.rules.playing_cards import play_as_answer

PROMPTS: Final = {
    Step.TRAP: (Timing.BEFORE_TRAP, mark("{card} is about to hit {seat}.")),
    Step.ROLL: (Timing.AFTER_ROLL, mark("{seat} may try to change the roll.")),
    Step.DEATH: (Timing.BEFORE_DEATH, mark("{seat} is about to die.")),
    Step.LOOT: (Timing.BEFORE_LOOTING, mark("{seat} is about to loot the room.")),
}
"""The kind and the text of the prompt for these steps of your own. Any other is "respond"."""

_TO_YOU: Final = {
    Timing.BEFORE_TRAP: mark("{card} is about to hit you."),
    Timing.AFTER_ROLL: mark("You may try to change the roll."),
    Timing.BEFORE_DEATH: mark("You are about to die."),
    Timing.BEFORE_LOOTING: mark("You are about to loot the room."),
}


def rules_at_work(table: Table) -> list[str]:
    """Return the keys of the rules whose effects have not finished."""
    return [task.effect.key for task in table.pending if isinstance(task.effect, Applied)]


def _key(table: Table, listener: Listener) -> str:
    return rule_key(table, listener.scope, listener.rule)


def _apply(ctx: Context, listener: Listener) -> None:
    rule, scope = listener.rule, listener.scope
    if listener.is_played or isinstance(rule, Listening):
        end = Applied(_key(ctx, listener), isinstance(rule, Before))
        ctx.revise(pending=(*ctx.pending, Task(end, scope)))
    (play_as_answer if listener.is_played else activate)(ctx, scope, rule)


def _refusal(table: Table, listener: Listener) -> Refusal | None:
    """Refuse an answer by its rule or by its card's class."""
    rule, scope = listener.rule, listener.scope
    if refusal := ability_refusal(table, scope, rule):
        return refusal
    card = table.rulebook.cards.get(str(scope.card))
    if listener.is_played and card and card.sees_answers:
        return card.refusal(table, Play(scope.seat, str(scope.card)))
    return None


@frozen
class Answerable(Question):
    """A question that a player may answer by playing a card or using an ability."""

    abstract = True

    def choices(self, table: Table, scope: Scope) -> list[Listener]:
        """Return the player's cards and rules that are meant for this question, legal or not."""
        raise NotImplementedError

    def _by_action(self, table: Table, scope: Scope) -> dict[Action, Listener]:
        found: dict[Action, Listener] = {}
        for one in self.choices(table, scope):
            seat, card = scope.seat, str(one.scope.card)
            action = Play(seat, card) if one.is_played else use_of(table, seat, card, one.rule)
            found.setdefault(action, one)
        return found

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        choices = self._by_action(table, scope).items()
        return [action for action, one in choices if not _refusal(table, one)]

    def explain(self, table: Table, scope: Scope, action: Action) -> Refusal | None:
        chosen = self._by_action(table, scope).get(action)
        return _refusal(table, chosen) if chosen else None

    def answer(self, ctx: Context, scope: Scope, action: Action) -> None:
        if chosen := self._by_action(ctx, scope).get(action):
            self.before_applying(ctx, scope, chosen)
            _apply(ctx, chosen)

    def before_applying(self, ctx: Context, scope: Scope, chosen: Listener) -> None:
        """Prepare for the effect of the player's answer."""


@frozen
class AtMoment(Effect):
    """An effect at the ``topic`` of ``player``, or of the scope's player if that is ``None``.

    The facts of a step are read from the pending step, because a card may have changed them.
    """

    abstract = True
    public = ALL
    topic: Heard
    player: SeatId | None = None
    cards: tuple[SourceId, ...] = ()
    """The cards of an event. Its number is the scope's ``amount``."""
    used: tuple[str, ...] = ()
    """The keys of the rules that have applied at this moment."""

    def listening(
        self, table: Table, scope: Scope, seats: Iterable[int], *, as_others_see: bool = False
    ) -> Iterator[Listener]:
        """Yield those of some players' rules that may still apply. ``when`` is not checked."""
        spent, is_event = {*self.used, *rules_at_work(table)}, not isinstance(self.topic, Step)
        if is_event:
            player = scope.seat if self.player is None else self.player
            moment, timings = Moment(self.topic, player, player, self.cards, scope.amount), True
        elif pending := pending_step(table):
            _, step, about = pending
            spent.update(step.ignored_rules())
            moment, timings = moment_of_step(step, about), self.hears_timings(table, step, about)
        else:
            return
        for seat in seats:
            for one in listeners(table, seat, moment, as_others_see, timings):
                is_trigger = is_event and not one.is_hidden
                if not (is_trigger or (spent and _key(table, one) in spent)):
                    yield one

    def hears_timings(self, table: Table, step: Announced, about: Scope) -> bool:
        """Return whether it looks for the cards and abilities that answer by a ``Timing``."""
        return False

    def again(self, ctx: Context, scope: Scope, applied: Listener) -> None:
        """Come up once more after a rule's effect, for the other rules."""
        again = evolve(self, used=(*self.used, _key(ctx, applied)))
        ctx.revise(pending=(*ctx.pending, Task(again, scope)))


def _is_ready(table: Table, one: Listener) -> bool:
    return one.rule.applies(table, one.scope) and not is_used_up(table, one.scope, one.rule)


@frozen
class ApplyRules(AtMoment):
    """Apply the rules that nobody chooses, one by one, in the order of play from its player."""

    always = True

    def next_rule(self, table: Table, scope: Scope, *, as_others_see: bool) -> Listener | None:
        """Return the next rule to apply."""
        seats = seats_with_rules(table, self.topic, scope.seat, scope.seat)
        for one in self.listening(table, scope, seats, as_others_see=as_others_see):
            if not one.rule.optional and _is_ready(table, one):
                return one
        return None

    def run(self, ctx: Context, scope: Scope) -> None:
        if chosen := self.next_rule(ctx, scope, as_others_see=False):
            self.again(ctx, scope, chosen)
            _apply(ctx, chosen)


@frozen
class Respond(AtMoment, Answerable):
    """The player may answer with cards and abilities, or pass.

    An answer by a ``Timing`` ends the question. After any other, the player is asked again.
    """

    @property
    def kind(self) -> str:  # type: ignore[override]
        return own[0].value if (own := self._own_prompt()) else "respond"

    def _own_prompt(self) -> tuple[Timing, str] | None:
        is_own = self.player is None
        return PROMPTS.get(self.topic) if is_own and isinstance(self.topic, Step) else None

    def hears_timings(self, table: Table, step: Announced, about: Scope) -> bool:
        return self.player is None and step.takes_timings(table, about)

    def is_open(self, table: Table, scope: Scope) -> bool:
        if self._own_prompt() and not self.used and _is_always_asked(table):
            return True
        return table.phase is not Phase.SETUP and any(
            one.rule.applies(table, one.scope)
            if isinstance(one.rule, Ability)
            else one.rule.optional and _is_ready(table, one)
            for one in self.listening(table, scope, [scope.seat], as_others_see=True)
        )

    def choices(self, table: Table, scope: Scope) -> list[Listener]:
        return [one for one in self.listening(table, scope, [scope.seat]) if one.rule.optional]

    def answers(self, table: Table, scope: Scope) -> Sequence[Action]:
        return [Pass(scope.seat), *Answerable.answers(self, table, scope)]

    def before_applying(self, ctx: Context, scope: Scope, chosen: Listener) -> None:
        if not isinstance(chosen.rule, Ability):
            self.again(ctx, scope, chosen)

    def run(self, ctx: Context, scope: Scope) -> None:
        """Do nothing: the player is not asked."""

    def prompt(self, scope: Scope) -> Text:
        seat, card = scope.seat, scope.card
        if own := self._own_prompt():
            return say(own[1], seat=seat, card=card, to_you=say(_TO_YOU[own[0]], card=card))
        cue = cue_of(self.topic, seat if self.player is None else self.player)
        your_cue = cue_of(self.topic, None) if self.player is None else cue
        if card is None:
            to_you = say("You may respond: {cue}.", cue=your_cue)
            return say("{seat} may respond: {cue}.", seat=seat, cue=cue, to_you=to_you)
        to_you = say("You may respond: {cue} ({card}).", cue=your_cue, card=card)
        return say(
            "{seat} may respond: {cue} ({card}).", seat=seat, cue=cue, card=card, to_you=to_you
        )


def _is_always_asked(table: Table) -> bool:
    """Return whether the step's player is asked whatever they hold.

    Some steps say so. For the others it is enough that a card with their ``Timing`` is in the game.
    """
    if (pending := pending_step(table)) is None:
        return False
    _, step, scope = pending
    cards = table.rulebook.answers.get(topic_of(step.step), ())
    return step.is_always_asked(table, scope) or (
        any(isinstance(held.rule, Ability) for held in cards) and step.takes_timings(table, scope)
    )


def chances_to_answer(table: Table, moment: Moment, about: Scope) -> list[Task]:
    """Return what comes at a moment, in order: the rules that nobody chooses, then each question.

    For a step, the step must be the last pending one.
    """
    heard, own, tasks = moment.heard, moment.seat, []
    cards = () if isinstance(heard, Step) else moment.cards
    if listening := seats_with_rules(table, heard, own, own):
        forced = ApplyRules(heard, None, cards)
        if forced.next_rule(table, about, as_others_see=True):
            tasks.append(Task(forced, about))
    for seat in around(table, own):
        if table.players[seat].alive and (tasks or seat == own or seat in listening):
            question = Respond(heard, None if seat == own else own, cards)
            scope = about if seat == own else about.for_player(seat)
            if tasks or question.is_open(table, scope):
                tasks.append(Task(question, scope))
    return tasks
