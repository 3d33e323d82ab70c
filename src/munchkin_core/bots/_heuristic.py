"""The heuristic bot: fixed strategies, and one step of lookahead to see a card's effect."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Final

from munchkin_core import GameState, Phase, View, default_action, sample_state
from munchkin_core.actions import (
    Action,
    AskHelp,
    EndTurn,
    KickDoor,
    LookForTrouble,
    LootRoom,
    OfferTrade,
    Pass,
    RunAway,
)
from munchkin_core.bots._base import Bot
from munchkin_core.bots._decision import Decision, obvious_pick
from munchkin_core.bots._fighting import fight_move, unlisted_help_requests
from munchkin_core.bots._improving import Plan, charity, improvement_plan
from munchkin_core.bots._prices import DOOR

PHASES: Final = frozenset(Phase)
ADVANCING: Final = (Pass, KickDoor, LootRoom, EndTurn)
_DIE_QUESTIONS: Final = ("run", "after_roll")
_DIE_SAMPLES: Final = 3
_MOST_REPEATS: Final = 4
_MOST_ANSWERS: Final = 100
"""The most times that the bot chooses the same action in one turn. This prevents loops."""
_MOST_ACTIONS: Final = 200
"""After this many actions in one turn, the bot plays only default actions."""


class HeuristicPolicy:
    """Chooses the heuristic bot's actions, and remembers the actions of the current turn."""

    def __init__(self) -> None:
        self.turn = -1
        self.taken: Counter[Action] = Counter()
        self.plan: Plan = ()
        self.last_checked: object = None
        """The player's level and cards at the last time that no improvement was found."""

    def copy(self) -> "HeuristicPolicy":
        """Return a new policy with the same memory."""
        other = HeuristicPolicy()
        other.turn, other.taken, other.last_checked = (
            self.turn,
            self.taken.copy(),
            self.last_checked,
        )
        return other

    @property
    def is_turn_too_long(self) -> bool:
        """Whether this turn has had so many actions that only default actions are played."""
        return self.taken.total() >= _MOST_ACTIONS

    def suggest(self, decision: Decision) -> Action:
        """Return the action that the heuristics choose."""
        seen = decision.view
        if seen.turns != self.turn:
            self.turn, self.taken, self.plan = seen.turns, Counter(), ()
        assert seen.prompt is not None
        if len(seen.legal_actions) == 1:
            return seen.legal_actions[0]
        if self.is_turn_too_long and decision.seat in seen.prompt.seats:
            return default_action(decision.sample, decision.seat)
        if seen.prompt.kind not in PHASES:
            return obvious_pick(seen, seen.prompt.kind, seen.legal_actions) or _answer(decision)
        if seen.combat:
            actions = self.without_repeats([*seen.legal_actions, *unlisted_help_requests(decision)])
            return fight_move(decision, actions) or advancing_move(decision)
        actions = self.without_repeats(seen.legal_actions)
        return (
            self._improve(decision, actions)
            or look_for_trouble_move(decision, actions)
            or advancing_move(decision)
        )

    def remember(self, action: Action) -> None:
        """Remember an action that was taken."""
        self.taken[action] += 1
        self.plan = self.plan[1:] if self.plan[:1] == (action,) else ()

    def without_repeats(self, actions: Sequence[Action]) -> list[Action]:
        """Filter out offers already made this turn, and actions already taken too many times."""
        excluded = [
            action
            for action, times in self.taken.items()
            if times >= _MOST_REPEATS or isinstance(action, AskHelp | OfferTrade)
        ]
        return [action for action in actions if action not in excluded]

    def _improve(self, decision: Decision, actions: Sequence[Action]) -> Action | None:
        if self.plan and self.plan[0] in actions:
            return self.plan[0]
        seen, me = decision.view, decision.me
        belongings = (
            seen.turns,
            decision.seat,
            me.level,
            me.in_play,
            me.equipped,
            decision.over_hand_limit,
        )
        monsters = {
            card for card in seen.hand if decision.traits[card].foe
        } - decision.prices.stays_in_play
        snapshot = (belongings, [card for card in seen.hand if card not in monsters])
        if snapshot == self.last_checked:
            return None
        self.plan = improvement_plan(decision, actions)
        if self.without_repeats(self.plan[:1]):
            return self.plan[0]
        self.last_checked, self.plan = snapshot, ()
        return None


def _answer(decision: Decision) -> Action:
    """Try the answers and return the best. Use several samples if a die roll matters."""
    seen = decision.view
    assert seen.prompt is not None
    if all(isinstance(action, RunAway) for action in seen.legal_actions):
        return seen.legal_actions[0]
    samples = [
        decision.new_sample()
        for _ in range(_DIE_SAMPLES if seen.prompt.kind in _DIE_QUESTIONS else 1)
    ]
    samples = samples[:1] if samples[0] is samples[-1] else samples  # playouts have one sample

    def score(action: Action) -> float:
        states = (decision.after(action, sample=sample) for sample in samples)
        return sum(decision.evaluate(state).score for state in states if state)

    return max(seen.legal_actions[:_MOST_ANSWERS], key=score)


def look_for_trouble_move(decision: Decision, actions: Sequence[Action]) -> Action | None:
    """Return the best ``LookForTrouble`` action, if it is better than looting the room."""
    trials = decision.trials(
        action
        for action in actions
        if isinstance(action, LookForTrouble)
        and (monster := decision.traits[action.card].foe)
        and monster.level <= decision.me.strength
    )
    if not trials:
        return None
    action, after = max(trials, key=lambda trial: trial[1].score)
    return action if after.score > decision.current.score + DOOR else None


def advancing_move(decision: Decision) -> Action:
    """Return an action that only advances the game, such as passing or ending the turn."""
    actions = decision.view.legal_actions
    advancing = next((action for action in actions if isinstance(action, ADVANCING)), None)
    return advancing or charity(decision, actions) or actions[0]


def heuristic(seed: int | str | None = None) -> Bot:
    """Return a bot that equips, sells, trades, bargains for help and stops the leader.

    It finds out a card's effect by trying the card in a game from ``sample_state``.
    """
    rng, policy = Random(seed), HeuristicPolicy()

    def bot(view: View) -> Action:
        def new_sample() -> GameState:
            return sample_state(view, rng.getrandbits(64))

        action = policy.suggest(Decision(view, new_sample))
        policy.remember(action)
        return action

    return bot
