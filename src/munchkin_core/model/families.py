"""The families of values that are stored under a tag."""

from typing import Final

from munchkin_core.model.actions import Action
from munchkin_core.model.amount import Amount
from munchkin_core.model.card import Card
from munchkin_core.model.effect import Condition, Effect
from munchkin_core.model.events import Event
from munchkin_core.model.filters import Filter
from munchkin_core.model.pieces import Data, Piece
from munchkin_core.model.rule import Modifier

FAMILIES: Final = (Card, Effect, Condition, Modifier, Action, Event, Data, Amount, Filter)
"""Tags are unique within each of these."""


def family(cls: type) -> type[Piece]:
    """Return the base class within which a piece's tag is unique."""
    return next(base for base in FAMILIES if issubclass(cls, base))
