"""Finds the word that an author meant, for "did you mean" in an error."""

from collections.abc import Iterable
from difflib import get_close_matches
from heapq import nlargest
from typing import Final

from munchkin_core.plugins.files.player_words import KINDS, SLOTS, folded

_MOST_SEARCHES: Final = 25
_MOST_COMPARED: Final = 20
_LEAST_LIKENESS: Final = 0.65


def _pairs(word: str) -> set[str]:
    return {word[at : at + 2] for at in range(len(word))}


def closest(word: str, known: Iterable[str]) -> str | None:
    """Return the known word that was probably meant: by a player's word for it, or by spelling."""
    plain, by_plain = folded(word)[:100], {folded(other): other for other in sorted(known)}
    for meant in (plain, KINDS.get(plain), SLOTS.get(plain)):
        if meant in by_plain:
            return str(by_plain[meant])
    pairs = _pairs(plain)  # difflib is too slow for thousands of long ids, so it sees only a few
    likely = nlargest(_MOST_COMPARED, by_plain, key=lambda other: -len(pairs ^ _pairs(other)))
    near = get_close_matches(plain, likely, 1, _LEAST_LIKENESS)
    near = near or [other for other in by_plain if plain in other.split("_")]
    return str(by_plain[near[0]]) if len(near) == 1 else None


def hint(word: str, known: Iterable[str]) -> str:
    """Return "; did you mean ...?" with the closest known word, or nothing."""
    near = closest(word, known)
    return f"; did you mean {near!r}?" if near else ""


class Hints:
    """Gives a ``hint`` for the first few unknown words only, as each reads all the known ones."""

    def __init__(self, known: Iterable[str]) -> None:
        self._known = known
        self._given: dict[str, str] = {}

    def __call__(self, word: str) -> str:
        if word not in self._given and len(self._given) < _MOST_SEARCHES:
            self._given[word] = hint(word, self._known)
        return self._given.get(word, "")
