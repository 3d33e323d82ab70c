"""A game that somebody has open: its people's orders, its bots and its clock."""

import asyncio
import contextlib
import logging
import secrets
from collections.abc import Iterator, Mapping
from time import monotonic

from attrs import evolve

from munchkin_core import View, bots, default_action, view, waiting_on
from munchkin_core.actions import Action
from munchkin_core.host import Orders, advance
from munchkin_core.records import Record

from .store import Person, Store

RETRY_SECONDS = 5


class Table:
    """An open game. It needs no lock: it runs on the event loop, and a change never awaits."""

    def __init__(self, store: Store, game: int, pause: float) -> None:
        self.store, self.game, self.pause = store, game, pause
        self.record, self.timeout = store.load(game)
        self.tokens, self.people = store.tokens(game), store.people(game)
        self.timeouts = store.timeouts(game)
        self.sets, self.rematch = store.setup(game)
        seats = [seat for seat in range(len(self.record.state.players)) if seat not in self.people]
        self.bots = {seat: bots.heuristic(secrets.randbits(64)) for seat in seats}
        self.visitors: dict[asyncio.Event, int | None] = {}  # what wakes a connection: its seat
        self.deadlines: dict[tuple[int, int], float] = {}  # by seat and question
        self.changed = asyncio.Event()
        self._commit(self.record)
        self.driver = asyncio.create_task(self._drive())

    def view(self, seat: int | None) -> View:
        """Return what a seat sees now."""
        return view(self.record.state, seat)

    def online(self) -> list[int]:
        """Return the seats of the people who have the table open."""
        return sorted({seat for seat in self.visitors.values() if seat is not None})

    @contextlib.contextmanager
    def visit(self, seat: int | None) -> Iterator[asyncio.Event]:
        """Count a connection as present, and give it an event that is set after each change."""
        if seat is not None and not self.people[seat].joined:
            self._commit(self.record, {seat: self.people[seat]._replace(joined=True)})
        self.visitors[changed := asyncio.Event()] = seat
        try:
            self.announce()
            yield changed
        finally:
            del self.visitors[changed]
            self.announce()

    def act(self, *actions: Action, revision: int | None = None) -> int:
        """Apply all the actions or none, and return their revision. Raises ``IllegalAction``."""
        record = self.record
        for action in actions:
            record, revision = record.apply(action, revision=revision), None
        self._commit(record)
        return record.state.revision

    def give_orders(self, seat: int, orders: Orders) -> None:
        """Replace a person's standing orders."""
        self._commit(self.record, {seat: self.people[seat]._replace(orders=orders)})

    def _commit(
        self, record: Record, edits: Mapping[int, Person] = {}, timed_out: int | None = None
    ) -> None:
        """Follow the orders, store the result, and only then show it.

        So nobody is shown a choice that their orders are about to make.
        """
        people = {**self.people, **edits}
        record = advance(record, {seat: person.orders for seat, person in people.items()})
        for seat, (orders, joined) in people.items():
            if orders.sitting_out and not orders.is_sitting_out(view(record.state, seat)):
                people[seat] = Person(evolve(orders, sitting_out=None), joined)  # over for good
        edits = {seat: person for seat, person in people.items() if person != self.people[seat]}
        self.store.append(self.game, record, self.record, edits, timed_out)
        if timed_out is not None:
            self.timeouts[self.record.state.revision + 1] = timed_out
        self.record, self.people = record, people
        self.announce()

    def announce(self) -> None:
        """Set the clocks, and wake every task that waits for a change.

        A clock runs for each awaited person who has joined, while any player is online.
        """
        prompt = self.view(None).prompt if self.timeout and self.online() else None
        joined = [seat for seat, person in self.people.items() if person.joined]
        timed = [(seat, prompt.since) for seat in joined if seat in prompt.seats] if prompt else []
        self.deadlines = {key: self.deadlines.get(key, monotonic() + self.timeout) for key in timed}
        for event in (self.changed, *self.visitors):
            event.set()

    def seconds_left(self, seat: int | None = None) -> float | None:
        """Return the time on a seat's clock, or else on the first to run out, or else None."""
        own = [deadline for key, deadline in self.deadlines.items() if key[0] == seat]
        deadlines = own or self.deadlines.values()
        return max(0, min(deadlines) - monotonic()) if deadlines else None

    async def _step(self) -> None:
        self.changed.clear()
        if self.bots.keys() & waiting_on(self.record.state):
            await asyncio.sleep(self.pause)
            self._commit(advance(self.record, self.bots, limit=1))
        elif self.seconds_left() == 0:
            seat, _ = min(self.deadlines, key=self.deadlines.__getitem__)
            action = default_action(self.record.state, seat)
            self._commit(self.record.apply(action), timed_out=seat)
            await asyncio.sleep(0)  # a very short timeout must not hold up the other tables
        else:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self.seconds_left()):
                    await self.changed.wait()

    async def _drive(self) -> None:
        while not self.record.state.is_over:
            try:
                await self._step()
            except Exception:  # such as a full disk; nothing has changed, so retry the move
                logging.exception("Game %s could not move on.", self.game)
                await asyncio.sleep(RETRY_SECONDS)
