"""What generated games aim at: some cards, and a phase or a question."""

from collections.abc import Sequence
from difflib import get_close_matches
from random import Random
from typing import Final, get_args

from attrs import frozen

from munchkin_core.engine.reducer import apply
from munchkin_core.model.actions import Action
from munchkin_core.model.card import Card
from munchkin_core.model.effect import Question
from munchkin_core.model.errors import SetupError
from munchkin_core.model.poll import Poll
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import GameState
from munchkin_core.model.terms import Phase, PromptKind
from munchkin_core.model.words import quote
from munchkin_core.testing.moves import random_action
from munchkin_core.testing.tables import Dealer, Start

Focus = str | Sequence[str] | None

MOST_BEFORE: Final = 80
"""The most actions that lead to a phase or a question."""
_MOST_GAMES: Final = 400


@frozen
class Aim:
    """The ``cards`` to put to work, and the phases and kinds of question that are ``moments``."""

    cards: tuple[str, ...] = ()
    moments: tuple[str, ...] = ()

    @classmethod
    def of(cls, focus: Focus, book: Rulebook) -> "Aim":
        """Read a user's ``focus``. Raises ``SetupError``."""
        names = [focus] if isinstance(focus, str) else focus or ()
        if not isinstance(names, Sequence):
            raise SetupError(f"focus is a name or a list of names, not {quote(focus)}.")
        asking = (cls for cls in book.plugin_classes if issubclass(cls, Question | Poll))
        moments = [*map(str, Phase), *get_args(PromptKind), *(str(cls.kind) for cls in asking)]
        for name in names:
            if not isinstance(name, str) or not (name in book.cards or name in moments):
                ending = [card for card in book.cards if card.endswith(f"/{name}")]
                near = ending or get_close_matches(str(name), [*book.cards, *moments], 1, 0)
                raise SetupError(
                    f"There is no card, phase or question {quote(name)} to focus on. "
                    f"Did you mean {near[0]!r}?"
                )
        cards = tuple(name for name in names if name in book.cards)
        return cls(cards, tuple(str(name) for name in names if name not in cards))

    def is_met(self, state: GameState) -> bool:
        """Return whether a game is at one of the moments, if there are any."""
        return not self.moments or state.phase in self.moments or state.question in self.moments

    def open(
        self, dealer: Dealer, rng: Random, extra: Sequence[Card] = ()
    ) -> tuple[Start, list[Action]]:
        """Return an opening, and the actions that lead from it to one of the moments.

        If a set's code fails on the way, the actions lead to that. Raises ``SetupError`` if no
        generated game gets there.
        """
        for _ in range(_MOST_GAMES):
            start, way = dealer.open(rng, self.cards, extra), list[Action]()
            if (state := start.state) is None:
                return start, way
            try:
                while not (self.is_met(state) or state.is_over or len(way) == MOST_BEFORE):
                    way.append(random_action(state, rng, start.focus, calm=0.5))
                    state = apply(state, way[-1])
            except Exception:  # it is raised again when these actions are played
                return start, way
            if self.is_met(state):
                return start, way
        wanted = " or ".join(map(repr, self.moments))
        raise SetupError(
            f"None of {_MOST_GAMES} generated games came to {wanted}. "
            "Add a card that leads there to the focus."
        )
