"""The reducer, and the public functions that query a state."""

from collections.abc import Callable
from contextlib import suppress

from munchkin_core.engine import legality
from munchkin_core.engine.draft import Draft
from munchkin_core.engine.form import form_refusal, seat_refusal, stale_refusal
from munchkin_core.engine.running import cards_at_work, run_on
from munchkin_core.model.actions import Action, Leave, Use
from munchkin_core.model.building import evolve
from munchkin_core.model.card_events import LoopStopped
from munchkin_core.model.english import English
from munchkin_core.model.errors import IllegalAction
from munchkin_core.model.poll import Polling
from munchkin_core.model.refusals import NO_FIGHT
from munchkin_core.model.rendering import render
from munchkin_core.model.state import GameState
from munchkin_core.model.table import Table
from munchkin_core.model.terms import Phase
from munchkin_core.model.words import Refusal, refuse
from munchkin_core.model.work import MOST_QUESTIONS, Endless
from munchkin_core.plugins.blame import as_plugin_error
from munchkin_core.queries.strength import fight_strength, strength_of
from munchkin_core.rules import abilities, leaving
from munchkin_core.rules.fights import is_changed_by_answer, is_changed_by_triggers
from munchkin_core.rules.who_may_act import answers_in_a_row, awaited, count_answer, count_repeat

_last_listing: tuple[GameState | None, int, tuple[Action, ...]] = (None, 0, ())


def apply(state: GameState, action: Action, *, revision: int | None = None) -> GameState:
    """Return the state after an action. The game advances until a player has to decide.

    ``revision`` is the one that the player saw; if the question has changed since, the action is
    refused as ``stale``. Raises ``IllegalAction``, or ``PluginError`` if a set's code fails or its
    cards trigger each other without end or need too much work. If a player's default action starts
    that, it is applied without those cards' effects instead, so that the game can go on.
    """
    return apply_on(Draft, state, action, revision)


def apply_on(
    new: Callable[..., Draft], state: GameState, action: Action, revision: int | None = None
) -> GameState:
    """Apply an action, on the drafts that ``new`` makes."""
    draft, is_change = _outcome(new, state, action, revision)
    if state.pending:
        count_answer(draft)
    now = state.revision + 1
    if draft.combat and (is_change or not draft.combat.changed):
        draft.combat = evolve(draft.combat, changed=now)
    if _asks_the_same(state, draft, action, is_change):
        return draft.freeze(now, state.since)
    if draft.turns == state.turns:
        count_repeat(draft, action)
    return draft.freeze(now, now)


def _outcome(
    new: Callable[..., Draft], state: GameState, action: Action, revision: int | None
) -> tuple[Draft, bool]:
    """Play out an action if it is legal. If cards go past a limit, do so with less of them."""
    book, is_last = state.rulebook, state.pending and answers_in_a_row(state) >= MOST_QUESTIONS - 1
    if refusal := _refusal(state, action, revision, _was_listed(state, action)):
        raise illegal(state, refusal)
    with as_plugin_error(book):
        try:
            if not is_last:
                return _play_out(new(state), action)
            loop, drafts = Endless(cards_at_work(state)), [new(state, silent=True)]
        except Endless as error:
            loop, drafts = error, [new(state, muted=True), new(state, silent=True)]
    with as_plugin_error(book):
        if not (is_last or action in (Leave(action.seat), legality.default(state, action.seat))):
            raise loop
    for draft in drafts:
        with suppress(Endless), as_plugin_error(book):
            _, is_change = _play_out(draft, action)
            draft.events = (*draft.events, LoopStopped(action.seat, loop.cards))
            return draft, is_change
    raise loop


def _play_out(draft: Draft, action: Action) -> tuple[Draft, bool]:
    """Apply an action and all that follows. Also return whether it is one that changes a fight."""
    is_change = _perform(draft, _as_listed(draft, action))
    if draft.combat and is_change:
        draft.passed = ()
    run_on(draft)
    if draft.combat and not is_change and is_changed_by_triggers(action, draft.events):
        draft.passed, is_change = (), True
    return draft, is_change


def _as_listed(state: Table, action: Action) -> Action:
    return abilities.as_listed(state, action) if isinstance(action, Use) else action


def _refusal(
    state: GameState, action: Action, revision: int | None, is_listed: bool = False
) -> Refusal | None:
    refusal = form_refusal(state, action)
    if refusal is None and revision is not None:
        refusal = stale_refusal(state, action, revision)
    if refusal or is_listed:
        return refusal
    with as_plugin_error(state.rulebook):
        return legality.refusal(state, _as_listed(state, action))


