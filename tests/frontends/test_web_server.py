"""The web example's server, over real connections."""

import json
import re
import sqlite3

import pytest
from websockets import ConnectionClosed

from examples.web_table.app import LARGEST_MESSAGE, create_app
from examples.web_table.store import Store
from munchkin_core.cards import Item, Monster, OneShot
from munchkin_core.testing import Seat, scenario
from tests.example_plugins import locations
from tests.frontends import serving as web
from tests.frontends.serving import PATIENCE, act, ask, picture, reply, seen, serving

SETS = {"wild_west": "wild_west", "locations": locations}
ORDER = {"seats": [{"name": "Ann"}, {"name": "Bo", "bot": True}], "sets": ["wild_west"]}
KICK, PASS = {"type": "kick_door"}, {"type": "pass"}
STATE = scenario(
    Seat(hand=[Item("axe", bonus=1)]),
    Seat(hand=[OneShot("flask", bonus=3)]),
    Seat(),
    doors=[Monster("ogre", level=10), Monster("troll", level=2)],
)


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return tmp_path_factory.mktemp("web") / "tables.sqlite"


@pytest.fixture(scope="module")
def client(database):
    with serving(create_app(database, SETS, pause=0)) as client:
        yield client


@pytest.fixture
def lay(database):
    def lay(state=STATE, people=(0, 1, 2), timeout=0):
        return web.lay(database, state, people, timeout)

    return lay


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        reply(socket)
    return closed.value.rcvd.code


def stored(database):
    return web.stored(database, [locations])


def test_each_person_gets_a_long_link_of_their_own_and_a_bot_none(client):
    made = [client.post("/tables", json=ORDER).json() for _ in range(2)]
    links = {link for table in made for link in (table["watch"], table["seats"][0]["link"])}
    assert [seat["name"] for seat in made[0]["seats"]] == ["Ann"]
    assert len(links) == 4
    for link in links:
        assert re.fullmatch(r"/t/[\w-]{24}", link)
        assert client.get(link).status_code == 200


