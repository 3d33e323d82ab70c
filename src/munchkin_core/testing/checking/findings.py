"""The results of checking a set."""

from textwrap import indent

from attrs import field, frozen

from munchkin_core.model.actions import Action
from munchkin_core.model.errors import PluginError
from munchkin_core.model.state import GameState
from munchkin_core.model.words import printable


@frozen
class Problem:
    """A fault of a ``card``, or of the set as a whole.

    A problem that was found in play has the ``seed`` that finds it again, its shortest ``story``,
    and a ``test`` to paste. ``action`` is the story's last, if it has any, and ``state`` is the
    game before that.
    """

    card: str | None
    text: str
    seed: int | None = None
    state: GameState | None = field(default=None, eq=False, repr=False)
    action: Action | None = field(default=None, eq=False, repr=False)
    story: str = field(default="", eq=False, repr=False)
    test: str = field(default="", eq=False, repr=False)

    @property
    def summary(self) -> str:
        """Its card and its text, on one line."""
        where = "the set" if self.card is None else f"card {self.card!r}"
        return printable(f"{where}: {self.text}")

    def __str__(self) -> str:
        return self.summary + ("" if self.seed is None else f" [seed {self.seed}]")


@frozen
class SetReport:
    """A summary of a set's check. ``notes`` lists things that may or may not be mistakes."""

    name: str
    cards: int
    """The number of different cards. Each was played or met."""
    tables: int
    games: int
    capped: int
    """The number of games that were stopped before anybody won."""
    actions: int
    notes: tuple[str, ...]
    pairs: int = 0
    """The number of cards and pairs of cards that were repeated, in search of a loop."""

    def __str__(self) -> str:
        summary = (
            f"Set {self.name!r} passes. Cards played or met: {self.cards}; tables: {self.tables}; "
            f"loops tried: {self.pairs}; games: {self.games} ({self.capped} capped); "
            f"actions: {self.actions}."
        )
        return "\n".join((summary, *_noted(self.notes)))


class SetCheckError(PluginError):
    """A set that fails its check, with its ``name``, all its ``problems``, and its ``notes``."""

    def __init__(self, name: str, problems: tuple[Problem, ...], notes: tuple[str, ...]) -> None:
        super().__init__(name, problems, notes)
        self.name, self.problems, self.notes = name, problems, notes

    def __str__(self) -> str:
        count = len(self.problems)
        head = f"Set {self.name!r} has {count} problem{'s' * (count != 1)}:"
        lines = [head, *(f"  {problem}" for problem in self.problems), *_noted(self.notes)]
        for problem in self.problems:
            if problem.story:
                title = f"How to see the problem of {problem.card or 'the set'}:"
                lines += [
                    "",
                    *_lines(f"{title}\n\n{indent(problem.story, '  ')}\n\n{problem.test}"),
                ]
        return "\n".join(lines)


def _lines(text: str) -> list[str]:
    return [printable(line) for line in text.split("\n")]


def _noted(notes: tuple[str, ...]) -> list[str]:
    return [line for note in notes for line in _lines(f"  note: {note}")]
