"""The web table keeps its promises to release 0.1.0: its databases open, and its clients work."""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from examples.web_table.app import create_app
from examples.web_table.store import Store
from munchkin_core import LoadError
from munchkin_core.records import loads_record
from tests.frontends.serving import act, picture, serving, stored

FIXTURE = Path(__file__).with_name("released_table.json.xz")  # from make_released_table.py
RELEASED = json.loads(lzma.decompress(FIXTURE.read_bytes()))
ANN, BO, WATCH = RELEASED["pictures"]
REVISION = RELEASED["pictures"][ANN]["view"]["revision"]


def run(database, sql):
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(sql).fetchall()


def rows(database, tables=("games", "links", "actions")):
    return [run(database, f"SELECT * FROM {table}") for table in tables]


@pytest.fixture
def database(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "tables.sqlite")) as db:
        db.executescript(RELEASED["sql"])
    return path


def served(database):
    return serving(create_app(database, {"wild_west": "wild_west"}, pause=3600))


def numbers(cards):
    wording = {"name": "", "text": "", "flavor": ""}
    return {
        name: {key: key in wording or card[key] for key in card} for name, card in cards.items()
    }


def test_each_link_is_sent_the_picture_that_the_release_sent(database):
    with served(database) as client:
        assert client.get("/sets").json() == ["wild_west"]
        for link, then in RELEASED["pictures"].items():
            with client.sit(link) as socket:
                now = picture(socket)
            assert now.keys() == then.keys()
            assert now["view"].keys() >= then["view"].keys()
            for key in ("revision", "seat", "hand", "legal_actions", "standing", "prompt"):
                assert now["view"][key] == then["view"][key]
            assert now["view"]["doors"]["discard"] == then["view"]["doors"]["discard"]
            for key in ("bots", "online", "auto_pass", "watch"):
                assert now[key] == then[key]
            assert numbers(now["cards"]) == numbers(then["cards"])
            assert len(now["labels"]) == len(then["labels"])
            assert [*map(len, now["lines"])] == [*map(len, then["lines"])]
            assert [event for event, _ in now["log"]] == [event for event, _ in then["log"]]
            assert (now["seconds_left"] is None) == (then["seconds_left"] is None)


def test_the_table_keeps_its_history_and_goes_on_after_a_restart(database):
    before = rows(database)
    earlier = loads_record(before[0][0][1]).actions
    with served(database) as client, client.sit(ANN) as ann:
        assert act(ann, {"type": "pass"}, REVISION) == {"type": "ack", "revision": REVISION + 1}
    store = Store(database, [])
    with closing(store.db):
        record, timeout = store.load(1)
    assert (record.actions[: len(earlier)], timeout) == (earlier, 600)
    assert len(record.actions) == record.state.revision == REVISION + 1
    assert rows(database) == before


def test_a_row_that_is_now_refused_is_kept_and_the_table_opens_before_it(database):
    run(database, """UPDATE actions SET data = '{"type": "end_turn"}' WHERE revision = 112""")
    before = rows(database)
    with served(database) as client, client.sit(ANN) as ann:
        assert picture(ann)["view"]["revision"] == 111
        assert act(ann, {"type": "pass"}, 111)["type"] == "ack"
    assert stored(database).state.revision == 112  # the later rows are not played on top
    assert rows(database) == before


def test_a_migration_that_fails_changes_nothing_and_works_later(database):
    every_table = ("games", "links", "actions", "pieces", "people", "setups")
    store = Store(database, [])
    before = rows(database, every_table)
    with closing(store.db) as db:
        db.execute("CREATE TRIGGER full BEFORE INSERT ON setups BEGIN SELECT RAISE(ABORT, ''); END")
        with pytest.raises(sqlite3.Error):
            store.load(1)
        assert rows(database, every_table) == before
        db.execute("DROP TRIGGER full")
        run(database, "UPDATE games SET record = replace(record, 'wild_west', 'vanished')")
        with pytest.raises(LoadError):
            store.load(1)
        run(database, "UPDATE games SET record = replace(record, 'vanished', 'wild_west')")
        assert rows(database, every_table) == before
        assert store.load(1)[0].state.revision == REVISION
