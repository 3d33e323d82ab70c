"""Where a generated game starts: at the deal, or at a table laid out in mid-game."""

from collections.abc import Sequence

import attrs
from attrs import frozen

from munchkin_core.engine.setup import NAMES, checked_sets, new_game
from munchkin_core.model.card import Card
from munchkin_core.model.options import Options
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import GameState
from munchkin_core.plugins.compiling import rulebook_for
from munchkin_core.testing.layouts import Layout, game_of
from munchkin_core.testing.scenarios import drain, rulebook_of, scenario
from munchkin_core.testing.source import Code, Writer


@frozen
class Deal:
    """The arguments of a ``new_game``, without the sets."""

    players: int
    seed: int
    options: Options = Options()  # noqa: RUF009


Opening = Deal | Layout


class Box:
    """Some ``sets``, compiled once for many games. Raises as ``new_game`` does.

    A ``book`` that is given has only a part of their cards, and is used for every layout.
    """

    def __init__(
        self, sets: Sequence[object], left_out: tuple[str, ...] = (), book: Rulebook | None = None
    ) -> None:
        self.sets, self.left_out = checked_sets(sets), left_out
        self.book = book or rulebook_for(self.sets, left_out)

    def start(self, opening: Opening) -> GameState:
        """Return an opening's game. Raises ``SetupError`` for a table that no game could reach."""
        if isinstance(opening, Deal):
            names = NAMES[: opening.players]
            return new_game(names, sets=self.sets, seed=opening.seed, options=opening.options)
        is_usual = opening.options.left_out == self.left_out and not any(
            isinstance(card, Card) for card in opening.cards
        )
        state = game_of(opening, self.book if is_usual else rulebook_of(opening, self.sets))
        return drain(state, **_left_to_draw(opening)) if opening.drained else state


def _left_to_draw(layout: Layout) -> dict[str, int]:
    return {deck: len(layout.tops[deck]) for deck in layout.drained}


def source_of(opening: Opening, writer: Writer, sets: object) -> Code:
    """Return the Python code that starts an opening's game."""
    given = {"sets": sets} if sets != () else {}
    for field in attrs.fields(type(opening))[1:]:
        if (value := getattr(opening, field.name)) != field.default and field.name != "drained":
            given[field.name] = dict(value) if field.name == "piles" else value
    if isinstance(opening, Deal):
        return writer.call(new_game, NAMES[: opening.players], **given)
    table = writer.call(scenario, *opening.seats, **given)
    return writer.call(drain, table, **_left_to_draw(opening)) if opening.drained else table
