"""Shares, with their intervals."""

from math import sqrt
from typing import Final, NamedTuple

Z: Final = 1.959964
"""The standard errors to each side of a 95% interval."""
FALSE_POSITIVE_RATE: Final = 0.05
"""The highest allowed chance of reporting a finding of one kind, when there is nothing to find."""


def wilson(share: float, tries: int, z: float) -> tuple[float, float]:
    """Return Wilson's interval for a share, ``z`` standard errors to each side."""
    if not tries:
        return 0.0, 1.0
    middle, scale = share * tries + z**2 / 2, tries + z**2
    half_width = z * sqrt(share * (1 - share) * tries + z**2 / 4)
    return max(0.0, (middle - half_width) / scale), min(1.0, (middle + half_width) / scale)


class Rate(NamedTuple):
    """A number of hits out of a number of tries, such as 30 wins in 100 games.

    It is a named tuple. ``str`` gives the share with its interval.

    Example:
        >>> from munchkin_core import Options
        >>> from munchkin_core.simulation import simulate
        >>> rate = simulate(games=2, options=Options(winning_level=3)).ended_within(1000)
        >>> print(rate)
        100.0% (2 of 2; 95% CI 34.2% to 100.0%)
    """

    hits: int
    """The number of times that the thing happened."""
    tries: int
    """The number of times that it could have happened."""

    @property
    def share(self) -> float:
        """The hits divided by the tries, from 0 to 1. It is 0 if there were no tries."""
        return self.hits / self.tries if self.tries else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """The low and the high end of Wilson's 95% confidence interval for the share.

        It is 0 to 1 if there were no tries.
        """
        return wilson(self.share, self.tries, Z)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({self.hits} of {self.tries}; 95% CI {low:.1%} to {high:.1%})"
