"""The readers as fuzzing targets: their seed inputs, mutation, and what must hold."""

import json
import random
import re
import tempfile
import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path

from munchkin_core import (
    IllegalAction,
    LoadError,
    PluginError,
    SetupError,
    apply,
    check,
    describe,
    dumps,
    legal_actions,
    load_set,
    loads,
    parse_action,
    to_data,
    view,
    waiting_on,
)
from munchkin_core.records import Record, ReplayError, dumps_record, loads_record
from tests.example_plugins import BAKERY, locations
from tests.storage.games import BLEND, decisions, fresh, resealed
from tests.tools.fuzz.card_lists import changed_list, imported_set
from tests.tools.fuzz.mutation import Mutator

SETS = (*BLEND, locations)


def small_game(seed):
    """Return a game with a sixth of the cards, so that its save is quick to read."""
    ids = [card.id for card in fresh(0, SETS).rulebook.contents.cards]
    left_out = random.Random(seed).sample(ids, len(ids) * 5 // 6)
    return fresh(seed, SETS, 3, left_out=left_out, deal=3)


def play_on(state, steps):
    """Play, view and describe a game. A card may be at fault, but only by our own error."""
    with suppress(PluginError):
        for now, action in decisions(state, 0, steps):
            assert all(legal_actions(now, seat) for seat in waiting_on(now))
            seen = view(now, action.seat if action else None)
            for thing in filter(None, (*seen.events, seen.prompt, action)):
                describe(seen, thing)
        to_data(seen)


class Reader:
    """Inputs are JSON unless a reader says otherwise."""

    parse = staticmethod(json.loads)

    def __init__(self):
        self.seeds = list(self.generate())
        self.mutator = Mutator([self.parse(seed) for seed in self.seeds])

    def write(self, data):
        return json.dumps(data, separators=(",", ":")).encode()

    def part(self, data, rng):
        return data

    def mutate(self, content, rng):
        try:
            data = self.parse(content)
            for _ in range(rng.choice([1, 1, 1, 2, 3])):
                self.mutator.mutate(self.part(data, rng), rng)
            return self.write(data)
        except (ValueError, RecursionError):
            return rng.choice(self.seeds)


class Saves(Reader):
    """``loads`` and ``loads_record``, on the bytes as they are and with the checksum put right."""

    def __init__(self, games=12):
        self.games = games
        super().__init__()

    def generate(self):
        met = set()
        for seed in range(self.games):
            recent = []
            for state, action in decisions(small_game(seed), seed, 400):
                moment = (state.phase, *(type(task.effect) for task in state.pending))
                if moment not in met:
                    met.add(moment)
                    record = Record(recent[0][0] if recent else state)
                    for _, earlier in recent:
                        record = record.apply(earlier)
                    yield (dumps(state) if len(met) % 3 else dumps_record(record)).encode()
                recent = [*recent[-4:], (state, action)]

    def part(self, data, rng):
        if not isinstance(data, dict):
            return data
        return data.get(rng.choice(["state"] * 6 + ["rulebook", "rulebook", "steps", ""]), data)

    def run(self, content):
        with suppress(LoadError):
            loads(content, plugins=[locations])
        try:
            text = resealed(json.loads(content))
        except (ValueError, AttributeError, RecursionError):
            return False
        try:
            record = loads_record(text, plugins=[locations])
        except LoadError as error:
            assert len(str(error)) < 600
            return False
        assert loads_record(dumps_record(record), plugins=[locations]) == record
        seen = view(record.state, 0)
        for thing in (*record.log(0), *record.actions):
            describe(seen, thing)
        with suppress(ReplayError, IllegalAction, PluginError):
            record.undo()
        play_on(record.state, 25)
        return True


class Actions(Reader):
    """``parse_action``, and then ``apply``, at many moments of a game."""

    def generate(self):
        moments, kinds = {}, {}
        for seed in range(3):
            for state, action in decisions(fresh(seed, SETS), seed, 500):
                if action:
                    moments[type(action), view(state, None).prompt.kind] = state
                    kinds[type(action), state.revision % 8] = action
        self.states = list(moments.values())
        return [self.write(to_data(action)) for action in kinds.values()]

    def run(self, content):
        try:
            data = json.loads(content)
        except (ValueError, RecursionError):
            data = content
        parsed = False
        for state in self.states[sum(content) % 4 :: 4]:
            seat = waiting_on(state)[0]
            try:
                action = parse_action(state, data, seat=seat)
                parsed = True
                assert action.seat == seat
                assert parse_action(state, to_data(action), seat=seat) == action
                refusal = check(state, action)
                apply(state, action)
                assert refusal is None
            except IllegalAction as error:
                assert len(str(error)) < 600
                describe(view(state, seat), error.refusal)
        return parsed


def toml_value(value):
    if isinstance(value, dict):
        return "{" + ", ".join(toml_pairs(value)) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(toml_value(part) for part in value if part is not None) + "]"
    return json.dumps(value, ensure_ascii=False, default=str)


def toml_pairs(table):
    return [f"{json.dumps(k)} = {toml_value(v)}" for k, v in table.items() if v is not None]


@cache
def scratch():
    return tempfile.TemporaryDirectory()


class TomlSets(Reader):
    """``load_set``. The seeds are the example file, and our own cards written as TOML."""

    @staticmethod
    def parse(content):
        return tomllib.loads(content.decode())

    def write(self, data):
        return "\n".join(toml_pairs(data)).encode(errors="replace")

    def generate(self):
        yield BAKERY.read_bytes()
        cards = json.loads(dumps(fresh(0)))["rulebook"]["cards"]
        cards = [card for card in cards if not re.search(r'"type": "\w+/', json.dumps(card))]
        for at in range(30):
            own = [{**card, "id": card["id"].partition("/")[2]} for card in cards[at::30]]
            for card in own:
                card["kind"] = card.pop("type")
            yield self.write({"format": 1, "set": {"name": "made"}, "cards": own})

    def run(self, content):
        path = Path(scratch().name, "made.toml")
        path.write_bytes(content)
        try:
            plugin = load_set(path)
            state = fresh(0, [plugin], 2)
        except (PluginError, SetupError):
            return False
        seen = view(state, 0)
        for card in state.rulebook.contents.cards:
            describe(seen, card.id)
        assert loads(dumps(state), plugins=[plugin]) == state
        play_on(state, 40)
        return True


class CardLists(TomlSets):
    """``munchkin import``. Each set that it writes must play."""

    def __init__(self):
        self.seeds = [changed_list(random.Random(seed)) for seed in range(12)]

    def mutate(self, content, rng):
        return changed_list(rng)

    def run(self, content):
        if made := imported_set(content, scratch().name):
            assert super().run(made)
        return bool(made)


READERS = {"saves": Saves, "actions": Actions, "toml": TomlSets, "lists": CardLists}
