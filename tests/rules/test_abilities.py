"""Caps on abilities, and on actions that could restart a host's clock for ever."""

import pytest
from attrs import frozen

from munchkin_core import describe, events, view
from munchkin_core import effects as fx
from munchkin_core.actions import Discard, Equip, Pass, Play, Unequip, Use
from munchkin_core.cards import CharacterClass, Instant, Item, ItemEnhancer, Power, Slot, Trap, Twin
from munchkin_core.extend import CustomAction, say
from munchkin_core.testing import Seat
from tests.table import House, blanks, fight, game, loot

ONCE = fx.Ability(fx.Boost(1), per_turn=1)
ONCE_A_FIGHT = fx.Ability(fx.Boost(1), per_fight=1)


@pytest.mark.parametrize("rule", [ONCE, ONCE_A_FIGHT])
@pytest.mark.parametrize("kind", [Item, ItemEnhancer, Trap])
def test_each_copy_of_a_card_has_its_own_cap(kind, rule):
    house = House(cards=[kind("wand", copies=2, rules=[rule])])
    g = fight(Seat(in_play=[Item("stick"), "house/wand", "house/wand#2"]), sets=[house])
    g.do(Use(0, "house/wand#2")).refuses(Use(0, "house/wand#2"), "used_up")
    assert g.do(Use(0, "house/wand")).refuses(Use(0, "house/wand"), "used_up").sides[0] == 3


@pytest.mark.parametrize("kind", [CharacterClass, Power])
def test_another_copy_of_a_part_of_the_character_does_not_reset_its_cap(kind):
    house = House(cards=[kind("sage", copies=2, rules=[ONCE])])
    g = fight(Seat(in_play=["house/sage"], hand=["house/sage#2"]), sets=[house])
    g.do(Use(0, "house/sage"), Discard(0, "house/sage"), Play(0, "house/sage#2"))
    g.refuses(Use(0, "house/sage#2"), "used_up")


def test_two_triggers_of_one_card_do_not_share_a_cap():
    rules = [fx.On(cue, fx.GainLevels(), per_turn=1) for cue in (events.DoorKicked, events.Played)]
    g = game(Seat(in_play=[Item("charm", rules=rules)], hand=loot(2)), doors=blanks(1)).kick()
    assert g.do(Play(0, "t1"), Play(0, "t2"))[0].level == 3


def test_a_table_rule_asks_with_no_card_and_is_used_by_its_sets_name():
    house = House(fx.On(events.DoorKicked, fx.GainLevels(), may=True))
    g = game(sets=[house], doors=[Twin("twin")]).kick()
    assert (g.prompt.card, g.legal(0)) == (None, [Pass(0), Use(0, "house")])
    assert describe(view(g.state, 0), g.prompt).startswith("You may use House.")
    assert g.do(Use(0, "house"))[0].level == 2


ARM = Item("arm", rules=[fx.Adjust(fx.Stat.HANDS)])
JUGGLER = Seat(in_play=[ARM, *(Item(f"k{n}", slot=Slot.ONE_HAND) for n in range(3))])


def test_a_change_of_gear_that_raises_a_question_undoes_no_pass_and_is_capped():
    g = fight(Seat(), Seat(), JUGGLER).do(Pass(0), Pass(1))
    for _ in range(3):
        g.do(Unequip(2, "arm")).choose("k0").do(Equip(2, "arm"), Equip(2, "k0"))
        assert g.waiting == (2,)
    g.refuses(Unequip(2, "arm"), "too_often", "You have done that too often in this turn.")
    assert g.end_turn().refusal(Unequip(2, "arm")) is None


def test_a_change_of_gear_that_asks_nothing_is_free_and_leaves_the_clock_alone():
    g = fight(Seat(), JUGGLER)
    assert g.do(*[Unequip(1, "k0"), Equip(1, "k0")] * 5).prompt.since == 1


@frozen
class Hum(CustomAction):
    def perform(self, ctx):
        pass

    def text(self):
        return say("Hum")


@pytest.mark.parametrize(
    ("bo", "action"),
    [
        (Seat(in_play=[Item("bell", rules=[fx.Ability(fx.Boost(0))])]), Use(1, "bell")),
        (Seat(hand=[Instant("boomerang", effect=fx.TakeThis())]), Play(1, "boomerang")),
        (Seat(), Hum(1)),
    ],
)
def test_nothing_free_reopens_a_fight_without_limit(bo, action):
    g = fight(Seat(), bo, sets=[House(types=[Hum])]).do(*[action] * 30)
    assert g.refuses(action, "too_often").refusal(Hum(2)) is None
    assert g.end_turn().refusal(Hum(1)) is None


def test_a_free_answer_does_not_hold_the_game_for_ever():
    pep = Item("pep", rules=[fx.Ability(fx.BoostRun(0), timing=fx.Timing.BEFORE_RUN)])
    g = fight(Seat(in_play=[pep])).settle().do(*[Use(0, "pep")] * 30)
    g.refuses(Use(0, "pep"), "too_often")


def test_a_card_or_a_table_rule_that_you_cannot_use_is_still_known():
    g = game(Seat(), Seat(in_play=loot(1)), sets=[House(fx.On(events.Sold, fx.Draw(), may=True))])
    g.refuses(Use(0, "t1"), "not_your_card").refuses(Use(0, "house"), "not_your_card")
