"""The targets that a card can be played on."""

from collections.abc import Iterable
from enum import StrEnum

from munchkin_core.model.actions import Play
from munchkin_core.model.refusals import NO_FIGHT, NOT_YOURSELF, absent
from munchkin_core.model.scope import Scope
from munchkin_core.model.table import Table
from munchkin_core.model.terms import SIDES, Target
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.rules.fights import monster_refusal
from munchkin_core.rules.playing_cards import aimless


class Aim(StrEnum):
    """A card's kind of target: yourself, any living player, a rival, a monster, or a side."""

    YOU = "you"
    PLAYER = "player"
    RIVAL = "rival"
    MONSTER = "monster"
    SIDE = "side"


_ON_PLAYERS = (Aim.PLAYER, Aim.RIVAL)


def targets_for(table: Table, aim: Aim) -> Iterable[Target]:
    """Return the targets that an aim could have."""
    if aim in _ON_PLAYERS:
        return range(len(table.players))
    if aim is Aim.YOU:
        return (None,)
    if table.combat is None:
        return ()
    return SIDES if aim is Aim.SIDE else table.combat.monsters


def aim_refusal(table: Table, play: Play, aim: Aim) -> Refusal | None:
    """Refuse a target that does not fit a card's aim."""
    target = play.target
    if aim in _ON_PLAYERS:
        if isinstance(target, str):
            return refuse("bad_target", "Play {card} on a player.", card=play.card)
        if target is None or target == play.seat:
            return None if aim is Aim.PLAYER else NOT_YOURSELF
        return absent(table, target)
    if aim is Aim.YOU:
        return aimless(play)
    if aim is Aim.MONSTER:
        return monster_refusal(table, target)
    if table.combat is None:
        return NO_FIGHT
    if target in SIDES:
        return None
    return refuse("bad_target", "Play {card} for the players or the monsters.", card=play.card)


def aimed_scope(play: Play) -> Scope:
    """Return the scope of a play: its seat is the target player, or else the one who played."""
    if isinstance(play.target, int):
        return Scope(play.target, play.card, play.seat)
    return Scope(play.seat, play.card, play.seat, play.target)