def _perform(draft: Draft, action: Action) -> bool:
    """Carry out a legal action. Return whether it is one that changes a fight."""
    if isinstance(action, Leave):
        leaving.leave(draft, action.seat)
        return True
    if move := legality.move_for(draft, action):
        draft.pending = draft.pending[:-1]  # the question, if the move is an answer
        move.perform(draft, action)
        return move.changes_fight
    question, scope = legality.asked(draft, action.seat)
    draft.pending = draft.pending[:-1]
    question.answer(draft, scope, action)
    return is_changed_by_answer(action)


def _asks_the_same(before: GameState, after: Draft, action: Action, is_change: bool) -> bool:
    """Return whether the prompt after an action is the same as the prompt before it."""
    if before.pending and after.pending and len(before.pending) == len(after.pending):
        was, now = before.pending[-1].effect, after.pending[-1].effect
        if (
            isinstance(was, Polling)
            and isinstance(now, Polling)
            and len(now.given) > len(was.given)
        ):
            return True
    if before.pending or after.pending:
        return isinstance(action, Leave) and after.pending[-1:] == before.pending[-1:]
    if after.phase is not before.phase:
        return False
    if after.combat:
        return after.combat.changed <= before.revision
    return after.phase is Phase.SETUP or not is_change


def _worded(state: Table, refusal: Refusal) -> Refusal:
    book = state.rulebook
    with as_plugin_error(book):
        return evolve(refusal, message=render(refusal.text, English(state.players, book)))


def illegal(state: Table, refusal: Refusal) -> IllegalAction:
    """Return the error for a refusal, with its message filled in."""
    return IllegalAction(_worded(state, refusal))


def require_seat(state: Table, seat: int) -> None:
    """Raise ``IllegalAction`` if ``seat`` is not a seat at this table."""
    if refusal := seat_refusal(state, seat):
        raise illegal(state, refusal)


def check(state: GameState, action: Action, *, revision: int | None = None) -> Refusal | None:
    """Return the refusal that ``apply`` would raise for an action, or ``None`` if it is legal.

    ``revision`` is as for :func:`apply`.
    """
    refusal = _refusal(state, action, revision)
    return refusal and _worded(state, refusal)


def waiting_on(state: GameState) -> tuple[int, ...]:
    """Return the seats whose answer the game needs, the most urgent first; none once it is over."""
    return awaited(state)


def legal_actions(state: GameState, seat: int) -> tuple[Action, ...]:
    """Return a seat's legal actions, in a stable order. An awaited seat always has at least one.

    Of sales, trades and requests for help only a few forms are listed, and ``Leave`` never is.
    Raises ``IllegalAction`` for an unknown seat.
    """
    require_seat(state, seat)
    with as_plugin_error(state.rulebook):
        return listed_actions(state, seat)


def listed_actions(state: GameState, seat: int) -> tuple[Action, ...]:
    """List a seat's actions, and remember them for ``_was_listed``."""
    global _last_listing
    actions = tuple(legality.listed(state, seat))
    if state.rulebook.loadout_cache is not None:
        _last_listing = (state, seat, actions)
    return actions


def _was_listed(state: GameState, action: Action) -> bool:
    """Return whether the last listing was of this state, and had this very action for its seat.

    It has then passed the rules' tests already. Random games run 1.12 times as fast for not
    repeating them (``tests/tools/benchmarks/caches.py``).
    """
    listed_state, seat, actions = _last_listing
    return listed_state is state and id(action) in map(id, actions) and action.seat == seat


def default_action(state: GameState, seat: int) -> Action:
    """Return the action to play for an awaited seat whose time ran out. It moves the game on.

    Raises ``IllegalAction`` if the game is not waiting on that seat.
    """
    require_seat(state, seat)
    with as_plugin_error(state.rulebook):
        action = legality.default(state, seat)
    if action is None:
        raise illegal(state, refuse("not_asked", "The game is not waiting on {seat}.", seat=seat))
    return action


def strength(state: Table, seat: int) -> int:
    """Return the strength that a player would have in a fight now.

    That includes rules that wait for their next fight.
    Raises ``IllegalAction`` for an unknown seat.
    """
    require_seat(state, seat)
    with as_plugin_error(state.rulebook):
        return strength_of(state, seat)


def combat_strength(state: Table) -> tuple[int, int]:
    """Return the players' and the monsters' strength.

    Raises ``IllegalAction`` if there is no fight.
    """
    if state.combat is None:
        raise illegal(state, NO_FIGHT)
    with as_plugin_error(state.rulebook):
        return fight_strength(state)
