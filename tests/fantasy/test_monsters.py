"""Every monster's numbers and rules. Bad Stuff is in ``test_bad_stuff``."""

import pytest

from munchkin_core.actions import AskHelp, Play, Unequip, Use
from munchkin_core.events import Escaped, Ran
from munchkin_core.testing import Seat
from tests.fantasy.props import (
    ANVIL,
    AXE,
    BOOTS,
    HAT,
    JUNK,
    VEST,
    answer,
    fight,
    game,
    helped,
    reaches,
)
from tests.table import FLASK

# For a human of level 1 with no cards: its strength. For a kill: the levels, Doors and Treasures.
PRINTED = {
    "tutorial_rat": (1, 1, 0, 1),
    "feral_sourdough": (1, 1, 0, 1),
    "skeleton_crew": (1, 1, 1, 1),
    "goblin_on_strike": (1, 1, 0, 1),
    "carnivorous_doormat": (2, 1, 0, 1),
    "ghost_of_a_chance": (2, 1, 0, 1),
    "wholesale_tooth_fairy": (2, 1, 0, 1),
    "beard_moth": (3, 1, 0, 1),
    "bard_with_one_song": (3, 1, 0, 1),
    "escaped_homework": (3, 1, 0, 1),
    "frog_who_is_no_prince": (4, 1, 0, 2),
    "zombie_on_a_diet": (4, 1, 0, 2),
    "dire_goose": (5, 1, 0, 2),
    "paperwork_golem": (5, 1, 0, 2),
    "chest_with_trust_issues": (5, 1, 0, 3),
    "minotaur_who_is_lost": (6, 1, 0, 2),
    "banshee_with_a_sore_throat": (6, 1, 0, 2),
    "toll_troll_without_a_bridge": (7, 1, 0, 2),
    "unicorn_in_a_bad_mood": (7, 1, 0, 2),
    "previous_adventuring_party": (7, 1, 0, 2),
    "gingerbread_bouncer": (8, 1, 0, 2),
    "oak_with_an_axe": (9, 1, 0, 3),
    "sphinx_who_forgot_the_answer": (9, 1, 0, 3),
    "were_accountant": (9, 1, 0, 3),
    "knight_who_was_not_told": (10, 1, 0, 3),
    "three_headed_puppy": (11, 1, 0, 3),
    "cyclops_with_a_monocle": (11, 1, 0, 3),
    "hut_on_ostrich_legs": (12, 1, 0, 3),
    "hydra_by_committee": (13, 1, 0, 4),
    "vampire_landlord": (13, 1, 0, 4),
    "princess_who_rescued_herself": (14, 1, 0, 4),
    "giant_who_lost_a_contact_lens": (15, 1, 0, 4),
    "kraken_in_the_well": (16, 2, 0, 4),
    "necromancers_mother": (17, 2, 0, 4),
    "acting_dark_lord": (17, 2, 0, 4),
    "dragon_doing_inventory": (19, 2, 0, 5),
    "the_dungeon_itself": (20, 2, 0, 5),
}


@pytest.mark.parametrize("monster", PRINTED)
def test_a_monsters_strength_and_rewards(monster):
    g = fight(Seat(in_play=[AXE]), Seat(level=2), monster=monster, dice=[4])
    assert (g.sides[1], g.settle()[0].level - 1, *g.holds()) == PRINTED[monster]


@pytest.mark.parametrize(
    ("monster", "cards", "sides"),
    [
        ("feral_sourdough", ["cheese_of_the_ancients", "dwarven_baguette"], (5, 7)),
        ("carnivorous_doormat", [BOOTS, HAT], (2, 2)),
        ("skeleton_crew", ["cleric"], (1, 6)),
        ("ghost_of_a_chance", ["cleric"], (1, 6)),
        ("wholesale_tooth_fairy", ["cleric"], (1, 6)),
        ("bard_with_one_song", ["cleric"], (1, 6)),
        ("beard_moth", ["dwarf"], (1, 7)),
        ("escaped_homework", ["wizard"], (1, 6)),
        ("escaped_homework", ["warrior"], (1, 5)),
        ("zombie_on_a_diet", ["warrior"], (1, 6)),
        ("dire_goose", ["halfling"], (1, 8)),
        ("chest_with_trust_issues", ["thief"], (1, 2)),
        ("banshee_with_a_sore_throat", ["elf", HAT, VEST], (3, 9)),
        ("unicorn_in_a_bad_mood", ["cleric"], (1, 10)),
        ("unicorn_in_a_bad_mood", ["elf"], (1, 5)),
        ("gingerbread_bouncer", ["halfling"], (1, 4)),
        ("oak_with_an_axe", ["really_good_stick", "wand_of_pointing"], (4, 13)),
        ("sphinx_who_forgot_the_answer", ["wizard"], (1, 6)),
        ("were_accountant", [ANVIL], (1, 11)),
        ("knight_who_was_not_told", [VEST, HAT], (2, 10)),
        ("cyclops_with_a_monocle", ["thief"], (1, 8)),
        ("cyclops_with_a_monocle", ["dwarf"], (1, 13)),
        ("hut_on_ostrich_legs", ["halfling"], (1, 14)),
        ("vampire_landlord", ["cleric"], (1, 16)),
        ("princess_who_rescued_herself", ["warrior"], (1, 17)),
        ("giant_who_lost_a_contact_lens", ["dwarf"], (1, 12)),
        ("kraken_in_the_well", ["personal_gargoyle", HAT], (2, 16)),
        ("necromancers_mother", ["cleric"], (1, 20)),
        ("acting_dark_lord", ["bag_of_dropping"], (1, 13)),
        ("dragon_doing_inventory", ["thief", "dragon_on_a_stick"], (1, 22)),
    ],
)
def test_what_is_on_your_table_changes_a_fight(monster, cards, sides):
    assert fight(Seat(in_play=cards), monster=monster).sides == sides


