"""The options that a host may set before a game."""

from collections.abc import Sequence

from attrs import field, frozen

from munchkin_core.model.pieces import as_tuple
from munchkin_core.model.terms import Sex


def _sexes(given: Sequence[str] | None) -> tuple[Sex, ...] | None:
    """Accept "male" and "female" as words. Anything else is left for ``new_game`` to refuse."""
    sexes = None if given is None else as_tuple(given)
    if isinstance(sexes, tuple):
        sexes = tuple(Sex(sex) if sex in tuple(Sex) else sex for sex in sexes)
    return sexes


@frozen(kw_only=True)
class Options:
    """The options of a game. ``new_game`` raises ``SetupError`` for impossible ones."""

    winning_level: int = 10
    """The level that wins."""
    hand_limit: int = 5
    """The number of cards that a player may keep at the end of their turn."""
    deal: int | None = None
    """The number of cards dealt from each deck; by default, the largest ``deal`` of the sets."""
    first_player: int | None = None
    """The seat that starts; by default, a random seat, chosen by the seed."""
    sexes: tuple[Sex, ...] | None = field(default=None, converter=_sexes)
    """Each seat's sex; by default, a random one, chosen by the seed."""
    listen_at_door: bool = False
    """Each turn starts with a Door drawn face down, and looting the room draws a Treasure."""
    shared_victory: bool = False
    """The helper in the winning fight wins too."""
    trade_offers: int = 3
    """The number of trades that a player may offer in one turn."""
    help_requests: int = 3
    """The number of times that a fighter may ask each player for help in one fight."""
    left_out: tuple[str, ...] = field(default=(), converter=as_tuple)
    """Ids of cards to play without, with all their copies."""
