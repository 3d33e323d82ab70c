"""A draft that notes what the sets' own code does during an action."""

import sys
from itertools import islice
from traceback import walk_stack
from types import FrameType
from typing import Any, Final, NamedTuple

import attrs

from munchkin_core.engine.draft import Draft
from munchkin_core.model.card import Card
from munchkin_core.model.effect import Effect
from munchkin_core.model.events import Event, LostNothing
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import GameState, Pile
from munchkin_core.model.steps import Announced
from munchkin_core.model.terms import Zone
from munchkin_core.rules.abilities import Triggered
from munchkin_core.rules.interception import Announce

_ENGINE: Final = f"{__name__.partition('.')[0]}."
_MOST_BETWEEN: Final = 4
"""The most calls that lead from a method of the context to an announcement."""


class Run(NamedTuple):
    """An ``effect`` of a ``card`` has run. It ``is_idle`` if it changed and asked for nothing."""

    effect: Effect
    card: str | None
    is_idle: bool


@attrs.define
class Watch:
    """What happened inside one action. A card may also be a set's name, or ``None`` if unknown."""

    delays: bool = False
    """Whether each step that own code announces has to wait, as if a card could answer it."""
    has_announced: bool = False
    """Whether own code has announced a step."""
    runs: list[Run] = attrs.Factory(list)
    writes: list[tuple[str, str | None]] = attrs.Factory(list)
    """Each way in which own code has written to the engine's fields, with its card."""
    emitted: list[tuple[Event, str | None]] = attrs.Factory(list)
    """Each event that own code has emitted, with its card."""
    taken: list[tuple[str, str | None]] = attrs.Factory(list)
    """Each card that own code has moved off a player's table, with the card at work."""
    chain: tuple[Triggered, ...] = ()
    """The longest line of triggers in which each was set off by the one before."""
    chained: tuple[str | None, ...] = ()
    """The cards of those triggers."""

    def draft(self, state: GameState, **settings: bool) -> Draft:
        """Return a draft that reports here."""
        return _Watched(self, state, **settings)


def _is_own(frame: FrameType) -> bool:
    return not frame.f_globals.get("__name__", "").startswith(_ENGINE)


def _card_at_work(frame: FrameType | None) -> str | None:
    while frame and frame.f_code.co_name != "apply_on":
        if isinstance(scope := frame.f_locals.get("scope"), Scope):
            return scope.card
        if isinstance(card := frame.f_locals.get("self"), Card):
            return card.id
        frame = frame.f_back
    return None


class _Watched(Draft):
    def __init__(self, watch: Watch, state: GameState, **settings: bool) -> None:
        self._watch = watch
        self._causes: list[tuple[int, Triggered, str | None]] = []
        super().__init__(state, **settings)

    def _note_write(self, how: str) -> None:
        """Note a write, if the caller of the method that calls this is a set's own code."""
        if _is_own(caller := sys._getframe(2)):
            self._watch.writes.append((how, _card_at_work(caller)))

    def __setattr__(self, name: str, value: object) -> None:
        if _is_own(caller := sys._getframe(1)):
            self._watch.writes.append((f"sets ctx.{name}", _card_at_work(caller)))
        object.__setattr__(self, name, value)

    def update(self, seat: int, **changes: Any) -> None:
        self._note_write(f"sets a player's {' and '.join(changes)} with ctx.update")
        super().update(seat, **changes)

    def revise(self, **changes: object) -> None:
        self._note_write(f"sets the game's {' and '.join(changes)} with ctx.revise")
        super().revise(**changes)

    def set_pile(self, deck: str, pile: Pile) -> None:
        self._note_write("replaces a pile with ctx.set_pile")
        super().set_pile(deck, pile)

    def move(self, card: str, zone: Zone, seat: int | None = None, *, under: bool = False) -> None:
        if _is_own(caller := sys._getframe(1)) and any(card in p.in_play for p in self.players):
            self._watch.taken.append((card, _card_at_work(caller)))
        super().move(card, zone, seat, under=under)

    def announce(self, scope: Scope, step: Announced) -> None:
        callers = (frame for frame, _ in walk_stack(sys._getframe(1)))
        if self.rulebook.plugin_classes and any(map(_is_own, islice(callers, _MOST_BETWEEN))):
            self._watch.has_announced = True
            if self._watch.delays:
                self.then(scope, Announce(step))
                return
        super().announce(scope, step)

    def emit(self, event: Event) -> None:
        if _is_own(caller := sys._getframe(1)):
            self._watch.emitted.append((event, _card_at_work(caller)))
        super().emit(event)

    def run(self, effect: Effect, scope: Scope) -> None:
        self._note_cause(effect, scope)
        facts, told, asked = self._facts(), len(self.events), len(self._asked_for)
        effect.run(self, scope)
        is_silent = all(isinstance(event, LostNothing) for event in self.events[told:])
        is_idle = is_silent and asked == len(self._asked_for) and facts == self._facts()
        self._watch.runs.append(Run(effect, scope.card, is_idle))

    def _note_cause(self, effect: Effect, scope: Scope) -> None:
        """Keep the triggers that have led to an effect: those that lay below it in the stack."""
        causes, watch = self._causes, self._watch
        while causes and causes[-1][0] > len(self.pending):
            causes.pop()
        if isinstance(effect, Triggered):
            causes.append((len(self.pending), effect, scope.card))
            if len(watch.chain) < len(causes) <= 50:
                _, watch.chain, watch.chained = zip(*causes, strict=True)
