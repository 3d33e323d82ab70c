"""Finds the class or the race that a limit names, in any of its forms, such as the plural."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Final

from munchkin_core.apps.importing.facts import FULL_ID
from munchkin_core.apps.importing.report import Glossary, Report, Unclear, option
from munchkin_core.apps.importing.vocabulary import RACELESS
from munchkin_core.cards import Identity
from munchkin_core.model.errors import MunchkinError
from munchkin_core.model.words import quote
from munchkin_core.plugins.compiling import gather, rulebook_for
from munchkin_core.plugins.discovery import installed
from munchkin_core.plugins.files.player_words import folded, id_from
from munchkin_core.text.describing import card_face

ELSEWHERE: Final = "another_set"
"""The prefix for an identity that no known set has. Nobody has such an identity in a game."""

_MOST_WORDS: Final = 3
_PLURALS: Final = (("ves", "f"), ("ies", "y"), ("men", "man"), ("s", ""), ("ов", ""), ("ам", ""))
_RUSSIAN: Final = "ами ями ев ей ям ом ем ых их ым им ый ий ая ы и а я у ю е й ь"
_ENDINGS: Final = (
    *_PLURALS,
    *(("es", ""), ("ец", "ц"), ("еец", "ейц")),
    *((ending, "") for ending in _RUSSIAN.split()),
)


def _stems(word: str, endings: Iterable[tuple[str, str]]) -> list[str]:
    stems = (word.removesuffix(old) + new for old, new in endings if word.endswith(old))
    return [stem for stem in stems if len(stem) > 2]


def _forms(name: str) -> set[str]:
    """Return a name with each ending taken off. Two forms of one name share one of these."""
    words = folded(name).split("_")
    choices = [[word, *_stems(word, _ENDINGS)] for word in words]
    return set(map("_".join, product(*choices))) if len(words) <= _MOST_WORDS else {folded(name)}


class _Index:
    """Card ids by name."""

    def __init__(self, names: Iterable[tuple[str, str]]) -> None:
        self._exact: dict[str, set[str]] = {}
        self._by_form: dict[str, set[str]] = {}
        for name, card in names:
            self._exact.setdefault(folded(name), set()).add(card)
            for form in _forms(name):
                self._by_form.setdefault(form, set()).add(card)

    def find(self, name: str) -> list[str]:
        near = (card for form in _forms(name) for card in self._by_form.get(form, ()))
        return sorted(self._exact.get(folded(name)) or set(near))


def _installed_names() -> Iterator[tuple[str, str]]:
    for name in installed():
        with suppress(MunchkinError):  # 'munchkin sets' reports a set that does not load
            book = rulebook_for([name, *gather([name])[0].info.requires])
            for card in book.contents.cards:
                if isinstance(card, Identity):
                    for lang in ("en", "ru"):
                        yield card_face(book, card.id, lang).name, card.id


@cache
def _installed() -> _Index:
    return _Index(_installed_names())


class Identities:
    """Looks among the list's own classes and races first, and then in the installed sets."""

    def __init__(self, own: Iterable[tuple[str, str]], words: Glossary, report: Report) -> None:
        self._own, self._words, self._report = _Index(own), words, report
        self._found: dict[str, str | None] = {}
        self.other_sets: set[str] = set()

    def find(self, name: str, where: str) -> str | None:
        """Return an identity's id, or ``None`` for a player with no race. Raises ``Unclear``."""
        if name not in self._found:
            self._found[name] = self._find(name, where)
        return self._found[name]

    def _find(self, written: str, where: str) -> str | None:
        name = re.sub("^(?:an?|the) ", "", self._words.word(written))
        found = [name] if FULL_ID.fullmatch(name) else self._own.find(name)
        if not found and folded(name) in RACELESS:
            return None
        if not found and (found := _installed().find(name)):
            found = self._own.find(found[0].partition("/")[2]) or found  # in another language
        fix = option(written, "SET/ID")
        if len(found) > 1:
            raise Unclear(f"{quote(written)} may be {' or '.join(found[:3])}; give {fix}")
        if found:
            self.other_sets.update(card.partition("/")[0] for card in found if "/" in card)
            return found[0]
        unknown = f"{quote(written)} is not a class or a race of this list or of an installed set"
        if not re.fullmatch(r"[^\W\d_]{3,30}(-[^\W\d_]{1,30})?", name):
            raise Unclear(
                f"{unknown}; give {fix}, or keep it as prose with {option(written, 'text')}"
            )
        singular = [] if name.endswith("ss") else _stems(name, _PLURALS)
        card = f"{ELSEWHERE}/{id_from((singular or [name])[0])}"
        fate = f"so the limit is on {card!r}, which no player has"
        self._report.note(where, f"{unknown}, {fate}; add it, or give {fix}")
        return card
