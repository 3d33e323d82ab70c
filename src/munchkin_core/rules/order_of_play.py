"""The order of play: the steps of setting up, of a turn and of a fight.

The engine goes down the list that applies, and stops at the first step that is due. It takes a
``Step`` by itself, and then starts again from the top. At a ``Wait`` the players decide.
"""

from collections.abc import Callable
from typing import Final

from attrs import frozen

from munchkin_core.model.move import Move
from munchkin_core.model.table import Context, Table
from munchkin_core.model.terms import Phase
from munchkin_core.rules import (
    abilities,
    charity,
    fights,
    help,
    items,
    playing_cards,
    rewards,
    running_away,
    selling,
    setting_up,
    trading,
    turn,
    turn_order,
    who_may_act,
)


@frozen
class Step:
    """A step that the engine takes by itself."""

    name: str
    is_due: Callable[[Table], bool]
    take: Callable[[Context], None]


@frozen
class Wait:
    """A step at which the players decide. The first legal one of its ``moves`` is the default."""

    name: str
    is_due: Callable[[Table], bool]
    phase: Phase
    moves: tuple[Move, ...]


def _always(table: Table) -> bool:
    return True


SETTING_UP: Final = (
    Wait("Make characters", who_may_act.someone_must_pass, Phase.SETUP, (who_may_act.PASS,)),
    Step("Start the game", _always, setting_up.start_game),
)

TURN: Final = (
    Step("End the turn of a player who is dead or gone", turn.player_is_gone, turn_order.next_turn),
    Wait("Kick the door", turn.has_door_to_kick, Phase.DOOR, (turn.KICK_DOOR,)),
    Wait(
        "Look for trouble, or loot the room",
        turn.has_room_to_enter,
        Phase.ROOM,
        (turn.LOOT_ROOM, turn.LOOK_FOR_TROUBLE),
    ),
    Wait("Give charity, and end the turn", _always, Phase.END, (turn.END_TURN, charity.GIVE)),
)

FIGHT: Final = (
    Step("Call the fight off if the fighter is gone", fights.fighter_is_gone, fights.clear_away),
    Step("Release a helper who cannot stay", help.must_release, help.release),
    Wait("Give everyone a say", fights.needs_a_say, Phase.COMBAT, (who_may_act.PASS,)),
    Step("End a fight with no monster left", fights.is_empty, rewards.end_when_empty),
    Step("Decide the fight, and reward a kill", fights.is_undecided, fights.decide),
    Step("Run away after a lost fight", running_away.someone_must_run, running_away.ask_runner),
    Step("Clear the fight away", _always, fights.clear_away),
)

SIDE_MOVES: Final = (
    playing_cards.PLAY,
    abilities.USE,
    help.ASK_HELP,
    items.EQUIP,
    items.UNEQUIP,
    playing_cards.DISCARD,
    selling.SELL,
    trading.OFFER_TRADE,
)
"""The moves that players may make at any ``Wait``, if the move's own rule allows it."""

WAITS: Final = {s.phase: s for s in (*SETTING_UP, *TURN, *FIGHT) if isinstance(s, Wait)}
_TURN_STEPS: Final = [step for step in TURN if isinstance(step, Step)]
_TURN_WAITS: Final = [step for step in TURN if isinstance(step, Wait)]
_OUTSIDE_TURNS: Final = (Phase.SETUP, Phase.OVER)


def update_phase(ctx: Context) -> None:
    """Outside a fight, set the phase to that of the turn's first ``Wait`` that is due."""
    if ctx.combat is None and ctx.phase not in _OUTSIDE_TURNS:
        for wait in _TURN_WAITS:
            if wait.is_due(ctx):
                if wait.phase is not ctx.phase:
                    ctx.revise(phase=wait.phase)
                return


def advance(ctx: Context) -> bool:
    """Advance the game by one step if no player has to decide. Return whether it advanced."""
    for step in FIGHT if ctx.combat else SETTING_UP if ctx.phase in _OUTSIDE_TURNS else _TURN_STEPS:
        if step.is_due(ctx):
            if isinstance(step, Wait):
                break
            step.take(ctx)
            return True
    return False
