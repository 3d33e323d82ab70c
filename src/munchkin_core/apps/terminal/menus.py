"""A seat's choices as a short menu. The variants of one move share an entry."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from rich.text import Text as Styled

from munchkin_core import actions as a
from munchkin_core.apps.terminal import asking, deals, drawing
from munchkin_core.apps.terminal.terminal import Terminal
from munchkin_core.extend import Text, say
from munchkin_core.host import Choice, Swap

DEFAULT_ACTIONS: Final = (a.Pass, a.KickDoor, a.LootRoom, a.EndTurn, a.RunAway)
"""The actions that pressing Enter alone may play."""

Moves = Sequence[a.Action] | None
"""The actions to play, in order. If there are none, the main menu is shown again."""


class Entry(NamedTuple):
    """A line of a menu, and what choosing it does."""

    label: str | Styled
    pick: Callable[[], Moves]


def submenu(term: Terminal, question: Text | str, entries: Sequence[Entry]) -> Moves:
    """Show a menu that the player can go back from."""
    at = asking.choose_or_back(term, question, [entry.label for entry in entries])
    return None if at is None else entries[at].pick()


def _opener(term: Terminal, title: Text, entries: Sequence[Entry]) -> Entry:
    return Entry(term.words(title), partial(submenu, term, title, entries))


def _choice_entry(term: Terminal, choice: Choice) -> Entry:
    """Return a choice's entry. A harmful one must be confirmed, unless all are harmful."""
    entry = Entry(choice.label, lambda: [choice.action])
    if not choice.harmful or all(other.harmful for other in term.screen.choices):
        return entry
    confirm = partial(submenu, term, say("This would harm you. Are you sure?"), [entry])
    return Entry(Styled.assemble(choice.label, (" (!)", "bold red")), confirm)


def _card_entry(term: Terminal, title: str, variants: Sequence[Choice]) -> Entry:
    """Return one entry for all the targets of a card. Its submenu shows the card's text."""
    entries = [_choice_entry(term, variant) for variant in variants]

    def pick() -> Moves:
        term.remark = drawing.cards(term, [str(variants[0].card)])
        return submenu(term, title, entries)

    return Entry(title, pick) if len(entries) > 1 else entries[0]


def _charity(term: Terminal, gifts: Sequence[Choice]) -> Entry:
    """Ask which card to give away, and then to whom, if several players may receive it."""
    entries = [
        _card_entry(term, f"{term.face(card).name}…", [one for one in gifts if one.card == card])
        for card in dict.fromkeys(str(gift.card) for gift in gifts)
    ]
    return _opener(term, say("Get rid of a card, as your hand is too big…"), entries)


def _gain(term: Terminal, card: str, swap: Swap) -> int:
    old = [action.card for action in swap.actions if isinstance(action, a.Unequip)]
    return drawing.bonus_of(term, card) - sum(drawing.bonus_of(term, item) for item in old)


def _swaps(term: Terminal, *, only_better: bool) -> list[Entry]:
    return [
        Entry(f"{swap.label} ({gain:+})", partial(list, swap.actions))
        for card, swap in term.screen.swaps.items()
        if (gain := _gain(term, card, swap)) > 0 or not only_better
    ]


def _sale(term: Terminal, seat: int) -> list[Entry]:
    terms = term.screen.sale
    label = term.words(say("Sell items…"))
    return [Entry(label, partial(deals.sale, term, seat, terms))] if terms else []


def main_entries(term: Terminal, seat: int) -> list[Entry]:
    """Return the entries for a seat's common choices, and for swaps to a higher bonus."""
    groups: dict[object, list[Choice]] = {}
    for choice in term.screen.choices:
        if isinstance(choice.action, a.Sell | a.AskHelp | a.Give):
            groups.setdefault(type(choice.action), []).append(choice)
        elif not choice.minor:
            key = choice.card if isinstance(choice.action, a.Play) else choice.key
            groups.setdefault(key, []).append(choice)
    entries = []
    for variants in groups.values():
        match variants[0].action:
            case a.Sell():
                entries += _sale(term, seat)
            case a.AskHelp() if terms := term.screen.help:
                dialog = partial(deals.help_request, term, seat, terms)
                entries.append(Entry(term.words(say("Ask for help…")), dialog))
            case a.Give():
                entries.append(_charity(term, variants))
            case a.Play(card=card):
                title = term.words(say("Play {card}…", card=card))
                entries.append(_card_entry(term, title, variants))
            case _:
                entries.append(_choice_entry(term, variants[0]))
    return entries + _swaps(term, only_better=True)


def rare_entries(term: Terminal, seat: int) -> list[Entry]:
    """Return the moves that would crowd the main menu: deals, swaps, unequipping and discarding."""
    screen, entries = term.screen, []
    if screen.trade:
        dialog = partial(deals.trade, term, seat, screen.trade)
        entries.append(Entry(term.words(say("Offer a trade…")), dialog))
    entries += _sale(term, seat)
    if swaps := _swaps(term, only_better=False):
        entries.append(_opener(term, say("Swap items…"), swaps))
    if minor := [c for c in screen.choices if c.minor and not isinstance(c.action, a.OfferTrade)]:
        variants = [_choice_entry(term, choice) for choice in minor]
        entries.append(_opener(term, say("Unequip or discard a card…"), variants))
    return entries
