"""Plays a game from a given table, and checks every state on the way."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Final

import attrs

from munchkin_core.engine.invariants import violation
from munchkin_core.engine.reducer import apply, check, default_action, legal_actions, waiting_on
from munchkin_core.model import actions as a
from munchkin_core.model.card_events import LoopStopped
from munchkin_core.model.effect import Task
from munchkin_core.model.errors import IllegalAction
from munchkin_core.model.events import Event
from munchkin_core.model.pieces import Data, Piece, walk
from munchkin_core.model.roles import cards_in, targets_in
from munchkin_core.model.state import GameState, Player
from munchkin_core.model.work import Endless
from munchkin_core.plugins.blame import as_plugin_error
from munchkin_core.plugins.tags import core_types
from munchkin_core.testing.checking.findings import Problem
from munchkin_core.testing.checking.goals import Goal, base_id, reached
from munchkin_core.testing.checking.proofreading import reason, round_trips
from munchkin_core.testing.checking.tables import StableRandom
from munchkin_core.text.describing import describe
from munchkin_core.views.sampling import sample_state
from munchkin_core.views.seat_view import view

_USES_CARD: Final = (a.Play, a.Use, a.LookForTrouble, a.Equip)
_CALLS_HELP: Final = (a.AskHelp, a.Accept)


class _Fault(Exception):
    """A state has failed one of the checks."""


def has_own_code(value: object) -> bool:
    """Return whether a value contains a piece of a set's own class."""
    return any(type(piece) not in core_types() for piece in walk(value))


@attrs.define
class Trials:
    """Plays one set's tables and games, and records the goals that they reach."""

    name: str
    seed: int
    langs: Sequence[str]
    seen: set[Goal] = attrs.Factory(set)
    actions: int = 0

    def play(
        self,
        start: Callable[[], GameState],
        rng: StableRandom,
        card: str | None,
        steps: int,
        turns: int,
    ) -> GameState | Problem:
        """Play up to ``steps`` actions or ``turns`` turns, preferring actions that use ``card``.

        Return the last state, or the problem that was found.
        """
        state = action = None
        try:
            state = start()
            self.seen.update(reached(None, state))
            self._inspect(state)
            for _ in range(steps):
                if state.is_over or state.turns > turns:
                    break
                action = _choose(state, rng, card)
                state = self._step(state, action, card)
                self.seen.update(reached(action, state))
                action = None
                self._inspect(state)
        except Exception as error:
            text = str(error) if isinstance(error, _Fault) else reason(error)
            if str(error).startswith("Set ") and repr(self.name) not in str(error):
                text = str(error)  # another set of the blend is at fault
            elif isinstance(error, IllegalAction):
                text = f"an action that is listed is refused: {text}"
            culprit = self._faulty_card(str(error), state, action, card)
            return Problem(culprit, text, self.seed, state, action)
        return state

    def _step(self, state: GameState, action: a.Action, card: str | None) -> GameState:
        self.actions += 1
        if card and not state.pending:
            check(state, a.Play(action.seat, card))  # the card's refusal is code to test too
        after = apply(state, action)
        for event in after.events:
            if isinstance(event, LoopStopped):
                raise Endless(event.cards)
        with as_plugin_error(state.rulebook):
            if problem := violation(after):
                raise _Fault(f"an invariant is broken: {problem}")
        pending = tuple(task.effect for task in (*state.pending, *after.pending))
        own = has_own_code((action, pending, after.events, after.data))
        if own or any(has_own_code(state.rulebook.cards[c]) for c in _involved(state, action)):
            _check_saving(after, action)
            if apply(state, action) != after:
                raise _Fault(
                    "the same action gives two results; "
                    "take chance from ctx.random, and keep state with ctx.store"
                )
        return after

    def _inspect(self, state: GameState) -> None:
        """Build the awaited player's view, and run the set's own code for its text and actions."""
        seat = next(iter(waiting_on(state)), 0)
        seen = view(state, seat)
        if seen.prompt and not seen.legal_actions:
            raise _Fault(f"the game waits on a player who has no answer to {seen.prompt.kind!r}")
        shown: tuple[Event | a.Action, ...] = (*seen.events, *seen.legal_actions)
        for thing in shown:
            if type(thing) not in core_types() or isinstance(thing, a.Choose):
                for lang in self.langs:
                    if not describe(seen, thing, lang).strip():
                        raise _Fault(f"{type(thing).__name__} has no text")
        if seen.prompt and state.pending:
            for lang in self.langs:
                describe(seen, seen.prompt, lang)
            if has_own_code(tuple(task.effect for task in state.pending)):
                _check_sampling(state, self.seed)
        for cls in state.rulebook.actions:
            for action in cls.candidates(state, seat):
                check(state, action)

    def _faulty_card(
        self, message: str, state: GameState | None, action: a.Action | None, card: str | None
    ) -> str | None:
        """Return the set's card that an error names, or else the one that was being resolved."""
        own = re.findall(rf"(?<![\w-]){re.escape(self.name)}/[^\s,'#]+", message)
        if state is None:
            return next(iter(own), card)
        named = [c for c in own if c in state.rulebook.cards]
        if message.startswith("Set ") and not named:
            return None
        suspects = [base_id(c) for c in _involved(state, action)]
        suspects = [c for c in suspects if c.startswith(f"{self.name}/")]
        for cards in (named if message.startswith("Set ") else [], suspects, named):
            if cards:
                return card if card in cards else cards[0]
        return card


