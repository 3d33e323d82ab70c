"""Each one-shot, monster enhancer, level-up card and other card that is used up."""

from munchkin_core.actions import AskHelp, Pass, Play
from munchkin_core.testing import Seat
from tests.super_munchkin.marks import cards, rows
from tests.super_munchkin.props import GIANT, NUKE, PIANO, RAT, fight, game
from tests.table import NUGGET, lowest_escape, price


@rows(
    "bonus, left, treasures",
    ("canned_kapow", 3, (1, 0), 3),
    ("decaf_super_serum", 2, (1, 0), 3),
    ("passing_meteor", 5, (1, 0), 3),
    ("very_specific_repellent", 2, (2, 0), 3),
    ("handy_fuel_truck", 6, (1, 0), 2),
    ("live_news_coverage", 2, (1, 0), 4),
    ("untested_formula", 5, (1, 0), 3),
    ("two_page_spread", 7, (0, 0), 3),
    ("flashback", 3, (1, 0), 3),
    ("angry_bystanders", 4, (1, 0), 3),
)
def test_a_one_shot_for_either_side(card, bonus, left, treasures):
    for side, sides in (("players", (31 + bonus, 10)), ("monsters", (31, 10 + bonus))):
        g = fight(Seat(in_play=[NUKE]), Seat(hand=[card, "retcon"]), dice=[6])
        assert g.do(Play(1, card, side)).sides == sides
        g.settle()
        assert (g.holds(1), g.holds(0)) == (left, (0, treasures))
        assert card in g.discards


@rows(
    "gold",
    ("canned_kapow", 200),
    ("decaf_super_serum", 100),
    ("passing_meteor", 400),
    ("very_specific_repellent", 300),
    ("handy_fuel_truck", 300),
    ("live_news_coverage", 200),
    ("untested_formula", 100),
    ("two_page_spread", 500),
    ("flashback", 100),
    ("angry_bystanders", 0),
    ("last_ounce_of_strength", 200),
    ("big_red_button", 200),
    ("portable_plot_hole", 600),
    ("it_was_all_a_dream", 500),
    ("robot_double", 400),
    ("friend_of_the_writer", 300),
    ("meanwhile_across_town", 400),
)
def test_a_one_shot_sells_for_its_price(card, gold):
    assert price(game(Seat(hand=[card, NUGGET])), card) == gold


@rows("face, level", ("untested_formula", 2, 3), ("untested_formula", 3, 4))
def test_it_may_cost_its_user_a_level(card, face, level):
    g = fight(Seat(), Seat(level=4, hand=[card]), monster=GIANT, dice=[face])
    g.do(Play(1, card, "monsters")).settle()
    assert g[1].level == level


@cards("two_page_spread")
def test_it_needs_another_card(card):
    g = fight(Seat(hand=[card]))
    g.refuses(Play(0, card, "players"), "cannot_pay")


@cards("flashback")
def test_with_an_origin_it_draws_a_treasure(card):
    g = fight(Seat(in_play=["fell_in_a_vat"], hand=[card]), treasures=[NUGGET])
    g.do(Play(0, card, "players"))
    assert g[0].hand == ("nugget",)


@rows("rival, might", ("last_ounce_of_strength", 3, 5), ("last_ounce_of_strength", 4, 9))
def test_it_favours_the_underdog(card, rival, might):
    g = fight(Seat(level=3, hand=[card]), Seat(level=rival))
    assert g.do(Play(0, card)).sides == (might, 10)


@rows("face, sides", ("big_red_button", 3, (1, 16)), ("big_red_button", 4, (7, 10)))
def test_the_die_picks_the_side(card, face, sides):
    g = fight(Seat(), Seat(hand=[card]), dice=[face])
    assert g.do(Play(1, card), Pass(1)).sides == sides


@cards("portable_plot_hole")
def test_the_monster_goes_with_its_rewards(card):
    g = fight(Seat(in_play=[NUKE]), Seat(hand=[card]))
    g.settle(Play(1, card, "ogre"))
    assert (g[0].level, g[0].hand, g.phase) == (1, (), "end")


@rows(
    "might, treasures, roll",
    ("with_a_volcano_lair", 20, 5, 5),
    ("from_the_future", 20, 5, 6),
    ("glowing_green", 15, 4, 5),
    ("your_old_roommate", 15, 4, 5),
    ("foil_cover_edition", 15, 5, 5),
    ("with_shoulder_pads", 15, 4, 4),
    ("toned_down_for_television", 5, 2, 5),
)
def test_a_monster_enhancer(card, might, treasures, roll):
    def enhanced(dice=(), in_play=()):
        g = fight(Seat(in_play=in_play), Seat(hand=[card]), dice=dice)
        return g.do(Play(1, card, "ogre"))

    assert enhanced().sides == (1, might)
    assert enhanced(in_play=[NUKE]).settle().holds() == (0, treasures)
    assert lowest_escape(enhanced) == roll


