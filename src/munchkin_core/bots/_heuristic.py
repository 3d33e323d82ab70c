"""The heuristic bot: rules of thumb, and a trial for what it cannot read from a card's traits."""

from collections.abc import Sequence
from copy import copy
from random import Random
from typing import Final

from munchkin_core import Phase, View, default_action, sample_state
from munchkin_core.actions import (
    Action,
    AskHelp,
    EndTurn,
    KickDoor,
    LootRoom,
    OfferTrade,
    Pass,
)
from munchkin_core.bots._answering import answer
from munchkin_core.bots._base import Bot
from munchkin_core.bots._decision import Decision, Plan
from munchkin_core.bots._fighting import (
    doubling_move,
    ends_game,
    is_going_wrong,
    stopping_move,
    winning_move,
)
from munchkin_core.bots._helping import requests
from munchkin_core.bots._improving import best_plan, charity, plain_improvement, plays, spare_trap
from munchkin_core.bots._selling import good_sale
from munchkin_core.bots._swapping import swaps, trades
from munchkin_core.bots._swings import Swings
from munchkin_core.bots._trouble import trouble

PHASES: Final = frozenset(Phase)
ADVANCING: Final = (Pass, KickDoor, LootRoom, EndTurn)
_MOST_REPEATS: Final = 4
"""The most times that the bot chooses the same action in one turn. This prevents loops."""
_MOST_ACTIONS: Final = 200
"""After this many actions in one turn, the bot plays only default actions."""
_RESTING_ROUNDS: Final = 5
"""For so long the bot does not try a plan again that brought nothing."""


class HeuristicPolicy:
    """Chooses the heuristic bot's actions, and remembers what it has done and tried."""

    def __init__(self) -> None:
        self.turn = -1
        self.count = 0
        """The number of actions in this turn."""
        self.taken: dict[Action, int] = {}
        self.spent: set[Action] = set()
        """The offers that were made in this turn, and the actions that were taken too often."""
        self.plan: Plan = ()
        self.resting: dict[object, int] = {}
        """For each plan that brought nothing, the turn from which it is tried again."""
        self.last_checked: object = None
        """The player's level and cards at the last time that no improvement was found."""
        self.swings: tuple[object, Swings] | None = None
        """A moment of a fight, and the swings that were worked out for it."""

    def copy(self) -> "HeuristicPolicy":
        """Return a new policy with the same memory, but for its plans."""
        other = copy(self)
        other.taken, other.spent, other.resting = {**self.taken}, {*self.spent}, {**self.resting}
        other.plan, other.swings = (), None
        return other

    @property
    def is_turn_too_long(self) -> bool:
        """Whether this turn has had so many actions that only default actions are played."""
        return self.count >= _MOST_ACTIONS

    def suggest(self, decision: Decision) -> Action:
        """Return the action that the heuristics choose."""
        seen = decision.view
        if seen.turns != self.turn:
            self.turn, self.count, self.taken, self.spent, self.plan = seen.turns, 0, {}, set(), ()
        assert seen.prompt is not None
        if len(seen.legal_actions) == 1:
            return seen.legal_actions[0]
        if self.is_turn_too_long and decision.seat in seen.prompt.seats:
            return default_action(decision.sample, decision.seat)
        if seen.prompt.kind not in PHASES:
            return answer(decision)
        actions = self.without_repeats(seen.legal_actions)
        if seen.combat:
            return self._fight(decision, actions) or advancing_move(decision)
        return (
            self._improve(decision, actions)
            or trouble(decision, actions)
            or advancing_move(decision)
        )

    def remember(self, action: Action) -> None:
        """Remember an action that was taken."""
        self.count += 1
        if not isinstance(action, ADVANCING):
            self.taken[action] = times = self.taken.get(action, 0) + 1
            if times >= _MOST_REPEATS or isinstance(action, (AskHelp, OfferTrade)):
                self.spent.add(action)
        self.plan = self.plan[1:] if self.plan and self.plan[0] == action else ()

    def without_repeats(self, actions: Sequence[Action]) -> Sequence[Action]:
        """Filter out offers already made this turn, and actions already taken too many times."""
        return [action for action in actions if action not in self.spent] if self.spent else actions

    def _fight(self, decision: Decision, actions: Sequence[Action]) -> Action | None:
        seen = decision.view
        assert seen.combat is not None
        in_fight = decision.seat in seen.combat.seats
        if not is_going_wrong(decision):
            return doubling_move(decision, actions) if in_fight else None
        if not (in_fight or ends_game(decision)):
            return None
        moment = (decision.seat, seen.combat.changed, seen.standing, seen.hand)
        if self.swings is None or self.swings[0] != moment:
            self.swings = (moment, Swings(decision, actions))
        asks = self.without_repeats(requests(decision))
        if in_fight:
            move = winning_move(decision, self.swings[1], asks)
        else:
            move = stopping_move(decision, self.swings[1])
        return move if move in actions or move in asks else None

    def _improve(self, decision: Decision, actions: Sequence[Action]) -> Action | None:
        if self.plan and self.plan[0] in actions:
            return self.plan[0]
        seen, me, is_full = decision.view, decision.me, decision.surplus > 0
        belongings = (seen.turns, seen.hand, me.level, me.in_play, me.equipped, is_full)
        if (decision.seat, belongings) == self.last_checked:
            return None
        if action := plain_improvement(decision, actions):
            return action
        plans = [
            plan
            for source in (plays, swaps, trades)
            for plan in source(decision, actions)
            if plan[0] not in self.spent and self.resting.get((plan, is_full), 0) <= seen.turns
        ]
        if plans and (best := best_plan(decision, plans)):
            self.plan = best
            return best[0]
        for plan in plans:
            self.resting[plan, is_full] = seen.turns + _RESTING_ROUNDS * len(seen.players)
        if action := good_sale(decision, actions) or spare_trap(decision, actions):
            return action
        self.last_checked = (decision.seat, belongings)
        return None


def advancing_move(decision: Decision) -> Action:
    """Return an action that only advances the game, such as passing or ending the turn."""
    actions = decision.view.legal_actions
    for action in actions:
        if isinstance(action, ADVANCING):
            return action
    return charity(decision, actions) or actions[0]


def heuristic(seed: int | str | None = None) -> Bot:
    """Make a fast bot that plays by rules of thumb.

    It equips, sells, trades, bargains for help, and tries to stop a rival's winning kill. It can
    play the cards of any set. If a card's traits do not say what it does, the bot tries the card
    in a game from ``sample_state()``. ``search()`` makes a stronger and slower bot.

    The bot remembers what it has tried, so make one for each seat of each game.

    Args:
        seed: The seed of the bot's guesses about hidden cards and dice. With ``None``, they
            differ from run to run.

    Returns:
        A new bot. It raises ``MunchkinError`` for a view with no legal action.

    Example:
        >>> from munchkin_core import view
        >>> from munchkin_core.bots import heuristic
        >>> from munchkin_core.cards import Item
        >>> from munchkin_core.testing import Seat, scenario
        >>> state = scenario(Seat(hand=[Item("sword", bonus=3)]), Seat())
        >>> bot = heuristic(seed=1)
        >>> bot(view(state, 0)).card
        'sword'
    """
    rng, policy = Random(seed), HeuristicPolicy()

    def bot(view: View) -> Action:
        action = policy.suggest(Decision(view, lambda: sample_state(view, rng.getrandbits(64))))
        policy.remember(action)
        return action

    return bot
