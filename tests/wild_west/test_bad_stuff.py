"""What every monster's Bad Stuff and every Trap does to one well-dressed victim."""

import pytest

from munchkin_core.actions import AskHelp, EndTurn, KickDoor, Play, Use
from munchkin_core.cards import Enhancer
from munchkin_core.testing import Seat
from tests.table import lowest_escape
from tests.wild_west.props import (
    ANVIL,
    BOOTS,
    GHOUL,
    HAT,
    JUNK,
    KNIFE,
    OGRE,
    RAT,
    VEST,
    fight,
    game,
)

GEAR = ["hat", "vest", "boots", "knife", "anvil"]
HAND = [RAT, *JUNK[:3]]
HUGE = Enhancer("huge", bonus=60)


def victim(*extra):
    """Return a male player of level 6 and strength 16 with four cards, between levels 2 and 8."""
    return Seat(level=6, in_play=[HAT, VEST, BOOTS, KNIFE, ANVIL, *extra], hand=HAND)


def caught(card, *extra, dice=()):
    rivals = Seat(level=2, hand=[HUGE]), Seat(level=8)
    g = fight(victim(*extra), *rivals, monster=card, dice=[1, *dice])
    return g.do(Play(1, "huge", card)).run()


def sprung(card, *, dice=()):
    return game(victim(), Seat(level=2), Seat(level=8), doors=[card], dice=dice).kick().settle()


def harm(g):
    """Return all that differs from the table that ``victim`` sat down at."""
    player = g[0]
    if not player.alive:
        return {"dead_at": player.level}
    worn = sum(item.bonus for item in (HAT, VEST, BOOTS, KNIFE) if item.id in player.equipped)
    changes = {
        "level": player.level != 6 and player.level,
        "lost": [card for card in GEAR if card not in player.in_play],
        "hands": g.hand_sizes != [4, 0, 0] and g.hand_sizes,
        "kept": [card for card in player.in_play if card not in GEAR],
        "taken": {who: g[who].in_play for who in (1, 2) if g[who].in_play},
        "next_fight": g.strength() - player.level - worn,
        "sex": player.sex != "male" and player.sex,
    }
    return {name: change for name, change in changes.items() if change}


def case(card, *choices, has=(), dice=(), **expected):
    return pytest.param(card, has, dice, choices, expected, id=card)


BAD_STUFF = [
    case("tumbleweed_with_a_grudge", hands=[3, 0, 0]),
    case("boot_scorpion", lost=["boots"]),
    case("prairie_dog_informer", hands=[3, 1, 0]),
    case("dead_mans_hand", "rat", "junk0", hands=[2, 0, 0]),
    case("four_oclock_rooster", next_fight=-2),
    case("jackalope", dice=[3], level=5),
    case("jackalope", dice=[4]),
    case("barfly", "hat", lost=["hat"]),
    case("ghost_town_mayor", "junk1", hands=[3, 0, 0]),
    case("ricochet_armadillo", lost=["knife"]),
    case("clingy_cactus", level=5),
    case("impatient_buzzard", "knife", lost=["knife"], taken={1: ("knife",)}),
    case("late_piano_player", "rat", "junk0", dice=[2], hands=[1, 0, 0]),  # and one on sight
    case("hat_eating_goat", has=["hat_for_your_hat"], lost=["hat"], level=5),
    case("rattlesnake_oil_salesman", "lose_levels", level=4),
    case("rattlesnake_oil_salesman", "lose_item", lost=["hat"]),
    case("card_shark", hands=[0, 0, 0]),
    case("cattle_rustling_cattle", level=4),
    case("cattle_rustling_cattle", has=["night_mare"]),
    case("bony_express", hands=[2, 1, 1]),
    case("temperance_bear", has=["house_whiskey", "breakaway_chair"], level=5),
    case("dust_devil", "hat", "vest", lost=["hat", "vest"]),
    case("bounty_hunting_bloodhound", level=5),
    case("bounty_hunting_bloodhound", has=["outlaw"], level=3, kept=["outlaw"], hands=[4, 3, 3]),
    case(
        "bounty_hunting_bloodhound",
        has=["outlaw", "super_munchkin"],
        level=5,
        kept=["outlaw", "super_munchkin"],
    ),
    case("square_dance_caller", next_fight=-4),
    case("square_dance_caller", has=["chuckwagon_cook"]),
    case("hanging_judge", "lose_levels", level=4),
    case("hanging_judge", "lose_item", lost=["knife"]),
    case("dime_novelist", level=4),
    case("dime_novelist", has=["indian"]),
    case("black_widow", "knife", "vest", lost=["vest", "knife"]),
    case("one_cow_stampede", lost=["vest"], hands=[3, 0, 0]),
    case("boot_hill_glee_club", dice=[2], dead_at=6),
    case("boot_hill_glee_club", dice=[3], level=4),
    case("frontier_loan_officer", "anvil", lost=["anvil"], taken={2: ("anvil",)}),
    case("chili_that_fights_back", "lose_levels", level=3),
    case("chili_that_fights_back", "do", lost=["vest"], hands=[0, 0, 0]),
    case("gila_monster", lost=["boots", "knife"]),
    case("mirage", sex="female", level=4),
    case("ghost_train", level=2),
    case("railroad_baron", lost=GEAR),
    case("schoolmarm", "discard_hand", hands=[0, 0, 0]),
    case("schoolmarm", "lose_levels", level=4),
    case("schoolmarm", "next_fight", next_fight=-5),
    case("twister", "hat", "anvil", dice=[2], lost=["hat", "anvil"]),
    case("fastest_octopus", dead_at=6),
    case("tyrannosaurus_tex", dead_at=5),
]

