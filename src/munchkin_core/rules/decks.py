"""The decks: dealing, drawing, taking and discarding cards."""

from collections.abc import Sequence
from typing import Final

from attrs import field, frozen

from munchkin_core.model.effect import Effect
from munchkin_core.model.events import Discarded, Drew, Gave, Revealed, Took
from munchkin_core.model.pieces import ALL
from munchkin_core.model.roles import CardId
from munchkin_core.model.scope import Scope
from munchkin_core.model.steps import Announced
from munchkin_core.model.table import Context
from munchkin_core.model.terms import Deck, Step, Zone
from munchkin_core.queries.places import pile_of

_DEAL: Final = 4


@frozen
class Drawing(Announced):
    """A draw of ``count`` cards, or of fewer if the deck runs out. They go to ``zone``."""

    number_field = "count"
    deck: Deck | str
    count: int
    zone: Zone = field(default=Zone.HAND, kw_only=True)
    face_up: bool = field(default=False, kw_only=True)
    from_discards: bool = field(default=False, kw_only=True)
    """Whether the first card is the top discard, if there is one."""

    @property
    def step(self) -> Step:  # type: ignore[override]
        return Step.DRAW_FACE_UP if self.face_up else Step.DRAW

    def draw(self, ctx: Context) -> tuple[str, ...]:
        """Set the cards aside, and return them."""
        taken = pile_of(ctx, self.deck).discard[-1:] if self.from_discards and self.count else ()
        for card in taken:
            ctx.move(card, Zone.ASIDE)
        return taken + ctx.draw(self.deck, self.count - len(taken))

    def run(self, ctx: Context, scope: Scope) -> None:
        if cards := self.draw(ctx):
            for card in cards:
                ctx.move(card, self.zone, scope.seat)
            if self.face_up:
                ctx.emit((Took if self.zone is Zone.HAND else Revealed)(scope.seat, cards))
            else:
                ctx.emit(Drew(scope.seat, self.deck, len(cards), cards))


def draw_for(
    ctx: Context,
    scope: Scope,
    deck: Deck | str,
    count: int,
    zone: Zone = Zone.HAND,
    *,
    face_up: bool = False,
) -> None:
    """Announce a draw by the scope's player."""
    if count > 0:
        ctx.announce(scope, Drawing(deck, count, zone=Zone(zone), face_up=face_up))


def deal(ctx: Context, seat: int) -> None:
    """Give a player a starting hand."""
    count = ctx.options.deal
    if count is None:
        count = max((s.deal for s in ctx.rulebook.sets if s.deal is not None), default=_DEAL)
    for deck in Deck:
        Drawing(deck, count).run(ctx, Scope(seat))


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
    """Discard a player's cards, face up, with the items that those carry."""
    carried = [item for item, by in ctx.players[seat].carried if by in cards and item not in cards]
    cards = [*carried, *cards]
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
