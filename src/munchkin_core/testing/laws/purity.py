"""The laws by which all of a game is in its state: nothing is kept, or left to chance, outside."""

import json
import random
from typing import Final

from munchkin_core.engine.reducer import apply, check, combat_strength, strength, waiting_on
from munchkin_core.model.actions import Action
from munchkin_core.model.effect import Task
from munchkin_core.model.events import Event
from munchkin_core.model.pieces import Data
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.state import GameState
from munchkin_core.plugins.blame import describe_error
from munchkin_core.plugins.reading import SetDefinition
from munchkin_core.records import Record, dumps_record, loads_record
from munchkin_core.storage.game_codecs import codec_for
from munchkin_core.storage.saves import dumps, loads
from munchkin_core.testing.laws.step import Broken, Step, require
from munchkin_core.testing.relations import has_own_code, renamed
from munchkin_core.views.seat_view import view

_ADVICE: Final = "take chance from ctx.random or ctx.roll, and keep state with ctx.store"


def own_code_leaves_the_fields_alone(step: Step) -> None:
    """A set's code changes the game through effects and the methods of its context."""
    for how, card in step.watch.writes:
        raise Broken(
            f"it {how}, which only the engine may do: nobody is told, and no card can answer; "
            "use an effect, or another method of the context",
            card,
        )


def nothing_is_kept_outside(step: Step) -> None:
    """A set's code changes no global, class attribute, closure or default argument."""
    if changed := step.memory.restore():
        raise Broken(
            f"it changes {changed[0]}, which is outside the game: a save, an undo or another game "
            "gets it wrong; keep state with ctx.store, and cache with functools.cache"
        )


def the_same_action_gives_the_same_game(step: Step) -> None:
    """An action and a view come out the same when they are made again, and use no other chance."""
    before, seat = random.getstate(), next(iter(waiting_on(step.after)), None)
    is_same = step.action is None or apply(step.before, step.action) == step.after
    is_same = is_same and view(step.after, seat) == view(step.after, seat)
    is_random = bool(step.after.rulebook.plugin_classes) and random.getstate() != before
    require(not is_random, f"it uses Python's random module, so no replay agrees; {_ADVICE}")
    nothing_is_kept_outside(step)
    require(is_same, f"the same action gives two results; {_ADVICE}")


def copies_are_alike(step: Step) -> None:
    """A game goes the same way when the first two copies of each card change places."""
    one, book = step.first, step.first.rulebook
    owners = {tag.partition("/")[0] for tag, _ in book.contents.types}
    twins = {
        card.id: f"{card.id}#2"
        for card in book.contents.cards
        if card.copies > 1 and card.id.partition("/")[0] in owners
    }
    if not twins or one.pending or one.data:
        return
    twins |= {second: first for first, second in twins.items()}
    other = renamed(one, twins)
    for action in (*step.actions, None):
        is_alike = _outline(one) == _outline(other)
        require(
            is_alike and not (action and check(other, renamed(action, twins))),
            "it treats two copies of a card differently; a later copy has an id such as 'hat#2', "
            "so compare table.rulebook.cards[card].id",
        )
        if action:
            one, other = apply(one, action), apply(other, renamed(action, twins))


def _outline(state: GameState) -> tuple[object, ...]:
    """Return the facts of a game that name no card."""
    players = [
        (player.level, player.counters, len(player.hand), len(player.in_play), strength(state, at))
        for at, player in enumerate(state.players)
    ]
    return *players, state.question, state.combat and combat_strength(state)


def round_trips(book: Rulebook, value: object, hint: type) -> bool:
    """Return whether a value is unchanged after it is written as JSON and read back."""
    codec = codec_for(book)
    back: object = codec.structure(json.loads(json.dumps(codec.unstructure(value))), hint)
    return back == value


def own_values_can_be_saved(step: Step) -> None:
    """Each value of a set's own class is immutable, and comes back from a save as it was."""
    state = step.after
    stored: list[tuple[object, type]] = [(step.action, Action)]
    stored += [(event, Event) for event in state.events]
    stored += [(data, Data) for data in state.data]
    stored += [(task, Task) for task in state.pending]
    for value, hint in stored:
        piece = value.effect if isinstance(value, Task) else value
        if not has_own_code(piece):
            continue
        name, card = type(piece).__name__, value.scope.card if isinstance(value, Task) else None
        try:
            hash(value)
        except TypeError as error:
            advice = "hold a tuple, not a list, a dict or a set"
            raise Broken(f"{name} holds a value that can be changed ({error}); {advice}") from None
        try:
            is_same = round_trips(state.rulebook, value, hint)
        except Exception as error:
            why = str(error) if type(error).__module__.startswith("munchkin") else None
            problem = f"{name} cannot be saved and loaded: {why or describe_error(error)}"
            raise Broken(problem, card) from error
        require(is_same, f"{name} comes back from a save changed", card)


def _plugins(state: GameState) -> list[object]:
    """Return the ``plugins`` with which a game loads, whether or not its sets are installed."""
    contents = state.rulebook.contents
    types = {
        name: tuple(cls for tag, cls in contents.types if tag.startswith(f"{name}/"))
        for name in ("local", *(info.name for info in contents.sets))
    }
    sets = (SetDefinition(info, info.name, types=types[info.name]) for info in contents.sets)
    return [*sets, *types["local"]]


def a_save_loads_as_it_was(step: Step) -> None:
    """A save gives back an equal state."""
    loaded = loads(dumps(step.after), plugins=_plugins(step.after))
    require(loaded == step.after, "the game that was loaded is not the one that was saved")


def a_replay_agrees(step: Step) -> None:
    """The same actions give the same game, also from a record that was saved and loaded."""
    record = Record(step.first)
    for action in step.actions:
        record = record.apply(action)
    loaded = loads_record(dumps_record(record), plugins=_plugins(step.after))
    require(loaded.replay(len(step.actions)) == step.after, "the replay ends in another state")
