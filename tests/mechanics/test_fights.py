"""Cards that change who fights, how a fight is won, and how it is left."""

import pytest

from munchkin_core.actions import Accept, AskHelp, LootRoom, Pass, Play, RunAway, Unequip, Use
from munchkin_core.cards import Item, Monster, OneShot, WanderingMonster
from munchkin_core.effects import LoseLevels
from munchkin_core.events import Caught, Escaped, Rolled
from munchkin_core.testing import Seat
from tests.mechanics.classics import fight, game, helped
from tests.table import FLASK, PIT, RAT, blanks, loot

STRAY = WanderingMonster("stray")
WOLF = Monster("wolf", level=4, bad_stuff=LoseLevels(2))


def two_monsters(fighter, **layout):
    """Return a fight that a wolf has wandered into."""
    return fight(fighter, Seat(hand=[STRAY, WOLF]), **layout).answer(Play(1, "stray", "wolf"))


# Handing a fight over


def handed_over(level, **layout):
    seats = Seat(level=2, hand=["after_you"]), Seat(level=level), Seat(level=5)
    return fight(*seats, treasures=loot(1), **layout).do(Play(0, "after_you")).choose(1)


def test_the_player_who_is_handed_a_fight_may_ask_for_help_and_gets_the_rewards():
    g = handed_over(6)
    assert (g.combat.fighter, g.sides) == (1, (6, 10))
    assert g.refusal(AskHelp(0, 2))
    g.do(AskHelp(1, 2), Accept(2)).settle()
    assert (g.levels, g[0].hand, g[1].hand) == ([2, 7, 5], (), ("t1",))


def test_the_player_who_is_handed_a_fight_gets_its_bad_stuff():
    assert handed_over(6, dice=[1]).run().levels == [2, 5, 5]


@pytest.mark.parametrize("monster", [RAT, WOLF])
def test_after_you_hand_over_a_fight_your_turn_goes_on_and_you_may_loot(monster):
    g = handed_over(3, monster=monster, dice=[1]).run()
    assert (g.turn, g.combat) == (0, None)
    assert g.settle(LootRoom(0))[0].hand == ("d1",)


def test_a_helper_cannot_hand_the_fight_over():
    assert not helped(Seat(), Seat(in_play=["after_you"])).pass_until(Play(1, "after_you"))


# Double strength


def test_doubled_strength_includes_later_changes_and_ends_with_the_fight():
    sword = Item("sword", bonus=2)
    g = fight(Seat(level=3, in_play=[sword], hand=["shadow_boxer", FLASK, PIT]))
    assert g.do(Play(0, "shadow_boxer")).sides == (10, 10)
    assert g.do(Play(0, "flask", "players")).sides == (16, 10)
    assert g.do(Play(0, "pit"), Pass(0)).sides == (14, 10)
    assert (g.settle().combat, g.strength()) == (None, 5)


def test_strength_cannot_be_doubled_with_a_helper():
    assert not helped(Seat(in_play=["shadow_boxer"])).pass_until(Play(0, "shadow_boxer"))


def test_doubling_stops_when_a_helper_joins():
    g = fight(Seat(level=4, hand=["shadow_boxer"])).do(Play(0, "shadow_boxer"))
    assert g.do(AskHelp(0, 1), Accept(1)).sides == (5, 10)


# Answers to another player's run


@pytest.mark.parametrize(("second_roll", "level"), [(1, 2), (5, 3)])
def test_a_rival_can_be_made_to_roll_a_successful_run_again(second_roll, level):
    g = fight(Seat(level=3), Seat(hand=["banana_skin"]), dice=[6, second_roll]).run_once()
    g.answer(Play(1, "banana_skin"))
    rolls = g.seen(Rolled) + g.run().seen(Rolled)
    assert (rolls, g[0].level, g.combat) == ([Rolled(0, second_roll)], level, None)


