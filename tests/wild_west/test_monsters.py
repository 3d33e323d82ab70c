"""Every monster's strength, rewards and rules."""

import pytest

from munchkin_core.actions import AskHelp, Play, Use
from munchkin_core.events import Escaped
from munchkin_core.testing import Seat
from tests.table import lowest_escape
from tests.wild_west.props import AXE, BOOTS, GHOUL, HAT, JUNK, KNIFE, RAT, VEST, fight, helped

# Strength against a plain male player who is not in the lead, then treasures and levels for a kill.
PRINTED = {
    "tumbleweed_with_a_grudge": (1, 1, 1),
    "boot_scorpion": (1, 1, 1),
    "prairie_dog_informer": (1, 1, 1),
    "dead_mans_hand": (1, 1, 1),
    "four_oclock_rooster": (1, 1, 1),
    "jackalope": (2, 1, 1),
    "barfly": (2, 1, 1),
    "quick_draw_skunk": (2, 1, 1),
    "ghost_town_mayor": (2, 1, 1),
    "ricochet_armadillo": (2, 1, 1),
    "clingy_cactus": (7, 2, 1),
    "impatient_buzzard": (4, 2, 1),
    "late_piano_player": (4, 2, 1),
    "hat_eating_goat": (4, 2, 1),
    "rattlesnake_oil_salesman": (6, 2, 1),
    "card_shark": (6, 2, 1),
    "cattle_rustling_cattle": (6, 2, 1),
    "bony_express": (6, 2, 1),
    "temperance_bear": (8, 2, 1),
    "dust_devil": (8, 2, 1),
    "bounty_hunting_bloodhound": (8, 2, 1),
    "square_dance_caller": (12, 2, 1),
    "hanging_judge": (10, 3, 1),
    "dime_novelist": (10, 3, 1),
    "black_widow": (13, 3, 1),
    "one_cow_stampede": (12, 3, 1),
    "boot_hill_glee_club": (12, 3, 1),
    "frontier_loan_officer": (12, 3, 1),
    "chili_that_fights_back": (14, 4, 1),
    "gila_monster": (14, 4, 1),
    "mirage": (14, 4, 1),
    "ghost_train": (16, 4, 2),
    "railroad_baron": (16, 4, 2),
    "schoolmarm": (16, 4, 2),
    "twister": (18, 5, 2),
    "fastest_octopus": (18, 5, 2),
    "tyrannosaurus_tex": (20, 5, 2),
}
UNDEAD = {
    "dead_mans_hand",
    "ghost_town_mayor",
    "late_piano_player",
    "bony_express",
    "hanging_judge",
    "boot_hill_glee_club",
    "ghost_train",
}


@pytest.mark.parametrize("card", PRINTED)
def test_strength_and_rewards(card):
    g = fight(Seat(in_play=[AXE]), Seat(level=5), monster=card, dice=[1])
    monster = g.sides[1]
    g.settle()
    _, treasures = g.holds(0)
    assert (monster, treasures, g[0].level - 1) == PRINTED[card]


def test_only_the_undead_join_an_undead_unasked():
    g = fight(Seat(), Seat(hand=list(PRINTED)), monster=GHOUL)
    assert {card for card in PRINTED if not g.refusal(Play(1, card))} == UNDEAD


@pytest.mark.parametrize(
    ("card", "fighter", "strengths"),
    [
        ("boot_scorpion", Seat(in_play=[BOOTS]), (4, 4)),
        ("dead_mans_hand", Seat(hand=JUNK[:4]), (1, 1)),
        ("dead_mans_hand", Seat(hand=JUNK[:5]), (1, 5)),
        ("four_oclock_rooster", Seat(in_play=["dude"]), (1, 4)),
        ("ghost_town_mayor", Seat(level=5), (5, 5)),
        ("ricochet_armadillo", Seat(in_play=["seven_shooter", KNIFE]), (5, 2)),
        ("clingy_cactus", Seat(in_play=[VEST]), (3, 4)),
        ("rattlesnake_oil_salesman", Seat(in_play=["dude"]), (1, 10)),
        ("cattle_rustling_cattle", Seat(in_play=["cowboy"]), (1, 10)),
        ("dust_devil", Seat(in_play=[HAT, VEST]), (3, 8)),
        ("bounty_hunting_bloodhound", Seat(in_play=["outlaw"]), (1, 13)),
        ("hanging_judge", Seat(in_play=["outlaw"]), (1, 13)),
        ("hanging_judge", Seat(in_play=["deputys_badge"]), (3, 7)),
        ("dime_novelist", Seat(in_play=["indian"]), (1, 14)),
        ("dime_novelist", Seat(in_play=["dude"]), (1, 8)),
        ("black_widow", Seat(sex="female"), (1, 10)),
        ("one_cow_stampede", Seat(in_play=["cowboy"]), (1, 9)),
        ("frontier_loan_officer", Seat(in_play=[KNIFE, "branding_iron", HAT]), (8, 14)),
        ("chili_that_fights_back", Seat(in_play=[HAT, VEST]), (2, 14)),
        ("gila_monster", Seat(sex="female"), (1, 16)),
        ("mirage", Seat(in_play=["indian"]), (1, 10)),
        ("ghost_train", Seat(in_play=["high_horse", HAT]), (2, 16)),
        ("fastest_octopus", Seat(in_play=["seven_shooter", "pearl_handled_peashooter"]), (5, 14)),
        ("tyrannosaurus_tex", Seat(in_play=["cowboy"]), (1, 23)),
    ],
)
def test_who_fights_it_changes_the_odds(card, fighter, strengths):
    assert fight(fighter, Seat(level=5), monster=card).sides == strengths