@pytest.mark.parametrize(
    ("monster", "seat", "strength"),
    [
        ("tutorial_rat", Seat(level=4), 1),
        ("tutorial_rat", Seat(level=5), 6),
        ("frog_who_is_no_prince", Seat(level=2), 7),
        ("paperwork_golem", Seat(hand=JUNK[:3]), 8),
    ],
)
def test_your_level_or_your_hand_changes_a_monster(monster, seat, strength):
    assert fight(seat, monster=monster).sides[1] == strength


@pytest.mark.parametrize(
    ("monster", "after_a_flask", "after_fire"),
    [
        ("paperwork_golem", 5, 1),
        ("oak_with_an_axe", 9, 5),
        ("the_dungeon_itself", 20, 17),
        ("hydra_by_committee", 15, 17),
    ],
)
def test_a_monster_notices_what_is_played_in_its_fight(monster, after_a_flask, after_fire):
    g = fight(Seat(in_play=[FLASK, "dragons_hiccup"]), monster=monster)
    assert g.do(Play(0, "flask", "players")).sides[1] == after_a_flask
    assert g.do(Play(0, "dragons_hiccup", "players")).sides[1] == after_fire


@pytest.mark.parametrize(
    ("monster", "needs"),
    [
        ("wholesale_tooth_fairy", 6),
        ("minotaur_who_is_lost", 3),
        ("three_headed_puppy", 6),
        ("hut_on_ostrich_legs", 6),
        ("giant_who_lost_a_contact_lens", 4),
    ],
)
def test_the_roll_that_escapes(monster, needs):
    assert fight(Seat(), monster=monster, dice=[6]).run_once().seen(Ran)[0].needs == needs


@pytest.mark.parametrize(
    ("monster", "ignored", "chased"),
    [
        ("goblin_on_strike", Seat(), Seat(in_play=["thief"])),
        ("vampire_landlord", Seat(level=2), Seat(level=3)),
        ("princess_who_rescued_herself", Seat(), Seat(in_play=[VEST])),
        ("kraken_in_the_well", Seat(level=3), Seat(level=4)),
        ("necromancers_mother", Seat(level=4), Seat(level=5)),
        ("acting_dark_lord", Seat(level=4), Seat(level=5)),
        ("dragon_doing_inventory", Seat(level=4), Seat(level=5)),
        ("the_dungeon_itself", Seat(level=4), Seat(level=5)),
    ],
)
def test_whom_a_monster_pursues(monster, ignored, chased):
    runs = [fight(seat, monster=monster, dice=[6]).run().seen(Ran) for seat in (ignored, chased)]
    assert [sum(run.needs is not None for run in each) for each in runs] == [0, 1]


def test_the_ghost_leaves_another_treasure_on_a_5():
    assert fight(Seat(level=3), monster="ghost_of_a_chance", dice=[5]).settle().holds() == (0, 2)


def test_nobody_helps_against_the_bard():
    assert fight(Seat(), monster="bard_with_one_song").refusal(AskHelp(0, 1)) == "no_help"


def test_a_helper_makes_the_previous_party_stronger_and_the_chest_poorer():
    assert helped(Seat(), Seat(), monster="previous_adventuring_party").sides == (2, 11)
    g = helped(Seat(level=5), Seat(), monster="chest_with_trust_issues", treasures=JUNK)
    assert g.settle().holds() == (0, 2)


def test_the_troll_goes_away_for_300_gold():
    g = fight(Seat(in_play=[HAT]), monster="toll_troll_without_a_bridge")
    g.settle(Use(0, "toll_troll_without_a_bridge"))
    assert (g.combat, g[0].level, g[0].in_play, g[0].hand) == (None, 1, (), ())


@pytest.mark.parametrize(
    ("monster", "bait"),
    [("dire_goose", "cheese_of_the_ancients"), ("three_headed_puppy", "really_good_stick")],
)
def test_the_right_item_buys_an_escape_even_if_it_is_not_equipped(monster, bait):
    g = game(Seat(in_play=[bait]), doors=[monster]).do(Unequip(0, bait)).kick()
    assert (answer(g, Use(0, monster)).seen(Escaped), g[0].in_play) == ([Escaped(0, monster)], ())
    assert not reaches(fight(Seat(in_play=[HAT]), monster=monster), Use(0, monster))
