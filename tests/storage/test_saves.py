"""A save gives the same game back: at any decision, in any process, however it was stored."""

import json
import os
import pickle
import random
import subprocess
import sys
from pathlib import Path
from typing import Literal

import pytest
from attrs import evolve, frozen

from munchkin_core import (
    LoadError,
    MunchkinError,
    PluginError,
    SetInfo,
    apply,
    dumps,
    loads,
    new_game,
    view,
)
from munchkin_core.actions import Choose, KickDoor, Leave
from munchkin_core.cards import Item, Monster, Trap
from munchkin_core.effects import Death, Do, GainLevels, LoseLevels, May, VictimChooses
from munchkin_core.extend import ALL, Data, Effect, say
from munchkin_core.records import dumps_record, loads_record
from munchkin_core.storage import envelope
from munchkin_core.testing import Seat, scenario, settle
from tests.example_plugins import house_rules, locations, swamp
from tests.plugins.planting import plugin
from tests.storage.games import BLEND, decisions, fresh, played, recorded, resealed
from tests.storage.resume import transcript

ROOT = Path(__file__).parents[2]


def test_a_game_is_equal_after_the_trip_at_every_kind_of_decision():
    plugins, kinds = [locations, swamp, house_rules], set()
    for state, _ in decisions(fresh(1, [*BLEND, *plugins]), 1, 1000):
        kind = (state.phase, *(type(task.effect) for task in state.pending))
        if kind not in kinds:
            kinds.add(kind)
            text = dumps(state)
            again = loads(text, plugins=plugins)
            assert (again, hash(again), dumps(again)) == (state, hash(state), text)
    assert len(kinds) > 15


def test_a_finished_game_can_be_saved():
    state = apply(scenario(Seat(), Seat()), Leave(0))
    assert loads(dumps(state)).winners == (1,)


def test_a_save_says_what_it_is():
    document = json.loads(dumps(fresh(0)))
    assert list(document) == ["format", "version", "checksum", "state", "rulebook"]
    assert (document["format"], document["version"]) == ("munchkin-save", 2)
    assert [info["name"] for info in document["rulebook"]["sets"]] == sorted(BLEND)


def after_the_first_looter():
    """Return a table at which Ann has died, Bo has picked, and the decks are nearly empty."""
    ann = Seat(in_play=[Item("axe"), Item("hat")], hand=[Item("gem"), Item("sock")])
    doors = [Trap("doom", effect=Death()), Monster("ogre", level=20, copies=3)]
    state = scenario(ann, Seat(level=3), Seat(level=2), Seat(), doors=doors)
    return apply(settle(apply(state, KickDoor(0))), Choose(1, "gem"))


def test_the_next_looter_has_the_same_choice_after_loading():
    prompt = view(loads(dumps(after_the_first_looter())), 2).prompt
    assert (prompt.kind, prompt.seats) == ("loot_body", (2,))
    assert prompt.options == ("axe", "hat", "sock")


@pytest.fixture(scope="module")
def games_here():
    saves = [dumps(after_the_first_looter()), dumps(recorded(fresh(5), 300).state)]
    return saves, [transcript(state) for state in (*map(loads, saves), fresh(7))]


def test_a_loaded_game_plays_on_with_the_same_rolls_and_reshuffles(games_here):
    told = games_here[1][0]
    assert told == transcript(after_the_first_looter())
    assert "Rolled(" in told and "Reshuffled(" in told


@pytest.mark.parametrize("hash_seed", ["0", "1", "4242"])
def test_another_process_plays_the_same_games_byte_for_byte(games_here, hash_seed):
    saves, expected = games_here
    there = subprocess.check_output(
        [sys.executable, "-m", "tests.storage.resume"],
        input=json.dumps(saves).encode(),
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        cwd=ROOT,
    )
    assert json.loads(there) == expected


def test_games_share_no_randomness_with_each_other_or_with_the_random_module():
    alone = [[state for state, _ in decisions(fresh(seed), seed, 150)] for seed in (1, 2)]
    before = random.getstate()
    try:
        games = [decisions(fresh(seed), seed, 150) for seed in (1, 2)]
        for at in range(151):
            for game, expected in zip(games, alone, strict=True):
                random.seed(at)
                seeded = random.getstate()
                assert next(game)[0] == expected[at]
                assert random.getstate() == seeded
        loads(dumps(new_game(["Ann", "Bo"])))
        assert random.getstate() == seeded
    finally:
        random.setstate(before)


