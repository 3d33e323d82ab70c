"""One decision of a bot: the seat's view, and a sampled game in which to try actions."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from math import fsum
from typing import Final

from munchkin_core import (
    GameState,
    IllegalAction,
    Phase,
    View,
    apply,
    check,
    legal_actions,
    sample_state,
    waiting_on,
)
from munchkin_core.actions import Action, Choose, Pass
from munchkin_core.bots._base import acting_seat
from munchkin_core.bots._evaluation import Evaluation, evaluate_position
from munchkin_core.bots._prices import prices_of
from munchkin_core.events import Rolled
from munchkin_core.extend import Kind

_LOSSES: Final = ("discard", "over_limit", "replace")
_GAINS: Final = ("keep", "take", "share", "loot_body")
_MOST_QUESTIONS: Final = 30
_MOST_PICKS: Final = 4
_MOST_ROLLS: Final = 20
_RISK: Final = 0.2
"""What a gamble must gain on average, so that the bot does not spend its whole hand on rolls."""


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
            return sum(prices.active[part] for part in (card, *attached))
        return prices.held[card]

    def gain(pick: Choose) -> float:
        card = str(pick.option)
        if traits[card].kind is Kind.LEVEL_UP:
            return 1.0
        return prices.held[card] if card not in prices.stays_in_play else prices.active[card]

    return min(picks, key=loss) if kind in _LOSSES else max(picks, key=gain)


def _one_more_card(state: GameState, seat: int) -> Action | None:
    """Return the cheapest further card, if a player is picking any number of cards."""
    if state.question != "choose" or Pass(seat) not in (answers := legal_actions(state, seat)):
        return None
    return obvious_pick(state, "discard", answers)


def _applied(state: GameState, action: Action, rolls: list[int] | None) -> GameState:
    state = apply(state, action)
    if rolls is not None:
        rolls += [event.face for event in state.events if isinstance(event, Rolled)]
    return state


def answer_questions(
    state: GameState, but_for: int | None = None, rolls: list[int] | None = None
) -> GameState:
    """Answer the pending questions with the obvious pick, or "yes", or the first option.

    A fight with no monster left is passed to its end. It stops where the seat ``but_for`` may pick
    one more card. The faces that are rolled on the way are added to ``rolls``.
    """
    for _ in range(_MOST_QUESTIONS):
        if but_for is not None and _one_more_card(state, but_for):
            break
        if (kind := state.question) is None:
            if state.combat is None or state.combat.monsters:
                break
            state = apply(state, Pass(waiting_on(state)[0]))
            continue
        seat = waiting_on(state)[0]
        answers, yes = legal_actions(state, seat), Choose(seat, "yes")
        action = obvious_pick(state, kind, answers) or (yes if yes in answers else answers[0])
        state = _applied(state, action, rolls)
    return state


class Decision:
    """The view that a bot must act on, with a ``sample`` of the full game to try actions in."""

    def __init__(self, seen: View, new_sample: Callable[[], GameState]) -> None:
        self.view = seen
        self.new_sample = new_sample
        self.steps = 0
        """The number of trials made so far."""
        self.seat = acting_seat(seen)
        self.me = seen.players[self.seat]
        self.traits = seen.rulebook.traits
        self.prices = prices_of(seen.rulebook)
        self.over_hand_limit = seen.phase is Phase.END and len(seen.hand) > self.me.hand_limit

    @cached_property
    def sample(self) -> GameState:
        """A full game state that matches the view. It is sampled on first use."""
        return self.new_sample()

    @cached_property
    def rival_weight(self) -> float:
        """The weight of a rival's loss against the bot's own gain.

        It is higher when a rival is close to winning.
        """
        rivals = [p for at, p in enumerate(self.view.players) if at != self.seat and not p.left]
        to_go = min((p.winning_level - p.level for p in rivals), default=9)
        return 0.8 if to_go <= 2 else 0.5

    @cached_property
    def current(self) -> Evaluation:
        """The evaluation of the position before any action."""
        return self.evaluate(self.sample)

    def evaluate(self, state: GameState, seat: int | None = None) -> Evaluation:
        """Evaluate a state for ``seat``, which is the bot's own seat by default."""
        return evaluate_position(
            state, self.seat if seat is None else seat, self.prices, self.rival_weight
        )

    def allows(self, action: Action) -> bool:
        """Return whether an action is legal, listed or not. Every sample gives the same answer."""
        return action in self.view.legal_actions or not check(sample_state(self.view, 0), action)

    def after(
        self, *actions: Action, sample: GameState | None = None, rolls: list[int] | None = None
    ) -> GameState | None:
        """Return the state after the actions, or ``None`` if one of them is illegal.

        Where the bot can pick any number of cards, it picks the best number.
        """
        state = sample or self.sample
        self.steps += 1
        try:
            for action in actions:
                state = _applied(state, action, rolls)
        except IllegalAction:
            return None
        state = answer_questions(state, self.seat, rolls)
        endings: list[GameState] = []
        while len(endings) < _MOST_PICKS and (more := _one_more_card(state, self.seat)):
            endings.append(answer_questions(state))
            state = answer_questions(apply(state, more), self.seat)
        if not endings:
            return state
        return max((*endings, answer_questions(state)), key=lambda end: self.evaluate(end).score)

    def trial(self, *actions: Action) -> tuple[GameState, Evaluation] | None:
        """Return the state after the actions and its evaluation, or ``None`` if one is illegal.

        A good score that follows a roll may be luck. It is replaced by the mean over the faces.
        """
        rolls: list[int] = []
        if (state := self.after(*actions, rolls=rolls)) is None:
            return None
        result = self.evaluate(state)
        if not rolls or result.score <= self.current.score:
            return state, result
        scores = {rolls[0]: result.score}
        for _ in range(_MOST_ROLLS):
            rolls, sample = [], self.new_sample()
            if len(scores) == 6 or sample is self.sample:  # playouts have one sample
                break
            if (other := self.after(*actions, sample=sample, rolls=rolls)) and rolls:
                scores.setdefault(rolls[0], self.evaluate(other).score)
        return state, result._replace(score=fsum(scores.values()) / len(scores) - _RISK)

    def trials(self, actions: Iterable[Action]) -> list[tuple[Action, Evaluation]]:
        """Try each action, and return it with the evaluation of the state after it."""
        return [(action, found[1]) for action in actions if (found := self.trial(action))]
