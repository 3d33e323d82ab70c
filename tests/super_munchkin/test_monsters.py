"""Each monster's strength, rewards and rules."""

from munchkin_core.actions import AskHelp, KickDoor, Play, RunAway, Use
from munchkin_core.cards import Monster
from munchkin_core.events import Escaped, Rolled
from munchkin_core.testing import Seat
from tests.super_munchkin.marks import cards, rows
from tests.super_munchkin.props import JUNK, NUKE, RAT, fight, game, helped
from tests.table import lowest_escape

# Against a lone male player of level 6 with no cards: the monster's strength, the lowest roll that
# escapes it, the highest level that it lets go, and what a kill gives.
MONSTERS = rows(
    "might, roll, spares, levels, treasures",
    ("unpaid_henchman", 1, 4, 0, 1, 1),
    ("the_jaywalker", 4, 5, 0, 1, 1),
    ("cat_up_a_tree", 1, 5, 0, 1, 1),
    ("homeworld_pebble", 1, 5, 0, 1, 1),
    ("captain_spoiler", 2, 5, 0, 1, 1),
    ("the_meter_reaper", 2, 5, 0, 1, 1),
    ("pigeon_of_doom", 2, 6, 0, 1, 1),
    ("toaster_uprising", 2, 5, 0, 1, 1),
    ("number_one_fan", 4, 5, 0, 1, 2),
    ("megamoth", 4, 5, 0, 1, 2),
    ("the_mime_boss", 4, 5, 0, 1, 2),
    ("count_pollen", 4, 5, 0, 1, 2),
    ("doctor_honorary", 6, 5, 0, 1, 2),
    ("the_monologuer", 6, 3, 0, 1, 2),
    ("nosy_reporter", 8, 5, 0, 1, 2),
    ("last_issues_villain", 6, 5, 0, 1, 2),
    ("the_fridge_magnate", 8, 5, 0, 1, 2),
    ("sidekick_poacher", 8, 5, 0, 1, 2),
    ("planetary_customs_officer", 8, 5, 0, 1, 3),
    ("you_with_a_goatee", 13, 5, 0, 1, 3),
    ("the_insurance_adjuster", 10, 5, 0, 1, 3),
    ("brain_in_a_jam_jar", 10, 5, 0, 1, 3),
    ("five_robots", 15, 5, 2, 1, 3),
    ("madame_nullify", 12, 5, 0, 1, 3),
    ("mothership_in_law", 12, 5, 3, 1, 3),
    ("the_gritty_reboot", 14, 5, 3, 1, 4),
    ("ninety_storey_lizard", 14, 4, 4, 1, 4),
    ("trademark_lawyers", 14, 5, 0, 1, 5),
    ("the_crossover_event", 16, 5, 3, 2, 4),
    ("deathtrap_o_matic", 16, 6, 4, 2, 4),
    ("emperor_of_everywhere_else", 16, 5, 4, 2, 4),
    ("the_planet_nibbler", 18, 5, 5, 2, 5),
    ("the_deadline", 18, None, 4, 2, 5),
    ("the_editor", 23, 5, 5, 2, 5),
)


def losing(card, level=6, dice=(), **seat):
    """Open a fight that a rival's enhancer makes hopeless."""
    g = game(Seat(level=level, **seat), Seat(hand=["with_a_volcano_lair"]), doors=[card], dice=dice)
    return g.kick().do(Play(1, "with_a_volcano_lair", card))


def is_pursued(card, level):
    return all(event.pursued for event in losing(card, level).run_once().seen(Escaped))


@MONSTERS
def test_strength_pursuit_and_rewards(card, might, roll, spares, levels, treasures):
    g = fight(Seat(level=6, in_play=[NUKE]), monster=card)
    assert g.sides == (36, might)
    g.settle()
    assert (g[0].level, g.holds()[1]) == (6 + levels, treasures)
    assert lowest_escape(lambda dice: losing(card, dice=dice)) == roll
    assert is_pursued(card, spares + 1)
    assert not spares or not is_pursued(card, spares)


