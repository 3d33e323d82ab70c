"""The prices and bounds of sales, trades and requests for help, for a frontend's forms."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from attrs import evolve, frozen

from munchkin_core import GameState, IllegalAction, Language, View, check, combat_strength
from munchkin_core.actions import Action, AskHelp, OfferTrade, Sell
from munchkin_core.extend import LEVEL_PRICE, Text, refuse, sale_gold, say, say_n
from munchkin_core.host._keys import refused
from munchkin_core.host._trials import Sketch

_MOST_TREASURES: Final = 999


@frozen
class SaleTerms:
    """What a seat can sell now. Build a ``Sell`` from it."""

    prices: Mapping[str, int]
    """The printed price of each item, with its attachments. :func:`preview` counts rules too."""
    level_price: int
    """The gold that a level costs."""


@frozen
class Partner:
    """A player who can be offered a trade, and the ``items`` that can be asked of them."""

    seat: int
    items: tuple[str, ...]


@frozen
class TradeTerms:
    """The ``items`` that a seat can give now, and to whom. Build an ``OfferTrade`` from it."""

    items: tuple[str, ...]
    partners: tuple[Partner, ...]


@frozen
class Helper:
    """A player who can be asked for help, and the strength of both sides if they joined."""

    seat: int
    players: int
    monsters: int
    brings: int
    """How much they would add to the players' lead, with all that the monsters do about them."""


@frozen
class HelpTerms:
    """Whom a fighter can ask, and what they can offer. Build an ``AskHelp`` from it."""

    helpers: tuple[Helper, ...]
    most_treasures: int
    """The treasures that the fight would give."""
    items: tuple[str, ...]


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


def result_of(state: GameState, action: Action) -> Text | None:
    """Return what a sale or a request for help would bring."""
    if isinstance(action, Sell):
        gold = sale_gold(state, action.seat, action.cards)
        return say_n(
            "That is {gold} gold, which buys {n} level.",
            "That is {gold} gold, which buys {n} levels.", gold // LEVEL_PRICE, gold=gold,
        )  # fmt: skip
    if isinstance(action, AskHelp):
        helper = _helper(state, action.helper)
        return say(
            "With {other}, the fight would stand at {players} to {monsters}.",
            other=helper.seat, players=helper.players, monsters=helper.monsters,
        )  # fmt: skip
    return None


def preview(view: View, action: Action, lang: str | Language = "en") -> str:
    """Return text for an action that a player has put together in a form, before they confirm it.

    The first line is its label. For a sale, a second line tells the levels that it buys, and for
    a request for help, the score with that helper. Raises ``IllegalAction`` if it is not legal.
    """
    sketch = Sketch(view, lang)
    if isinstance(action, Action) and action.seat != view.seat:
        raise refused(view, refuse("wrong_seat", "You can act only for your own seat."))
    if refusal := check(sketch.state, action):
        raise IllegalAction(refusal)
    lines = (action, result_of(sketch.state, action))
    return "\n".join(sketch.words(line) for line in lines if line)
