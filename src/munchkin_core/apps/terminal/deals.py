"""Dialogs that build any sale, trade or request for help, within the terms on the screen.

Each returns the action, or nothing if the player drops it. Each may raise ``IllegalAction``.
"""

from collections.abc import Mapping, Sequence

from munchkin_core.actions import Action, AskHelp, OfferTrade, Sell
from munchkin_core.apps.terminal import asking, drawing
from munchkin_core.apps.terminal.terminal import Terminal
from munchkin_core.extend import Text, mark, say
from munchkin_core.host import HelpTerms, SaleTerms, TradeTerms, preview


def _items(
    term: Terminal, question: Text, items: Sequence[str], prices: Mapping[str, int] | None = None
) -> tuple[str, ...]:
    if not items:
        return ()
    labels = []
    for card in items:
        if any(card in player.equipped for player in term.view.players):
            template = mark("{card} {bonus:+}, {gold} gold, equipped")
        else:
            template = mark("{card} {bonus:+}, {gold} gold")
        parts = (card, *term.screen.attachments.get(card, ()))
        gold = prices[card] if prices else sum(term.face(part).gold for part in parts)
        label = say(template, card=card, bonus=drawing.bonus_of(term, card), gold=gold)
        labels.append(term.words(label))
    return tuple(items[at] for at in asking.choose_several(term, question, labels))


def _label(term: Terminal, action: Action) -> str:
    return " — ".join(preview(term.view, action, term.lang).splitlines())


def confirmed(term: Terminal, action: Action) -> list[Action]:
    """Show an action with its result, and return it if the player confirms it."""
    at = asking.choose_or_back(term, say("Are you sure?"), [_label(term, action)])
    return [] if at is None else [action]


def _nothing_picked(term: Terminal) -> list[Action]:
    term.remark = term.wrap(say("No items are picked."), "yellow")
    return []


def sale(term: Terminal, seat: int, terms: SaleTerms) -> list[Action]:
    """Ask what to sell, starting from the sale that the engine suggests."""
    question = say("Which items do you sell? A level costs {gold} gold.", gold=terms.level_price)
    if listed := [one.action for one in term.screen.choices if isinstance(one.action, Sell)]:
        labels = [*(_label(term, one) for one in listed), term.words(say("Sell other items…"))]
        if (at := asking.choose_or_back(term, question, labels)) != len(listed):
            return [] if at is None else [listed[at]]
    cards = _items(term, question, [*terms.prices], terms.prices)
    return confirmed(term, Sell(seat, cards)) if cards else _nothing_picked(term)


def trade(term: Terminal, seat: int, terms: TradeTerms) -> list[Action]:
    """Ask whom to trade with, and which items to give and to take."""
    names = [term.view.players[partner.seat].name for partner in terms.partners]
    if (at := asking.choose_or_back(term, say("Who do you trade with?"), names)) is None:
        return []
    give = _items(term, say("Which items do you give?"), terms.items)
    take = _items(term, say("Which items do you want?"), terms.partners[at].items)
    offer = OfferTrade(seat, terms.partners[at].seat, give, take)
    return confirmed(term, offer) if give or take else _nothing_picked(term)


def help_request(term: Terminal, seat: int, terms: HelpTerms) -> list[Action]:
    """Ask which player should help, and on what terms."""
    template = mark("{other}: the score would be {players} to {monsters}")
    labels = [
        term.words(say(template, other=one.seat, players=one.players, monsters=one.monsters))
        for one in terms.helpers
    ]
    if (at := asking.choose_or_back(term, say("Who do you ask for help?"), labels)) is None:
        return []
    treasures, picks_first = 0, False
    if most := terms.most_treasures:
        question = say(
            "How many treasures does the helper get, from 0 to {most}? Enter means 0.", most=most
        )
        treasures = asking.number(term, question, most)
    if treasures:
        order = [term.words(say("You pick first.")), term.words(say("The helper picks first."))]
        picks_first = asking.choose(term, say("Who picks first?"), order, default=True) == 1
    items = _items(term, say("Which items do you give?"), terms.items)
    return confirmed(term, AskHelp(seat, terms.helpers[at].seat, treasures, items, picks_first))