TRAPS = [
    case("low_beam", lost=["hat"]),
    case("quicksand", lost=["boots"]),
    case("wash_day", lost=["vest"]),
    case("rickety_bridge", lost=["anvil"]),
    case("squatting_in_spurs", level=5),
    case("swinging_doors", next_fight=-3, kept=["swinging_doors"]),
    case("friendly_game_of_poker", hands=[2, 1, 1]),
    case("highway_robbery", "lose_levels", level=5),
    case("highway_robbery", "lose_gold", "vest", "hat", lost=["hat", "vest"]),
    case("misprinted_poster", sex="female", next_fight=-1, kept=["misprinted_poster"]),
    case("sweating_dynamite", dice=[1], dead_at=6),
    case("sweating_dynamite", "boots", dice=[2], lost=["boots"]),
    case("saddle_sores", next_fight=-2, kept=["saddle_sores"]),
    case("ball_and_chain", kept=["ball_and_chain"]),
]


@pytest.mark.parametrize(("card", "has", "dice", "choices", "expected"), BAD_STUFF)
def test_bad_stuff(card, has, dice, choices, expected):
    g = caught(card, *has, dice=dice).choose(*choices)
    assert harm(g) == expected
    assert g.combat is None or not g[0].alive


@pytest.mark.parametrize(("card", "has", "dice", "choices", "expected"), TRAPS)
def test_trap(card, has, dice, choices, expected):
    g = sprung(card, dice=dice).choose(*choices)
    assert harm(g) == expected
    assert not g.pending or not g[0].alive


@pytest.mark.parametrize(
    ("card", "chooser", "choices"),
    [
        ("ghost_town_mayor", 0, ["junk0", "junk1", "junk2"]),
        ("impatient_buzzard", 1, ["hat", "vest", "boots", "knife"]),
        ("dust_devil", 0, ["hat", "vest", "boots", "knife"]),
        ("hanging_judge", 1, ["lose_levels", "lose_item"]),
        ("chili_that_fights_back", 0, ["lose_levels", "do"]),
        ("schoolmarm", 1, ["discard_hand", "lose_levels", "next_fight"]),
    ],
)
def test_who_chooses_and_from_what(card, chooser, choices):
    g = caught(card)
    assert (g.waiting, g.choices) == ((chooser,), choices)


def test_the_stampede_costs_bystanders_a_card_too():
    g = fight(Seat(), Seat(hand=JUNK[:2]), Seat(hand=[HAT]), monster="one_cow_stampede", dice=[1])
    assert g.run().hand_sizes == [0, 1, 0]


def test_nobody_helps_in_the_fight_after_the_skunk():
    g = fight(monster="quick_draw_skunk", doors=[RAT, GHOUL, OGRE], dice=[1, 6, 6]).run()
    for who in (0, 1, 2):
        g.do(EndTurn(who), KickDoor((who + 1) % 3))
        if who != 2:
            g.run_once()
    g.refuses(AskHelp(0, 1), "no_help")


def test_saddle_sores_heal_with_a_kill():
    g = fight(Seat(level=4, in_play=["saddle_sores"]), monster=RAT)
    assert g.sides == (2, 1)
    g.settle()
    assert g[0].in_play == ()


def test_the_ball_and_chain_slows_you_until_you_pay_three_cards():
    assert lowest_escape(lambda dice: fight(Seat(in_play=["ball_and_chain"]), dice=dice)) == 6
    g = game(Seat(in_play=["ball_and_chain"], hand=JUNK[:3])).do(Use(0, "ball_and_chain"))
    assert (g[0].in_play, g[0].hand) == ((), ())
