"""Checks that a loaded state can be played, viewed and described.

The invariants assume a state that the rules made. A file can hold anything of the right types, so
its numbers, seats and cards are checked first, and its pending effects are tried out last.

A fault in a set's code is ignored here and reported during play, so that the save still loads.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Final

from munchkin_core.engine.form import form_refusal, name_refusal
from munchkin_core.engine.invariants import violation
from munchkin_core.engine.reducer import apply, default_action, legal_actions, waiting_on
from munchkin_core.engine.setup import check_options, checked_names
from munchkin_core.model.actions import Action, Choose
from munchkin_core.model.errors import LoadError, PluginError, SetupError
from munchkin_core.model.events import Event
from munchkin_core.model.pieces import walk
from munchkin_core.model.roles import named_in
from munchkin_core.model.state import Combat, GameState
from munchkin_core.model.words import quote
from munchkin_core.plugins.blame import as_plugin_error
from munchkin_core.text.describing import describe
from munchkin_core.views.seat_view import view

_HIGHEST_LEVEL: Final = 100_000
_MOST_TRIED: Final = 20


def check_state(state: GameState) -> None:
    """Raise ``LoadError`` unless the game can go on from a state."""
    try:
        checked_names([player.name for player in state.players], saved=True)
        check_options(state.options, len(state.players))
    except SetupError as error:
        raise LoadError(f"The saved game is impossible. {error}") from error
    _refuse(state_problem(state))
    check_history(state, (), state.events)
    with suppress(PluginError):
        _show(state)
    _try_pending(state)


def state_problem(state: GameState) -> str | None:
    """Return the first number, seat, card or invariant that is wrong in a state."""
    problem = next(_problems(state), None)
    with suppress(PluginError), as_plugin_error(state.rulebook):
        problem = problem or violation(state)
    return problem


def check_history(state: GameState, actions: Iterable[Action], events: Iterable[Event]) -> None:
    """Raise ``LoadError`` unless actions and events belong to a state's game, and have text."""
    events = dict.fromkeys(events)
    _refuse(history_problem(state, actions, events))
    with suppress(PluginError):
        seen = view(state, None)
        for event in events:
            describe(seen, event)
            if event.secret:
                describe(seen, event.text())


def history_problem(
    state: GameState, actions: Iterable[Action], events: Iterable[Event]
) -> str | None:
    """Return the first seat or card in some actions and events that a game does not have."""
    problems = chain(
        *(_action_problems(state, action) for action in dict.fromkeys(actions)),
        *(_unknown_names(state, event) for event in dict.fromkeys(events)),
    )
    return next(problems, None)


def _refuse(problem: str | None) -> None:
    if problem:
        raise LoadError(f"The saved game breaks an invariant: {problem}.")


def _problems(state: GameState) -> Iterator[str]:
    chance = state.chance
    if not 1 <= len(chance.key) <= 64 or not chance.key.isascii():
        yield "the key of its dice is not 1 to 64 ASCII characters"
    if min(chance.counter, state.turns) < 0 or any(not 1 <= face <= 6 for face in chance.dice):
        yield "a count is below 0, or a die has no such face"
    if len({type(data) for data in state.data}) < len(state.data):
        yield "a set's data is stored twice"
    if len(set(state.winners)) < len(state.winners):
        yield "a player has won twice"
    yield from _seats(state, [seat for seat, _ in state.marks])
    for piece in (*state.events, *state.data, state.course):
        yield from _unknown_names(state, piece)
    for move in state.moves:
        for part in (move, move.source, move.destination):
            yield from _unknown_names(state, part)
    for player in state.players:
        if player.level > _HIGHEST_LEVEL:
            yield f"{player.name} is above level {_HIGHEST_LEVEL}"
        for lasting in player.lasting:
            yield from _unknown_names(state, lasting)
    if state.combat:
        yield from _fight_problems(state, state.combat)
    for task in state.pending:
        yield from _unknown_names(state, task.scope)
        for piece in walk(task.effect):
            if isinstance(piece, Action):
                yield from _action_problems(state, piece)
            else:
                yield from _unknown_names(state, piece)


def _fight_problems(state: GameState, fight: Combat) -> Iterator[str]:
    yield from _unknown_names(state, fight)
    for _, line in fight.boosts:
        yield from _unknown_names(state, line)
    if len(set(fight.monsters)) < len(fight.monsters):
        yield "a monster is in the fight twice"
    if fight.share < 0 or not 0 <= fight.changed <= state.revision:
        yield "the helper's share is below 0, or the fight changed at a revision that has not come"


def _action_problems(state: GameState, action: Action) -> Iterator[str]:
    if refusal := form_refusal(state, action, by_name=False):
        yield f"{quote(action)} is no action of this game ({refusal.code})"
    if isinstance(action, Choose) and isinstance(action.option, int):
        yield from _seats(state, [action.option])


def _seats(state: GameState, seats: Iterable[int]) -> Iterator[str]:
    return (f"there is no seat {seat}" for seat in seats if not 0 <= seat < len(state.players))


def _unknown_names(state: GameState, value: object) -> Iterator[str]:
    """Yield the seats and cards that a value names and the game does not have.

    Only types count here, not names: a set's own field that is called ``card`` may hold anything.
    """
    for role, part in named_in(value, by_name=False):
        if name_refusal(state, role, part):
            is_seat = isinstance(part, int)
            yield (
                f"there is no seat {part}"
                if is_seat
                else f"{quote(part)} is not a card of this game"
            )


def _show(state: GameState) -> None:
    """Do a frontend's first steps: list every seat's actions, and describe the table."""
    for seat in range(len(state.players)):
        if not legal_actions(state, seat) and seat in waiting_on(state):
            _refuse("the game waits on a player who can do nothing")
    seen = view(state, next(iter(waiting_on(state)), None))
    if seen.prompt:
        describe(seen, seen.prompt)
    if state.pending:
        for action in seen.legal_actions:
            describe(seen, action)
    for player in state.players:
        for lasting in player.lasting:
            for rule in lasting.rules:
                rule.text()
    if seen.standing:
        for line in seen.standing.player_lines + seen.standing.monster_lines:
            describe(seen, line)


def _try_pending(state: GameState) -> None:
    """Resolve the pending effects with many different answers, and check the resulting states."""
    answers: tuple[Action, ...] = ()
    with suppress(PluginError):
        answers = legal_actions(state, waiting_on(state)[0]) if state.pending else ()
    ways = [(state, answer) for answer in answers[:_MOST_TRIED]]
    for before, answer in islice(ways, 2 * _MOST_TRIED):  # the list grows with each new question
        with suppress(PluginError):
            after = apply(before, answer)
            for _ in range(_MOST_TRIED):
                if not after.pending:
                    break
                default = default_action(after, waiting_on(after)[0])
                ways += [(after, other) for other in _other_answers(after, default)]
                after = apply(after, default)
            with as_plugin_error(state.rulebook):
                problem = violation(after)
            if problem:
                _refuse(f"once what is pending has happened, {problem}")


def _other_answers(state: GameState, default: Action) -> Iterator[Action]:
    """Yield the answers besides the default. Picking one card is much like picking another."""
    for answer in legal_actions(state, default.seat):
        picks_card = isinstance(answer, Choose) and answer.option in state.rulebook.cards
        if answer != default and not picks_card:
            yield answer