def _involved(state: GameState, action: a.Action | None) -> Iterator[str]:
    """Yield the cards whose code an action may run, the likeliest first."""
    cards = [task.scope.card for task in reversed(state.pending)]
    if action is None:
        cards += [card for event in reversed(state.events) for card in cards_in(event)]
    else:
        cards += cards_in(action)
    if isinstance(action, a.KickDoor):
        cards += state.doors.draw[:1]
    if state.combat:
        cards += state.combat.cards
    return (card for card in cards if card is not None and card in state.rulebook.cards)


def _check_saving(state: GameState, action: a.Action) -> None:
    stored: list[tuple[Piece | Task, type]] = [(action, a.Action)]
    stored += [(event, Event) for event in state.events]
    stored += [(data, Data) for data in state.data]
    stored += [(task, Task) for task in state.pending]
    for value, hint in stored:
        name = type(value.effect if isinstance(value, Task) else value).__name__
        try:
            same = round_trips(state.rulebook, value, hint)
        except Exception as error:
            raise _Fault(f"{name} cannot be saved and loaded: {reason(error)}") from error
        if not same:
            raise _Fault(f"{name} comes back from a save changed")


def _check_sampling(state: GameState, seed: int) -> None:
    for seat in (*waiting_on(state), None):
        seen = view(state, seat)
        if view(sample_state(seen, seed), seat) != seen:
            raise _Fault("what a question shows depends on cards that the viewer cannot see")


def _choose(state: GameState, rng: StableRandom, card: str | None) -> a.Action:
    """Pick an action: often one that uses the card, often the default, and otherwise any."""
    seat = waiting_on(state)[0]
    legal = legal_actions(state, seat)
    if card and rng.percent(50):
        others = (s for s, p in enumerate(state.players) if s != seat and _holds(p, card))
        offered = (*legal, *(act for other in others for act in legal_actions(state, other)))
        if aimed := [act for act in offered if isinstance(act, _USES_CARD) and _names(act, card)]:
            return rng.pick(aimed)
    calls = [act for act in legal if isinstance(act, _CALLS_HELP)]
    if calls and rng.percent(60 if state.pending else 25):
        return rng.pick(calls)
    if rng.percent(40 if state.pending else 60):
        return default_action(state, seat)
    kind = rng.pick(list(dict.fromkeys(map(type, legal))))
    return rng.pick([act for act in legal if type(act) is kind])


def _holds(player: Player, card: str) -> bool:
    return card in player.hand or card in player.in_play or card in dict(player.attached)


def _names(action: a.Action, card: str) -> bool:
    return card in (*cards_in(action), *targets_in(action))
