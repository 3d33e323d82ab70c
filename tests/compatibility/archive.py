"""The frozen files: where they lie, how they are opened, and the facts that are noted of them.

Each folder of ``frozen`` was written once, by ``freeze.py``, and its games and sets never change.
Its ``games.tar.xz`` holds saves and records just as they were written, and ``facts.toml`` says
what was so of each, and of the set files beside them.
"""

import tarfile
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path

from munchkin_core import card_face, load_set, new_game, view
from munchkin_core.storage.game_codecs import codec_for
from tests.example_plugins import locations

FROZEN = Path(__file__).with_name("frozen")


def folders():
    return sorted(path.parent for path in FROZEN.glob("*/facts.toml"))


@cache
def facts(folder):
    return tomllib.loads((folder / "facts.toml").read_text(encoding="utf-8"))


@cache
def games(folder):
    with tarfile.open(folder / "games.tar.xz") as tar:
        return {file.name: tar.extractfile(file).read() for file in tar}


@cache
def plugins(folder):
    return [locations, load_set(folder / "vocabulary.toml")]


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