@pytest.mark.parametrize(
    ("card", "runner", "face"),
    [
        ("tumbleweed_with_a_grudge", Seat(), 6),
        ("clingy_cactus", Seat(), 3),
        ("bony_express", Seat(), None),
        ("bony_express", Seat(in_play=["night_mare"]), 5),
        ("black_widow", Seat(), 5),
        ("black_widow", Seat(sex="female"), 1),
        ("one_cow_stampede", Seat(), 6),
        ("chili_that_fights_back", Seat(), 4),
        ("schoolmarm", Seat(level=5, in_play=["getaway_pony"]), None),
    ],
)
def test_the_roll_that_escapes(card, runner, face):
    assert lowest_escape(lambda dice: fight(runner, monster=card, dice=dice)) == face


@pytest.mark.parametrize(
    ("card", "level"),
    [
        ("rattlesnake_oil_salesman", 2),
        ("gila_monster", 3),
        ("ghost_train", 3),
        ("railroad_baron", 4),
        ("schoolmarm", 4),
        ("twister", 4),
        ("fastest_octopus", 4),
        ("tyrannosaurus_tex", 5),
    ],
)
def test_it_does_not_pursue_up_to_a_level(card, level):
    assert fight(Seat(level=level), monster=card, dice=[1]).run_once().seen(Escaped)
    assert not fight(Seat(level=level + 1), monster=card, dice=[1]).run_once().seen(Escaped)


@pytest.mark.parametrize(
    ("card", "gear", "dice", "cards"),
    [
        ("jackalope", ["fiddle_bow"], [], 2),
        ("card_shark", [], [3], 2),
        ("card_shark", [], [4], 3),
        ("railroad_baron", ["outlaw"], [], 5),
    ],
)
def test_a_kill_can_bring_more_treasure(card, gear, dice, cards):
    g = fight(Seat(in_play=[AXE, *gear]), monster=card, dice=dice).settle()
    assert len(g[0].hand) == cards


def test_a_dead_informer_gives_up_a_door():
    g = fight(Seat(in_play=[AXE]), monster="prairie_dog_informer", doors=[RAT], treasures=[HAT])
    g.settle()
    assert sorted(g[0].hand) == ["hat", "rat"]


def test_the_barfly_sells_its_treasure_for_a_one_shot():
    g = fight(Seat(in_play=["house_whiskey"]), monster="barfly", treasures=[HAT])
    g.settle(Use(0, "barfly"))
    assert (g.combat, g[0].in_play, g[0].hand, g[0].level) == (None, (), ("hat",), 1)
    fight(Seat(in_play=[HAT]), monster="barfly").refuses(Use(0, "barfly"), "cannot_pay")


def test_nobody_helps_against_the_skunk():
    fight(monster="quick_draw_skunk").refuses(AskHelp(0, 1), "no_help")


def test_the_buzzard_is_braver_in_company():
    g = fight(Seat(hand=["wandering_monster", RAT]), monster="impatient_buzzard")
    assert g.do(Play(0, "wandering_monster", "rat")).sides == (1, 9)


def test_the_piano_player_takes_a_card_on_sight():
    g = fight(Seat(hand=JUNK[:2]), Seat(hand=[HAT]), monster="late_piano_player")
    assert g.hand_sizes == [1, 1, 0]


def test_the_goat_lets_you_go_for_a_hat():
    g = fight(Seat(level=2, in_play=[HAT]), monster="hat_eating_goat")
    g.settle().do(Use(0, "hat_eating_goat"))
    assert (g.combat, g[0].in_play, g[0].level) == (None, (), 2)


def test_the_loan_officer_lets_you_go_for_600_gold():
    g = fight(Seat(in_play=[KNIFE, HAT]), monster="frontier_loan_officer").settle()
    g.do(Use(0, "frontier_loan_officer")).choose("knife")
    assert (g.combat, g[0].in_play) == (None, ("hat",))
    poor = fight(Seat(in_play=[BOOTS]), monster="frontier_loan_officer").settle()
    poor.refuses(Use(0, "frontier_loan_officer"), "cannot_pay")


def test_nobody_plays_a_one_shot_before_the_bear():
    g = fight(
        Seat(in_play=["house_whiskey"]), Seat(hand=["breakaway_chair"]), monster="temperance_bear"
    )
    g.refuses(Play(0, "house_whiskey", "players"), "forbidden")
    g.refuses(Play(1, "breakaway_chair", "monsters"), "forbidden")


def test_the_caller_is_weaker_against_a_couple():
    assert helped(monster="square_dance_caller").sides == (2, 8)


def test_the_glee_club_is_stronger_with_another_undead():
    g = fight(Seat(), Seat(hand=[GHOUL]), monster="boot_hill_glee_club")
    assert g.do(Play(1, "ghoul")).sides == (1, 46)


def test_one_shots_pass_through_the_mirage():
    g = fight(Seat(in_play=["house_whiskey"]), monster="mirage")
    assert g.do(Play(0, "house_whiskey", "players")).sides == (1, 14)


def test_whoever_escapes_the_twister_loses_their_hat():
    g = fight(Seat(level=5, in_play=[HAT, VEST]), monster="twister", dice=[6]).run_once()
    assert g[0].in_play == ("vest",)
