"""Sets that require, amend and build on each other, and a set's own neighbours."""

import sys

import pytest

from munchkin_core import (
    Amendment,
    PileInfo,
    PluginError,
    SetupError,
    StatInfo,
    card_face,
    dumps,
    load_set,
    loads,
    new_game,
)
from munchkin_core import effects as e
from munchkin_core import events as ev
from munchkin_core.cards import Instant, Item, Monster, Origin
from munchkin_core.plugins.files.naming import resolve
from munchkin_core.testing import Seat, check_set, scenario
from tests.table import House

BASE = House(cards=[Item("axe", bonus=1), Monster("rat")], name="base")


def start(*sets):
    return new_game(["Ann", "Bo"], sets=sets, seed=0)


def fix(*amendments, name="fix", requires=("base",), **more):
    return House(name=name, requires=requires, amendments=amendments, **more)


def test_an_amended_card_plays_and_reads_as_amended_and_is_saved_so():
    change = Amendment(
        "base/axe", bonus=3, name="Big Axe", add_rules=[e.Bonus(1, when=e.HasClass("x/y"))]
    )
    sets = [BASE, fix(change, Amendment("base/rat", copies=0))]
    state = start(*sets)
    face = card_face(state.rulebook, "base/axe")
    assert (face.name, list(state.rulebook.cards)) == ("Big Axe", ["base/axe"])
    assert face.text.startswith("Item. +3 to your strength.\n+1 to your strength if you are a ")
    assert loads(dumps(state), plugins=sets) == state


def test_a_set_amends_the_amendment_of_a_set_that_it_requires():
    first, second = (
        fix(Amendment("base/axe", bonus=2)),
        fix(Amendment("base/axe", bonus=5), name="a", requires=["fix"]),
    )
    assert start(second, BASE, first).rulebook.traits["base/axe"].bonus == 5


@pytest.mark.parametrize(
    ("sets", "error", "said"),
    [
        ([fix()], SetupError, "'fix' requires the set 'base'; add it"),
        (
            [BASE, fix(Amendment("base/ax", bonus=2))],
            PluginError,
            "not a card of that set; did you mean 'base/axe'",
        ),
        (
            [BASE, fix(Amendment("base/axe"), requires=())],
            PluginError,
            "must require the set 'base'",
        ),
        (
            [BASE, fix(Amendment("base/axe", bonuss=2))],
            PluginError,
            "cannot change 'bonuss'; did you mean 'bonus'",
        ),
        ([BASE, fix(Amendment("base/axe", id="saw"))], PluginError, "cannot change 'id'"),
        ([BASE, fix(Amendment("base/axe", bonus="2"))], PluginError, "bonus must be int"),
        (
            [BASE, fix(Amendment("base/axe", gold=-1))],
            PluginError,
            "amending 'base/axe': 'gold' must be >= 0",
        ),
        (
            [BASE, fix(Amendment("base/axe", for_class="elf"))],
            PluginError,
            "there is no card 'fix/elf'",
        ),
        (
            [BASE, *(fix(Amendment("base/axe", bonus=2), name=name) for name in "ab")],
            SetupError,
            "'a' and 'b' both change the bonus of 'base/axe'",
        ),
        (
            [House(name=name, piles=[PileInfo("omens")]) for name in "ab"],
            SetupError,
            "'a' and 'b' both declare the pile 'omens'",
        ),
        ([House(piles=[PileInfo("doors")])], PluginError, "cannot declare 'doors'"),
        (
            [House(stats=[StatInfo("luck")], slots=[StatInfo("luck")])],
            PluginError,
            "declares 'luck' twice",
        ),
        ([House(stats=[StatInfo("luck", -1)])], PluginError, "must be 0 or more"),
        (
            [House(cards=[Item("it", pile="omen")], piles=[PileInfo("omens")])],
            PluginError,
            "unknown pile 'omen'; did you mean 'omens'",
        ),
        ([House(e.Adjust("luck"))], PluginError, "unknown stat 'luck'"),
        ([BASE, fix(cards=[Item("it", slot="belt")])], SetupError, "'fix/it': unknown slot 'belt'"),
    ],
)
def test_sets_that_do_not_fit_are_refused_at_set_up(sets, error, said):
    with pytest.raises(error, match=said):
        start(*sets)


RANCH = """
[set]
name = "a_ranch"
requires = ["wild_west"]

[[cards]]
kind = "wild_west/steed"
id = "goat"
bonus = 2

[[cards]]
kind = "power"
id = "nose"
rules = [{ type = "ability", timing = "any_fight", effect = { type = "wild_west/track" } }]

[[amendments]]
card = "wild_west/dude"
add_rules = [{ type = "bonus", bonus = 2, per = "steed" }]
"""


