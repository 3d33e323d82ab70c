"""All levels of one fight or one card are given before the game ends. Forced help never wins."""

import pytest
from attrs import evolve, frozen

from munchkin_core import Options, dumps, events, loads
from munchkin_core import effects as fx
from munchkin_core.actions import Leave, Play
from munchkin_core.cards import Instant, Item, Monster
from munchkin_core.extend import Effect, say
from munchkin_core.testing import Seat
from tests.table import OGRE, fight, game, helped, loot

RISE = fx.GainLevels(can_win=True)
POSSE = Instant("posse", effect=fx.CompelHelp())


@frozen
class Crown(Effect):
    def run(self, ctx, scope):
        ctx.then(scope, fx.Win())

    def text(self):
        return (say("You are crowned."),)


def dawn(effect, *levels):
    first, *rest = (Seat(level=level) for level in levels)
    g = game(evolve(first, hand=[Instant("dawn", effect=effect)]), *rest, treasures=loot(3))
    return g.do(Play(0, "dawn"))


@pytest.mark.parametrize(
    ("effect", "winners", "levels"),
    [
        (fx.Each(fx.Who.EVERYONE, RISE), (0, 2), [10, 6, 10]),
        (fx.Each(fx.Who.EVERYONE, fx.If(fx.Leading(), fx.Win())), (0, 2), [9, 5, 9]),
        (fx.Do(RISE, fx.Each(fx.Who.OTHERS, fx.GainLevels())), (0,), [10, 6, 9]),
        (fx.Do(fx.Win(), fx.Each(fx.Who.NEXT, Crown())), (0, 1), [9, 5, 9]),
        (fx.Do(RISE, RISE, fx.LoseLevels(), fx.Draw()), (0,), [10, 5, 9]),
    ],
)
def test_one_card_gives_all_its_levels_and_nothing_else_after_a_win(effect, winners, levels):
    g = dawn(effect, 9, 5, 9)
    assert (g.winners, g.levels, g.hand_sizes) == (winners, levels, [0, 0, 0])
    assert [won.seat for won in g.seen(events.Won)] == list(winners)


def test_an_effect_that_gives_levels_happens_in_full_for_the_later_winners():
    g = dawn(fx.Each(fx.Who.EVERYONE, fx.Do(RISE, fx.Draw())), 9, 9, 9)
    assert (g.winners, g.hand_sizes) == ((0, 1, 2), [0, 1, 1])


def test_a_win_waits_for_a_rivals_choice_and_is_saved_meanwhile():
    g = dawn(fx.Do(RISE, fx.Each(fx.Who.NEXT, fx.May(RISE))), 9, 9, 1)
    assert (g.is_over, g.asked[1], loads(dumps(g.state))) == (False, 1, g.state)
    assert g.copy().choose("no").winners == (0,)
    assert g.copy().do(Leave(2), Leave(0)).winners == (0,)
    assert g.choose("yes").winners == (0, 1)


def test_a_trigger_of_the_winning_kill_may_win_too():
    medal = Item("medal", rules=[fx.On(events.HelpedKill, RISE)])
    assert helped(Seat(level=9), Seat(level=9, in_play=[medal])).settle().winners == (0, 1)


def test_a_helper_shares_a_victory_that_the_kill_triggers():
    prize = evolve(OGRE, rules=[fx.On(events.Killed, RISE)])
    g = helped(Seat(level=8), Seat(level=5), monster=prize, options=Options(shared_victory=True))
    assert g.settle().winners == (0, 1)


def test_a_win_by_a_card_in_an_open_fight_is_not_shared():
    ann = Seat(hand=[Instant("luck", effect=fx.Win())])
    assert helped(ann, options=Options(shared_victory=True)).do(Play(0, "luck")).winners == (0,)


@pytest.mark.parametrize(
    ("level", "rule", "code"),
    [
        (8, fx.On(events.Killed, RISE), "would_win"),
        (7, fx.On(events.Killed, RISE), None),
        (7, fx.On(events.Killed, fx.GainLevels(2, can_win=True)), "would_win"),
        (1, fx.On(events.Killed, fx.Win(), who=fx.Who.EVERYONE), "would_win"),
        (8, fx.On(events.Killed, RISE, who=fx.Who.OTHERS), None),
        (8, fx.On(events.Killed, RISE, when=fx.Helping()), None),
        (8, fx.On(events.Killed, fx.GainLevels()), None),
    ],
)
def test_nobody_is_forced_into_a_kill_whose_trigger_would_win(level, rule, code):
    g = fight(Seat(level=level, hand=[POSSE], in_play=[Item("medal", rules=[rule])]))
    assert g.refusal(Play(0, "posse")) == code


@pytest.mark.parametrize("rule", [fx.On(events.LevelsGained, RISE), fx.On(events.Killed, Crown())])
def test_a_win_that_could_not_be_foreseen_does_not_come_from_forced_help(rule):
    ann = Seat(level=8, hand=[POSSE], in_play=[Item("medal", rules=[rule])])
    g = fight(ann, Seat(level=5), players=2).settle(Play(0, "posse"))
    assert (g.winners, g.levels) == ((), [9, 5])
    assert helped(ann, Seat(level=5)).settle().winners == (0,)


def test_a_forced_helper_may_win_by_a_trigger():
    bo = Seat(level=9, in_play=[Item("medal", rules=[fx.On(events.HelpedKill, RISE)])])
    g = fight(Seat(hand=[POSSE]), bo, players=2, monster=Monster("wolf", level=5))
    assert g.settle(Play(0, "posse")).winners == (1,)
