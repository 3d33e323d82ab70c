"""Plays a game under the laws, for the checker and for the Hypothesis kit."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from contextlib import closing, suppress
from random import Random
from typing import Final

import attrs

from munchkin_core.engine.reducer import apply, apply_on, check
from munchkin_core.model.actions import Action
from munchkin_core.model.errors import IllegalAction
from munchkin_core.model.events import Event
from munchkin_core.model.pieces import words_in
from munchkin_core.model.roles import cards_in
from munchkin_core.model.state import GameState
from munchkin_core.testing.laws import LAWS
from munchkin_core.testing.laws.basics import every_listed_action_applies
from munchkin_core.testing.laws.step import Law, Step, require
from munchkin_core.testing.laws.watching import Watch
from munchkin_core.testing.memory import Memory
from munchkin_core.testing.relations import is_own, suspects
from munchkin_core.views.seat_view import redact

APPLY: Final = "an_action_is_applied_or_refused"
"""The name of the law that is broken when an action itself fails."""

LISTING: Final = every_listed_action_applies.__name__
"""The name of the law that is broken when the actions cannot be listed."""

CHEAP: Final = tuple(law for law, often in LAWS.items() if often.share == 1)


@attrs.define
class Care:
    """How closely some games are watched."""

    share: float = 1
    """The factor on the share of each law that is not checked after every action."""
    times: int = 1
    """In how many of the games a thing counts as new."""
    met: Counter[object] = attrs.Factory(Counter)


class Game:
    """A game from ``first``. ``step`` is how far it has come, and ``law`` names the last check."""

    def __init__(self, first: GameState, care: Care | None = None) -> None:
        self._care = care or Care()
        self.actions: list[Action] = []
        self.law = APPLY
        self._log: list[Event] = []
        self._shown: set[str] = set()
        self._met: set[object] = set()
        memory = Memory(first.rulebook)
        self.step = Step(first, self.actions, first, first, self._log, Watch(), memory, self._shown)

    @property
    def state(self) -> GameState:
        """The current state."""
        return self.step.after

    def take(self, action: Action) -> bool:
        """Try an action, and return whether it was legal. ``check`` has to agree."""
        self.law, old, watch = APPLY, self.step, Watch()
        has_own = old.after.rulebook.plugin_classes
        refusal, mark = check(old.after, action), has_own and hash(old.after.players)
        try:
            after = apply_on(watch.draft, old.after, action)
        except IllegalAction as error:
            require(
                error.refusal == refusal, f"apply refuses with {error.code}, and check does not"
            )
            require(error.code and str(error), "a refusal has no code, or no words")
            return False
        require(refusal is None, "check refuses what apply accepts")
        if has_own:
            require(
                hash(old.after.players) == mark, "it changes a player in place, in the old state"
            )
            self._shown.update(words_in(tuple(redact(e, None) for e in old.after.events)))
            self._shown.update(move.card or "" for move in old.after.moves if move.face_up)
        self.actions.append(action)
        self._log += after.events
        self.step = Step(
            old.first, self.actions, old.after, after, self._log, watch, old.memory, self._shown
        )
        return True

    def check(self, laws: Iterable[Law]) -> None:
        """Check some laws on the last step, and raise the error of the first that is broken."""
        for law in laws:
            self.law = law.__name__
            law(self.step)

    def due(self, rng: Random, focus: Collection[str] = ()) -> list[Law]:
        """Return the laws to check on the last step: each by its share, and more on what is new."""
        step = self.step
        state, action, watched = step.after, step.action, suspects(step.after.rulebook)
        at_work = [run.card for run in step.watch.runs if is_own(run.effect) or run.card in watched]
        at_work += [task.scope.card for task in step.before.pending if task.scope.card in watched]
        named = (*state.events, *filter(None, [action]))
        at_work += [c for part in named for c in cards_in(part) if c in watched]
        at_work += [type(part).__name__ for part in named if is_own(part)]
        held = [card for p in state.players for card in p.in_play + p.hand if card in focus]
        lying = watched.intersection((*held, *state.shared, *getattr(state.combat, "cards", ())))
        has_rules = state.rulebook.actions or any(o.name in watched for o in state.rulebook.sets)
        moment = state.phase, state.question, getattr(state.combat, "outcome", None)
        is_suspect = (at_work and self._is_new(*at_work, type(action), *moment)) or (
            (lying or has_rules) and self._is_new(lying, *moment)
        )
        used = cards_in(action)[:1] if action else ()
        is_repeat = bool(action) and (is_own(action) or any(card in focus for card in used))
        is_repeat = is_repeat and self._is_new(type(action), *used, step.before.phase)
        return [
            law
            for law, often in LAWS.items()
            if often.share == 1
            or rng.random() < often.share * self._care.share
            or (often.suspects and is_suspect)
            or (often.repeats and is_repeat)
        ]

    def _is_new(self, *facts: object) -> bool:
        if facts in self._met:
            return False
        self._met.add(facts)
        self._care.met[facts] += 1
        return self._care.met[facts] <= self._care.times

    def close(self) -> None:
        """Put back whatever a set's code has changed outside the game."""
        with suppress(Exception):
            self.step.memory.restore()


def played(state: GameState, actions: Sequence[Action], laws: Sequence[Law]) -> GameState:
    """Play actions under some laws. Only the last may be refused."""
    with closing(Game(state)) as game:
        game.check(laws)
        for number, action in enumerate(actions, 1):
            if game.take(action):
                game.check(laws)
            elif number < len(actions):
                apply(game.state, action)
    return game.state


def replay(state: GameState, *actions: Action) -> GameState:
    """Play some actions, and check all the engine's laws after each one.

    Use it in place of ``apply()`` in a test, to find lost cards, leaked secrets and endless gains
    too. The tests that ``check_set()`` writes for you call it. It does not need Hypothesis.
    ``GameMachine.replay`` also checks your own laws.

    Args:
        state: The game to start from. It is not changed.
        *actions: The actions, in order. The last one may be illegal. It then changes nothing, and
            only its refusal is checked.

    Returns:
        The state after the last legal action.

    Raises:
        AssertionError: If a law is broken.
        IllegalAction: If an action before the last is refused.
        PluginError: If a set's code fails.

    Example:
        >>> from munchkin_core.actions import KickDoor, Pass
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.testing import Seat, replay, scenario
        >>> state = scenario(Seat(level=5), Seat(), doors=[Monster("ogre", level=4)])
        >>> replay(state, KickDoor(0), Pass(0), Pass(1)).players[0].level
        6
    """
    played(state, actions, CHEAP)  # the laws that look ahead go second: their errors are less clear
    return played(state, actions, list(LAWS))
