"""Playing a card. The rule only finds the card: its kind knows how it is played."""

from collections.abc import Iterable
from typing import Final

from munchkin_core.model.actions import Action, Play
from munchkin_core.model.copying import reused
from munchkin_core.model.events import Played
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import SETUP, Zone
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.rules.kit import Kit, kit_of
from munchkin_core.rules.move import ALWAYS, Move, not_held

_play = reused(Play)


def _refusal(table: Table, play: Play) -> Refusal | None:
    seat = play.seat
    if play.card not in table.players[seat].hand and play.card not in kit_of(table, seat).playable:
        return not_held(play.card)
    if table.phase is SETUP and seat in table.passed:
        return refuse("already_passed", "You have already passed; wait for the others.")
    return table.rulebook.definitions[play.card].refusal(table, play)


def _perform(ctx: Context, play: Play) -> None:
    ctx.move(play.card, Zone.ASIDE)
    ctx.emit(Played(play.seat, play.card, play.aim))
    ctx.rulebook.definitions[play.card].play(ctx, play)


def _plays(table: Table, seat: int, kit: Kit) -> Iterable[Action]:
    if table.phase is SETUP and seat in table.passed:
        return ()
    plays, definitions = [], table.rulebook.definitions
    for card in table.players[seat].hand + kit.playable:
        definition = definitions[card]
        for target in definition.targets(table, seat):
            play = _play(seat, card, target)
            if definition.refusal(table, play) is None:
                plays.append(play)
    return plays


def aimless(play: Play) -> Refusal | None:
    """Refuse a target on a card that takes none."""
    if play.target is None or play.target == play.seat:
        return None
    return refuse("bad_target", "{card} takes no target.", card=play.card)


MOVES: Final = (Move(Play, _refusal, _perform, _plays, phases=ALWAYS),)
