"""What the rules allow, and an author seldom means. The checker gives these as notes."""

from typing import Final

from munchkin_core.engine.reducer import apply_on
from munchkin_core.model.errors import PluginError
from munchkin_core.model.events import Reshuffled
from munchkin_core.model.pieces import walk, words_in
from munchkin_core.queries.numbers import winning_level_by_kill
from munchkin_core.testing.laws.basics import has_rivals, is_won_without_a_kill
from munchkin_core.testing.laws.step import Broken, Step, require
from munchkin_core.testing.laws.watching import Watch
from munchkin_core.testing.positions import differences
from munchkin_core.testing.relations import is_own


def a_win_needs_a_kill(step: Step) -> None:
    """A game is won by a kill, at the winning level."""
    if step.action and is_won_without_a_kill(step):
        raise Broken("it can win the game without a kill")
    state = step.after
    if state.rulebook.plugin_classes and len(state.winners) == 1 and has_rivals(state):
        (seat,) = state.winners
        goals = (winning_level_by_kill(one, seat) for one in (step.before, state))
        require(state.players[seat].level >= min(goals), "it can win below the winning level")


def a_cost_is_paid(step: Step) -> None:
    """A cost of a set's own class that counts as payable takes something."""
    for effect, card, is_idle in step.watch.runs:
        if is_idle and is_own(effect) and card and card in step.after.rulebook.cards:
            parts = walk(step.after.rulebook.cards[card])
            require(
                all(getattr(part, "cost", None) != effect for part in parts),
                f"its cost {type(effect).__name__} was accepted, and took nothing; its payable "
                "must be false then",
                card,
            )


def a_loss_is_told(step: Step) -> None:
    """If a set's code takes another card from a player's table, an event names that card."""
    for taken, card in step.watch.taken:
        if taken != card and taken not in words_in(step.after.events):
            raise Broken(
                "it takes a card from a table with ctx.move, so nobody is told, and no card can "
                "prevent or answer the loss; use ctx.send",
                card,
            )


def own_code_does_not_wait(step: Step) -> None:
    """An action comes to the same when the steps that a set's code announces happen later."""
    if not (step.action and step.watch.has_announced) or Reshuffled in map(type, step.after.events):
        return
    watch = Watch(delays=True)
    try:
        later = apply_on(watch.draft, step.before, step.action)
        is_same = not differences(later, step.after) and watch.emitted == step.watch.emitted
    except PluginError:
        is_same = False
    require(
        is_same,
        "it counts on a step that it has only announced, and goes wrong when another card can "
        "answer that step; give what comes next to ctx.then",
    )


_ALL: Final = (a_win_needs_a_kill, a_cost_is_paid, a_loss_is_told, own_code_does_not_wait)
REMARKS: Final = {law.__name__: law for law in _ALL}
