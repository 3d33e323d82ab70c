"""Races, the abilities of classes, and a Sidekick who carries an item."""

import pytest

from munchkin_core import view
from munchkin_core.actions import (
    AskHelp,
    Decline,
    Discard,
    Equip,
    LootRoom,
    Pass,
    Play,
    Sell,
    Use,
)
from munchkin_core.cards import Item, Monster, Trap
from munchkin_core.effects import LoseItem
from munchkin_core.testing import Seat
from tests.mechanics.classics import fight, game, helped
from tests.table import MONK, NUGGET, OGRE, RAT, WITCH, blanks, loot

ANVIL = Item("anvil", bonus=1, big=True)
CANNON = Item("cannon", bonus=4, gold=1000, big=True)
STATUE = Item("statue", bonus=2, big=True)
VASE = Item("vase", gold=500)
RUG = Item("rug", gold=500)


# Races


def test_a_race_lies_beside_a_class_and_replaces_only_a_race():
    g = game(Seat(in_play=[WITCH], hand=["gnome", "giant"])).do(Play(0, "gnome"))
    assert set(g[0].in_play) == {"witch", "gnome"}
    g.do(Play(0, "giant"))
    assert (set(g[0].in_play), g.discards) == ({"witch", "giant"}, {"gnome"})


@pytest.mark.parametrize(("cards", "strength"), [(["gnome"], 10), (["giant"], 6), ([], 6)])
def test_a_monster_is_stronger_only_against_the_race_that_it_names(cards, strength):
    assert fight(Seat(in_play=cards), monster="lawn_mower").sides == (1, strength)


@pytest.mark.parametrize(("race", "usable"), [("gnome", "red_cap"), ("giant", "long_stilts")])
def test_an_item_can_be_for_a_race_or_forbidden_to_it(race, usable):
    g = game(Seat(in_play=[race], hand=["red_cap", "long_stilts"]))
    assert g.do(Play(0, "red_cap"), Play(0, "long_stilts"))[0].equipped == (usable,)


def test_an_item_for_a_race_stops_counting_when_the_race_goes():
    g = game(Seat(in_play=["gnome", "red_cap"]))
    assert (g.strength(), g.do(Discard(0, "gnome")).strength()) == (3, 1)


@pytest.mark.parametrize(("race", "level"), [("gnome", 3), ("giant", 4)])
def test_a_trap_is_worse_for_the_race_that_it_names(race, level):
    assert (
        game(Seat(level=5, in_play=[race]), doors=["high_shelf"]).kick().settle()[0].level == level
    )


def test_cheat_lifts_the_limit_to_a_race():
    g = game(Seat(in_play=["red_cap"], hand=["forged_permit"]))
    assert g.refusal(Equip(0, "red_cap"))
    assert g.do(Play(0, "forged_permit", "red_cap")).strength() == 3


def test_half_breed_allows_two_races_but_not_two_classes():
    g = game(Seat(in_play=["gnome", WITCH], hand=["mixed_family", "giant", MONK]))
    g.do(Play(0, "mixed_family"), Play(0, "giant"), Play(0, "monk"))
    assert set(g[0].in_play) == {"gnome", "giant", "mixed_family", "monk"}


def test_half_breed_spares_the_drawbacks_of_one_race_but_not_of_two():
    one, two = (Seat(in_play=[*races, "mixed_family"]) for races in (["gnome"], ["gnome", "giant"]))
    assert fight(one, monster="lawn_mower").sides == (1, 6)
    assert fight(two, monster="lawn_mower").sides == (1, 10)
    assert (fight(one).roll_needed(), fight(two).roll_needed()) == (5, 6)


def test_half_breed_needs_a_race_and_goes_with_the_last_one():
    game(Seat(in_play=[WITCH], hand=["mixed_family"])).refuses(
        Play(0, "mixed_family"), "needs_class"
    )
    g = game(Seat(in_play=[WITCH, "gnome", "mixed_family"])).do(Discard(0, "gnome"))
    assert g[0].in_play == ("witch",)


def test_a_giant_carries_any_number_of_big_items():
    g = game(Seat(in_play=["giant", ANVIL], hand=[CANNON, STATUE]))
    assert g.do(Play(0, "cannon"), Play(0, "statue")).strength() == 8
    game(Seat(in_play=["gnome", ANVIL], hand=[CANNON])).refuses(Play(0, "cannon"), "over_limit")


