"""Random numbers from a keyed hash of a counter.

They are the same on every platform, and no roll helps to predict the next one.
"""

import secrets
import struct
from collections.abc import Sequence
from hashlib import blake2b, shake_256
from typing import TypeVar

from munchkin_core.model.state import Chance

T = TypeVar("T")


def seeded(seed: int | str | None) -> Chance:
    """Return a game's random generator. Without a seed it cannot be guessed."""
    if seed is None:
        return Chance(secrets.token_hex(32))
    word = f"int:{seed:x}" if isinstance(seed, int) else f"str:{seed}"
    return Chance(blake2b(word.encode(errors="surrogatepass"), digest_size=32).hexdigest())


def _hash(chance: Chance) -> bytes:
    return blake2b(b"%d" % chance.counter, key=chance.key.encode(), digest_size=32).digest()


def _used(chance: Chance) -> Chance:
    return Chance(chance.key, chance.counter + 1, chance.dice)


def below(chance: Chance, bound: int) -> tuple[int, Chance]:
    """Return a number from 0 up to ``bound``, exclusive, and the generator's next state."""
    return int.from_bytes(_hash(chance)) % bound, _used(chance)


def shuffled(chance: Chance, cards: Sequence[T]) -> tuple[tuple[T, ...], Chance]:
    """Return cards in a random order, and the generator's next state."""
    keys = struct.unpack(f">{len(cards)}Q", shake_256(_hash(chance)).digest(8 * len(cards)))
    order = sorted(range(len(cards)), key=keys.__getitem__)
    return tuple(map(cards.__getitem__, order)), _used(chance)
