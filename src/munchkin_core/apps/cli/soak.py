"""``munchkin soak``: play random games on all cores, and check every state.

Game number ``i`` depends only on the seed ``--seed`` plus ``i``, its sets and its table size, so
any game can be replayed alone. The status is 1 if a game failed. A capped game is not a failure.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Final

from attrs import frozen

from munchkin_core import GameState, Options, SetupError, apply, new_game
from munchkin_core.actions import Action, Leave
from munchkin_core.apps.cli.arguments import SET_HELP, at_least, resolve_sets
from munchkin_core.apps.cli.running import cores, playing
from munchkin_core.apps.shell import quoted
from munchkin_core.engine.invariants import violation
from munchkin_core.plugins.discovery import installed
from munchkin_core.simulation._running import one_line, run_in_order
from munchkin_core.testing.moves import Stuck, random_action

_SIZES: Final = (2, 3, 3, 4, 4, 5, 6, 8, 12)
_CALMS: Final = (0.7, 0.9, 0.95, 0.98)
_FINISHED, _CAPPED = "finished", "capped"
_CRASH, _DEAD_END, _BROKEN = "crashed", "dead end", "broken invariant"
_FAILURES: Final = (_CRASH, _DEAD_END, _BROKEN)
_MOST_SHOWN: Final = 20
_UNCACHED_EVERY: Final = 20


@frozen
class _Game:
    sets: tuple[str, ...]
    players: int
    seed: int


@frozen
class _Result:
    game: _Game
    outcome: str
    actions: int
    detail: str = ""


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add = parser.add_argument
    add("--games", type=at_least(1), default=200, metavar="N", help="games to play (default: 200)")
    add(
        "--sets", nargs="+", metavar="SET",
        help=f"the sets to shuffle together, each {SET_HELP} "
        "(default: each installed set that has monsters, and the blend of all)",
    )  # fmt: skip
    add(
        "--players", nargs="+", type=at_least(2), metavar="N",
        help="the table sizes (default: from 2 to as many as the sets seat)",
    )  # fmt: skip
    add("--jobs", type=at_least(1), metavar="N", help="processes (default: one for each core)")
    add("--seed", type=at_least(0), default=0, metavar="N", help="the first game's (default: 0)")
    add(
        "--cap", type=at_least(1), default=20_000, metavar="N",
        help="the actions after which a game is given up (default: 20000)",
    )  # fmt: skip


@cache
def _resolved(names: tuple[str, ...]) -> list[object]:
    return resolve_sets(names)


def _deal(game: _Game, options: Options) -> GameState:
    names = [f"Player {seat + 1}" for seat in range(min(game.players, 100))]
    return new_game(names, sets=_resolved(game.sets), seed=game.seed, options=options)


def _mixes(named: Sequence[str] | None) -> list[tuple[str, ...]]:
    if named:
        return [tuple(named)]
    books = {name: _deal(_Game((name,), 2, 0), Options()).rulebook for name in installed()}
    alone = [(name,) for name in books if any(t.foe for t in books[name].traits.values())]
    return list(dict.fromkeys([*alone, tuple(books)]))


@frozen
class _Plan:
    """The table ``sizes`` of each mix of sets, the first game's ``seed``, and the ``cap``."""

    sizes: dict[tuple[str, ...], list[int]]
    seed: int
    cap: int

    def game(self, number: int) -> _Game:
        seed = self.seed + number
        mix = list(self.sizes)[seed % len(self.sizes)]
        return _Game(mix, Random(f"size {seed}").choice(self.sizes[mix]), seed)

    def play(self, number: int) -> _Result:
        return _play(self.game(number), self.cap)

    def lost(self, number: int, error: BaseException) -> _Result:
        return _Result(self.game(number), _CRASH, 0, f"its process was lost: {one_line(error)}")


def _plan(args: argparse.Namespace) -> _Plan:
    """Return the games to play. Raises ``SetupError`` for a table size that no set supports."""
    _resolved.cache_clear()
    sizes: dict[tuple[str, ...], list[int]] = {}
    refused: dict[int, SetupError] = {}
    for mix in _mixes(args.sets):
        for size in args.players or _SIZES:
            try:
                _deal(_Game(mix, size, 0), Options())
                sizes.setdefault(mix, []).append(size)
            except SetupError as error:
                refused[size] = error
    for size in args.players or _SIZES[:1]:
        if not any(size in seated for seated in sizes.values()):
            raise refused[size]
    return _Plan(sizes, args.seed, args.cap)


