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
    """A number of ``hits`` out of a number of ``tries``."""

    hits: int
    tries: int

    @property
    def share(self) -> float:
        """The hits per try, or 0 with no tries."""
        return self.hits / self.tries if self.tries else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the share."""
        return wilson(self.share, self.tries, Z)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({self.hits} of {self.tries}; 95% CI {low:.1%} to {high:.1%})"
