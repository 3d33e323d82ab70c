"""The targets that a card can be played on."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Final

from munchkin_core.actions import Play
from munchkin_core.effects.amounts import phrase_of
from munchkin_core.effects.fights import is_open
from munchkin_core.effects.wording import NO_FIGHT
from munchkin_core.extend import (
    Cards,
    Players,
    Refusal,
    Scope,
    Table,
    Target,
    counted,
    find,
    refuse,
)

SIDES: Final = ("players", "monsters")


class Aim(StrEnum):
    """The kind of target that an ``Instant`` is played on.

    The card's ``among`` can narrow the targets further.
    """

    YOU = "you"
    """The card takes no target. Its effect applies to you."""
    PLAYER = "player"
    """Any living player, including you. The effect applies to that player. With no target, it
    applies to you."""
    RIVAL = "rival"
    """Another living player. The effect applies to that player."""
    MONSTER = "monster"
    """A monster in an open fight. The card stays in the fight until the fight ends."""
    SIDE = "side"
    """A side of the fight, ``"players"`` or ``"monsters"``. The card stays in the fight until the
    fight ends."""
    CARD = "card"
    """A card that ``among`` picks. In the effect, it is ``Cards(which="that")``."""


_ON_PLAYERS: Final = (Aim.PLAYER, Aim.RIVAL)


def check_among(aim: Aim, among: Cards | Players | None) -> None:
    """Raise ``ValueError`` for a filter of targets that does not fit an aim."""
    if isinstance(among, Players) and aim not in _ON_PLAYERS:
        raise ValueError("a card that is played among players needs the aim 'player' or 'rival'")
    if isinstance(among, Cards) and (aim not in (Aim.MONSTER, Aim.CARD) or among.is_hidden):
        raise ValueError("a card is played among visible cards, with the aim 'monster' or 'card'")
    if aim is Aim.CARD and among is None:
        raise ValueError("the aim 'card' needs among, which says what it can be played on")


def targets_for(
    table: Table, seat: int, aim: Aim, among: Cards | Players | None = None
) -> Iterable[Target]:
    """Return the targets that an aim could have."""
    if aim in _ON_PLAYERS:
        return range(len(table.players))
    if aim is Aim.CARD and isinstance(among, Cards):
        return find(among, table, Scope(seat))
    if aim is Aim.YOU:
        return (None,)
    if table.combat is None:
        return ()
    return SIDES if aim is Aim.SIDE else table.combat.monsters


def aimless(play: Play) -> Refusal | None:
    """Refuse a target on a card that takes none."""
    if play.aim is None:
        return None
    return refuse("bad_target", "{card} takes no target.", card=play.card)


def _monster_refusal(table: Table, target: Target) -> Refusal | None:
    if table.combat is None or not is_open(table):
        return NO_FIGHT
    if target in (monsters := table.combat.monsters):
        return None
    if not monsters:
        return refuse("bad_target", "No monster is left in the fight.")
    return refuse("bad_target", "Aim that at a monster in the fight: {cards}.", cards=monsters)


def _player_refusal(table: Table, play: Play, aim: Aim) -> Refusal | None:
    target = play.aim
    if isinstance(target, str):
        return refuse("bad_target", "Play {card} on a player.", card=play.card)
    if target is None:
        return None if aim is Aim.PLAYER else refuse("bad_target", "Pick another player for that.")
    if table.players[target].alive:
        return None
    return refuse("bad_target", "{other} is not among the living; pick someone else.", other=target)


def _kind_refusal(table: Table, play: Play, aim: Aim) -> Refusal | None:
    if aim in _ON_PLAYERS:
        return _player_refusal(table, play, aim)
    if aim is Aim.YOU:
        return aimless(play)
    if aim is Aim.MONSTER:
        return _monster_refusal(table, play.target)
    if aim is Aim.SIDE and table.combat is None:
        return NO_FIGHT
    if aim is Aim.CARD or play.target in SIDES:
        return None
    return refuse("bad_target", "Play {card} for the players or the monsters.", card=play.card)


def aim_refusal(
    table: Table, play: Play, aim: Aim, among: Cards | Players | None = None
) -> Refusal | None:
    """Refuse a target that does not fit a card's aim, or is not among those that it allows."""
    if (refusal := _kind_refusal(table, play, aim)) or among is None:
        return refusal
    scope = Scope(play.seat, play.card)
    if isinstance(among, Players):
        fits = aimed_scope(play).seat in find(among, table, scope)
    elif aim is Aim.MONSTER:
        fits = bool(find(among, table, scope, [str(play.target)]))
    else:
        fits = play.target in find(among, table, Scope(play.seat))
    if fits:
        return None
    what = counted(phrase_of(among) if aim is Aim.CARD else among.phrase())
    return refuse("bad_target", "Play {card} on {what}.", card=play.card, what=what)


def aimed_scope(play: Play) -> Scope:
    """Return the scope of a play: its seat is the target player, or else the one who played."""
    if isinstance(play.target, int):
        return Scope(play.target, play.card, play.seat)
    return Scope(play.seat, play.card, play.seat, play.target)