@rows(
    "seat, sides",
    ("the_jaywalker", Seat(in_play=["galoshes_of_justice"]), (3, 1)),
    ("cat_up_a_tree", Seat(in_play=["mutant"]), (1, 4)),
    ("captain_spoiler", Seat(in_play=["mystic"]), (1, 1)),
    ("the_meter_reaper", Seat(in_play=["invisible_moped"]), (3, 5)),
    ("toaster_uprising", Seat(in_play=["techno"]), (1, 6)),
    ("number_one_fan", Seat(level=3, in_play=["heroic_jawline", "photobomb"]), (4, 6)),
    ("megamoth", Seat(in_play=["bath_towel_cape"]), (2, 8)),
    ("count_pollen", Seat(in_play=["cowl_with_ears"]), (3, 2)),
    ("doctor_honorary", Seat(in_play=["mutant"]), (1, 10)),
    ("nosy_reporter", Seat(sex="female"), (1, 6)),
    ("last_issues_villain", Seat(in_play=["mystic"]), (1, 9)),
    ("the_fridge_magnate", Seat(in_play=["hair_dryer_ray", "cowl_with_ears"]), (3, 8)),
    ("sidekick_poacher", Seat(in_play=["decoy_lad"]), (3, 12)),
    ("you_with_a_goatee", Seat(level=5), (5, 10)),
    ("brain_in_a_jam_jar", Seat(in_play=["mystic"]), (1, 14)),
    ("brain_in_a_jam_jar", Seat(in_play=["techno"]), (1, 7)),
    ("madame_nullify", Seat(level=2, in_play=["withering_glare", "cowl_with_ears"]), (4, 12)),
    ("mothership_in_law", Seat(sex="female"), (1, 15)),
    ("the_gritty_reboot", Seat(in_play=["fell_in_a_vat"]), (1, 17)),
    ("the_editor", Seat(level=7), (7, 20)),
)
def test_who_fights_it_matters(card, seat, sides):
    assert fight(seat, Seat(level=8), monster=card).sides == sides


@rows("might", ("five_robots", 12), ("the_crossover_event", 12))
def test_it_is_weaker_against_two(card, might):
    assert helped(monster=card).sides == (2, might)


@cards("cat_up_a_tree", "you_with_a_goatee")
def test_it_must_be_fought_alone(card):
    fight(monster=card).refuses(AskHelp(0, 1), "no_help")


@cards(
    "homeworld_pebble",
    "count_pollen",
    "planetary_customs_officer",
    "mothership_in_law",
    "emperor_of_everywhere_else",
)
def test_a_bane_costs_an_exotic_six(card):
    assert fight(Seat(level=4, in_play=["exotic"]), monster=card).sides[0] == -2


@cards("toaster_uprising", "five_robots", "deathtrap_o_matic")
def test_a_robot_obeys_the_remote(card):
    assert fight(Seat(in_play=["universal_remote"]), monster=card).sides[0] == 7


@cards("captain_spoiler")
def test_killing_it_shows_what_comes_next(card):
    g = fight(Seat(level=3), monster=card, doors=[RAT]).settle()
    assert "rat" in g[0].hand


@cards("the_mime_boss")
def test_it_silences_abilities(card):
    g = fight(Seat(in_play=["exotic"], hand=["the_editor"]), monster=card)
    g.refuses(Use(0, "exotic"), "forbidden")


@cards("nosy_reporter")
def test_escaping_it_costs_a_card(card):
    g = fight(Seat(hand=JUNK), monster=card, dice=[6]).run_once()
    assert len(g[0].hand) == 3


@cards("last_issues_villain")
def test_it_joins_another_undead(card):
    g = fight(Seat(), Seat(hand=[card]), monster=Monster("ghost", level=2, undead=True))
    assert g.do(Play(1, card)).sides == (1, 8)


@cards("planetary_customs_officer")
def test_meeting_it_costs_a_card(card):
    g = fight(Seat(hand=["flashback", "retcon"]), monster=card).choose("retcon")
    assert g[0].hand == ("flashback",)


@cards("the_insurance_adjuster")
def test_nobody_may_throw_anything(card):
    g = fight(Seat(hand=["canned_kapow"]), Seat(hand=["flashback"]), monster=card)
    g.refuses(Play(0, "canned_kapow", "players"), "forbidden")
    g.refuses(Play(1, "flashback", "monsters"), "forbidden")


@cards("trademark_lawyers")
def test_a_helper_pays_a_card_and_the_extra_treasure_goes(card):
    g = helped(Seat(), Seat(in_play=[NUKE], hand=["retcon"]), monster=card)
    assert g[1].hand == ()
    assert g.settle().holds() == (0, 4)


@cards("the_deadline")
def test_it_catches_you_without_a_roll(card):
    g = game(Seat(level=5, in_play=["decoy_lad"]), doors=[card]).settle(KickDoor(0))
    assert not g.seen(Rolled)
    assert g.copy().do(Use(0, "decoy_lad")).combat is None
    g.do(RunAway(0, card))
    assert g[0].level == 2
    assert not g.seen(Rolled)


@cards("the_mime_boss")
def test_it_silences_a_sidekick_too(card):
    g = fight(Seat(in_play=["decoy_lad"]), monster=card).settle()
    g.refuses(Use(0, "decoy_lad"), "forbidden")
