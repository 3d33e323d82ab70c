"""Running away."""

import pytest

from munchkin_core import Phase
from munchkin_core.actions import Choose, EndTurn, Pass, Play, RunAway, Use
from munchkin_core.cards import Item, Monster, OneShot, Power, Sidekick, Slot, Twin
from munchkin_core.effects import (
    Ability,
    Escape,
    LoseItem,
    LoseLevels,
    NoEscape,
    Reroll,
    RunBonus,
    SetDie,
    Timing,
    WontPursue,
)
from munchkin_core.events import (
    Caught,
    Discarded,
    Escaped,
    FightEnded,
    LevelsLost,
    Played,
    Ran,
    Rolled,
    Used,
)
from munchkin_core.testing import Seat
from tests.table import FLASK, RAT, blanks, fight, helped, loot

KID = Sidekick("kid")
TWIN = Twin("twin")
SMOKE = OneShot("smoke", effect=Escape(), timing=Timing.BEFORE_RUN)
LOADED = OneShot("loaded", effect=SetDie(), timing=Timing.AFTER_ROLL)
DOOMSDAY = Monster("doomsday", level=20, rules=[NoEscape()], bad_stuff=LoseLevels(1))


def test_a_lost_fight_must_be_run_from():
    g = fight(Seat(hand=[FLASK])).settle()
    assert (g.legal(0), g.asked, g.question) == (
        [RunAway(0, "ogre")],
        ("run", 0, ()),
        "Ann must run away.",
    )
    for action in (Pass(0), EndTurn(0), Play(0, "flask", "players"), RunAway(0, "flask")):
        g.refuses(
            action, "not_an_answer", "Give one of the listed answers first. You must run away."
        )


def test_an_open_or_a_won_fight_cannot_be():
    g = fight(Seat(level=2), monster=RAT).refuses(RunAway(0, "rat"), "not_asked")
    g.settle().refuses(RunAway(0, "rat"), "not_asked")


@pytest.mark.parametrize("face", [5, 6])
def test_a_roll_of_5_or_more_escapes_for_no_level_and_no_treasure(face):
    g = fight(Seat(level=3), dice=[face], treasures=loot(1)).settle().do(RunAway(0, "ogre"))
    assert g.events == [Ran(0, "ogre", 5), Rolled(0, face), Escaped(0, "ogre"), FightEnded(0)]
    assert g.told == [
        "Ann runs from Ogre, and needs to roll 5 or more.",
        f"Ann rolls a {face}.",
        "Ann escapes from Ogre.",
        "The fight is over.",
    ]
    assert (g[0].level, g[0].hand, g.phase) == (3, (), Phase.END)


@pytest.mark.parametrize("face", [1, 4])
def test_after_a_failed_roll_the_player_is_asked_and_then_the_bad_stuff_happens(face):
    g = fight(Seat(level=3), dice=[face]).settle().do(RunAway(0, "ogre"))
    assert g.events == [Ran(0, "ogre", 5), Rolled(0, face)]
    assert (g.legal(0), g.prompt.card) == ([Pass(0)], "ogre")
    assert (g.prompt.kind, g.question) == ("after_roll", "Ann may try to change the roll.")
    assert g.do(Pass(0)).events == [Caught(0, "ogre"), LevelsLost(0, 1, 2), FightEnded(0)]
    assert g.told[:2] == ["Ann is caught by Ogre.", "Ann drops to level 2."]


@pytest.mark.parametrize(
    ("mine", "its", "face", "outcome"),
    [
        (1, 0, 4, Escaped),
        (1, 0, 3, Caught),
        (0, -1, 5, Caught),
        (2, -1, 4, Escaped),
        (0, -2, 6, Caught),
        (4, 0, 1, Escaped),
    ],
)
def test_modifiers_count(mine, its, face, outcome):
    ann = Seat(in_play=[Item("boots", rules=[RunBonus(mine)])])
    g = fight(ann, monster=Monster("ogre", level=9, rules=[RunBonus(its)]), dice=[face]).run()
    assert g.seen(Escaped, Caught) == [outcome(0, "ogre")]


