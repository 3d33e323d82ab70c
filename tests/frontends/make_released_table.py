"""Write the fixture of a table that the web example of release 0.1.0 has stored.

Run it with that release's code. It lays a table through the routes and plays into the middle of a
turn. It writes the database as SQL, with the last picture that each link was sent::

    mkdir release && git archive e3bf463 | tar -x -C release
    PYTHONPATH=release/src:release python tests/frontends/make_released_table.py
"""

import json
import lzma
import sqlite3
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from examples.web_table import app
from munchkin_core import bots, new_game, to_data, view, waiting_on
from tests.frontends.serving import PATIENCE, serving

ORDER = {"seats": [{"name": "Ann"}, {"name": "Bo"}, {"name": "Cy", "bot": True}], "timeout": 600}


def ask(client, link, message=None):
    with client.sit(link) as socket:
        reply = json.loads(socket.recv(PATIENCE))
        if message:
            socket.send(json.dumps(message))
            while (reply := json.loads(socket.recv(PATIENCE)))["type"] == "picture":
                pass
            assert reply["type"] == "ack"
    return reply


def main(database):
    app.new_game = partial(new_game, seed=5)
    with serving(app.create_app(database, {"wild_west": "wild_west"}, pause=3600)) as client:
        made = client.post("/tables", json=ORDER | {"sets": ["wild_west"]}).json()
        links = [*(seat["link"] for seat in made["seats"]), made["watch"]]
        ask(client, links[1], {"auto_pass": False})
        store, bot = app.Store(database, []), bots.heuristic(1)
        while True:
            record = store.load(1)[0]
            state, seat = record.state, waiting_on(record.state)[0]
            (rows,) = store.db.execute("SELECT count(*) FROM actions").fetchone()
            if state.turns > 6 and rows > 3 and state.combat and seat == state.turn == 0:
                break
            action = bot(view(state, seat))
            if seat == 2:
                store.append(1, action, record.apply(action))
            else:
                ask(client, links[seat], {"action": to_data(action), "revision": state.revision})
        pictures = {link: ask(client, link) for link in links}
    with closing(sqlite3.connect(database)) as db:
        fixture = {"sql": "\n".join(db.iterdump()), "pictures": pictures}
    target = Path(__file__).with_name("released_table.json.xz")
    target.write_bytes(lzma.compress(json.dumps(fixture).encode()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "tables.sqlite")
