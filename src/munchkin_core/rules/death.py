"""Death: dying, and looting the body.

The dead come back, and get their new hand, in ``turn.begin_turn``.
"""

from collections.abc import Sequence

from attrs import frozen

from munchkin_core.model.effect import Effect, Pick
from munchkin_core.model.events import Died, Revealed
from munchkin_core.model.pieces import ALL
from munchkin_core.model.roles import CardId
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Option, Timing, Zone
from munchkin_core.model.words import Text, say
from munchkin_core.queries.seats import rivals
from munchkin_core.rules.answers import Respond
from munchkin_core.rules.decks import ClearAway, take


def threaten(ctx: Context, scope: Scope) -> None:
    """Kill a player, unless they have something to use instead."""
    ctx.then(scope, Respond(Timing.BEFORE_DEATH), Dying())


def _ranked(ctx: Context, scores: dict[int, int]) -> list[int]:
    """Order seats by score, highest first. Tied seats roll the die until the tie is broken."""
    order = []
    for score in sorted(set(scores.values()), reverse=True):
        tied = [seat for seat in scores if scores[seat] == score]
        order += tied if len(tied) == 1 else _ranked(ctx, {seat: ctx.roll(seat) for seat in tied})
    return order


@frozen
class Dying(Effect):
    """A player dies: their cards are laid out, except those that survive, and looted."""

    preventable = True

    def run(self, ctx: Context, scope: Scope) -> None:
        seat, traits = scope.seat, ctx.rulebook.traits
        ctx.emit(Died(seat))
        player = ctx.players[seat]
        cards = (
            *(card for card, _ in player.attached),
            *(card for card in player.in_play if not traits[card].survives_death),
            *player.hand,
        )
        for card in cards:
            ctx.move(card, Zone.ASIDE)
        ctx.update(seat, alive=False, owed_deal=True)
        if cards:
            ctx.emit(Revealed(seat, cards))
            levels = {rival: ctx.players[rival].level for rival in sorted(rivals(ctx, seat))}
            for looter in _ranked(ctx, levels):
                ctx.then(Scope(looter, scope.card, seat), LootBody(cards))
            ctx.then(scope, ClearAway(cards))


@frozen
class LootBody(Pick):
    """Take one of a dead player's cards."""

    public = ALL
    kind = "loot_body"
    cards: tuple[CardId, ...]

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return [card for card in self.cards if card in table.aside]

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        take(ctx, scope.seat, [str(option)])

    def prompt(self, scope: Scope) -> Text:
        return say("{seat} takes one card that {other} left.", seat=scope.seat, other=scope.other)
