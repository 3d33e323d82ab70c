"""Games with the cards of ``classics.toml``, whose ids need no prefix here.

Every question that comes up in these games is saved, and must load equal.
"""

from pathlib import Path

from munchkin_core import dumps, load_set, loads, view
from munchkin_core.actions import Accept, AskHelp, Pass
from munchkin_core.bots import heuristic
from munchkin_core.events import Ran
from tests import table
from tests.ids import bare, full

CLASSICS = load_set(Path(__file__).with_name("classics.toml"))


class _Home:
    """The set as a ``home``, which must be a plugin and must also print as the set's name."""

    def __init__(self):
        for hook in ("munchkin_set", "munchkin_cards"):
            setattr(self, hook, getattr(CLASSICS, hook))

    def __str__(self):
        return "classics"


_HOME = _Home()
_SAVED = set()
"""The pending work that has been saved. Many rulings share a question, and loading is slow."""


class Game(table.Game):
    def _apply(self, action):
        super()._apply(action)
        if self.state.pending and self.state.pending not in _SAVED:
            _SAVED.add(self.state.pending)
            assert loads(dumps(self.state), plugins=[CLASSICS]) == self.state

    def pass_until(self, action):
        """Have players pass until an action is listed, and return whether it ever was."""
        while action not in self.legal(action.seat):
            if not (seats := [seat for seat in self.waiting if Pass(seat) in self.legal(seat)]):
                return False
            self._apply(Pass(seats[0]))
        return True

    def answer(self, action):
        """Take an action at its first chance."""
        assert self.pass_until(action), f"{action} was never listed"
        return self.do(action)

    def roll_needed(self):
        """Run from the first monster, and return the lowest roll that would escape."""
        return self.run_once().seen(Ran)[0].needs

    def bot_move(self, seat):
        """Return what the heuristic bot would do in a seat."""
        return bare(heuristic(1)(view(self.state, seat)), self.home)

    def bots_finish_turn(self):
        """Let heuristic bots play in every seat until the next turn. Return their actions."""
        self.events, turns, actions = [], self.turns, []
        while self.turns == turns and not self.is_over:
            assert len(actions) < 100, "the bots are going round in circles"
            actions.append(self.bot_move(self.waiting[0]))
            self._apply(actions[-1])
        return actions


def game(*seats, discards=(), **layout):
    """Return a scenario, as ``tests.table.game`` does."""
    laid = table.game(*seats, home=_HOME, sets=[CLASSICS], discards=full(discards, _HOME), **layout)
    return Game(laid.state, _HOME)


def fight(*seats, monster=table.OGRE, **layout):
    """Return a scenario in which seat 0 has just kicked the door on a monster."""
    return game(*seats, doors=[monster, *table.blanks(2)], **layout).kick()


def helped(*seats, **layout):
    """Return a fight in which seat 1 has just agreed to help."""
    return fight(*seats, **layout).do(AskHelp(0, 1), Accept(1))
