"""What the host layer saves and costs: ``python -m tests.tools.benchmarks.host_layer [GAMES]``.

Four players play each set. One is a person, who has standing orders and otherwise chooses as the
heuristic bot does. A round is four turns. Times are CPU times.
"""

import statistics
import sys
from collections import Counter

from munchkin_core import bots, view
from munchkin_core.actions import Pass
from munchkin_core.host import Orders, _screen, advance, hints, present
from munchkin_core.records import Record, dumps_piece, dumps_record, loads_pieces, loads_record
from tests.storage.games import fresh
from tests.tools.benchmarks.hosting import play, timed

SETS = (["fantasy"], ["wild_west"], ["super_munchkin"])
ORDERS = {
    "no orders": Orders(empty_steps=False),
    "default": Orders(),
    "idle_passes": Orders(idle_passes=True),
    "only_when_it_matters": Orders(only_when_it_matters=True),
}


def questions(sets, seed, orders):
    """Return the last state of a game, and each view that the person saw with their answer."""
    record, person, asked = Record(fresh(seed, sets)), bots.heuristic(seed), []
    players = {0: orders, **{seat: bots.heuristic(f"{seed} {seat}") for seat in (1, 2, 3)}}
    while not (record := advance(record, players)).state.is_over:
        asked.append((seen := view(record.state, 0), person(seen)))
        record = record.apply(asked[-1][1])
    return record.state, asked


def clicks(games):
    """Print what a person is asked in a round, and return some views."""
    views = []
    for name, orders in ORDERS.items():
        for sets in SETS:
            counts = Counter()
            for seed in range(games):
                end, asked = questions(sets, seed, orders)
                counts["rounds"] += end.turns / 4
                counts["answers"] += len(asked)
                counts["passes"] += sum(answer == Pass(0) for _, answer in asked)
                counts["lone"] += sum(seen.legal_actions == (Pass(0),) for seen, _ in asked)
                views += [seen for seen, _ in asked[::10]] if name == "default" else []
            answers, passes = (counts[what] / counts["rounds"] for what in ("answers", "passes"))
            print(f"{name:21}{sets[0]:15}{answers:5.1f} answers and {passes:4.2f} passes", end="")
            print(f" a round; {counts['lone']} lone passes in all", flush=True)
    return views


def screens(views):
    def mean(work):
        return statistics.fmean(timed(work, seen)[1] for seen in views)

    def uncached(seen):
        _screen._face.cache_clear()
        present(seen)

    plain, _ = mean(uncached), mean(present)
    cached = mean(present)
    print(f"present: {cached:.1f} ms; {plain / cached:.1f} times that without its cache of faces")
    print(f"hints: {mean(hints):.1f} ms ({len(views)} views)")


def storage(sets, length):
    start = fresh(0, sets, winning_level=10_000)
    record, costs = Record(start), []
    pieces = [dumps_piece(record)]
    for action in play(start, 0, length)[1]:
        old, record = record, record.apply(action)
        piece, spent = timed(lambda new, old: dumps_piece(new, since=old), record, old)
        pieces.append(piece)
        costs.append(spent)
    opening = min(timed(loads_pieces, pieces)[1] for _ in range(3))
    whole = min(timed(loads_record, dumps_record(record))[1] for _ in range(3))
    since = record.state.revision - 10
    log = min(timed(lambda: [record.log(0, since=since) for _ in range(1000)])[1] for _ in range(3))
    print(
        f"{'+'.join(sets):34}{len(costs):6,} actions: first piece {len(pieces[0]):,} bytes, then "
        f"{statistics.fmean(map(len, pieces[1:])):.0f} each in {statistics.fmean(costs):.1f} ms; "
        f"opened in {opening:.0f} ms (one text: {whole:.0f} ms); log of 10 actions {log:.0f} us",
        flush=True,
    )


def main(games=10):
    if games:
        screens(clicks(games))
    for sets in (*SETS, [name for (name,) in SETS]):
        for length in (500, 5000):
            storage(sets, length)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
