"""Attachments: a card lies on another card in play, counts with it, and goes where it goes."""

from munchkin_core.model.building import evolve
from munchkin_core.model.table import Context
from munchkin_core.model.terms import Zone
from munchkin_core.queries.loadout import attachments_of
from munchkin_core.queries.monsters import fight_of, original
from munchkin_core.queries.places import all_links, table_holder


def attach(ctx: Context, card: str, host: str, *, carried: bool = False) -> None:
    """Attach a card to one on a table, a monster in the fight, or a shared card.

    Nothing happens if the host is not in play, or is itself attached to the card.
    """
    if host == card or host in attachments_of(all_links(ctx), [card]):
        return
    if (seat := table_holder(ctx, host)) is not None:
        (_carry if carried else _attach_on_table)(ctx, seat, card, host)
    elif carried:
        return
    elif ctx.combat and host in ctx.combat.monsters:
        ctx.move(card, Zone.FIGHT)
        fight = fight_of(ctx)
        enhancers = (*fight.enhancers, (card, original(fight, host)))
        ctx.revise(combat=evolve(fight, enhancers=enhancers))
    elif host in ctx.shared:
        ctx.move(card, Zone.SHARED)
        ctx.revise(attached=(*ctx.attached, (card, host)))


def _attach_on_table(ctx: Context, seat: int, card: str, host: str) -> None:
    ctx.move(card, Zone.TABLE, seat)
    player = ctx.players[seat]
    if card in player.in_play:
        ctx.update(
            seat,
            in_play=tuple(held for held in player.in_play if held != card),
            attached=(*player.attached, (card, host)),
        )


def _carry(ctx: Context, seat: int, item: str, carrier: str) -> None:
    """Make an item the one that a card carries, in place of any other."""
    if item not in ctx.players[seat].in_play:
        ctx.move(item, Zone.TABLE, seat)
    player = ctx.players[seat]
    if item in player.in_play:
        others = (link for link in player.carried if link[0] != item and link[1] != carrier)
        ctx.update(seat, carried=(*others, (item, carrier)))
