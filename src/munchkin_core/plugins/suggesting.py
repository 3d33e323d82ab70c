"""Finds the word that an author meant, for "did you mean" in an error."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import cached_property
from heapq import nsmallest
from typing import Final

from munchkin_core.plugins.files.player_words import KINDS, SLOTS, folded

_MOST_SEARCHES: Final = 25
_MOST_COMPARED: Final = 10
_LEAST_LIKENESS: Final = 0.65


def _pairs(word: str) -> set[str]:
    return {word[at : at + 2] for at in range(len(word))}


class Hints:
    """Suggests known words. Only the first few unknown ones get a search, which reads them all."""

    def __init__(self, known: Iterable[str]) -> None:
        self._known = known
        self._found: dict[str, str | None] = {}

    @cached_property
    def _words(self) -> dict[str, tuple[str, set[str]]]:
        plain = {folded(word)[:100]: str(word) for word in sorted(self._known)}
        return {key: (word, _pairs(key)) for key, word in plain.items()}

    def _search(self, word: str) -> str | None:
        plain, words = folded(word)[:100], self._words
        identity = "card" if plain in ("class", "race") else plain.replace("race", "class")
        for meant in (plain, KINDS.get(plain), SLOTS.get(plain), identity):
            if meant in words:
                return words[meant][0]
        pairs = _pairs(plain)  # difflib is too slow for thousands of long ids, so it sees a few
        likely = nsmallest(_MOST_COMPARED, words, key=lambda key: len(pairs ^ words[key][1]))
        near = get_close_matches(plain, likely, 1, _LEAST_LIKENESS)
        near = near or [key for key in words if plain in key.split("_")]
        return words[near[0]][0] if len(near) == 1 else None

    def closest(self, word: str) -> str | None:
        """Return the word that was probably meant: by a player's word for it, or by spelling."""
        if word not in self._found and len(self._found) < _MOST_SEARCHES:
            self._found[word] = self._search(word)
        return self._found.get(word)

    def __call__(self, word: str) -> str:
        """Return "; did you mean ...?" with the closest known word, or nothing."""
        near = self.closest(word)
        return f"; did you mean {near!r}?" if near else ""
