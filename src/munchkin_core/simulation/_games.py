"""Plays one numbered game of a run, and records its seating and its result."""

import importlib
from collections.abc import Callable
from hashlib import blake2b
from types import ModuleType
from typing import Any, Final, Literal

from attrs import evolve, frozen

from munchkin_core import GameState, Options, apply, new_game, view, waiting_on
from munchkin_core import events as ev
from munchkin_core.bots import Bot

MOST_ACTIONS: Final = 5000
"""A game is capped when one turn reaches this many actions."""
_LONGEST_ERROR: Final = 500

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

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle a plain module by its name. A module loaded from a set's file pickles itself."""
        sets = tuple(_Imported(s.__name__) if type(s) is ModuleType else s for s in self.sets)
        return Match, (sets, self.named_bots, self.seed, self.options, self.max_turns)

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


def failed(result: Result, error: BaseException) -> Result:
    """Return a copy of the result, marked as crashed with this error."""
    words = " ".join(f"{type(error).__name__}: {error}".split())
    return evolve(result, status="crashed", error=words[:_LONGEST_ERROR])


def _note_uses(state: GameState, used: set[str]) -> None:
    used.update(state.shared)
    for event in state.events:
        if isinstance(event, ev.Played | ev.Used | ev.Equipped | ev.TrapHit):
            used.add(event.card)
        elif isinstance(event, ev.MonsterAppeared):
            used.add(event.monster)


def play(match: Match, game: int) -> Result:
    """Play one game. Any error is recorded in the result instead of being raised."""
    result, first, used = match.unplayed(game), None, set[str]()
    try:
        first = state = match.deal(result.seed)
        seating = enumerate(match.seating(game))
        bots = [make(result.seed * 16 + seat) for seat, (_, make) in seating]
        turn = began = 0
        while not state.is_over and turn <= match.max_turns:
            if state.revision - began >= MOST_ACTIONS:
                break
            seat = waiting_on(state)[0]
            action = bots[seat](view(state, seat))
            if getattr(action, "seat", seat) != seat:
                raise ValueError(f"the bot in seat {seat} played {action!r}")
            state = apply(state, action)
            _note_uses(state, used)
            if state.turns != turn:
                turn, began = state.turns, state.revision
        result = evolve(result, status="won" if state.is_over else "capped")
    except (Exception, SystemExit) as error:
        result = failed(result, error)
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
        used=frozenset(cards[card].id for card in used if card in cards),
    )
