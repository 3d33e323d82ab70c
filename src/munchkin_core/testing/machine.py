"""A state machine that plays generated games, and reports the shortest one that breaks a law."""

import sys
from collections import deque
from collections.abc import Callable, Sequence
from functools import wraps
from random import Random
from typing import Any, ClassVar

from hypothesis import event
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from munchkin_core.model import events as e
from munchkin_core.model.actions import Action, Leave
from munchkin_core.model.card import Card
from munchkin_core.model.errors import SetupError
from munchkin_core.model.options import Options
from munchkin_core.model.state import GameState
from munchkin_core.records import Record
from munchkin_core.testing import moves
from munchkin_core.testing.aims import Aim, Focus
from munchkin_core.testing.failures import Failure
from munchkin_core.testing.laws.exploits import AGAINST_GAINS
from munchkin_core.testing.own_laws import Occasion, laws_of, members
from munchkin_core.testing.playing import APPLY, LISTING, Game, replay
from munchkin_core.testing.runs import Run, improve_test_case, report
from munchkin_core.testing.scripts import failing_invariant, play_script
from munchkin_core.testing.source import Writer
from munchkin_core.testing.stateful import is_failure, note_if_it_fails, role_of
from munchkin_core.testing.stories import Story
from munchkin_core.testing.strategies import SEEDS
from munchkin_core.testing.tables import Dealer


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


class _Extra(tuple[Card, ...]):
    """Cards that Hypothesis prints as the code that makes them."""

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(Writer().write(tuple(self)))


class _History:
    """``GameMachine.record``. A subclass may still keep a ``record`` of its own."""

    def __get__(self, machine: "GameMachine | None", owner: type) -> Record:
        if machine is None:
            return self  # type: ignore[return-value]
        record = machine._record or Record(machine._game.step.first)
        for action in machine._game.actions[machine._recorded :]:
            record = record.apply(action)
        machine._record, machine._recorded = record, len(machine._game.actions)
        return record


