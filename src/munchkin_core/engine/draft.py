"""The private, mutable game behind ``Context``. One is made for each action, and frozen once."""

from collections.abc import Sequence
from typing import Literal

from munchkin_core.effects import shorthands
from munchkin_core.engine import chance
from munchkin_core.engine.journal import ASIDE, moves_of, place
from munchkin_core.engine.places import Places
from munchkin_core.engine.triggers import triggered_by
from munchkin_core.model import marks
from munchkin_core.model.building import evolve
from munchkin_core.model.effect import Effect, Task
from munchkin_core.model.events import (
    Boosted,
    DieTurned,
    Discarded,
    Event,
    FightDecided,
    Handed,
    LevelsLost,
    LostNothing,
    Played,
    Reshuffled,
    Rolled,
    TrapHit,
    Used,
)
from munchkin_core.model.pieces import Data
from munchkin_core.model.rule import Modifier
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import Chance, GameState, Pile
from munchkin_core.model.steps import Announced
from munchkin_core.model.terms import Deck, Stat, Zone
from munchkin_core.model.work import spend
from munchkin_core.queries.rules_in_force import total
from munchkin_core.queries.seats import fighting
from munchkin_core.queries.strength import is_rule_bonus_ignored
from munchkin_core.rules import (
    attachments,
    characters,
    costs,
    death,
    decks,
    dice,
    fights,
    help,
    interception,
    items,
    moving_cards,
    running_away,
    traps,
    turn,
    turn_order,
    winning,
)
from munchkin_core.rules.abilities import Triggered
from munchkin_core.rules.answers import AtMoment


