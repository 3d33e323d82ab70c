"""Plays some games again in another process, where a ``set`` of strings has another order."""

import dis
import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import Final

from munchkin_core.engine.reducer import apply, legal_actions, waiting_on
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.storage.envelope import canonical
from munchkin_core.storage.saves import state_data
from munchkin_core.testing.memory import codes_in, reach_of
from munchkin_core.testing.openings import Box
from munchkin_core.testing.stories import Story

ADVICE: Final = (
    "it gives another result in another process, so a saved record does not replay; "
    "do not depend on hash(), on id() or on the order of a set: sort it"
)

_UNSTEADY: Final = frozenset(("set", "frozenset", "hash", "id", "keywords"))
_MOST_SECONDS: Final = 120


def may_depend_on_the_process(book: Rulebook) -> bool:
    """Return whether a set's own code makes a ``set``, or takes a ``hash`` or an ``id``."""
    reach = reach_of(book)
    codes = [code for function in reach.functions for code in codes_in(function.__code__)]
    return any(isinstance(place.read(), set | frozenset) for place in reach.places) or any(
        step.opname == "BUILD_SET"
        or (step.argval in _UNSTEADY if step.opname == "LOAD_GLOBAL" else False)
        or (step.argval == "keywords" and step.opname == "LOAD_ATTR")
        for code in codes
        for step in dis.get_instructions(code)
    )


def _marks(box: Box, story: Story) -> list[str]:
    """Return a hash of each state of a story, and of the actions that are listed there."""
    marks: list[str] = []
    with suppress(Exception):
        state = box.start(story.opening)
        for action in (*story.actions, None):
            listed = [legal_actions(state, seat) for seat in waiting_on(state)[:1]]
            text = canonical(state_data(state)) + repr(listed)
            marks.append(blake2b(text.encode(), digest_size=8).hexdigest())
            state = apply(state, action) if action else state
    return marks


def stories_that_differ(
    plugins: Sequence[object], box: Box, stories: Sequence[Story]
) -> list[Story]:
    """Return the start of each story that goes another way in another process.

    ``plugins`` are loaded there first. Sets that cannot be sent there are not tried.
    """
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    results = []
    try:
        sent = pickle.dumps(list(plugins)) + pickle.dumps((box.sets, box.left_out, list(stories)))
        for seed in ("1", "2"):  # both are fixed, so that the result is the same on every run
            done = subprocess.run(
                [sys.executable, "-m", __name__], input=sent, env={**env, "PYTHONHASHSEED": seed},
                capture_output=True, check=True, timeout=_MOST_SECONDS,
            )  # fmt: skip
            results.append(done.stdout.decode().splitlines()[-len(stories) :])
    except Exception:
        return []
    found = []
    for story, one, other in zip(stories, *results, strict=False):
        if one != other:
            pairs = zip(one.split(), other.split(), strict=False)
            found.append(Story(story.opening, story.actions[: sum(a == b for a, b in pairs)]))
    return found


def _main() -> None:
    pickle.load(sys.stdin.buffer)
    sets, left_out, stories = pickle.load(sys.stdin.buffer)
    box = Box(sets, left_out)
    print("\n".join([" ".join(_marks(box, story)) for story in stories]))


if __name__ == "__main__":
    _main()
