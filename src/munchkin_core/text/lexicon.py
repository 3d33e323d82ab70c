"""One language's words for one game, through gettext. Untranslated text stays in English."""

import gettext
import os
from collections.abc import Mapping, Sequence
from typing import Protocol

from attrs import frozen

from munchkin_core.model.english import KEYWORD_NOUNS, English, given, keyword_noun
from munchkin_core.model.errors import PluginError, SetupError
from munchkin_core.model.language_codes import Code, serving
from munchkin_core.model.nouns import Forms, forms_in
from munchkin_core.model.rulebook import Rulebook
from munchkin_core.model.terms import Sex
from munchkin_core.model.words import Text, mark, quote, refuse
from munchkin_core.text.catalogs import CORE_LOCALE, catalog_of, languages_in
from munchkin_core.text.language import Language, checked_code


class Person(Protocol):
    """The facts about a player that a sentence needs."""

    @property
    def name(self) -> str: ...
    @property
    def gender(self) -> Sex: ...


@frozen
class Translator:
    """The lexicon of a language.

    A sentence about a woman in ``{seat}`` is looked up in the context ``female`` first. A card's
    name and flavour are in the context of its id, a keyword is in the context ``keyword``,
    and the forms of a noun are in the context ``noun``.
    """

    players: Sequence[Person]
    rulebook: Rulebook | None
    code: Code
    catalog: gettext.NullTranslations
    sentences: Mapping[str, str]
    """The host's own templates."""
    about: str = ""
    """The card whose text is being read, if it is one."""

    @property
    def cases(self) -> Sequence[str]:
        return (self._translated("grammar", "cases") or "").split()

    @property
    def genders(self) -> Sequence[str]:
        return (self._translated("grammar", "genders") or "").split()

    def _translated(self, context: str, words: str) -> str | None:
        translated = self.catalog.pgettext(context, words)
        return None if translated == words else translated

    def given(self, what: str, key: str) -> str | None:
        """Return the words of a set's ``Wording`` in this language, if it has one."""
        return given(self.rulebook, self.code, what, key)

    def template(self, text: Text) -> str:
        if text.template in self.sentences:
            return self.sentences[text.template]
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
        return self.of_card(card, "name", English((), self.rulebook).card(card))

    def of_card(self, card: str, what: str, english: str) -> str:
        """Translate a card's "name" or "flavor", or a set's name."""
        context = card.partition("#")[0]
        return self.given(what, card) or (english and self.catalog.pgettext(context, english))

    def keyword(self, keyword: str) -> str:
        declared = self.rulebook and self.rulebook.words.get(keyword)
        return (
            self.given("keyword name", keyword)
            or self._translated("keyword", declared or keyword.replace("_", " "))
            or English((), self.rulebook).keyword(keyword)
        )

    def forms(self, noun: Text) -> Forms | None:
        card, keyword = noun.args.get("card"), noun.args.get("keyword", "")
        english = noun.template or KEYWORD_NOUNS.get(keyword)
        own = keyword and keyword_noun(self.rulebook, self.code, noun, self.about)
        if english:
            entry = self.sentences.get(english) or own or self._translated("noun", english)
        else:
            entry = self.given("noun", card) if card else own
            entry = entry or self._translated("noun", card or keyword.replace("_", " "))
        if entry:
            try:
                return forms_in(entry)
            except ValueError as error:
                raise PluginError(f"A catalog of {self.code.language!r}: {error}.") from error
        if not english and self.template(noun.args["otherwise"]) != noun.args["otherwise"].template:
            return None  # an English noun would not fit into this language's sentence
        return English((), self.rulebook, self.about).forms(noun)


def _folders(rulebook: Rulebook | None, lang: Language | str) -> tuple[str, ...]:
    own = [os.path.abspath(lang.folder)] if isinstance(lang, Language) and lang.folder else []
    return *own, CORE_LOCALE, *(rulebook.contents.locales if rulebook else ())


def require_translation(rulebook: Rulebook, lang: str) -> None:
    """Raise ``SetupError`` if neither the core nor any set of the game has this language."""
    known = {"en", *rulebook.wordings}.union(*map(languages_in, _folders(rulebook, lang)))
    if not serving(checked_code(lang), known):
        template = mark("There is no translation into {value}. The languages are: {names}.")
        names = ", ".join(sorted(known))
        raise SetupError(refuse("bad_language", template, value=quote(lang), names=names))


def translator(
    players: Sequence[Person], rulebook: Rulebook | None, lang: Language | str
) -> Translator:
    """Return the lexicon of a language, such as ``"ru"``.

    Raises ``SetupError`` if ``lang`` is not a language code, and ``PluginError`` for a damaged
    catalog.
    """
    code = checked_code(lang.code if isinstance(lang, Language) else lang)
    sentences = lang.sentences if isinstance(lang, Language) else {}
    return Translator(
        players, rulebook, code, catalog_of(_folders(rulebook, lang), code), sentences
    )
