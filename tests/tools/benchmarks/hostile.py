"""What the costliest set files cost a host: ``python -m tests.tools.benchmarks.hostile [NAME...]``.

Each file is tried at a quarter of its size and at full size, in a process with a cap on memory.
The table gives CPU seconds at full size, and after each the ratio to the quarter size. A linear
cost has a ratio of at most about 4. With ``--check``, ``check_set`` is timed too.
"""

import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

from munchkin_core import (
    MunchkinError,
    apply,
    card_face,
    default_action,
    describe,
    dumps,
    load_set,
    new_game,
    to_data,
    view,
    waiting_on,
)
from munchkin_core.actions import KickDoor
from munchkin_core.testing import Seat, check_set, scenario
from tests.plugins.hostile import HEAD, HOSTILE

STAGES = ("load", "text", "action", "view", "save", "check")
MOST_ACTIONS = 12


def costs(name, size, is_checked):
    """Return the longest call of each stage, and the first error."""
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    worst, errors = dict.fromkeys(STAGES, 0.0), []

    def timed(stage, call):
        start = time.process_time()
        try:
            return call()
        except MunchkinError as error:
            errors.append(f"{stage}: {str(error).rpartition('x.toml: ')[2][:150]}")
            raise
        finally:
            worst[stage] = max(worst[stage], time.process_time() - start)

    def show(state):
        seen = view(state, waiting_on(state)[0])
        shown = (*seen.legal_actions, *seen.events, seen.prompt)
        return to_data(seen), [describe(seen, thing) for thing in shown]

    def play(state):
        for _ in range(MOST_ACTIONS):
            if not state.is_over:
                timed("view", lambda: show(state))  # noqa: B023
                seat = waiting_on(state)[0]
                state = timed("action", lambda: apply(state, default_action(state, seat)))  # noqa: B023
        timed("save", lambda: dumps(state))

    def load():
        plugin = load_set(path)
        return plugin, new_game([*"ABCDEF"], sets=["wild_west", plugin], seed=1)

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "x.toml")
        path.write_text(HEAD + HOSTILE[name](size), encoding="utf-8")
        with suppress(MunchkinError):
            plugin, state = timed("load", load)
            book = state.rulebook
            timed("text", lambda: [card_face(book, card.id) for card in book.contents.cards])
            if known := book.traits.get("x/a"):
                held = ["x/a"] if known.gear or known.limit else []
                seats = [Seat(in_play=held), *[Seat()] * 5]
                state = scenario(*seats, sets=["wild_west", plugin], doors=[] if held else ["x/a"])
                state = timed("action", lambda: apply(state, KickDoor(0)))
            play(state)
        with suppress(MunchkinError):
            if is_checked:
                timed("check", lambda: check_set(path, games=0))
    return worst, next(iter(errors), "")


def main():
    print(f"{'':34}" + "".join(f"{stage:>12}" for stage in STAGES))
    for name in [name for name in sys.argv[1:] if name != "--check"] or HOSTILE:
        found = []
        for size in (250, 1000):
            with ProcessPoolExecutor(1) as pool:
                try:
                    found.append(pool.submit(costs, name, size, "--check" in sys.argv).result())
                except Exception as error:
                    print(f"{name:34}FAILED at {size}: {error!r}"[:200], flush=True)
                    break
        else:
            (small, _), (full, error) = found
            cells = (f"{full[s]:6.2f} ×{full[s] / max(small[s], 0.02):<4.1f}" for s in STAGES)
            print(f"{name:34}{''.join(cells)} {error}", flush=True)


if __name__ == "__main__":
    main()
