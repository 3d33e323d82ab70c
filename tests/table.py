"""A game to make rulings on. Every action and refusal is checked from every side."""

import attrs
import pytest

from munchkin_core import (
    IllegalAction,
    SetInfo,
    apply,
    check,
    combat_strength,
    default_action,
    describe,
    hookimpl,
    legal_actions,
    strength,
    view,
    waiting_on,
)
from munchkin_core.actions import (
    Accept,
    Action,
    AskHelp,
    KickDoor,
    Leave,
    LootRoom,
    OfferTrade,
    Pass,
    RunAway,
    Sell,
)
from munchkin_core.cards import (
    CharacterClass,
    Item,
    Monster,
    OneShot,
    SuperMunchkin,
    Trap,
    WanderingMonster,
)
from munchkin_core.effects import Death, LoseLevels
from munchkin_core.events import Passed
from munchkin_core.testing import Seat, check_invariants, scenario

OGRE = Monster("ogre", level=10, bad_stuff=LoseLevels(1))
RAT = Monster("rat", level=1)
PIT = Trap("pit", effect=LoseLevels(1))
DOOM = Trap("doom", effect=Death())
FLASK = OneShot("flask", bonus=3, gold=100)
WITCH = CharacterClass("witch")
MONK = CharacterClass("monk")
SUPER = SuperMunchkin("super")
_PARTLY_LISTED = (Sell, OfferTrade, AskHelp, Leave)


def loot(count, prefix="t"):
    """Return plain Treasures: t1, t2 and so on."""
    return [Item(f"{prefix}{number}") for number in range(1, count + 1)]


def blanks(count):
    """Return Doors that do nothing by themselves: d1, d2 and so on."""
    return [WanderingMonster(f"d{number}") for number in range(1, count + 1)]


class House:
    """A set of cards and table rules, given in place."""

    def __init__(self, *rules, cards=(), types=(), name="house", deal=None):
        self.info = SetInfo(name, deal=deal)
        self.rules, self.cards, self.types = rules, cards, types

    @hookimpl
    def munchkin_set(self):
        return self.info

    @hookimpl
    def munchkin_cards(self):
        return self.cards

    @hookimpl
    def munchkin_rules(self):
        return self.rules

    @hookimpl
    def munchkin_types(self):
        return self.types


def plain_set(name="plain", deal=None):
    """Return a set of sixty rats and sixty coins."""
    cards = [Monster("rat", copies=60), Item("coin", gold=100, copies=60)]
    return House(cards=cards, name=name, deal=deal)


def _afresh(value):
    """Return an action with equal strings that are other objects, as they are off the wire."""
    if type(value) is str:
        return value.encode().decode()
    if type(value) is tuple:
        return tuple(map(_afresh, value))
    if isinstance(value, Action):
        return type(value)(*map(_afresh, attrs.astuple(value, recurse=False)))
    return value


class Game:
    """A state that moves on. ``game[seat]`` is a player, and other attributes are the state's.

    ``events`` holds all that happened in the last call of ``do``, ``settle`` or ``run``.
    """

    def __init__(self, state):
        check_invariants(state)
        self.state, self.events = state, []

    def __getattr__(self, name):
        return getattr(self.state, name)

    def __getitem__(self, seat):
        return self.state.players[seat]

    @property
    def levels(self):
        return [player.level for player in self.players]

    @property
    def waiting(self):
        return waiting_on(self.state)

    @property
    def sides(self):
        return combat_strength(self.state)

    @property
    def told(self):
        """The sentences of ``events``, but for passes, as a spectator reads them."""
        seen = view(self.state, None)
        return [describe(seen, event) for event in self.events if type(event) is not Passed]

    @property
    def prompt(self):
        return view(self.state, self.waiting[0]).prompt

    @property
    def asked(self):
        """The prompt's kind, its one seat, and its options."""
        (seat,) = self.prompt.seats
        return self.prompt.kind, seat, self.prompt.options

    @property
    def question(self):
        return self.words(self.prompt)

    def words(self, thing):
        return describe(view(self.state, self.waiting[0]), thing)

    def strength(self, seat=0):
        return strength(self.state, seat)

    def legal(self, seat, kind=object):
        return [action for action in legal_actions(self.state, seat) if isinstance(action, kind)]

    def seen(self, *kinds):
        return [event for event in self.events if isinstance(event, kinds)]

    def _apply(self, action):
        if not isinstance(action, _PARTLY_LISTED):
            assert action in self.legal(action.seat), check(self.state, action)
        self.state = state = apply(self.state, _afresh(action))
        self.events += state.events
        check_invariants(state)
        for seat in range(len(state.players)):
            listed = legal_actions(state, seat)
            assert len(set(listed)) == len(listed)
            assert [each for each in listed if check(state, each)] == []
            assert seat not in self.waiting or default_action(state, seat) in listed

    def _settle(self):
        while seats := [seat for seat in self.waiting if Pass(seat) in self.legal(seat)]:
            self._apply(Pass(seats[0]))

    def do(self, *actions):
        """Apply actions, each of which must have been listed."""
        self.events = []
        for action in actions:
            self._apply(action)
        return self

    def settle(self, *actions):
        """Apply actions, and after each (or at once, with none) have everyone pass who can."""
        self.events = []
        for action in actions:
            self._apply(action)
            self._settle()
        self._settle()
        return self

    def run(self):
        """Have everyone pass, and run from each monster in order, until something else is asked."""
        self.settle()
        while runs := [run for seat in self.waiting for run in self.legal(seat, RunAway)]:
            self._apply(runs[0])
            self._settle()
        return self

    def end_turn(self):
        """Play defaults until the next turn begins."""
        self.events, turns = [], self.turns
        while self.turns == turns:
            self._apply(default_action(self.state, self.waiting[0]))
        return self

    def refuses(self, action, code, message=None):
        """Assert that an action is unlisted, and that ``check`` and ``apply`` refuse it alike."""
        refusal = check(self.state, _afresh(action))
        assert refusal is not None, f"{action} is allowed"
        assert (refusal.code, refusal.message) == (code, message or refusal.message)
        with pytest.raises(IllegalAction) as raised:
            apply(self.state, action)
        error = raised.value
        assert (error.code, error.refusal, str(error)) == (code, refusal, refusal.message)
        if code not in ("bad_type", "unknown_seat", "unknown_action"):
            assert action not in self.legal(action.seat)
        return self


def game(*seats, players=3, **layout):
    """Return a scenario, with empty seats added up to ``players``."""
    return Game(scenario(*seats, *[Seat()] * (players - len(seats)), **layout))


def fight(*seats, monster=OGRE, doors=(), **layout):
    """Return a scenario in which seat 0 has just kicked the door on a monster."""
    return game(*seats, doors=[monster, *doors], **layout).do(KickDoor(0))


def helped(*seats, share=0, picks_first=False, **layout):
    """Return a fight in which seat 1 has just agreed to help."""
    request = AskHelp(0, 1, treasures=share, picks_first=picks_first)
    return fight(*seats, **layout).do(request, Accept(1))


def at_end(*seats, **layout):
    """Return a scenario at the last step of seat 0's turn, with no Door drawn."""
    return game(*seats, **layout).do(KickDoor(0), LootRoom(0))
