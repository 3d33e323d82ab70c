"""Play seeded games with an earlier commit and with this code, and report where they differ.

    python -m tests.tools.compare_release COMMIT [GAMES]

The earlier code plays at random in another process. At each step this code must list the same
actions, give the same events and show the same strengths. After a difference it loads the earlier
code's save and goes on. Every difference must come from a rule that was corrected on purpose.
"""

import json
import random
import sys
from collections import Counter

import munchkin_core as m
from munchkin_core.actions import Leave
from munchkin_core.testing import check_invariants

MIXES = (["wild_west"], ["super_munchkin"], ["wild_west", "super_munchkin"])
MOST_ACTIONS = 2500


def start(seed):
    options = m.Options(listen_at_door=seed % 7 == 6, shared_victory=seed % 4 == 3)
    names = ["Ann", "Bo", "Cy", "Di", "Ed"][: 2 + seed % 4]
    return m.new_game(names, sets=MIXES[seed % 3], seed=seed, options=options)


def observed(state):
    """Return what is compared, as JSON data."""
    seats = range(len(state.players))
    return {
        "events": [m.to_data(event) for event in state.events],
        "prompt": [state.phase.value, state.question, *m.waiting_on(state)],
        "strength": [
            *(m.strength(state, seat) for seat in seats),
            *(m.combat_strength(state) if state.combat else ()),
        ],
        "listed": [m.to_data(action) for seat in seats for action in m.legal_actions(state, seat)],
    }


def play_earlier_code():
    """Answer each line of input: begin a game, take a step, or save the game."""
    for request in map(json.loads, sys.stdin):
        if isinstance(request, int):
            state, luck = start(request), random.Random(request)
            reply = None
        elif request == "save":
            reply = m.dumps(state)
        else:
            seat = luck.choice([*m.waiting_on(state) * 4, luck.randrange(len(state.players))])
            listed = m.legal_actions(state, seat) or m.legal_actions(state, m.waiting_on(state)[0])
            action = luck.choice(listed)
            action = Leave(action.seat) if luck.random() < 0.0003 else action
            state = m.apply(state, action)
            reply = [m.to_data(action), observed(state)]
        print(json.dumps(reply), flush=True)


def _name(data, key):
    return f"{data['type']} {data.get('card', '')}".strip() if key == "listed" else data["type"]


def summary(then, now):
    """Return a short name for a difference, so that those of one cause are counted together."""
    key = next(key for key in then if then[key] != now[key])
    if key in ("prompt", "strength"):
        return f"{key}: {then['prompt'][:2]} -> {now['prompt'][:2]}"
    gone, new = ([x for x in a[key] if x not in b[key]] for a, b in ((then, now), (now, then)))
    gone, new = (sorted({_name(x, key) for x in parts})[:3] for parts in (gone, new))
    return f"{key} at {now['prompt'][:2]}: without {gone}, with {new}"


def compare(ask, games):
    differences, steps = Counter(), 0
    for seed in range(games):
        ask(seed)
        state = start(seed)
        while not state.is_over and state.revision < MOST_ACTIONS:
            data, then = ask("step")
            action, steps = m.parse_action(state, data, seat=data["seat"]), steps + 1
            after = state if m.check(state, action) else m.apply(state, action)
            check_invariants(after)
            if after is not state and (now := observed(after)) == then:
                state = after
                continue
            name = "refused" if after is state else summary(then, now)
            differences[name] += 1
            if differences[name] <= 3:
                print(f"Game {seed}, revision {state.revision}, {action}: {name}", flush=True)
            state = m.loads(ask("save"))
    print(f"{games} games, {steps:,} actions, {differences.total()} differences:")
    for name, count in differences.most_common():
        print(f"{count:7} {name}")


def main(commit, games="300"):
    from tests.tools.benchmarks.released import Process  # the earlier process cannot import it

    compare(Process(__file__, commit), int(games))


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else play_earlier_code()