def reordered(text):
    return json.dumps(json.loads(text, object_pairs_hook=lambda pairs: dict(reversed(pairs))))


def indented(text):
    return json.dumps(json.loads(text), indent=2, ensure_ascii=False) + "\n"


STORED_AS = {
    "bytes": str.encode,
    "a byte-order mark in text": lambda text: "\ufeff" + text,
    "a byte-order mark in bytes": lambda text: text.encode("utf-8-sig"),
    "indented": indented,
    "CRLF": lambda text: indented(text).replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: indented(text).encode("utf-16"),
    "keys in another order": reordered,
    "blank lines": lambda text: f"\n\n{text}\r\n\r\n",
}


@pytest.mark.parametrize("stored", STORED_AS.values(), ids=STORED_AS)
def test_how_the_text_is_stored_changes_nothing(stored):
    names = ["Аня", 'Zoë "[{" \\', ',"rulebook":{}']
    record = recorded(new_game(names, sets=[swamp], seed=1), 10)
    assert loads(stored(dumps(record.state)), plugins=[swamp]) == record.state
    assert loads_record(stored(dumps_record(record)), plugins=[swamp]) == record


@frozen
class Sink(Effect):
    """It has the fields of ``LoseLevels``, and so is told from it by its tag alone."""

    public = ALL
    count: int = 1

    def run(self, ctx, scope):
        ctx.then(scope, LoseLevels(self.count * 2))

    def text(self):
        return (say("Sink."),)


NESTED = VictimChooses(Do(May(Sink(1)), LoseLevels(1)), Do(May(GainLevels(1)), Sink(1)))
BOG = plugin(Trap("mire", effect=NESTED))


def in_the_mire(sets=(BOG,), trap="bog/mire"):
    return settle(apply(scenario(Seat(level=5), Seat(), sets=sets, doors=[trap]), KickDoor(0)))


def test_nested_effects_keep_their_types():
    state = loads(dumps(in_the_mire()), plugins=[BOG])
    assert state == in_the_mire()
    assert state.rulebook.cards["bog/mire"].effect == NESTED
    assert NESTED in [task.effect for task in state.pending]


def test_a_missing_plugin_is_named():
    with pytest.raises(LoadError, match=r"needs the set 'bog'.*Installed: .*wild_west"):
        loads(dumps(in_the_mire()))


def test_a_class_that_a_set_no_longer_has_is_named():
    with pytest.raises(LoadError, match="unknown type of effect 'bog/sink'"):
        loads(dumps(in_the_mire()), plugins=[plugin()])


@pytest.mark.parametrize("plugins", [[Sink], [BOG]], ids=["the class", "a set that has it"])
def test_a_scenarios_own_classes_are_found_in_plugins(plugins):
    state = in_the_mire((), Trap("mire", effect=NESTED))
    assert loads(dumps(state), plugins=plugins) == state
    with pytest.raises(LoadError, match="'local/sink'"):
        loads(dumps(state))


def test_a_save_keeps_its_cards_when_the_set_is_rebalanced():
    state = scenario(Seat(), Seat(), sets=[plugin(Monster("leech", level=2), Item("gone"))])
    again = loads(dumps(state), plugins=[plugin(Monster("leech", level=9), Item("new"))])
    assert dict(again.rulebook.cards) == {
        "bog/leech": Monster("bog/leech", level=2),
        "bog/gone": Item("bog/gone"),
    }


def test_a_loaded_game_can_be_pickled():
    state = loads(dumps(fresh(0)))
    assert pickle.loads(pickle.dumps(state)) == state


def test_an_older_format_is_raised_a_version_at_a_time(monkeypatch):
    def to_three(parts):
        return {"rulebook": parts["rulebook"], "game": parts["state"]}

    def to_four(parts):
        return {"rulebook": parts["rulebook"], "state": {**parts["game"], "turns": 40}}

    state = after_the_first_looter()
    old = dumps(state)
    monkeypatch.setattr(envelope, "VERSION", 4)
    monkeypatch.setattr(envelope, "MIGRATIONS", {2: to_three, 3: to_four})
    assert loads(old) == evolve(state, turns=40)
    assert json.loads(dumps(state))["version"] == 4
    assert loads(dumps(state)) == state


def test_every_older_format_has_its_migration():
    assert sorted(envelope.MIGRATIONS) == list(range(1, envelope.VERSION))


