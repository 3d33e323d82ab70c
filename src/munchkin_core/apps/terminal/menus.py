"""A seat's legal actions as a short menu. The variants of one move share an entry."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from munchkin_core import View, describe
from munchkin_core import actions as a
from munchkin_core.apps.terminal import deals, drawing
from munchkin_core.apps.terminal.screen import Screen
from munchkin_core.extend import Text, say

DEFAULT_ACTIONS: Final = (a.Pass, a.KickDoor, a.LootRoom, a.EndTurn, a.RunAway)
"""The actions that pressing Enter alone may play."""

_RARE_ACTIONS: Final = (a.Unequip, a.Discard, a.OfferTrade)


class Entry(NamedTuple):
    """A line of a menu. ``pick`` returns an action, or ``None`` to show the menu again."""

    label: str
    pick: Callable[[], a.Action | None]


def has_nothing_to_play(view: View) -> bool:
    """Return whether a seat can only pass or, outside its own fight, rearrange its loadout."""
    own_fight = view.combat and not view.combat.outcome and view.seat in view.combat.seats
    idle = (a.Pass,) if own_fight else (a.Pass, a.Equip, *_RARE_ACTIONS)
    can_pass = any(isinstance(action, a.Pass) for action in view.legal_actions)
    return can_pass and all(isinstance(action, idle) for action in view.legal_actions)


def submenu(screen: Screen, entries: Sequence[Entry]) -> a.Action | None:
    """Show a menu of entries. Return the chosen action, or ``None`` if the player goes back."""
    at = screen.choose_or_back([entry.label for entry in entries])
    return None if at is None else entries[at].pick()


def _action_entry(screen: Screen, action: a.Action) -> Entry:
    return Entry(describe(screen.view, action, screen.lang), lambda: action)


def _submenu_entry(screen: Screen, label: Text, variants: Sequence[a.Action]) -> Entry:
    entries = [_action_entry(screen, variant) for variant in variants]
    return Entry(screen.words(label), partial(submenu, screen, entries))


def _choose_target(screen: Screen, card: str, variants: Sequence[a.Action]) -> a.Action | None:
    screen.show(drawing.card_line(screen, card))
    return submenu(screen, [_action_entry(screen, variant) for variant in variants])


def _charity(screen: Screen, gifts: Sequence[a.Give]) -> a.Action | None:
    """Ask which card to give away, and then to whom, if several players may receive it."""
    entries = []
    by_card: dict[str, list[a.Give]] = {}
    for gift in gifts:
        by_card.setdefault(gift.card, []).append(gift)
    for card, variants in by_card.items():
        if len(variants) > 1:
            entries.append(
                Entry(f"{screen.name(card)}…", partial(_choose_target, screen, card, variants))
            )
        else:
            entries.append(_action_entry(screen, variants[0]))
    return submenu(screen, entries)


def main_entries(screen: Screen, seat: int) -> list[Entry]:
    """Return the entries for a seat's common actions, in the engine's order."""
    groups: dict[object, list[a.Action]] = {}
    for action in screen.view.legal_actions:
        if isinstance(action, a.Play):
            groups.setdefault((type(action), action.card), []).append(action)
        elif isinstance(action, a.Sell | a.AskHelp | a.Give):
            groups.setdefault(type(action), []).append(action)
        elif not isinstance(action, _RARE_ACTIONS):
            groups[action] = [action]
    return [_entry(screen, seat, variants) for variants in groups.values()]


def _entry(screen: Screen, seat: int, variants: Sequence[a.Action]) -> Entry:
    match variants[0]:
        case a.Sell():
            return Entry(screen.words(say("Sell items…")), partial(deals.sale, screen, seat))
        case a.AskHelp():
            return Entry(
                screen.words(say("Ask for help…")), partial(deals.help_request, screen, seat)
            )
        case a.Play(card=card) if len(variants) > 1:
            label = screen.words(say("Play {card}…", card=card))
            return Entry(label, partial(_choose_target, screen, card, variants))
        case a.Give():
            label = screen.words(say("Get rid of a card, as your hand is too big…"))
            gifts = [variant for variant in variants if isinstance(variant, a.Give)]
            return Entry(label, partial(_charity, screen, gifts))
    return _action_entry(screen, variants[0])


def rare_entries(screen: Screen, seat: int) -> list[Entry]:
    """Return the moves that would crowd the main menu: deals, unequipping and discarding."""
    entries = [
        Entry(screen.words(say("Offer a trade…")), partial(deals.trade, screen, seat)),
        Entry(screen.words(say("Sell items…")), partial(deals.sale, screen, seat)),
    ]
    if variants := [x for x in screen.view.legal_actions if isinstance(x, a.Unequip | a.Discard)]:
        entries.append(_submenu_entry(screen, say("Unequip or discard a card…"), variants))
    return entries
