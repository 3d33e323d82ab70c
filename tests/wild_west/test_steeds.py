"""Steeds: the rules of the kind, and each of the seven."""

import pytest

from munchkin_core import combat_strength, legal_actions, new_game, strength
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
)
from munchkin_core.events import Rolled
from munchkin_core.testing import settle
from tests.wild_west.table import (
    ANVIL,
    GHOUL,
    HAT,
    JUNK,
    KNIFE,
    NUGGET,
    OGRE,
    RAT,
    act,
    bare,
    choose,
    equipped,
    hand,
    in_play,
    kick,
    levels,
    lowest_escape,
    options,
    play,
    price,
    refused,
    run,
    seat,
    table,
    use,
    ww,
)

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
        strength(play(table(seat(hand=[card])), 0, card), 0) - 1,
        lowest_escape(lambda dice: kick(OGRE, seat(card), dice=dice)),
        price(seat(card, NUGGET), card),
        combat_strength(choose(kick(card), "fight"))[1],
    ) == STEEDS[card]


def test_a_steed_behind_the_door_may_be_taken_and_the_turn_goes_on():
    state = kick("high_horse")
    assert options(state) == ["take", "fight"]
    state = choose(state, "take")
    assert (hand(state), refused(state, LootRoom(0))) == (["high_horse"], None)


def test_a_steed_killed_gives_a_level_and_a_treasure_and_no_looting():
    state = settle(choose(kick("high_horse", seat(level=7), treasures=[HAT]), "fight"))
    assert (levels(state)[0], hand(state), bare(state.doors.discard)) == (
        8,
        ["hat"],
        ["high_horse"],
    )
    assert state.phase == "end"


def test_a_steed_that_catches_you_takes_a_level_and_its_riding_rules_do_not_count():
    state = run(choose(kick("getaway_pony", seat(level=2), dice=[4]), "fight"))
    assert levels(settle(state))[0] == 1


def test_a_steed_in_hand_is_no_monster():
    state = kick("dude", seat(hand=["high_horse"]))
    assert refused(state, LookForTrouble(0, ww("high_horse"))) == "not_a_monster"
    state = kick(RAT, seat(hand=["high_horse", "wandering_monster"]))
    assert refused(state, Play(0, ww("wandering_monster"), ww("high_horse"))) == "bad_target"


def test_a_steed_is_always_equipped():
    assert refused(table(seat("high_horse")), Unequip(0, ww("high_horse"))) == "always_equipped"


def test_a_steed_cannot_be_discarded_at_will_or_mounted_in_a_fight():
    assert (
        refused(table(seat("saddled_bison")), Discard(0, ww("saddled_bison"))) == "cannot_discard"
    )
    assert refused(kick(OGRE, seat(hand=["high_horse"])), Play(0, ww("high_horse"))) == "in_fight"


def test_a_second_steed_is_refused():
    state = table(seat("high_horse", hand=["night_mare"]))
    assert refused(state, Play(0, ww("night_mare"))) == "over_limit"


def test_steeds_can_be_swapped_but_a_rider_cannot_accept_another():
    state = table(seat("high_horse"), seat("night_mare"))
    gift = OfferTrade(0, 1, give=[ww("high_horse")])
    assert refused(act(state, gift), Accept(1)) == "over_limit"
    state = act(state, OfferTrade(0, 1, [ww("high_horse")], [ww("night_mare")]), Accept(1))
    assert (equipped(state, 0), equipped(state, 1)) == (["night_mare"], ["high_horse"])


def test_a_steed_may_be_put_down_at_character_creation():
    games = (new_game(["Ann", "Bo"], seed=seed) for seed in range(50))
    state = next(game for game in games if "high_horse" in hand(game))
    assert equipped(play(state, 0, "high_horse")) == ["high_horse"]


def test_a_steed_does_not_use_the_big_allowance():
    state = play(table(seat("high_horse", hand=[ANVIL])), 0, "anvil")
    assert in_play(state) == ["high_horse", "anvil"]


def test_a_steed_counts_as_big_for_traps():
    assert in_play(settle(kick("rickety_bridge", seat("high_horse", HAT)))) == ["hat"]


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
    assert lowest_escape(lambda dice: kick(OGRE, seat(*gear), dice=dice)) == face


def test_a_monsters_run_modifier_still_counts_against_a_rider():
    assert lowest_escape(lambda dice: kick("one_cow_stampede", seat("high_horse"), dice=dice)) == 5


@pytest.mark.parametrize("card", ["opinionated_mule", "saddled_bison"])
def test_a_slow_steed_may_be_discarded_before_the_roll(card):
    def lay(dice):
        return use(settle(kick(OGRE, seat(card, "tactical_retreat_boots"), dice=dice)), 0, card)

    assert (lowest_escape(lay), bare(lay([]).doors.discard)) == (4, [card])


def test_a_fast_steed_may_not():
    assert legal_actions(settle(kick(OGRE, seat("high_horse"))), 0) == (RunAway(0, "ogre"),)


def test_the_mule_carries_a_second_big_item():
    state = play(table(seat("opinionated_mule", ANVIL, hand=["rain_barrel"])), 0, "rain_barrel")
    assert in_play(state) == ["opinionated_mule", "anvil", "rain_barrel"]


def test_the_horse_suit_lends_a_hand():
    assert strength(table(seat("two_fellows_in_a_horse_suit", KNIFE, "wedding_shotgun")), 0) == 10


def test_the_camel_rolls_again_for_a_card_once_a_turn():
    state = run(kick(OGRE, seat("army_surplus_camel", hand=JUNK[:2]), dice=[1, 2]))
    state = choose(use(state, 0, "army_surplus_camel"), "junk0")
    assert Rolled(0, 2) in state.events
    assert (hand(state), legal_actions(state, 0)) == (["junk1"], (Pass(0),))


def test_the_night_mare_gives_3_more_against_the_undead():
    assert combat_strength(kick(GHOUL, seat("night_mare"))) == (6, 30)
