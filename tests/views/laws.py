"""Check the secrecy law and the round trips at every decision of random blended games.

    python -m tests.views.laws --games 100

Tables seat 3 to 6, and play to levels 4 to 10 so that many games reach their end. The law is
checked for every seat and a spectator; ``sample_state`` and a view's data for one of them in turn.
"""

import argparse
import json
import random
import time
from itertools import chain, pairwise

from munchkin_core import dumps, loads, parse_action, to_data
from tests.storage.games import BLEND, decisions, fresh
from tests.views.secrecy import Moment, assert_sampled, assert_secret


def assert_round_trips(state, seen, action, plugins):
    assert loads(dumps(state), plugins=plugins) == state, "the save differs"
    data = to_data(seen)
    assert json.loads(json.dumps(data)) == data, "the view is not plain JSON"
    for sent, listed in zip(data["legal_actions"], seen.legal_actions, strict=True):
        assert parse_action(state, sent, seat=seen.seat) == listed
    if action:
        sent = json.loads(json.dumps(to_data(action)))
        assert parse_action(state, sent, seat=action.seat) == action


def check_game(seed, cap, sets=BLEND):
    """Check one game, and return its last state."""
    rng, players = random.Random(seed), 3 + seed % 4
    plugins = [given for given in sets if not isinstance(given, str)]
    start = fresh(seed, sets, players, winning_level=4 + seed % 7, listen_at_door=seed % 5 == 4)
    moments = ((Moment(state), action) for state, action in decisions(start, seed, cap))
    for (now, action), (after, _) in pairwise(chain(moments, [(None, None)])):
        state = now.state
        try:
            assert_secret(now, action, after, rng)
            seen = [*now.views.values()][state.revision % len(now.views)]
            assert_sampled(seen, state.revision)
            assert_round_trips(state, seen, action, plugins)
        except Exception as error:
            error.add_note(f"In game {seed}, at revision {state.revision}, before {action}.")
            raise
    return state


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--cap", type=int, default=2000, help="the most decisions in a game")
    args = parser.parse_args()
    ends = [check_game(seed, args.cap) for seed in range(args.first, args.first + args.games)]
    finished = sum(end.is_over for end in ends)
    print(
        f"The laws held at {sum(end.revision + 1 for end in ends):,} states of {len(ends)} games: "
        f"{finished} finished, {len(ends) - finished} capped at {args.cap} decisions. "
        f"{time.process_time():.0f} s of CPU."
    )


if __name__ == "__main__":
    main()
