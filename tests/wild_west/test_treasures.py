"""One-shots, level-up cards and the other Treasures that are used up."""

import pytest

from munchkin_core import combat_strength, strength
from munchkin_core.actions import KickDoor, Pass, Play, Sell
from munchkin_core.testing import settle
from tests.wild_west.table import (
    ANVIL,
    AXE,
    BOOTS,
    GHOUL,
    HAT,
    JUNK,
    NUGGET,
    OGRE,
    RAT,
    VEST,
    act,
    bare,
    choose,
    escaped,
    hand,
    helped,
    in_play,
    kick,
    levels,
    lowest_escape,
    options,
    play,
    price,
    refused,
    run,
    seat,
    table,
    ww,
)

# Bonus, the treasures that a monster of 2 then gives, and the cards that its player draws.
FOR_A_SIDE = {
    "short_fused_dynamite": (5, 2, []),
    "crate_of_nitro": (8, 1, []),
    "breakaway_chair": (2, 2, []),
    "second_helping_of_beans": (3, 2, []),
    "house_whiskey": (4, 2, []),
    "silver_bullet": (2, 2, []),
    "ominous_harmonica": (1, 2, ["rat"]),
    "salted_mine": (2, 3, []),
    "pocketful_of_desert": (2, 2, []),
}
PRICES = {
    "short_fused_dynamite": 300,
    "crate_of_nitro": 400,
    "breakaway_chair": 100,
    "second_helping_of_beans": 100,
    "house_whiskey": 200,
    "silver_bullet": 400,
    "ominous_harmonica": 100,
    "sack_of_rattlers": 200,
    "salted_mine": 200,
    "miracle_tonic": 200,
    "borrowed_bugle": 300,
    "one_way_ticket": 500,
    "pocketful_of_desert": 0,
    "axle_grease": 100,
    "lucky_horseshoe": 400,
    "governors_pardon": 500,
    "riverboat_die": 300,
    "cake_with_a_file_in_it": 400,
}


@pytest.mark.parametrize("card", FOR_A_SIDE)
def test_one_shot_for_either_side(card):
    bonus, treasures, drawn = FOR_A_SIDE[card]
    state = kick(OGRE, seat(AXE), seat(hand=[card]), doors=[RAT])
    assert combat_strength(play(state, 1, card, "players")) == (51 + bonus, 30)
    state = play(state, 1, card, "monsters")
    assert combat_strength(state) == (51, 30 + bonus)
    state = settle(state)
    assert (len(hand(state)), hand(state, 1)) == (treasures, drawn)


@pytest.mark.parametrize("name", PRICES)
def test_price(name):
    assert price(seat(name, NUGGET), name) == PRICES[name]


def test_a_silver_bullet_earns_a_treasure_when_an_undead_is_about():
    state = kick(GHOUL, seat("silver_bullet"), treasures=[HAT])
    assert hand(play(state, 0, "silver_bullet", "players")) == ["hat"]


def test_a_pocketful_of_desert_covers_a_retreat():
    def lay(dice):
        state = kick(OGRE, seat(), seat("pocketful_of_desert"), dice=dice)
        return play(state, 1, "pocketful_of_desert", "monsters")

    assert lowest_escape(lay) == 4


def test_the_sack_of_rattlers_costs_a_card():
    state = play(kick(OGRE, seat("sack_of_rattlers", hand=[HAT])), 0, "sack_of_rattlers", "players")
    assert (combat_strength(state), hand(state)) == ((7, 30), [])
    empty_handed = kick(OGRE, seat("sack_of_rattlers"))
    assert refused(empty_handed, Play(0, ww("sack_of_rattlers"), "players")) == "cannot_pay"


@pytest.mark.parametrize(("face", "strengths"), [(2, (1, 32)), (3, (7, 30))])
def test_the_miracle_tonic_is_a_gamble(face, strengths):
    state = play(kick(OGRE, seat("miracle_tonic"), dice=[face]), 0, "miracle_tonic")
    assert combat_strength(act(state, Pass(0))) == strengths


def test_the_bugle_sounds_both_the_charge_and_the_retreat():
    def lay(dice):
        return play(kick(OGRE, seat("borrowed_bugle"), dice=dice), 0, "borrowed_bugle")

    assert (combat_strength(lay([])), lowest_escape(lay)) == ((4, 30), 3)
    assert strength(run(lay([6])), 0) == 1


def test_a_one_way_ticket_ends_the_fight_with_no_reward():
    state = play(kick(OGRE, seat(AXE), seat("one_way_ticket")), 1, "one_way_ticket", "ogre")
    assert (state.phase, hand(state), levels(state)[0]) == ("end", [], 1)


def test_axle_grease_adds_3_to_a_run():
    def lay(dice):
        return play(settle(kick(OGRE, seat("axle_grease"), dice=dice)), 0, "axle_grease")

    assert lowest_escape(lay) == 2


