"""One decision of a bot: the seat's view, and a sampled game in which to try actions."""

from collections.abc import Callable, Iterable, Sequence
from math import fsum
from typing import Final

from attrs import evolve

from munchkin_core import (
    GameState,
    IllegalAction,
    Phase,
    View,
    apply,
    check,
    legal_actions,
    waiting_on,
)
from munchkin_core.actions import Action, Choose, Pass
from munchkin_core.bots._base import acting_seat
from munchkin_core.bots._evaluation import Evaluation, evaluate_position, threats
from munchkin_core.bots._prices import prices_of
from munchkin_core.bots._wearing import gain

_LOSSES: Final = ("discard", "over_limit", "replace")
_GAINS: Final = ("keep", "take", "share", "loot_body")
_MOST_QUESTIONS: Final = 30
_MOST_PICKS: Final = 4
_RISK: Final = 0.2
"""What a gamble must gain on average, so that the bot does not spend its whole hand on rolls."""

Plan = tuple[Action, ...]
Trial = tuple[Action, Evaluation]


def obvious_pick(game: View | GameState, kind: str, answers: Sequence[Action]) -> Action | None:
    """Answer a question about cards: lose the least valuable, or gain the most valuable.

    Returns ``None`` for any other kind of question.
    """
    if kind not in _LOSSES and kind not in _GAINS:
        return None
    prices, traits = prices_of(game.rulebook), game.rulebook.traits
    picks = [pick for pick in answers if isinstance(pick, Choose) and pick.option in traits]
    if not picks:
        return None
    me = game.players[picks[0].seat]

    def loss(pick: Choose) -> float:
        card = str(pick.option)
        if card in me.equipped or (card in me.in_play and not traits[card].gear):
            attached = [extra for extra, item in me.attached if item == card]
            return fsum([prices.active[part] for part in (card, *attached)])
        return prices.held[card]

    if kind in _LOSSES:
        return min(picks, key=loss)
    return max(picks, key=lambda pick: gain(game.rulebook, str(pick.option), me))


def _one_more_card(state: GameState, seat: int) -> Action | None:
    """Return the cheapest further card, if a player is picking any number of cards."""
    if state.question != "choose" or Pass(seat) not in (answers := legal_actions(state, seat)):
        return None
    return obvious_pick(state, "discard", answers)


def answer_questions(state: GameState, but_for: int | None = None) -> GameState:
    """Answer the pending questions with the obvious pick, or "yes", or the first option.

    A fight with no monster left is passed to its end. It stops where the seat ``but_for`` may pick
    one more card.
    """
    for _ in range(_MOST_QUESTIONS):
        if (kind := state.question) is None:
            if state.combat is None or state.combat.monsters:
                break
            state = apply(state, Pass(waiting_on(state)[0]))
            continue
        if but_for is not None and _one_more_card(state, but_for):
            break
        seat = waiting_on(state)[0]
        answers, yes = legal_actions(state, seat), Choose(seat, "yes")
        action = obvious_pick(state, kind, answers) or (yes if yes in answers else answers[0])
        state = apply(state, action)
    return state


class Decision:
    """The view that a bot must act on. A whole game is dealt only if an action has to be tried."""

    def __init__(self, seen: View, new_sample: Callable[[], GameState]) -> None:
        self.view = seen
        self.new_sample = new_sample
        self.steps = 0
        """The number of trials made so far."""
        self.seat = acting_seat(seen)
        self.me = seen.players[self.seat]
        self.traits = seen.rulebook.traits
        self.prices = prices_of(seen.rulebook)
        self._sample: GameState | None = None
        self._threats: list[float] = []
        self._current: Evaluation | None = None

    @property
    def surplus(self) -> int:
        """The number of cards that the bot must get rid of before it can end its turn."""
        return len(self.view.hand) - self.me.hand_limit if self.view.phase is Phase.END else 0

    @property
    def sample(self) -> GameState:
        """A full game state that matches the view. It is sampled on first use."""
        self._sample = self._sample or self.new_sample()
        return self._sample

    @property
    def threats(self) -> list[float]:
        """How much each player's gain counts against the bot's own."""
        self._threats = self._threats or threats(self.view.players, self.seat)
        return self._threats

    @property
    def current(self) -> Evaluation:
        """The evaluation of the position before any action."""
        self._current = self._current or self.evaluate(self.sample)
        return self._current

    def evaluate(self, state: GameState) -> Evaluation:
        """Evaluate a state for the bot."""
        seat, fight = self.seat, self.view.combat
        weights = [-threat for threat in self.threats]
        for runner in fight.seats if fight and fight.outcome and seat in fight.seats else ():
            weights[runner] = 0.0  # it wishes its partner in a lost fight no harm
        weights[seat] = 1.0
        return evaluate_position(state, seat, self.prices, weights)

    def allows(self, action: Action) -> bool:
        """Return whether an action is legal, listed or not. Every sample gives the same answer."""
        return action in self.view.legal_actions or not check(self.sample, action)

    def after(self, plan: Plan, sample: GameState | None = None) -> GameState | None:
        """Return the state after some actions, or ``None`` if one of them is illegal.

        Where the bot can pick any number of cards, it picks the best number.
        """
        state = sample or self.sample
        self.steps += 1
        try:
            for action in plan:
                state = apply(state, action)
        except IllegalAction:
            return None
        state = answer_questions(state, self.seat)
        endings: list[GameState] = []
        while len(endings) < _MOST_PICKS and (more := _one_more_card(state, self.seat)):
            endings.append(answer_questions(state))
            state = answer_questions(apply(state, more), self.seat)
        if not endings:
            return state
        return max((*endings, answer_questions(state)), key=lambda end: self.evaluate(end).score)

    def _with_face(self, plan: Plan, face: int) -> GameState | None:
        """Return the state after some actions, if the next roll of the die shows ``face``."""
        sample = self.sample
        return self.after(plan, evolve(sample, chance=evolve(sample.chance, dice=(face,))))

    def outcome(self, plan: Plan) -> tuple[GameState, Evaluation] | None:
        """Return a state after some actions and their evaluation, or ``None`` if one is illegal.

        If they roll the die, the score is the mean over its faces. The faces between two that
        give the same score are taken to give it too.
        """
        if (state := self._with_face(plan, 6)) is None:
            return None
        results = {6: self.evaluate(state)}
        if state.chance.dice:
            return state, results[6]

        def result(face: int) -> Evaluation:
            if face not in results:
                results[face] = self.evaluate(self._with_face(plan, face) or state)
            return results[face]

        def fill(low: int, high: int) -> None:
            if result(low) == result(high):
                results.update(dict.fromkeys(range(low, high), results[low]))
            elif high - low > 1:
                fill(low, middle := (low + high + 1) // 2)
                fill(middle, high)

        fill(1, 6)
        mean = fsum([one.score for one in results.values()]) / 6
        return state, results[3]._replace(score=mean)

    def trial(self, plan: Plan) -> tuple[GameState, Evaluation] | None:
        """Return the ``outcome`` of actions that the bot is free to leave. A gamble counts less."""
        if (found := self.outcome(plan)) is None or found[0].chance.dice:
            return found
        return found[0], found[1]._replace(score=found[1].score - _RISK)

    def trials(self, actions: Iterable[Action]) -> list[Trial]:
        """Try each action, and return it with the evaluation of the state after it."""
        return [(action, found[1]) for action in actions if (found := self.trial((action,)))]
