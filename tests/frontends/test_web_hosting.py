"""The web table as its operator meets it: the command, costs, limits, files and bad networks."""

import asyncio
import json
import os
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from examples.web_table import connection, lobby, network, throttle
from examples.web_table.app import create_app
from examples.web_table.picture import picture as draw
from examples.web_table.store import Store
from examples.web_table.table import Table
from munchkin_core import default_action, waiting_on
from munchkin_core.actions import KickDoor
from munchkin_core.cards import Monster, OneShot
from munchkin_core.testing import Seat, scenario
from tests.example_plugins import EXAMPLES
from tests.frontends.proxy import Proxy
from tests.frontends.serving import Client, act, ask, lay, picture, seen, serving, stored

STATE = scenario(Seat(hand=[OneShot("dart", bonus=1)]), Seat(), doors=[Monster("ogre", level=10)])
ORDER = {"seats": [{"name": "Ann"}, {"name": "Bo"}], "sets": ["wild_west"]}


@pytest.fixture
def database(tmp_path):
    return tmp_path / "tables.sqlite"


def served(database):
    return serving(create_app(database, {"wild_west": "wild_west"}, pause=0))


@contextmanager
def command(database, port):
    """Run the server as its own process, and kill it without warning at the end."""
    flags = ["--host", "127.0.0.1", "--port", str(port), "--db", database, "--pause", "0"]
    words = [sys.executable, "-m", "examples.web_table", *flags, "--sets", "wild_west"]
    with subprocess.Popen(words, cwd=EXAMPLES.parent, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert f"http://127.0.0.1:{port}" in process.stdout.readline()
            with Client(port) as client:
                yield client
        finally:
            process.kill()


def test_a_server_that_is_killed_has_lost_no_acknowledged_action(database):
    links = lay(database, STATE)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with command(database, port) as client, client.sit(links[0]) as ann:
        assert act(ann, {"type": "kick_door"}, 0)["type"] == "ack"
    assert stored(database).actions[0] == KickDoor(0)
    with served(database) as client, client.sit(links[0]) as ann:
        assert seen(ann)["view"]["combat"]["monsters"] == ["ogre"]


def test_a_move_costs_no_more_late_in_a_long_game(database):
    lay(database, scenario(Seat(), Seat()))  # with no cards, every turn is the same
    store, known = Store(database, []), set()

    def play(table, count):
        for _ in range(count):
            state = table.record.state
            table.act(default_action(state, waiting_on(state)[0]))

    def cost(table):
        """Return the function calls, the bytes of SQL and the bytes sent, for twelve moves."""
        calls, sql, sent, profiler = [], [], 0, sys.getprofile()
        store.db.set_trace_callback(sql.append)
        sys.setprofile(lambda *event: calls.append(None))
        for _ in range(12):
            play(table, 1)
            sent += len(json.dumps(draw(table, 0, "en", known)))
        sys.setprofile(profiler)
        return len(calls), len("".join(sql)), sent

    async def costs():
        table = Table(store, 1, pause=0)
        play(table, 96)
        draw(table, 0, "en", known)
        early = cost(table)
        play(table, 600)
        table.driver.cancel()
        return early, cost(table)

    with closing(store.db):
        store.db.execute("PRAGMA synchronous = OFF")
        early, late = asyncio.run(costs())
    for before, after in zip(early, late, strict=True):
        assert 0 < after < 1.1 * before


def test_a_face_is_sent_once_on_a_connection(database):
    with served(database) as client, client.sit(f"{lay(database, STATE)[0]}?v=2") as ann:
        assert picture(ann)["faces"].keys() == {"dart"}
        act(ann, {"type": "kick_door"}, 0)
        assert picture(ann)["faces"].keys() == {"ogre"}


def test_messages_past_a_connections_burst_have_to_wait(database, monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(throttle, "monotonic", lambda: sum(waits))
    monkeypatch.setattr(connection, "sleep", sleep)
    monkeypatch.setattr(connection, "SECONDS_PER_MESSAGE", 1)
    links = lay(database, STATE)
    with served(database) as client, client.sit(links[0]) as ann, client.sit(links[1]) as bo:
        for _ in range(connection.MESSAGES_AT_ONCE + 3):
            assert ask(ann, ask="pong") == {"type": "pong"}
        ask(bo, ask="pong")
    assert waits == [1, 1, 1]


def test_each_address_behind_a_proxy_may_lay_only_so_many_tables(database, monkeypatch):
    now = [0]
    monkeypatch.setattr(throttle, "monotonic", lambda: now[0])
    monkeypatch.setattr(lobby, "TABLES_AT_ONCE", 2)

    def post(addresses):
        return client.post("/tables?lang=ru", json=ORDER, headers={"X-Forwarded-For": addresses})

    with served(database) as client:
        assert [post("192.0.2.1").status_code for _ in range(3)] == [200, 200, 429]
        refusal = post("192.0.2.9, 192.0.2.1")  # only the last is the proxy's own word
        assert refusal.json()["detail"].startswith("Слишком много столов")
        assert post("192.0.2.2").status_code == 200
        now[0] += int(refusal.headers["Retry-After"])
        assert post("192.0.2.1").status_code == 200


def test_connections_send_small_messages_at_once():
    with network.listen("127.0.0.1", 0) as listener, socket.socket() as client:
        client.connect(listener.getsockname())
        with listener.accept()[0] as accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.skipif(os.name != "posix", reason="it reads POSIX permissions")
@pytest.mark.parametrize("exists", [False, True])
def test_only_the_owner_can_read_the_database(database, exists):
    with closing(sqlite3.connect(database if exists else ":memory:")) as earlier:
        earlier.executescript("PRAGMA journal_mode = WAL; CREATE TABLE other (x)")
        for file in database.parent.iterdir():
            file.chmod(0o644)
        with closing(Store(database, []).db):
            modes = [file.stat().st_mode & 0o777 for file in database.parent.iterdir()]
    assert modes == [0o600] * 3


def test_the_printed_addresses_are_ones_that_others_can_open(monkeypatch):
    assert not {"127.0.0.1", "0.0.0.0"} & {*network.interface_addresses(ipv6=False)}
    assert "::1" not in network.interface_addresses(ipv6=True)
    monkeypatch.setattr(socket, "gethostname", lambda: "attic")
    monkeypatch.setattr(
        network, "interface_addresses", lambda ipv6: ["2001:db8::5" if ipv6 else "192.0.2.5"]
    )
    assert network.urls("0.0.0.0", 80) == ["http://192.0.2.5:80", "http://attic:80"]
    assert network.urls("::", 80) == ["http://[2001:db8::5]:80", "http://attic:80"]
    assert network.urls("127.0.0.1", 80) == ["http://127.0.0.1:80"]


def test_a_connection_that_hangs_delays_nobody_and_stops_counting_as_online(database, monkeypatch):
    links, servers = lay(database, STATE), []
    server_for = network.server_for

    def remember(app):
        servers.append(server := server_for(app))
        return server

    monkeypatch.setattr("tests.frontends.serving.server_for", remember)
    with served(database) as client, client.sit(links[0]) as ann:
        config = servers[0].config
        assert config.ws_ping_interval and config.ws_ping_timeout
        config.ws_ping_interval = config.ws_ping_timeout = 0.5  # for the connections from now on
        proxy = Proxy(client.base_url.port)
        with Client(proxy.port) as phone, proxy:
            bo = phone.sit(links[1]).__enter__()
            picture(ann, lambda one: one["online"] == [0, 1])
            proxy.hang()
            picture(ann, lambda one: one["online"] == [0])
            assert act(ann, {"type": "kick_door"}, 0)["type"] == "ack"
        bo.close()


def test_a_client_that_takes_in_nothing_is_dropped(monkeypatch):
    class Stuck:
        async def receive(self, *message):
            await asyncio.Event().wait()

        send_json = receive

    async def serve():
        (changed := asyncio.Event()).set()
        await asyncio.wait_for(connection.talk(Stuck(), changed, dict, dict), 60)
        return changed.is_set()

    monkeypatch.setattr(connection, "SEND_SECONDS", 0.01)
    assert asyncio.run(serve()) is False  # it took the picture, and then gave up