def _options(rng: Random) -> Options:
    return Options(
        winning_level=rng.choice((2, 3, 4, 5, 6, 10, 10, 10)),
        hand_limit=rng.choice((5, 5, 5, 0, 2, 12)),
        deal=rng.choice((None, None, None, 0, 1, 8)),
        listen_at_door=rng.random() < 0.25,
        shared_victory=rng.random() < 0.25,
        trade_offers=rng.choice((3, 3, 0, 1)),
        help_requests=rng.choice((3, 3, 0, 1)),
    )


def _move(state: GameState, rng: Random, leave_chance: float, calm: float) -> Action | None:
    """Return a random action, or ``None`` if an awaited player has none."""
    if rng.random() < leave_chance:
        return Leave(rng.choice([at for at, player in enumerate(state.players) if not player.left]))
    try:
        return random_action(state, rng, calm=calm)
    except Stuck:
        return None


def _play(game: _Game, cap: int) -> _Result:
    rng, count, action = Random(game.seed), 0, None
    leave_chance, calm = rng.choice((0, 0, 0, 0.002)), rng.choice(_CALMS)
    try:
        state = _deal(game, _options(rng))
        while True:
            if problem := violation(state, cached=count % _UNCACHED_EVERY != 0):
                return _Result(game, _BROKEN, count, f"{problem}, after {action or 'the deal'}")
            if state.is_over or count == cap:
                return _Result(game, _FINISHED if state.is_over else _CAPPED, count)
            if (chosen := _move(state, rng, leave_chance, calm)) is None:
                return _Result(game, _DEAD_END, count, f"nobody can move after {action}")
            action, count = chosen, count + 1
            state = apply(state, action)
    except Exception as error:
        return _Result(game, _CRASH, count, f"{error!r}, at or after {action or 'the deal'}")


def _show(result: _Result, cap: int) -> None:
    game = result.game
    print(f"{result.outcome} at action {result.actions}: {result.detail}")
    print(
        f"  munchkin soak --games 1 --seed {game.seed} --players {game.players} --cap {cap} "
        f"--sets {quoted(*game.sets)}",
        flush=True,
    )


class _Totals:
    """Counts the games, and prints each failure with the command that repeats it."""

    def __init__(self, cap: int) -> None:
        self.cap, self.games, self.failed, self.actions = cap, 0, 0, 0
        self.by_mix: dict[tuple[str, ...], Counter[str]] = {}

    def add(self, result: _Result) -> None:
        self.by_mix.setdefault(result.game.sets, Counter())[result.outcome] += 1
        self.games += 1
        self.actions += result.actions
        self.failed += result.outcome in _FAILURES
        if result.outcome in _FAILURES and self.failed <= _MOST_SHOWN:
            _show(result, self.cap)

    def show(self) -> None:
        if self.failed > _MOST_SHOWN:
            print(f"{self.failed - _MOST_SHOWN} more failures are not shown.")
        for mix, counts in sorted(self.by_mix.items()):
            outcomes = (f"{counts[name]} {name}" for name in (_FINISHED, _CAPPED, *_FAILURES))
            print(f"{' + '.join(mix)}: {', '.join(outcomes)}")
        capped = sum(counts[_CAPPED] for counts in self.by_mix.values())
        print(
            f"Games: {self.games}. Actions: {self.actions}. "
            f"Capped at {self.cap} actions: {capped}. Failed: {self.failed}."
        )


def run(args: argparse.Namespace) -> int:
    """Play the games and print their totals. A run that is stopped prints those so far."""
    plan, totals = _plan(args), _Totals(args.cap)
    try:
        with playing(args.games) as progress:

            def on_result(result: _Result) -> None:
                if result.outcome in _FAILURES:
                    progress.close()
                totals.add(result)
                progress.count(totals.games, args.games)

            jobs = min(args.jobs or cores(), args.games)
            run_in_order(plan.play, args.games, on_result, jobs=jobs, lost=plan.lost)
    finally:
        if totals.games:
            totals.show()
    return 1 if totals.failed else 0