def test_a_monsters_modifier_is_only_for_the_run_from_it():
    swift = Monster("swift", rules=[RunBonus(-1)])
    g = fight(Seat(hand=[*blanks(1), swift]), dice=[5, 5]).do(Play(0, "d1", "swift")).run()
    assert g.seen(Escaped, Caught) == [Escaped(0, "ogre"), Caught(0, "swift")]


def test_the_fighter_and_then_the_helper_run_from_each_monster_in_the_order_picked():
    g = helped(Seat(level=3, hand=[TWIN]), Seat(level=3), dice=[1, 6, 6, 1]).settle(
        Play(0, "twin", "ogre")
    )
    assert g.legal(0) == [RunAway(0, "ogre"), RunAway(0, "twin")]
    g.refuses(RunAway(1, "ogre"), "not_asked")
    assert (g.settle(RunAway(0, "twin")).legal(0), g.levels) == ([RunAway(0, "ogre")], [2, 3, 1])
    assert g.do(RunAway(0, "ogre")).legal(1) == [RunAway(1, "ogre"), RunAway(1, "twin")]
    assert (g.run().levels, g.combat) == ([2, 2, 1], None)


def test_bad_stuff_happens_before_the_next_roll():
    boots = Item("boots", slot=Slot.FOOTGEAR, rules=[RunBonus(1)])
    thief = Monster("thief", level=9, bad_stuff=LoseItem(slot=Slot.FOOTGEAR))
    g = fight(Seat(in_play=[boots], hand=[TWIN]), monster=thief, dice=[1, 4]).do(
        Play(0, "twin", "thief")
    )
    assert g.run().seen(Caught) == [Caught(0, "thief"), Caught(0, "twin")]


@pytest.mark.parametrize("place", ["hand", "in_play"])
def test_an_escape_card_may_be_used_before_each_run(place):
    g = fight(Seat(**{place: [SMOKE]}), Seat(hand=[TWIN]), dice=[1]).settle(Play(1, "twin", "ogre"))
    assert g.legal(0) == [RunAway(0, "ogre"), RunAway(0, "twin"), Play(0, "smoke")]
    g.do(RunAway(0, "ogre")).refuses(Play(0, "smoke"), "not_an_answer")
    assert g.do(Pass(0)).do(Play(0, "smoke")).events == [
        Played(0, "smoke"),
        Escaped(0, "twin"),
        FightEnded(0),
    ]
    assert g.treasures.discard == ("smoke",)


def test_a_loaded_die_turns_a_failed_roll():
    g = fight(Seat(hand=[LOADED]), dice=[2]).settle().refuses(Play(0, "loaded"), "not_an_answer")
    assert g.do(RunAway(0, "ogre")).legal(0) == [Pass(0), Play(0, "loaded")]
    assert g.do(Play(0, "loaded"), Choose(0, "5")).seen(Escaped) == [Escaped(0, "ogre")]


def test_the_player_is_asked_again_after_a_failed_reroll():
    luck = Power("luck", rules=[Ability(Reroll(), timing=Timing.AFTER_ROLL)])
    g = fight(Seat(in_play=[luck]), dice=[1, 2, 5]).settle().do(RunAway(0, "ogre"), Use(0, "luck"))
    assert g.legal(0) == [Pass(0), Use(0, "luck")]
    assert g.do(Use(0, "luck")).seen(Rolled, Escaped) == [Rolled(0, 5), Escaped(0, "ogre")]


def test_a_monster_that_will_not_pursue_a_player_needs_no_roll_from_them():
    snob = Monster("snob", level=20, rules=[WontPursue(up_to_level=3)])
    g = helped(Seat(level=3), Seat(level=4), monster=snob, dice=[1]).settle()
    assert g.do(RunAway(0, "snob")).events == [Escaped(0, "snob", pursued=False)]
    assert g.told == ["Snob does not pursue Ann."]
    assert g.run().seen(Rolled, Caught) == [Rolled(1, 1), Caught(1, "snob")]


