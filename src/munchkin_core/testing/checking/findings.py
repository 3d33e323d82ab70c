"""The results of checking a set."""

from attrs import field, frozen

from munchkin_core.model.actions import Action
from munchkin_core.model.errors import PluginError
from munchkin_core.model.state import GameState
from munchkin_core.model.words import printable


@frozen
class Problem:
    """A fault of a ``card``, or of the set as a whole.

    A problem that was found in play has the ``seed`` that reproduces it, the last valid ``state``,
    and the ``action`` that was taken there, if one was.
    """

    card: str | None
    text: str
    seed: int | None = None
    state: GameState | None = field(default=None, eq=False, repr=False)
    action: Action | None = field(default=None, eq=False, repr=False)

    def __str__(self) -> str:
        where = "the set" if self.card is None else f"card {self.card!r}"
        seed = "" if self.seed is None else f" [seed {self.seed}]"
        return printable(f"{where}: {self.text}{seed}")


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

    def __str__(self) -> str:
        summary = (
            f"Set {self.name!r} passes. Cards played or met: {self.cards}; tables: {self.tables}; "
            f"games: {self.games} ({self.capped} capped); actions: {self.actions}."
        )
        return "\n".join((summary, *_noted(self.notes)))


class SetCheckError(PluginError):
    """A set that fails its check, with all its ``problems``."""

    def __init__(self, name: str, problems: tuple[Problem, ...], notes: tuple[str, ...]) -> None:
        super().__init__(name, problems, notes)
        self.name, self.problems, self.notes = name, problems, notes

    def __str__(self) -> str:
        count = len(self.problems)
        head = f"Set {self.name!r} has {count} problem{'s' * (count != 1)}:"
        return "\n".join((head, *(f"  {p}" for p in self.problems), *_noted(self.notes)))


def _noted(notes: tuple[str, ...]) -> list[str]:
    return [printable(f"  note: {note}") for note in notes]
