"""One decision: what the seat sees, and what its actions would lead to in an imagined game."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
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
from munchkin_core.actions import Action, Choose
from munchkin_core.bots._base import acting_seat
from munchkin_core.bots._outlook import Outlook, outlook
from munchkin_core.bots._prices import prices_of

_LOSSES: Final = ("discard", "over_limit", "replace")
_GAINS: Final = ("keep", "take", "share", "loot_body")
_MOST_QUESTIONS: Final = 30


def obvious_pick(game: View | GameState, kind: str, answers: Sequence[Action]) -> Action | None:
    """Answer a pick among cards: lose the cheapest, or gain the dearest."""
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
        if "level_up" in traits[card].keywords:
            return 1.0
        return prices.held[card] if card not in prices.lasts else prices.active[card]

    return min(picks, key=loss) if kind in _LOSSES else max(picks, key=gain)


def resolved(state: GameState) -> GameState:
    """Answer the questions that stand, in the plainest way."""
    for _ in range(_MOST_QUESTIONS):
        if (kind := state.question) is None:
            break
        seat = waiting_on(state)[0]
        answers, yes = legal_actions(state, seat), Choose(seat, "yes")
        action = obvious_pick(state, kind, answers) or (yes if yes in answers else answers[0])
        state = apply(state, action)
    return state


class Moment:
    """A view, with a ``world`` that fits it in which to try actions."""

    def __init__(self, seen: View, imagine: Callable[[], GameState]) -> None:
        self.view = seen
        self.imagine = imagine
        self.steps = 0
        """How many trials have been made."""
        self.seat = acting_seat(seen)
        self.me = seen.players[self.seat]
        self.traits = seen.rulebook.traits
        self.prices = prices_of(seen.rulebook)
        self.crowded = seen.phase is Phase.END and len(seen.hand) > self.me.hand_limit

    @cached_property
    def world(self) -> GameState:
        """A whole game that gives this view. It is dealt only if it is needed."""
        return self.imagine()

    @cached_property
    def spite(self) -> float:
        """What a rival's loss counts for: more, the nearer one is to winning."""
        rivals = [p for at, p in enumerate(self.view.players) if at != self.seat and not p.left]
        to_go = min((p.winning_level - p.level for p in rivals), default=9)
        return 0.8 if to_go <= 2 else 0.5

    @cached_property
    def now(self) -> Outlook:
        """The outlook as things stand."""
        return self.judge(self.world)

    def judge(self, state: GameState, seat: int | None = None) -> Outlook:
        """Return this seat's outlook in a state, or another's."""
        return outlook(state, self.seat if seat is None else seat, self.prices, self.spite)

    def allows(self, action: Action) -> bool:
        """Say whether an action is legal, listed or not. That is the same in every deal."""
        return action in self.view.legal_actions or not check(sample_state(self.view, 0), action)

    def after(self, *actions: Action, world: GameState | None = None) -> GameState | None:
        """Return where some actions lead, or ``None`` if one is refused."""
        state = world or self.world
        self.steps += 1
        try:
            for action in actions:
                state = apply(state, action)
        except IllegalAction:
            return None
        return resolved(state)

    def trials(self, actions: Iterable[Action]) -> list[tuple[Action, Outlook]]:
        """Return each action with the outlook after it."""
        return [(a, self.judge(state)) for a in actions if (state := self.after(a))]
