"""A state machine that plays generated games, and reports the shortest one that breaks a law."""

import os
from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Final

from hypothesis import Phase, event, settings
from hypothesis import strategies as st
from hypothesis.control import current_build_context
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from munchkin_core.engine.reducer import apply, check, default_action, waiting_on
from munchkin_core.model import events as e
from munchkin_core.model.actions import Action, Leave
from munchkin_core.model.card import Card
from munchkin_core.model.options import Options
from munchkin_core.model.state import GameState
from munchkin_core.testing import laws, moves, rulings, secrecy
from munchkin_core.testing.laws import Law, Step
from munchkin_core.testing.shrinking import shrink
from munchkin_core.testing.stories import Story, as_test, tell
from munchkin_core.testing.strategies import SEEDS
from munchkin_core.testing.tables import Dealer

LAWS: Final[dict[Law, float]] = {
    laws.cards_and_limits_hold: 1,
    laws.a_win_is_earned: 1,
    laws.someone_can_move: 1,
    laws.no_cards_loop: 1,
    laws.since_never_goes_back: 1,
    laws.what_is_legal_is_listed: 1,
    secrecy.face_down_cards_are_not_named: 1,
    rulings.everyone_gets_a_say: 1,
    rulings.only_the_stronger_players_kill: 1,
    rulings.a_five_escapes: 1,
    rulings.a_deal_names_each_card_once: 1,
    rulings.a_level_costs_1000_gold: 1,
    rulings.a_helper_gets_their_share: 1,
    rulings.charity_goes_to_the_lowest: 1,
    rulings.turns_go_round: 1,
    laws.moves_tell_where_cards_went: 0.05,
    laws.every_listed_action_applies: 0.05,
    laws.anyone_can_leave: 0.05,
    laws.the_cache_changes_nothing: 0.05,
    laws.defaults_move_the_game_on: 0.03,
    laws.everything_can_be_told: 0.03,
    secrecy.views_keep_secrets: 0.02,
    secrecy.a_sample_fits_its_view: 0.01,
    secrecy.screens_keep_secrets: 0.004,
    laws.a_save_loads_as_it_was: 0.004,
    laws.a_replay_agrees: 0.001,
}
"""Maps each law to the share of actions after which it is checked. A replay checks them all."""

_APPLY: Final = "an_action_is_applied_or_refused"
_LONGEST_TURN: Final = 25
_MOST_FILLED_IN: Final = 6


def milestones(state: GameState) -> list[str]:
    """Return the hard-to-reach things that the last action caused."""
    event_types = {type(happened) for happened in state.events}
    reached = {
        "a helped fight": e.HelperJoined in event_types,
        "several monsters": state.combat is not None and len(state.combat.monsters) > 1,
        "a death": e.Died in event_types,
        "a reshuffle": e.Reshuffled in event_types,
        "a win": e.Won in event_types and e.Left not in event_types,
    }
    return [name for name in reached if reached[name]]


