"""Checks the arguments that describe a run."""

from collections.abc import Sequence
from concurrent.futures import Executor
from typing import Final

from attrs import evolve

from munchkin_core import Options, SetupError
from munchkin_core.bots import BOTS
from munchkin_core.simulation._games import Match, NamedBot

DEFAULT_OPTIONS: Final = Options()
_DEFAULT_PLAYERS: Final = 4
_MOST_PLAYERS: Final = 100
_MOST_JOBS: Final = 1024


def _check_count(name: str, value: object, most: int | None = None) -> None:
    if type(value) is not int or value < 1:
        raise SetupError(f"{name} must be a whole number, 1 or more, not {value!r}.")
    if most is not None and value > most:
        raise SetupError(f"{name} cannot be as many as {value}.")


def _listed(name: str, values: object) -> tuple[object, ...]:
    if isinstance(values, str | bytes) or not isinstance(values, Sequence) or not values:
        raise SetupError(f"{name} must be a list of one or more, not {values!r}.")
    return tuple(values)


def _named_bot(bot: object) -> NamedBot:
    if callable(bot):
        return getattr(getattr(bot, "func", bot), "__name__", type(bot).__name__), bot
    if isinstance(bot, str) and bot in BOTS:
        return bot, BOTS[bot]
    raise SetupError(f"There is no bot {bot!r}; the bots are {', '.join(BOTS)}.")


def _named_bots(bots: object, players: int | None) -> tuple[NamedBot, ...]:
    named_bots = tuple(_named_bot(bot) for bot in _listed("bots", bots))
    if players is not None:
        _check_count("players", players, _MOST_PLAYERS)
    if len(named_bots) == 1:
        return named_bots * (players or _DEFAULT_PLAYERS)
    if players not in (None, len(named_bots)):
        raise SetupError(
            f"Name one bot, or one for each of {players} seats, not {len(named_bots)}."
        )
    makers = list(dict.fromkeys(named_bots))
    names = [name for name, _ in makers]
    return tuple(  # different bots with the same name get a number
        (f"{name}#{makers.index((name, make)) + 1}" if names.count(name) > 1 else name, make)
        for name, make in named_bots
    )


def check_run(games: int, jobs: int, executor: Executor | None) -> None:
    """Raise ``SetupError`` for a wrong number of games or jobs, or for what is no executor."""
    _check_count("games", games)
    _check_count("jobs", jobs, _MOST_JOBS if executor is None else None)
    if executor is not None and not hasattr(executor, "submit"):
        raise SetupError(f"{executor!r} is not a concurrent.futures executor.")


def checked_match(
    sets: object,
    bots: object,
    players: int | None,
    seed: int,
    options: Options,
    max_turns: int,
    *,
    is_remote: bool,
) -> Match:
    """Return a run's settings. Raises ``SetupError``. A remote run checks each of its workers."""
    _check_count("max_turns", max_turns)
    if type(seed) is not int:
        raise SetupError(f"seed must be a whole number, not {seed!r}.")
    match = Match(_listed("sets", sets), _named_bots(bots, players), seed, options, max_turns)
    return evolve(match, stamp=match.stamp_here()) if is_remote else match