# Selling for double


def test_one_item_sells_for_double():
    assert game(Seat(in_play=["haggler", VASE])).settle(Sell(0, ["vase"]))[0].level == 2
    game(Seat(in_play=[VASE]), Seat(in_play=["haggler"])).refuses(
        Sell(0, ["vase"]), "too_little_gold"
    )


def test_only_the_dearest_item_of_a_sale_is_doubled():
    g = game(Seat(in_play=["haggler", VASE, RUG, NUGGET]))
    assert g.settle(Sell(0, ["vase", "nugget", "rug"]))[0].level == 4
    assert "3000" in " ".join(g.told)


def test_an_item_sells_for_double_only_once_a_turn():
    g = game(Seat(in_play=["haggler", VASE, RUG]), players=2, doors=blanks(4))
    g.settle(Sell(0, ["vase"])).refuses(Sell(0, ["rug"]), "too_little_gold")
    g.end_turn().end_turn().answer(Sell(0, ["rug"]))
    assert g.settle()[0].level == 3


def test_a_ban_on_selling_stops_a_sale_for_double():
    game(Seat(in_play=["haggler", "closed_market", VASE])).refuses(Sell(0, ["vase"]), "forbidden")


# Winning ties


@pytest.mark.parametrize(
    ("cards", "monster", "level"), [(["duelist"], 5, 6), (["duelist"], 6, 5), ([], 5, 5)]
)
def test_a_duelist_wins_a_tie_and_nothing_worse(cards, monster, level):
    g = fight(Seat(level=5, in_play=cards), monster=Monster("imp", level=monster))
    assert g.settle()[0].level == level


def test_a_duelist_wins_a_tie_as_the_helper_but_not_as_an_onlooker():
    assert helped(Seat(level=5), Seat(level=5, in_play=["duelist"])).settle()[0].level == 6
    g = helped(Seat(level=5), Seat(level=5), Seat(in_play=["duelist"]))
    assert g.settle().combat.outcome == "lost"


@pytest.mark.parametrize(("helper", "level"), [(5, 6), (4, 5)])
def test_two_duelists_are_no_better_than_one(helper, level):
    g = helped(Seat(level=5, in_play=["duelist"]), Seat(level=helper, in_play=["duelist"]))
    assert g.settle()[0].level == level


# Taking from the discards


def test_the_top_discard_may_replace_a_kicked_door():
    g = game(Seat(in_play=["ragpicker"]), doors=[OGRE], discards=[WITCH, RAT]).kick()
    assert g.copy().do(Pass(0)).combat.monsters == ("ogre",)
    g.do(Use(0, "ragpicker"))
    assert (g.combat.monsters, g.discards) == (("rat",), {"witch"})


def test_the_top_discard_is_not_offered_from_an_empty_pile():
    g = game(Seat(in_play=["ragpicker"]), doors=blanks(1), discards=[VASE]).kick()
    assert not g.pass_until(Use(0, "ragpicker"))
    assert g[0].hand == ("d1",)


def test_the_top_discard_cannot_replace_a_face_down_draw():
    g = game(Seat(in_play=["ragpicker"]), doors=blanks(2), discards=[RAT]).kick().settle()
    assert not g.do(LootRoom(0)).pass_until(Use(0, "ragpicker"))
    assert g[0].hand == ("d1", "d2")


def test_a_class_is_replaced_by_the_topmost_class_in_the_discards():
    g = game(Seat(in_play=[WITCH]), doors=["career_change"], discards=["duelist", MONK, "gnome"])
    assert g.kick().settle()[0].in_play == ("monk",)
    assert g.discards == {"duelist", "gnome", "witch", "career_change"}


def test_a_class_is_lost_if_the_discards_have_none_to_replace_it():
    g = game(Seat(in_play=[WITCH, "gnome"]), doors=["career_change"], discards=[RAT])
    assert g.kick().settle()[0].in_play == ("gnome",)


def test_a_player_with_no_class_gets_none_from_the_discards():
    g = game(Seat(), doors=["career_change"], discards=[MONK]).kick().settle()
    assert (g[0].in_play, g.discards) == ((), {"monk", "career_change"})


