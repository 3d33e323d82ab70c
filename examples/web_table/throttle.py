"""Rate limits."""

from collections.abc import Hashable
from time import monotonic


class Throttle:
    """Allows each client a ``burst`` of requests at once, and then one every ``seconds``."""

    def __init__(self, burst: int, seconds: float) -> None:
        self.burst, self.seconds = burst, seconds
        self.rested: dict[Hashable, float] = {}  # when each client has its whole burst again

    def wait(self, client: Hashable = None) -> float:
        """Count a request and return 0, or return the seconds until one is allowed."""
        now = monotonic()
        self.rested = {one: moment for one, moment in self.rested.items() if moment > now}
        debt = self.rested.get(client, now) - now
        if (wait := debt - (self.burst - 1) * self.seconds) > 0:
            return wait
        self.rested[client] = now + debt + self.seconds
        return 0
