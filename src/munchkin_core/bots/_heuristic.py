"""The heuristic bot: rules of thumb, and one step of lookahead for what a card would do."""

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
from munchkin_core.bots._fighting import bargains, fight_move
from munchkin_core.bots._moment import Moment, obvious_pick
from munchkin_core.bots._prices import DOOR
from munchkin_core.bots._tidying import Plan, charity, tidy_plan

PHASES: Final = frozenset(Phase)
_ONWARD: Final = (Pass, KickDoor, LootRoom, EndTurn)
_CHANCY: Final = ("run", "after_roll")
_ROLLS: Final = 3
_MOST_REPEATS: Final = 4
"""How often an action is taken by choice in one turn. It is why the bot cannot loop."""
_MOST_ACTIONS: Final = 200
"""The actions in one turn after which the bot plays only defaults."""


class Heuristic:
    """The rules of thumb, and their memory of the present turn."""

    def __init__(self) -> None:
        self.turn = -1
        self.taken: Counter[Action] = Counter()
        self.plan: Plan = ()
        self.tidy: object = None
        """The player's belongings when he last found nothing to improve."""

    def copy(self) -> "Heuristic":
        """Return a mind with the same memory."""
        twin = Heuristic()
        twin.turn, twin.taken, twin.tidy = self.turn, self.taken.copy(), self.tidy
        return twin

    @property
    def is_weary(self) -> bool:
        """Whether this turn has gone on so long that only defaults are played."""
        return self.taken.total() >= _MOST_ACTIONS

    def suggest(self, moment: Moment) -> Action:
        """Return the action that the rules of thumb call for."""
        seen = moment.view
        if seen.turns != self.turn:
            self.turn, self.taken, self.plan = seen.turns, Counter(), ()
        assert seen.prompt is not None
        if len(seen.legal_actions) == 1:
            return seen.legal_actions[0]
        if self.is_weary and moment.seat in seen.prompt.seats:
            return default_action(moment.world, moment.seat)
        if seen.prompt.kind not in PHASES:
            return obvious_pick(seen, seen.prompt.kind, seen.legal_actions) or _answer(moment)
        if seen.combat:
            actions = self.fresh([*seen.legal_actions, *bargains(moment)])
            return fight_move(moment, actions) or onward_move(moment)
        actions = self.fresh(seen.legal_actions)
        return self._tidy(moment, actions) or trouble_move(moment, actions) or onward_move(moment)

    def note(self, action: Action) -> None:
        """Remember an action that was taken."""
        self.taken[action] += 1
        self.plan = self.plan[1:] if self.plan[:1] == (action,) else ()

    def fresh(self, actions: Sequence[Action]) -> list[Action]:
        """Leave out offers that were already made this turn, and what was done too often."""
        worn = [
            action
            for action, times in self.taken.items()
            if times >= _MOST_REPEATS or isinstance(action, AskHelp | OfferTrade)
        ]
        return [action for action in actions if action not in worn]

    def _tidy(self, moment: Moment, actions: Sequence[Action]) -> Action | None:
        if self.plan and self.plan[0] in actions:
            return self.plan[0]
        seen, me = moment.view, moment.me
        belongings = (seen.turns, moment.seat, me.level, me.in_play, me.equipped, moment.crowded)
        monsters = {card for card in seen.hand if moment.traits[card].foe} - moment.prices.lasts
        tidy = (belongings, [card for card in seen.hand if card not in monsters])
        if tidy == self.tidy:
            return None
        self.plan = tidy_plan(moment, actions)
        if self.fresh(self.plan[:1]):
            return self.plan[0]
        self.tidy, self.plan = tidy, ()
        return None


def _answer(moment: Moment) -> Action:
    """Try each answer, over several deals if it hangs on the die."""
    seen = moment.view
    assert seen.prompt is not None
    if all(isinstance(action, RunAway) for action in seen.legal_actions):
        return seen.legal_actions[0]
    worlds = [moment.imagine() for _ in range(_ROLLS if seen.prompt.kind in _CHANCY else 1)]
    worlds = worlds[:1] if worlds[0] is worlds[-1] else worlds  # a playout has only the one

    def score(action: Action) -> float:
        states = (moment.after(action, world=world) for world in worlds)
        return sum(moment.judge(state).score for state in states if state)

    return max(seen.legal_actions, key=score)


def trouble_move(moment: Moment, actions: Sequence[Action]) -> Action | None:
    """Return the best fight to pick, if it is better than looting the room."""
    trials = moment.trials(
        action
        for action in actions
        if isinstance(action, LookForTrouble)
        and (foe := moment.traits[action.card].foe)
        and foe.level <= moment.me.strength
    )
    if not trials:
        return None
    action, then = max(trials, key=lambda trial: trial[1].score)
    return action if then.score > moment.now.score + DOOR else None


def onward_move(moment: Moment) -> Action:
    """Return the move that does nothing but take the game on."""
    actions = moment.view.legal_actions
    onward = next((action for action in actions if isinstance(action, _ONWARD)), None)
    return onward or charity(moment, actions) or actions[0]


def heuristic(seed: int | str | None = None) -> Bot:
    """Return a bot that equips, sells, trades, bargains for help and stops the leader.

    It learns what a card would do by trying it in a game dealt by ``sample_state``.
    """
    luck, mind = Random(seed), Heuristic()

    def bot(view: View) -> Action:
        def imagine() -> GameState:
            return sample_state(view, luck.getrandbits(64))

        action = mind.suggest(Moment(view, imagine))
        mind.note(action)
        return action

    return bot
