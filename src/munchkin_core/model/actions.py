"""The actions that a player can take. The rule for each action is in ``rules``."""

from collections.abc import Iterable
from typing import Self

from attrs import field, frozen

from munchkin_core.model.pieces import Piece, as_tuple
from munchkin_core.model.roles import CardId, OptionId, SeatId, SourceId, TargetId
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Target
from munchkin_core.model.words import Refusal, Text


@frozen
class Action(Piece):
    """Something that the player in ``seat`` does."""

    abstract = True
    seat: SeatId


@frozen
class CustomAction(Action):
    """An action that a plugin defines. It is offered at open moments, after character creation.

    A field of type ``SeatId`` or ``CardId`` must name a seat or a card of this game. That is
    checked before ``refusal`` is called. A plain ``int`` named ``to``, ``helper`` or ``other``
    counts as a seat too, and plain strings in ``card``, ``monster``, ``cards``, ``items``, ``give``
    or ``take`` count as cards.
    """

    abstract = True

    @classmethod
    def candidates(cls, table: Table, seat: int) -> Iterable[Self]:
        """Return the actions of this class to list. Those that ``refusal`` refuses are left out."""
        return (cls(seat),)

    def refusal(self, table: Table) -> Refusal | None:
        """Return the reason why this action is not legal now, or ``None``.

        Use only facts that the acting player can see.
        """
        return None

    def perform(self, ctx: Context) -> None:
        """Carry out the action."""
        raise NotImplementedError

    def text(self) -> Text:
        """Return the label for the action's button."""
        raise NotImplementedError


@frozen
class KickDoor(Action):
    """Turn up the top Door, as the first step of your turn."""


@frozen
class LookForTrouble(Action):
    """Fight a monster from your hand, if you have not met one this turn."""

    card: CardId


@frozen
class LootRoom(Action):
    """Draw a Door face down, if you have not met a monster this turn."""


@frozen
class EndTurn(Action):
    """End your turn. Your hand must be within its limit."""


@frozen
class Give(Action):
    """Give one card of charity; ``to=None`` discards it."""

    card: CardId
    to: SeatId | None


@frozen(eq=False)
class Play(Action):
    """Play a card, or put it down.

    ``target`` is a seat, a card id, ``"players"`` or ``"monsters"``. ``None`` and your own seat
    mean the same, and compare equal.
    """

    card: CardId
    target: TargetId = None

    @property
    def aim(self) -> Target:
        """The target, or ``None`` if it is the player's own seat."""
        return None if self.target == self.seat else self.target

    def __eq__(self, other: object) -> bool:
        if type(other) is not Play:
            return NotImplemented
        return (self.seat, self.card, self.aim) == (other.seat, other.card, other.aim)

    def __hash__(self) -> int:
        return hash((self.seat, self.card, self.aim))


@frozen
class Equip(Action):
    """Start using an item that you carry."""

    card: CardId


@frozen
class Unequip(Action):
    """Stop using an item, and keep carrying it."""

    card: CardId


@frozen
class Discard(Action):
    """Discard a class, a Power or another card that may be given up at will."""

    card: CardId


@frozen
class Sell(Action):
    """Sell items from your hand or table, for a level per 1000 gold."""

    cards: tuple[CardId, ...] = field(converter=as_tuple)


@frozen
class Use(Action):
    """Use a card's ability, and pay its cost once. Give ``ability`` if the card has several."""

    card: SourceId
    ability: str | None = None


@frozen
class AskHelp(Action):
    """Ask for help in your fight. You may offer ``treasures``, ``items`` and the first pick."""

    helper: SeatId
    treasures: int = 0
    items: tuple[CardId, ...] = field(default=(), converter=as_tuple)
    picks_first: bool = False


@frozen
class OfferTrade(Action):
    """Offer to ``give`` items from your table, and to ``take`` items from another player's."""

    to: SeatId
    give: tuple[CardId, ...] = field(default=(), converter=as_tuple)
    take: tuple[CardId, ...] = field(default=(), converter=as_tuple)


@frozen
class Accept(Action):
    """Accept the offer made to you."""


@frozen
class Decline(Action):
    """Decline the offer made to you."""


@frozen
class Pass(Action):
    """Say that you have nothing more to do at this moment."""


@frozen
class RunAway(Action):
    """Run from one monster of a lost fight."""

    monster: CardId


@frozen
class Choose(Action):
    """Answer a choice with a card id, a seat or a word."""

    option: OptionId


@frozen
class Leave(Action):
    """Leave the game permanently. It is always legal, never listed and never stale."""
