"""How often the kit's examples reach what is hard to reach, under Hypothesis's default settings.

python tests/tools/reach.py [RUNS]
"""

import sys
import time
from collections import Counter

from hypothesis import seed
from hypothesis.stateful import invariant

from munchkin_core.testing import GameMachine
from munchkin_core.testing.machine import milestones

MIXES = (["wild_west"], ["super_munchkin"], ["wild_west", "super_munchkin"])


def measure(mix, runs):
    counts = Counter()

    class Counting(GameMachine):
        sets = mix
        reached = frozenset()

        @invariant()
        def count(self):
            self.reached |= set(milestones(self.state))
            counts["actions"] += self.action is not None

        def teardown(self):
            counts.update(["games", *self.reached])

    started = time.process_time()
    for run in range(runs):
        seed(run)(Counting).TestCase().runTest()
    seconds = (time.process_time() - started) / runs
    games, actions = counts.pop("games"), counts.pop("actions")
    print(f"{' + '.join(mix)}: {games} games, {actions} actions, {seconds:.1f} s of CPU a run")
    for milestone, count in sorted(counts.items()):
        print(f"  {milestone:18}{count / games:4.0%}")


if __name__ == "__main__":
    for mix in MIXES:
        measure(mix, int(sys.argv[1]) if sys.argv[1:] else 5)
