"""A seeded share of the fuzzing, with no atheris. ``run.py`` does the long run."""

import random

import pytest

from tests.tools.fuzz.readers import Actions, CardLists, Saves, TomlSets


@pytest.mark.parametrize(
    ("make", "count"),
    [(lambda: Saves(games=1), 60), (Actions, 300), (TomlSets, 40), (CardLists, 100)],
    ids=["saves", "actions", "toml", "lists"],
)
def test_only_our_own_errors_come_out_and_what_loads_plays_on(make, count):
    reader, rng = make(), random.Random(0)
    read = []
    for _ in range(count):
        content = reader.mutate(rng.choice(reader.seeds), rng)
        if rng.random() < 0.1:
            at = rng.randrange(len(content))
            content = content[:at] + rng.randbytes(1) + content[at + 1 :]
        read.append(reader.run(content))
    assert set(read) == {True, False}, "the inputs should be neither all read nor all refused"
