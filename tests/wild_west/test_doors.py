"""Enhancers, Sidekicks and the other Doors."""

import pytest

from munchkin_core.actions import AskHelp, LootRoom, Play, Use
from munchkin_core.cards import Monster
from munchkin_core.testing import Seat
from tests.table import lowest_escape
from tests.wild_west.props import AXE, HAT, KNIFE, OGRE, RAT, REAPER, VEST, fight, game

BEAR = Monster("bear", level=10, treasures=3)

# What a monster of level 10 with 3 treasures becomes, and the lowest roll that escapes it.
ENHANCERS = {
    "ornery": (15, 4, 5),
    "full_of_coffee": (15, 4, 6),
    "black_hatted": (15, 4, 5),
    "at_high_noon": (13, 4, 5),
    "texas_sized": (20, 5, 5),
    "wanted_in_five_states": (20, 5, 5),
    "hung_over": (5, 2, 5),
    "painted_on_plywood": (5, 2, 1),
}


def enhanced(card, *gear, dice=()):
    g = fight(Seat(in_play=gear), Seat(hand=[card]), monster=BEAR, dice=dice)
    return g.do(Play(1, card, "bear"))


@pytest.mark.parametrize("card", ENHANCERS)
def test_enhancer(card):
    assert (
        enhanced(card).sides[1],
        len(enhanced(card, AXE).settle()[0].hand),
        lowest_escape(lambda dice: enhanced(card, dice=dice)),
    ) == ENHANCERS[card]


def test_a_black_hat_goes_easy_on_an_outlaw():
    assert enhanced("black_hatted", "outlaw").sides == (1, 12)


def test_nobody_helps_at_high_noon():
    enhanced("at_high_noon").refuses(AskHelp(0, 2), "no_help")


def test_a_badge_collects_the_reward_from_five_states():
    g = enhanced("wanted_in_five_states", AXE, "deputys_badge").settle()
    assert len(g[0].hand) == 6


# Bonus, and the lowest roll that escapes.
SIDEKICKS = {
    "grizzled_prospector": (1, 5),
    "eager_kid": (0, 5),
    "chuckwagon_cook": (2, 5),
    "singing_narrator": (3, 6),
    "optimistic_undertaker": (1, 5),
}


@pytest.mark.parametrize("card", SIDEKICKS)
def test_sidekick(card):
    def lay(dice):
        return fight(Seat(level=2, hand=[card]), dice=dice).do(Play(0, card))

    assert (lay([]).strength() - 2, lowest_escape(lay)) == SIDEKICKS[card]
    g = lay([1]).settle().do(Use(0, card, "escape"))
    assert (g.combat, g[0].in_play, g[0].level) == (None, (), 2)


@pytest.mark.parametrize(("face", "found"), [(4, ["dude", "rat"]), (5, ["dude", "hat", "rat"])])
def test_the_prospector_may_find_a_treasure_in_the_room(face, found):
    g = game(
        Seat(in_play=["grizzled_prospector"]), doors=["dude", RAT], treasures=[HAT], dice=[face]
    )
    g.kick()
    g.do(LootRoom(0)).settle()
    assert sorted(g[0].hand) == found


def test_the_kid_lends_a_hand():
    assert game(Seat(in_play=["eager_kid", KNIFE, "wedding_shotgun"])).strength() == 9


def test_the_undertaker_brings_two_treasures_when_another_player_dies():
    g = fight(
        Seat(),
        Seat(in_play=["optimistic_undertaker"]),
        monster=REAPER,
        treasures=[HAT, VEST],
        dice=[1],
    )
    g.run()
    assert g[1].hand == ("hat", "vest")


def test_a_wandering_monster_joins_any_fight():
    g = fight(Seat(), Seat(hand=["wandering_monster", RAT]), monster=BEAR)
    assert g.do(Play(1, "wandering_monster", "rat")).sides == (1, 11)


def test_an_ace_up_the_sleeve_lets_anyone_wear_anything():
    g = game(Seat(in_play=[VEST, "rhinestone_suit"], hand=["ace_up_the_sleeve"]))
    assert g.do(Play(0, "ace_up_the_sleeve", "rhinestone_suit")).strength() == 7


def test_the_vengeful_brother_doubles_a_monster_and_its_rewards():
    g = fight(Seat(in_play=[AXE], hand=["vengeful_brother"]), monster=BEAR)
    g.do(Play(0, "vengeful_brother", "bear"))
    assert g.sides == (51, 20)
    g.settle()
    assert (g[0].level, len(g[0].hand)) == (3, 6)


def test_after_drinks_all_round_there_is_no_reward_but_the_room():
    g = fight(Seat(hand=["drinks_all_round"]), monster=BEAR)
    g.settle(Play(0, "drinks_all_round", "bear"))
    assert (g.combat, g[0].hand, g[0].level) == (None, (), 1)
    assert g.refusal(LootRoom(0)) is None


def test_meanwhile_at_the_ranch_swaps_a_monster_for_one_from_the_hand():
    g = fight(Seat(), Seat(hand=["meanwhile_at_the_ranch", OGRE]), monster=BEAR)
    g.do(Play(1, "meanwhile_at_the_ranch", "bear")).choose("ogre")
    assert (g.combat.fighter, g.combat.monsters) == (0, ("ogre",))


def test_a_posse_is_any_player_for_nothing():
    g = fight(Seat(level=4, hand=["round_up_a_posse"]), Seat(), Seat(level=7), monster=BEAR)
    g.do(Play(0, "round_up_a_posse")).choose(2).settle()
    assert (g.levels, g.hand_sizes) == ([5, 1, 7], [3, 0, 0])
