"""The prices and bounds of sales, trades and requests for help, for a frontend's forms."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Final

from attrs import evolve, frozen

from munchkin_core import (
    GameState,
    IllegalAction,
    Language,
    MunchkinError,
    View,
    apply,
    check,
    combat_strength,
)
from munchkin_core.actions import Accept, Action, AskHelp, OfferTrade, Sell
from munchkin_core.extend import LEVEL_PRICE, Text, refuse, sale_gold, say, say_n
from munchkin_core.host._keys import refused
from munchkin_core.host._trials import Sketch

_MOST_TREASURES: Final = 999


@frozen
class SaleTerms:
    """The items that a seat can sell, and their prices.

    You find it in ``Screen.sale``. Let the player pick some items, and build a ``Sell`` from them.
    """

    prices: Mapping[str, int]
    """Maps each item in the seat's hand or on its table to its printed price.

    The price includes the item's attachments. ``preview()`` also counts rules that change a sale.
    """
    level_price: int
    """The gold that one level costs."""


@frozen
class Partner:
    """A player who can be offered a trade.

    You find them in ``TradeTerms.partners``.
    """

    seat: int
    """The player's seat."""
    items: tuple[str, ...]
    """The ids of the items on the player's table. An offer can ask for these."""


@frozen
class TradeTerms:
    """The items that a seat can give in a trade, and the players that it can trade with.

    You find it in ``Screen.trade``. Build an ``OfferTrade`` from it.
    """

    items: tuple[str, ...]
    """The ids of the items on the seat's own table. An offer can give these."""
    partners: tuple[Partner, ...]
    """The players who can be offered a trade. There is at least one."""


@frozen
class Helper:
    """A player who can be asked for help, with the score of the fight if they joined.

    You find them in ``HelpTerms.helpers``. This is for a frontend's form. The condition
    ``Helping`` is for cards, and is about a player who has already joined.
    """

    seat: int
    """The player's seat."""
    players: int
    """The strength that the players' side would have with this helper."""
    monsters: int
    """The strength that the monsters would have against the fighter and this helper."""
    brings: int
    """How much the helper would add to the players' lead.

    It counts the monsters' bonuses against the helper too, so it can be negative.
    """


@frozen
class HelpTerms:
    """The players whom a fighter can ask for help, and the rewards that the fighter can offer.

    You find it in ``Screen.help``. Build an ``AskHelp`` from it.
    """

    helpers: tuple[Helper, ...]
    """The players who can be asked. There is at least one."""
    most_treasures: int
    """The number of Treasures that the fight would give, but at most 999."""
    items: tuple[str, ...]
    """The ids of the items on the fighter's table and in their hand. A request can offer these."""


def with_attachments(links: Sequence[tuple[str, str]], card: str) -> list[str]:
    """Return a card, and then all that is attached to it or to its attachments."""
    above = (with_attachments(links, part) for part, host in links if host == card)
    return [card, *(part for parts in above for part in parts)]


def _items(state: GameState, cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(card for card in cards if state.rulebook.traits[card].gear)


def _only_lacks(state: GameState, action: Action, code: str) -> bool:
    return (refusal := check(state, action)) is not None and refusal.code == code


def sale_terms(state: GameState, seat: int) -> SaleTerms | None:
    """Return the terms of a sale, if this is a time to sell and the seat has an item."""
    player, traits = state.players[seat], state.rulebook.traits
    items = _items(state, (*player.in_play, *player.hand))
    if not (items and _only_lacks(state, Sell(seat, ()), "too_little_gold")):
        return None
    parts = {item: with_attachments(player.attached, item) for item in items}
    return SaleTerms(
        {item: sum(traits[p].gold for p in parts[item]) for item in items}, LEVEL_PRICE
    )


def trade_terms(state: GameState, seat: int) -> TradeTerms | None:
    """Return the terms of a trade, if the seat can offer one."""
    own = _items(state, state.players[seat].in_play)
    partners = tuple(
        Partner(other, theirs)
        for other, player in enumerate(state.players)
        if ((theirs := _items(state, player.in_play)) or own)
        and _only_lacks(state, OfferTrade(seat, other), "empty_trade")
    )
    return TradeTerms(own, partners) if partners else None


def _helper(state: GameState, seat: int) -> Helper:
    assert state.combat is not None
    was = combat_strength(state)
    players, monsters = combat_strength(evolve(state, combat=evolve(state.combat, helper=seat)))
    return Helper(seat, players, monsters, players - monsters - (was[0] - was[1]))


def help_terms(sketch: Sketch, seat: int) -> HelpTerms | None:
    """Return the terms of a request for help, if the seat can make one."""
    view, state = sketch.view, sketch.state
    seats = dict.fromkeys(ask.helper for ask in view.legal_actions if isinstance(ask, AskHelp))
    if not (seats and view.standing):
        return None
    return HelpTerms(
        tuple(_helper(state, other) for other in seats),
        min(view.standing.treasures, _MOST_TREASURES),
        _items(state, (*view.players[seat].in_play, *view.hand)),
    )


def _after_paying(state: GameState, request: AskHelp) -> GameState:
    """Return the game after the items of a request have changed hands."""
    if not request.items:
        return state
    with suppress(MunchkinError):
        if (paid := apply(apply(state, request), Accept(request.helper))).combat:
            return paid
    return state


def result_of(state: GameState, action: Action) -> Text | None:
    """Return what a sale or a request for help would bring."""
    if isinstance(action, Sell):
        gold = sale_gold(state, action.seat, action.cards)
        return say_n(
            "That is {gold} gold, which buys {n} level.",
            "That is {gold} gold, which buys {n} levels.", gold // LEVEL_PRICE, gold=gold,
        )  # fmt: skip
    if isinstance(action, AskHelp):
        helper = _helper(_after_paying(state, action), action.helper)
        return say(
            "With {other}, the fight would stand at {players} to {monsters}.",
            other=helper.seat, players=helper.players, monsters=helper.monsters,
        )  # fmt: skip
    return None


def preview(view: View, action: Action, lang: str | Language = "en") -> str:
    """Check an action that a player has put together in a form, and say what it would bring.

    Use it for a ``Sell``, an ``OfferTrade`` or an ``AskHelp``, before the player confirms it.
    The action is not applied.

    Args:
        view: The view of the player who would act.
        action: The action from the form. Any other action works too.
        lang: The language of the text, as a code such as ``"ru"`` or as a ``Language``.

    Returns:
        One or two lines of text. The first is the action's label. For a sale, the second tells
        the levels that it buys. For a request for help, it tells the score with that helper.

    Raises:
        IllegalAction: If the action is not legal, or is not of the view's seat.
        SetupError: If ``lang`` is not a language code.
        TypeError: If ``view`` is not a ``View``.

    Example:
        >>> from munchkin_core import view
        >>> from munchkin_core.actions import Sell
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.host import preview
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(hand=[Item("ring", gold=1200)]), Seat())
        >>> print(preview(view(state, 0), Sell(0, ["ring"])))
        Sell Ring
        That is 1200 gold, which buys 1 level.
    """
    sketch = Sketch(view, lang)
    if isinstance(action, Action) and action.seat != view.seat:
        raise refused(view, refuse("wrong_seat", "You can act only for your own seat."))
    if refusal := check(sketch.state, action):
        raise IllegalAction(refusal)
    lines = (action, result_of(sketch.state, action))
    return "\n".join(sketch.words(line) for line in lines if line)
