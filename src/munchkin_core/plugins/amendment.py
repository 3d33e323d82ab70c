"""An amendment: one set's change to a card of another."""

from collections.abc import Sequence

from attrs import frozen

from munchkin_core.model.pieces import as_tuple
from munchkin_core.model.rule import Modifier


@frozen(init=False)
class Amendment:
    """A change that one set makes to a card of another set.

    Return amendments from ``munchkin_amendments``. Your set must list the other set in the
    ``requires`` of its ``SetInfo``. All copies of the card change, and its text follows.

    An amendment is checked when a game starts. An unknown card or argument causes a
    ``PluginError``. If two sets change the same argument of one card, one of them must require the
    other, and its change wins.

    Args:
        card: The full id of the card, such as ``"wild_west/dude"``.
        add_rules: Rules to add after the card's own rules.
        **changes: New values for any of the card's arguments except ``id``. With ``copies=0``, the
            card is left out of the game.

    Example:
        .. example-card::

            [
                SetInfo("my_set", requires=["wild_west"]),
                Amendment(
                    "wild_west/eleven_gallon_hat",
                    bonus=2,
                    add_rules=[fx.RunBonus(-1)],
                ),
            ]
    """

    card: str
    add_rules: tuple[Modifier, ...]
    changes: tuple[tuple[str, object], ...]

    def __init__(self, card: str, *, add_rules: Sequence[Modifier] = (), **changes: object) -> None:
        pairs = tuple((name, as_tuple(value)) for name, value in changes.items())  # type: ignore[arg-type]
        self.__attrs_init__(card, as_tuple(add_rules), pairs)
