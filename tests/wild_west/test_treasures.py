"""One-shots, level-up cards and the other Treasures that are used up."""

import pytest

from munchkin_core.actions import Pass, Play, Sell
from munchkin_core.events import Escaped
from munchkin_core.testing import Seat
from tests.table import NUGGET, lowest_escape, price
from tests.wild_west.props import (
    ANVIL,
    AXE,
    BOOTS,
    GHOUL,
    HAT,
    JUNK,
    OGRE,
    RAT,
    VEST,
    fight,
    game,
    helped,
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
    g = fight(Seat(in_play=[AXE]), Seat(hand=[card]), doors=[RAT])
    assert g.copy().do(Play(1, card, "players")).sides == (51 + bonus, 30)
    g.do(Play(1, card, "monsters"))
    assert g.sides == (51, 30 + bonus)
    g.settle()
    assert (len(g[0].hand), list(g[1].hand)) == (treasures, drawn)


@pytest.mark.parametrize("name", PRICES)
def test_price(name):
    assert price(game(Seat(in_play=[name, NUGGET])), name) == PRICES[name]


def test_a_silver_bullet_earns_a_treasure_when_an_undead_is_about():
    g = fight(Seat(in_play=["silver_bullet"]), monster=GHOUL, treasures=[HAT])
    g.do(Play(0, "silver_bullet", "players"))
    assert g[0].hand == ("hat",)


def test_a_pocketful_of_desert_covers_a_retreat():
    def lay(dice):
        g = fight(Seat(), Seat(in_play=["pocketful_of_desert"]), dice=dice)
        return g.do(Play(1, "pocketful_of_desert", "monsters"))

    assert lowest_escape(lay) == 4


def test_the_sack_of_rattlers_costs_a_card():
    g = fight(Seat(in_play=["sack_of_rattlers"], hand=[HAT]))
    g.do(Play(0, "sack_of_rattlers", "players"))
    assert (g.sides, g[0].hand) == ((7, 30), ())
    empty_handed = fight(Seat(in_play=["sack_of_rattlers"]))
    empty_handed.refuses(Play(0, "sack_of_rattlers", "players"), "cannot_pay")


@pytest.mark.parametrize(("face", "strengths"), [(2, (1, 32)), (3, (7, 30))])
def test_the_miracle_tonic_is_a_gamble(face, strengths):
    g = fight(Seat(in_play=["miracle_tonic"]), dice=[face]).do(Play(0, "miracle_tonic"))
    assert g.do(Pass(0)).sides == strengths


def test_the_bugle_sounds_both_the_charge_and_the_retreat():
    def lay(dice):
        return fight(Seat(in_play=["borrowed_bugle"]), dice=dice).do(Play(0, "borrowed_bugle"))

    assert (lay([]).sides, lowest_escape(lay)) == ((4, 30), 3)
    assert lay([6]).run_once().strength() == 1


def test_a_one_way_ticket_ends_the_fight_with_no_reward():
    g = fight(Seat(in_play=[AXE]), Seat(in_play=["one_way_ticket"]))
    g.settle(Play(1, "one_way_ticket", "ogre"))
    assert (g.phase, g[0].hand, g[0].level) == ("end", (), 1)


def test_axle_grease_adds_3_to_a_run():
    def lay(dice):
        return fight(Seat(in_play=["axle_grease"]), dice=dice).settle().do(Play(0, "axle_grease"))

    assert lowest_escape(lay) == 2


# The hands after seat 1 plays it on seat 0, who is behind seat 2. Seat 2 holds one card.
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
    g = game(
        Seat(),
        Seat(hand=[card]),
        Seat(level=9, hand=[VEST]),
        doors=[RAT, OGRE],
        treasures=[HAT],
        dice=[3],
    )
    g.refuses(Play(1, card, 2), "needs_kill")
    g.do(Play(1, card, 0)).settle()
    assert (g.levels, g.strength()) == ([2, 1, 9], 2)
    assert [list(player.hand) for player in g.players] == LEVEL_UPS[card]


def test_a_lost_bet_on_the_ranch_costs_a_card():
    g = game(Seat(hand=["bet_the_ranch", HAT]), dice=[2]).do(Play(0, "bet_the_ranch")).settle()
    assert (g[0].level, g[0].hand) == (2, ())


def test_the_annual_bath_washes_off_lasting_traps():
    g = game(Seat(in_play=["saddle_sores", "ball_and_chain", HAT], hand=["take_the_annual_bath"]))
    g.do(Play(0, "take_the_annual_bath"))
    assert g[0].in_play == ("hat",)


def test_a_town_pays_its_founder_if_they_lead():
    g = game(Seat(hand=["name_a_town_after_yourself"]), Seat(level=2), treasures=[HAT])
    g.do(Play(0, "name_a_town_after_yourself"))
    assert g[0].hand == ("hat",)


def test_eight_seconds_on_a_steed_give_2_in_the_next_fight():
    g = game(Seat(in_play=["high_horse"], hand=["stay_on_for_eight_seconds"]), doors=[OGRE])
    g.do(Play(0, "stay_on_for_eight_seconds")).kick()
    assert g.sides == (7, 30)


@pytest.mark.parametrize("card", ["lucky_horseshoe", "governors_pardon"])
def test_a_canceller_stops_a_trap_or_lifts_one(card):
    g = game(Seat(in_play=[HAT, card]), doors=["low_beam"]).kick()
    g.do(Play(0, card))
    assert g[0].in_play == ("hat",)
    g = game(Seat(hand=[card]), Seat(in_play=["saddle_sores"]))
    g.do(Play(0, card, "saddle_sores"))
    assert g[1].in_play == ()


def test_the_riverboat_die_shows_any_face():
    g = fight(Seat(in_play=["riverboat_die"]), dice=[1]).run_once().do(Play(0, "riverboat_die"))
    assert g.choose("6").seen(Escaped)


def test_the_cake_gets_both_players_out():
    g = helped(Seat(level=2, in_play=["cake_with_a_file_in_it"]), Seat(level=2)).settle()
    g.do(Play(0, "cake_with_a_file_in_it")).choose("yes")
    assert (g.combat, g.levels) == (None, [2, 2, 1])


def test_a_holdup_takes_a_small_item():
    g = game(
        Seat(hand=["stagecoach_holdup"]),
        Seat(in_play=[HAT, ANVIL]),
        Seat(in_play=[VEST, "high_horse"]),
    )
    g.do(Play(0, "stagecoach_holdup"))
    assert g.choices == ["hat", "vest"]
    g.choose("vest")
    assert (g[0].in_play, g[2].in_play) == (("vest",), ("high_horse",))


def test_the_five_finger_shuffle_takes_a_card_from_a_hand():
    g = game(Seat(hand=[HAT]), Seat(hand=["five_finger_shuffle"]), Seat(hand=[VEST]))
    g.do(Play(1, "five_finger_shuffle")).choose(2)
    assert [player.hand for player in g.players] == [("hat",), ("vest",), ()]


def test_panning_keeps_one_treasure_of_three():
    g = game(Seat(hand=["pan_for_gold"]), treasures=[HAT, VEST, BOOTS])
    g.do(Play(0, "pan_for_gold")).choose("vest")
    assert g[0].hand == ("vest",)
    assert g.treasures.discard == ("hat", "boots", "pan_for_gold")


def test_the_yard_sale_offers_the_last_five_discarded_treasures():
    g = game(Seat(in_play=[NUGGET, *JUNK[:5]], hand=["ghost_town_yard_sale"]))
    g.do(Sell(0, ["nugget", *(card.id for card in JUNK[:5])]))
    g.do(Play(0, "ghost_town_yard_sale"))
    assert g.choices == ["junk4", "junk3", "junk2", "junk1", "junk0"]
    g.choose("junk2")
    assert g[0].hand == ("junk2",)
