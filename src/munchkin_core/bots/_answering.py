"""The heuristic bot's answers to questions."""

from collections.abc import Sequence
from typing import Final

from munchkin_core import apply
from munchkin_core.actions import Accept, Action, AskHelp, Choose, RunAway
from munchkin_core.bots._decision import Decision, obvious_pick
from munchkin_core.bots._evaluation import VICTORY
from munchkin_core.bots._fighting import harm_at_stake
from munchkin_core.bots._helping import will_help
from munchkin_core.events import Escaped

_MOST_ANSWERS: Final = 100
_MILD: Final = 0.6
"""The bot runs from Bad Stuff that costs less than this without a look at its cards."""


def free_rescue(decision: Decision, answers: Sequence[Action]) -> Action | None:
    """Return a choice that saves the other player in the bot's fight, and costs the bot nothing."""
    fight, seat = decision.view.combat, decision.seat
    if fight and seat in fight.seats and any(runner != seat for runner, _ in fight.runs):
        for choice in (answer for answer in answers if isinstance(answer, Choose)):
            after = apply(decision.sample, choice)
            saves = any(
                isinstance(e, Escaped) and e.pursued and e.seat != seat for e in after.events
            )
            if saves and after.players[seat] == decision.sample.players[seat]:
                return choice
    return None


def answer(decision: Decision) -> Action:
    """Return the best answer to a question."""
    seen = decision.view
    assert seen.prompt is not None
    answers = seen.legal_actions[:_MOST_ANSWERS]
    if plain := obvious_pick(seen, seen.prompt.kind, seen.legal_actions) or free_rescue(
        decision, answers
    ):
        return plain
    if isinstance(request := seen.prompt.offer, AskHelp):
        accept = Accept(decision.seat)
        return accept if accept in answers and will_help(decision, request) else answers[0]
    answers = answers[:1] + tuple([one for one in answers[1:] if not isinstance(one, RunAway)])
    if len(answers) == 1 or (seen.prompt.kind == "run" and harm_at_stake(decision) < _MILD):
        return answers[0]

    def score(action: Action) -> float:
        found = decision.outcome((action,))
        return found[1].score if found else -VICTORY

    return max(answers, key=score)
