"""The rules that the set brings: Powers, Origins, looting and the double win."""

import attrs
import pytest

from munchkin_core import Phase, waiting_on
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
from tests.super_munchkin.table import BLEND, GIANT, NUKE, OGRE, RAT, Game

JAW, GLARE, KRAKOOM = "heroic_jawline", "withering_glare", "visible_sound_effects"
VAT = "fell_in_a_vat"


def test_ranks_add_up_to_the_level():
    game = Game(Seat(level=3, hand=[JAW, GLARE, "static_cling"])).do(Play(0, JAW), Play(0, GLARE))
    assert game.strength() == 7
    assert game.refusal(Play(0, "static_cling")) == "over_limit"


def test_a_players_powers_are_all_different():
    flight = Power("flight", copies=2)
    game = Game(Seat(level=5, in_play=[flight], hand=[flight]))
    assert game.refusal(Play(0, "flight#2")) == "over_limit"


def test_powers_come_and_go_in_ones_own_fight_and_on_anothers_turn():
    game = Game(Seat(level=2, hand=[GLARE]), Seat(hand=[JAW]), doors=[OGRE]).kick()
    assert game.do(Play(0, GLARE), Play(1, JAW)).sides() == (5, 10)
    assert game.strength(1) == 2
    assert game.do(Discard(0, GLARE), Discard(1, JAW)).sides() == (2, 10)
    assert game.discards() == {GLARE, JAW}


def test_powers_are_neither_traded_nor_sold():
    game = Game(Seat(in_play=[JAW, "rolled_up_first_issue"]))
    assert game.refusal(OfferTrade(0, 1, give=[JAW])) == "not_an_item"
    assert game.refusal(Sell(0, [JAW, "rolled_up_first_issue"])) == "not_an_item"


def test_a_player_who_loses_levels_discards_powers_of_his_choice_until_they_fit():
    seat = Seat(level=6, in_play=[JAW, GLARE, KRAKOOM])
    game = Game(seat, doors=["slow_news_day"]).kick().settle()
    assert (game.level(), game.options()) == (4, {JAW, GLARE, KRAKOOM})
    assert game.choose(JAW).options() == {GLARE, KRAKOOM}
    assert game.choose(GLARE).table() == {KRAKOOM}


def test_the_dead_keep_their_powers_and_origin_but_not_their_sidekick():
    game = Game(Seat(in_play=[VAT, GLARE, "decoy_lad"]), doors=[Trap("doom", effect=Death())])
    assert game.kick().settle().table() == {VAT, GLARE}


def test_only_a_rank_one_power_is_put_down_in_character_creation():
    game = Game(Seat(hand=[VAT, JAW, GLARE, "raised_by_sloths"]))
    game.state = attrs.evolve(game.state, phase=Phase.SETUP)
    assert game.refusal(Play(0, "raised_by_sloths", 1)) == "wrong_phase"
    assert game.do(Play(0, VAT)).refusal(Play(0, GLARE)) == "wrong_phase"
    assert game.do(Play(0, JAW)).table() == {VAT, JAW}


def test_an_origin_replaces_a_rivals_and_his_powers_must_fit_at_once():
    game = Game(Seat(), Seat(hand=["mail_order_course"]), Seat(level=3, in_play=[VAT, GLARE, JAW]))
    game.do(Play(1, "mail_order_course", 2))
    assert waiting_on(game.state) == (2,)
    game.choose(GLARE)
    assert (game.table(2), game.discards()) == ({"mail_order_course", JAW}, {VAT, GLARE})


def test_no_origin_is_played_on_a_player_in_a_fight():
    game = Game(Seat(hand=[VAT]), doors=[GIANT]).kick().helped()
    assert [game.refusal(Play(0, VAT, seat)) for seat in range(3)] == ["in_fight", "in_fight", None]


def test_an_origin_is_not_discarded_at_will_or_as_a_cost():
    game = Game(Seat(in_play=["mutant", "raised_by_sloths", NUKE]), doors=["mystic"]).kick()
    assert game.refusal(Discard(0, "raised_by_sloths")) == "cannot_discard"
    assert game.do(LootRoom(0), Use(0, "mutant")).options() == {"mystic", "nuke"}


def test_a_new_sidekick_replaces_the_old():
    game = Game(Seat(in_play=["decoy_lad"], hand=["wonder_hamster"])).do(Play(0, "wonder_hamster"))
    assert (game.table(), game.discards()) == ({"wonder_hamster"}, {"decoy_lad"})


SHY = Monster("shy", level=20, rules=[WontPursue(3)])


@pytest.mark.parametrize("sets", [["super_munchkin"], BLEND])
def test_the_room_is_looted_after_a_monster_that_would_not_pursue(sets):
    game = Game(Seat(level=3, hand=[OGRE]), doors=[SHY, RAT], sets=sets).kick().run()
    assert game.refusal(LookForTrouble(0, "ogre")) == "met_monster"
    assert game.do(LootRoom(0)).hand() == {"ogre", "rat"}


def test_wild_west_alone_has_no_such_looting():
    assert Game(Seat(), doors=[SHY], sets=["wild_west"]).kick().run().state.phase == "end"


def test_there_is_no_looting_after_a_real_escape():
    assert Game(Seat(level=4), doors=[SHY], dice=[6]).kick().run().state.phase == "end"


def test_there_is_no_looting_if_any_monster_pursues():
    game = Game(Seat(), Seat(hand=["special_guest_villain", RAT]), doors=[SHY], dice=[6]).kick()
    game.do(Play(1, "special_guest_villain", "rat")).run().do(RunAway(0, "rat"))
    assert game.state.phase == "end"


@pytest.mark.parametrize(
    ("fighter", "helper", "winners"), [(9, 9, (0, 1)), (8, 9, (1,)), (9, 8, (0,)), (8, 8, ())]
)
def test_a_level_for_helping_can_win_the_game(fighter, helper, winners):
    game = Game(Seat(level=fighter), Seat(level=helper, in_play=["photobomb"]), doors=[OGRE])
    assert game.kick().helped().settle().state.winners == winners