def test_no_escape_beats_every_card_but_the_sidekick():
    ann = Seat(
        level=3,
        in_play=[KID, Item("cloak", rules=[WontPursue(), RunBonus(9)])],
        hand=[SMOKE, LOADED],
    )
    g = fight(ann, monster=DOOMSDAY).settle()
    g.refuses(Play(0, "smoke"), "no_escape", "There is no escape from this fight.")
    assert g.copy().do(Use(0, "kid")).seen(Escaped) == [Escaped(0, "doomsday")]
    assert g.do(RunAway(0, "doomsday")).events == [
        Caught(0, "doomsday"),
        LevelsLost(0, 1, 2),
        FightEnded(0),
    ]


def test_a_monster_that_allows_no_escape_may_itself_decline_to_pursue():
    snob = Monster("snob", level=20, rules=[NoEscape(), WontPursue(up_to_level=3)])
    assert fight(monster=snob).run().seen(Escaped) == [Escaped(0, "snob", pursued=False)]


def test_a_sidekick_is_given_up_to_escape_every_monster():
    g = fight(Seat(in_play=[KID], hand=[TWIN])).settle(Play(0, "twin", "ogre")).do(Use(0, "kid"))
    assert g.events == [
        Used(0, "kid", "escape"),
        Discarded(0, ("kid",)),
        Escaped(0, "ogre"),
        Escaped(0, "twin"),
        FightEnded(0),
    ]


def test_a_sidekick_does_not_help_after_the_roll_or_before_the_fight_is_lost():
    g = fight(Seat(in_play=[KID]), dice=[1])
    g.refuses(Use(0, "kid"), "wrong_moment", "That is used only when you are asked for it.")
    g.settle().do(RunAway(0, "ogre")).refuses(Use(0, "kid"), "not_an_answer")


def test_a_sidekick_saves_from_every_monster():
    g = fight(Seat(in_play=[KID], hand=[*blanks(1), DOOMSDAY])).settle(Play(0, "d1", "doomsday"))
    assert g.do(Use(0, "kid")).seen(Escaped) == [Escaped(0, "ogre"), Escaped(0, "doomsday")]


def test_a_sidekick_saves_the_helper_from_a_monster_that_allows_no_escape():
    g = helped(Seat(in_play=[KID]), monster=DOOMSDAY).settle().do(Use(0, "kid")).choose("yes")
    assert (g.seen(Escaped), g.combat) == ([Escaped(1, "doomsday")], None)


def test_another_escape_for_two_saves_neither_from_a_monster_that_allows_none():
    rope = Item("rope", rules=[Ability(Escape(partner=True), timing=Timing.BEFORE_RUN)])
    g = helped(Seat(in_play=[rope], hand=[*blanks(1), DOOMSDAY])).settle(Play(0, "d1", "doomsday"))
    g.do(Use(0, "rope")).choose("yes")
    assert g.combat.runs == ((0, "doomsday"), (1, "doomsday"))


@pytest.mark.parametrize(("answer", "runs"), [("yes", []), ("no", [RunAway(1, "ogre")])])
def test_the_player_decides_whether_the_other_player_escapes_too(answer, runs):
    g = helped(Seat(in_play=[KID])).settle().do(Use(0, "kid"))
    assert (g.asked, g.question) == (
        ("choose", 0, ("yes", "no")),
        "Ann decides whether Bo escapes too.",
    )
    said = {"yes": "Take the other player along", "no": "Leave the other player behind"}
    assert g.words(Choose(0, answer)) == said[answer]
    assert g.do(Choose(0, answer)).legal(1) == runs


def test_a_helper_is_not_asked_about_a_fighter_who_has_already_run():
    g = helped(Seat(), Seat(in_play=[KID]), dice=[6]).settle().do(RunAway(0, "ogre"), Use(1, "kid"))
    assert g.phase == Phase.END
