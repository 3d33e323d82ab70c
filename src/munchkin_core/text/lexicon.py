"""One language's words for one game, through gettext. Untranslated text stays in English."""

import gettext
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Final, Protocol

from attrs import frozen

from munchkin_core.model.errors import SetupError
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.terms import Sex
from munchkin_core.model.words import English, Text, quote

DOMAIN: Final = "munchkin"
_CORE_LOCALE: Final = str(Path(__file__).parent / "locale")


class Person(Protocol):
    """The facts about a player that a sentence needs."""

    @property
    def name(self) -> str: ...
    @property
    def gender(self) -> Sex: ...


@lru_cache(maxsize=64)
def _catalog(folders: tuple[str, ...], lang: str) -> gettext.NullTranslations:
    """Chain the catalogs of a language: ours, and then each set's."""
    chain = gettext.NullTranslations()
    for folder in folders:
        chain.add_fallback(gettext.translation(DOMAIN, folder, [lang], fallback=True))
    return chain


@frozen
class Translator:
    """The lexicon of a language.

    A sentence about a woman in ``{seat}`` is looked up in the context ``female`` first. A card's
    name and flavour are in the context of its id, and a keyword in the context ``keyword``.
    """

    players: Sequence[Person]
    rulebook: Rulebook
    catalog: gettext.NullTranslations

    def template(self, text: Text) -> str:
        seat, catalog = text.args.get("seat"), self.catalog
        female = isinstance(seat, int) and self.players[seat].gender is Sex.FEMALE
        if text.plural is None:
            if female and (feminine := catalog.pgettext("female", text.template)) != text.template:
                return feminine
            return catalog.gettext(text.template)
        forms = (text.template, text.plural, abs(text.args["n"]))
        if female and (feminine := catalog.npgettext("female", *forms)) not in forms:
            return feminine
        return catalog.ngettext(*forms)

    def player(self, seat: int) -> str:
        return self.players[seat].name

    def card(self, card: str) -> str:
        return self.of_card(card, English((), self.rulebook.cards).card(card))

    def of_card(self, card: str, words: str) -> str:
        """Translate a card's name or flavour."""
        return self.catalog.pgettext(card.partition("#")[0], words)

    def keyword(self, keyword: str) -> str:
        word = self.rulebook.words.get(keyword) or keyword.replace("_", " ")
        translated = self.catalog.pgettext("keyword", word)
        english = English((), {}, self.rulebook.words)
        return english.keyword(keyword) if translated == word else translated

    def sort(self, card: str) -> str:
        return English((), self.rulebook.cards).sort(card)


def require_translation(rulebook: Rulebook, lang: str) -> None:
    """Raise ``SetupError`` if neither the core nor any set of the game has this language."""
    code, folders = _code(lang), (_CORE_LOCALE, *rulebook.contents.locales)
    if code.partition("_")[0] == "en" or any(gettext.find(DOMAIN, f, [code]) for f in folders):
        return
    catalogs = (path for f in folders for path in Path(f).glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))
    known = ", ".join(sorted({"en", *(path.parents[1].name for path in catalogs)}))
    raise SetupError(f"There is no translation into {quote(lang)}. The languages are: {known}.")


def _code(lang: str) -> str:
    """Return a language code as it is spelled in the name of a catalog's folder."""
    if not isinstance(lang, str) or not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})?", lang):
        raise SetupError(f"{quote(lang)} is not a language code, such as 'en' or 'ru'.")
    language, _, variant = lang.replace("-", "_").partition("_")
    variant = variant.title() if len(variant) == 4 else variant.upper()  # zh_Hans, but pt_BR
    return f"{language.lower()}_{variant}".rstrip("_")


def translator(players: Sequence[Person], rulebook: Rulebook, lang: str) -> Translator:
    """Return the lexicon of a language, such as ``"ru"``.

    Raises ``SetupError`` if ``lang`` is not a language code.
    """
    folders = (_CORE_LOCALE, *rulebook.contents.locales)
    return Translator(players, rulebook, _catalog(folders, _code(lang)))
