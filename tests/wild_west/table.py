"""Short ways to lay out and play a Wild West table. Bare ids are the set's own."""

from munchkin_core import apply, check, legal_actions, waiting_on
from munchkin_core.actions import Accept, AskHelp, Choose, KickDoor, Play, RunAway, Sell, Use
from munchkin_core.cards import Item, Monster, Slot
from munchkin_core.effects import Death, LoseLevels
from munchkin_core.events import Escaped
from munchkin_core.testing import Seat, check_invariants, scenario, settle

RAT = Monster("rat", level=1)
OGRE = Monster("ogre", level=30, treasures=2, bad_stuff=LoseLevels())
GHOUL = Monster("ghoul", level=30, undead=True)
REAPER = Monster("reaper", level=30, bad_stuff=Death())
AXE = Item("axe", bonus=50)
HAT = Item("hat", bonus=1, gold=300, slot=Slot.HEADGEAR)
VEST = Item("vest", bonus=2, gold=400, slot=Slot.ARMOR)
BOOTS = Item("boots", bonus=3, gold=500, slot=Slot.FOOTGEAR)
KNIFE = Item("knife", bonus=4, gold=600, slot=Slot.ONE_HAND)
ANVIL = Item("anvil", big=True)
NUGGET = Item("nugget", gold=1000)
JUNK = tuple(Item(f"junk{number}") for number in range(7))

ANY = object()
"""As a choice: whatever is offered first."""

_OWN = "wild_west/"


def ww(card):
    """Return a bare id of the set's in full, and a card defined in place as it is."""
    return _OWN + card if isinstance(card, str) else card


def bare(cards):
    return [card.removeprefix(_OWN) for card in cards]


def seat(*in_play, level=1, hand=(), sex="male"):
    return Seat(level=level, in_play=[*map(ww, in_play)], hand=[*map(ww, hand)], sex=sex)


def table(*seats, doors=(), treasures=(), dice=()):
    """Return a table of three or more, filled up with empty seats."""
    return scenario(
        *seats,
        *[Seat()] * (3 - len(seats)),
        sets=["wild_west"],
        doors=[*map(ww, doors)],
        treasures=[*map(ww, treasures)],
        dice=dice,
    )


def act(state, *actions):
    for action in actions:
        state = apply(state, action)
        check_invariants(state)
    return state


def kick(door, *seats, doors=(), treasures=(), dice=()):
    """Have seat 0 find this card behind the door."""
    return act(table(*seats, doors=[door, *doors], treasures=treasures, dice=dice), KickDoor(0))


def _id(state, name):
    return ww(name) if ww(name) in state.rulebook.cards else name


def play(state, who, card, target=None):
    return act(state, Play(who, _id(state, card), _id(state, target)))


def use(state, who, card, ability=None):
    return act(state, Use(who, ww(card), ability))


def choose(state, *answers):
    """Answer the questions that come next, whoever is asked."""
    for answer in answers:
        option = options(state)[0] if answer is ANY else answer
        state = act(state, Choose(waiting_on(state)[0], _id(state, option)))
    return state


def options(state):
    listed = legal_actions(state, waiting_on(state)[0])
    return [a.option if isinstance(a.option, int) else bare([a.option])[0] for a in listed]


def helped(state, helper=1):
    return act(state, AskHelp(0, helper), Accept(helper))


def run(state):
    """Close the fight if it is open, and have whoever is next run from the first monster."""
    state = settle(state)
    return act(state, RunAway(waiting_on(state)[0], state.combat.monsters[0]))


def escaped(state):
    return any(isinstance(event, Escaped) for event in state.events)


def lowest_escape(lay):
    """Return the lowest roll that gets away, or None, where ``lay(dice)`` gives the fight."""
    return next((face for face in range(1, 7) if escaped(run(lay([face])))), None)


def refused(state, action):
    """Return the code of an action's refusal, or None if it is legal."""
    refusal = check(state, action)
    return refusal and refusal.code


def hand(state, who=0):
    return bare(state.players[who].hand)


def in_play(state, who=0):
    return bare(state.players[who].in_play)


def equipped(state, who=0):
    return bare(state.players[who].equipped)


def levels(state):
    return [player.level for player in state.players]


def hand_sizes(state):
    return [len(player.hand) for player in state.players]


def price(seller, card):
    """Return what a card fetches when it is sold together with the seller's nugget."""
    return act(table(seller), Sell(0, [ww(card), "nugget"])).events[0].gold - 1000
