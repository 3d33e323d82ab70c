"""The Treasures that are used up, and the mule."""

import pytest

from munchkin_core.actions import Accept, AskHelp, Discard, Pass, Play, Sell, Use
from munchkin_core.events import Escaped, Ran
from munchkin_core.testing import Seat
from tests.fantasy.props import (
    ANVIL,
    GHOUL,
    HAT,
    JUNK,
    RAT,
    answer,
    fight,
    game,
    helped,
    reaches,
)
from tests.table import FLASK, NUGGET, PIT, price

PRICES = {
    "fireball_some_assembly_required": 400,
    "dragons_hiccup": 300,
    "elfs_birthday_cake": 200,
    "angry_mob_starter_kit": 200,
    "potion_of_placebo": 300,
    "scroll_of_strong_language": 100,
    "hedgehog_of_throwing": 0,
    "ham_of_the_berserker": 300,
    "nick_of_time": 300,
    "thumb_on_the_scales": 200,
    "heroic_last_stand": 500,
    "load_bearing_chandelier": 700,
    "you_dropped_something": 200,
    "passing_magic_carpet": 600,
    "very_strong_tea": 200,
    "unlabeled_potion": 100,
    "holy_soda_water": 300,
    "side_quest": 500,
    "instant_ancestors": 200,
    "gold_paint": 100,
    "buttered_breeches": 200,
    "fairy_godmothers_lawyer": 400,
    "wood_for_knocking_on": 200,
    "trained_beetle_in_a_die": 400,
}


def test_prices():
    g = game(Seat(in_play=[NUGGET], hand=list(PRICES)))
    assert {card: g.rulebook.traits[f"fantasy/{card}"].gold for card in PRICES} == PRICES
    assert price(g, "side_quest") == 500


@pytest.mark.parametrize(
    ("card", "bonus", "hand"),
    [
        ("fireball_some_assembly_required", 5, ("hat",)),
        ("dragons_hiccup", 4, ("hat",)),
        ("elfs_birthday_cake", 3, ("hat",)),
        ("angry_mob_starter_kit", 2, ("hat", "d1")),
        ("potion_of_placebo", 2, ("hat",)),
        ("scroll_of_strong_language", 4, ("hat",)),
        ("hedgehog_of_throwing", 3, ("hat",)),
        ("ham_of_the_berserker", 6, ()),
        ("nick_of_time", 6, ("hat",)),
        ("thumb_on_the_scales", 5, ("hat",)),
        ("gold_paint", 3, ("hat",)),
    ],
)
def test_a_one_shot_for_a_side(card, bonus, hand):
    g = fight(Seat(level=8, hand=[card, HAT])).do(Play(0, card, "players"))
    assert (g.sides, g[0].hand) == ((8 + bonus, 10), hand)


@pytest.mark.parametrize(
    ("card", "level", "sides"),
    [
        ("nick_of_time", 4, []),
        ("nick_of_time", 5, ["players"]),
        ("thumb_on_the_scales", 7, []),
        ("thumb_on_the_scales", 8, ["players", "monsters"]),
    ],
)
def test_a_one_shot_that_needs_a_close_fight(card, level, sides):
    g = fight(Seat(level=level, hand=[card]))
    assert [play.target for play in g.legal(0, Play) if play.target] == sides


@pytest.mark.parametrize(
    ("card", "own", "monster", "strength"),
    [
        ("very_strong_tea", [], RAT, 4),
        ("holy_soda_water", [], RAT, 3),
        ("holy_soda_water", [], GHOUL, 9),
        ("instant_ancestors", [], RAT, 3),
        ("instant_ancestors", ["elf"], RAT, 6),
    ],
)
def test_a_one_shot_for_your_own_fight(card, own, monster, strength):
    g = fight(Seat(in_play=own, hand=[card]), monster=monster)
    assert g.do(Play(0, card)).sides == (strength, 1)


def test_the_unlabeled_potion_adds_the_roll_and_1():
    g = fight(Seat(hand=["unlabeled_potion"]), dice=[3]).do(Play(0, "unlabeled_potion"), Pass(0))
    assert g.sides == (5, 10)


def test_gold_paint_adds_a_treasure():
    g = fight(Seat(hand=["gold_paint"]), monster=RAT).settle(Play(0, "gold_paint", "players"))
    assert g[0].hand == ("t1", "t2")


def test_tea_can_be_drunk_before_the_door_and_lasts_for_the_turn():
    g = game(Seat(in_play=["very_strong_tea"]), doors=["dire_goose"], dice=[6])
    assert g.do(Play(0, "very_strong_tea")).kick().sides == (4, 5)
    assert (g.run_once().seen(Ran)[0].needs, g.end_turn().strength()) == (4, 1)


def test_a_last_stand_doubles_later_bonuses_too_until_a_helper_joins():
    g = fight(Seat(level=3, hand=["heroic_last_stand", FLASK, HAT]))
    assert g.do(Play(0, "heroic_last_stand")).choose("hat").sides == (6, 10)
    assert g.copy().do(AskHelp(0, 1), Accept(1)).sides == (4, 10)
    assert g.do(Play(0, "flask", "players")).sides == (12, 10)


def test_the_chandelier_kills_a_monster_that_is_at_most_8_ahead():
    drop = Play(0, "load_bearing_chandelier", "ogre")
    g = fight(Seat(level=2, hand=["load_bearing_chandelier"])).settle(drop)
    assert (g.combat, g[0].level, g[0].hand) == (None, 3, ("t1",))
    assert drop not in fight(Seat(hand=["load_bearing_chandelier"])).legal(0)


