"""The four classes, and the Super Munchkin card."""

import pytest

from munchkin_core import describe, view
from munchkin_core.actions import Accept, AskHelp, Discard, LootRoom, Pass, Play, Use
from munchkin_core.cards import Monster, Trap
from munchkin_core.effects import Death
from munchkin_core.testing import Seat
from tests.super_munchkin.marks import cards
from tests.super_munchkin.props import BLEND, GIANT, JUNK, NUKE, OGRE, RAT, STEED, fight, game

DOOM = Trap("doom", effect=Death())


@cards("mystic")
def test_a_mystic_pays_two_cards_from_hand_to_roll_again(card):
    g = game(Seat(level=5, in_play=[card, NUKE], hand=JUNK), doors=[GIANT], dice=[1, 5])
    g.kick().run_once().do(Use(0, card, "reroll"))
    assert set(g.choices) == set(JUNK)
    g.choose(*JUNK[:2])
    assert (g[0].level, set(g[0].hand), g.combat) == (5, set(JUNK[2:]), None)


def test_a_mystic_with_one_card_cannot_roll_again():
    g = fight(Seat(in_play=["mystic", NUKE], hand=JUNK[:1]), monster=GIANT, dice=[1]).run_once()
    g.refuses(Use(0, "mystic", "reroll"), "cannot_pay")


def test_a_mystic_may_roll_a_cards_die_again_too():
    seat = Seat(level=4, in_play=["mystic"], hand=["big_red_button", *JUNK[:2]])
    g = fight(seat, dice=[1, 6])
    g.do(Play(0, "big_red_button"), Use(0, "mystic", "reroll"), Pass(0))
    assert g.sides == (10, 10)


def test_a_mystic_may_lose_a_level_instead_of_dying():
    g = game(Seat(level=2, in_play=["mystic", NUKE]), doors=[DOOM]).kick().do(Pass(0))
    g.do(Use(0, "mystic", "cheat_death"))
    assert (g[0].alive, g[0].level, set(g[0].in_play)) == (True, 1, {"mystic", "nuke"})


def test_a_mystic_may_prefer_to_die():
    g = game(Seat(level=2, in_play=["mystic", NUKE]), doors=[DOOM]).kick().settle()
    assert (g[0].level, g[0].in_play) == (2, ("mystic",))


def test_a_mystic_of_level_one_just_dies():
    g = game(Seat(in_play=["mystic", NUKE, "cowl_with_ears"]), doors=[DOOM]).kick().do(Pass(0))
    assert not g[0].alive


@cards("exotic")
def test_an_exotic_fights_with_a_discarded_monsters_level(card):
    seat = Seat(level=2, in_play=[card, "cowl_with_ears"], hand=["madame_nullify", RAT, "retcon"])
    g = fight(seat).do(Use(0, card))
    assert set(g.choices) == {"madame_nullify", "rat"}
    g.choose("madame_nullify")
    assert (g.sides, g[0].level, g.discards) == ((14, 10), 2, {"madame_nullify"})
    g.settle()
    assert (g[0].level, g.strength()) == (3, 5)


def test_an_exotics_second_monster_replaces_the_first():
    g = fight(Seat(level=2, in_play=["exotic"], hand=[OGRE, RAT]), monster=GIANT)
    g.do(Use(0, "exotic")).choose("ogre").do(Use(0, "exotic")).choose("rat")
    assert g.sides == (1, 50)


def test_an_exotics_borrowed_level_outlives_the_class():
    g = fight(Seat(in_play=["exotic"], hand=[OGRE]), monster=GIANT)
    assert g.do(Use(0, "exotic")).choose("ogre").do(Discard(0, "exotic")).sides == (10, 50)


def test_an_exotic_must_be_in_the_fight_as_fighter_or_helper():
    g = fight(Seat(), Seat(in_play=["exotic"], hand=[OGRE]), monster=GIANT)
    g.refuses(Use(1, "exotic"), "not_in_fight")
    assert g.do(AskHelp(0, 1), Accept(1), Use(1, "exotic")).choose("ogre").sides == (11, 50)


