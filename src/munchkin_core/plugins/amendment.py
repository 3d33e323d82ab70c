"""An amendment: one set's change to a card of another."""

from collections.abc import Sequence

from attrs import frozen

from munchkin_core.model.pieces import as_tuple
from munchkin_core.model.rule import Modifier


@frozen(init=False)
class Amendment:
    """Changes a ``card`` of a set that yours requires: ``Amendment("wild_west/lasso", bonus=3)``.

    Each keyword replaces that argument of the card, and ``add_rules`` come after its rules. The
    card's text follows. With ``copies=0`` the card is left out of the game.
    """

    card: str
    add_rules: tuple[Modifier, ...]
    changes: tuple[tuple[str, object], ...]

    def __init__(self, card: str, *, add_rules: Sequence[Modifier] = (), **changes: object) -> None:
        pairs = tuple((name, as_tuple(value)) for name, value in changes.items())  # type: ignore[arg-type]
        self.__attrs_init__(card, as_tuple(add_rules), pairs)
