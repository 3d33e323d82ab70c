"""A game to make rulings on.

After every action it checks the invariants, the listing against legality, and that the same game
with other seat numbers goes the same way.
"""

import pytest

from munchkin_core import (
    IllegalAction,
    apply,
    check,
    combat_strength,
    default_action,
    describe,
    legal_actions,
    strength,
    view,
    waiting_on,
)
from munchkin_core.actions import (
    Accept,
    AskHelp,
    Choose,
    Decline,
    Discard,
    EndTurn,
    Equip,
    KickDoor,
    Leave,
    LookForTrouble,
    LootRoom,
    OfferTrade,
    Pass,
    Play,
    RunAway,
    Sell,
    Unequip,
    Use,
)
from munchkin_core.events import Caught, Escaped, Passed
from munchkin_core.testing import Seat, check_invariants, scenario
from tests.ids import bare, full
from tests.mirror import Mirror, with_new_strings
from tests.props import (
    DOOM,
    FLASK,
    MONK,
    NUGGET,
    OGRE,
    PIT,
    RAT,
    SUPER,
    WITCH,
    House,
    blanks,
    loot,
    plain_set,
)

__all__ = [
    "DOOM",
    "FLASK",
    "MONK",
    "NUGGET",
    "OGRE",
    "PIT",
    "RAT",
    "SUPER",
    "WITCH",
    "Game",
    "House",
    "at_end",
    "blanks",
    "fight",
    "game",
    "helped",
    "loot",
    "lowest_escape",
    "plain_set",
    "price",
]

_PARTLY_LISTED = (Sell, OfferTrade, AskHelp, Leave)
_PLAIN_ACTIONS = (Pass, KickDoor, LootRoom, EndTurn, Accept, Decline)
_CARD_ACTIONS = (Play, Equip, Unequip, Discard, Use, LookForTrouble)
_MOST_CARDS_TRIED = 20


def _is_listed(action, listed):
    """Return whether an action is listed. A card's only ability is listed without its name."""
    return action in listed or (type(action) is Use and Use(action.seat, action.card) in listed)


def _plausible_actions(state, seat):
    """Return the simple actions that a player might try, whether they are legal or not."""
    player = state.players[seat]
    cards = (*player.in_play, *(card for card, _ in player.attached), *player.hand)
    return [
        *(kind(seat) for kind in _PLAIN_ACTIONS),
        *(kind(seat, card) for card in cards[:_MOST_CARDS_TRIED] for kind in _CARD_ACTIONS),
    ]


def _check_listing(state):
    """Assert that ``check`` allows each listed action and refuses plausible unlisted ones."""
    waiting = waiting_on(state)
    for seat in range(len(state.players)):
        listed = legal_actions(state, seat)
        assert len(set(listed)) == len(listed)
        assert [each for each in listed if check(state, each)] == []
        assert seat not in waiting or default_action(state, seat) in listed
        if waiting and seat == waiting[0]:  # trying every seat would be too slow
            unlisted = [each for each in _plausible_actions(state, seat) if each not in listed]
            allowed = [each for each in unlisted if not check(state, each)]
            assert not allowed, f"{allowed} are allowed but not listed"


