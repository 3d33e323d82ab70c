"""Play on from the saves on standard input, and then a new game, and print what happened."""

import json
import sys

from munchkin_core import dumps, legal_actions, loads
from tests.storage.games import decisions, fresh


def transcript(start):
    """Return the legal actions and the events of 200 random decisions, and the save after them."""
    lines = []
    for state, action in decisions(start, 0, 200):
        lines.append(repr((state.events, action and legal_actions(state, action.seat))))
    return "\n".join([*lines, dumps(state)])


if __name__ == "__main__":
    states = [*map(loads, json.load(sys.stdin)), fresh(7)]
    json.dump([transcript(state) for state in states], sys.stdout)
