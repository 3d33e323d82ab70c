import lasers

from munchkin_core import (
    apply,
    check,
    dumps,
    loads,
    strength,
    view,
)
from munchkin_core.actions import (
    Choose,
    Equip,
    Play,
    Use,
)
from munchkin_core.cards import Item, Slot, Trap
from munchkin_core.effects import LoseItem
from munchkin_core.testing import Seat, check_set, scenario, settle

SETS = [lasers]
TEASER, BLASTER, RAY = "lasers/cat_teaser", "lasers/barcode_blaster", "lasers/toast_ray"
CLUB = Item("club", bonus=4, slot=Slot.ONE_HAND)


def joined(*rival_hand):
    """Return a game in which Ann has joined the Cat Teaser to the Toast Ray."""
    state = scenario(Seat(in_play=[RAY, TEASER, CLUB]), Seat(hand=rival_hand), sets=SETS)
    return apply(state, Use(0, TEASER, "join"))


def test_joined_lasers_take_one_hand():
    state = apply(joined(), Equip(0, "club"))
    assert strength(state, 0) == 1 + 3 + 1 + 4
    assert view(state, 1).players[0].attached == ((TEASER, RAY),)


def test_the_player_chooses_which_laser_to_join_even_after_a_save():
    state = scenario(Seat(in_play=[RAY, TEASER, BLASTER]), Seat(), sets=SETS)
    state = loads(dumps(apply(state, Use(0, BLASTER, "join"))), plugins=SETS)
    assert view(state, 0).prompt.options == (RAY, TEASER)
    state = apply(apply(state, Choose(0, RAY)), Use(0, TEASER, "join"))
    assert state.players[0].in_play == (RAY,)
    assert strength(state, 0) == 1 + 3 + 2 + 1


def test_a_laser_joins_only_another_laser_of_its_owner():
    state = scenario(Seat(in_play=[RAY, CLUB]), Seat(in_play=[TEASER]), sets=SETS)
    assert check(state, Use(0, RAY, "join")).code == "no_effect"


def test_after_a_split_each_laser_needs_a_hand_again():
    state = apply(apply(joined(), Equip(0, "club")), Use(0, RAY, "split"))
    assert set(state.players[0].in_play) == {RAY, TEASER, "club"}
    assert set(state.players[0].equipped) == {RAY, "club"}


def test_losing_the_item_loses_all_its_parts():
    state = settle(apply(joined(Trap("thief", effect=LoseItem())), Play(1, "thief", 0)))
    assert set(view(state, 0).prompt.options) == {RAY, "club"}
    assert set(apply(state, Choose(0, RAY)).treasures.discard) == {RAY, TEASER}


def test_the_set_passes_its_check():
    assert check_set(lasers, games=0, quick=True).name == "lasers"
