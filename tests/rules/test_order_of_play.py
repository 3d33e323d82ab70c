"""The steps of a turn and of a fight, and the manual's chapters."""

import re
from pathlib import Path

import pytest

from munchkin_core import rules
from munchkin_core.actions import AskHelp, Equip, KickDoor, LootRoom, Pass, Play, Unequip
from munchkin_core.cards import Aim, Enhancer, Friendly, Instant, Item, Monster, Trap
from munchkin_core.effects import Adjust, Bonus, Dismiss, Stat, Summon, Timing
from munchkin_core.events import FightDecided, FightEnded
from munchkin_core.rules import order_of_play
from munchkin_core.testing import Seat
from tests.docs.pages import DOCS
from tests.example_plugins import locations
from tests.table import OGRE, RAT, blanks, fight, game, loot

MANUAL = (DOCS / "rules.md").read_text(encoding="utf-8")
BOOTS = Item("boots", rules=[Adjust(Stat.KICKS)])
SHOO = Instant("shoo", aim=Aim.MONSTER, timing=Timing.ANY_FIGHT, effect=Dismiss(treasure=True))


def test_each_chapter_of_the_manual_has_one_file():
    chapters = re.findall(r"^## (.*)", MANUAL.partition("\n## The sets")[0], re.M)
    names = [re.sub("^(a|the) ", "", name.lower()).replace(" ", "_") for name in chapters]
    files = [path.stem for path in Path(rules.__file__).parent.glob("[a-z]*.py")]
    assert sorted(names) == sorted(files)


def test_the_manual_lists_the_steps_as_the_engine_has_them():
    chapter = MANUAL.partition("## The order of play")[2].partition("\n## ")[0]
    steps = (*order_of_play.SETTING_UP, *order_of_play.TURN, *order_of_play.FIGHT)
    assert re.findall(r"^\d\. (.*)\.$", chapter, re.M) == [step.name for step in steps]


def test_a_second_kick_is_lost_with_its_card_and_does_not_come_back():
    g = game(Seat(in_play=[BOOTS]), doors=blanks(3)).kick()
    assert g.phase == "door"
    assert g.do(Unequip(0, "boots")).phase == "room"
    assert g.do(Equip(0, "boots")).phase == "room"
    assert g.do(LootRoom(0)).phase == "end"


def test_the_door_is_kicked_once_whatever_a_card_takes_away():
    limp = Trap("limp", rules=[Adjust(Stat.KICKS, -3)])
    assert game(Seat(in_play=[limp])).legal(0, KickDoor) == [KickDoor(0)]


def test_a_fight_with_no_monster_ends_at_once_if_no_card_could_bring_one():
    g = fight(Seat(hand=[SHOO]), treasures=loot(1)).do(Play(0, "shoo", "ogre"))
    assert (g.combat, g[0].hand) == (None, ("t1",))


@pytest.mark.parametrize(
    "layout",
    [
        {"doors": blanks(1)},
        {"treasures": [Instant("whistle", effect=Summon())]},
        {"sets": [locations]},
    ],
    ids=["a wandering monster", "an effect", "a set's own code"],
)
def test_everyone_gets_a_say_if_any_card_of_the_game_could_bring_a_monster(layout):
    g = fight(Seat(hand=[SHOO]), **layout).do(Pass(1), Play(0, "shoo", "ogre"))
    assert (g.waiting, g.sides) == ((0, 1, 2), (1, 0))
    assert g.question.startswith("No monster is left, but another may still wander in.")
    assert g.settle().seen(FightDecided, FightEnded) == [FightEnded(0)]
    assert g.phase == "end"


@pytest.mark.parametrize(("level", "hand"), [(2, ("t1", "t2")), (1, ())])
def test_the_treasure_that_was_left_waits_for_the_monster_that_wanders_in(level, hand):
    g = fight(Seat(level=level, hand=[SHOO]), Seat(hand=[*blanks(1), RAT]), treasures=loot(2))
    g.do(Play(0, "shoo", "ogre"), Play(1, "d1", "rat")).run()
    assert (g.combat, g[0].hand) == (None, hand)


def test_the_room_is_looted_only_if_the_wanderer_turns_friendly_too():
    ann = Seat(level=5, hand=[Friendly("tea"), Friendly("cake")])
    g = fight(ann, Seat(hand=[*blanks(1), Monster("bat")]))
    g.do(Play(0, "tea", "ogre"), Play(1, "d1", "bat"))
    assert g.copy().settle().phase == "end"
    assert g.settle(Play(0, "cake", "bat")).phase == "room"


def test_nobody_asks_for_help_or_aims_at_a_monster_when_none_is_left():
    ann = Seat(in_play=[Trap("flu", rules=[Bonus(-5)])], hand=[SHOO, Enhancer("big")])
    g = game(ann, doors=[OGRE, *blanks(1)]).kick().do(Play(0, "shoo", "ogre"))
    g.refuses(AskHelp(0, 1), "not_losing")
    g.refuses(Play(0, "big", "ogre"), "bad_target", "No monster is left in the fight.")