def test_a_side_quest_removes_a_monster_for_one_treasure_and_no_level():
    g = fight(Seat(hand=["side_quest"])).settle(Play(0, "side_quest", "ogre"))
    assert (g.combat, g[0].level, g[0].hand) == (None, 1, ("t1",))


@pytest.mark.parametrize(("second", "level"), [(4, 2), (5, 3)])
def test_a_rival_who_dropped_something_rolls_again(second, level):
    g = fight(Seat(level=3), Seat(hand=["you_dropped_something"]), dice=[6, second]).run_once()
    answer(g, Play(1, "you_dropped_something")).run()
    assert (g[0].level, g[1].hand) == (level, ("d1",))


def test_the_carpet_takes_both_players_out_of_a_fight():
    g = helped(Seat(hand=["passing_magic_carpet"]), Seat())
    answer(g.settle(), Play(0, "passing_magic_carpet"))
    assert g.seen(Escaped) == [Escaped(0, "ogre"), Escaped(1, "ogre")]


def test_buttered_breeches_add_2_to_a_run():
    g = fight(Seat(hand=["buttered_breeches"]), dice=[3]).settle().do(Play(0, "buttered_breeches"))
    assert g.run().seen(Escaped) == [Escaped(0, "ogre")]


def test_the_beetle_turns_the_die():
    g = fight(Seat(level=3, hand=["trained_beetle_in_a_die"]), dice=[1]).run_once()
    assert g.do(Play(0, "trained_beetle_in_a_die")).choose("6").run()[0].level == 3


def level_up(card, *own, strength=4, hands=(0, 0, 0), die=3):
    return pytest.param(card, own, die, strength, hands, id=card)


LEVEL_UPS = [
    level_up("edit_the_prophecy"),
    level_up("knight_yourself", hands=(2, 0, 0)),
    level_up("knight_yourself", "warrior"),
    level_up("skip_the_cutscene", strength=3),
    level_up("smash_every_pot_in_town"),
    level_up("smash_every_pot_in_town", die=4, hands=(1, 0, 0)),
    level_up("tip_the_bard", strength=5),
    level_up("sit_mysteriously_in_a_corner", hands=(1, 0, 0)),
    level_up("turn_out_to_be_royalty"),
    level_up("turn_out_to_be_royalty", "elf", hands=(1, 0, 0)),
    level_up("deliver_ten_wolf_tails", hands=(0, 0, 1)),
    level_up("learn_a_valuable_lesson", hands=(0, 1, 0)),
]


@pytest.mark.parametrize(("card", "own", "die", "strength", "hands"), LEVEL_UPS)
def test_a_level_up_card(card, own, die, strength, hands):
    g = game(Seat(level=3, in_play=own, hand=[card]), Seat(level=2), Seat(), dice=[die])
    g.settle(Play(0, card))
    assert (g.levels, g.strength(), tuple(g.hand_sizes)) == ([4, 2, 1], strength, hands)


@pytest.mark.parametrize(
    ("card", "holder"), [("wood_for_knocking_on", 0), ("fairy_godmothers_lawyer", 1)]
)
def test_a_curse_is_cancelled(card, holder):
    seats = [Seat(level=3, hand=[card] * (seat == holder)) for seat in range(3)]
    g = answer(game(*seats, doors=[PIT]).kick(), Play(holder, card)).settle()
    assert (g.levels, g.discards) == ([3, 3, 3], {"pit", card})


@pytest.mark.parametrize("card", ["wood_for_knocking_on", "fairy_godmothers_lawyer"])
def test_a_lasting_curse_is_lifted(card):
    g = game(Seat(hand=[card]), Seat(in_play=["bag_of_dropping"]))
    assert g.settle(Play(0, card, "bag_of_dropping"))[1].in_play == ()


def test_the_mule_carries_a_second_big_item_which_is_lost_with_him_but_not_he_with_it():
    g = game(Seat(in_play=["overqualified_mule", ANVIL, NUGGET], hand=["pocket_catapult"]))
    assert g.do(Use(0, "overqualified_mule", "carry")).choose("pocket_catapult").strength() == 5
    assert g.copy().do(Discard(0, "overqualified_mule"))[0].in_play == ("anvil", "nugget")
    g.settle(Sell(0, ["pocket_catapult", "nugget"]))
    assert g[0].in_play == ("overqualified_mule", "anvil")


def test_the_mule_is_no_item_and_slows_a_run():
    g = game(Seat(in_play=["overqualified_mule", NUGGET]), doors=["dire_goose"], dice=[6])
    assert g.refusal(Sell(0, ["overqualified_mule", "nugget"]))
    assert g.kick().run_once().seen(Ran)[0].needs == 6


def test_anyone_sweeps_up_just_after_a_fight():
    seats, sweep = (
        (Seat(level=2), Seat(hand=["sweep_up_afterwards"])),
        Play(1, "sweep_up_afterwards"),
    )
    assert answer(fight(*seats, monster=RAT), sweep)[1].hand == ("t2", "t3")
    assert not reaches(game(*seats), sweep)


def test_the_lost_property_office_has_the_last_5_treasures():
    g = game(Seat(hand=["lost_property_office"]), discards=[HAT, *JUNK])
    assert sorted(g.do(Play(0, "lost_property_office")).choices) == [card.id for card in JUNK]
    assert g.choose("junk2")[0].hand == ("junk2",)


@pytest.mark.parametrize(("wish", "hand"), [(0, ("t1",)), (1, ("d1", "d2")), (2, ("hat",))])
def test_the_last_wish(wish, hand):
    g = game(Seat(hand=["three_wishes_two_used"]), Seat(hand=[HAT]))
    g.do(Play(0, "three_wishes_two_used"))
    assert g.choose(g.choices[wish])[0].hand == hand
