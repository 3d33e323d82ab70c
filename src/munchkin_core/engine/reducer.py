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
    """Play one action, and return the game as it is afterwards.

    This is the only way in which a game changes. After the action, the game continues by itself
    until a player has to decide. The same state and action always give the same result, dice
    included. To undo or to look ahead, keep the old state. To keep the whole history, use
    ``Record.apply``.

    Cards can trigger each other without end, or need too much work. That is an error, unless the
    action is ``Leave`` or the player's ``default_action()``. Those are applied without the effects
    of these cards, so that the game can go on, and the events include ``LoopStopped``.

    Args:
        state: The game. It is not changed.
        action: The action, which names the seat that plays it.
        revision: The ``View.revision`` that the player was looking at. If the prompt has changed
            after that revision, or the game has not reached it, the action is refused as ``stale``.
            ``Leave`` is never stale. With ``None``, this is not checked.

    Returns:
        The next state. Its ``events`` say what happened, and its ``revision`` is higher by one.

    Raises:
        IllegalAction: If the action is not legal. ``check()`` gives the same refusal without
            raising it.
        PluginError: If a set's code fails, or its cards trigger each other without end or need too
            much work.

    Example:
        >>> from munchkin_core import apply
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.testing import Seat, scenario
        >>> before = scenario(Seat(), Seat(), doors=[Monster("ogre", level=4)])
        >>> after = apply(before, KickDoor(0))
        >>> after.events[0]
        DoorKicked(seat=0, card='ogre')
        >>> print(before.phase, after.phase)
        door combat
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
    """Find out whether an action is legal, and why not, without playing it.

    Use it to explain a disabled button, or to test a sale or an offer that ``legal_actions()`` does
    not list. A malformed action and an unknown seat give a refusal too, and not an error.

    Args:
        state: The game.
        action: The action to test.
        revision: The revision that the player was looking at, as for ``apply()``. With ``None``,
            the action is never refused as ``stale``.

    Returns:
        ``None`` if the action is legal. Otherwise, the ``Refusal`` that ``apply()`` would raise in
        an ``IllegalAction``. Its ``code`` is for your program. Its ``message`` is in English, and
        ``describe()`` translates it.

    Example:
        >>> from munchkin_core import check
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(), Seat())
        >>> check(state, KickDoor(0)) is None
        True
        >>> refusal = check(state, KickDoor(1))
        >>> refusal.code, refusal.message
        ('not_your_turn', 'Wait for your own turn to do that.')
    """
    refusal = _refusal(state, action, revision)
    return refusal and _worded(state, refusal)


def waiting_on(state: GameState) -> tuple[int, ...]:
    """Return the seats that must act before the game can go on.

    A question waits for one seat, and a poll for each seat that has not answered. Character
    creation and a fight wait for every living player who has not passed. At other times, the game
    waits for the player whose turn it is.

    At an open moment, other seats may have ``legal_actions()`` too, but the game does not wait for
    them. A view has the same seats in ``Prompt.seats``.

    Args:
        state: The game.

    Returns:
        The seats, the most urgent first. In a fight, that is the order of turns, starting from the
        fighter. The tuple is empty only when the game is over.

    Example:
        >>> from munchkin_core import apply, waiting_on
        >>> from munchkin_core.actions import KickDoor, Pass
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(), Seat(), Seat(), doors=[Monster("ogre", level=4)])
        >>> waiting_on(state)
        (0,)
        >>> state = apply(state, KickDoor(0))
        >>> waiting_on(state)
        (0, 1, 2)
        >>> waiting_on(apply(state, Pass(1)))
        (0, 2)
    """
    return awaited(state)


def legal_actions(state: GameState, seat: int) -> tuple[Action, ...]:
    """List the actions that a seat can play at this moment.

    ``apply()`` accepts every action in the list, but it accepts some others too. ``Sell``,
    ``OfferTrade`` and ``AskHelp`` have too many forms, so only a few are listed. ``Leave`` is never
    listed. Use ``check()`` to test an action that a player has put together.

    The actions name cards in the seat's hand, so show them to that seat alone. Its view has the
    same list in ``View.legal_actions``.

    Args:
        state: The game.
        seat: The seat whose actions to list.

    Returns:
        The actions, in an order that is always the same for the same state. A seat in
        ``waiting_on()`` has at least one. A dead player has none, and nobody has any when the game
        is over.

    Raises:
        IllegalAction: If the game has no such seat.

    Example:
        >>> from munchkin_core import legal_actions
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(hand=[Item("hat", bonus=1)]), Seat())
        >>> legal_actions(state, 0)
        (KickDoor(seat=0), Play(seat=0, card='hat', target=None))
        >>> legal_actions(state, 1)
        ()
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
    """Return the action to play for a seat whose time has run out.

    The action passes, declines, takes the first option, or takes the next step of the turn. It
    always moves the game on, but it does not try to win, so a game of default actions may never
    end. For better moves, use a bot.

    Args:
        state: The game.
        seat: One of the seats in ``waiting_on()``.

    Returns:
        A legal action. It has not been played yet, so give it to ``apply()``.

    Raises:
        IllegalAction: If the game is not waiting on that seat (``not_asked``), or has no such seat
            (``unknown_seat``).

    Example:
        >>> from munchkin_core import apply, default_action
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(), Seat(), doors=[Monster("ogre", level=4)])
        >>> default_action(state, 0)
        KickDoor(seat=0)
        >>> state = apply(state, default_action(state, 0))
        >>> default_action(state, 1)
        Pass(seat=1)
    """
    require_seat(state, seat)
    with as_plugin_error(state.rulebook):
        action = legality.default(state, seat)
    if action is None:
        raise illegal(state, refuse("not_asked", "The game is not waiting on {seat}.", seat=seat))
    return action