class GameMachine(RuleBasedStateMachine):
    """The base of a property test that plays generated games and checks laws in them.

    It is a Hypothesis state machine that checks the engine's laws, and your own. In a subclass,
    set ``sets``, and state your laws with ``law()`` or with Hypothesis's ``invariant``. They read
    ``self.state``. An invariant runs after every action, and a law after each one that it is about.
    Give the subclass's ``TestCase`` to pytest or unittest. Hypothesis's ``max_examples`` is the
    number of games.

    If a law is broken, the machine makes the game as short as it can. It adds that game to the
    error, in words and as a test to paste.

    Example:
        >>> from hypothesis import settings
        >>> from hypothesis.stateful import invariant
        >>> from munchkin_core.testing import GameMachine
        >>> class LevelLaws(GameMachine):
        ...     sets = ("wild_west",)
        ...     length = 10
        ...
        ...     @invariant()
        ...     def nobody_is_below_level_1(self):
        ...         assert all(player.level >= 1 for player in self.state.players)
        >>> TestLevels = LevelLaws.TestCase  # pytest collects this
        >>> TestLevels.settings = settings(TestLevels.settings, max_examples=3, derandomize=True)
        >>> TestLevels().run().wasSuccessful()  # or run it by hand
        True
    """

    sets: ClassVar[Sequence[object]] = ("wild_west",)
    """The sets of every game, as installed names or plugins."""
    focus: ClassVar[Focus] = None
    """The thing to test most: a card's id, a ``Phase``, a kind of question, or a list of those.

    Each card starts in play, in a hand or behind a door, and is used often. Each game comes to one
    of the phases or questions, and goes on from there. ``None`` means no focus.
    """
    options: ClassVar[Options | None] = None
    """The options of every game. With ``None``, they vary from game to game."""
    extra_cards: ClassVar[st.SearchStrategy[Sequence[Card]]] = st.just(())
    """A strategy for cards to add to each game and play often, such as ``lists(cards())``.

    By default there are none. Random cards are not balanced, so games that have extra cards are
    not searched for gains without bound.
    """
    length: ClassVar[int] = 120
    """The maximum number of actions in one game, after it has come to the ``focus``."""

    previous: GameState
    """The state before the last action. At the start of a game it is the same as ``state``."""
    action: Action | None = None
    """The last action, or ``None`` at the start."""
    record: Record = _History()  # type: ignore[assignment]
    """The game so far, as a ``Record``, for laws about its history.

    It begins at the generated table, which is often in the middle of a game. That state is
    ``record.first``. The log begins with the events that led to it, so to add up what has changed
    since then, read ``record.log(None, since=record.first.revision)``. In the log, the second copy
    of a card has an id such as ``"my_set/hat#2"``.
    """

    _dealer: ClassVar[tuple[object, Dealer, Aim] | None] = None
    _run: ClassVar[Run | None] = None
    _own_laws: ClassVar[list[tuple[str, Occasion]]] = []
    _roles: ClassVar[dict[str, str | None]] = {}
    _is_idle = False
    """Whether the last step had nothing to play. The invariants are not checked again then."""
    _playing: Story | None = None
    """While the machine starts a game or takes an action, the story that ends with that."""
    _is_over = False

    def __init_subclass__(cls) -> None:
        ours = {*vars(GameMachine), *dir(RuleBasedStateMachine)}
        methods = {name: part for name, part in members(cls).items() if name not in ours}
        cls._own_laws, cls._run = laws_of(cls), None
        cls._roles = {name: role_of(part) for name, part in methods.items()}
        for name, role in cls._roles.items():
            if role == "invariant":
                setattr(cls, name, precondition(lambda self: not self._is_idle)(methods[name]))
        cls.teardown = _reporting(cls.teardown)  # type: ignore[method-assign,assignment]
        improve_test_case(cls)

    @property
    def state(self) -> GameState:
        """The current state. A Hypothesis rule of your own changes it with ``GameMachine.play``."""
        return self._game.state

    @classmethod
    def _dealt(cls) -> tuple[Dealer, Aim]:
        wanted = (cls.sets, cls.options, cls.focus)
        if cls._dealer is None or cls._dealer[0] != wanted:
            dealer = Dealer.of(cls.sets, cls.options)
            cls._dealer = wanted, dealer, Aim.of(cls.focus, dealer.book)
        return cls._dealer[1:]

    @initialize(seed=SEEDS, extra=st.runner().flatmap(lambda m: m.extra_cards).map(_Extra))
    def begin(self, seed: int, extra: Sequence[Card]) -> None:
        """Open a game. All its moves follow from the seed."""
        dealer, aim = self._dealt()
        if self._run:
            self._run.games += 1
        elif self._own_laws:
            name = type(self).__name__
            raise SetupError(f"Run {name} through {name}.TestCase, which checks that laws fired.")
        self._rng = Random(f"{seed} {list(extra)}")
        start, way = aim.open(dealer, self._rng, list({card.id: card for card in extra}.values()))
        self._opening, self._focus, self._way = start.opening, start.focus, deque(way)
        self._most, self._calm = len(way) + self.length, self._rng.choice((0, 0, 0.5))
        self._playing, self._waived = Story(start.opening, ()), AGAINST_GAINS if extra else ()
        self._start(start.state or dealer.box.start(start.opening))
        self.play(None)

    @rule()
    def play_an_action(self) -> None:
        """Play one action. Sometimes try an illegal action first, or have a player leave."""
        rng, state, count = self._rng, self.state, len(self._game.actions)
        self._is_idle = state.is_over or count >= self._most
        if self._way:
            self.play(self._way.popleft())
        while not self._is_idle and len(self._game.actions) == count:
            self._playing, self._game.law, roll = self._story(), LISTING, rng.random()
            if roll < 0.002:
                self.play(Leave(rng.randrange(len(state.players))))
            elif roll < 0.25:
                self.play(moves.near_legal(state, rng))
            else:
                self.play(moves.random_action(state, rng, self._focus, self._calm))

    def play(self, action: Action | None) -> None:
        """Try an action and check the laws, from a Hypothesis rule of your own.

        A refused action changes nothing, and raises no error. Hypothesis checks the invariants
        when your rule has returned.

        Args:
            action: The action to try. With ``None``, only the engine's laws are checked.

        Raises:
            AssertionError: If a law is broken. Any other error of a law is passed on too.
        """
        self._is_idle, self._playing = False, self._story(action)
        if action is None or self._take(action):
            due = self._game.due(self._rng, self._focus)
            self._game.check(law for law in due if law not in self._waived)
            self._check_own_laws(action)
        self._playing = None
        for milestone in milestones(self.state) if self._run else ():
            event(f"reached {milestone}")

    @classmethod
    def replay(cls, state: GameState, *actions: Action) -> GameState:
        """Play given actions under the engine's laws, and this class's own laws and invariants.

        Use it to keep a failing game as a test. The test that the machine writes for you calls it.
        The ``at_least`` of a law is not checked here.

        Args:
            state: The game to start from, usually from ``scenario()``.
            *actions: The actions, in order. The last one may be illegal, and then changes nothing.

        Returns:
            The state after the last legal action.

        Raises:
            AssertionError: If a law is broken. Any other error of a law is passed on too.
            IllegalAction: If an action before the last is refused.
        """
        if broken := play_script(cls, state, actions):
            raise broken.error
        return replay(state, *actions)

    def teardown(self) -> None:
        """Called at the end of each game."""
        self._end(sys.exception())

    def _start(self, first: GameState) -> None:
        self._game, self.previous = Game(first), first
        self._record: Record | None = None
        self._recorded = 0

    def _story(self, action: Action | None = None) -> Story:
        return Story(self._opening, (*self._game.actions, *filter(None, [action])))

    def _take(self, action: Action) -> bool:
        if is_legal := self._game.take(action):
            self.previous, self.action = self._game.step.before, action
        return is_legal

    def _check_own_laws(self, action: Action | None) -> None:
        for name, occasion in self._own_laws if action else ():
            self._game.law = name
            for arguments in occasion.arguments(self._game.step):
                if self._run:
                    self._run.fired[name, occasion] += 1
                    event(f"the law {name} fired")
                if (returned := getattr(self, name)(*arguments)) is not None:
                    raise TypeError(f"{name} returns {returned!r}; a law must assert")

    def _end(self, error: BaseException | None) -> None:
        """End a game, once. If it has failed, add its story to Hypothesis's report."""
        game = vars(self).get("_game")
        if self._is_over or not (game or self._playing):
            return
        self._is_over = True
        if game:
            game.close()
        if error and is_failure(error):
            law = (game.law if game else APPLY) if self._playing else failing_invariant(self, error)
            if law:
                failure = Failure(self._playing or self._story(), law, error)
                note_if_it_fails(lambda: report(type(self), failure))


def _reporting(teardown: Callable[[GameMachine], None]) -> Callable[[GameMachine], None]:
    """Return a subclass's ``teardown`` that also ends the game, without a call of ``super``."""

    @wraps(teardown)
    def ending(machine: GameMachine) -> None:
        machine._end(sys.exception())
        teardown(machine)

    return ending


improve_test_case(GameMachine)
