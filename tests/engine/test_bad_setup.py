"""A game or a scenario that cannot be played is refused, with the cause."""

import re

import pytest

from munchkin_core import Options, SetupError, new_game
from munchkin_core.cards import Cheat, Item, Monster
from munchkin_core.effects import Sex
from munchkin_core.testing import Seat, drain, scenario
from tests.table import House

TWO = ["Ann", "Bo"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"players": []}, "seats 2 to 6 players, not 0."),
        ({"players": ["Ann"]}, "seats 2 to 6 players, not 1."),
        ({"players": list("ABCDEFG")}, "not 7. A further set seats more."),
        ({"players": list("ABCDEFGHIJKLM")}, "No game seats more than 12"),
        ({"players": "Ann"}, "players must be a list"),
        ({"players": 3}, "players must be a list"),
        ({"players": {"Ann", "Bo"}}, "players must be a list"),
        ({"players": ["Ann", " Ann "]}, "Two players are called"),
        ({"players": ["Ann", ""]}, "Every player needs a name"),
        ({"players": ["Ann", "  "]}, "Every player needs a name"),
        ({"players": ["Ann", 2]}, "Every player needs a name; 2 is none"),
        ({"players": ["Ann", "B" * 101]}, "at most 100 characters"),
        ({"players": ["Ann", "Bo\x1b[2J"]}, "no control characters"),
        ({"sets": "wild_west"}, "sets must be a list"),
        ({"sets": []}, "Name at least one set"),
        ({"sets": [None]}, "A set is a name or a plugin, not None"),
        ({"sets": [["wild_west"]]}, "A set is a name or a plugin"),
        ({"sets": ["wild_west", "wild_west"]}, "'wild_west' is named twice"),
        ({"sets": ["wildwest"]}, "no set called 'wildwest'. Installed: "),
        ({"seed": 1.5}, "A seed is a whole number or a string, not 1.5"),
        ({"seed": True}, "A seed is a whole number or a string"),
        ({"options": {"deal": 2}}, "options must be an Options"),
        ({"options": Options(winning_level=1)}, "winning_level must be from 2 to 10000, not 1"),
        ({"options": Options(winning_level=10_001)}, "winning_level must be from 2"),
        ({"options": Options(winning_level="10")}, "winning_level must be int, not '10'"),
        ({"options": Options(hand_limit=-1)}, "hand_limit must be from 0"),
        ({"options": Options(deal=-1)}, "deal must be from 0"),
        ({"options": Options(trade_offers=-1)}, "trade_offers must be from 0"),
        ({"options": Options(help_requests=-1)}, "help_requests must be from 0"),
        ({"options": Options(first_player=2)}, "a seat from 0 to 1, not 2"),
        ({"options": Options(first_player=-1)}, "a seat from 0 to 1, not -1"),
        ({"options": Options(sexes=["male"])}, "sexes must name 2 players' sexes, not 1"),
        ({"options": Options(sexes=["male"] * 3)}, "sexes must name 2 players' sexes, not 3"),
        ({"options": Options(sexes=["male", "elf"])}, "sexes must be a sequence of Sex"),
        ({"options": Options(shared_victory=1)}, "shared_victory must be bool"),
        ({"options": Options(left_out="wild_west/dude")}, "left_out must be a sequence of str"),
        ({"options": Options(left_out=["dude"])}, "'dude' cannot be left out"),
    ],
)
def test_a_game_that_cannot_be_played(arguments, said):
    with pytest.raises(SetupError, match=re.escape(said)):
        new_game(**{"players": TWO, **arguments})


def test_too_few_players_are_not_told_to_add_a_set():
    with pytest.raises(SetupError, match=r"not 1\.$"):
        new_game(["Ann"])


def test_a_set_of_rules_alone_seats_six():
    assert len(new_game(list("ABCDEF"), sets=[House()]).players) == 6


def test_the_extremes_that_are_allowed():
    least = Options(winning_level=2, hand_limit=0, deal=0, trade_offers=0, help_requests=0)
    assert new_game(["A" * 100, "Bo"], options=least).players[0].hand == ()
    assert new_game(TWO, options=Options(winning_level=10_000, first_player=0)).turn == 0


@pytest.mark.parametrize(
    ("seats", "layout", "said"),
    [
        ([], {}, "1 to 12 Seat"),
        (["Ann"], {}, "1 to 12 Seat"),
        ([Seat(level="3")], {}, "Seat.level must be int"),
        ([Seat(sex="elf")], {}, "A sex is 'male' or 'female'"),
        ([Seat(hand=["wild_west/dude"])], {}, "is its set among sets"),
        ([Seat(hand=[Item("a"), Item("a")])], {}, "more often than it has copies"),
        ([Seat(hand=[Item("a"), Item("a", bonus=1)])], {}, "Two different cards have the id 'a'"),
        ([Seat(in_play=[Cheat("cheat")])], {}, "after the item that it is attached to"),
        ([Seat(level=10)], {}, "No game can reach this table"),
        ([Seat()], {"doors": [Item("a")]}, "does not belong among the doors"),
        ([Seat()], {"doors": Monster("a")}, "lists of cards"),
        ([Seat()], {"dice": [7]}, "faces from 1 to 6"),
    ],
)
def test_a_scenario_that_no_game_could_reach(seats, layout, said):
    with pytest.raises(SetupError, match=re.escape(said)):
        scenario(*seats, **layout)


def test_a_seats_sex_is_a_word_or_the_term():
    players = scenario(Seat(sex="female"), Seat(sex=Sex.FEMALE)).players
    assert [player.sex for player in players] == [Sex.FEMALE, Sex.FEMALE]


def test_a_deck_cannot_be_drained_below_nothing():
    with pytest.raises(SetupError, match="0 cards or more"):
        drain(scenario(Seat()), doors=-1)
