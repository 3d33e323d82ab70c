"""A turn: how it begins, kicking the door, looking for trouble, looting the room, and its end."""

from typing import Final

from attrs import frozen

from munchkin_core.model.actions import EndTurn, KickDoor, LookForTrouble, LootRoom
from munchkin_core.model.effect import Effect
from munchkin_core.model.events import (
    DoorKicked,
    LookedForTrouble,
    Revived,
    RoomLooted,
    TurnStarted,
)
from munchkin_core.model.marks import Deed, count_marks, mark_turn
from munchkin_core.model.move import Move
from munchkin_core.model.refusals import not_held
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Deck, Kind, Phase, Stat, Timing
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.queries.rules_in_force import total
from munchkin_core.queries.seats import first_present
from munchkin_core.rules import charity, fights
from munchkin_core.rules.answers import Respond
from munchkin_core.rules.decks import deal, draw_face_down


def _times(table: Table, deed: Deed) -> int:
    return count_marks(table.marks, table.turn, deed)


def begin_turn(ctx: Context, seat: int) -> None:
    """Begin a player's turn. The dead come back, and the player gets a new hand if owed one."""
    ctx.revise(turn=seat, turns=ctx.turns + 1, phase=Phase.DOOR, marks=())
    for other, player in enumerate(ctx.players):
        if not (player.alive or player.left):
            ctx.update(other, alive=True)
            ctx.emit(Revived(other))
    ctx.emit(TurnStarted(seat))
    owed_deal = ctx.players[seat].owed_deal
    ctx.update(seat, received=(), owed_deal=False)
    if owed_deal:
        deal(ctx, seat)
    listen_at_door(ctx)


def listen_at_door(ctx: Context) -> None:
    """If that option is on, the turn's player draws a Door face down before kicking."""
    if ctx.options.listen_at_door:
        draw_face_down(ctx, ctx.turn, Deck.DOORS, 1)


def player_is_gone(table: Table) -> bool:
    """Return whether the turn's player is dead or has left."""
    return not table.players[table.turn].alive


def next_turn(ctx: Context) -> None:
    """Begin the turn of the next player who has not left."""
    begin_turn(ctx, first_present(ctx, (ctx.turn + 1) % len(ctx.players)))


def has_door_to_kick(table: Table) -> bool:
    """Return whether the player still kicks a door. Only a fight leads back to this step."""
    if table.phase in (Phase.ROOM, Phase.END) or _times(table, Deed.ENTERED_ROOM):
        return False
    kicks = _times(table, Deed.KICKED_DOOR)
    return not kicks or kicks <= total(table, table.turn, Stat.KICKS)


def _kick_door(ctx: Context, action: KickDoor) -> None:
    mark_turn(ctx, ctx.turn, Deed.KICKED_DOOR)
    card = next(iter(ctx.draw(Deck.DOORS)), None)
    ctx.emit(DoorKicked(action.seat, card))
    if card is not None:
        ctx.rulebook.cards[card].kicked(ctx, action.seat, card)


KICK_DOOR: Final = Move(
    action=KickDoor,
    candidates=lambda table, seat: [KickDoor(seat)],
    perform=_kick_door,
    own_turn_only=True,
)


def has_room_to_enter(table: Table) -> bool:
    """Return whether the player may still look for trouble or loot the room."""
    return table.phase is not Phase.END and not _times(table, Deed.FINISHED_ROOM)


def _trouble_refusal(table: Table, action: LookForTrouble) -> Refusal | None:
    if action.card not in table.players[action.seat].hand:
        return not_held(action.card)
    if _times(table, Deed.MET_MONSTER):
        return refuse("met_monster", "You have met a monster this turn; loot the room instead.")
    if table.rulebook.traits[action.card].kind is not Kind.MONSTER:
        return refuse("not_a_monster", "{card} is not a monster.", card=action.card)
    return None


def _look_for_trouble(ctx: Context, action: LookForTrouble) -> None:
    mark_turn(ctx, ctx.turn, Deed.ENTERED_ROOM)
    ctx.emit(LookedForTrouble(action.seat))
    fights.bring_in(ctx, action.seat, action.card)


LOOK_FOR_TROUBLE: Final = Move(
    action=LookForTrouble,
    candidates=lambda table, seat: [LookForTrouble(seat, c) for c in table.players[seat].hand],
    refusal=_trouble_refusal,
    perform=_look_for_trouble,
    own_turn_only=True,
)


@frozen
class Loot(Effect):
    """Draw the card that looting the room gives."""

    preventable = True

    def run(self, ctx: Context, scope: Scope) -> None:
        deck = Deck.TREASURES if ctx.options.listen_at_door else Deck.DOORS
        draw_face_down(ctx, scope.seat, deck, 1)


def _loot_room(ctx: Context, action: LootRoom) -> None:
    mark_turn(ctx, ctx.turn, Deed.ENTERED_ROOM)
    mark_turn(ctx, ctx.turn, Deed.FINISHED_ROOM)
    ctx.emit(RoomLooted(action.seat))
    ctx.then(Scope(action.seat), Respond(Timing.BEFORE_LOOTING), Loot())


LOOT_ROOM: Final = Move(
    action=LootRoom,
    candidates=lambda table, seat: [LootRoom(seat)],
    perform=_loot_room,
    own_turn_only=True,
)


def _end_refusal(table: Table, seat: int) -> Refusal | None:
    if (over := charity.surplus(table, seat)) <= 0:
        return None
    return refuse(
        "over_hand_limit", "Your hand is {over} over its limit; play cards or give them away.",
        over=over,
    )  # fmt: skip


END_TURN: Final = Move(
    action=EndTurn,
    candidates=lambda table, seat: [EndTurn(seat)],
    seat_refusal=_end_refusal,
    perform=lambda ctx, action: next_turn(ctx),
    own_turn_only=True,
)
