"""Putting cards down, equipping, and discarding at will."""

from collections.abc import Iterable
from typing import Final

from munchkin_core.model.actions import Action, Discard, Equip, Unequip
from munchkin_core.model.copying import reused
from munchkin_core.model.table import Context, Scope, Table
from munchkin_core.model.terms import SETUP, Zone
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.rules.decks import discard
from munchkin_core.rules.kit import Kit, kit_of
from munchkin_core.rules.limits import (
    Replace,
    counted,
    equip,
    equip_if_possible,
    room_refusal,
    unequip,
    wear_refusal,
)
from munchkin_core.rules.move import ALWAYS, IN_FIGHT, Move, for_each, not_held
from munchkin_core.rules.seats import fighting

_equip = reused(Equip)

_NOT_NOW: Final = refuse(
    "not_your_turn", "That is put down on your own turn, or when you have just received it."
)


def turn_refusal(table: Table, seat: int, card: str) -> Refusal | None:
    """Refuse to put a card down outside character creation, one's own turn, and its receipt."""
    if seat == table.turn or table.phase is SETUP or card in table.players[seat].received:
        return None
    return _NOT_NOW


def put_down_refusal(table: Table, seat: int, card: str) -> Refusal | None:
    """Refuse to put down an item or an attachment at the wrong time."""
    return IN_FIGHT if fighting(table, seat) else turn_refusal(table, seat, card)


def put_down(ctx: Context, seat: int, card: str) -> None:
    """Put a card on a player's table: equipped if it can be, in another's place if it must be."""
    book = ctx.rulebook
    limit = book.traits[card].limit
    if limit and limit.replaces and (old := counted(ctx, seat, limit)):
        same = [held for held in old if book.definitions[held] is book.definitions[card]]
        if same or room_refusal(ctx, seat, [card]):
            return ctx.then(Scope(seat, card), Replace(tuple(same or old)))
    ctx.move(card, Zone.TABLE, seat)
    return equip_if_possible(ctx, seat, card)


def attach(ctx: Context, seat: int, card: str, item: str) -> None:
    """Put an attachment on an item, for good."""
    ctx.move(card, Zone.TABLE, seat)
    player = ctx.players[seat]
    in_play = tuple(held for held in player.in_play if held != card)
    ctx.update(seat, in_play=in_play, attached=(*player.attached, (card, item)))


def _equip_refusal(table: Table, action: Equip) -> Refusal | None:
    player = table.players[action.seat]
    if action.card not in player.in_play:
        return not_held(action.card)
    if action.card in player.equipped:
        return refuse("already_equipped", "{card} is already equipped.", card=action.card)
    return wear_refusal(table, action.seat, action.card)


def _equips(table: Table, seat: int, kit: Kit) -> Iterable[Action]:
    equips = []
    for card in kit.spare:
        if not wear_refusal(table, seat, card):
            equips.append(_equip(seat, card))
    return equips


def _unequip_refusal(table: Table, action: Unequip) -> Refusal | None:
    if action.card not in table.players[action.seat].equipped:
        return refuse("not_equipped", "You do not have {card} equipped.", card=action.card)
    if action.card not in kit_of(table, action.seat).removable:
        return refuse("always_equipped", "{card} cannot be unequipped.", card=action.card)
    return None


def _discard_refusal(table: Table, action: Discard) -> Refusal | None:
    if action.card in kit_of(table, action.seat).discardable:
        return None
    player = table.players[action.seat]
    if action.card in (*player.hand, *player.in_play, *(card for card, _ in player.attached)):
        return refuse("cannot_discard", "{card} cannot be discarded at will.", card=action.card)
    return not_held(action.card)


MOVES: Final = (
    Move(
        Equip,
        _equip_refusal,
        lambda ctx, action: equip(ctx, action.seat, action.card),
        _equips,
        needs="spare",
        phases=ALWAYS,
        onlookers=True,
        quiet=True,
    ),
    Move(
        Unequip,
        _unequip_refusal,
        lambda ctx, action: unequip(ctx, action.seat, action.card),
        lambda table, seat, kit: for_each(Unequip, seat, kit.removable),
        needs="removable",
        phases=ALWAYS,
        onlookers=True,
        quiet=True,
    ),
    Move(
        Discard,
        _discard_refusal,
        lambda ctx, action: discard(ctx, action.seat, [action.card]),
        lambda table, seat, kit: for_each(Discard, seat, kit.discardable),
        needs="discardable",
        phases=ALWAYS,
    ),
)
