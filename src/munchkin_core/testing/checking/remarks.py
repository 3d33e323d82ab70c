"""What the rules allow, and an author seldom means. The checker gives these as notes."""

from typing import Final

from munchkin_core.testing.laws.basics import is_won_without_a_kill
from munchkin_core.testing.laws.step import Broken, Step
from munchkin_core.testing.relations import words_in


def a_win_needs_a_kill(step: Step) -> None:
    """A game is won by a kill."""
    if step.action and is_won_without_a_kill(step):
        raise Broken("it can win the game without a kill")


def a_loss_is_told(step: Step) -> None:
    """If a set's code takes another card from a player's table, an event names that card."""
    for taken, card in step.watch.taken:
        if taken != card and taken not in words_in(step.after.events):
            raise Broken(
                "it takes a card from a table with ctx.move, so nobody is told, and no card can "
                "prevent or answer the loss; use ctx.send",
                card,
            )


REMARKS: Final = {law.__name__: law for law in (a_win_needs_a_kill, a_loss_is_told)}
