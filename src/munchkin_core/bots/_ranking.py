"""The heuristic bot's opinion of every listed action."""

from math import inf
from random import Random

from munchkin_core import View, sample_state
from munchkin_core.actions import Action, AskHelp, Pass
from munchkin_core.bots._decision import Decision
from munchkin_core.bots._heuristic import ADVANCING, HeuristicPolicy


def rank(view: View, seed: int | str = 0) -> tuple[Action, ...]:
    """Sort a view's legal actions from best to worst, as the heuristic bot judges them.

    The first is the action that a new ``heuristic()`` bot would take, or the nearest listed one.
    The others follow by how good the position looks after each. ``hints()`` gives the same order
    with labels and reasons.

    Args:
        view: The view of the seat that is to act.
        seed: The seed of the guesses about hidden cards and dice. The same view and seed give
            the same order.

    Returns:
        All of ``view.legal_actions``, the best first. It is empty if the seat cannot act.

    Example:
        >>> from munchkin_core import describe, view
        >>> from munchkin_core.bots import rank
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.testing import Seat, scenario
        >>> seen = view(scenario(Seat(hand=[Item("sword", bonus=3)]), Seat()), 0)
        >>> [describe(seen, action) for action in rank(seen)]
        ['Put Sword on your table', 'Kick the door']
    """
    if len(view.legal_actions) <= 1:
        return view.legal_actions
    rng = Random(seed)
    decision = Decision(view, lambda: sample_state(view, rng.getrandbits(64)))
    best = HeuristicPolicy().suggest(decision)
    if isinstance(best, AskHelp) and best not in view.legal_actions:
        asks = [a for a in view.legal_actions if isinstance(a, AskHelp) and a.helper == best.helper]
        best = asks[-1]

    def score(action: Action) -> float:
        if action == best:
            return inf
        if isinstance(action, ADVANCING) and not (
            isinstance(action, Pass) and decision.sample.question
        ):
            return decision.current.score  # a trial would judge one made-up card or roll
        trial = decision.trial((action,))
        return trial[1].score if trial else -inf

    return tuple(sorted(view.legal_actions, key=score, reverse=True))
