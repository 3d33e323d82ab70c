"""Winning, and the bounds on level."""

import pytest

from munchkin_core import Options, Phase, check
from munchkin_core.actions import KickDoor, Play, Sell, Use
from munchkin_core.cards import CharacterClass, Item, LevelUp, Monster, Power, Trap
from munchkin_core.effects import Ability, Adjust, Bonus, DiscardCards, GainLevels, LoseLevels, Stat
from munchkin_core.events import Killed, LevelsGained, LevelsLost, Won
from munchkin_core.testing import Seat
from tests.table import RAT, fight, game, helped

ALLY = Power("ally", rules=[Adjust(Stat.HELPER_LEVELS, 1)])
DRAGON = Monster("dragon", level=9)


def test_a_kill_that_gives_level_10_wins():
    g = fight(Seat(level=9), monster=RAT).settle()
    assert g.events[-3:] == [Killed(0, "rat"), LevelsGained(0, 1, 10), Won(0, 10)]
    assert g.told[-1] == "Ann wins at level 10!"
    assert (g.winners, g.is_over, g.phase, g.combat, g.waiting) == (
        (0,),
        True,
        Phase.OVER,
        None,
        (),
    )


def test_a_kill_that_gives_level_9_does_not():
    g = fight(Seat(level=8), monster=RAT).settle()
    assert (g[0].level, g.winners, g.is_over) == (9, (), False)


@pytest.mark.parametrize("level", [8, 9])
def test_a_kill_worth_two_levels_wins_at_level_10(level):
    g = fight(Seat(level=level), monster=Monster("rat", levels=2)).settle()
    assert (g[0].level, g.winners) == (10, (0,))


@pytest.mark.parametrize("top", [10, 4])
@pytest.mark.parametrize(
    "action", [Sell(0, ["gem"]), Play(0, "ding"), Play(1, "dong", 0), Use(0, "monk")]
)
def test_a_sale_a_card_or_an_ability_that_would_give_the_winning_level_is_refused(action, top):
    monk = CharacterClass("monk", rules=[Ability(GainLevels(), cost=DiscardCards(keyword="item"))])

    def at(level):
        ann = Seat(level=level, in_play=[monk], hand=[Item("gem", gold=1000), LevelUp("ding")])
        return game(ann, Seat(hand=[LevelUp("dong")]), options=Options(winning_level=top))

    at(top - 1).refuses(action, "needs_kill", "The winning level can only be gained by a kill.")
    assert check(at(top - 2).state, action) is None


def test_a_sale_of_two_levels_at_level_8_is_refused_whole():
    game(Seat(level=8, hand=[Item("gem", gold=2000)])).refuses(Sell(0, ["gem"]), "needs_kill")


@pytest.mark.parametrize(("level", "events"), [(7, [LevelsGained(0, 2, 9)]), (9, [])])
def test_a_forced_gain_stops_at_9(level, events):
    g = game(Seat(level=level), doors=[Trap("boon", effect=GainLevels(5))]).settle(KickDoor(0))
    assert (g[0].level, g.seen(LevelsGained), g.winners) == (9, events, ())


@pytest.mark.parametrize(("level", "winners"), [(8, ()), (9, (0,))])
def test_a_card_that_says_so_can_win(level, winners):
    g = game(Seat(level=level, hand=[LevelUp("ding", can_win=True)])).do(Play(0, "ding"))
    assert (g[0].level, g.winners) == (level + 1, winners)


def test_a_level_gained_for_helping_counts_as_a_kill():
    g = helped(Seat(), Seat(level=9, in_play=[ALLY]), monster=DRAGON).settle()
    assert (g.levels, g.winners) == ([2, 10, 1], (1,))


def test_a_fighter_and_a_helper_who_reach_10_together_both_win():
    g = helped(Seat(level=9), Seat(level=9, in_play=[ALLY]), monster=DRAGON).settle()
    assert g.events[-4:] == [LevelsGained(0, 1, 10), LevelsGained(1, 1, 10), Won(0, 10), Won(1, 10)]
    assert g.winners == (0, 1)


@pytest.mark.parametrize(("shared", "winners"), [(False, (0,)), (True, (0, 1))])
def test_the_helper_shares_the_victory_only_under_that_option(shared, winners):
    g = helped(Seat(level=9), Seat(level=9), monster=DRAGON, options=Options(shared_victory=shared))
    assert (g.settle().winners, g.levels) == (winners, [10, 9, 1])


def test_a_fighter_does_not_share_their_helpers_victory():
    g = helped(
        Seat(), Seat(level=9, in_play=[ALLY]), monster=DRAGON, options=Options(shared_victory=True)
    )
    assert g.settle().winners == (1,)


def test_the_winning_level_is_an_option():
    g = fight(Seat(level=3), monster=RAT, options=Options(winning_level=4)).settle()
    assert g.seen(Won) == [Won(0, 4)]


@pytest.mark.parametrize(("level", "events"), [(3, [LevelsLost(0, 2, 1)]), (1, [])])
def test_level_never_falls_below_1(level, events):
    g = game(Seat(level=level), doors=[Trap("fall", effect=LoseLevels(5))]).settle(KickDoor(0))
    assert (g[0].level, g.seen(LevelsLost)) == (1, events)


def test_strength_may_be_negative():
    g = fight(Seat(in_play=[Trap("hex", rules=[Bonus(-5)])]))
    assert (g.strength(), g.sides) == (-4, (-4, 10))
