"""The totals of a run. Their size depends on the number of cards, not on the number of games."""

from collections import Counter
from math import sqrt
from typing import Final, NamedTuple

from munchkin_core import Rulebook
from munchkin_core.simulation._games import Result

_Z: Final = 1.959964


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
        hits, tries = self
        if not tries:
            return 0.0, 1.0
        middle, scale = hits + _Z**2 / 2, tries + _Z**2
        half_width = _Z * sqrt(hits * (tries - hits) / tries + _Z**2 / 4)
        return max(0.0, (middle - half_width) / scale), min(1.0, (middle + half_width) / scale)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({self.hits} of {self.tries}; 95% CI {low:.1%} to {high:.1%})"


class Summary:
    """The totals of a run, returned by :func:`simulate`.

    ``games`` is the sum of ``won``, ``capped`` and ``crashed``. ``lengths`` maps a number of turns
    to the number of won games of that length. ``bots`` has the bots' names, and ``rulebook`` has
    the cards.
    """

    def __init__(self, rulebook: Rulebook, bots: tuple[str, ...], seed: int) -> None:
        self.rulebook, self.bots, self.seed = rulebook, bots, seed
        self.games = self.won = self.capped = self.crashed = 0
        self.lengths = Counter[int]()
        self._by_bot = Counter[str]()
        self._by_seat = Counter[int]()
        self._by_order = Counter[int]()
        self._dealt = Counter[str]()
        self._dealt_and_won = Counter[str]()
        self._used = Counter[str]()

    def _add(self, result: Result) -> None:
        self.games += 1
        self.capped += result.status == "capped"
        self.crashed += result.status == "crashed"
        self._used.update(result.used)
        if result.status != "won":
            return
        self.won += 1
        self.lengths[result.turns] += 1
        self._by_bot.update({result.bots[seat] for seat in result.winners})
        for seat, deal in enumerate(result.deals):
            self._dealt.update(deal)
            if seat in result.winners:
                self._dealt_and_won.update(deal)
                self._by_seat[seat] += 1
                self._by_order[(seat - (result.first_player or 0)) % len(self.bots)] += 1

    def ended_within(self, turns: int) -> Rate:
        """Return the share of all games that were won in ``turns`` turns or fewer."""
        return Rate(sum(n for length, n in self.lengths.items() if length <= turns), self.games)

    def wins_by_bot(self) -> dict[str, Rate]:
        """Return, for each bot name, the share of all games that a bot with that name won."""
        return {name: Rate(self._by_bot[name], self.games) for name in self.bots}

    def wins_by_seat(self) -> list[Rate]:
        """Return each seat's share of the won games."""
        return [Rate(self._by_seat[seat], self.won) for seat in range(len(self.bots))]

    def wins_by_order(self) -> list[Rate]:
        """Return the share of the won games for the player who went first, second, and so on."""
        return [Rate(self._by_order[place], self.won) for place in range(len(self.bots))]

    def never_played(self) -> list[str]:
        """Return the cards that nobody played, used, equipped, fought or was hit by."""
        return sorted({card.id for card in self.rulebook.cards.values()} - self._used.keys())

    def __repr__(self) -> str:
        return f"<Summary: {self.won} won, {self.capped} capped, {self.crashed} crashed>"
