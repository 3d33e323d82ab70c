"""The results of checking a set."""

from textwrap import indent

from attrs import field, frozen

from munchkin_core.model.actions import Action
from munchkin_core.model.errors import PluginError
from munchkin_core.model.state import GameState
from munchkin_core.model.words import printable


@frozen
class Problem:
    """One fault that the checker found in a card, or in the set as a whole.

    You find them in ``SetCheckError.problems``. A problem that was found in play comes with the
    shortest game that was found to show it.
    """

    card: str | None
    """The id of the card at fault, or ``None`` if the fault is in the set as a whole."""
    text: str
    """The fault, in words."""
    seed: int | None = None
    """The ``seed`` with which ``check_set()`` finds it again, or ``None`` if it needs no play."""
    state: GameState | None = field(default=None, eq=False, repr=False)
    """The game before ``action``, or at the start of a story that has no actions.

    It is ``None`` if the problem has no game to show.
    """
    action: Action | None = field(default=None, eq=False, repr=False)
    """The last action of the story, or ``None`` if the story has no actions."""
    story: str = field(default="", eq=False, repr=False)
    """The game that shows the problem, in words. It is empty if there is no such game."""
    test: str = field(default="", eq=False, repr=False)
    """The source of a test to paste, which plays the story again. It may be empty."""

    @property
    def summary(self) -> str:
        """The card and the text, on one line. ``str`` of a problem also adds the seed."""
        where = "the set" if self.card is None else f"card {self.card!r}"
        return printable(f"{where}: {self.text}")

    def __str__(self) -> str:
        return self.summary + ("" if self.seed is None else f" [seed {self.seed}]")


@frozen
class SetReport:
    """The result of checking a set that passes.

    ``check_set()`` returns it. Print it to get the counts and the notes.
    """

    name: str
    """The set's name."""
    cards: int
    """The number of different cards. Each was played or met."""
    tables: int
    """The number of tables that were laid out to try the cards."""
    games: int
    """The number of whole games that were played."""
    capped: int
    """The number of those games that were stopped before anybody won."""
    actions: int
    """The number of actions that were played under the engine's laws."""
    notes: tuple[str, ...]
    """Remarks on things that may or may not be mistakes, such as an ability that never fired."""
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
    """The error for a set that fails its check.

    ``check_set()`` raises it. Its message lists all the problems and notes. For each problem that
    has a story, it also shows the story and a test to paste.
    """

    def __init__(self, name: str, problems: tuple[Problem, ...], notes: tuple[str, ...]) -> None:
        super().__init__(name, problems, notes)
        self.name = name
        """The set's name."""
        self.problems = problems
        """Each ``Problem`` that was found. There is at least one."""
        self.notes = notes
        """Remarks on things that may or may not be mistakes, as in ``SetReport.notes``."""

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
