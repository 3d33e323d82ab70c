"""Advancing a draft, step by step, until a player has to decide."""

from collections.abc import Sequence
from typing import Final

from munchkin_core.engine.draft import Draft
from munchkin_core.model.effect import Question
from munchkin_core.model.errors import PluginError
from munchkin_core.model.events import Used
from munchkin_core.model.terms import Zone
from munchkin_core.rules import limits, order_of_play

MOST_STEPS: Final = 10_000


class Endless(PluginError):
    """Some ``cards`` trigger each other without end."""

    def __init__(self, cards: Sequence[str]) -> None:
        super().__init__(tuple(cards))
        self.cards = tuple(cards)

    def __str__(self) -> str:
        sets = sorted({card.partition("/")[0] for card in self.cards})
        return (
            f"Set {', '.join(map(repr, sets))}: these set each other off without end "
            f"({MOST_STEPS} steps in one action): {', '.join(self.cards)}"
        )


def run_on(draft: Draft) -> None:
    """Take steps until a player has to decide, or the game is over."""
    for _ in range(MOST_STEPS):
        if not _take_step(draft):
            return
    raise _endless(draft)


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
        effect.run(draft, scope)
    return True


def _discard_leftovers(draft: Draft) -> None:
    """Discard the cards that have resolved and were not moved anywhere else."""
    for card in draft.aside:
        draft.move(card, Zone.DISCARD)
    for player in draft.players:
        for card in player.peek:
            draft.move(card, Zone.DISCARD)


def _endless(draft: Draft) -> Endless:
    cards = {event.card for event in draft.events[-100:] if isinstance(event, Used)}
    cards.update(task.scope.card for task in draft.pending[-10:] if task.scope.card)
    return Endless(sorted(cards))
