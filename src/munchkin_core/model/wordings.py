"""A set's own words for its cards, its keywords and itself, in any language."""

from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b
from typing import TYPE_CHECKING, Final

import attrs
from attrs import frozen

from munchkin_core.model.card import Card
from munchkin_core.model.english import KEYWORD_NOUNS
from munchkin_core.model.language_codes import code_of
from munchkin_core.model.nouns import forms_in
from munchkin_core.model.words import quote

if TYPE_CHECKING:
    from munchkin_core.model.rulebook import Rulebook

_NO_BEHAVIOUR: Final = ("id", "name", "flavor", "copies", "todo")

Wordings = Mapping[str, Mapping[tuple[str, str], str]]
"""For each language code, the words by what they are and what they are for."""


@frozen(kw_only=True)
class Wording:
    """A set's own words for one card, for one keyword or for the set itself, in one language.

    List wordings in the ``wordings`` of your ``SetInfo``. Give ``card`` or ``keyword`` to say what
    the words are for. With neither, ``name`` is the name of the set. An argument that is left empty
    changes nothing.

    Args:
        card: The id of a card of this set, or the full id of a card of a set that it requires.
        keyword: A keyword, or the name of a pile, a stat, a slot or a sort of identity. With the
            keyword ``"trap"``, a set gives its Traps another name, such as Curses.
        lang: The code of the language, such as ``"ru"``.
        name: The name that players see.
        noun: The forms of a keyword or an identity in sentences: the singular, a semicolon and the
            plural, such as ``"Elf; Elves"``.
        flavor: The card's line of text that has no effect.
        text: The card's whole rules text, in place of the generated text.
        written_for: The stamp of the card's behaviour that ``text`` describes. ``munchkin check``
            prints it. If the card has another stamp, players get the generated text, and the check
            reports that. With no stamp, ``text`` is always used.

    Raises:
        ValueError: If ``lang`` is not a language code, if ``noun`` is malformed, or if both
            ``card`` and ``keyword`` are given. Also if ``text`` or ``flavor`` has no ``card``, or
            ``noun`` has neither a ``card`` nor a ``keyword``.

    Example:
        .. example-card::

            [
                SetInfo(
                    "my_set",
                    wordings=[
                        Wording(
                            keyword="trap",
                            noun="Jinx; Jinxes",
                        )
                    ],
                ),
                cards.Trap(
                    "cracked_mirror",
                    effect=fx.LoseLevels(1),
                ),
            ]
    """

    card: str = ""
    keyword: str = ""
    lang: str = "en"
    name: str = ""
    noun: str = ""
    flavor: str = ""
    text: str = ""
    written_for: str = ""

    def __attrs_post_init__(self) -> None:
        if code_of(self.lang) is None:
            raise ValueError(f"{quote(self.lang)} is not a language code, such as 'en' or 'ru'")
        if self.card and self.keyword:
            raise ValueError("a wording is for a card or for a keyword, not for both")
        if not self.card and (self.text or self.flavor or (self.noun and not self.keyword)):
            raise ValueError("a wording with a text, a flavor or a noun must name its card")
        if self.noun and isinstance(self.noun, str):
            forms_in(self.noun)

    def _subject(self, owner: str) -> str:
        if self.card:
            return self.card if "/" in self.card else f"{owner}/{self.card}"
        return self.keyword or owner


def stamp_of(card: Card) -> str:
    """Return a short hash of what a card does.

    Arguments that have their default are left out, so a stamp outlasts a release that adds some.
    """

    def plain(value: object) -> object:
        if isinstance(value, tuple):
            return [plain(part) for part in value]
        if isinstance(value, type):
            return getattr(value, "tag", value.__name__)
        if not attrs.has(cls := type(value)):
            return str(value) if isinstance(value, str) else value
        given = {
            field.name: plain(part)
            for field in attrs.fields(cls)
            if (part := getattr(value, field.name)) != field.default
            and not (value is card and field.name in _NO_BEHAVIOUR)
        }
        return [plain(cls), sorted(given.items())]

    return blake2b(repr(plain(card)).encode(errors="replace"), digest_size=4).hexdigest()


def _entries(wording: Wording, card: Card | None) -> Iterator[tuple[str, str]]:
    prefix = "keyword " if wording.keyword else ""
    for what in ("name", "noun", "flavor"):
        yield prefix + what, getattr(wording, what)
    if wording.text and card and wording.written_for in ("", stamp_of(card)):
        yield "text", wording.text


def indexed(given: Iterable[tuple[str, Wording]], book: "Rulebook") -> Wordings:
    """Index wordings, each given after its set's name. A later one replaces an earlier one.

    A set's word for one of the engine's keywords is kept under the set's prefix, for its own cards.
    It is the word of the whole game only if no other set has such cards.
    """
    sets_with: dict[str, set[str]] = {keyword: set() for keyword in KEYWORD_NOUNS}
    for card in book.contents.cards:
        for keyword in book.traits[card.id].keywords.intersection(sets_with):
            sets_with[keyword].add(card.id.partition("/")[0])
    index: dict[str, dict[tuple[str, str], str]] = {}
    for owner, wording in given:
        subjects = [subject := wording._subject(owner)]
        if wording.keyword in sets_with:
            subjects = [f"{owner}/{subject}", *subjects * (sets_with[subject] <= {owner})]
        for what, words in _entries(wording, book.cards.get(subject)):
            for key in subjects if words else ():
                index.setdefault(wording.lang, {})[what, key] = words
    return index
