"""``check_invariants`` notices each kind of broken state."""

import pytest
from attrs import evolve

from munchkin_core import Phase
from munchkin_core.actions import Play
from munchkin_core.cards import Item, Slot
from munchkin_core.effects import LoseLevels
from munchkin_core.extend import Scope
from munchkin_core.testing import Seat, check_invariants
from tests.table import FLASK, PIT, RAT, WITCH, fight, game

HAT, CAP = Item("hat", slot=Slot.HEADGEAR), Item("cap", slot=Slot.HEADGEAR)
WAND = Item("wand", for_class="witch")
ANN = Seat(in_play=[HAT, CAP, WAND, FLASK], hand=[PIT, WITCH])
CALM = game(ANN, doors=[RAT]).state
FIGHT = fight(ANN).state
ASKED = game(ANN).do(Play(0, "pit", 1)).state
TASK = ASKED.pending[-1]


def ann(state=CALM, **changes):
    return evolve(state, players=(evolve(state.players[0], **changes), *state.players[1:]))


def bo(state=CALM, **changes):
    first, second, third = state.players
    return evolve(state, players=(first, evolve(second, **changes), third))


def combat(**changes):
    return evolve(FIGHT, combat=evolve(FIGHT.combat, **changes))


BROKEN = [
    (ann(hand=("pit",)), "witch is lost"),
    (bo(hand=("pit",)), "pit is doubled"),
    (ann(hand=("pit", "pit")), "pit is doubled"),
    (ann(hand=("pit", "joker")), "joker is not a card of this game"),
    (bo(hand=("joker",)), "joker is not a card of this game"),
    (evolve(CALM, doors=CALM.treasures, treasures=CALM.doors), "rat is in the wrong deck"),
    (evolve(CALM, turn=3), "a seat is named that is not at the table"),
    (evolve(ASKED, pending=(evolve(TASK, scope=Scope(1, other=3)),)), "a seat is named"),
    (evolve(CALM, since=1), "a revision that has not come"),
    (evolve(CALM, since=-1), "a revision that has not come"),
    (evolve(CALM, winners=(0,)), "the winners and the phase disagree"),
    (evolve(CALM, phase=Phase.OVER), "the winners and the phase disagree"),
    (evolve(CALM, phase=Phase.COMBAT), "the fight and the phase disagree"),
    (evolve(FIGHT, phase=Phase.END), "the fight and the phase disagree"),
    (evolve(ASKED, pending=(evolve(TASK, effect=LoseLevels()),)), "needs no answer"),
    (evolve(ASKED, winners=(0,), phase=Phase.OVER), "needs no answer"),
    (evolve(ASKED, pending=()), "a card lies aside with nothing to resolve"),
    (ann(hand=("pit",), peek=("witch",)), "a card lies aside with nothing to resolve"),
    (evolve(FIGHT, passed=(0, 1, 2)), "not waiting on a living player"),
    (bo(ASKED, alive=False), "not waiting on a living player"),
    (combat(helper=0), "the fighter is their own helper"),
    (combat(enhancers=(("pit", "ogre"),)), "not among the fight's cards"),
    (combat(twins=(("ogre", "hat"),)), "ogre is in the fight, and is no monster"),
    (combat(runs=((1, "ogre"),)), "a run is owed"),
    (combat(runs=((0, "hat"),)), "a run is owed"),
    (combat(outcome="won"), "has not been cleared away"),
    (combat(monsters=()), "has not been cleared away"),
    (bo(level=0), "Bo is below level 1"),
    (bo(left=True), "Bo has left, and is still at the table"),
    (evolve(ann(left=True, alive=False), turn=1), "Ann has left, and is still at the table"),
    (evolve(ann(alive=False), turn=1), "Ann is dead, and holds cards"),
    (bo(received=("pit",)), "received a card that is not in hand"),
    (ann(equipped=("hat", "hat")), "equipped a card twice"),
    (bo(equipped=("hat",)), "one that is not on the table"),
    (ann(equipped=("flask",)), "wears flask, which is no item"),
    (ann(equipped=("wand",)), "Ann has wand equipped, and cannot use it"),
    (ann(equipped=("hat", "cap")), "Ann is over the limit on headgear"),
    (bo(level=10), "Bo is at the winning level, and has not won"),
    (bo(level=11), "Bo is at the winning level, and has not won"),
]


@pytest.mark.parametrize(("state", "said"), BROKEN, ids=[said for _, said in BROKEN])
def test_a_broken_state_is_noticed(state, said):
    with pytest.raises(AssertionError, match=said):
        check_invariants(state)
