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
    """The settings that a host chooses for one game.

    Pass them to ``new_game()``, which raises ``SetupError`` if one is impossible. No number may be
    negative or above 10,000. Do not confuse this class with ``Option``, which is one answer to a
    choice.

    Args:
        winning_level: The level that wins the game. It must be 2 or more.
        hand_limit: The number of cards that a player may keep at the end of their turn.
        deal: The number of cards that each player is dealt from each deck. ``None`` means the
            largest ``deal`` of the sets, or 4 if no set gives one.
        first_player: The seat that takes the first turn. With ``None``, the seed chooses a random
            seat.
        sexes: The sex of each character, in the order of the seats. With ``None``, the seed chooses
            them at random.
        listen_at_door: Whether each turn starts with a Door drawn face down, and looting the room
            draws a Treasure.
        shared_victory: Whether the helper wins too, when a fight wins the game for the fighter.
        trade_offers: The number of trades that a player may offer in one turn.
        help_requests: The number of times that a fighter may ask each player for help in one fight.
        left_out: The full ids of cards to play without. All their copies are left out.

    Example:
        >>> from munchkin_core import Options, new_game
        >>> options = Options(winning_level=6, deal=3, first_player=1)
        >>> state = new_game(["Ann", "Bo", "Cy"], options=options)
        >>> state.turn, len(state.players[0].hand)
        (1, 6)
    """

    winning_level: int = 10
    hand_limit: int = 5
    deal: int | None = None
    first_player: int | None = None
    sexes: tuple[Sex, ...] | None = field(default=None, converter=_sexes)
    listen_at_door: bool = False
    shared_victory: bool = False
    trade_offers: int = 3
    help_requests: int = 3
    left_out: tuple[str, ...] = field(default=(), converter=as_tuple)