def test_an_unknown_link_opens_nothing(client):
    assert client.get("/t/guess").status_code == 404
    with client.sit("/t/guess") as socket:
        assert close_code(socket) == 4404


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seats": [{"name": "Ann"}]}, "seats 2 to 6"),
        ({"seats": [{"name": "Ann"}, {"name": "Ann"}]}, "Two players"),
        ({"seats": [{"name": "Ann"}, {"name": "B\x1bo"}]}, "control characters"),
        ({"seats": [{"name": "Ann"}, {"name": "o" * 31}]}, "seats.1.name"),
        ({"sets": ["super_munchkin"]}, "sets on offer"),
        ({"sets": []}, "at least one set"),
        ({"winning_level": "5"}, "winning_level"),
        ({"timeout": -1}, "timeout"),
        ({"seed": 1}, "seed"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause(client, change, cause):
    response = client.post("/tables", json=ORDER | change)
    assert response.status_code == 422
    assert cause in response.json()["detail"]


@pytest.mark.parametrize(
    "change",
    [
        {"seats": []},
        {"seats": [{"name": "Аня"}]},
        {"seats": [{"name": "Аня"}, {"name": "Аня"}]},
        {"seats": [{"name": "Аня"}, {"name": ""}]},
        {"seats": [{"name": "Аня"}, {"name": "Я" * 31}]},
        {"seats": [{"name": f"Я{n}"} for n in range(7)]},
        {"sets": []},
        {"sets": ["gone"]},
        {"sets": ["wild_west", "wild_west"]},
        {"winning_level": 2.5},
        {"timeout": -1},
        {"seed": 1},
    ],
    ids=lambda change: str(change)[:50],
)
def test_the_lobby_is_refused_in_its_own_language(client, change):
    detail = client.post("/tables?lang=ru", json=ORDER | change).json()["detail"]
    assert re.fullmatch(r"[А-яё\d .,:;«»'—]+", detail.replace("Locations", ""))


@pytest.mark.parametrize(
    ("body", "kind", "status"),
    [
        (b"{", "application/json", 422),
        (b"[" * 5000, "application/json", 422),
        (b" " * (LARGEST_MESSAGE + 1), "application/json", 413),
        (json.dumps(ORDER), "text/plain", 415),
    ],
    ids=["cut", "deep", "large", "not json"],
)
def test_a_bad_body_is_refused(client, body, kind, status):
    response = client.post("/tables", content=body, headers={"content-type": kind})
    assert response.status_code == status


@pytest.mark.parametrize("query", ["", "?v=2"])
def test_nobody_is_sent_a_hidden_card_or_anothers_link(client, lay, query):
    links = lay()
    for seat, own in {0: {"axe"}, 1: {"flask"}, 2: set(), None: set()}.items():
        with client.sit(links[seat] + query) as socket:
            text = socket.recv(PATIENCE)
        assert set(re.findall(r'"(axe|flask|ogre|troll)"', text.lower())) == own
        assert not [other for other in (0, 1, 2) if links[other] in text]


def test_nobody_acts_for_another_seat(client, lay, database):
    links = lay()
    for seat in (1, None):
        with client.sit(links[seat]) as socket:
            for action in (KICK, KICK | {"seat": 0}, {"type": "leave", "seat": 0}):
                assert act(socket, action, 0)["type"] == "refused"
    assert stored(database).actions == ()


def test_an_acknowledged_action_is_in_the_database(client, lay, database):
    with client.sit(lay()[0]) as socket:
        assert act(socket, KICK, 0) == {"type": "ack", "revision": 1}
        assert stored(database).state.combat.monsters == ("ogre",)


def test_an_action_that_cannot_be_stored_does_not_happen(client, lay, monkeypatch):
    def full(*args):
        raise sqlite3.OperationalError("database or disk is full")

    with client.sit(lay()[0]) as socket:
        picture(socket)
        with monkeypatch.context() as patch:
            patch.setattr(Store, "append", full)
            assert act(socket, KICK, 0)["code"] == "not_stored"
        assert act(socket, KICK, 0) == {"type": "ack", "revision": 1}


def test_a_pass_sent_before_a_rivals_card_landed_is_stale(client, lay):
    links = lay()
    with client.sit(links[0]) as ann, client.sit(links[1]) as bo:
        act(ann, KICK, 0)
        now = act(bo, {"type": "play", "card": "flask", "target": "monsters"}, 1)["revision"]
        assert act(ann, PASS, 1)["code"] == "stale"
        assert act(ann, PASS, now)["type"] == "ack"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "null",
        "[" * 5000,
        '{"action": {"type": "kick_door"}}',
        '{"action": {"type": "kick_door"}, "revision": null}',
        '{"action": {"type": "kick_door"}, "revision": false}',
        '{"action": {"type": "kick_door", "x": 1}, "revision": 0}',
        '{"action": {"type": "play", "card": "\\ud800"}, "revision": 0}',
        '{"auto_pass": "no"}',
        '{"key": "0.0.0"}',
        '{"swap": "axe", "revision": 0}',
        '{"passing": "always"}',
        '{"preview": {"type": "sell", "cards": ["flask"]}}',
    ],
    ids=lambda text: text[:60],
)
def test_a_bad_message_is_refused_and_play_goes_on(client, lay, text):
    with client.sit(lay()[0]) as socket:
        socket.send(text)
        assert reply(socket)["type"] == "refused"
        assert act(socket, KICK, 0)["type"] == "ack"


def test_a_message_past_the_limit_closes_the_connection(client, lay):
    with client.sit(lay()[0]) as socket:
        socket.send(" " * (LARGEST_MESSAGE + 1))
        assert close_code(socket) == 1009


def test_only_a_player_with_nothing_to_play_passes_automatically(client, lay):
    with client.sit(lay()[0]) as ann:
        act(ann, KICK, 0)
        assert seen(ann, lambda view: view["passed"])["view"]["passed"] == [2]


def test_automatic_passing_stays_off_after_reconnecting(client, lay):
    links = lay(people=(0, 1))
    with client.sit(links[1]) as bo:
        bo.send(json.dumps({"auto_pass": False}))
        assert reply(bo)["type"] == "ack"
    with client.sit(links[1]) as bo:
        assert seen(bo)["auto_pass"] is False


def test_a_timeout_plays_the_default(client, lay):
    with client.sit(lay(timeout=0.01)[0]) as ann:
        log = seen(ann, lambda view: view["combat"])["log"]
    kick = [event for event, _ in log].index("DoorKicked")
    assert log[kick - 1] == ["TimedOut", "Ann ran out of time, so the move was made automatically."]


