"""Files that earlier code wrote still open, mean the same, and can be played to the end.

Never freeze a folder anew to make these pass: write a migration. If a rule has been corrected on
purpose, mend facts.toml by hand; a record's ``replays`` is the actions that still go as recorded.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from examples.web_table.store import Store
from munchkin_core import (
    apply,
    cards,
    default_action,
    describe,
    dumps,
    effects,
    legal_actions,
    load_set,
    loads,
    new_game,
    view,
    waiting_on,
)
from munchkin_core.actions import Decline, OfferTrade, Unequip
from munchkin_core.extend import Effect, Question
from munchkin_core.model.pieces import walk
from munchkin_core.records import ReplayError, dumps_piece, loads_pieces, loads_record
from munchkin_core.testing import check_invariants
from tests.compatibility import api, archive

MOST_ACTIONS = 20_000
FREEZE = "add a folder with tests/compatibility/freeze.py"
UNRELEASED = set(Path(__file__).with_name("unreleased.txt").read_text(encoding="utf-8").split())
UNRELEASED_PROMPTS = set()
"""The tags and prompt kinds that no release has had yet. The next frozen folder must empty both."""


def each(kind):
    found = [(folder, name) for folder in archive.folders() for name in archive.facts(folder)[kind]]
    ids = [f"{folder.name}/{name}" for folder, name in found]
    return pytest.mark.parametrize(("folder", "name"), found, ids=ids)


def play_to_the_end(state):
    """Play at random, less the moves that only drag a game out, and check the first few states."""
    luck = Random(0)
    for count in range(MOST_ACTIONS):
        if count < 20 or state.is_over:
            check_invariants(state)
        if state.is_over:
            return state
        seat = waiting_on(state)[0]
        moves = [
            a for a in legal_actions(state, seat) if type(a) not in (OfferTrade, Unequip, Decline)
        ]
        state = apply(state, luck.choice(moves) if moves else default_action(state, seat))
    pytest.fail(f"nobody has won after {MOST_ACTIONS} actions")


@each("saves")
def test_a_save_opens_as_it_was_and_plays_on(folder, name):
    plugins = archive.plugins(folder)
    state = loads(archive.games(folder)[f"saves/{name}.json"], plugins=plugins)
    assert archive.state_facts(state) == archive.facts(folder)["saves"][name]
    assert loads(dumps(state), plugins=plugins) == state
    assert play_to_the_end(state).winners


@each("records")
def test_a_record_opens_tells_its_log_replays_and_plays_on(folder, name):
    text = archive.games(folder)[f"records/{name}.json"]
    record = loads_record(text, plugins=archive.plugins(folder))
    try:
        record.replay()
        replays = len(record.actions)
    except ReplayError as error:
        replays = error.step
    facts = {"replays": replays, **archive.record_facts(record)}
    assert facts == archive.facts(folder)["records"][name]
    seen = view(record.state, 0)
    assert all(describe(seen, event) for event in set(record.log(0)))
    assert play_to_the_end(record.state).winners


@each("pieces")
def test_a_game_in_pieces_opens_as_it_was(folder, name):
    lines = archive.games(folder)[f"pieces/{name}.jsonl"].splitlines()
    record = loads_pieces(lines, plugins=archive.plugins(folder))
    assert archive.record_facts(record) == archive.facts(folder)["pieces"][name]


@each("tables")
def test_a_database_of_the_web_table_opens_as_it_was(folder, name, tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "tables.sqlite")) as db:
        db.executescript(archive.games(folder)[f"tables/{name}.sql"].decode())
    store = Store(path, archive.plugins(folder))
    with closing(store.db):
        assert archive.table_facts(store) == archive.facts(folder)["tables"][name]


def test_an_old_save_or_record_can_be_the_first_piece_of_a_game():
    for folder in archive.folders():
        games, plugins = archive.games(folder), archive.plugins(folder)
        for kind in ("saves", "records"):
            pieces = [min((t for name, t in games.items() if name.startswith(kind)), key=len)]
            for _ in range(2):
                record = stored = loads_pieces(pieces, plugins=plugins)
                for seat in waiting_on(stored.state)[:1]:
                    record = stored.apply(default_action(stored.state, seat))
                pieces.append(dumps_piece(record, since=stored))
            assert loads_pieces(pieces, plugins=plugins) == record
            assert json.loads(pieces[-1])["format"] == "munchkin-change"


@each("sets")
def test_a_set_file_gives_the_same_cards_and_plays(folder, name):
    assert archive.set_facts(folder / name) == archive.facts(folder)["sets"][name]
    state = new_game(["Ann", "Bo", "Cy"], sets=["wild_west", load_set(folder / name)], seed=1)
    assert play_to_the_end(state).winners


def test_every_file_has_its_facts():
    assert archive.folders()
    for folder in archive.folders():
        facts = archive.facts(folder)
        kinds = archive.SUFFIXES.items()
        noted = {f"{kind}/{name}.{suffix}" for kind, suffix in kinds for name in facts[kind]}
        assert noted == set(archive.games(folder))
        assert {*facts["sets"], "facts.toml"} == {path.name for path in folder.glob("*.toml")}


def test_every_question_is_asked_in_some_save():
    saves = [
        save for folder in archive.folders() for save in archive.facts(folder)["saves"].values()
    ]
    assert api.prompt_kinds() - {save.get("asks") for save in saves} == UNRELEASED_PROMPTS, FREEZE
    asked = {save["pending"][-1] for save in saves if "pending" in save}
    questions = {tag for cls, tag in api.tags().items() if issubclass(cls, Question)}
    assert questions - asked - UNRELEASED == {"rival_chooses"}, FREEZE  # it never asks by itself


def test_every_word_of_the_vocabulary_is_in_some_set_file():
    files = [load_set(folder / "vocabulary.toml") for folder in archive.folders()]
    used = {type(piece) for file in files for piece in walk((file.cards, file.rules))}
    public = {getattr(module, name) for module in (cards, effects) for name in module.__all__}
    assert {cls.tag for cls in (public & api.tags().keys()) - used} <= UNRELEASED, FREEZE


def test_every_tag_of_an_effect_is_in_some_save():
    stored = set()
    for folder in archive.folders():
        for name, text in archive.games(folder).items():
            if name.endswith(".json"):
                json.loads(text, object_hook=lambda part: stored.add(part.get("type")))
    wanted = {tag for cls, tag in api.tags().items() if issubclass(cls, Effect)}
    assert wanted - stored == wanted & UNRELEASED | {"loot_if_let_go"}, FREEZE  # it never waits
