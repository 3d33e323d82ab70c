"""Limits on what a player may have and wear, and the one place that restores them."""

from collections.abc import Sequence
from typing import Final, cast

from attrs import frozen

from munchkin_core.model.card import BIG, Gear, Limit
from munchkin_core.model.copying import reused
from munchkin_core.model.effect import Pick
from munchkin_core.model.events import Equipped, Handed, Unequipped
from munchkin_core.model.pieces import ALL
from munchkin_core.model.table import Context, Scope, Table
from munchkin_core.model.terms import Option, Sex, Zone
from munchkin_core.model.words import Refusal, Text, refuse, say
from munchkin_core.rules.decks import discard
from munchkin_core.rules.kit import ROOM, kit_of
from munchkin_core.rules.move import unmet
from munchkin_core.rules.seats import fighting, lowest, rivals
from munchkin_core.rules.standing import has_class, total

_SLOTS: Final = frozenset(limit.stat for limit, _ in ROOM.values())


def capacity(table: Table, seat: int, limit: Limit) -> int:
    """Return how much of a limit a player may take up."""
    base = table.players[seat].level if limit.base is None else limit.base
    return max(0, base + total(table, seat, limit.stat))


def _weight(table: Table, card: str, limit: Limit) -> int:
    """Return how much of a limit on what one may have a card takes up, wherever it lies."""
    traits = table.rulebook.traits
    own = traits[card].limit
    if own is None or own.stat != limit.stat:
        return 0
    if limit is BIG:
        for player in table.players:
            for attachment, item in player.attached:
                if item == card and traits[attachment].lifts_limits:
                    return 0
    return traits[card].weight


def room_refusal(
    table: Table, seat: int, gains: Sequence[str], losses: Sequence[str] = ()
) -> Refusal | None:
    """Refuse cards that would take a player over a limit on what he may have."""
    for card in gains:
        limit = table.rulebook.traits[card].limit
        if limit is not None:
            change = 0
            for gained in gains:
                change += _weight(table, gained, limit)
            for lost in losses:
                change -= _weight(table, lost, limit)
            load = kit_of(table, seat).load.get(limit.stat, 0)
            if change > 0 and load + change > capacity(table, seat, limit):
                return _no_room(limit.full, card)
    return None


@reused
def _no_room(template: str, card: str) -> Refusal:
    return refuse("over_limit", template, card=card)


def counted(table: Table, seat: int, limit: Limit) -> list[str]:
    """Return a player's cards that count against a limit."""
    player, traits = table.players[seat], table.rulebook.traits
    if not _is_slot(limit):
        return [card for card in player.in_play if _weight(table, card, limit)]
    cheated = kit_of(table, seat).cheated
    return [
        card
        for card in player.equipped
        if (gear := cast(Gear, traits[card].gear)).slot
        and ROOM[gear.slot][0].stat == limit.stat
        and not (gear.stacks or card in cheated)
    ]


def _is_slot(limit: Limit) -> bool:
    return limit.stat in _SLOTS


def use_refusal(table: Table, seat: int, card: str, gear: Gear) -> Refusal | None:
    """Refuse an item that a player's class, sex or other cards do not let him use."""
    if gear.requires and (refusal := unmet(gear.requires, table, Scope(seat, card))):
        return refusal
    if not (gear.for_class or gear.not_class or gear.sex) or card in kit_of(table, seat).cheated:
        return None
    if gear.for_class and not has_class(table, seat, gear.for_class):
        return refuse(
            "cannot_use", "{item} is only for the class {card}.", item=card, card=gear.for_class
        )
    if gear.not_class and has_class(table, seat, gear.not_class, drawback=True):
        return refuse(
            "cannot_use", "{item} is not for the class {card}.", item=card, card=gear.not_class
        )
    if gear.sex and gear.sex is not table.players[seat].sex:
        if gear.sex is Sex.MALE:
            return refuse("cannot_use", "{card} is only for men.", card=card)
        return refuse("cannot_use", "{card} is only for women.", card=card)
    return None


def wear_refusal(table: Table, seat: int, card: str) -> Refusal | None:
    """Refuse to equip a carried item that is unusable, or whose slot is taken."""
    gear = table.rulebook.traits[card].gear
    if gear is None or not gear.wearable:
        return refuse("cannot_use", "{card} is not something to equip.", card=card)
    if refusal := use_refusal(table, seat, card, gear):
        return refusal
    kit = kit_of(table, seat)
    if gear.slot is None or gear.stacks or card in kit.cheated:
        return None
    limit, weight = ROOM[gear.slot]
    if kit.load.get(limit.stat, 0) + weight <= capacity(table, seat, limit):
        return None
    if worn := counted(table, seat, limit):
        return refuse(
            "slot_taken", "There is no room for {card}; first unequip {item}.",
            card=card, item=worn[0],
        )  # fmt: skip
    return refuse("slot_taken", "You have nowhere to wear or hold {card}.", card=card)


