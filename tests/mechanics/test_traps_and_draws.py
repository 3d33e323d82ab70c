"""Traps that last, count or go round the table, and a card that acts when it is drawn."""

import pytest

from munchkin_core.actions import LootRoom, Play
from munchkin_core.cards import Item, Trap
from munchkin_core.effects import LoseItem, Slot
from munchkin_core.events import Rolled
from munchkin_core.testing import Seat
from tests.mechanics.classics import fight, game
from tests.table import PIT, blanks, loot

HAT = Item("hat", slot=Slot.HEADGEAR)
BOOTS = Item("boots", slot=Slot.FOOTGEAR)
THIEF = Trap("thief", effect=LoseItem())


def worth(gold):
    return Item(f"gold{gold}", gold=gold)


# A penalty on every roll


@pytest.mark.parametrize(("face", "level"), [(5, 2), (6, 3)])
def test_the_pigeon_takes_one_from_a_roll_to_run_away(face, level):
    assert fight(Seat(level=3, in_play=["nesting_pigeon"]), dice=[face]).run()[0].level == level


def test_the_pigeon_takes_one_from_any_other_roll():
    g = game(Seat(in_play=["nesting_pigeon"], hand=loot(3)), doors=["torn_pocket"], dice=[3])
    assert g.kick().settle().choose("t1", "t2")[0].hand == ("t3",)
    assert not g.pending


def test_the_pigeon_leaves_the_rolls_of_other_players_alone():
    assert fight(Seat(), Seat(in_play=["nesting_pigeon"])).roll_needed() == 5


@pytest.mark.parametrize(("item", "left"), [(HAT, ()), (BOOTS, ("nesting_pigeon",))])
def test_the_pigeon_goes_only_with_your_headgear(item, left):
    g = game(Seat(in_play=[item], hand=[THIEF]), doors=["nesting_pigeon"]).kick().settle()
    assert "nesting_pigeon" in g[0].in_play
    assert g.settle(Play(0, "thief"))[0].in_play == left


@pytest.mark.parametrize("trap", ["pecking_order", "charity_auction"])
def test_the_pigeon_goes_however_a_trap_takes_your_headgear(trap):
    g = game(Seat(in_play=["nesting_pigeon", HAT]), doors=[trap])
    assert g.kick().settle()[0].in_play == ()


def test_the_pigeon_stays_when_a_spare_hat_is_lost():
    spare = Item("spare", slot=Slot.HEADGEAR)
    g = game(Seat(in_play=["nesting_pigeon", HAT, spare]), doors=[THIEF]).kick().settle()
    assert set(g.choose("spare")[0].in_play) == {"nesting_pigeon", "hat"}


# A card that acts at once


def duelists(first, second, **layout):
    seats = (Seat(level=level, in_play=["duelist"]) for level in (first, second))
    return game(Seat(level=2), *seats, **layout)


def test_a_card_acts_at_once_when_it_is_drawn_face_up():
    g = duelists(3, 5, doors=["fencing_festival"]).kick().settle()
    assert (g.levels, g[0].hand, g.discards) == ([2, 4, 6], (), {"fencing_festival"})


def test_a_card_acts_at_once_when_it_is_drawn_face_down():
    g = duelists(3, 5, doors=[*blanks(1), "fencing_festival"]).kick().settle(LootRoom(0))
    assert (g.levels, g[0].hand, g.discards) == ([2, 4, 6], ("d1",), {"fencing_festival"})


@pytest.mark.parametrize(("levels", "winners"), [((9, 9), {1, 2}), ((8, 9), {2})])
def test_all_who_reach_the_winning_level_by_one_card_win_together(levels, winners):
    g = duelists(*levels, doors=["fencing_festival"]).kick().settle()
    assert (g.is_over, set(g.winners)) == (True, winners)


# Cancelling a Trap for someone else


@pytest.mark.parametrize("victim", [1, 2])
def test_a_trap_that_is_aimed_at_anyone_can_be_cancelled(victim):
    g = game(Seat(hand=[PIT]), Seat(level=3), Seat(level=3, hand=["spare_fuse"]))
    g.do(Play(0, "pit", victim))
    assert g.copy().settle()[victim].level == 2
    g.answer(Play(2, "spare_fuse")).settle()
    assert (g.levels, g.discards) == ([1, 3, 3], {"pit", "spare_fuse"})


# A value that is used twice


def test_one_roll_says_how_many_cards_are_lost():
    g = game(Seat(hand=loot(4)), doors=["torn_pocket"], dice=[2, 6]).kick()
    rolls = g.seen(Rolled) + g.settle().seen(Rolled) + g.choose("t1", "t3").seen(Rolled)
    assert (rolls, g[0].hand, g.pending) == ([Rolled(0, 2)], ("t2", "t4"), ())


def test_each_rival_matches_the_gold_of_an_item_or_loses_all_items_and_a_level():
    g = game(
        Seat(level=3, in_play=[worth(100), worth(500)]),
        Seat(level=3, in_play=[worth(200), worth(300), worth(900)]),
        Seat(level=3, in_play=[worth(400), HAT]),
        Seat(level=3, in_play=[worth(600), BOOTS]),
        doors=["charity_auction"],
    )
    g.kick().settle().choose("gold500")
    assert g.question == "Bo must give up items worth 500 gold."
    g.choose("gold200", "gold300").settle()
    assert [g[seat].in_play for seat in range(4)] == [("gold100",), ("gold900",), (), ("boots",)]
    assert g.levels == [3, 3, 2, 3]


@pytest.mark.parametrize("items", [[], [HAT]])
def test_rivals_owe_nothing_if_no_gold_was_discarded(items):
    g = game(Seat(in_play=items), Seat(level=3, in_play=[worth(100)]), doors=["charity_auction"])
    g.kick().settle()
    assert (g[0].in_play, g[1].in_play, g[1].level) == ((), ("gold100",), 3)


# Where a Trap came from


def test_a_trap_knows_whether_it_came_from_the_door():
    assert game(Seat(level=5), doors=["bucket_over_the_door"]).kick().settle()[0].level == 3
    g = game(Seat(hand=["bucket_over_the_door"]), Seat(level=5))
    assert g.settle(Play(0, "bucket_over_the_door", 1))[1].level == 4


# Rivals who choose in an order


@pytest.mark.parametrize(
    ("trap", "order"),
    [("pecking_order", [2, 1, 3]), ("left_hand_queue", [1, 2, 3]), ("right_hand_queue", [3, 2, 1])],
)
def test_rivals_choose_from_the_victims_items_in_the_order_that_the_card_gives(trap, order):
    g = game(Seat(in_play=loot(4)), Seat(level=4), Seat(level=7), Seat(level=2), doors=[trap])
    g.kick().settle().choose("t1", "t2", "t3")
    assert [g[seat].in_play for seat in (*order, 0)] == [("t1",), ("t2",), ("t3",), ("t4",)]


def test_the_last_rival_gets_nothing_if_the_items_run_out():
    g = game(Seat(in_play=loot(1)), Seat(level=4), Seat(level=7), doors=["pecking_order"])
    g.kick().settle()
    assert [g[seat].in_play for seat in range(3)] == [(), (), ("t1",)]
