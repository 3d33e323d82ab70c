"""The items that stay in play."""

import pytest

from munchkin_core.actions import Play, Unequip, Use
from munchkin_core.events import Escaped, Ran
from munchkin_core.testing import Seat
from tests.fantasy.props import GHOUL, HOME, RAT, answer, fight, game
from tests.table import NUGGET, price

# What it adds, its price, its slot, whether it is Big, and who must wear it.
ITEMS = {
    "bucket_with_eyeholes": (1, 100, "headgear", False, None),
    "crown_of_a_very_small_kingdom": (2, 600, "headgear", False, None),
    "ear_scabbards": (2, 300, "headgear", False, "elf"),
    "helmet_with_the_moose_still_on": (3, 500, "headgear", True, None),
    "chain_mail_by_grandma": (2, 400, "armor", False, None),
    "emperors_new_breastplate": (1, 700, "armor", False, None),
    "dressing_gown_of_power": (3, 500, "armor", False, "wizard"),
    "wearable_castle": (4, 800, "armor", True, None),
    "pie_crust_cuirass": (2, 200, "armor", False, None),
    "seven_inch_boots": (3, 400, "footgear", False, None),
    "glass_work_boots": (2, 500, "footgear", False, None),
    "foot_wigs": (3, 300, "footgear", False, "halfling"),
    "boots_without_the_cat": (1, 300, "footgear", False, None),
    "sword_with_stone_attached": (5, 800, "two_hands", True, None),
    "backseat_sword": (3, 500, "one_hand", False, None),
    "dwarven_baguette": (3, 300, "one_hand", False, None),
    "really_good_stick": (1, 0, "one_hand", False, None),
    "wand_of_pointing": (2, 400, "one_hand", False, None),
    "collection_plate": (2, 500, "one_hand", False, "cleric"),
    "somebody_elses_dagger": (4, 500, "one_hand", False, "thief"),
    "shield_with_a_target_on_it": (2, 300, "one_hand", False, None),
    "frying_pan_of_destiny": (2, 400, "one_hand", False, None),
    "dragon_on_a_stick": (4, 700, "two_hands", False, None),
    "three_handed_sword": (6, 1000, "two_hands", True, "warrior"),
    "broom_with_high_mileage": (3, 600, "two_hands", False, None),
    "pocket_catapult": (4, 600, "two_hands", True, None),
    "undertakers_spade": (2, 400, "two_hands", False, None),
    "the_complete_lore_volume_one": (3, 400, "two_hands", False, None),
    "ring_of_limited_authority": (1, 400, None, False, None),
    "spare_beard": (2, 300, None, False, "dwarf"),
    "cloak_of_visibility": (2, 200, None, False, None),
    "emotional_support_anvil": (3, 400, None, True, None),
    "cheese_of_the_ancients": (1, 200, None, False, None),
    "tactful_magic_mirror": (1, 500, None, False, None),
    "personal_gargoyle": (2, 500, None, True, None),
    "mysterious_birthmark": (3, 0, None, False, None),
}


def added_by(item, *own):
    return game(Seat(in_play=own, hand=[item])).do(Play(0, item)).strength() - 1


@pytest.mark.parametrize("item", ITEMS)
def test_an_item(item):
    bonus, gold, slot, big, owner = ITEMS[item]
    g = game(Seat(in_play=[NUGGET], hand=[item]))
    gear = g.rulebook.traits[f"{HOME}/{item}"].gear
    assert (price(g, item), gear.slot, gear.big) == (gold, slot, big)
    assert g.do(Play(0, item)).strength() - 1 == (0 if owner else bonus)
    assert not owner or added_by(item, owner) == bonus


@pytest.mark.parametrize(
    ("item", "identity", "bonus"),
    [
        ("wearable_castle", "thief", 0),
        ("cloak_of_visibility", "elf", 0),
        ("mysterious_birthmark", "dwarf", 1),
    ],
)
def test_an_item_does_less_for_a_class_or_a_race(item, identity, bonus):
    assert added_by(item, identity) == bonus


def test_the_boots_are_slow():
    assert fight(Seat(in_play=["seven_inch_boots"]), dice=[6]).run_once().seen(Ran)[0].needs == 6


def test_the_spade_is_for_the_undead():
    seat = Seat(in_play=["undertakers_spade"])
    assert [fight(seat, monster=monster).sides[0] for monster in (RAT, GHOUL)] == [3, 7]


def test_the_wand_gets_you_away_from_one_monster_even_if_it_is_not_equipped():
    rival = Seat(hand=["wandering_monster", "beard_moth"])
    g = game(Seat(in_play=["wand_of_pointing"]), rival, doors=["dire_goose"], dice=[6])
    answer(g.do(Unequip(0, "wand_of_pointing")).kick(), Play(1, "wandering_monster", "beard_moth"))
    answer(g, Use(0, "wand_of_pointing")).choose("dire_goose")
    assert (g.seen(Escaped), g[0].in_play) == ([Escaped(0, "dire_goose")], ())
    assert [run.monster for run in g.run().seen(Ran)] == ["beard_moth"]
