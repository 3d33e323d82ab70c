"""Advancing a draft, step by step, until a player has to decide."""

from munchkin_core.engine.draft import Draft
from munchkin_core.model.effect import Question
from munchkin_core.model.events import Used
from munchkin_core.model.state import GameState
from munchkin_core.model.terms import Zone
from munchkin_core.model.work import MOST_STEPS, MOST_WAITING, Endless, TooMuchWork, size_of, spend
from munchkin_core.rules import limits, order_of_play


def run_on(draft: Draft) -> None:
    """Take steps until a player has to decide, or the game is over.

    Raises ``Endless`` past a limit of ``model/work.py``.
    """
    try:
        for _ in range(MOST_STEPS):
            if not _take_step(draft):
                _check_what_waits(draft)
                return
            spend(_backlog(draft) * len(draft.players) // 200)
    except TooMuchWork as error:
        raise TooMuchWork(cards_at_work(draft, *error.cards)) from None
    raise Endless(cards_at_work(draft))


def _backlog(draft: Draft) -> int:
    """Return the length of the lists that effects can add to without end."""
    course, fight = draft.course, draft.combat
    in_fight = len(fight.boosts) + len(fight.marks) if fight else 0
    later = len(draft.pending) + len(course.skips) + len(course.extra_turns)
    return later + len(draft.marks) + in_fight


def _check_what_waits(draft: Draft) -> None:
    """Refuse a state that has grown too large to show or to store."""
    count = _backlog(draft)
    for player in draft.players:
        count += len(player.lasting)
    if count * draft.rulebook.largest <= MOST_STEPS or draft.is_silent:
        return
    lasting = (left.rules for player in draft.players for left in player.lasting)
    waiting = (*(task.effect for task in draft.pending), *lasting)
    if count > MOST_STEPS or size_of(waiting) > MOST_WAITING:
        raise TooMuchWork(())


def _take_step(draft: Draft) -> bool:
    """Restore a limit, resolve a pending effect, or advance the game. Return whether to go on."""
    draft.queue_new_effects()
    order_of_play.update_phase(draft)
    if limits.restore(draft, draft.players_before):
        return True
    if draft.winners:
        draft.pending = ()
        _discard_leftovers(draft)
        return False
    if draft.pending:
        return _resolve_next(draft)
    _discard_leftovers(draft)
    return order_of_play.advance(draft)


def _resolve_next(draft: Draft) -> bool:
    """Resolve the next pending effect, unless it is a question that needs an answer."""
    task = draft.pending[-1]
    effect, scope = task.effect, task.scope
    if (
        isinstance(effect, Question)
        and effect.asked_seats(draft, scope)
        and effect.is_open(draft, scope)
    ):
        return False
    draft.pending = draft.pending[:-1]
    if draft.players[scope.seat].alive or effect.always:
        draft.run(effect, scope)
    return True


def _discard_leftovers(draft: Draft) -> None:
    """Discard the cards that have resolved and were not moved anywhere else."""
    for card in draft.aside:
        draft.move(card, Zone.DISCARD)
    for player in draft.players:
        for card in player.peek:
            draft.move(card, Zone.DISCARD)


def cards_at_work(table: Draft | GameState, *known: str) -> list[str]:
    """Return the cards and sets that have acted last, or are about to."""
    cards = {*known, *(event.card for event in table.events[-100:] if isinstance(event, Used))}
    cards.update(task.scope.card for task in table.pending[-10:] if task.scope.card)
    return sorted(cards)
