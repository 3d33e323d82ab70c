"""Running a draft on, step by step, until somebody has to decide."""

from typing import Final

from munchkin_core.engine.draft import Draft
from munchkin_core.model.effect import Question
from munchkin_core.model.errors import PluginError
from munchkin_core.model.events import Used
from munchkin_core.model.terms import Zone
from munchkin_core.rules import limits, turn

MOST_STEPS: Final = 10_000
_STEPS: Final = range(MOST_STEPS)


def run_on(draft: Draft) -> None:
    """Restore limits, resolve what is pending, and move the turn on, in that order of urgency."""
    stirred = True
    for _ in _STEPS:
        if draft._next or draft._triggered:
            draft.pending += draft._triggered[::-1] + draft._next[::-1]
            draft._next = draft._triggered = ()
        if stirred and draft.rulebook.volatile_limits:
            draft._changed = tuple(range(len(draft.players)))
        stirred = not draft._changed
        if draft._changed:
            seat, draft._changed = draft._changed[-1], draft._changed[:-1]
            limits.restore(draft, seat)
        elif draft.winners:
            draft.pending = ()
            return _sweep(draft)
        elif draft.pending:
            if not _resolve_next(draft):
                return None
        else:
            if draft.aside or draft._peeking:
                _sweep(draft)
            if not turn.advance(draft):
                return None
    raise _endless(draft)


def _resolve_next(draft: Draft) -> bool:
    """Resolve the next pending effect, unless it is a question that needs an answer."""
    task = draft.pending[-1]
    effect, scope = task.effect, task.scope
    present = draft.players[scope.seat].alive
    if present and isinstance(effect, Question) and effect.is_open(draft, scope):
        return False
    draft.pending = draft.pending[:-1]
    if present or effect.always:
        effect.run(draft, scope)
    return True


def _sweep(draft: Draft) -> None:
    """Discard the cards that have resolved and found no other place."""
    for card in draft.aside:
        draft.move(card, Zone.DISCARD)
    for player in draft.players:
        for card in player.peek:
            draft.move(card, Zone.DISCARD)


def _endless(draft: Draft) -> PluginError:
    cards = {event.card for event in draft.events[-100:] if isinstance(event, Used)}
    cards.update(task.scope.card for task in draft.pending[-10:] if task.scope.card)
    sets = sorted({card.partition("/")[0] for card in cards})
    return PluginError(
        f"Set {', '.join(map(repr, sets))}: these set each other off without end "
        f"({MOST_STEPS} steps in one action): {', '.join(sorted(cards))}"
    )