class GameMachine(RuleBasedStateMachine):
    """Plays generated games, checking the engine's laws and a subclass's invariants as it goes.

    A subclass gives ``sets``, and its invariants read ``self.state``. They run after every action.
    The machine shrinks a failure itself, and adds to the error its story and a test to paste.
    """

    sets: ClassVar[Sequence[object]] = ("wild_west",)
    """Installed sets' names, or plugin objects."""
    focus: ClassVar[str | None] = None
    """The id of a card to test most: it starts in play, in a hand or behind a door."""
    options: ClassVar[Options | None] = None
    """The options of every game. By default they vary."""
    extra_cards: ClassVar[st.SearchStrategy[Sequence[Card]]] = st.just(())
    """Cards to add to each game and play often, such as ``lists(cards())``."""
    length: ClassVar[int] = 120
    """The maximum number of actions in one game."""

    previous: GameState
    """The state before the last action; at the start, the same as ``state``."""
    action: Action | None = None
    """The last action, or ``None`` at the start."""

    _dealer: ClassVar[tuple[object, Dealer] | None] = None
    _laws_checked = False
    _law = _APPLY

    def __init_subclass__(cls) -> None:
        _disable_hypothesis_shrinking(cls)

    @property
    def state(self) -> GameState:
        """The current state. A Hypothesis rule of your own changes it by calling :meth:`play`."""
        return self._state

    @cached_property
    def _plugins(self) -> list[object]:
        return [given for given in self.sets if not isinstance(given, str)]

    @initialize(seed=SEEDS, extra=st.runner().flatmap(lambda machine: machine.extra_cards))
    def begin(self, seed: int, extra: Sequence[Card]) -> None:
        """Open a game. All its moves follow from the seed."""
        cls, wanted = type(self), (self.sets, self.options, self.focus)
        if cls._dealer is None or cls._dealer[0] != wanted:
            cls._dealer = wanted, Dealer(*wanted)
        self._rng = Random(f"{seed} {extra}")
        unique = list({card.id: card for card in extra}.values())
        self._opening, first, self._wanted = cls._dealer[1].open(self._rng, unique)
        self._start(first)

    @rule()
    def play_a_turn(self) -> None:
        """Play until the next turn. Sometimes try an illegal action, or have a player leave."""
        if not self._laws_checked:
            self.play(None)
        rng, turns = self._rng, self._state.turns
        for _ in range(_LONGEST_TURN):
            state = self._state
            if state.is_over or state.turns != turns or len(self._actions) >= self.length:
                return
            roll = rng.random()
            if roll < 0.002:
                self.play(Leave(rng.randrange(len(state.players))))
            elif roll < 0.25:
                self.play(moves.near_legal(state, rng))
            else:
                self.play(moves.random_action(state, rng, self._wanted))

    def play(self, action: Action | None) -> None:
        """Try an action and check the laws. A refused action changes nothing.

        With ``None``, only check the laws. Raises the error of a broken law.
        """
        tried = (*self._actions, action) if action else tuple(self._actions)
        try:
            self._step(action, [law for law in LAWS if self._rng.random() < LAWS[law]])
        except Exception as error:
            if current_build_context().is_final:
                error.add_note(self._report(Story(self._opening, tried), type(error)))
            raise
        for milestone in milestones(self._state):
            event(f"reached {milestone}")

    def check_invariants(self, *args: Any, **kwargs: Any) -> None:
        """Check the laws after a subclass's own rule. An action checks them itself."""
        if self._laws_checked and len(self.rules) > 1:
            self.play(None)

    @classmethod
    def replay(cls, state: GameState, *actions: Action) -> GameState:
        """Play actions under all the laws and invariants, and return the last state.

        Raises the error of a broken law, and ``IllegalAction`` if an action before the last is
        refused.
        """
        for chosen in ([law for law in LAWS if LAWS[law] == 1], list(LAWS)):
            machine = cls()  # the laws that look ahead go second: their errors are less clear
            machine._start(state)
            machine._step(None, chosen)
            for number, action in enumerate(actions, 1):
                if not machine._step(action, chosen) and number < len(actions):
                    apply(machine.state, action)
        return machine.state

    def _start(self, first: GameState) -> None:
        self._first = self._state = self.previous = first
        self._actions: list[Action] = []
        self._log: list[e.Event] = []

    def _step(self, action: Action | None, chosen: Sequence[Law]) -> bool:
        """Try an action, check some laws and every invariant, and return whether it was legal."""
        self._law, self._laws_checked = _APPLY, True
        if action is not None:
            after = laws.checked_apply(self._state, action)
            if after is None:
                return False
            self.previous, self._state, self.action = self._state, after, action
            self._actions.append(action)
            self._log += after.events
        step = Step(
            self._plugins, self._first, self._actions, self.previous, self._state, self._log
        )
        for law in chosen:
            self._law = law.__name__
            law(step)
        for own in self.invariants:
            self._law = own.function.__name__
            if all(holds(self) for holds in own.preconditions):
                returned = own.function(self)
                if returned is not None:
                    raise TypeError(f"{self._law} returns {returned!r}; an invariant must assert")
        return True

    def _fails(self, story: Story, kind: type[Exception]) -> Story | None:
        """Replay the playable actions of a story. Return them if they fail as this game did."""
        machine, tried = type(self)(), list[Action]()
        chosen = [law for law in LAWS if law.__name__ == self._law]
        try:
            machine._start(story.opening.start(self.sets))
            machine._step(None, chosen)
            for number, action in enumerate(story.actions, 1):
                last = number == len(story.actions)
                for one in _with_defaults_before(machine.state, action) or [action] * last:
                    tried.append(one)
                    machine._step(one, chosen)
        except Exception as error:
            if machine._laws_checked and machine._law == self._law and type(error) is kind:
                return Story(story.opening, tuple(tried))
        return None

    def _report(self, story: Story, kind: type[Exception]) -> str:
        story = shrink(self._fails(story, kind) or story, self.sets, lambda s: self._fails(s, kind))
        name, count = type(self).__name__, len(story.actions)
        test = as_test(story, self._law, name, self.sets)
        if "PYTEST_CURRENT_TEST" in os.environ:  # pytest puts a margin on errors, but not on output
            print(test)
        return (
            f"\nThis game breaks {self._law} in {count} action{'s' * (count != 1)}:\n\n"
            f"{tell(story.opening.start(self.sets), story.actions)}\n\n"
            f"To play it again, paste this beside {name}:\n\n"
            f"{test}\n"
        )


def _with_defaults_before(state: GameState, action: Action) -> list[Action]:
    """Return an action after the few defaults that make it legal, or nothing if they do not."""
    way: list[Action] = []
    try:
        while check(state, action):
            if len(way) == _MOST_FILLED_IN or state.is_over:
                return []
            way.append(default_action(state, waiting_on(state)[0]))
            state = apply(state, way[-1])
    except Exception:  # a fault, which is raised again when these actions are played
        return way or [action]
    return [*way, action]


def _disable_hypothesis_shrinking(machine: type[GameMachine]) -> None:
    """Turn off Hypothesis's shrink and explain phases, which could only try other seeds."""
    case: Any = machine.TestCase
    phases = [p for p in case.settings.phases if p not in (Phase.shrink, Phase.explain)]
    case.settings = settings(case.settings, phases=phases, report_multiple_bugs=False)


_disable_hypothesis_shrinking(GameMachine)
