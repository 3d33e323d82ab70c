"""Writes the schemas, and real messages of many shapes as JSON and as typed constants.

Run as ``python -m tests.typescript.samples FOLDER``.
"""

import contextlib
import io
import json
import sys
from pathlib import Path

from munchkin_core import to_data, view
from munchkin_core.apps import cli
from munchkin_core.host import present
from tests.example_plugins import MECHANICS, locations
from tests.storage.games import decisions, fresh

SETS = ["fantasy", "wild_west", "super_munchkin"]
PLUGINS = [locations, next(one for one in MECHANICS if one.__name__ == "dungeons")]
NAMES = ["action", "event", "view", "screen"]

NEEDED = {
    "a spectator": lambda screen: screen["view"]["seat"] is None,
    "a first turn": lambda screen: screen["view"]["revision"] == 0,
    "a finished game": lambda screen: screen["view"]["is_over"],
    "a boost": lambda screen: (screen["view"]["combat"] or {}).get("boosts"),
    "a run": lambda screen: (screen["view"]["combat"] or {}).get("runs"),
    "an offer": lambda screen: (screen["view"]["prompt"] or {}).get("offer"),
    "a pile": lambda screen: screen["view"]["piles"],
    "a set's data": lambda screen: screen["view"]["data"],
    "a lasting rule": lambda screen: any(p["lasting"] for p in screen["view"]["players"]),
    "a sale": lambda screen: screen["sale"],
    "a trade": lambda screen: screen["trade"],
    "a request for help": lambda screen: screen["help"],
}
NEEDED_TAGS = {"locations/travel", "locations/arrived", "won"}


def games():
    """Yield each set alone, and then all of them with the plugins and half of their own cards."""
    for seed, name in enumerate(SETS):
        yield seed, fresh(seed, [name], 3, winning_level=5)
    left_out = [card.id for card in fresh(0, SETS).rulebook.contents.cards[::2]]
    for seed in (0, 1):
        yield seed, fresh(seed, [*SETS, *PLUGINS], 4, winning_level=4, left_out=left_out)


def shape(state):
    """Return what tells one kind of moment from another."""
    if state.pending:
        return type(state.pending[-1].effect)
    boosted = bool(state.combat and state.combat.boosts)
    lasting = any(player.lasting for player in state.players)
    return state.is_over, state.phase, boosted, lasting, bool(state.data)


def samples():
    """Return one message of each shape, under the name of its schema."""
    found = {name: {} for name in NAMES}
    for seed, start in games():
        for state, action in decisions(start, seed, 1000):
            if (moment := shape(state)) not in found["screen"]:
                seen = view(state, action.seat if action else None)
                found["screen"][moment] = to_data(present(seen))
                if len(found["screen"]) % 3 == 0:
                    found["view"][moment] = to_data(view(state, None))
            for name, values in (("action", filter(None, [action])), ("event", state.events)):
                for data in map(to_data, values):
                    found[name][data["type"], *map(type, data.values())] = data
    return {name: list(shapes.values()) for name, shapes in found.items()}


def missing(found):
    """Return what the samples must show and do not."""
    tags = {data["type"] for data in found["action"] + found["event"]}
    unseen = [name for name, shows in NEEDED.items() if not any(map(shows, found["screen"]))]
    return [*unseen, *sorted(NEEDED_TAGS - tags)]


def constants(found):
    for name, messages in found.items():
        yield f'import type {{ {name.title()} }} from "./{name}";'
        for number, data in enumerate(messages):
            yield f"export const {name}{number}: {name.title()} = {json.dumps(data)};"


def main(folder):
    found = samples()
    if lacking := missing(found):
        sys.exit(f"The games no longer reach {', '.join(lacking)}. Try other seeds.")
    (folder / "schemas").mkdir(exist_ok=True)
    with contextlib.redirect_stdout(io.StringIO()) as out:
        cli.main(["schema", "--sets", *SETS, *(plugin.__file__ for plugin in PLUGINS)])
    schemas = json.loads(out.getvalue())
    for name in NAMES:
        (folder / "schemas" / f"{name}.json").write_text(json.dumps(schemas[name]))
    (folder / "samples.json").write_text(json.dumps(found))
    (folder / "samples.ts").write_text("\n".join(constants(found)))
    print(", ".join(f"{len(messages)} {name}s" for name, messages in found.items()))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