def test_an_exotic_needs_a_monster_and_a_steed_is_none():
    seat = Seat(in_play=["exotic"], hand=["retcon", STEED])
    g = fight(seat, monster=GIANT, sets=BLEND)
    g.refuses(Use(0, "exotic"), "cannot_pay")


def test_rivals_cannot_tell_how_many_monsters_an_exotic_holds():
    seen = []
    for other in ("retcon", "megamoth"):
        g = game(Seat(in_play=["exotic"], hand=["the_editor", other]), doors=["the_deadline"])
        seen.append(view(g.kick().do(Use(0, "exotic")).state, 1))
    assert seen[0] == seen[1]
    assert describe(seen[0], seen[0].prompt) == "Ann must choose a monster to impersonate."


def test_two_banes_cost_an_exotic_six_and_other_monsters_nothing():
    rival = Seat(hand=["special_guest_villain", "count_pollen", "inevitable_clone"])
    g = fight(Seat(level=8, in_play=["exotic"]), rival, monster=RAT)
    assert g.sides[0] == 8
    g.do(Play(1, "special_guest_villain", "count_pollen"))
    assert g.do(Play(1, "inevitable_clone", "count_pollen")).sides[0] == 2


@cards("techno")
def test_a_techno_pays_three_cards_to_keep_their_items(card):
    g = game(Seat(in_play=[card, "cowl_with_ears"], hand=JUNK), doors=["low_bridge"]).kick()
    g.do(Use(0, card)).choose(*JUNK[:3])
    assert (set(g[0].in_play), g[0].hand) == ({card, "cowl_with_ears"}, (JUNK[3],))


@pytest.mark.parametrize(
    ("trap", "hand", "code"),
    [
        ("low_bridge", JUNK[:2], "cannot_pay"),
        ("slow_news_day", JUNK, "cannot_use"),
        ("power_cut", JUNK, "cannot_use"),
        ("revolving_door", JUNK, None),
        ("bill_for_damages", JUNK, None),
    ],
)
def test_which_traps_a_techno_can_ignore(trap, hand, code):
    g = game(Seat(in_play=["techno", "cowl_with_ears"], hand=hand), doors=[trap]).kick()
    assert g.refusal(Use(0, "techno")) == code


@cards("mutant")
def test_a_mutant_pays_a_card_to_loot_the_best_of_three(card):
    g = game(Seat(in_play=[card]), doors=["mystic", RAT, OGRE, GIANT]).kick()
    assert set(g.do(LootRoom(0), Use(0, card)).choices) == {"rat", "ogre", "giant"}
    assert view(g.state, 1).prompt.options == ()
    g.choose("ogre")
    assert (g[0].hand, g.discards) == (("ogre",), {"mystic", "rat", "giant"})


def test_a_mutant_may_loot_as_anyone_does():
    g = game(Seat(in_play=["mutant"]), doors=["mystic", RAT]).kick().do(LootRoom(0), Pass(0))
    assert set(g[0].hand) == {"mystic", "rat"}


def test_a_mutants_allowance_is_two_higher():
    g = game(Seat(in_play=["mutant"], hand=["plot_armor", "heroic_jawline"]))
    g.do(Play(0, "plot_armor")).refuses(Play(0, "heroic_jawline"), "over_limit")
    g.do(Discard(0, "mutant"))
    assert g[0].in_play == ()


@cards("super_munchkin")
def test_one_class_has_no_drawbacks_and_two_have_them_all(card):
    bane = Monster("bane", level=9, keywords=["bane"])
    g = fight(Seat(level=8, in_play=["exotic"], hand=[card, "techno"]), monster=bane)
    assert g.sides == (2, 9)
    assert g.do(Play(0, card)).sides == (8, 9)
    assert g.do(Play(0, "techno")).sides == (2, 9)
    assert set(g[0].in_play) == {"exotic", "techno", card}
