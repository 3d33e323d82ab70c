"""A seat's legal actions as a short menu, in which the forms of one move share an entry."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from munchkin_core import View, describe
from munchkin_core import actions as a
from munchkin_core.apps.terminal import deals, drawing
from munchkin_core.apps.terminal.screen import Screen
from munchkin_core.extend import Text, say

ONWARD: Final = (a.Pass, a.KickDoor, a.LootRoom, a.EndTurn, a.RunAway)
"""The actions that a bare Enter may play."""

_HOUSEKEEPING: Final = (a.Unequip, a.Discard, a.OfferTrade)


class Entry(NamedTuple):
    """A line of a menu. Picking it gives an action, or ``None`` to see the menu again."""

    label: str
    pick: Callable[[], a.Action | None]


def has_nothing_to_play(view: View) -> bool:
    """Say whether a seat can only pass or rearrange its table, outside a fight of its own."""
    own_fight = view.combat and not view.combat.outcome and view.seat in view.combat.seats
    idle = (a.Pass,) if own_fight else (a.Pass, a.Equip, *_HOUSEKEEPING)
    can_pass = any(isinstance(action, a.Pass) for action in view.legal_actions)
    return can_pass and all(isinstance(action, idle) for action in view.legal_actions)


def submenu(screen: Screen, entries: Sequence[Entry]) -> a.Action | None:
    """Offer some entries, and the way back."""
    at = screen.choose_or_back([entry.label for entry in entries])
    return None if at is None else entries[at].pick()


def _plain(screen: Screen, action: a.Action) -> Entry:
    return Entry(describe(screen.view, action, screen.lang), lambda: action)


def _folded(screen: Screen, label: Text, forms: Sequence[a.Action]) -> Entry:
    entries = [_plain(screen, form) for form in forms]
    return Entry(screen.words(label), partial(submenu, screen, entries))


def _aimed(screen: Screen, card: str, forms: Sequence[a.Action]) -> a.Action | None:
    screen.show(drawing.card_line(screen, card))
    return submenu(screen, [_plain(screen, form) for form in forms])


def _charity(screen: Screen, gifts: Sequence[a.Give]) -> a.Action | None:
    """Ask for the card, and then for whom, if more than one may have it."""
    entries = []
    for card in dict.fromkeys(gift.card for gift in gifts):
        forms = [gift for gift in gifts if gift.card == card]
        if len(forms) > 1:
            entries.append(Entry(f"{screen.name(card)}…", partial(_aimed, screen, card, forms)))
        else:
            entries.append(_plain(screen, forms[0]))
    return submenu(screen, entries)


def main_entries(screen: Screen, seat: int) -> list[Entry]:
    """Return what a seat is likely to want, in the engine's order."""
    groups: dict[object, list[a.Action]] = {}
    for action in screen.view.legal_actions:
        if isinstance(action, a.Play):
            groups.setdefault((type(action), action.card), []).append(action)
        elif isinstance(action, a.Sell | a.AskHelp | a.Give):
            groups.setdefault(type(action), []).append(action)
        elif not isinstance(action, _HOUSEKEEPING):
            groups[action] = [action]
    return [_entry(screen, seat, forms) for forms in groups.values()]


def _entry(screen: Screen, seat: int, forms: Sequence[a.Action]) -> Entry:
    match forms[0]:
        case a.Sell():
            return Entry(screen.words(say("Sell items…")), partial(deals.sale, screen, seat))
        case a.AskHelp():
            return Entry(screen.words(say("Ask for help…")), partial(deals.plea, screen, seat))
        case a.Play(card=card) if len(forms) > 1:
            label = screen.words(say("Play {card}…", card=card))
            return Entry(label, partial(_aimed, screen, card, forms))
        case a.Give():
            label = screen.words(say("Get rid of a card, as your hand is too big…"))
            gifts = [form for form in forms if isinstance(form, a.Give)]
            return Entry(label, partial(_charity, screen, gifts))
    return _plain(screen, forms[0])


def rare_entries(screen: Screen, seat: int) -> list[Entry]:
    """Return the moves that would crowd the main menu: deals, unequipping and discarding."""
    entries = [
        Entry(screen.words(say("Offer a trade…")), partial(deals.trade, screen, seat)),
        Entry(screen.words(say("Sell items…")), partial(deals.sale, screen, seat)),
    ]
    if forms := [x for x in screen.view.legal_actions if isinstance(x, a.Unequip | a.Discard)]:
        entries.append(_folded(screen, say("Unequip or discard a card…"), forms))
    return entries
