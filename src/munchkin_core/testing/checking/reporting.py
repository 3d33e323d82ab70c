"""Turns failures into problems, each under the card at fault."""

from collections.abc import Mapping
from typing import Final

from munchkin_core.model.errors import MunchkinError
from munchkin_core.model.work import Endless
from munchkin_core.testing.checking import blame
from munchkin_core.testing.checking.findings import Problem
from munchkin_core.testing.checking.pasting import test_of
from munchkin_core.testing.checking.proofreading import reason
from munchkin_core.testing.checking.remarks import REMARKS
from munchkin_core.testing.failures import Failure, played_out, shortest, under_law
from munchkin_core.testing.laws.purity import a_replay_agrees, a_save_loads_as_it_was
from munchkin_core.testing.openings import Box
from munchkin_core.testing.relations import base_id
from munchkin_core.testing.stories import tell

_OF_SAVES: Final = (a_save_loads_as_it_was.__name__, a_replay_agrees.__name__)
_TRIES: Final = 300
_FEW_TRIES: Final = 40
_FEWEST_TRIES: Final = 10
_MOST_NARROWED: Final = 10
"""After this many findings, the stories are shortened with few tries."""


class Reporter:
    """The findings of the set ``name``. ``given`` maps sets' names to the user's plugins."""

    def __init__(self, name: str, seed: int, given: Mapping[str, object]) -> None:
        self.name, self.seed, self._given = name, seed, given
        self.problems: list[Problem] = []
        self.notes: list[str] = []
        self.broken: set[str] = set()
        """The cards at fault, and the sets whose table rules are."""
        self.remarked: dict[str, set[str]] = {name: set() for name in REMARKS}
        """The cards and sets that have drawn each kind of remark."""
        self._narrowed = 0
        self._unsaved: list[str] = []

    def add(self, *problems: Problem) -> None:
        """Add problems that were found without a game."""
        self.problems += problems
        self.broken.update(problem.card for problem in problems if problem.card)
        self._unsaved += [p.card or self.name for p in problems if " save" in p.text]

    def report(self, box: Box, failure: Failure, tried: str | None) -> list[str]:
        """Report a failure, unless its cards are known, and return the cards at fault."""
        known = self.remarked.get(failure.law, self.broken)
        named = blame.named_by_error(box, failure.error)
        if known.intersection(named):
            return named
        if self._unsaved and failure.law in _OF_SAVES:  # a save holds every card
            return self._unsaved
        failure = played_out(failure, box)
        attempt = under_law(box, failure.law, *filter(None, [REMARKS.get(failure.law)]))
        self._narrowed += 1
        if isinstance(failure.error, Endless):  # each try is slow, and the error names the cards
            failure = shortest(failure, box, attempt, _FEWEST_TRIES)
        else:
            tries = _TRIES if self._narrowed <= _MOST_NARROWED else _FEW_TRIES
            failure = shortest(failure, box, attempt, tries)
            if (plainer := blame.with_stand_ins(box, failure, attempt)) is not failure:
                failure = shortest(plainer, box, attempt, _FEW_TRIES)
        return self.record(box, failure, blame.culprits(box, failure, tried) or [self.name])

    def record(self, box: Box, failure: Failure, cards: list[str]) -> list[str]:
        """Report a failure of some cards as it is, and return those cards."""
        known = self.remarked.get(failure.law, self.broken)
        if not known.intersection(cards):
            own = [card for card in cards if card.partition("/")[0] == self.name]
            problem = self._problem(box, failure, own[0] if own else None, cards)
            known.update(cards)
            if failure.law not in REMARKS:
                self.problems.append(problem)
            elif own:
                self.notes.append("\n".join((problem.summary, *_indented(problem.story))))
        return cards

    def _problem(self, box: Box, failure: Failure, card: str | None, cards: list[str]) -> Problem:
        error, story = failure.error, failure.story
        text = str(error) if isinstance(error, AssertionError) else reason(error)
        if isinstance(error, MunchkinError) and card is None:
            text = str(error)  # another set of the blend is at fault
        if others := [other for other in cards if other != card and other not in text]:
            text = f"{'with' if card else 'in'} {' and '.join(map(repr, others))}, {text}"
        state, action, _ = blame.last_moment(box, story)
        told = "\n".join((tell(box, story), *getattr(error, "__notes__", ())))
        test = test_of(story, box, base_id(card or self.name), self._given)
        return Problem(
            None if card == self.name else card, text, self.seed, state, action, told, test
        )


def _indented(text: str) -> list[str]:
    return [f"    {line}" for line in text.splitlines()]
