"""One numbered game of a run: who sits where, and how it ended."""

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
"""The actions in one turn at which a game is capped."""
_LONGEST_ERROR: Final = 500

Entrant = tuple[str, Callable[[int], Bot]]
"""A bot's name, and what makes one from a seed."""


@frozen
class Result:
    """How one game went. ``deals`` and ``used`` hold card ids without their copy numbers."""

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
    """Stands for a module in a pickle."""

    name: str

    def __reduce__(self) -> tuple[Any, ...]:
        return importlib.import_module, (self.name,)


@frozen
class Match:
    """All that decides a run's games. A game depends on this and on its number alone."""

    sets: tuple[object, ...]
    entrants: tuple[Entrant, ...]
    seed: int
    options: Options
    max_turns: int

    def __reduce__(self) -> tuple[Any, ...]:
        """A plain module goes by its name. That of a set's file knows how to pickle itself."""
        sets = tuple(_Imported(s.__name__) if type(s) is ModuleType else s for s in self.sets)
        return Match, (sets, self.entrants, self.seed, self.options, self.max_turns)

    def seating(self, game: int) -> tuple[Entrant, ...]:
        """Return the bots by seat. They all move up one seat with every game."""
        turn = -game % len(self.entrants)
        return self.entrants[turn:] + self.entrants[:turn]

    def deal(self, seed: int) -> GameState:
        """Return the start of the game with this seed."""
        names = [f"Seat {seat}" for seat in range(len(self.entrants))]
        return new_game(names, sets=self.sets, seed=seed, options=self.options)

    def unplayed(self, game: int) -> Result:
        """Return a game's result with only its seed and seating filled in.

        Runs with different seeds share no games, and a spreadsheet keeps all of a seed's digits.
        """
        digest = blake2b(f"{self.seed:x}/{game}".encode(), digest_size=6).digest()
        return Result(game, int.from_bytes(digest), tuple(name for name, _ in self.seating(game)))


def failed(result: Result, error: BaseException) -> Result:
    """Return a result as that of a game that crashed."""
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
    """Play one game. Whatever goes wrong in it is told in its result."""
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
