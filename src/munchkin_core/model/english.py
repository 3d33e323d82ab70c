"""English, the language that templates are written in."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Final, Protocol

from attrs import frozen

from munchkin_core.model.language_codes import Code, serving
from munchkin_core.model.nouns import Forms, forms_in
from munchkin_core.model.words import Text, name_from

if TYPE_CHECKING:
    from munchkin_core.model.rulebook import Rulebook

ENGLISH: Final = Code("en", frozenset())
KEYWORD_NOUNS: Final = {
    "armor": "Armor item; Armor items",
    "attachment": "attachment; attachments",
    "big": "Big item; Big items",
    "class": "class; classes",
    "door": "Door; Doors",
    "enhancer": "monster enhancer; monster enhancers",
    "footgear": "Footgear item; Footgear items",
    "handheld": "handheld item; handheld items",
    "headgear": "Headgear item; Headgear items",
    "item": "item; items",
    "level_up": "level-up card; level-up cards",
    "monster": "monster; monsters",
    "one_hand": "one-handed item; one-handed items",
    "one_shot": "one-shot; one-shots",
    "origin": "Origin; Origins",
    "power": "Power; Powers",
    "race": "race; races",
    "sidekick": "Sidekick; Sidekicks",
    "small": "small item; small items",
    "trap": "Trap; Traps",
    "treasure": "Treasure; Treasures",
    "two_hands": "two-handed item; two-handed items",
    "undead": "Undead monster; Undead monsters",
}
"""The nouns for the keywords of the core's own kinds of card."""

_PLAIN_NAME: Final = re.compile(r"([A-Z][a-z]*[ -])*[A-Z][a-z]+")
_ENDINGS: Final = (
    (r"(?<=l)f$|(?<=ar|ie)f$|(?<=i)fe$", "ves"),
    (r"(?<=[^aeiou])y$", "ies"),
    (r"(?<=[sxz])$|(?<=[cs]h)$", "es"),
    (r"(?<=[a-z]{3}m)an$|(?<=\b[Mm])an$|(?<=[Ww]om)an$", "en"),
    (r"$", "s"),
)


def _regular(name: str) -> Forms | None:
    """Return the forms of an identity's name, unless it looks like no noun."""
    if not _PLAIN_NAME.fullmatch(name):
        return None
    pattern, ending = next(rule for rule in _ENDINGS if re.search(rule[0], name))
    return Forms("", ((name,), (re.sub(pattern, ending, name, count=1),)))


class Named(Protocol):
    """A player."""

    @property
    def name(self) -> str: ...


@frozen
class English:
    """The English lexicon of a game, or of no game if there is no ``rulebook``."""

    cases: ClassVar[Sequence[str]] = ()
    genders: ClassVar[Sequence[str]] = ()
    players: Sequence[Named] = ()
    rulebook: "Rulebook | None" = None
    about: str = ""
    """The card whose text is being read, if it is one."""

    def template(self, text: Text) -> str:
        return text.plural if text.plural and abs(text.args["n"]) != 1 else text.template

    def player(self, seat: int) -> str:
        return self.players[seat].name

    def card(self, card: str) -> str:
        if self.rulebook and card in self.rulebook.cards:
            return self._given("name", card) or self.rulebook.cards[card].name
        return self._given("name", card) or name_from(card)

    def keyword(self, keyword: str) -> str:
        declared = self._given("keyword name", keyword) or (
            self.rulebook and self.rulebook.words.get(keyword)
        )
        return declared or keyword.replace("_", "-").title()

    def forms(self, noun: Text) -> Forms | None:
        if card := noun.args.get("card"):
            entry = self._given("noun", card)
            return forms_in(entry) if entry else _regular(self.card(card))
        keyword = noun.args.get("keyword", "")
        own = noun.template or keyword_noun(self.rulebook, ENGLISH, noun, self.about)
        entry = own or KEYWORD_NOUNS.get(keyword)
        return forms_in(entry) if entry else None

    def _given(self, what: str, key: str) -> str | None:
        return given(self.rulebook, ENGLISH, what, key)


def given(rulebook: "Rulebook | None", code: Code, what: str, key: str) -> str | None:
    """Return the words that a set gives in a language, for a card's copy, a keyword or a set."""
    wordings = rulebook.wordings if rulebook else {}
    found = (wordings[lang].get((what, key.partition("#")[0])) for lang in serving(code, wordings))
    return next(filter(None, found), None)


def keyword_noun(rulebook: "Rulebook | None", code: Code, noun: Text, about: str) -> str | None:
    """Return the forms that a set gives for a keyword, first those of the card that it is about."""
    keyword, card = noun.args.get("keyword", ""), str(noun.args.get("about") or about)
    own = given(rulebook, code, "keyword noun", f"{card.partition('/')[0]}/{keyword}")
    return own or given(rulebook, code, "keyword noun", keyword)