def strength(state: Table, seat: int) -> int:
    """Return the strength that one player would have in a fight at this moment.

    It is their level, plus the bonuses of their cards and of the rules that hold for them. That
    includes rules that wait for their next fight. It does not include a helper, or the one-shots
    and boosts of a fight. For the totals of both sides in a fight, use ``combat_strength()``.

    A view has this number in ``PlayerView.strength``.

    Args:
        state: The game. It can be a ``GameState``, or the ``Table`` that a card's code is given.
        seat: The player's seat.

    Returns:
        The strength. Penalties can make it 0 or less.

    Raises:
        IllegalAction: If the game has no such seat.

    Example:
        >>> from munchkin_core import strength
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(level=3, in_play=[Item("hat", bonus=2)]), Seat())
        >>> strength(state, 0)
        5
    """
    require_seat(state, seat)
    with as_plugin_error(state.rulebook):
        return strength_of(state, seat)


def combat_strength(state: Table) -> tuple[int, int]:
    """Return the total strength of each side in the current fight.

    The totals include the helper, every monster, and all one-shots and boosts. For one player
    alone, use ``strength()``. A view has these totals, with the lines that add up to them, in
    ``View.standing``.

    The players win only if their total is higher. If a rule lets them win a tie, it has already
    added 1 to their total.

    Args:
        state: The game. It can be a ``GameState``, or the ``Table`` that a card's code is given.

    Returns:
        The players' strength, and then the monsters' strength.

    Raises:
        IllegalAction: If there is no fight.

    Example:
        >>> from munchkin_core import apply, combat_strength
        >>> from munchkin_core.actions import KickDoor
        >>> from munchkin_core.cards import Monster
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(level=5), Seat(), doors=[Monster("ogre", level=4)])
        >>> combat_strength(apply(state, KickDoor(0)))
        (5, 4)
    """
    if state.combat is None:
        raise illegal(state, NO_FIGHT)
    with as_plugin_error(state.rulebook):
        return fight_strength(state)
