"""The totals of a run. Their size depends on the number of cards, not on the number of games."""

from collections import Counter

from munchkin_core import Rulebook
from munchkin_core.simulation._advice import advice
from munchkin_core.simulation._games import Result, crash_report
from munchkin_core.simulation._rates import Rate
from munchkin_core.simulation._tally import Counts


class Summary:
    """The totals of many games between bots.

    ``simulate()`` returns it. Start with ``Summary.advice``. ``card_effects()`` reads each card's
    effect on winning from it.
    """

    def __init__(self, rulebook: Rulebook, bots: tuple[str, ...], seed: int) -> None:
        self.rulebook = rulebook
        """The sets and the cards that the games were played with."""
        self.bots = bots
        """The bots' names, by their seats in the first game."""
        self.seed = seed
        """The seed of the run."""
        self.games = 0
        """The number of games so far: the sum of ``won``, ``capped`` and ``crashed``."""
        self.won = 0
        """The number of games that somebody won."""
        self.capped = 0
        """The number of games that were stopped for too many turns, or for too long a turn."""
        self.crashed = 0
        """The number of games in which a bot, a set or the engine raised an error."""
        self.lengths = Counter[int]()
        """A ``Counter`` that maps a number of turns to the number of won games of that length."""
        self.first_crash = ""
        """The seed, the error and the traceback of the first game that crashed.

        It names the seat if a bot was at fault. It is empty if no game crashed.
        """
        self._by_bot = Counter[str]()
        self._by_seat = Counter[int]()
        self._by_order = Counter[int]()
        self._dealt = Counter[str]()
        self._dealt_and_won = Counter[str]()
        self._used = Counter[str]()
        self._counts: Counts = Counter()
        self._games_with: Counts = Counter()

    def _add(self, result: Result) -> None:
        self.games += 1
        self.capped += result.status == "capped"
        self.crashed += result.status == "crashed"
        if result.status == "crashed" and not self.first_crash:
            self.first_crash = crash_report(result)
        self._used.update(result.used)
        self._counts.update(result.counts)
        self._games_with.update(key for key, count in result.counts.items() if count)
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
        """Return the share of all games that were won within some number of turns.

        Args:
            turns: The most turns. Each player's turn counts as one.

        Returns:
            The games that were won in ``turns`` turns or fewer, out of all the games.
        """
        return Rate(sum(n for length, n in self.lengths.items() if length <= turns), self.games)

    def wins_by_bot(self) -> dict[str, Rate]:
        """Return how often each bot won.

        Seats with the same bot count together, and a game counts once for each name.

        Returns:
            For each name in ``bots``, the games that such a bot won, out of all the games. Capped
            and crashed games count as not won.
        """
        return {name: Rate(self._by_bot[name], self.games) for name in self.bots}

    def wins_by_seat(self) -> list[Rate]:
        """Return how often each seat won.

        Returns:
            For each seat, its wins out of the won games. A shared victory counts for each winner.
        """
        return [Rate(self._by_seat[seat], self.won) for seat in range(len(self.bots))]

    def wins_by_order(self) -> list[Rate]:
        """Return how often the player who went first won, and the second, and so on.

        Returns:
            For each place in the order of turns, its wins out of the won games.
        """
        return [Rate(self._by_order[place], self.won) for place in range(len(self.bots))]

    def never_played(self) -> list[str]:
        """Return the cards that nobody played, used, equipped, fought or was hit by.

        After only a few games, most of these were simply never drawn.

        Returns:
            The cards' ids, sorted. Copies count as one card.
        """
        return sorted({card.id for card in self.rulebook.cards.values()} - self._used.keys())

    def advice(self) -> list[str]:
        """Return the points that a designer of a set should look at.

        They are about crashed and capped games, cards that are far stronger than others of their
        kind, and monsters that are hard or easy for their level. Then come cards that were only
        sold or never used, and unfair places in the order of turns. A point that may be chance is
        left out, so play a hundred games or more.

        Returns:
            A text for each point, the most serious first. The list may be empty.
        """
        return list(advice(self))

    def __repr__(self) -> str:
        return f"<Summary: {self.won} won, {self.capped} capped, {self.crashed} crashed>"
