"""The result of a comparison, and its statistics."""

from collections.abc import Iterable, Sequence
from math import ceil, fsum, sqrt
from statistics import NormalDist
from typing import Final

from attrs import frozen

from munchkin_core.simulation._measures import Measure, Unit
from munchkin_core.simulation._rates import FALSE_POSITIVE_RATE, Z

_POWER: Final = NormalDist().inv_cdf(0.8)
_FEWEST_GAMES: Final = 10
"""A figure that fewer games have added to is not judged: its interval could not be trusted."""

Pair = tuple[Measure, Measure]


@frozen
class Difference:
    """One figure, such as the share of fights won, in both versions of a comparison.

    You find them in ``Comparison.differences``, and ``str`` gives one as a line of the report. It
    has nothing to do with ``differences()``, which compares two states in a test.
    """

    name: str
    """The figure's name in English, such as ``"Turns in a game"``."""
    unit: Unit
    """``"share"`` for a figure from 0 to 1, and ``"number"`` for any other."""
    before: float
    """The figure in the first version."""
    after: float
    """The figure in the second version."""
    low: float
    """The low end of the 95% interval of ``after - before``, for this figure alone."""
    high: float
    """The high end of that interval."""
    is_clear: bool
    """Whether the change passes Holm's correction over all the figures of its comparison. A figure
    that comes from fewer than ten games is never clear."""
    games_needed: int | None
    """The number of games that would show a change of this size four times in five. It is ``None``
    if the change is clear, or if no change was seen."""

    def __str__(self) -> str:
        if self.unit == "share":
            values, scale, unit = f"{self.before:.1%} to {self.after:.1%}", 100, " points"
        else:
            values, scale, unit = f"{self.before:.2f} to {self.after:.2f}", 1, ""
        change, low, high = (scale * x for x in (self.after - self.before, self.low, self.high))
        digits = 1 if unit else 2
        text = (
            f"{self.name}: {values}, {change:+.{digits}f}{unit} "
            f"(95% interval {low:+.{digits}f} to {high:+.{digits}f})"
        )
        return (
            f"{text}; about {self.games_needed:,} games would tell" if self.games_needed else text
        )


@frozen
class Comparison:
    """The measured differences between two versions of a game.

    ``compare()`` returns it. Print it to get a report.
    """

    games: int
    """The number of seeds that were played to the end or to the cap in both versions."""
    changed: tuple[str, ...]
    """The ids of the cards that differ, or that only one version has."""
    card: str | None
    """The id of the card that was put into play in every game, or ``None``."""
    differences: tuple[Difference, ...]
    """Each figure that was measured in both versions, whether it changed or not."""
    crashed: int
    """The number of seeds that are left out, because a game crashed."""
    first_crash: str
    """The error and the traceback of the first of those games, or an empty string."""

    def __str__(self) -> str:
        lines = [f"Games of each version, on the same seeds: {self.games:,}."]
        named = ", ".join(self.changed[:10]) + ", ..." * (len(self.changed) > 10)
        lines.append(f"Cards that differ: {len(self.changed)}{f' ({named})' if named else ''}.")
        if self.card:
            lines.append(f"Every game has {self.card} put into play.")
        if self.crashed:
            lines.append(f"Left out, because a game crashed: {self.crashed:,}.")
        clear = [str(one) for one in self.differences if one.is_clear]
        open_ = [str(one) for one in self.differences if one.games_needed]
        same = [one.name for one in self.differences if not (one.is_clear or one.games_needed)]
        groups = {"What changed": clear or ["Nothing for sure."], "Too early to tell": open_}
        for heading, group in (*groups.items(), ("No change was seen in", same)):
            lines += ["", f"{heading}:", *(f"  {line}" for line in group)] if group else []
        return "\n".join(lines)


def _ratio(measures: Sequence[Measure]) -> tuple[float, list[float]]:
    """Return the figure of some games, and each game's pull on it (the delta method)."""
    count = sum(one.out_of for one in measures)
    value = sum(one.amount for one in measures) / count
    return value, [(one.amount - value * one.out_of) / count for one in measures]


def _round_up(games: float) -> int:
    """Round up to two digits."""
    step = 10 ** max(0, len(str(ceil(games))) - 2)
    return int(ceil(games / step) * step)


def _widened(z: float, games: int) -> float:
    """Return Student's t for a normal quantile, by the first terms of its series."""
    freedom = max(games - 1, 1)
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def _threshold(tests: int) -> float:
    return NormalDist().inv_cdf(1 - FALSE_POSITIVE_RATE / (2 * tests))


class _Figure:
    """A figure in both versions, with the standard ``error`` of its change.

    ``games`` counts the games that added to it, in the version that has fewer.
    """

    def __init__(self, pairs: Sequence[Pair], games: int) -> None:
        old, new = zip(*pairs, strict=True)
        (self.before, old_pulls), (self.after, new_pulls) = _ratio(old), _ratio(new)
        spread = fsum((b - a) ** 2 for a, b in zip(old_pulls, new_pulls, strict=True))
        self.name, self.unit, self.games, self.played = old[0].name, old[0].unit, games, len(pairs)
        self.change, self.error = self.after - self.before, sqrt(spread * games / max(games - 1, 1))
        self.z = abs(self.change) / max(self.error, 1e-12) if games >= _FEWEST_GAMES else 0.0

    def difference(self, is_clear: bool, tests: int) -> Difference:
        needed, reach = None, _widened(Z, self.games) * self.error
        if self.change and not is_clear:
            times = ((_threshold(tests) + _POWER) * self.error / self.change) ** 2
            needed = _round_up(self.played * max(times, _FEWEST_GAMES / self.games, 1.1))
        low, high = self.change - reach, self.change + reach
        if self.unit == "share":  # with few games, the formula passes what a share can change by
            low, high = max(low, -1.0), min(high, 1.0)
        return Difference(
            self.name, self.unit, self.before, self.after, low, high, is_clear, needed
        )


def differences(measured: Iterable[Sequence[Pair]]) -> list[Difference]:
    """Return a difference for each figure that both versions have. Games are the unit of chance."""
    figures = []
    for pairs in measured:
        if games := min(sum(pair[side].out_of > 0 for pair in pairs) for side in (0, 1)):
            figures.append(_Figure(pairs, games))
    clear: list[_Figure] = []
    for figure in sorted(figures, key=lambda figure: -figure.z):
        if figure.z < _widened(_threshold(len(figures) - len(clear)), figure.games):
            break
        clear.append(figure)
    return [figure.difference(figure in clear, len(figures)) for figure in figures]
