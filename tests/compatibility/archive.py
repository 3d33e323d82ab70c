"""The frozen files: where they lie, how they are opened, and the facts that are noted of them.

Each folder of ``frozen`` was written once, by ``freeze.py``, and its games and sets never change.
Its ``games.tar.xz`` holds saves, records, games in pieces and databases of the web table, just as
they were written. ``facts.toml`` says what was so of each, and of the set files beside them.
"""

import tarfile
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path

from examples.web_table.passing import name_of
from munchkin_core import card_face, load_set, new_game, view
from munchkin_core.model.pieces import walk
from munchkin_core.storage.game_codecs import codec_for
from tests.example_plugins import MECHANICS, locations

FROZEN = Path(__file__).with_name("frozen")
SUFFIXES = {"saves": "json", "records": "json", "pieces": "jsonl", "tables": "sql"}


def folders():
    return sorted(path.parent for path in FROZEN.glob("*/facts.toml"))


@cache
def facts(folder):
    noted = tomllib.loads((folder / "facts.toml").read_text(encoding="utf-8"))
    return {kind: {} for kind in SUFFIXES} | noted


@cache
def games(folder):
    with tarfile.open(folder / "games.tar.xz") as tar:
        return {file.name: tar.extractfile(file).read() for file in tar}


@cache
def plugins(folder):
    vote = next(module for module in MECHANICS if module.__name__ == "vote")
    return [locations, vote, load_set(folder / "vocabulary.toml")]


@cache
def in_cards(rulebook):
    """Return the tags that every save with a rulebook holds."""
    return {part.tag for part in walk(rulebook.contents.cards)}


def pending(state):
    """Return the tags of what is left to do, the question last."""
    return [codec_for(state.rulebook).tag(type(task.effect)) for task in state.pending]


def state_facts(state):
    found = {
        "sets": [info.name for info in state.rulebook.sets],
        "revision": state.revision,
        "turn": state.turn,
        "levels": [player.level for player in state.players],
        "hands": [len(player.hand) for player in state.players],
        "equipped": [len(player.equipped) for player in state.players],
        "next_cards": [*state.doors.draw[:1], *state.treasures.draw[:1]],
        "shared": list(state.shared),
        "pending": pending(state),
        "winners": list(state.winners),
    }
    if prompt := view(state, None).prompt:
        seen = view(state, prompt.seats[0])
        found |= {"asks": prompt.kind, "awaits": list(prompt.seats)}
        found |= {"options": list(seen.prompt.options)}
        if fight := seen.standing:
            found |= {"fighting": list(seen.combat.seats), "monsters": list(seen.combat.monsters)}
            found |= {"strengths": [fight.players, fight.monsters]}
    return {key: value for key, value in found.items() if value != []}


def record_facts(record):
    log = Counter(event.tag for event in record.log(None))
    return {
        "actions": len(record.actions),
        "log": {"events": log.total(), **{tag: log[tag] for tag in ("killed", "died", "rolled")}},
        **state_facts(record.state),
    }


def table_facts(store):
    """Return the facts of the first game in a web table's store."""
    record, timeout = store.load(1)
    people = store.people(1).items()
    return {
        "timeout": timeout,
        "links": {str(seat): token for seat, token in store.tokens(1).items()},
        "orders": [name_of(person.orders) for _, person in people],
        "joined": [seat for seat, person in people if person.joined],
        "timeouts": [list(row) for row in store.timeouts(1).items()],
        "chosen_sets": store.setup(1)[0],
        **record_facts(record),
    }


def set_facts(path):
    book = new_game(["Ann", "Bo"], sets=[load_set(path)], seed=0).rulebook
    found = {"table_rules": [rule.tag for _, rule in book.contents.rules]}
    for card in book.contents.cards:
        traits = book.traits[card.id]
        numbers = {"bonus": traits.bonus, "gold": traits.gold}
        numbers["level"] = traits.foe and traits.foe.level
        found[card.id] = {
            "name": card_face(book, card.id).name,
            "kind": card.tag,
            "copies": card.copies,
            **{key: number for key, number in numbers.items() if number},
        }
    return found
