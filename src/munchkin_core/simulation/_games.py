"""Plays one numbered game of a run, and records its seating and its result."""

import importlib
import traceback
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from hashlib import blake2b
from importlib.metadata import version
from types import ModuleType
from typing import Any, Final, Literal

from attrs import Factory, evolve, frozen

from munchkin_core import (
    GameState,
    IllegalAction,
    MunchkinError,
    Options,
    apply,
    dumps,
    new_game,
    view,
    waiting_on,
)
from munchkin_core.bots import Bot
from munchkin_core.simulation._running import UnfitWorker, one_line
from munchkin_core.simulation._tally import Counts, Tally

MOST_ACTIONS: Final = 5000
"""A game is capped when one turn reaches this many actions."""
_LONGEST_ERROR: Final = 500
_MOST_FRAMES: Final = 20

NamedBot = tuple[str, Callable[[int], Bot]]
"""A bot's name, and the function that makes the bot from a seed."""


@frozen
class Result:
    """The result of one game. ``deals`` and ``used`` hold card ids without their copy numbers."""

    game: int
    seed: int
    bots: tuple[str, ...]
    status: Literal["won", "capped", "crashed"] = "crashed"
    turns: int = 0
    actions: int = 0
    first_player: int | None = None
    winners: tuple[int, ...] = ()
    levels: tuple[int, ...] = ()
    error: str = ""
    deals: tuple[frozenset[str], ...] = ()
    used: frozenset[str] = frozenset()
    counts: Counts = Factory(Counter)
    traceback: str = ""


@frozen
class _Imported:
    """A placeholder that unpickles as the module with this name."""

    name: str

    def __reduce__(self) -> tuple[Any, ...]:
        return importlib.import_module, (self.name,)


@frozen
class Match:
    """The settings of a run. A game depends only on these and on its number."""

    sets: tuple[object, ...]
    named_bots: tuple[NamedBot, ...]
    seed: int
    options: Options
    max_turns: int
    stamp: tuple[str, str] | None = None
    """If it is given, the ``stamp_here`` that a worker must have."""

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle a plain module by its name. A module loaded from a set's file pickles itself."""
        sets = tuple(_Imported(s.__name__) if type(s) is ModuleType else s for s in self.sets)
        return Match, (sets, self.named_bots, self.seed, self.options, self.max_turns, self.stamp)

    def seating(self, game: int) -> tuple[NamedBot, ...]:
        """Return the bots by seat. They all move up one seat with every game."""
        turn = -game % len(self.named_bots)
        return self.named_bots[turn:] + self.named_bots[:turn]

    def deal(self, seed: int) -> GameState:
        """Return the initial state of the game with this seed."""
        names = [f"Seat {seat}" for seat in range(len(self.named_bots))]
        return new_game(names, sets=self.sets, seed=seed, options=self.options)

    def unplayed(self, game: int) -> Result:
        """Return a game's result with only its seed and seating filled in.

        The game's seed is a hash, so runs with different seeds share no games. It is short enough
        that a spreadsheet keeps all its digits.
        """
        digest = blake2b(f"{self.seed:x}/{game}".encode(), digest_size=6).digest()
        return Result(game, int.from_bytes(digest), tuple(name for name, _ in self.seating(game)))

    def stamp_here(self) -> tuple[str, str]:
        """Return the engine's release in this process, and a hash of the cards that it finds."""
        return _stamp(self.deal(0))

    def check_worker(self) -> None:
        """Raise ``UnfitWorker`` if this process would not play the games that were asked for."""
        if self.stamp is None:
            return
        try:
            release, cards = self.stamp_here()
        except MunchkinError as error:
            raise UnfitWorker(f"A worker cannot load the sets: {error}") from error
        if release != self.stamp[0]:
            raise UnfitWorker(
                f"A worker has release {release} of munchkin-engine, and this process has "
                f"{self.stamp[0]}. Install the same release on all of them."
            )
        if cards != self.stamp[1]:
            raise UnfitWorker(
                "A worker has other cards than this process. Install the same sets on all of "
                "them, and start the workers again."
            )


@lru_cache(maxsize=8)
def _stamp(start: GameState) -> tuple[str, str]:
    try:
        content = dumps(start)
    except MunchkinError:  # a set may hold values that cannot be saved
        content = " ".join(start.rulebook.cards)
    return version("munchkin-engine"), blake2b(content.encode(errors="replace")).hexdigest()


def failed(result: Result, error: BaseException, seat: int | None = None) -> Result:
    """Return a copy of the result, marked as crashed with an error, of the bot in a seat or not."""
    words = one_line(error)[:_LONGEST_ERROR]
    if seat is not None:
        words += f" (from the bot {result.bots[seat]} in seat {seat})"
    lines = traceback.format_exception(error, limit=-_MOST_FRAMES)
    return evolve(result, status="crashed", error=words, traceback="".join(lines))


def crash_report(result: Result) -> str:
    """Return a crashed game's seed and error on one line, and then its traceback."""
    return (
        f"Game {result.game}, with seed {result.seed}: {result.error}\n{result.traceback}".strip()
    )


def play(
    match: Match, game: int, arrange: Callable[[GameState, int], GameState] | None = None
) -> Result:
    """Play one game. Its error, if any, is recorded in the result and is not raised.

    ``arrange`` is given the deal and the game's seed, and returns the state to start from.
    """
    match.check_worker()
    result, first, tally, at_work = match.unplayed(game), None, Tally(), None
    try:
        state = match.deal(result.seed)
        first = state = arrange(state, result.seed) if arrange else state
        bots = []
        for at_work, (_, make) in enumerate(match.seating(game)):
            bots.append(make(result.seed * 16 + at_work))
        turn = began = 0
        while not state.is_over and turn <= match.max_turns:
            if state.revision - began >= MOST_ACTIONS:
                break
            seat, at_work = waiting_on(state)[0], None
            tally.see(seen := view(state, seat))
            at_work = seat
            action = bots[seat](seen)
            if getattr(action, "seat", seat) != seat:
                raise ValueError(f"it played {action!r}")
            try:
                at_work, state = None, apply(state, action)
            except Exception as error:
                at_work = seat if isinstance(error, IllegalAction) else None
                raise
            tally.follow(state)
            if state.turns != turn:
                turn, began = state.turns, state.revision
        result = evolve(result, status="won" if state.is_over else "capped")
    except (Exception, SystemExit) as error:
        result = failed(result, error, at_work)
    if first is None:
        return result
    cards = state.rulebook.cards
    return evolve(
        result,
        turns=min(state.turns, match.max_turns),
        actions=state.revision,
        first_player=first.turn,
        winners=state.winners,
        levels=tuple(player.level for player in state.players),
        deals=tuple(frozenset(cards[card].id for card in p.hand) for p in first.players),
        used=frozenset(cards[card].id for card in tally.used if card in cards),
        counts=tally.counts,
    )
