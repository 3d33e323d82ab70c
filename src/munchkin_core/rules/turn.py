"""A turn: kicking the door, looking for trouble, looting the room, and ending the turn."""

from typing import Final

from attrs import frozen

from munchkin_core.model.actions import EndTurn, KickDoor, LookForTrouble, LootRoom
from munchkin_core.model.events import DoorKicked, LookedForTrouble, RoomLooted
from munchkin_core.model.marks import Deed, count_marks, forget_found, mark_turn
from munchkin_core.model.move import Move
from munchkin_core.model.refusals import not_held
from munchkin_core.model.scope import Scope
from munchkin_core.model.steps import Announced
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Deck, Kind, Phase, Stat, Step
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.queries.rules_in_force import total
from munchkin_core.rules import charity, fights
from munchkin_core.rules.decks import Drawing, draw_for
from munchkin_core.rules.turn_order import Ending

_PAST_THE_DOOR: Final = (Phase.ROOM, Phase.END)


def _times(table: Table, deed: Deed) -> int:
    return count_marks(table.marks, table.turn, deed)


def player_is_gone(table: Table) -> bool:
    """Return whether the turn's player is dead or has left."""
    return not table.players[table.turn].alive


def has_door_to_kick(table: Table) -> bool:
    """Return whether the player still kicks a door. Only a fight leads back to this step."""
    if table.phase in _PAST_THE_DOOR or _times(table, Deed.ENTERED_ROOM):
        return False
    kicks = _times(table, Deed.KICKED_DOOR)
    return not kicks or kicks <= total(table, table.turn, Stat.KICKS)


@frozen
class Kicking(Announced):
    """A player kicks the door."""

    step = Step.KICK

    def run(self, ctx: Context, scope: Scope) -> None:
        if ctx.combat is None:  # an answer to this step may have started a fight
            ctx.announce(scope, OpeningDoor(Deck.DOORS, 1, face_up=True))


@frozen
class OpeningDoor(Drawing):
    """The Door behind a kicked door is turned up. If there are several, each resolves in turn."""

    def run(self, ctx: Context, scope: Scope) -> None:
        cards = self.draw(ctx)
        for card in cards:
            mark_turn(ctx, scope.seat, Deed.FOUND + card)
            ctx.emit(DoorKicked(scope.seat, card))
        for card in cards:
            ctx.rulebook.cards[card].kicked(ctx, scope.seat, card)
        if not cards:
            ctx.emit(DoorKicked(scope.seat, None))


def kick_door(ctx: Context, seat: int) -> None:
    """Announce that a player kicks a door, unless the game has not begun or there is a fight."""
    if ctx.phase is not Phase.SETUP and ctx.combat is None:
        ctx.announce(Scope(seat), Kicking())


def _kick_door(ctx: Context, action: KickDoor) -> None:
    mark_turn(ctx, ctx.turn, Deed.KICKED_DOOR)
    kick_door(ctx, action.seat)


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


def _troubles(table: Table, seat: int) -> list[LookForTrouble]:
    traits = table.rulebook.traits
    return [LookForTrouble(seat, card) for card in table.players[seat].hand if traits[card].foe]


def _look_for_trouble(ctx: Context, action: LookForTrouble) -> None:
    mark_turn(ctx, ctx.turn, Deed.ENTERED_ROOM)
    forget_found(ctx, action.card)
    ctx.emit(LookedForTrouble(action.seat))
    fights.bring_in(ctx, action.seat, action.card)


LOOK_FOR_TROUBLE: Final = Move(
    action=LookForTrouble,
    candidates=_troubles,
    refusal=_trouble_refusal,
    perform=_look_for_trouble,
    own_turn_only=True,
)


@frozen
class Loot(Announced):
    """Draw the card that looting the room gives."""

    step = Step.LOOT

    def run(self, ctx: Context, scope: Scope) -> None:
        deck = Deck.TREASURES if ctx.options.listen_at_door else Deck.DOORS
        draw_for(ctx, scope, deck, 1)


def _loot_room(ctx: Context, action: LootRoom) -> None:
    mark_turn(ctx, ctx.turn, Deed.ENTERED_ROOM)
    mark_turn(ctx, ctx.turn, Deed.FINISHED_ROOM)
    ctx.emit(RoomLooted(action.seat))
    ctx.announce(Scope(action.seat), Loot())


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
    perform=lambda ctx, action: ctx.announce(Scope(action.seat), Ending()),
    own_turn_only=True,
)
