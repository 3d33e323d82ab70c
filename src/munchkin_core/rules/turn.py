"""A turn: kick the door, look for trouble or loot the room, and end."""

from collections.abc import Iterable
from functools import cache
from typing import Final

from attrs import frozen

from munchkin_core.model.actions import Action, EndTurn, KickDoor, LookForTrouble, LootRoom, Pass
from munchkin_core.model.copying import reused
from munchkin_core.model.effect import Effect
from munchkin_core.model.events import (
    DoorKicked,
    GameStarted,
    LookedForTrouble,
    Passed,
    Revived,
    RoomLooted,
    TurnStarted,
)
from munchkin_core.model.table import Context, Scope, Table, scope_of
from munchkin_core.model.terms import SETUP, Deck, Phase, Timing
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.rules import charity, combat, steps
from munchkin_core.rules.abilities import Respond
from munchkin_core.rules.decks import deal, draw_face_down
from munchkin_core.rules.kit import Kit
from munchkin_core.rules.move import Move, not_held, unconditional
from munchkin_core.rules.seats import around

_kick, _loot, _end = reused(KickDoor), reused(LootRoom), reused(EndTurn)
_passed = cache(Passed)
_look, _pass = reused(LookForTrouble), reused(Pass)


def advance(ctx: Context) -> bool:
    """Take the game's next step that needs nobody's word, and say whether there was one."""
    if ctx.combat is not None:
        return combat.advance(ctx, ctx.combat)
    if ctx.phase is SETUP:
        if not combat.all_passed(ctx):
            return False
        ctx.revise(turn=_first_present(ctx, ctx.turn), phase=Phase.DOOR, passed=())
        ctx.emit(GameStarted(ctx.turn))
        _begin(ctx, ctx.turn)
        return True
    if ctx.players[ctx.turn].alive:
        return False
    _next_turn(ctx)
    return True


def _first_present(table: Table, start: int) -> int:
    return next(seat for seat in around(table, start) if not table.players[seat].left)


def _next_turn(ctx: Context) -> None:
    _begin(ctx, _first_present(ctx, (ctx.turn + 1) % len(ctx.players)))


def _begin(ctx: Context, seat: int) -> None:
    ctx.revise(turn=seat, turns=ctx.turns + 1, phase=Phase.DOOR, marks=())
    for other, player in enumerate(ctx.players):
        if not (player.alive or player.left):
            ctx.update(other, alive=True)
            ctx.emit(Revived(other))
    ctx.emit(TurnStarted(seat))
    player = ctx.players[seat]
    if player.received or player.owed_deal:
        ctx.update(seat, received=(), owed_deal=False)
    if player.owed_deal:
        deal(ctx, seat)
    listen(ctx)


def listen(ctx: Context) -> None:
    """Under that option, let the turn's player draw a Door face down before he kicks."""
    if ctx.options.listen_at_door:
        draw_face_down(ctx, ctx.turn, Deck.DOORS, 1)


def _kick_door(ctx: Context, action: KickDoor) -> None:
    steps.note(ctx, steps.KICKED)
    ctx.revise(phase=steps.next_step(ctx))
    card = next(iter(ctx.draw(Deck.DOORS)), None)
    ctx.emit(DoorKicked(action.seat, card))
    if card is not None:
        ctx.rulebook.definitions[card].kicked(ctx, action.seat, card)


def _trouble(table: Table, seat: int) -> list[str]:
    """Return the monsters that a player could go looking for."""
    traits = table.rulebook.traits
    if steps.noted(table, steps.MET_MONSTER):
        return []
    return [card for card in table.players[seat].hand if "monster" in traits[card].keywords]


def _look_refusal(table: Table, action: LookForTrouble) -> Refusal | None:
    if action.card in _trouble(table, action.seat):
        return None
    if action.card not in table.players[action.seat].hand:
        return not_held(action.card)
    if steps.noted(table, steps.MET_MONSTER):
        return refuse("met_monster", "You have met a monster this turn; loot the room instead.")
    return refuse("not_a_monster", "{card} is not a monster.", card=action.card)


def _look_for_trouble(ctx: Context, action: LookForTrouble) -> None:
    steps.note(ctx, steps.IN_ROOM)
    ctx.emit(LookedForTrouble(action.seat))
    combat.bring_in(ctx, action.seat, action.card)


@frozen
class Loot(Effect):
    """Draw the card that looting the room gives."""

    preventable = True

    def run(self, ctx: Context, scope: Scope) -> None:
        deck = Deck.TREASURES if ctx.options.listen_at_door else Deck.DOORS
        draw_face_down(ctx, scope.seat, deck, 1)


_LOOTING: Final = (Respond(Timing.BEFORE_LOOTING), Loot())


def _loot_room(ctx: Context, action: LootRoom) -> None:
    steps.note(ctx, steps.IN_ROOM)
    steps.note(ctx, steps.NO_LOOT)
    ctx.revise(phase=Phase.END)
    ctx.emit(RoomLooted(action.seat))
    ctx.then(scope_of(action.seat), *_LOOTING)


def _end_refusal(table: Table, action: EndTurn) -> Refusal | None:
    if (over := charity.surplus(table, action.seat)) <= 0:
        return None
    return refuse(
        "over_hand_limit", "Your hand is {over} over its limit; play cards or give them away.",
        over=over,
    )  # fmt: skip


def _pass_refusal(table: Table, action: Pass) -> Refusal | None:
    if action.seat not in table.passed:
        return None
    return refuse("already_passed", "You have already passed; wait for the others.")


def _record_pass(ctx: Context, action: Pass) -> None:
    ctx.revise(passed=(*ctx.passed, action.seat))
    ctx.emit(_passed(action.seat))


def _passes(table: Table, seat: int, kit: Kit) -> Iterable[Action]:
    return () if seat in table.passed else (_pass(seat),)


ONWARD: Final = (
    Move(
        Pass, _pass_refusal, _record_pass, _passes, phases=(Phase.SETUP, Phase.COMBAT), quiet=True
    ),
    Move(
        KickDoor,
        unconditional,
        _kick_door,
        lambda table, seat, kit: (_kick(seat),),
        phases=(Phase.DOOR,),
        own_turn=True,
    ),
    Move(
        LootRoom,
        unconditional,
        _loot_room,
        lambda table, seat, kit: (_loot(seat),),
        phases=(Phase.ROOM,),
        own_turn=True,
    ),
    Move(
        LookForTrouble,
        _look_refusal,
        _look_for_trouble,
        lambda table, seat, kit: [_look(seat, card) for card in _trouble(table, seat)],
        phases=(Phase.ROOM,),
        own_turn=True,
    ),
    Move(
        EndTurn,
        _end_refusal,
        lambda ctx, action: _next_turn(ctx),
        lambda table, seat, kit: () if charity.surplus(table, seat) > 0 else (_end(seat),),
        phases=(Phase.END,),
        own_turn=True,
    ),
    charity.GIVE,
)
"""The moves that take the game forward. The first that is legal is the default."""