def test_the_clock_stands_still_until_a_player_is_there(client, lay):
    links = lay(timeout=600)
    with client.sit(links[None]) as spectator:
        assert seen(spectator)["seconds_left"] is None
        with client.sit(links[1]):
            assert picture(spectator, lambda one: one["online"])["seconds_left"] is None
            with client.sit(links[0]):
                assert picture(spectator, lambda one: 0 in one["online"])["seconds_left"] > 0
            assert picture(spectator, lambda one: one["online"] == [1])["seconds_left"] > 0
        assert picture(spectator, lambda one: not one["online"])["seconds_left"] is None


def test_a_spectator_watches_bots_finish_and_the_game_is_stored(client, database):
    seats = [{"name": name, "bot": True} for name in ("Ann", "Bo", "Cy")]
    made = client.post("/tables", json={"seats": seats, "sets": [*SETS], "winning_level": 3}).json()
    with client.sit(made["watch"]) as spectator:
        view = seen(spectator, lambda view: view["is_over"])["view"]
    assert stored(database).replay().winners == tuple(view["winners"])


def test_a_game_whose_set_is_gone_is_reported(client, lay, database):
    links = lay(scenario(Seat(), Seat(), Seat(), sets=[locations]))
    with sqlite3.connect(database) as db:
        db.execute("UPDATE games SET record = replace(record, 'locations', 'vanished')")
    db.close()
    with client.sit(links[0]) as ann:
        assert close_code(ann) == 4500


def test_each_connection_has_its_own_language(client, lay):
    link = lay()[0]
    with client.sit(f"{link}?lang=ru") as ru, client.sit(link) as en:
        assert seen(en)["labels"][0] == "Kick the door"
        assert re.fullmatch("[А-яё ]+", seen(ru)["labels"][0])
        assert re.match("[А-я]", act(ru, PASS, 0)["message"])


def test_the_log_names_only_the_cards_that_a_seat_saw(client, lay):
    state = scenario(Seat(), Seat(), doors=[Item("gift", pile="doors"), Monster("troll")])
    links = lay(state, people=(0, 1))
    with client.sit(links[0]) as ann:
        act(ann, KICK, 0)
        act(ann, {"type": "loot_room"}, 1)
    for seat in (0, 1, None):
        with client.sit(f"{links[seat]}?v=2") as socket:
            text = socket.recv(PATIENCE).lower()
        assert ("gift" in text, "troll" in text) == (True, seat == 0)


def test_nobody_is_shown_a_pass_that_their_orders_make_while_a_bot_pauses(tmp_path):
    link = web.lay(database := tmp_path / "db", STATE, people=(0, 2))
    app = create_app(database, SETS, pause=3600)
    with serving(app) as client, client.sit(link[0]) as ann, client.sit(f"{link[2]}?v=2") as cy:
        act(ann, KICK, 0)
        first = seen(cy, lambda view: view["combat"])
    assert (first["is_asked"], first["choices"]) == (False, [])
    assert first["view"]["prompt"]["seats"] == [0, 1]


def test_a_late_order_to_sit_out_is_stale(client, lay):
    links = lay()
    with client.sit(links[0]) as ann, client.sit(links[1]) as bo:
        act(ann, KICK, 0)
        assert ask(bo, sit_out=True, revision=0)["code"] == "stale"


def test_a_rematch_is_laid_once_and_each_link_leads_to_its_own_seat(client, database):
    links = web.lay(database, scenario(Seat(), Seat()), sets=["wild_west"])
    with client.sit(f"{links[0]}?v=2") as ann, client.sit(links[1]) as bo:
        ask(ann, ask="rematch")
        assert stored(database).state.turns  # still the first game, which is not over
        act(bo, {"type": "leave"}, 0)
        ask(ann, ask="rematch")
        first = picture(ann, lambda one: one["rematch"])["rematch"]
        ask(bo, ask="rematch")
    for seat, link in links.items():
        with client.sit(f"{link}?v=2") as socket:
            rematch = picture(socket)["rematch"]
        with client.sit(rematch) as socket:
            view = picture(socket)["view"]
        assert (view["seat"], view["is_over"], rematch == first) == (seat, False, seat == 0)
