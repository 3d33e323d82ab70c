"""A game with its history: every action, and the events that it caused."""

from collections.abc import Iterable, Iterator
from itertools import islice, zip_longest
from typing import Final, NamedTuple

import attrs

from munchkin_core.engine.reducer import apply, illegal, require_seat, waiting_on
from munchkin_core.model import card_events
from munchkin_core.model.actions import Action, Leave
from munchkin_core.model.effect import Task
from munchkin_core.model.errors import IllegalAction, LoadError
from munchkin_core.model.events import Event, LostNothing, Used
from munchkin_core.model.pieces import words_in
from munchkin_core.model.poll import Polling
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import GameState
from munchkin_core.model.words import quote, refuse
from munchkin_core.queries.places import pile_of
from munchkin_core.rules.who_may_act import without_repeats
from munchkin_core.storage.envelope import VERSION
from munchkin_core.views.seat_view import redact, view

_SINCE: Final = {
    cls: 2
    for cls in vars(card_events).values()
    if getattr(cls, "__module__", "") == card_events.__name__
}
"""Maps each kind of event that the first format did not have to the version that added it."""


class ReplayError(LoadError):
    """A record's actions, when played again, do not give the game that was recorded.

    That can happen after a rule or a set's code has changed. ``Record.replay`` raises it, and so
    does ``Record.undo`` on a loaded record. The record is still usable: you can read its log and
    continue its game.
    """

    def __init__(self, message: str, step: int) -> None:
        super().__init__(message, step)
        self.step = step
        """The number of actions that still match. The action after those is the first to differ."""

    def __str__(self) -> str:
        return str(self.args[0])


@attrs.frozen
class Step:
    """An action, the events that it caused, and the format that was current when it was played."""

    action: Action
    events: tuple[Event, ...]
    version: int = VERSION

    def comparable(self, now: tuple[Event, ...]) -> tuple[list[Event], list[Event]]:
        """Return its events and those of a replay, without what only the versions make differ.

        Those are kinds of event that are newer than the step. Version 1 also told of a trigger that
        changed nothing.
        """
        old, new = list(self.events), [e for e in now if _SINCE.get(type(e), 1) <= self.version]
        if self.version == 1:
            at = 0
            while at < len(old):
                if isinstance(old[at], Used | LostNothing) and old[at : at + 1] != new[at : at + 1]:
                    del old[at]
                else:
                    at += 1
        return old, new


class _Link(NamedTuple):
    """A step, the state before it if that is in memory, and the steps before it."""

    step: Step
    before: GameState | None
    earlier: "_Link | None"


