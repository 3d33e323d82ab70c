"""A game that somebody has open: its bots, its automatic passes and its clock."""

import asyncio
import contextlib
import logging
import secrets
import time

from munchkin_core import actions, bots, default_action, view, waiting_on

IDLE = (actions.Pass, actions.Equip, actions.Unequip, actions.Discard, actions.OfferTrade)
RETRY_SECONDS = 5


def has_nothing_to_play(seen):
    """Return whether a seat can only pass or rearrange its loadout, outside its own fight."""
    if seen.combat and not seen.combat.outcome and seen.seat in seen.combat.seats:
        return False
    can_pass = actions.Pass(seen.seat) in seen.legal_actions
    return can_pass and all(isinstance(action, IDLE) for action in seen.legal_actions)


class Table:
    """An open game. It needs no lock: it runs on the event loop, and ``act`` never awaits."""

    def __init__(self, store, game, pause):
        self.store, self.game, self.pause = store, game, pause
        self.record, self.timeout = store.load(game)
        self.links = store.links(game)
        self.bots = [bots.heuristic(secrets.randbits(64)) for _ in self.record.state.players]
        self.visitors = {}  # for each connection, the event that wakes it and its seat
        self.changed = asyncio.Event()
        self.clock = None  # the question being timed, and its deadline
        self.driver = asyncio.create_task(self._drive())

    def act(self, action, revision=None):
        """Apply an action, store it, and only then show it. Raises ``IllegalAction``."""
        record = self.record.apply(action, revision=revision)
        self.store.append(self.game, action, record)
        self.record = record
        self.announce()

    def set_auto_pass(self, seat, wanted):
        """Turn a seat's automatic passing on or off."""
        self.store.set_auto_pass(self.links[seat].token, wanted)
        self.links = self.store.links(self.game)
        self.announce()

    def announce(self):
        """Restart the clock for a new question, and wake every task that waits for a change."""
        prompt = view(self.record.state, None).prompt
        has_players = any(seat is not None for seat in self.visitors.values())
        if not (prompt and has_players and self.timeout):
            self.clock = None
        elif self.clock is None or self.clock[0] != prompt.since:
            self.clock = (prompt.since, time.monotonic() + self.timeout)
        for event in (self.changed, *self.visitors):
            event.set()

    def seconds_left(self):
        """Return the seconds until default actions are played, or None if the clock is paused."""
        return self.clock and max(0, self.clock[1] - time.monotonic())

    def _automatic_move(self):
        state = self.record.state
        for seat in waiting_on(state):
            if seat not in self.links:
                return self.bots[seat](view(state, seat))
            if self.links[seat].auto_pass and has_nothing_to_play(view(state, seat)):
                return actions.Pass(seat)
        if self.seconds_left() == 0:
            return default_action(state, waiting_on(state)[0])
        return None

    async def _step(self):
        self.changed.clear()
        action = self._automatic_move()
        if action is None:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self.seconds_left()):
                    await self.changed.wait()
            return
        await asyncio.sleep(self.pause)
        if self.changed.is_set():  # somebody may have acted during the pause
            action = self._automatic_move()
        if action:
            self.act(action)

    async def _drive(self):
        while not self.record.state.is_over:
            try:
                await self._step()
            except Exception:  # such as a full disk; nothing has changed, so retry the move
                logging.exception("Game %s could not move on.", self.game)
                await asyncio.sleep(RETRY_SECONDS)
