"""The rules that the set brings: Powers, Origins, looting and the double win."""

import attrs
import pytest

from munchkin_core import Phase
from munchkin_core.actions import (
    Discard,
    LookForTrouble,
    LootRoom,
    OfferTrade,
    Play,
    RunAway,
    Sell,
    Use,
)
from munchkin_core.cards import Monster, Power, Trap
from munchkin_core.effects import Death, WontPursue
from munchkin_core.testing import Seat
from tests.super_munchkin.props import BLEND, GIANT, NUKE, OGRE, RAT, fight, game, helped
from tests.table import Game

JAW, GLARE, KRAKOOM = "heroic_jawline", "withering_glare", "visible_sound_effects"
VAT = "fell_in_a_vat"


def test_ranks_add_up_to_the_level():
    g = game(Seat(level=3, hand=[JAW, GLARE, "static_cling"])).do(Play(0, JAW), Play(0, GLARE))
    assert g.strength() == 7
    g.refuses(Play(0, "static_cling"), "over_limit")


def test_a_players_powers_are_all_different():
    flight = Power("flight", copies=2)
    g = game(Seat(level=5, in_play=[flight], hand=[flight]))
    g.refuses(Play(0, "flight#2"), "over_limit")


def test_powers_come_and_go_in_ones_own_fight_and_on_anothers_turn():
    g = fight(Seat(level=2, hand=[GLARE]), Seat(hand=[JAW]))
    assert g.do(Play(0, GLARE), Play(1, JAW)).sides == (5, 10)
    assert g.strength(1) == 2
    assert g.do(Discard(0, GLARE), Discard(1, JAW)).sides == (2, 10)
    assert g.discards == {GLARE, JAW}


def test_powers_are_neither_traded_nor_sold():
    g = game(Seat(in_play=[JAW, "rolled_up_first_issue"]))
    g.refuses(OfferTrade(0, 1, give=[JAW]), "not_an_item")
    g.refuses(Sell(0, [JAW, "rolled_up_first_issue"]), "not_an_item")


def test_a_player_who_loses_levels_discards_powers_of_their_choice_until_they_fit():
    seat = Seat(level=6, in_play=[JAW, GLARE, KRAKOOM])
    g = game(seat, doors=["slow_news_day"]).kick().settle()
    assert (g[0].level, set(g.choices)) == (4, {JAW, GLARE, KRAKOOM})
    assert set(g.choose(JAW).choices) == {GLARE, KRAKOOM}
    g.choose(GLARE)
    assert g[0].in_play == (KRAKOOM,)


def test_the_dead_keep_their_powers_and_origin_but_not_their_sidekick():
    g = game(Seat(in_play=[VAT, GLARE, "decoy_lad"]), doors=[Trap("doom", effect=Death())])
    g.kick().settle()
    assert set(g[0].in_play) == {VAT, GLARE}


def test_only_a_rank_one_power_is_put_down_in_character_creation():
    g = game(Seat(hand=[VAT, JAW, GLARE, "raised_by_sloths"]))
    g = Game(attrs.evolve(g.state, phase=Phase.SETUP), g.home)
    g.refuses(Play(0, "raised_by_sloths", 1), "wrong_phase")
    g.do(Play(0, VAT)).refuses(Play(0, GLARE), "wrong_phase")
    g.do(Play(0, JAW))
    assert set(g[0].in_play) == {VAT, JAW}


def test_an_origin_replaces_a_rivals_and_their_powers_must_fit_at_once():
    g = game(Seat(), Seat(hand=["mail_order_course"]), Seat(level=3, in_play=[VAT, GLARE, JAW]))
    g.do(Play(1, "mail_order_course", 2))
    assert g.waiting == (2,)
    g.choose(GLARE)
    assert (set(g[2].in_play), g.discards) == ({"mail_order_course", JAW}, {VAT, GLARE})


def test_no_origin_is_played_on_a_player_in_a_fight():
    g = helped(Seat(hand=[VAT]), monster=GIANT)
    assert [g.refusal(Play(0, VAT, seat)) for seat in range(3)] == ["in_fight", "in_fight", None]


def test_an_origin_is_not_discarded_at_will_or_as_a_cost():
    g = game(Seat(in_play=["mutant", "raised_by_sloths", NUKE]), doors=["mystic"]).kick()
    g.refuses(Discard(0, "raised_by_sloths"), "cannot_discard")
    assert set(g.do(LootRoom(0), Use(0, "mutant")).choices) == {"mystic", "nuke"}


def test_a_new_sidekick_replaces_the_old():
    g = game(Seat(in_play=["decoy_lad"], hand=["wonder_hamster"])).do(Play(0, "wonder_hamster"))
    assert (g[0].in_play, g.discards) == (("wonder_hamster",), {"decoy_lad"})


SHY = Monster("shy", level=20, rules=[WontPursue(3)])


@pytest.mark.parametrize("sets", [["super_munchkin"], BLEND])
def test_the_room_is_looted_after_a_monster_that_would_not_pursue(sets):
    g = fight(Seat(level=3, hand=[OGRE]), monster=SHY, doors=[RAT], sets=sets).run_once()
    g.refuses(LookForTrouble(0, "ogre"), "met_monster")
    g.do(LootRoom(0))
    assert set(g[0].hand) == {"ogre", "rat"}


def test_wild_west_alone_has_no_such_looting():
    assert fight(monster=SHY, sets=["wild_west"]).run_once().phase == "end"


def test_there_is_no_looting_after_a_real_escape():
    assert fight(Seat(level=4), monster=SHY, dice=[6]).run_once().phase == "end"


def test_there_is_no_looting_if_any_monster_pursues():
    g = fight(Seat(), Seat(hand=["special_guest_villain", RAT]), monster=SHY, dice=[6])
    g.do(Play(1, "special_guest_villain", "rat")).run_once().do(RunAway(0, "rat"))
    assert g.phase == "end"


@pytest.mark.parametrize(
    ("fighter", "helper", "winners"), [(9, 9, (0, 1)), (8, 9, (1,)), (9, 8, (0,)), (8, 8, ())]
)
def test_a_level_for_helping_can_win_the_game(fighter, helper, winners):
    g = helped(Seat(level=fighter), Seat(level=helper, in_play=["photobomb"]))
    assert g.settle().winners == winners