class Record:
    """A game with its history: every action, and the events that it caused.

    Keep a record instead of a state if you need a log, undo or replay. It is immutable, like a
    state, so ``Record.apply`` and ``Record.undo`` return a new record. Records share their history,
    so the time to apply an action does not grow with the game.

    A record holds every secret. Send a player only their ``view()`` and their ``Record.log``. To
    store a record, use ``save()``, ``dumps_record()`` or ``dumps_piece()``.

    Args:
        state: The state at which the history begins. It can be a new game or any later state.
            It becomes ``Record.first``.

    Raises:
        TypeError: If ``state`` is not a ``GameState``.

    Example:
        >>> from munchkin_core import new_game
        >>> from munchkin_core.actions import Pass
        >>> from munchkin_core.records import Record
        >>> record = Record(new_game(["Ann", "Bo", "Cy"]))
        >>> record = record.apply(Pass(0)).apply(Pass(1))
        >>> record.actions
        (Pass(seat=0), Pass(seat=1))
        >>> record.state.passed
        (0, 1)
        >>> record.undo().state.passed
        (0,)
    """

    __slots__ = ("_converted", "_first", "_last", "_state")

    def __init__(self, state: GameState) -> None:
        if not isinstance(state, GameState):
            raise TypeError(f"a Record starts from a GameState, not {quote(state)}")
        self._first = self._state = state
        self._last: _Link | None = None
        self._converted = False
        """Whether it was just loaded, from text that differs from what this release writes."""

    @property
    def first(self) -> GameState:
        """The state at which the record begins."""
        return self._first

    @property
    def state(self) -> GameState:
        """The latest state, after all the actions."""
        return self._state

    @property
    def actions(self) -> tuple[Action, ...]:
        """All the actions, from the first to the latest.

        They name hidden cards, so show players the ``Record.log`` instead.
        """
        return tuple(step.action for step in steps_of(self))

    def apply(self, action: Action, *, revision: int | None = None) -> "Record":
        """Play one action, as the function ``apply()`` does, and add it to the history.

        Args:
            action: The action, which names the seat that plays it.
            revision: The revision that the player was looking at, as for ``apply()``. With
                ``None``, the action is never refused as ``stale``.

        Returns:
            A record with one more action. This record is not changed.

        Raises:
            IllegalAction: If the action is not legal.
            PluginError: If a set's code fails, or its cards trigger each other without end or need
                too much work.
        """
        after = apply(self._state, action, revision=revision)
        return self._at(after, _Link(Step(action, after.events), self._state, self._last))

    def undo(self, *, force: bool = False) -> "Record":
        """Take back the last action, whoever played it.

        The revision goes back too, so its number will be used again. Send every player a new view
        after an undo. A loaded record is replayed to find the state before the action.

        Args:
            force: Whether to take back even an action that rolled the die, drew or showed a card,
                ended a poll, or was ``Leave``.

        Returns:
            A record without the last action. This record is not changed.

        Raises:
            IllegalAction: If the record has no action (``nothing_to_undo``), or the action can be
                taken back only with ``force`` (``cannot_undo``).
            ReplayError: If a loaded record has to be replayed, and the replay differs from it.

        Example:
            >>> from munchkin_core import IllegalAction
            >>> from munchkin_core.actions import KickDoor
            >>> from munchkin_core.cards import Monster
            >>> from munchkin_core.records import Record
            >>> from munchkin_core.testing import Seat, scenario
            >>> state = scenario(Seat(), Seat(), doors=[Monster("ogre", level=4)])
            >>> record = Record(state).apply(KickDoor(0))
            >>> try:
            ...     record.undo()
            ... except IllegalAction as error:
            ...     print(error.code)
            cannot_undo
            >>> record.undo(force=True).state == state
            True
        """
        last = self._last
        if last is None:
            raise illegal(self._state, refuse("nothing_to_undo", "There is nothing to take back."))
        if last.before is None:
            *_, replayed = self._replayed()
            return replayed.undo(force=force)
        if not force and isinstance(last.step.action, Leave):
            raise illegal(
                self._state,
                refuse("cannot_undo", "That cannot be taken back: a player has left for good."),
            )
        if not force and _reveals(last.before, self._state):
            raise illegal(
                self._state,
                refuse("cannot_undo", "That cannot be taken back: a card or a roll has been seen."),
            )
        return self._at(last.before, last.earlier)

    def replay(self, n: int | None = None) -> GameState:
        """Play the actions again from the first state, and return the state after them.

        Use it to see an earlier moment of the game, or to check that the rules still give the same
        game. The events of each action are compared with the recorded ones. Kinds of event that are
        newer than the record are ignored.

        Args:
            n: The number of actions to play. ``None`` plays all of them.

        Returns:
            The state after ``n`` actions. For 0, that is ``Record.first``.

        Raises:
            ReplayError: If an action is refused, an event differs from the recorded one, or the
                last action does not lead to the record's latest state.
            ValueError: If ``n`` is not a whole number from 0 to the number of actions.
        """
        length = self._state.revision - self._first.revision
        n = length if n is None else n
        if type(n) is not int or not 0 <= n <= length:
            raise ValueError(f"this record replays 0 to {length} actions, not {quote(n)}")
        return next(islice(self._replayed(), n, None)).state

    def log(self, seat: int | None, *, since: int | None = None) -> tuple[Event, ...]:
        """Return the game's events as one seat saw them.

        The result is safe to send to that seat: a secret field that it may not see has its default
        value. ``narrate()`` puts the events into words.

        Args:
            seat: The seat whose log it is. ``None`` is a spectator.
            since: A revision, such as the last one that the seat was sent. Only the events after it
                are returned, and the time that this takes does not grow with the game. ``None``
                gives all the events, including those of the first state, such as the deal.

        Returns:
            The events, from the oldest to the newest.

        Raises:
            IllegalAction: If the game has no such seat.
            TypeError: If ``since`` is not a whole number or ``None``.

        Example:
            >>> from munchkin_core import new_game
            >>> from munchkin_core.actions import Pass
            >>> from munchkin_core.records import Record
            >>> record = Record(new_game(["Ann", "Bo", "Cy"])).apply(Pass(0)).apply(Pass(1))
            >>> record.log(2, since=1)
            (Passed(seat=1),)
        """
        if seat is not None:
            require_seat(self._state, seat)
        if since is not None and type(since) is not int:
            raise TypeError(f"since is a revision, which is a whole number, not {quote(since)}")
        batches = [step.events for step in steps_of(self, since)]
        if since is None or since < self._first.revision:
            batches.insert(0, self._first.events)
        return tuple(redact(event, seat) for events in batches for event in events)

    def _at(self, state: GameState, last: _Link | None) -> "Record":
        record = Record(self._first)
        record._state, record._last = state, last
        return record

    def _replayed(self) -> Iterator["Record"]:
        """Yield the record at the start and after each action, replayed with the current rules."""
        record = Record(self._first)
        yield record
        for at, step in enumerate(steps_of(self)):
            where = f"The replay stops at action {at + 1}, {step.action}"
            try:
                record = record.apply(step.action)
            except IllegalAction as error:
                raise ReplayError(f"{where}, which is now refused: {error}", at) from error
            for then, now in zip_longest(
                *step.comparable(record.state.events), fillvalue="nothing"
            ):
                if then != now:
                    raise ReplayError(f"{where}: the record has {then}, the rules give {now}.", at)
            is_last = record.state.revision == self._state.revision
            if is_last and _position(record.state, step) != _position(self._state, step):
                raise ReplayError(f"{where}: it ends in another state than the record's.", at)
            yield record

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self._first, self._state))

    def __reduce__(self) -> tuple[object, ...]:
        return record_of, (self._first, steps_of(self), self._state)

    def __repr__(self) -> str:
        length = self._state.revision - self._first.revision
        return f"<Record of {length} action{'s' * (length != 1)}, {self._state!r}>"


