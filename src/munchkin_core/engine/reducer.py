"""The reducer, and the questions that can be asked of a state."""

from attrs import evolve

from munchkin_core.engine.draft import Draft
from munchkin_core.engine.form import form_refusal, seat_refusal, stale_refusal
from munchkin_core.engine.running import run_on
from munchkin_core.model.actions import Action, Decline, Leave, Use
from munchkin_core.model.copying import replace
from munchkin_core.model.errors import IllegalAction
from munchkin_core.model.state import GameState
from munchkin_core.model.terms import SETUP
from munchkin_core.model.words import English, Refusal, refuse, render
from munchkin_core.plugins.blame import blame, blamed
from munchkin_core.rules import abilities, leaving, legality
from munchkin_core.rules.move import NO_FIGHT
from munchkin_core.rules.strength import add_up, fight_strength, player_rows


def apply(state: GameState, action: Action, *, revision: int | None = None) -> GameState:
    """Return the state after an action, run on until somebody has to decide.

    ``revision`` is the one that the player saw; if the question has changed since, the action is
    refused as ``stale``. Raises ``IllegalAction``, or ``PluginError`` if a set's code fails.
    """
    try:
        if refusal := _refusal(state, action, revision):
            raise illegal(state, refusal)
        draft = Draft(state)
        quiet = _perform(draft, action)
        if draft.combat and not quiet:
            draft.passed = ()  # the one place that reopens a fight
        run_on(draft)
    except Exception as error:
        blame(error, state.rulebook)
        raise
    now = state.revision + 1
    if draft.combat and not (quiet and draft.combat.changed):
        draft.combat = replace(draft.combat, changed=now)
    return draft.freeze(now, _since(state, draft, action, quiet))


def _refusal(state: GameState, action: Action, revision: int | None) -> Refusal | None:
    return (
        form_refusal(state, action)
        or (None if revision is None else stale_refusal(state, action, revision))
        or legality.refusal(
            state, abilities.as_listed(state, action) if type(action) is Use else action
        )
    )


def _perform(draft: Draft, action: Action) -> bool:
    """Do a legal action, and say whether it is one that leaves a fight as it is."""
    cls: type = type(action)
    if type(action) is Use:
        action = abilities.as_listed(draft, action)
    elif cls is Leave:
        leaving.leave(draft, action.seat)
        return False
    if draft.pending:
        question, scope = legality.asked(draft)
        draft.pending = draft.pending[:-1]
        question.answer(draft, scope, action)
        return cls is Decline
    move = legality.move_for(cls)
    assert move is not None
    move.perform(draft, action)
    return move.quiet


def _since(before: GameState, draft: Draft, action: Action, quiet: bool) -> int:
    """Return the revision at which the question that now stands was asked."""
    if draft.pending:
        same = type(action) is Leave and draft.pending[-1:] == before.pending[-1:]
    elif draft.combat:
        return draft.combat.changed
    elif draft.phase is SETUP:
        return 0
    else:
        same = quiet and not before.pending and draft.phase is before.phase
    return before.since if same else before.revision + 1


def _worded(state: GameState, refusal: Refusal) -> Refusal:
    return evolve(
        refusal, message=render(refusal.text, English(state.players, state.rulebook.cards))
    )


def illegal(state: GameState, refusal: Refusal) -> IllegalAction:
    """Return the error for a refusal, with its message filled in."""
    return IllegalAction(_worded(state, refusal))


def require_seat(state: GameState, seat: int) -> None:
    """Raise ``IllegalAction`` for what is not a seat at this table."""
    if refusal := seat_refusal(state, seat):
        raise illegal(state, refusal)


def check(state: GameState, action: Action) -> Refusal | None:
    """Return the refusal that ``apply`` would raise for an action, or ``None`` if it is legal."""
    with blamed(state.rulebook):
        refusal = _refusal(state, action, None)
    return refusal and _worded(state, refusal)


def waiting_on(state: GameState) -> tuple[int, ...]:
    """Return the seats whose answer the game needs, the most urgent first; none once it is over."""
    return legality.awaited(state)


def legal_actions(state: GameState, seat: int) -> tuple[Action, ...]:
    """Return what a seat may do now, in a stable order. It is never empty for an awaited seat.

    Of sales, trades and requests for help only a few forms are listed, and ``Leave`` never is.
    Raises ``IllegalAction`` for an unknown seat.
    """
    if type(seat) is not int or not 0 <= seat < len(state.players):
        require_seat(state, seat)
    try:
        return tuple(legality.listed(state, seat))
    except Exception as error:
        blame(error, state.rulebook)
        raise


def default_action(state: GameState, seat: int) -> Action:
    """Return what to play for an awaited seat whose time ran out. It moves the game on.

    Raises ``IllegalAction`` if the game is not waiting on that seat.
    """
    require_seat(state, seat)
    with blamed(state.rulebook):
        action = legality.default(state, seat)
    if action is None:
        raise illegal(state, refuse("not_asked", "The game is not waiting on {seat}.", seat=seat))
    return action


def strength(state: GameState, seat: int) -> int:
    """Return what a player would bring to a fight now. Raises ``IllegalAction`` for no seat."""
    require_seat(state, seat)
    with blamed(state.rulebook):
        return add_up(player_rows(state, seat))


def combat_strength(state: GameState) -> tuple[int, int]:
    """Return the players' and the monsters' strength. Raises ``IllegalAction`` with no fight."""
    if state.combat is None:
        raise illegal(state, NO_FIGHT)
    with blamed(state.rulebook):
        return fight_strength(state)
