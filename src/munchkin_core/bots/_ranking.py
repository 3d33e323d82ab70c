"""The heuristic bot's opinion of every listed action."""

from math import inf
from random import Random

from munchkin_core import View, sample_state
from munchkin_core.actions import Action, AskHelp, Pass
from munchkin_core.bots._decision import Decision
from munchkin_core.bots._heuristic import ADVANCING, HeuristicPolicy


def rank(view: View, seed: int | str = 0) -> tuple[Action, ...]:
    """Return a view's legal actions, from the heuristic bot's best to its worst.

    The first is the one that the bot would take, or the nearest listed one. The others follow by
    how the position looks after each. The same view and ``seed`` give the same order.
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
