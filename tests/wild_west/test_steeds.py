"""Steeds: the rules of the kind, and each of the seven."""

import pytest

from munchkin_core import new_game
from munchkin_core.actions import (
    Accept,
    Discard,
    LookForTrouble,
    LootRoom,
    OfferTrade,
    Pass,
    Play,
    RunAway,
    Unequip,
    Use,
)
from munchkin_core.events import Rolled
from munchkin_core.testing import Seat
from tests.table import NUGGET, Game, lowest_escape, price
from tests.wild_west.props import ANVIL, GHOUL, HAT, HOME, JUNK, KNIFE, RAT, fight, game

# Bonus, the lowest roll that escapes, gold, and level as a monster.
STEEDS = {
    "getaway_pony": (1, 3, 300, 2),
    "opinionated_mule": (2, 6, 300, 4),
    "two_fellows_in_a_horse_suit": (1, 5, 200, 2),
    "army_surplus_camel": (2, 5, 400, 4),
    "night_mare": (2, 5, 500, 4),
    "high_horse": (3, 4, 700, 6),
    "saddled_bison": (4, None, 600, 8),
}


@pytest.mark.parametrize("card", STEEDS)
def test_steed(card):
    assert (
        game(Seat(hand=[card])).do(Play(0, card)).strength() - 1,
        lowest_escape(lambda dice: fight(Seat(in_play=[card]), dice=dice)),
        price(game(Seat(in_play=[card, NUGGET])), card),
        game(doors=[card]).kick().choose("fight").sides[1],
    ) == STEEDS[card]


def test_a_steed_behind_the_door_may_be_taken_and_the_turn_goes_on():
    g = game(doors=["high_horse"]).kick()
    assert g.choices == ["take", "fight"]
    g.choose("take")
    assert (g[0].hand, g.refusal(LootRoom(0))) == (("high_horse",), None)


def test_a_steed_killed_gives_a_level_and_a_treasure_and_no_looting():
    g = game(Seat(level=7), doors=["high_horse"], treasures=[HAT]).kick().choose("fight").settle()
    assert (g[0].level, g[0].hand, g.doors.discard) == (8, ("hat",), ("high_horse",))
    assert g.phase == "end"


def test_a_steed_that_catches_you_takes_a_level_and_its_riding_rules_do_not_count():
    g = game(Seat(level=2), doors=["getaway_pony"], dice=[4]).kick().choose("fight").run_once()
    g.settle()
    assert g[0].level == 1


def test_a_steed_in_hand_is_no_monster():
    g = game(Seat(hand=["high_horse"]), doors=["dude"]).kick()
    g.refuses(LookForTrouble(0, "high_horse"), "not_a_monster")
    g = fight(Seat(hand=["high_horse", "wandering_monster"]), monster=RAT)
    g.refuses(Play(0, "wandering_monster", "high_horse"), "bad_target")


def test_a_steed_is_always_equipped():
    game(Seat(in_play=["high_horse"])).refuses(Unequip(0, "high_horse"), "always_equipped")


def test_a_steed_cannot_be_discarded_at_will_or_mounted_in_a_fight():
    game(Seat(in_play=["saddled_bison"])).refuses(Discard(0, "saddled_bison"), "cannot_discard")
    fight(Seat(hand=["high_horse"])).refuses(Play(0, "high_horse"), "in_fight")


def test_a_second_steed_is_refused():
    g = game(Seat(in_play=["high_horse"], hand=["night_mare"]))
    g.refuses(Play(0, "night_mare"), "over_limit")


def test_steeds_can_be_swapped_but_a_rider_cannot_accept_another():
    g = game(Seat(in_play=["high_horse"]), Seat(in_play=["night_mare"]))
    gift = OfferTrade(0, 1, give=["high_horse"])
    g.copy().do(gift).refuses(Accept(1), "over_limit")
    g.do(OfferTrade(0, 1, ["high_horse"], ["night_mare"]), Accept(1))
    assert (g[0].equipped, g[1].equipped) == (("night_mare",), ("high_horse",))


def test_a_steed_may_be_put_down_at_character_creation():
    games = (Game(new_game(["Ann", "Bo"], seed=seed), HOME) for seed in range(50))
    g = next(each for each in games if "high_horse" in each[0].hand)
    g.do(Play(0, "high_horse"))
    assert g[0].equipped == ("high_horse",)


def test_a_steed_does_not_use_the_big_allowance():
    g = game(Seat(in_play=["high_horse"], hand=[ANVIL])).do(Play(0, "anvil"))
    assert g[0].in_play == ("high_horse", "anvil")


def test_a_steed_counts_as_big_for_traps():
    g = game(Seat(in_play=["high_horse", HAT]), doors=["rickety_bridge"]).kick().settle()
    assert g[0].in_play == ("hat",)


@pytest.mark.parametrize(
    ("gear", "face"),
    [
        (["high_horse", "tactical_retreat_boots"], 4),
        (["high_horse", "pot_bellied_stove"], 4),
        (["opinionated_mule", "tactical_retreat_boots"], 6),
        (["night_mare", "tactical_retreat_boots"], 4),
    ],
)
def test_a_steeds_run_modifier_replaces_its_riders_if_it_has_one(gear, face):
    assert lowest_escape(lambda dice: fight(Seat(in_play=gear), dice=dice)) == face


def test_a_monsters_run_modifier_still_counts_against_a_rider():
    rider = Seat(in_play=["high_horse"])
    assert lowest_escape(lambda dice: fight(rider, monster="one_cow_stampede", dice=dice)) == 5


@pytest.mark.parametrize("card", ["opinionated_mule", "saddled_bison"])
def test_a_slow_steed_may_be_discarded_before_the_roll(card):
    def lay(dice):
        g = fight(Seat(in_play=[card, "tactical_retreat_boots"]), dice=dice)
        return g.settle().do(Use(0, card))

    assert (lowest_escape(lay), lay([]).doors.discard) == (4, (card,))


def test_a_fast_steed_may_not():
    assert fight(Seat(in_play=["high_horse"])).settle().legal(0) == [RunAway(0, "ogre")]


def test_the_mule_carries_a_second_big_item():
    g = game(Seat(in_play=["opinionated_mule", ANVIL], hand=["rain_barrel"]))
    g.do(Play(0, "rain_barrel"))
    assert g[0].in_play == ("opinionated_mule", "anvil", "rain_barrel")


def test_the_horse_suit_lends_a_hand():
    g = game(Seat(in_play=["two_fellows_in_a_horse_suit", KNIFE, "wedding_shotgun"]))
    assert g.strength() == 10


def test_the_camel_rolls_again_for_a_card_once_a_turn():
    g = fight(Seat(in_play=["army_surplus_camel"], hand=JUNK[:2]), dice=[1, 2]).run_once()
    g.do(Use(0, "army_surplus_camel")).choose("junk0")
    assert Rolled(0, 2) in g.events
    assert (g[0].hand, g.legal(0)) == (("junk1",), [Pass(0)])


def test_the_night_mare_gives_3_more_against_the_undead():
    assert fight(Seat(in_play=["night_mare"]), monster=GHOUL).sides == (6, 30)