def test_a_failed_run_and_your_own_run_are_not_rolled_again():
    g = fight(Seat(), Seat(hand=["banana_skin"]), dice=[1]).run_once()
    assert not g.pass_until(Play(1, "banana_skin"))
    g = fight(Seat(in_play=["banana_skin"]), dice=[6]).run_once()
    assert not g.pass_until(Play(0, "banana_skin"))
    assert g.seen(Escaped) == [Escaped(0, "ogre")]


@pytest.mark.parametrize("holder", [0, 1, 2])
def test_anyone_can_get_both_players_out_of_a_lost_fight(holder):
    seats = [Seat(level=3, hand=["fire_drill"] * (seat == holder)) for seat in range(3)]
    g = helped(*seats, dice=[1, 1])
    g.answer(RunAway(0, "ogre")).answer(Play(holder, "fire_drill"))
    assert {event.seat for event in g.seen(Escaped)} == {0, 1}
    assert (g.settle().combat, g.levels) == (None, [3, 3, 3])


# Conditions on the fight


@pytest.mark.parametrize(("level", "allowed"), [(2, False), (3, True), (5, True), (6, False)])
def test_a_card_can_depend_on_the_margin(level, allowed):
    g = fight(Seat(level=level, hand=["photo_finish"]), monster=Monster("imp", level=5))
    assert (g.refusal(Play(0, "photo_finish", "players")) is None) == allowed


@pytest.mark.parametrize(
    ("level", "sides"),
    [(2, []), (3, ["players"]), (5, ["players"]), (6, ["monsters"]), (8, ["monsters"]), (9, [])],
)
def test_a_card_can_be_played_only_if_it_would_turn_the_fight(level, sides):
    g = fight(Seat(level=level, hand=["last_straw"]), monster=Monster("imp", level=5))
    assert [play.target for play in g.legal(0, Play) if play.target] == sides


@pytest.mark.parametrize(("level", "sides"), [(2, ["players"]), (5, ["monsters"]), (8, [])])
def test_what_would_turn_a_fight_allows_for_a_player_who_wins_ties(level, sides):
    seat = Seat(level=level, in_play=["duelist"], hand=["last_straw"])
    g = fight(seat, monster=Monster("imp", level=5))
    assert [play.target for play in g.legal(0, Play) if play.target] == sides


def test_a_monster_is_weaker_once_a_card_with_a_keyword_is_played_in_its_fight():
    g = fight(Seat(hand=[FLASK]), Seat(in_play=["lit_match"]), monster="straw_man")
    assert g.do(Play(0, "flask", "players")).sides == (4, 8)
    assert g.answer(Play(1, "lit_match", "players")).sides == (5, 3)


def test_a_card_that_was_played_before_the_fight_does_not_count():
    torch = OneShot("torch", effect=LoseLevels(1), keywords=["fire"])
    g = game(Seat(level=2, hand=[torch]), doors=["straw_man"]).settle(Play(0, "torch"))
    assert g.kick().sides == (1, 8)


# Killing or escaping one monster


def test_a_monster_that_is_killed_outright_gives_its_level_and_treasure():
    g = fight(Seat(hand=["falling_piano"]), treasures=loot(1))
    g.settle(Play(0, "falling_piano", "ogre"))
    assert (g.combat, g[0].level, g[0].hand) == (None, 2, ("t1",))


@pytest.mark.parametrize(("level", "after", "hand"), [(5, 7, ("t1", "t2")), (3, 3, ())])
def test_the_other_monster_must_still_be_beaten_for_any_reward(level, after, hand):
    g = two_monsters(Seat(level=level, hand=["falling_piano"]), treasures=loot(2), dice=[6])
    assert g.answer(Play(0, "falling_piano", "ogre")).sides == (level, 4)
    assert (g.run()[0].level, g[0].hand) == (after, hand)


