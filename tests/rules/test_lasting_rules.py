"""Rules for the next fight wait for it, and a Trap lies on the table while it has any rule."""

import pytest

from munchkin_core import effects as fx
from munchkin_core import events
from munchkin_core.actions import LookForTrouble, Play, Use
from munchkin_core.cards import Item, Monster, Trap
from munchkin_core.extend import total
from munchkin_core.testing import Seat
from tests.table import FLASK, RAT, fight, game, loot


def cursed(*rules, lasting=()):
    hex_ = Trap("hex", effect=fx.NextFight(rules=rules), rules=lasting)
    return game(Seat(level=5, hand=[RAT, FLASK, *loot(1)]), doors=[hex_]).kick().settle()


def test_a_veto_waits_for_the_fight_and_ends_with_it():
    g = cursed(fx.Forbid(Play)).do(Play(0, "t1"), LookForTrouble(0, "rat"))
    g.refuses(Play(0, "flask", "players"), "forbidden")
    assert g.settle().refusal(Play(0, "flask")) is None


def test_an_ability_and_a_trigger_wait_for_the_fight():
    g = cursed(fx.Ability(fx.LoseLevels()), fx.On(events.Played, fx.LoseLevels(2)))
    assert (g.legal(0, Use), g.do(Play(0, "t1"))[0].level) == ([], 5)
    g.do(LookForTrouble(0, "rat"), Use(0, "hex"), Play(0, "flask", "players"))
    assert g[0].level == 2


@pytest.mark.parametrize("stat", [fx.Stat.HAND_LIMIT, fx.Stat.KICKS, fx.Stat.POWERS])
def test_a_stat_changes_only_in_the_fight(stat):
    g = cursed(fx.Adjust(stat, -1))
    assert total(g.state, 0, stat) == 0
    assert total(g.do(LookForTrouble(0, "rat")).state, 0, stat) == -1


def test_strength_shows_what_the_next_fight_will_bring():
    assert cursed(fx.Bonus(-3)).strength() == 2


def test_a_trap_with_a_rule_of_its_own_outlives_the_fight():
    g = cursed(fx.Bonus(-3), lasting=[fx.Bonus(-1)]).settle(LookForTrouble(0, "rat")).run()
    assert (g[0].in_play, g[0].lasting, g.strength()) == (("hex",), (), g[0].level - 1)


def test_a_trap_stays_while_it_has_a_rule_for_a_later_fight():
    echo = Trap("echo", effect=fx.NextFight(rules=[fx.On(events.Killed, fx.NextFight(-2))]))
    g = fight(Seat(level=5, hand=[echo]), monster=Monster("bat")).settle(Play(0, "echo"))
    assert (g[0].in_play, g.strength()) == (("echo",), 4)


def test_strength_shows_what_the_next_fight_will_ignore():
    gag = Trap("gag", effect=fx.NextFight(rules=[fx.Ignores("item")]))
    assert game(Seat(in_play=[Item("axe", bonus=3)]), doors=[gag]).kick().settle().strength() == 1
