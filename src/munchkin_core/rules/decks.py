"""The decks: dealing, drawing, taking and discarding cards."""

from collections.abc import Sequence
from typing import Final

from attrs import frozen

from munchkin_core.model.effect import Effect
from munchkin_core.model.events import Discarded, Drew, Gave, Took
from munchkin_core.model.pieces import ALL
from munchkin_core.model.roles import CardId
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context
from munchkin_core.model.terms import Deck, Zone

_DEAL: Final = 4


def draw_face_down(ctx: Context, seat: int, deck: Deck, count: int, to: Zone = Zone.HAND) -> None:
    """Have a player draw ``count`` cards, or fewer if the deck runs out."""
    if cards := ctx.draw(deck, count):
        for card in cards:
            ctx.move(card, to, seat)
        ctx.emit(Drew(seat, deck, len(cards), cards))


def deal(ctx: Context, seat: int) -> None:
    """Give a player a starting hand."""
    count = ctx.options.deal
    if count is None:
        count = max((s.deal for s in ctx.rulebook.sets if s.deal is not None), default=_DEAL)
    for deck in Deck:
        draw_face_down(ctx, seat, deck, count)


def take(ctx: Context, seat: int, cards: Sequence[str]) -> None:
    """Move face-up cards to a player's hand."""
    for card in cards:
        ctx.move(card, Zone.HAND, seat)
    if cards and ctx.players[seat].alive:
        ctx.emit(Took(seat, tuple(cards)))


def hand_over(ctx: Context, seat: int, to: int, card: str) -> None:
    """Move a card face down from one hand to another."""
    ctx.move(card, Zone.HAND, to)
    ctx.emit(Gave(seat, to, ctx.rulebook.traits[card].deck, card))


def discard(ctx: Context, seat: int, cards: Sequence[str]) -> None:
    """Discard a player's cards, face up."""
    for card in cards:
        ctx.move(card, Zone.DISCARD)
    if cards:
        ctx.emit(Discarded(seat, tuple(cards)))


@frozen
class ClearAway(Effect):
    """Discard those of the cards that still lie aside."""

    public = ALL
    always = True
    cards: tuple[CardId, ...]

    def run(self, ctx: Context, scope: Scope) -> None:
        for card in self.cards:
            if card in ctx.aside:
                ctx.move(card, Zone.DISCARD)