def test_a_sets_own_values_are_raised_a_version_at_a_time_wherever_they_lie():
    def migrate(data, version):
        assert data["type"] == "bog/sink"
        return {**data, "count": data["count"] * 10 + version}

    later = plugin(set=SetInfo("bog", 3), types=[Sink], migrate=migrate)
    state = loads(dumps(in_the_mire()), plugins=[later])
    raised = VictimChooses(Do(May(Sink(112)), LoseLevels(1)), Do(May(GainLevels(1)), Sink(112)))
    assert state.rulebook.cards["bog/mire"].effect == raised
    assert raised in [task.effect for task in state.pending]
    assert state.rulebook.sets == (SetInfo("bog", 3),)
    assert loads(dumps(state), plugins=[later]) == state


def test_a_later_set_with_no_migration_has_its_values_read_as_they_are():
    state = loads(dumps(in_the_mire()), plugins=[plugin(set=SetInfo("bog", 2), types=[Sink])])
    assert state.rulebook.cards["bog/mire"].effect == NESTED


@pytest.mark.parametrize(
    ("migrate", "said"),
    [
        (lambda data, version: data["depth"], "Set 'bog': munchkin_migrate raised KeyError"),
        (lambda data, version: None, "munchkin_migrate returned None"),
        (lambda data, version: {**data, "depth": 1}, "unknown key 'depth'"),
    ],
)
def test_a_faulty_migration_is_a_load_error(migrate, said):
    later = plugin(set=SetInfo("bog", 2), types=[Sink], migrate=migrate)
    with pytest.raises(LoadError, match=said):
        loads(dumps(in_the_mire()), plugins=[later])


def test_a_save_from_a_newer_set_is_refused():
    state = scenario(Seat(), Seat(), sets=[plugin(set=SetInfo("bog", 2))])
    with pytest.raises(LoadError, match=r"version 2 of the set 'bog'.*Upgrade the set"):
        loads(dumps(state), plugins=[plugin()])


@frozen
class Rain:
    inches: int


@frozen
class Wind:
    quarter: Literal["east", "west"]


@frozen
class Weather(Data):
    _days: tuple[Rain | Wind | None, ...]


def test_a_sets_data_may_have_private_fields_and_plain_classes_of_its_own():
    bog, weather = plugin(types=[Weather]), Weather((Wind("east"), Rain(2), None))
    state = evolve(scenario(Seat(), Seat(), sets=[bog]), data=(weather,))
    assert loads(dumps(state), plugins=[bog]).data == (weather,)


@frozen
class Note(Data):
    count: int = 0


@frozen
class Loose(Data):
    anything: object = None


@frozen
class Typed(Data):
    type: str = ""


@pytest.mark.parametrize(
    ("data", "types", "said"),
    [
        (Note(), [], "Note has no tag in this game; return it from its set's munchkin_types"),
        (Note("3"), [Note], "bog/note cannot be saved: Note.count must be int, not '3'"),
        (Note(2**60), [Note], "cannot be saved; use text, whole numbers up to"),
        (Loose(1.5), [Loose], "1.5 cannot be saved"),
        (Typed(), [Typed], "rename its field 'type'"),
    ],
)
def test_what_could_not_be_read_back_is_not_written(data, types, said):
    state = scenario(Seat(), Seat(), sets=[plugin(types=types)])
    with pytest.raises(PluginError, match=said):
        dumps(evolve(state, data=(data,)))


def test_a_game_past_the_limits_is_not_written(monkeypatch):
    effect = LoseLevels(1)
    for _ in range(50):
        effect = Do(effect, LoseLevels(1))
    with pytest.raises(MunchkinError, match=r"cannot be written.*100 levels"):
        dumps(scenario(Seat(), Seat(), doors=[Trap("deep", effect=effect)]))
    monkeypatch.setitem(envelope.LARGEST, envelope.SAVE, 1000)
    with pytest.raises(MunchkinError, match=r"cannot be written.*1,000 characters"):
        dumps(fresh(0))


def test_only_a_state_is_saved():
    with pytest.raises(TypeError, match="dumps takes a GameState, not <View"):
        dumps(view(fresh(0), 0))


def test_the_checksum_is_the_one_that_the_format_describes():
    text = dumps(played(scenario(Seat(), Seat()), KickDoor(0)))
    assert json.loads(resealed(json.loads(text))) == json.loads(text)
