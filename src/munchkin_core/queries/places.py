"""Where cards lie: the piles, who holds a card, and what it is attached to."""

from typing import Final

from munchkin_core.model.state import Link, Pile
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Deck

_NO_PILE: Final = Pile()


def pile_of(table: Table, deck: str) -> Pile:
    """Return one of the two decks, or a pile that a set declares."""
    if deck == Deck.DOORS:
        return table.doors
    return table.treasures if deck == Deck.TREASURES else dict(table.piles).get(deck, _NO_PILE)


def is_face_up(table: Table, deck: str) -> bool:
    """Return whether everyone sees the cards of a draw pile."""
    return deck in table.rulebook.piles and table.rulebook.piles[deck].face_up


def table_holder(table: Table, card: str) -> int | None:
    """Return the seat on whose table a card lies, attached or not."""
    for seat, player in enumerate(table.players):
        if card in player.in_play or (player.attached and card in dict(player.attached)):
            return seat
    return None


def hidden_holder(table: Table, card: str) -> int | None:
    """Return the seat that has a card in its hand, or is looking at it."""
    holders = (seat for seat, p in enumerate(table.players) if card in p.hand or card in p.peek)
    return next(holders, None)


def attachments(table: Table) -> list[Link]:
    """Return every pair of a card and the card that it is attached to."""
    links = [link for player in table.players for link in player.attached]
    return [*links, *table.attached, *(table.combat.enhancers if table.combat else ())]


def all_links(table: Table) -> list[Link]:
    """Return the ``attachments``, and every pair of an item and the card that carries it."""
    return [*attachments(table), *(link for player in table.players for link in player.carried)]


def could_hold(table: Table, seat: int, card: str) -> bool:
    """Return whether a card may be in a player's hand, as far as everyone can tell."""
    traits, player = table.rulebook.traits, table.players[seat]
    deck = traits[card].deck
    if not any(traits[held].deck == deck for held in (*player.hand, *player.peek)):
        return False
    pile = pile_of(table, deck)
    seen = (pile.discard, table.aside, table.shared, table.out, table.combat and table.combat.cards)
    if any(cards and card in cards for cards in (*seen, is_face_up(table, deck) and pile.draw)):
        return False
    return table_holder(table, card) is None