# Limits by target


def test_each_victim_can_be_heckled_once_in_a_fight():
    g = helped(Seat(level=5), Seat(level=5), Seat(in_play=["heckler"], hand=blanks(5)[2:]))
    g.answer(Use(2, "heckler")).choose("d3")
    assert g.choices == [0, 1]
    assert g.choose(1).sides == (8, 10)
    g.answer(Use(2, "heckler")).choose("d4")
    assert (g.strength(0), g.strength(1)) == (3, 3)
    assert not g.pass_until(Use(2, "heckler"))


def test_a_victim_can_be_heckled_again_in_the_next_fight():
    heckler = Seat(in_play=["heckler"], hand=blanks(2))
    doors = [RAT, WITCH, MONK, OGRE]
    g = game(Seat(level=5), heckler, players=2, doors=doors, treasures=loot(1)).kick()
    g.answer(Use(1, "heckler")).choose("d1").end_turn().end_turn().settle().kick()
    assert g.answer(Use(1, "heckler")).choose(g.choices[0]).sides == (4, 10)


def test_a_trap_can_be_only_for_a_player_of_higher_level():
    g = game(Seat(level=3, hand=["tall_poppy"]), Seat(level=4), Seat(level=3), Seat(level=2))
    assert g.legal(0, Play) == [Play(0, "tall_poppy", 1)]
    g.refuses(Play(0, "tall_poppy", 2), "bad_target")
    assert g.settle(Play(0, "tall_poppy", 1)).levels == [3, 3, 3, 2]


def test_a_card_can_be_only_for_a_rival_who_has_a_sidekick():
    g = game(Seat(hand=["better_offer"]), Seat(), Seat(in_play=["porter"]))
    assert g.legal(0, Play) == [Play(0, "better_offer", 2)]
    g.refuses(Play(0, "better_offer", 1), "bad_target")
    assert g.settle(Play(0, "better_offer", 2))[2].in_play == ()


def test_a_rival_who_refuses_to_help_a_diva_loses_a_level():
    g = fight(Seat(level=3, in_play=["diva"]), Seat(level=3), Seat(level=3))
    assert g.do(AskHelp(0, 1), Decline(1)).levels == [3, 2, 3]


def test_a_rival_loses_nothing_by_helping_a_diva_or_by_refusing_someone_else():
    assert helped(Seat(in_play=["diva"]), Seat(level=3)).levels == [1, 3, 1]
    g = fight(Seat(), Seat(level=3), Seat(in_play=["diva"]))
    assert g.do(AskHelp(0, 1), Decline(1)).levels == [1, 3, 1]


# A Sidekick who carries an item


def loaded(*hand):
    """Return a game in which the porter carries a second Big item."""
    g = game(Seat(in_play=["porter", ANVIL], hand=[CANNON, *hand]))
    return g.do(Use(0, "porter", "carry")).choose("cannon")


def test_the_porter_is_a_treasure_but_not_an_item():
    g = game(Seat(in_play=["porter", NUGGET]), doors=[Trap("thief", effect=LoseItem(2))])
    assert g.rulebook.traits["classics/porter"].deck == "treasures"
    assert g.refusal(Sell(0, ["porter", "nugget"]))
    assert g.kick().settle()[0].in_play == ("porter",)


def test_the_porter_carries_an_item_that_you_could_not():
    g = loaded()
    assert g.strength() == 6
    assert view(g.state, 1).players[0].carried == (("cannon", "classics/porter"),)


def test_the_porter_carries_only_one_item():
    wand = Item("wand", bonus=5, for_class="classics/haggler")
    g = game(Seat(in_play=["porter", "red_cap", wand]))
    assert g.do(Use(0, "porter", "carry")).choose("red_cap").strength() == 3
    assert g.do(Use(0, "porter", "carry")).strength() == 6


def test_the_carried_item_is_lost_with_the_porter():
    g = loaded().do(Discard(0, "porter"))
    assert (g[0].in_play, g.discards, g.strength()) == (("anvil",), {"porter", "cannon"}, 2)


def test_the_porter_stays_when_his_item_is_sold():
    g = loaded().settle(Sell(0, ["cannon"]))
    assert (set(g[0].in_play), g[0].level) == ({"porter", "anvil"}, 2)
