"""A table for this set's tests: ids without their prefix, and plain props to act on."""

import attrs
import pytest

from munchkin_core import (
    Options,
    apply,
    check,
    combat_strength,
    legal_actions,
    strength,
    waiting_on,
)
from munchkin_core.actions import Accept, AskHelp, Choose, KickDoor, Pass, RunAway
from munchkin_core.cards import Item, Monster, Slot
from munchkin_core.effects import LoseLevels
from munchkin_core.events import Caught
from munchkin_core.testing import Seat, check_invariants, scenario, settle

PREFIX = "super_munchkin/"
BLEND = ("super_munchkin", "wild_west")
RULEBOOK = scenario(Seat(), sets=["super_munchkin"]).rulebook

RAT = Monster("rat", level=1, treasures=1)
OGRE = Monster("ogre", level=10, treasures=3, bad_stuff=LoseLevels(1))
GIANT = Monster("giant", level=50, bad_stuff=LoseLevels(1))
NUKE = Item("nuke", bonus=30)
PIANO = Item("piano", big=True)
SWORDS = [Item(f"sword{n}", bonus=1, slot=Slot.ONE_HAND) for n in range(4)]
JUNK = ["canned_kapow", "passing_meteor", "angry_bystanders", "decaf_super_serum"]


def cards(*ids):
    """Mark a test as the one for these cards, each of which it gets as ``card``."""
    return pytest.mark.parametrize("card", ids)


def rows(names, *table):
    """Run a test for each row of a table whose first column is the card."""
    return pytest.mark.parametrize(f"card, {names}", table, ids=[row[0] for row in table])


def full(value):
    """Add the prefix to whatever is an id of this set."""
    if isinstance(value, list | tuple):
        return tuple(map(full, value))
    return PREFIX + value if isinstance(value, str) and PREFIX + value in RULEBOOK.cards else value


def short(ids):
    return {card.removeprefix(PREFIX) for card in ids}


def _with_full_ids(value):
    fields = attrs.asdict(value, recurse=False)
    return attrs.evolve(value, **{name: full(field) for name, field in fields.items()})


class Game:
    """A scenario of three seats, which checks the invariants after every step."""

    def __init__(
        self, *seats, doors=(), treasures=(), dice=(), sets=("super_munchkin",), **options
    ):
        seats = [*seats, *[Seat()] * (3 - len(seats))]
        self.events = []
        self.state = scenario(
            *map(_with_full_ids, seats),
            sets=sets,
            doors=full(doors),
            treasures=full(treasures),
            dice=dice,
            options=Options(**options),
        )

    def do(self, *actions):
        for action in actions:
            self.state = apply(self.state, _with_full_ids(action))
            self.events += self.state.events
            check_invariants(self.state)
        return self

    def settle(self):
        self.state = settle(self.state)
        check_invariants(self.state)
        return self

    def kick(self):
        return self.do(KickDoor(0))

    def helped(self, helper=1):
        return self.do(AskHelp(0, helper), Accept(helper))

    def choose(self, *options):
        for option in options:
            self.do(Choose(waiting_on(self.state)[0], option))
        return self

    def run(self, seat=0):
        """Let the fight be lost, and run from its first monster."""
        self.settle()
        return self.do(RunAway(seat, self.state.combat.monsters[0]))

    def caught(self):
        """Run, leave the roll as it fell, and say whether the monster caught the fighter."""
        self.run()
        if Pass(0) in legal_actions(self.state, 0):
            self.do(Pass(0))
        return any(isinstance(event, Caught) for event in self.events)

    def refusal(self, action):
        refusal = check(self.state, _with_full_ids(action))
        return refusal and refusal.code

    def options(self):
        actions = legal_actions(self.state, waiting_on(self.state)[0])
        chosen = [action.option for action in actions if isinstance(action, Choose)]
        return {o.removeprefix(PREFIX) if isinstance(o, str) else o for o in chosen}

    def strength(self, seat=0):
        return strength(self.state, seat)

    def sides(self):
        return combat_strength(self.state)

    def level(self, seat=0):
        return self.state.players[seat].level

    def alive(self, seat=0):
        return self.state.players[seat].alive

    def hand(self, seat=0):
        return short(self.state.players[seat].hand)

    def table(self, seat=0):
        return short(self.state.players[seat].in_play)

    def worn(self, seat=0):
        return short(self.state.players[seat].equipped)

    def holds(self, seat=0):
        """Count the Doors and the Treasures in a hand."""
        traits = self.state.rulebook.traits
        decks = [traits[card].deck for card in self.state.players[seat].hand]
        return decks.count("doors"), decks.count("treasures")

    def discards(self):
        return short((*self.state.doors.discard, *self.state.treasures.discard))


def escapes_on(build):
    """Return the least face that escapes in the fight that ``build(dice)`` opens; 7 if none."""
    return next((face for face in range(1, 7) if not build([face]).caught()), 7)


def least_roll(*in_play, level=5):
    """Return the least face on which a player with these cards escapes a plain monster."""
    seat = Seat(level=level, in_play=in_play)
    return escapes_on(lambda dice: Game(seat, doors=[GIANT], dice=dice).kick())


def a_steed():
    """Return the id of Wild West's first Steed."""
    book = scenario(Seat(), sets=["wild_west"]).rulebook
    return next(card for card in book.cards if "steed" in book.traits[card].keywords)
