"""Every monster's strength, rewards and rules."""

import pytest

from munchkin_core import combat_strength
from munchkin_core.actions import AskHelp, Play, Use
from munchkin_core.testing import settle
from tests.wild_west.table import (
    AXE,
    BOOTS,
    GHOUL,
    HAT,
    JUNK,
    KNIFE,
    RAT,
    VEST,
    choose,
    escaped,
    hand,
    hand_sizes,
    helped,
    in_play,
    kick,
    levels,
    lowest_escape,
    play,
    refused,
    run,
    seat,
    use,
    ww,
)

# Strength against a plain man who is not in the lead, then treasures and levels for a kill.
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
    state = kick(card, seat(AXE), seat(level=5), dice=[1])
    monster = combat_strength(state)[1]
    state = settle(state)
    treasures = [c for c in state.players[0].hand if state.rulebook.traits[c].deck == "treasures"]
    assert (monster, len(treasures), levels(state)[0] - 1) == PRINTED[card]


def test_only_the_undead_join_an_undead_unasked():
    state = kick(GHOUL, seat(), seat(hand=PRINTED))
    assert {card for card in PRINTED if not refused(state, Play(1, ww(card)))} == UNDEAD


@pytest.mark.parametrize(
    ("card", "fighter", "strengths"),
    [
        ("boot_scorpion", seat(BOOTS), (4, 4)),
        ("dead_mans_hand", seat(hand=JUNK[:4]), (1, 1)),
        ("dead_mans_hand", seat(hand=JUNK[:5]), (1, 5)),
        ("four_oclock_rooster", seat("dude"), (1, 4)),
        ("ghost_town_mayor", seat(level=5), (5, 5)),
        ("ricochet_armadillo", seat("seven_shooter", KNIFE), (5, 2)),
        ("clingy_cactus", seat(VEST), (3, 4)),
        ("rattlesnake_oil_salesman", seat("dude"), (1, 10)),
        ("cattle_rustling_cattle", seat("cowboy"), (1, 10)),
        ("dust_devil", seat(HAT, VEST), (3, 8)),
        ("bounty_hunting_bloodhound", seat("outlaw"), (1, 13)),
        ("hanging_judge", seat("outlaw"), (1, 13)),
        ("hanging_judge", seat("deputys_badge"), (3, 7)),
        ("dime_novelist", seat("indian"), (1, 14)),
        ("dime_novelist", seat("dude"), (1, 8)),
        ("black_widow", seat(sex="female"), (1, 10)),
        ("one_cow_stampede", seat("cowboy"), (1, 9)),
        ("frontier_loan_officer", seat(KNIFE, "branding_iron", HAT), (8, 14)),
        ("chili_that_fights_back", seat(HAT, VEST), (2, 14)),
        ("gila_monster", seat(sex="female"), (1, 16)),
        ("mirage", seat("indian"), (1, 10)),
        ("ghost_train", seat("high_horse", HAT), (2, 16)),
        ("fastest_octopus", seat("seven_shooter", "pearl_handled_peashooter"), (5, 14)),
        ("tyrannosaurus_tex", seat("cowboy"), (1, 23)),
    ],
)
def test_who_fights_it_changes_the_odds(card, fighter, strengths):
    assert combat_strength(kick(card, fighter, seat(level=5))) == strengths


@pytest.mark.parametrize(
    ("card", "runner", "face"),
    [
        ("tumbleweed_with_a_grudge", seat(), 6),
        ("clingy_cactus", seat(), 3),
        ("bony_express", seat(), None),
        ("bony_express", seat("night_mare"), 5),
        ("black_widow", seat(), 5),
        ("black_widow", seat(sex="female"), 1),
        ("one_cow_stampede", seat(), 6),
        ("chili_that_fights_back", seat(), 4),
        ("schoolmarm", seat("getaway_pony", level=5), None),
    ],
)
def test_the_roll_that_escapes(card, runner, face):
    assert lowest_escape(lambda dice: kick(card, runner, dice=dice)) == face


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
    assert escaped(run(kick(card, seat(level=level), dice=[1])))
    assert not escaped(run(kick(card, seat(level=level + 1), dice=[1])))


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
    assert len(hand(settle(kick(card, seat(AXE, *gear), dice=dice)))) == cards


def test_a_dead_informer_gives_up_a_door():
    state = settle(kick("prairie_dog_informer", seat(AXE), doors=[RAT], treasures=[HAT]))
    assert sorted(hand(state)) == ["hat", "rat"]


def test_the_barfly_sells_its_treasure_for_a_one_shot():
    state = kick("barfly", seat("house_whiskey"), treasures=[HAT])
    state = use(state, 0, "barfly")
    assert (state.combat, in_play(state), hand(state), levels(state)[0]) == (None, [], ["hat"], 1)
    assert refused(kick("barfly", seat(HAT)), Use(0, ww("barfly"))) == "cannot_pay"


def test_nobody_helps_against_the_skunk():
    assert refused(kick("quick_draw_skunk"), AskHelp(0, 1)) == "no_help"


def test_the_buzzard_is_braver_in_company():
    state = kick("impatient_buzzard", seat(hand=["wandering_monster", RAT]))
    assert combat_strength(play(state, 0, "wandering_monster", "rat")) == (1, 9)


def test_the_piano_player_takes_a_card_on_sight():
    assert hand_sizes(kick("late_piano_player", seat(hand=JUNK[:2]), seat(hand=[HAT]))) == [1, 1, 0]


def test_the_goat_lets_you_go_for_a_hat():
    state = use(settle(kick("hat_eating_goat", seat(HAT, level=2))), 0, "hat_eating_goat")
    assert (state.combat, in_play(state), levels(state)[0]) == (None, [], 2)


def test_the_loan_officer_lets_you_go_for_600_gold():
    state = settle(kick("frontier_loan_officer", seat(KNIFE, HAT)))
    state = choose(use(state, 0, "frontier_loan_officer"), "knife")
    assert (state.combat, in_play(state)) == (None, ["hat"])
    poor = settle(kick("frontier_loan_officer", seat(BOOTS)))
    assert refused(poor, Use(0, ww("frontier_loan_officer"))) == "cannot_pay"


def test_nobody_plays_a_one_shot_before_the_bear():
    state = kick("temperance_bear", seat("house_whiskey"), seat(hand=["breakaway_chair"]))
    assert refused(state, Play(0, ww("house_whiskey"), "players")) == "forbidden"
    assert refused(state, Play(1, ww("breakaway_chair"), "monsters")) == "forbidden"


def test_the_caller_is_weaker_against_a_couple():
    assert combat_strength(helped(kick("square_dance_caller"))) == (2, 8)


def test_the_glee_club_is_stronger_with_another_undead():
    state = kick("boot_hill_glee_club", seat(), seat(hand=[GHOUL]))
    assert combat_strength(play(state, 1, "ghoul")) == (1, 46)


def test_one_shots_pass_through_the_mirage():
    state = kick("mirage", seat("house_whiskey"))
    assert combat_strength(play(state, 0, "house_whiskey", "players")) == (1, 14)


def test_whoever_escapes_the_twister_loses_his_hat():
    assert in_play(run(kick("twister", seat(HAT, VEST, level=5), dice=[6]))) == ["vest"]