@pytest.fixture
def ranch(tmp_path):
    def write(old="", new=""):
        (tmp_path / "ranch.toml").write_text(RANCH.replace(old, new))
        return load_set(tmp_path / "ranch.toml")

    return write


def test_a_set_file_uses_the_kinds_and_effects_of_a_set_that_it_requires(ranch):
    state = start("wild_west", ranch())
    assert card_face(state.rulebook, "a_ranch/goat").text.startswith("Steed.")
    assert "turn up the top Door." in card_face(state.rulebook, "a_ranch/nose").text
    assert "+2 to your strength for each Steed" in card_face(state.rulebook, "wild_west/dude").text
    assert loads(dumps(state), plugins=[ranch()]) == state
    assert check_set(ranch(), games=0, quick=True).cards == 3


def test_a_set_file_loads_no_set_that_the_game_does_not_name(ranch, monkeypatch):
    monkeypatch.setattr("munchkin_core.plugins.compiling.find", pytest.fail)
    with pytest.raises(SetupError, match="requires the set 'wild_west'"):
        start(ranch())


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('requires = ["wild_west"]', "", r'card .goat.: it needs requires = \["wild_west"\]'),
        ("wild_west/steed", "wild_west/stead", "did you mean 'wild_west/steed'"),
        ("bonus = 2\n", 'bonus = "2"\n', "card 'goat': bonus: expected a whole number"),
        ("add_rules", "add_rule", "cannot change 'add_rule'"),
        (
            'type = "bonus"',
            'type = "bonsu"',
            r"amending 'wild_west/dude': add_rules: \[0\]: unknown type",
        ),
        ("wild_west/dude", "wild_west/dud", "did you mean 'wild_west/dude'"),
        ('card = "wild', 'id = "wild', "the key 'card' must name"),
    ],
)
def test_a_faulty_link_in_a_set_file_is_named(ranch, old, new, said):
    with pytest.raises(PluginError, match=said):
        start("wild_west", ranch(old, new))


def test_a_python_set_imports_its_own_neighbours(tmp_path):
    source = (
        "from munchkin_core import SetInfo, hookimpl\nimport set_names\n"
        "@hookimpl\ndef munchkin_set():\n    return SetInfo(set_names.NAME)\n"
    )
    path, sets = list(sys.path), []
    for name in ("one", "two"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "set_names.py").write_text(f"NAME = {name!r}")
        (tmp_path / name / "cards.py").write_text(source)
        sets.append(resolve(tmp_path / name / "cards.py"))
    assert [info.name for info in start(*sets).rulebook.sets] == ["one", "two"]
    assert sys.path == path


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        (e.On(ev.TrapHit, e.Prevent()), "Prevent can never apply, because no step"),
        (e.Ability(e.Reroll()), "Reroll can never apply, because no step"),
        (e.Before(e.Step.ROLL, e.Prevent()), "that step cannot be cancelled"),
        (e.Before(e.Step.DEATH, e.SetDie()), "that step is not a roll"),
        (e.Before(e.Step.DEATH, e.Change(by=1)), "that step has no number"),
        (e.Before(e.Step.SELL, e.Change(player=e.Who.NEXT)), "cannot go to another player"),
        (e.Before(e.Step.KICK, e.Change(from_discards=True)), "that step is not a draw"),
        (e.Before(e.Step.KICK, e.Draw(), only_cards=e.Cards()), "that step has no card"),
        (e.On(ev.Won, e.Draw()), "once the game is won"),
        (e.Bonus(e.Paid()), "Paid is always 0"),
        (e.Bonus(e.ThatMany()), "ThatMany is always 0"),
        (
            e.Against("elf", bonus=4),
            "'house/elf' as a class or a race, but that card is no identity",
        ),
    ],
)
def test_the_checker_reports_a_rule_that_can_never_apply(rule, said):
    with pytest.raises(PluginError, match=f"card 'house/it': .*{said}"):
        check_set(House(cards=[Item("it", rules=[rule]), Origin("elf")]), games=0, quick=True)


def test_the_checker_reports_a_card_that_prevents_after_the_event():
    with pytest.raises(PluginError, match="Prevent can never apply"):
        check_set(
            House(cards=[Instant("it", after=ev.Died, effect=e.Prevent())]), games=0, quick=True
        )


def test_a_set_that_only_equals_a_checked_one_is_checked_too():
    scenario(Seat(), Seat(), sets=[House(cards=[Item("hat", bonus=1)])])
    with pytest.raises(PluginError, match="bonus"):
        scenario(Seat(), Seat(), sets=[House(cards=[Item("hat", bonus=True)])])