class Draft(Places):
    """A game in the middle of an action. The next state shares every part that it leaves alone.

    With ``muted``, no event triggers a rule, and no rule answers a step. With ``silent``, the
    effects of cards do not happen either, not even those that are pending.
    """

    # The methods of ``Context`` that are rules of the game.
    allow_looting = fights.allow_looting
    attach = attachments.attach
    boost = fights.boost
    bring_in = fights.bring_in
    change_sex = characters.change_sex
    change_stat = characters.change_stat
    change_step = interception.change_step
    deal = decks.draw_for
    die = death.die
    dismiss = fights.dismiss
    equip = items.equip_if_possible
    escape = running_away.escape
    gain_levels = winning.gain_levels
    join_fight = help.join_fight
    kick_door = turn.kick_door
    lose_levels = winning.lose_levels
    note_target = marks.note_target
    pay = costs.pay
    play_next = turn_order.play_next
    prevent = interception.prevent
    reverse_order = turn_order.reverse_order
    roll_for = dice.roll_for
    send = moving_cards.send
    skip = interception.skip
    spring = traps.spring
    turn_die = interception.turn_die
    win = winning.win

    def __init__(self, state: GameState, *, muted: bool = False, silent: bool = False) -> None:
        self.rulebook = state.rulebook
        self.options = state.options
        self.chance = state.chance
        self.players = state.players
        self.doors = state.doors
        self.treasures = state.treasures
        self.turn = state.turn
        self.turns = state.turns
        self.phase = state.phase
        self.combat = state.combat
        self.aside = state.aside
        self.shared = state.shared
        self.pending = state.pending
        self.passed = state.passed
        self.marks = state.marks
        self.data = state.data
        self.winners = state.winners
        self.piles = state.piles
        self.out = state.out
        self.attached = state.attached
        self.course = state.course
        self.events = ()
        self.notes = []
        self.players_before = state.players
        self._muted, self.is_silent = muted or silent, silent
        self._asked_for: list[Task] = []
        self._triggered: list[Task] = []
        self._doubtful: list[tuple[int, int, tuple[object, ...]]] = []
        self._traps: list[tuple[int, int, tuple[object, ...]]] = []
        """For each Trap at work: its event's place, the tasks below its own, and the facts."""

    def freeze(self, revision: int, since: int) -> GameState:
        """Return the next state."""
        return GameState(
            self.rulebook, self.options, self.chance, self.players, self.doors, self.treasures,
            self.turn, self.turns, self.phase, self.combat, self.aside, self.shared, self.pending,
            self.passed, self.marks, self.data, self.winners, self.events, revision, since,
            self.piles, self.out, self.attached, self.course,
            moves_of(self, self.notes, self.events) if self.notes else (),
        )  # fmt: skip

    def _table_facts(self) -> tuple[object, ...]:
        """Return all that an effect can change, but for the events, chance and pending work."""
        return (
            self.players, self.doors, self.treasures, self.piles, self.combat, self.aside,
            self.shared, self.attached, self.out, self.data, self.course,
        )  # fmt: skip

    def _facts(self) -> tuple[object, ...]:
        """Return all that an effect can change, but for the events."""
        return (self.chance, self.pending, *self._table_facts())

    def queue_new_effects(self) -> None:
        """Queue the effects that the last step asked for, and then those that it triggered.

        Also take back the events of each finished rule that has changed nothing.
        """
        if self._asked_for or self._triggered:
            self.pending += (*self._triggered[::-1], *self._asked_for[::-1])
            self._asked_for, self._triggered = [], []
        if self.is_silent:
            self.pending = tuple(task for task in self.pending if not self._is_of_a_card(task))
        while self._doubtful and len(self.pending) <= self._doubtful[-1][1]:
            at, _, facts = self._doubtful.pop()
            is_idle = all(isinstance(event, LostNothing) for event in self.events[at + 1 :])
            if is_idle and facts == self._facts():
                self.events = self.events[:at]
        if self._traps:
            self._mark_harmless_traps()

    def _is_of_a_card(self, task: Task) -> bool:
        is_written = task.scope.card is not None and type(task.effect) in self.rulebook.classes
        return is_written or isinstance(task.effect, Triggered | AtMoment)

    def _mark_harmless_traps(self) -> None:
        """Mark the event of each finished Trap that has changed nothing."""
        while self._traps and len(self.pending) <= self._traps[-1][1]:
            at, _, facts = self._traps.pop()
            hit, *later = self.events[at:]
            is_idle = all(isinstance(event, LostNothing) for event in later)
            if is_idle and isinstance(hit, TrapHit) and facts == (self.marks, self._table_facts()):
                self.events = (*self.events[:at], evolve(hit, harmless=True), *later)

    def then(self, scope: Scope, *effects: Effect | None) -> None:
        spend(len(effects), scope.card)
        for effect in effects:
            if effect is not None:
                self._asked_for.append(Task(effect, scope))

    def do(self, scope: Scope, effect: Effect) -> None:
        if self._asked_for:
            self.then(scope, effect)
        else:
            self.run(effect, scope)

    def run(self, effect: Effect, scope: Scope) -> None:
        """Run an effect now. The test kit overrides this, to watch."""
        effect.run(self, scope)

    def announce(self, scope: Scope, step: Announced) -> None:
        self.do(scope, step if self._muted else interception.Announce(step))

    def emit(self, event: Event) -> None:
        if isinstance(event, Boosted):
            event = fights.checked_boost(self, event)
        spend(1 + len(self.events) // 1000)
        self.events += (event,)
        if self.pending and isinstance(event, (Discarded, LevelsLost)):
            costs.note_payment(self, event)
        if isinstance(event, (Handed, FightDecided)):
            self._triggered += [Task(then, scope) for scope, then in shorthands.after(self, event)]
        if not self._muted:
            self._triggered += triggered_by(self, event)
        if isinstance(event, TrapHit) and event.card in self.aside:  # a lasting one has an effect
            below = len(self.pending) + len(self._triggered)
            self._traps.append((len(self.events) - 1, below, (self.marks, self._table_facts())))

    def emit_if_it_matters(self, event: Event) -> None:
        self._doubtful.append((len(self.events), len(self.pending), self._facts()))
        self.emit(event)

    def grant(
        self, scope: Scope, rules: Sequence[Modifier], span: Literal["this", "next", "turn"]
    ) -> None:
        spend(len(rules) + sum(len(left.rules) for left in self.players[scope.seat].lasting) // 4)
        characters.grant(self, scope, rules, span)
        if fighting(self, scope.seat) and is_rule_bonus_ignored(self, scope.seat, scope.card):
            self.events = tuple(
                evolve(event, ignored=True)
                if isinstance(event, Played | Used) and event.card == scope.card
                else event
                for event in self.events
            )

    def revise(self, **changes: object) -> None:
        for name, value in changes.items():
            getattr(self, name)  # a misspelt name must fail
            setattr(self, name, value)

    def store(self, data: Data) -> None:
        self.data = (*(old for old in self.data if type(old) is not type(data)), data)

    def random(self, below: int) -> int:
        number, self.chance = chance.below(self.chance, below)
        return number

    def roll(self, seat: int) -> int:
        if fixed := self.chance.dice:
            face, self.chance = fixed[0], Chance(self.chance.key, self.chance.counter, fixed[1:])
        else:
            face = self.random(6) + 1
        self.emit(Rolled(seat, face))
        if (result := dice.on_the_die(face + total(self, seat, Stat.ROLL))) != face:
            self.emit(DieTurned(seat, result))
        return result

    def shuffle(self, deck: Deck | str) -> None:
        pile = self.pile(deck)
        spend(len(pile.draw))
        cards, self.chance = chance.shuffled(self.chance, pile.draw)
        self.set_pile(deck, Pile(cards, pile.discard))

    def draw(self, deck: Deck | str, count: int = 1) -> tuple[str, ...]:
        if count <= 0:
            return ()
        pile, declared = self.pile(deck), self.rulebook.piles.get(deck)
        stock, discard, top = pile.draw, pile.discard, place(Zone.DECK, None, str(deck))
        if len(stock) < count and discard and (declared is None or declared.reshuffles):
            spend(len(discard))
            refill, self.chance = chance.shuffled(self.chance, discard)
            self.note(discard, place(Zone.DISCARD, None, str(deck)), top)
            stock, discard = stock + refill, ()
            self.emit(Reshuffled(self.turn, deck if declared else Deck(deck)))
        cards = stock[:count]
        self.set_pile(deck, Pile(stock[count:], discard))
        self.aside += cards
        self.note(cards, top, ASIDE)
        return cards
