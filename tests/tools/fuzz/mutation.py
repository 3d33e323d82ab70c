"""Changing JSON-like data so that it mostly keeps its shape, and so gets deep into a reader."""

import copy
import json

_ODD = (
    *(None, True, False, 0, 1, -1, 2, 7, 99, 10**6, 2**53, -(2**53), 10**30, 1.5),
    *("", "players", "monsters", "x/y", "{seat}", "{0}", "\x1b[2J", "я" * 200, [], {}, [[]]),
)


def places(data):
    """Yield each container within some data, with each of its keys or indexes."""
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


class Mutator:
    """Knows which values stand under which keys in real inputs, and moves them about."""

    def __init__(self, samples):
        found = {}
        for holder, key in places(samples):
            if isinstance(holder, dict) and len(text := json.dumps(holder[key])) < 1500:
                found.setdefault(key, {})[text] = holder[key]
        self.values = {key: list(values.values()) for key, values in found.items()}

    def mutate(self, data, rng):
        """Change one place in a list or an object. Each key is about as likely as any other."""
        by_key = {}
        for holder, key in places(data):
            if isinstance(holder, dict):
                by_key.setdefault(key, []).append(holder)
        if not by_key:
            return
        key = rng.choice(list(by_key))
        holder, luck = rng.choice(by_key[key]), rng.random()
        if luck < 0.02:
            del holder[key]
        elif luck < 0.04:
            other = rng.choice(list(self.values))
            holder[other] = self._like(other, rng)
        elif luck < 0.12:
            holder[key] = copy.deepcopy(rng.choice(_ODD))
        elif luck < 0.55:
            holder[key] = self._like(key, rng)
        else:
            holder[key] = self._near(holder[key], key, rng)

    def _like(self, key, rng):
        return copy.deepcopy(rng.choice(self.values.get(key, _ODD)))

    def _near(self, value, key, rng):
        if isinstance(value, bool):
            return not value
        if isinstance(value, int):
            return rng.choice([value + 1, value - 1, -value, rng.randrange(8), 10**6, 2**53])
        if isinstance(value, dict) and "type" in value:
            return self._like("effect", rng)
        if not isinstance(value, list):
            return self._like(key, rng)
        donor, at = self._like(key, rng), rng.randrange(len(value) + 1)
        if rng.random() < 0.3:
            return value[:at] + value[at + 1 :]
        if rng.random() < 0.3:
            return rng.sample(value, len(value))
        spare = donor if isinstance(donor, list) and donor else value or [0]
        return [*value[:at], copy.deepcopy(rng.choice(spare)), *value[at:]]