@pytest.mark.parametrize("equipped", [True, False])
def test_an_item_is_discarded_to_escape_one_monster_whether_equipped_or_not(equipped):
    seat = Seat(level=5, in_play=["throwing_stick"])
    g = game(seat, Seat(hand=[STRAY, WOLF]), doors=["hungry_goat"], dice=[1]).settle()
    if not equipped:
        g.settle(Unequip(0, "throwing_stick"))
    g.kick().answer(Play(1, "stray", "wolf")).answer(Use(0, "throwing_stick")).choose("wolf")
    assert (g.seen(Escaped), g[0].in_play) == ([Escaped(0, "wolf")], ())
    assert g.run()[0].level == 4


def test_an_item_in_the_hand_buys_no_escape():
    assert not fight(Seat(hand=["throwing_stick"])).pass_until(Use(0, "throwing_stick"))


def test_a_monster_can_name_the_item_that_buys_an_escape_from_it_alone():
    seat = Seat(level=5, in_play=[Item("spoon", keywords=["wooden"], for_class="classics/diva")])
    g = two_monsters(seat, monster="hungry_goat", dice=[1]).answer(Use(0, "hungry_goat"))
    assert (g.seen(Escaped), g[0].in_play) == ([Escaped(0, "hungry_goat")], ())
    assert [event.monster for event in g.run().seen(Caught)] == ["wolf"]


def test_another_item_buys_no_escape_from_that_monster():
    g = fight(Seat(in_play=loot(1)), monster="hungry_goat")
    assert not g.pass_until(Use(0, "hungry_goat"))


# Timings


@pytest.mark.parametrize("monster", [RAT, WOLF])
@pytest.mark.parametrize("holder", [0, 2])
def test_a_card_is_played_just_after_any_fight_won_or_lost(monster, holder):
    seats = [Seat(level=2, hand=["war_story"] * (seat == holder)) for seat in range(3)]
    g = fight(*seats, monster=monster, dice=[6], treasures=loot(1))
    if monster is WOLF:
        g.run_once()
    assert g.pass_until(Play(holder, "war_story"))
    assert g.combat is None
    before = g[holder].level
    assert g.do(Play(holder, "war_story"))[holder].level == before + 1


def test_a_card_for_after_a_fight_cannot_be_played_before_during_or_later():
    g = game(Seat(level=2, hand=["war_story"]), doors=[RAT], treasures=loot(1))
    play = Play(0, "war_story")
    assert g.refusal(play)
    assert g.kick().refusal(play)
    assert g.settle().refusal(play)


def test_a_card_with_two_timings_is_played_at_either():
    seat, play = Seat(hand=["second_wind"]), Play(0, "second_wind")
    assert game(seat, treasures=loot(1)).do(play)[0].hand == ("t1",)
    assert fight(seat, treasures=loot(1)).settle().do(play)[0].hand == ("t1",)


def test_a_card_with_two_timings_is_played_at_no_other():
    assert fight(Seat(hand=["second_wind"])).refusal(Play(0, "second_wind"))
    g = game(Seat(), Seat(hand=["second_wind"]), doors=blanks(1)).kick()
    assert not g.pass_until(Play(1, "second_wind"))


# An enhancer that adds a keyword


def test_an_enhancer_makes_its_monster_undead():
    g = fight(Seat(in_play=["grave_shovel"], hand=["freshly_dug", "late_landlord"]))
    assert g.refuses(Play(0, "late_landlord"), "not_playable").sides == (1, 10)
    assert g.do(Play(0, "freshly_dug", "ogre")).sides == (4, 15)
    assert g.do(Play(0, "late_landlord")).sides == (4, 17)


def test_the_other_monster_does_not_become_undead():
    g = two_monsters(Seat(in_play=["grave_shovel"], hand=["freshly_dug", "falling_piano"]))
    g.answer(Play(0, "freshly_dug", "ogre")).do(Play(0, "falling_piano", "ogre"))
    assert g.sides == (1, 4)
