"""Dialogs that build any sale, trade or request for help. The engine checks the result."""

from collections.abc import Sequence
from typing import Final

from munchkin_core import describe
from munchkin_core.actions import Action, AskHelp, OfferTrade, Sell
from munchkin_core.apps.terminal.screen import Screen
from munchkin_core.extend import Text, say
from munchkin_core.host._deals import with_attachments

_MOST_TREASURES: Final = 999


def _gold(screen: Screen, card: str) -> int:
    view = screen.view
    links = [link for player in view.players for link in player.attached]
    return sum(view.rulebook.traits[part].gold for part in with_attachments(links, card))


def _items(screen: Screen, question: Text, cards: Sequence[str]) -> tuple[str, ...]:
    view = screen.view
    items = [card for card in cards if view.rulebook.traits[card].gear]
    if not items:
        return ()
    labels = []
    for card in items:
        gold, bonus = _gold(screen, card), view.rulebook.traits[card].bonus
        if any(card in player.equipped for player in view.players):
            label = say(
                "{card} {bonus:+}, {gold} gold, equipped", card=card, bonus=bonus, gold=gold
            )
        else:
            label = say("{card} {bonus:+}, {gold} gold", card=card, bonus=bonus, gold=gold)
        labels.append(screen.words(label))
    screen.tell(question, "bold")
    return tuple(items[at] for at in screen.choose_several(labels))


def _partner(screen: Screen, question: Text) -> int | None:
    view = screen.view
    seats = [s for s, player in enumerate(view.players) if player.alive and s != view.seat]
    labels = [
        screen.words(say("{other}, strength {total}", other=s, total=view.players[s].strength))
        for s in seats
    ]
    screen.tell(question, "bold")
    at = screen.choose_or_back(labels) if seats else None
    return None if at is None else seats[at]


def confirmed(screen: Screen, action: Action) -> Action | None:
    """Show an action, and return it if the player confirms it."""
    at = screen.choose_or_back([describe(screen.view, action, screen.lang)])
    return None if at is None else action


def sale(screen: Screen, seat: int) -> Action | None:
    """Ask what to sell, starting from the sale that the engine suggests."""
    view = screen.view
    if listed := [action for action in view.legal_actions if isinstance(action, Sell)]:
        labels = [describe(view, action, screen.lang) for action in listed]
        at = screen.choose_or_back([*labels, screen.words(say("Sell other items…"))])
        if at != len(listed):
            return None if at is None else listed[at]
    held = (*view.players[seat].in_play, *view.hand)
    if cards := _items(screen, say("Which items do you sell?"), held):
        return confirmed(screen, Sell(seat, cards))
    screen.tell(say("No items are picked."), "yellow")
    return None


def trade(screen: Screen, seat: int) -> Action | None:
    """Ask whom to trade with, and which items to give and to take."""
    players = screen.view.players
    if (other := _partner(screen, say("Who do you trade with?"))) is None:
        return None
    give = _items(screen, say("Which items do you give?"), players[seat].in_play)
    take = _items(screen, say("Which items do you want?"), players[other].in_play)
    if give or take:
        return confirmed(screen, OfferTrade(seat, other, give, take))
    screen.tell(say("No items are picked."), "yellow")
    return None


def help_request(screen: Screen, seat: int) -> Action | None:
    """Ask which player should help, and on what terms."""
    view = screen.view
    if (helper := _partner(screen, say("Who do you ask for help?"))) is None:
        return None
    screen.tell(say("How many treasures does the helper get? Press Enter for none."), "bold")
    treasures = screen.number(0, _MOST_TREASURES) or 0
    picks_first = False
    if treasures:
        order = (say("You pick first."), say("The helper picks first."))
        picks_first = screen.choose([*map(screen.words, order)], default=True) == 1
    held = (*view.players[seat].in_play, *view.hand)
    items = _items(screen, say("Which items do you give?"), held)
    return confirmed(screen, AskHelp(seat, helper, treasures, items, picks_first))
