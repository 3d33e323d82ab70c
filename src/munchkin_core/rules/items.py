"""Items: who can use one, equipping, and moving items between players."""

from collections.abc import Sequence
from typing import Final

from munchkin_core.model.actions import Equip, Unequip
from munchkin_core.model.card import Gear
from munchkin_core.model.events import Equipped, Handed, Unequipped
from munchkin_core.model.locality import is_local
from munchkin_core.model.move import ANY_PHASE, Move
from munchkin_core.model.nouns import noun
from munchkin_core.model.refusals import not_held, repeated
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Sex, Zone
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.model.work import spend
from munchkin_core.queries.capacity import capacity, load_of
from munchkin_core.queries.loadout import has_identity, loadout_of, slot_limit, spare_items
from munchkin_core.queries.seats import fighting


def items_refusal(table: Table, cards: Sequence[str], held: Sequence[str]) -> Refusal | None:
    """Refuse a list of cards unless they are different items, all of them among ``held``."""
    for card in cards:
        if card not in held:
            return not_held(card)
        if table.rulebook.traits[card].gear is None:
            return refuse("not_an_item", "{card} is not an item.", card=card)
    return repeated(cards)


def use_refusal(table: Table, seat: int, card: str, gear: Gear) -> Refusal | None:
    """Refuse an item that a player's identities, sex or other cards do not let them use."""
    if gear.requires:
        spend(0 if is_local(gear.requires) else 1, card)
        if refusal := gear.requires.refuse_unless_met(table, Scope(seat, card)):
            return refusal
    if not (gear.for_class or gear.not_class or gear.sex):
        return None
    if card in loadout_of(table, seat).cheated:
        return None
    if gear.for_class and not has_identity(table, seat, gear.for_class):
        return refuse(
            "cannot_use", "{item} is only for {who}.", item=card, who=noun(card=gear.for_class)
        )
    if gear.not_class and has_identity(table, seat, gear.not_class, drawback=True):
        return refuse(
            "cannot_use", "{item} is not for {who}.", item=card, who=noun(card=gear.not_class)
        )
    if gear.sex and gear.sex is not table.players[seat].sex:
        if gear.sex is Sex.MALE:
            return refuse("cannot_use", "{card} is only for men.", card=card)
        return refuse("cannot_use", "{card} is only for women.", card=card)
    return None


def wear_refusal(table: Table, seat: int, card: str) -> Refusal | None:
    """Refuse to equip a carried item that the player cannot use, or whose slot is full."""
    gear = table.rulebook.traits[card].gear
    if gear is None or not gear.wearable:
        return refuse("cannot_use", "{card} is not something to equip.", card=card)
    if refusal := use_refusal(table, seat, card, gear):
        return refusal
    if gear.slot is None or gear.stacks or card in loadout_of(table, seat).cheated:
        return None
    limit, weight = slot_limit(table.rulebook, gear.slot)
    worn = load_of(table, seat, limit)
    if worn.weight + weight <= capacity(table, seat, limit):
        return None
    if worn.cards:
        return refuse(
            "slot_taken", "There is no room for {card}; first unequip {item}.",
            card=card, item=worn.cards[0],
        )  # fmt: skip
    return refuse("slot_taken", "You have nowhere to wear or hold {card}.", card=card)


def equip_if_possible(ctx: Context, seat: int, card: str) -> None:
    """Equip an item that has just come to a table, if it can be."""
    player = ctx.players[seat]
    if card in player.in_play and card not in player.equipped and not wear_refusal(ctx, seat, card):
        equip(ctx, seat, card)


def equip(ctx: Context, seat: int, card: str) -> None:
    """Put an item on. ``equipped`` keeps the same order as ``in_play``."""
    player = ctx.players[seat]
    worn = {card, *player.equipped}
    ctx.update(seat, equipped=tuple([held for held in player.in_play if held in worn]))
    ctx.emit(Equipped(seat, card))


def unequip(ctx: Context, seat: int, card: str) -> None:
    """Take an item off."""
    ctx.update(seat, equipped=tuple([c for c in ctx.players[seat].equipped if c != card]))
    ctx.emit(Unequipped(seat, card))


def transfer(ctx: Context, seat: int, to: int, cards: Sequence[str]) -> None:
    """Move items to another player's table. They are equipped, unless that player is fighting."""
    for card in cards:
        if card not in ctx.players[to].in_play:
            ctx.move(card, Zone.TABLE, to)
    if cards:
        ctx.emit(Handed(seat, to, tuple(cards)))
    for card in () if fighting(ctx, to) else cards:
        equip_if_possible(ctx, to, card)


def _equip_refusal(table: Table, action: Equip) -> Refusal | None:
    player = table.players[action.seat]
    if action.card not in player.in_play:
        return not_held(action.card)
    if action.card in player.equipped:
        return refuse("already_equipped", "{card} is already equipped.", card=action.card)
    return wear_refusal(table, action.seat, action.card)


EQUIP: Final = Move(
    action=Equip,
    candidates=lambda table, seat: [Equip(seat, card) for card in spare_items(table, seat)],
    refusal=_equip_refusal,
    perform=lambda ctx, action: equip(ctx, action.seat, action.card),
    phases=ANY_PHASE,
    not_while_fighting=True,
    changes_fight=False,
)


def _unequip_refusal(table: Table, action: Unequip) -> Refusal | None:
    if action.card not in table.players[action.seat].equipped:
        return refuse("not_equipped", "You do not have {card} equipped.", card=action.card)
    return None


UNEQUIP: Final = Move(
    action=Unequip,
    candidates=lambda table, seat: [Unequip(seat, card) for card in table.players[seat].equipped],
    refusal=_unequip_refusal,
    perform=lambda ctx, action: unequip(ctx, action.seat, action.card),
    phases=ANY_PHASE,
    not_while_fighting=True,
    changes_fight=False,
)