def steps_of(record: Record, since: int | None = None) -> tuple[Step, ...]:
    """Return a record's steps in order, or only those after a revision."""
    steps, link, revision = [], record._last, record._state.revision
    while link is not None and (since is None or revision > since):
        steps.append(link.step)
        link, revision = link.earlier, revision - 1
    return tuple(reversed(steps))


def steps_after(stored: Record, record: Record) -> tuple[Step, ...] | None:
    """Return the steps that a record adds to a stored one, or ``None`` if none can be added."""
    link, count = record._last, record.state.revision - stored.state.revision
    for _ in range(count):
        link = link and link.earlier
    goes_on = count >= 0 and link is stored._last and record.first is stored.first
    return steps_of(record, stored.state.revision) if goes_on and not stored._converted else None


def record_of(
    first: GameState, steps: Iterable[Step], state: GameState, converted: bool = False
) -> Record:
    """Return the record of steps that were stored, without playing them."""
    last = None
    for step in steps:
        last = _Link(step, None, last)
    record = Record(first)._at(state, last)
    record._converted = converted
    return record


def _position(state: GameState, last: Step) -> GameState:
    """Return a state without the bookkeeping that differs between releases.

    After a step of an earlier format, only the question is kept of all that is pending.
    """
    fight = state.combat and attrs.evolve(state.combat, changed=0)
    state = attrs.evolve(state, since=0, marks=without_repeats(state.marks), combat=fight)
    if last.version == VERSION:
        return state
    asked = tuple(Task(t.effect, Scope(t.scope.seat, t.scope.card)) for t in state.pending[-1:])
    return attrs.evolve(
        state, events=(), moves=(), pending=asked, combat=fight and attrs.evolve(fight, played=())
    )


def _reveals(before: GameState, after: GameState) -> bool:
    """Return whether an action gave any player new information."""
    if any(event.reveals for event in after.events) or before.chance != after.chance:
        return True
    if any(pile_of(before, d).draw != pile_of(after, d).draw for d in before.rulebook.decks):
        return True
    if (
        before.pending
        and isinstance(before.pending[-1].effect, Polling)
        and before.since != after.since
    ):
        return True  # the answers have been counted
    named = set(words_in((after.events, after.data)))
    for seat, (was, now) in enumerate(zip(before.players, after.players, strict=True)):
        held = {*was.hand, *was.peek}
        if held & named or not held <= {*now.hand, *now.peek}:
            return True
        for asked in waiting_on(after) if after.pending else ():
            prompt = view(after, asked).prompt
            if asked != seat and prompt and held.intersection(prompt.options):
                return True
    return False
