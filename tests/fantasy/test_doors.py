"""Enhancers, Sidekicks and the other Doors."""

import pytest

from munchkin_core.actions import Accept, AskHelp, Decline, LootRoom, Play, Use
from munchkin_core.cards import WanderingMonster
from munchkin_core.events import Ran
from munchkin_core.testing import Seat
from tests.fantasy.props import AXE, HAT, JUNK, KNIFE, RAT, answer, fight, game, helped, reaches

# On an ogre of level 10 with one treasure: its strength, its treasures, and the roll that escapes.
ENHANCERS = {
    "dead_since_tuesday": (14, 2, 5),
    "foretold_by_prophecy": (20, 3, 5),
    "not_even_its_final_form": (18, 3, 4),
    "raised_by_elves": (15, 2, 5),
    "one_day_from_retirement": (6, 1, 4),
}


def enhanced(card, *own):
    return answer(fight(Seat(in_play=own, hand=[card, *JUNK[:1]]), dice=[6]), Play(0, card, "ogre"))


@pytest.mark.parametrize("card", ENHANCERS)
def test_an_enhancer(card):
    g, won = enhanced(card), enhanced(card, AXE).settle()
    assert (g.sides[1], won.holds()[1] - 1, g.run_once().seen(Ran)[0].needs) == ENHANCERS[card]


def test_two_enhancers_name_a_class_or_a_race():
    assert enhanced("foretold_by_prophecy", "thief").sides == (1, 17)
    assert enhanced("raised_by_elves", "dwarf").sides == (1, 17)


def test_a_cleric_can_turn_a_monster_that_was_made_undead():
    g = enhanced("dead_since_tuesday", "cleric")
    assert g.do(Use(0, "cleric", "turn_undead")).sides == (4, 14)


def test_a_monster_wanders_in():
    g = fight(Seat(), Seat(hand=["wandering_monster", RAT]))
    assert answer(g, Play(1, "wandering_monster", "rat")).sides == (1, 11)


def test_a_note_lets_a_human_wear_a_dwarfs_item():
    g = game(Seat(in_play=["spare_beard"], hand=["note_from_your_mother"]))
    assert (g.strength(), g.do(Play(0, "note_from_your_mother", "spare_beard")).strength()) == (
        1,
        3,
    )


def wizards(first, second, *doors):
    rivals = (Seat(level=level, in_play=["wizard"]) for level in (first, second))
    return game(Seat(level=2), *rivals, doors=[*doors, "graduation_day"]).kick().settle()


def test_wizards_graduate_however_the_card_is_drawn():
    up, down = wizards(3, 5), wizards(3, 5, WanderingMonster("stray")).settle(LootRoom(0))
    assert (up.levels, up[0].hand) == ([2, 4, 6], ("d1",))
    assert (down.levels, down[0].hand) == ([2, 4, 6], ("stray", "d1"))


def test_wizards_can_win_together_by_graduating():
    assert set(wizards(9, 9).winners) == {1, 2}


def test_the_chosen_one_takes_a_richer_fight_and_your_turn_goes_on():
    g = fight(Seat(hand=["you_are_the_chosen_one"]), Seat(level=6), Seat(level=5))
    g.do(Play(0, "you_are_the_chosen_one")).choose(1).settle(AskHelp(1, 2), Accept(2))
    assert (g.levels, g[1].hand) == ([1, 7, 5], ("t1", "t2"))
    assert g.settle(LootRoom(0))[0].hand == ("d1",)


def test_a_helper_chooses_nobody():
    g = helped(Seat(), Seat(hand=["you_are_the_chosen_one"]))
    assert not reaches(g, Play(1, "you_are_the_chosen_one"))


@pytest.mark.parametrize(("item", "left"), [(KNIFE, ("squire_aged_sixty",)), (HAT, ("hat",))])
def test_the_union_takes_500_gold_or_the_sidekick_from_a_rival_who_has_one(item, left):
    g = game(Seat(hand=["henchmens_union"]), Seat(), Seat(in_play=["squire_aged_sixty", item]))
    assert g.legal(0, Play) == [Play(0, "henchmens_union", 2)]
    assert g.settle(Play(0, "henchmens_union", 2))[2].in_play == left


def test_the_first_rival_who_refuses_the_herald_loses_a_card():
    g = fight(Seat(in_play=["tattling_herald"]), Seat(hand=JUNK[:2]), Seat(hand=JUNK[2:4]))
    g.do(AskHelp(0, 1), Decline(1), AskHelp(0, 2), Decline(2))
    assert (g.sides, g.hand_sizes) == ((2, 10), [0, 1, 2])


@pytest.mark.parametrize(("own", "strength"), [([], 2), (["warrior"], 4)])
def test_the_squire_does_more_for_a_warrior(own, strength):
    assert game(Seat(in_play=["squire_aged_sixty", *own])).strength() == strength


def test_a_rival_pays_a_card_to_send_your_monster_to_another_dungeon():
    g = fight(Seat(level=2), Seat(hand=["wrong_dungeon", HAT]), monster=RAT)
    answer(g, Play(1, "wrong_dungeon", "rat")).settle()
    assert (g.combat, g.levels, g.hand_sizes) == (None, [2, 1], [0, 0])
