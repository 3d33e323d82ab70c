"""Characters: their sex, a set's own stats, and the rules that a card leaves on them for a time."""

from collections.abc import Sequence
from typing import Literal

from munchkin_core.model.building import evolve
from munchkin_core.model.card_events import StatChanged
from munchkin_core.model.events import SexChanged
from munchkin_core.model.rule import Modifier
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import Lasting
from munchkin_core.model.table import Context
from munchkin_core.model.terms import Kind, Sex, Zone
from munchkin_core.queries.monsters import open_fight
from munchkin_core.queries.rules_in_force import own_stat
from munchkin_core.queries.seats import fighting
from munchkin_core.rules.traps import discard_if_spent


def change_sex(ctx: Context, seat: int) -> None:
    """Give a character the other sex."""
    sex = Sex.FEMALE if ctx.players[seat].sex is Sex.MALE else Sex.MALE
    ctx.update(seat, sex=sex)
    ctx.emit(SexChanged(seat, sex))


def change_stat(ctx: Context, seat: int, stat: str, by: int) -> None:
    """Change one of a set's own stats for the rest of the game, never to below 0."""
    if by := max(by, -own_stat(ctx, seat, stat)):
        counters = dict(ctx.players[seat].counters)
        counters[stat] = counters.get(stat, 0) + by
        ctx.update(seat, counters=tuple(sorted(counters.items())))
        ctx.emit(StatChanged(seat, stat, by, own_stat(ctx, seat, stat)))


def grant(
    ctx: Context, scope: Scope, rules: Sequence[Modifier], span: Literal["this", "next", "turn"]
) -> None:
    """Leave rules on a player. A Trap that waits for their next fight lies on their table."""
    seat, card = scope.seat, scope.card
    left = Lasting(card, tuple(rules), span)
    if span == "this" and not fighting(ctx, seat):
        return
    if span == "next":
        if card in ctx.aside and ctx.rulebook.traits[card].kind is Kind.TRAP:
            ctx.move(card, Zone.TABLE, seat)
        if fighting(ctx, seat) and not open_fight(ctx):
            left = evolve(left, span="later")
    ctx.update(seat, lasting=(*ctx.players[seat].lasting, left))


def expire(ctx: Context, seat: int, spans: tuple[str, ...]) -> None:
    """Drop the rules that were left on a player for a fight or a turn that is over."""
    lasting = ctx.players[seat].lasting
    if lasting:
        kept = (left for left in lasting if left.span not in spans)
        now_next = (evolve(left, span="next") if left.span == "later" else left for left in kept)
        ctx.update(seat, lasting=tuple(now_next))
    for left in lasting:
        discard_if_spent(ctx, seat, left.card)