def equip_if_possible(ctx: Context, seat: int, card: str) -> None:
    """Equip an item that has just come to a table, if it can be."""
    player = ctx.players[seat]
    if card in player.in_play and card not in player.equipped and not wear_refusal(ctx, seat, card):
        equip(ctx, seat, card)


def equip(ctx: Context, seat: int, card: str) -> None:
    """Put an item on. What is equipped stays in the order of the table."""
    player = ctx.players[seat]
    worn = [held for held in player.in_play if held == card or held in player.equipped]
    ctx.update(seat, equipped=tuple(worn))
    ctx.emit(Equipped(seat, card))


def unequip(ctx: Context, seat: int, card: str) -> None:
    """Take an item off."""
    ctx.update(seat, equipped=tuple([c for c in ctx.players[seat].equipped if c != card]))
    ctx.emit(Unequipped(seat, card))


def transfer(ctx: Context, seat: int, to: int, cards: Sequence[str]) -> None:
    """Move items to another player's table. In a fight he equips only what always is."""
    for card in cards:
        if card not in ctx.players[to].in_play:
            ctx.move(card, Zone.TABLE, to)
    if cards:
        ctx.emit(Handed(seat, to, tuple(cards)))
    for card in cards:
        gear = ctx.rulebook.traits[card].gear
        if gear and (gear.fixed or not fighting(ctx, to)):
            equip_if_possible(ctx, to, card)


def broken_limit(table: Table, seat: int) -> Limit | None:
    """Return a limit that a player is over: on what he has first, then on what he wears."""
    kit = kit_of(table, seat)
    broken = [limit for limit in kit.tight if kit.load[limit.stat] > capacity(table, seat, limit)]
    return min(broken, key=_is_slot) if broken else None


def restore(ctx: Context, seat: int) -> None:
    """Mend one thing that a change has broken for a player. Mending is a change too."""
    kit, traits = kit_of(ctx, seat), ctx.rulebook.traits
    for card in kit.dependent:
        if cast(Limit, traits[card].needs).stat not in kit.load:
            return discard(ctx, seat, [card])
    for card in kit.fussy:
        if use_refusal(ctx, seat, card, cast(Gear, traits[card].gear)):
            return unequip(ctx, seat, card)
    if kit.tight and broken_limit(ctx, seat) and not _mending(ctx, seat):
        ctx.then(Scope(seat), FitLimits())
    return None


def _mending(table: Table, seat: int) -> bool:
    return any(
        isinstance(task.effect, FitLimits | PassOn) and task.scope.seat == seat
        for task in table.pending
    )


@frozen
class FitLimits(Pick):
    """The owner chooses what is unequipped, given away or discarded."""

    kind = "over_limit"

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        limit = broken_limit(table, scope.seat)
        return counted(table, scope.seat, limit) if limit else ()

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        limit, card = cast(Limit, broken_limit(ctx, scope.seat)), str(option)
        if _is_slot(limit):
            unequip(ctx, scope.seat, card)
        elif limit.given_away:
            ctx.then(Scope(scope.seat, card), PassOn())
        else:
            discard(ctx, scope.seat, [card])

    def prompt(self, scope: Scope) -> Text:
        return say("{seat} has more than fits, and must choose what to give up.", seat=scope.seat)


@frozen
class PassOn(Pick):
    """Give a surplus item to a lowest-level player outside the fight who can carry it."""

    kind = "pass_on"

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        if scope.card not in table.players[scope.seat].in_play:
            return ()
        able = [
            seat
            for seat in rivals(table, scope.seat)
            if not fighting(table, seat) and not room_refusal(table, seat, [scope.card])
        ]
        return lowest(table, able)

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        transfer(ctx, scope.seat, int(option), [str(scope.card)])

    def run(self, ctx: Context, scope: Scope) -> None:
        if takers := self.options(ctx, scope):
            self.pick(ctx, scope, takers[0])
        elif scope.card in ctx.players[scope.seat].in_play:
            discard(ctx, scope.seat, [scope.card])

    def prompt(self, scope: Scope) -> Text:
        return say("{seat} must choose who gets {card}.", seat=scope.seat, card=scope.card)


@frozen
class Replace(Pick):
    """Put the scope's card down in place of one that the player chooses."""

    public = ALL
    kind = "replace"
    cards: tuple[str, ...]

    def options(self, table: Table, scope: Scope) -> Sequence[Option]:
        return [card for card in self.cards if card in table.players[scope.seat].in_play]

    def pick(self, ctx: Context, scope: Scope, option: Option) -> None:
        discard(ctx, scope.seat, [str(option)])
        ctx.move(str(scope.card), Zone.TABLE, scope.seat)

    def prompt(self, scope: Scope) -> Text:
        return say("{seat} must choose what {card} replaces.", seat=scope.seat, card=scope.card)
