"""Trying a seat's actions in a game that fits its view, to tell what they would do."""

from contextlib import suppress
from functools import cached_property
from typing import Any, Final, NamedTuple

from munchkin_core import (
    GameState,
    Language,
    MunchkinError,
    View,
    apply,
    combat_strength,
    default_action,
    describe,
    sample_state,
    strength,
    to_data,
    waiting_on,
)
from munchkin_core.actions import Action, Choose, Discard, Play, Unequip, Use
from munchkin_core.events import Event, Rolled, TrapHit
from munchkin_core.extend import CustomAction, Kind, Refusal, Text, cards_in

_MOST_QUESTIONS: Final = 30
_CAUSES: Final = (Play, Use, Choose, Discard, Unequip, CustomAction)
"""The actions whose results are the chooser's own doing, unlike those of a kick or a pass."""


class Outcome(NamedTuple):
    """The state after an action and the default answers to its questions, with all the events."""

    state: GameState
    events: tuple[Event, ...]


def lead(state: GameState) -> int | None:
    """Return the players' strength minus the monsters', or ``None`` outside an open fight."""
    if state.combat is None or state.combat.outcome or not state.combat.monsters:
        return None
    players, monsters = combat_strength(state)
    return players - monsters


def _gain_in_strength(before: GameState, after: GameState, seat: int) -> int:
    """Return how much a player's lead has grown if they are in a fight, or else their strength."""
    if before.combat and seat in before.combat.seats:
        was, now = lead(before), lead(after)
        return 0 if was is None or now is None else now - was
    return strength(after, seat) - strength(before, seat) if after.turns == before.turns else 0


class Sketch:
    """A view, its language, and a game that fits it. Nothing here can depend on a secret."""

    def __init__(self, view: View, lang: str | Language) -> None:
        if not isinstance(view, View):
            raise TypeError(
                f"a View is needed, such as view(state, seat), not {type(view).__name__}"
            )
        self.view, self.lang = view, lang

    @cached_property
    def state(self) -> GameState:
        """The game, with made-up hidden cards."""
        return sample_state(self.view, 0)

    @cached_property
    def data(self) -> dict[str, Any]:
        """The view as data."""
        return to_data(self.view)

    def words(self, thing: Text | Action | Refusal) -> str:
        """Return the text of something, in the language."""
        return describe(self.view, thing, self.lang)

    def outcome(self, action: Action) -> Outcome | None:
        """Try an action. Return ``None`` if it cannot be told what it would do."""
        with suppress(MunchkinError):
            state = apply(self.state, action)
            events = state.events
            for _ in range(_MOST_QUESTIONS):
                if state.question in (None, "run"):
                    return Outcome(state, events)
                state = apply(state, default_action(state, waiting_on(state)[0]))
                events += state.events
        return None

    def harms(self, action: Action) -> bool:
        """Return whether an action would leave its player worse off, whatever the dice say."""
        seat, before = action.seat, self.state
        if not isinstance(action, _CAUSES):
            return False
        on_self = isinstance(action, Play) and action.aim is None and not before.question
        if on_self and before.rulebook.traits[cards_in(action)[0]].kind is Kind.TRAP:
            return True
        if (outcome := self.outcome(action)) is None:
            return False
        after, events = outcome
        if seat in after.winners or any(isinstance(event, Rolled) for event in events):
            return False
        was, now = before.players[seat], after.players[seat]
        if after.winners or not now.alive or now.level != was.level:
            return bool(after.winners) or not now.alive or now.level < was.level
        if isinstance(action, Choose):
            held = [len(p.hand) + len(p.in_play) + len(p.attached) for p in (was, now)]
            if held[1] < held[0]:
                return True
        elif before.question is None and any(
            isinstance(event, TrapHit) and event.seat == seat for event in events
        ):
            return True
        gain = _gain_in_strength(before, after, seat)
        return gain <= 0 if isinstance(action, Discard) else gain < 0