# The hands after seat 1 plays it on seat 0, who is behind seat 2 and his one card.
LEVEL_UPS = {
    "strike_oil": [["hat"], [], ["vest"]],
    "tell_a_tall_tale": [[], [], ["vest"]],
    "shoot_the_breeze": [["rat"], [], ["vest"]],
    "bet_the_ranch": [["hat"], [], ["vest"]],
    "take_the_annual_bath": [[], [], ["vest"]],
    "name_a_town_after_yourself": [[], [], ["vest"]],
    "stay_on_for_eight_seconds": [[], [], ["vest"]],
    "jump_a_claim": [[], [], []],
    "buy_the_next_round": [[], ["rat"], ["vest", "ogre"]],
}


@pytest.mark.parametrize("card", LEVEL_UPS)
def test_level_up(card):
    state = table(
        seat(),
        seat(hand=[card]),
        seat(level=9, hand=[VEST]),
        doors=[RAT, OGRE],
        treasures=[HAT],
        dice=[3],
    )
    assert refused(state, Play(1, ww(card), 2)) == "needs_kill"
    state = settle(play(state, 1, card, 0))
    assert (levels(state), strength(state, 0)) == ([2, 1, 9], 2)
    assert [hand(state, who) for who in range(3)] == LEVEL_UPS[card]


def test_a_lost_bet_on_the_ranch_costs_a_card():
    state = settle(play(table(seat(hand=["bet_the_ranch", HAT]), dice=[2]), 0, "bet_the_ranch"))
    assert (levels(state)[0], hand(state)) == (2, [])


def test_the_annual_bath_washes_off_lasting_traps():
    state = table(seat("saddle_sores", "ball_and_chain", HAT, hand=["take_the_annual_bath"]))
    assert in_play(play(state, 0, "take_the_annual_bath")) == ["hat"]


def test_a_town_pays_its_founder_if_he_leads():
    state = table(seat(hand=["name_a_town_after_yourself"]), seat(level=2), treasures=[HAT])
    assert hand(play(state, 0, "name_a_town_after_yourself")) == ["hat"]


def test_eight_seconds_on_a_steed_give_2_in_the_next_fight():
    state = table(seat("high_horse", hand=["stay_on_for_eight_seconds"]), doors=[OGRE])
    state = act(play(state, 0, "stay_on_for_eight_seconds"), KickDoor(0))
    assert combat_strength(state) == (7, 30)


@pytest.mark.parametrize("card", ["lucky_horseshoe", "governors_pardon"])
def test_a_canceller_stops_a_trap_or_lifts_one(card):
    assert in_play(play(kick("low_beam", seat(HAT, card)), 0, card)) == ["hat"]
    state = table(seat(hand=[card]), seat("saddle_sores"))
    assert in_play(play(state, 0, card, "saddle_sores"), 1) == []


def test_the_riverboat_die_shows_any_face():
    state = play(run(kick(OGRE, seat("riverboat_die"), dice=[1])), 0, "riverboat_die")
    assert escaped(choose(state, "6"))


def test_the_cake_gets_both_players_out():
    state = settle(helped(kick(OGRE, seat("cake_with_a_file_in_it", level=2), seat(level=2))))
    state = choose(play(state, 0, "cake_with_a_file_in_it"), "yes")
    assert (state.combat, levels(state)) == (None, [2, 2, 1])


def test_a_holdup_takes_a_small_item():
    state = table(seat(hand=["stagecoach_holdup"]), seat(HAT, ANVIL), seat(VEST, "high_horse"))
    state = play(state, 0, "stagecoach_holdup")
    assert options(state) == ["hat", "vest"]
    state = choose(state, "vest")
    assert (in_play(state), in_play(state, 2)) == (["vest"], ["high_horse"])


def test_the_five_finger_shuffle_takes_a_card_from_a_hand():
    state = table(seat(hand=[HAT]), seat(hand=["five_finger_shuffle"]), seat(hand=[VEST]))
    state = choose(play(state, 1, "five_finger_shuffle"), 2)
    assert [hand(state, who) for who in range(3)] == [["hat"], ["vest"], []]


def test_panning_keeps_one_treasure_of_three():
    state = table(seat(hand=["pan_for_gold"]), treasures=[HAT, VEST, BOOTS])
    state = choose(play(state, 0, "pan_for_gold"), "vest")
    assert hand(state) == ["vest"]
    assert bare(state.treasures.discard) == ["hat", "boots", "pan_for_gold"]


def test_the_yard_sale_offers_the_last_five_discarded_treasures():
    state = table(seat(NUGGET, *JUNK[:5], hand=["ghost_town_yard_sale"]))
    state = act(state, Sell(0, ["nugget", *(card.id for card in JUNK[:5])]))
    state = play(state, 0, "ghost_town_yard_sale")
    assert options(state) == ["junk4", "junk3", "junk2", "junk1", "junk0"]
    assert hand(choose(state, "junk2")) == ["junk2"]
