"""Open the saves on standard input, play their actions, and print all that the players see."""

import json
import sys
from hashlib import sha256

from munchkin_core import apply, loads, parse_action, to_data, view
from tests.props import Place


def observed(state):
    """Return a hash of the views of all the seats."""
    views = [to_data(view(state, seat)) for seat in range(len(state.players))]
    return sha256(json.dumps(views).encode()).hexdigest()


def played_on(save, actions):
    state = loads(save, plugins=[Place])
    yield observed(state)
    for action in actions:
        state = apply(state, parse_action(state, action, seat=action["seat"]))
        yield observed(state)


if __name__ == "__main__":
    json.dump([list(played_on(*game)) for game in json.load(sys.stdin)], sys.stdout)
