"""Death: dying, and looting the body.

The dead come back, and get their new hand, in ``turn_order.Beginning``.
"""

from collections.abc import Sequence
from typing import Final

from attrs import frozen

from munchkin_core.model.effect import Pick
from munchkin_core.model.events import Died, Revealed
from munchkin_core.model.pieces import ALL
from munchkin_core.model.roles import CardId
from munchkin_core.model.scope import Scope
from munchkin_core.model.steps import Announced
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Option, Step, Zone
from munchkin_core.model.words import Text, say
from munchkin_core.queries.loadout import attachments_of
from munchkin_core.queries.seats import rivals
from munchkin_core.rules.decks import ClearAway, take

_MOST_ROLLS: Final = 20


def die(ctx: Context, scope: Scope) -> None:
    """Kill a player, unless they have something to use instead."""
    ctx.announce(scope, Dying())


def _ranked(ctx: Context, scores: dict[int, int], rolls: int = 0) -> list[int]:
    """Order seats by score, highest first. Tied seats roll the die until the tie is broken.

    Cards can make every roll the same, so in the end the lower seat goes first.
    """
    order = []
    for score in sorted(set(scores.values()), reverse=True):
        tied = [seat for seat in scores if scores[seat] == score]
        if len(tied) > 1 and rolls < _MOST_ROLLS:
            tied = _ranked(ctx, {seat: ctx.roll(seat) for seat in tied}, rolls + 1)
        order += tied
    return order


@frozen
class Dying(Announced):
    """A player dies: their cards are laid out, except those that survive, and looted."""

    step = Step.DEATH

    def run(self, ctx: Context, scope: Scope) -> None:
        seat, traits = scope.seat, ctx.rulebook.traits
        ctx.emit(Died(seat))
        player = ctx.players[seat]
        surviving = [card for card in player.in_play if traits[card].survives_death]
        kept = {*surviving, *attachments_of(player.attached, surviving)}
        held = (*dict(player.attached), *player.in_play, *player.hand)
        cards = tuple(card for card in held if card not in kept)
        ctx.update(seat, carried=())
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
        to_you = say("Take one card that {other} left.", other=scope.other)
        return say(
            "{seat} takes one card that {other} left.",
            seat=scope.seat, other=scope.other, to_you=to_you,
        )  # fmt: skip