class Game:
    """A state that moves on. ``game[seat]`` is a player, and other attributes are the state's.

    ``events`` holds all that happened in the last call that acted, such as ``do`` or ``settle``.

    With a ``home`` set, such as "wild_west", a test writes and reads that set's ids without their
    prefix: "dude" for "wild_west/dude". Only ``state`` and ``rulebook`` keep the full ids.
    """

    def __init__(self, state, home=None):
        check_invariants(state)
        self.state, self.home, self.events = state, home, []
        self._mirror = Mirror.of(state)

    def __getattr__(self, name):
        return bare(getattr(self.state, name), self.home)

    def __getitem__(self, seat):
        return bare(self.state.players[seat], self.home)

    def copy(self):
        """Return a game that goes on from here by itself, to try another line of play."""
        twin = Game(self.state, self.home)
        twin._mirror = self._mirror
        return twin

    @property
    def levels(self):
        return [player.level for player in self.state.players]

    @property
    def hand_sizes(self):
        return [len(player.hand) for player in self.state.players]

    @property
    def discards(self):
        """The set of cards in the two discard piles."""
        return {*self.doors.discard, *self.treasures.discard}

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
        events = full(self.events, self.home)
        return [describe(seen, event) for event in events if type(event) is not Passed]

    @property
    def prompt(self):
        return bare(view(self.state, self.waiting[0]).prompt, self.home)

    @property
    def asked(self):
        """The prompt's kind, its one seat, and its options."""
        (seat,) = self.prompt.seats
        return self.prompt.kind, seat, self.prompt.options

    @property
    def choices(self):
        """The options of the awaited seat, which must have nothing to do but choose."""
        listed = self.legal(self.waiting[0])
        assert all(type(action) is Choose for action in listed), listed
        return [action.option for action in listed]

    @property
    def question(self):
        """The prompt, as a spectator reads it."""
        seen = view(self.state, None)
        return describe(seen, seen.prompt)

    def words(self, thing):
        return describe(view(self.state, self.waiting[0]), full(thing, self.home))

    def strength(self, seat=0):
        return strength(self.state, seat)

    def holds(self, seat=0):
        """Return the number of Doors and the number of Treasures in a hand."""
        decks = [self.rulebook.traits[card].deck for card in self.state.players[seat].hand]
        return decks.count("doors"), decks.count("treasures")

    def legal(self, seat, kind=object):
        listed = legal_actions(self.state, seat)
        return bare([action for action in listed if isinstance(action, kind)], self.home)

    def seen(self, *kinds):
        return [event for event in self.events if isinstance(event, kinds)]

    def _assert_listed(self, action):
        if not isinstance(action, _PARTLY_LISTED):
            listed = legal_actions(self.state, action.seat)
            assert _is_listed(action, listed), check(self.state, action)

    def _apply(self, action):
        action = full(action, self.home)
        self._assert_listed(action)
        self.state = state = apply(self.state, with_new_strings(action))
        self.events += bare(state.events, self.home)
        check_invariants(state)
        _check_listing(state)
        self._mirror = self._mirror and self._mirror.after(action, state)

    def _settle(self):
        while seats := [seat for seat in self.waiting if Pass(seat) in self.legal(seat)]:
            self._apply(Pass(seats[0]))

    def do(self, *actions):
        """Apply actions, each of which must have been listed."""
        self.events = []
        for action in actions:
            self._apply(action)
        return self

    def kick(self):
        """Have the player whose turn it is kick the door."""
        return self.do(KickDoor(self.turn))

    def choose(self, *options):
        """Answer the next questions in order, whoever is asked."""
        self.events = []
        for option in options:
            self._apply(Choose(self.waiting[0], option))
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

    def run_once(self):
        """Have everyone pass, and the next runner run from the first monster. Stop at the roll."""
        self.settle()
        self._apply(RunAway(self.waiting[0], self.combat.monsters[0]))
        return self

    def end_turn(self):
        """Play defaults until the next turn begins."""
        self.events, turns = [], self.turns
        while self.turns == turns:
            self._apply(default_action(self.state, self.waiting[0]))
        return self

    def refuses(self, action, code, message=None):
        """Assert that an action is unlisted, and that ``check`` and ``apply`` refuse it alike."""
        action = full(action, self.home)
        refusal = check(self.state, with_new_strings(action))
        assert refusal is not None, f"{action} is allowed"
        assert (refusal.code, refusal.message) == (code, message or refusal.message)
        with pytest.raises(IllegalAction) as raised:
            apply(self.state, action)
        error = raised.value
        assert (error.code, error.refusal, str(error)) == (code, refusal, refusal.message)
        if code not in ("bad_type", "unknown_seat", "unknown_action"):
            assert action not in legal_actions(self.state, action.seat)
        return self

    def refusal(self, action):
        """Return the code of an action's refusal, checked as in ``refuses``, or None if legal."""
        if refusal := check(self.state, full(action, self.home)):
            self.refuses(action, refusal.code)
            return refusal.code
        self._assert_listed(full(action, self.home))
        return None


def game(*seats, players=3, home=None, **layout):
    """Return a scenario, with empty seats added up to ``players``.

    A ``home`` set is in the game unless ``sets`` says otherwise, and its ids need no prefix.
    """
    if home:
        layout.setdefault("sets", [home])
    for deck in layout.keys() & {"doors", "treasures"}:
        layout[deck] = full(layout[deck], home)
    return Game(scenario(*full(seats, home), *[Seat()] * (players - len(seats)), **layout), home)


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


def lowest_escape(lay):
    """Return the lowest roll that escapes the fight ``lay(dice)``, or None if no roll does."""
    for face in range(1, 7):
        g = lay([face]).run_once()
        if g.seen(Escaped):
            return face
        assert g.seen(Caught) or g.settle().seen(Caught)
    return None


def price(g, card):
    """Return the gold that seat 0 gets for a card. They need a ``NUGGET`` to sell with it."""
    return g.copy().do(Sell(0, [card, NUGGET.id])).events[0].gold - NUGGET.gold
