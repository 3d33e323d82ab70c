import munchkin_swamp

from munchkin_core import apply, check, combat_strength, strength
from munchkin_core.actions import Choose, Equip, KickDoor, Play, Use
from munchkin_core.testing import Seat, check_set, scenario

SETS = [munchkin_swamp]


def test_the_set_passes_its_check():
    assert check_set(munchkin_swamp, games=1, quick=True).cards == 14


def test_a_witch_pays_a_card_for_two_strength_and_the_accountant_resents_her():
    witch = Seat(level=3, in_play=["swamp/witch"], hand=["swamp/leech", "swamp/waders"])
    state = scenario(witch, Seat(), sets=SETS, doors=["swamp/bog_accountant"])
    state = apply(apply(state, KickDoor(0)), Use(0, "swamp/witch"))
    state = apply(state, Choose(0, "swamp/leech"))
    assert combat_strength(state) == (3 + 2, 6 + 4)


def test_only_a_witch_can_use_the_cauldron():
    state = scenario(Seat(in_play=["swamp/cauldron"], hand=["swamp/witch"]), Seat(), sets=SETS)
    assert check(state, Equip(0, "swamp/cauldron")).code == "cannot_use"
    state = apply(apply(state, Play(0, "swamp/witch")), Equip(0, "swamp/cauldron"))
    assert strength(state, 0) == 1 + 4
