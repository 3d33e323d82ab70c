"""Goals: the things that must happen to a card before it counts as tested."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Final

from munchkin_core import events
from munchkin_core.model.actions import Action, CustomAction
from munchkin_core.model.activated import Activated
from munchkin_core.model.amount import Amount
from munchkin_core.model.card import all_rules
from munchkin_core.model.effect import Effect
from munchkin_core.model.pieces import walk
from munchkin_core.model.rule import Adjustment, Modifier
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.scope import Scope
from munchkin_core.model.state import GameState
from munchkin_core.model.terms import Zone
from munchkin_core.testing.laws.step import Step
from munchkin_core.testing.positions import differences
from munchkin_core.testing.relations import base_id, has_own_code, is_own

MET: Final = "it was never played or met"
WORN: Final = "it could never be equipped"
CAUGHT: Final = "its Bad Stuff never happened"
REQUIRED: Final = (MET, WORN)
"""A missed goal is reported as a problem if it is one of these, and otherwise as a note."""

_IN_PLAY: Final = (Zone.TABLE, Zone.SHARED, Zone.FIGHT)


def _ability(label: str) -> str:
    return f"its ability {label!r} never took effect"


def _action(cls: type[Action]) -> str:
    return f"its action {cls.__name__} was never taken"


def _rule(rule: Modifier) -> str:
    return f"its rule {type(rule).__name__} never applied"


def _effect(effect: Effect) -> str:
    return f"its effect {type(effect).__name__} never changed anything"


def _varies(rule: Modifier) -> bool:
    """Return whether a standing rule applies only at times."""
    counts = has_own_code(rule) or any(isinstance(piece, Amount) for piece in walk(rule))
    is_standing = not isinstance(rule, Activated)
    return is_standing and bool(rule.when or (counts and isinstance(rule, Adjustment)))


class Goals:
    """The goals of some ``cards``, and of the table rules and actions of the set ``name``.

    A goal is the message to report if it is never reached. The set's own are under its name.
    """

    def __init__(self, book: Rulebook, name: str, cards: Sequence[str]) -> None:
        self.name = name
        self.caused: dict[str, set[type[events.Event]]] = {}
        """The kinds of event that have followed the use of each card."""
        self._wanted: dict[str, dict[str, None]] = {}
        self._reached: set[tuple[str, str]] = set()
        self._rules: dict[str, list[Modifier]] = {}
        self._effects: dict[str, set[type]] = {}
        for card in cards:
            kind, known = book.cards[card], book.traits[card]
            main = (getattr(kind, "effect", None), known.foe and known.foe.bad_stuff)
            self._want(card, (kind, all_rules(known)), all_rules(known), main)
            worn, caught = known.gear and known.gear.wearable, known.foe and known.foe.bad_stuff
            first = (MET, *[WORN] * bool(worn), *[CAUGHT] * bool(caught))
            self._wanted[card] = dict.fromkeys((*first, *self._wanted[card]))
        rules = tuple(rule for owner, rule in book.contents.rules if owner == name)
        self._want(name, rules, rules, ())
        for tag, cls in book.contents.types:
            if tag.startswith(f"{name}/") and issubclass(cls, CustomAction):
                self._wanted[name][_action(cls)] = None

    def _want(
        self, card: str, value: object, rules: Sequence[Modifier], main: Sequence[object]
    ) -> None:
        pieces = list(walk(value))
        abilities = [piece for piece in pieces if isinstance(piece, Activated)]
        own = (piece for piece in pieces if isinstance(piece, Effect) and is_own(piece))
        self._effects[card] = set(map(type, (*main, *own, *(rule.effect for rule in abilities))))
        self._rules[card] = [rule for rule in rules if _varies(rule)]
        goals = (*(_ability(rule.label) for rule in abilities), *map(_rule, self._rules[card]))
        self._wanted[card] = dict.fromkeys(goals)

    def has_any(self, card: str) -> bool:
        """Return whether a card, or the set, has a goal."""
        return bool(self._wanted[card])

    def missed(self, card: str) -> list[str]:
        """Return the goals that a card, or the set, has not reached yet."""
        return [goal for goal in self._wanted[card] if (card, goal) not in self._reached]

    def note(self, step: Step) -> set[str]:
        """Note the goals that the last action or the set-up reached. Return the cards at work."""
        reached = [(base_id(card), goal) for card, goal in self._reached_by(step)]
        for effect, card, is_idle in self._runs(step):
            if type(effect) in self._effects.get(card := base_id(card or ""), ()):
                self._wanted[card][_effect(effect)] = None
                reached += [] if is_idle else [(card, _effect(effect))]
        self._reached.update(reached)
        self._note_rules(step.after)
        used = [base_id(run.card) for run in step.watch.runs if run.card]
        for card in used:
            self.caused.setdefault(card, set()).update(map(type, step.after.events))
        return {*used, *(card for card, _ in reached)}

    def _runs(self, step: Step) -> Iterator[tuple[Effect, str | None, bool]]:
        """Yield the effects that have run, and the question that has been answered."""
        yield from step.watch.runs
        before, after = step.before, step.after
        for task in before.pending[-1:] if step.action else ():
            is_idle = is_own(task.effect) and not (
                after.events
                or step.watch.runs
                or len(after.pending) >= len(before.pending)
                or differences(before, after, ignore=("question", "aside", "discard", "peek"))
            )
            yield task.effect, task.scope.card, is_idle

    def _reached_by(self, step: Step) -> Iterator[tuple[str, str]]:
        state, book = step.after, step.after.rulebook
        if isinstance(step.action, CustomAction):
            yield self.name, _action(type(step.action))
        for event in state.events:
            player = state.players[event.seat]
            match event:
                case events.Played(card=card):
                    if not (book.traits[card].played_from_table and card in player.in_play):
                        yield card, MET
                case events.DoorKicked(card=str(card)):
                    if not (card in player.hand or state.pending):
                        yield card, MET
                case events.MonsterAppeared(monster=card) | events.TrapHit(card=card):
                    yield card, MET
                case events.Caught(monster=card):
                    yield card, CAUGHT
                case events.Used(card=card, ability=label):
                    yield from ((card, _ability(label)), (card, MET))
        for move in state.moves:  # a card may be dealt or put into play, and never be played
            is_put = move.destination.zone in _IN_PLAY and move.source.zone not in _IN_PLAY
            if move.card and is_put and not book.traits[move.card].played_from_table:
                yield move.card, MET
        yield from ((card, WORN) for player in state.players for card in player.equipped)

    def _note_rules(self, state: GameState) -> None:
        """Note the standing rules that apply now, and drop them from those to look for."""
        fight, living = state.combat, [at for at, p in enumerate(state.players) if p.alive]
        held = [
            (at, card)
            for at, p in enumerate(state.players)
            for card in (*p.in_play, *dict(p.attached))
        ]
        held += [(at, card) for card in (self.name, *state.shared) for at in living]
        held += [(at, card) for at in fight.seats for card in fight.cards] if fight else []
        for seat, card in held:
            for rule in list(rules := self._rules.get(base_id(card), [])):
                targets = (None, *(fight.monsters if fight else ()))
                if any(_applies(rule, state, Scope(seat, card, None, t)) for t in targets):
                    rules.remove(rule)
                    if all(type(other) is not type(rule) for other in rules):
                        self._reached.add((base_id(card), _rule(rule)))


def _applies(rule: Modifier, state: GameState, scope: Scope) -> bool:
    with suppress(Exception):  # the engine may never ask in this scope
        if rule.applies(state, scope):
            return not isinstance(rule, Adjustment) or rule.amount(state, scope) != 0
    return False