@cards("glowing_green")
def test_it_is_worse_for_a_mutant(card):
    g = fight(Seat(in_play=["mutant"]), Seat(hand=[card]))
    assert g.do(Play(1, card, "ogre")).sides == (1, 18)


@cards("your_old_roommate")
def test_it_makes_the_fight_personal(card):
    g = fight(Seat(), Seat(hand=[card])).do(Play(1, card, "ogre"))
    g.refuses(AskHelp(0, 2), "no_help")


@cards("special_guest_villain")
def test_it_brings_a_monster_from_hand(card):
    g = fight(Seat(), Seat(hand=[card, "the_monologuer"]))
    assert g.do(Play(1, card, "the_monologuer")).sides == (1, 16)


@cards("inevitable_clone")
def test_it_doubles_a_monster_and_its_rewards(card):
    g = fight(Seat(in_play=[NUKE]), Seat(hand=[card]))
    assert g.do(Play(1, card, "ogre")).sides == (31, 20)
    g.settle()
    assert (g[0].level, g.holds()) == (3, (0, 6))


# Played on a rival of level 3 who holds one Door: their strength and hand, and the third hand.
@rows(
    "might, hand, third",
    ("pose_on_a_gargoyle", 4, (1, 0), (0, 0)),
    ("get_your_own_spin_off", 4, (1, 0), (0, 0)),
    ("walk_away_from_an_explosion", 4, (1, 0), (0, 0)),
    ("training_montage", 6, (1, 0), (0, 0)),
    ("key_to_the_city", 4, (2, 0), (0, 0)),
    ("action_figure_deal", 4, (1, 1), (0, 0)),
    ("sign_autographs", 4, (0, 0), (0, 0)),
    ("take_your_sidekicks_credit", 4, (1, 0), (0, 0)),
    ("save_the_wrong_city", 4, (1, 0), (1, 0)),
)
def test_a_level_up_card(card, might, hand, third):
    g = game(Seat(level=9, hand=[card]), Seat(level=3, hand=[RAT]))
    g.refuses(Play(0, card), "needs_kill")
    g.do(Play(0, card, 1))
    assert (g[1].level, g.strength(1), g.holds(1), g.holds(2)) == (4, might, hand, third)
    assert g[0].hand == ()


@cards("take_your_sidekicks_credit")
def test_with_a_sidekick_it_draws_two_treasures(card):
    assert game(Seat(in_play=["decoy_lad"], hand=[card])).do(Play(0, card)).holds() == (0, 2)


@cards("it_was_all_a_dream", "robot_double")
def test_it_stops_a_trap_or_lifts_one(card):
    g = game(Seat(level=5, hand=[card]), doors=["slow_news_day"]).kick().do(Play(0, card))
    assert (g[0].level, g.discards) == (5, {card, "slow_news_day"})
    g = game(Seat(hand=[card]), Seat(in_play=["embarrassing_catchphrase"]))
    g.do(Play(0, card, "embarrassing_catchphrase"))
    assert g[1].in_play == ()


@cards("friend_of_the_writer")
def test_it_turns_a_failed_roll(card):
    g = fight(Seat(level=5, hand=[card]), monster=GIANT, dice=[1]).run_once()
    g.do(Play(0, card)).choose("5")
    assert (g[0].level, g.combat) == (5, None)


@cards("meanwhile_across_town")
def test_it_escapes_without_a_roll(card):
    g = fight(Seat(level=5, hand=[card]), monster=GIANT, dice=[1]).settle()
    g.do(Play(0, card))
    assert (g[0].level, g.combat) == (5, None)


@cards("confiscate_as_evidence")
def test_a_card_buys_a_rivals_small_item(card):
    g = game(Seat(hand=[card, RAT]), Seat(in_play=[PIANO, NUKE]), Seat(in_play=[NUGGET]))
    assert set(g.do(Play(0, card)).choices) == {"nuke", "nugget"}
    g.choose("nuke")
    assert (g[0].hand, g[0].in_play, g[1].in_play) == ((), ("nuke",), ("piano",))


@cards("villains_yard_sale")
def test_it_draws_two_treasures(card):
    g = game(Seat(), Seat(hand=[card]), treasures=[NUGGET, PIANO, NUKE])
    g.do(Play(1, card))
    assert set(g[1].hand) == {"nugget", "piano"}
