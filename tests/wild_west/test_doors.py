"""Enhancers, Sidekicks and the other Doors."""

import pytest

from munchkin_core import combat_strength, strength
from munchkin_core.actions import AskHelp, LootRoom
from munchkin_core.cards import Monster
from munchkin_core.testing import settle
from tests.wild_west.table import (
    AXE,
    HAT,
    KNIFE,
    OGRE,
    RAT,
    REAPER,
    VEST,
    act,
    choose,
    hand,
    hand_sizes,
    in_play,
    kick,
    levels,
    lowest_escape,
    play,
    refused,
    run,
    seat,
    table,
    use,
)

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
    return play(kick(BEAR, seat(*gear), seat(hand=[card]), dice=dice), 1, card, "bear")


@pytest.mark.parametrize("card", ENHANCERS)
def test_enhancer(card):
    assert (
        combat_strength(enhanced(card))[1],
        len(hand(settle(enhanced(card, AXE)))),
        lowest_escape(lambda dice: enhanced(card, dice=dice)),
    ) == ENHANCERS[card]


def test_a_black_hat_goes_easy_on_an_outlaw():
    assert combat_strength(enhanced("black_hatted", "outlaw")) == (1, 12)


def test_nobody_helps_at_high_noon():
    assert refused(enhanced("at_high_noon"), AskHelp(0, 2)) == "no_help"


def test_a_badge_collects_the_reward_from_five_states():
    assert len(hand(settle(enhanced("wanted_in_five_states", AXE, "deputys_badge")))) == 6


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
        return play(kick(OGRE, seat(level=2, hand=[card]), dice=dice), 0, card)

    assert (strength(lay([]), 0) - 2, lowest_escape(lay)) == SIDEKICKS[card]
    state = use(settle(lay([1])), 0, card, "escape")
    assert (state.combat, in_play(state), levels(state)[0]) == (None, [], 2)


@pytest.mark.parametrize(("face", "found"), [(4, ["dude", "rat"]), (5, ["dude", "hat", "rat"])])
def test_the_prospector_may_find_a_treasure_in_the_room(face, found):
    state = kick("dude", seat("grizzled_prospector"), doors=[RAT], treasures=[HAT], dice=[face])
    assert sorted(hand(settle(act(state, LootRoom(0))))) == found


def test_the_kid_lends_a_hand():
    assert strength(table(seat("eager_kid", KNIFE, "wedding_shotgun")), 0) == 9


def test_the_undertaker_brings_two_treasures_when_another_player_dies():
    state = kick(REAPER, seat(), seat("optimistic_undertaker"), treasures=[HAT, VEST], dice=[1])
    assert hand(settle(run(state)), 1) == ["hat", "vest"]


def test_a_wandering_monster_joins_any_fight():
    state = kick(BEAR, seat(), seat(hand=["wandering_monster", RAT]))
    assert combat_strength(play(state, 1, "wandering_monster", "rat")) == (1, 11)


def test_an_ace_up_the_sleeve_lets_anyone_wear_anything():
    state = table(seat(VEST, "rhinestone_suit", hand=["ace_up_the_sleeve"]))
    assert strength(play(state, 0, "ace_up_the_sleeve", "rhinestone_suit"), 0) == 7


def test_the_vengeful_brother_doubles_a_monster_and_its_rewards():
    state = play(kick(BEAR, seat(AXE, hand=["vengeful_brother"])), 0, "vengeful_brother", "bear")
    assert combat_strength(state) == (51, 20)
    state = settle(state)
    assert (levels(state)[0], len(hand(state))) == (3, 6)


def test_after_drinks_all_round_there_is_no_reward_but_the_room():
    state = play(kick(BEAR, seat(hand=["drinks_all_round"])), 0, "drinks_all_round", "bear")
    assert (state.combat, hand(state), levels(state)[0]) == (None, [], 1)
    assert refused(state, LootRoom(0)) is None


def test_meanwhile_at_the_ranch_swaps_a_monster_for_one_from_the_hand():
    state = kick(BEAR, seat(), seat(hand=["meanwhile_at_the_ranch", OGRE]))
    state = choose(play(state, 1, "meanwhile_at_the_ranch", "bear"), "ogre")
    assert (state.combat.fighter, state.combat.monsters) == (0, ("ogre",))


def test_a_posse_is_any_player_for_nothing():
    state = kick(BEAR, seat(level=4, hand=["round_up_a_posse"]), seat(), seat(level=7))
    state = settle(choose(play(state, 0, "round_up_a_posse"), 2))
    assert (levels(state), hand_sizes(state)) == ([5, 1, 7], [3, 0, 0])
